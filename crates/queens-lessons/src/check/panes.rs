//! The controls and panes.

use queens_core::check::MAX_GRADED;
use queens_core::internal::check::{Scan, ScanEvent};
use queens_core::internal::count::KNOWN;
use queens_core::notation::{self, Cause, Found, Notation, ReadError};
use queens_core::repair::is_solvable;
use queens_core::{Axis, Board};
use queens_debug::Recognised;
use queens_player::keys::{AXIS, NOTATION};
use queens_player::view::{Block, Button, Column, Control, Item, Pane, View};
use queens_player::{Action, Context};
use queens_scene::naming::Style;
use queens_scene::theme::Tone;
use queens_words::{Phrase, phrase, reader, say};

use super::code::listing;
use super::command::Command;
use super::narration;
use super::output;
use super::pager::pager;
use super::settings::{self, BASE, BOARD, EXPECT, FORMAT};
use super::state::{Check, Shown};
use crate::{common, repair};

const PLACEHOLDER: Phrase = phrase!("check-placeholder");

/// One solution in several notations.
const EXAMPLES: [Notation; 6] =
    [Notation::Vector, Notation::VectorFromZero, Notation::Pairs, Notation::Algebraic, Notation::Fen, Notation::Grid];

pub fn view(check: &Check, context: Context) -> View {
    let (found, axis) = (check.found(), context.spec.get(&AXIS));
    let board = match (found, check.scan()) {
        (Ok(found), Some(_)) => Pane::board(found.board.n()),
        (Ok(found), None) => Pane::board(found.board.n()).zoomable(f64::from(found.board.n()) / 8.0),
        (Err(_), _) => Pane::picture(say!("check-no-board"), 0.94),
    };
    let input = Pane::new("input", say!("check-input-title"))
        .grow()
        .block(Block::Editor { key: &BOARD, placeholder: PLACEHOLDER });

    let mut last: Vec<Pane> = output::pane(check, context).into_iter().collect();
    if let Some(scan) = check.scan() {
        let walking = scan.event().is_some();
        // A list of boards needs the room, until one of them is played.
        if last.is_empty() || walking {
            last.push(listing(context.spec).pane(
                context.spec,
                if context.fast { "" } else { mark(scan) },
                Command::SaveProgram,
            ));
        }
        if check.grade.is_none() {
            last.push(indices(scan));
        }
    } else if found.is_err() && last.is_empty() {
        last.push(examples(axis));
    }
    let mut columns = vec![Column::new(1.2, vec![board]), Column::new(0.95, vec![input, verdict(check, context)])];
    if !last.is_empty() {
        columns.push(Column::new(1.05, last));
    }

    let empty = |n: u32| {
        let keys = settings::with_text(&notation::write(&Board::empty(n), Notation::Lab)).and(&EXPECT, None);
        (format!("{n}×{n}"), Action::Set(keys))
    };
    let mut toolbar = vec![Control::Menu(say!("check-empty-board"), [4, 5, 6, 8, 10].map(empty).into())];
    if let (Ok(found), Some(_)) = (found, check.scan()) {
        let notations = common::notations(axis).into_iter().filter(|(it, _)| it.holds_along(&found.board, axis));
        let copies = notations.map(|(notation, label)| (label.into(), Command::Copy(notation).into()));
        toolbar.push(Control::Menu(say!("check-copy-as"), copies.collect()));
    }
    let mut more = vec![Control::Setting(&FORMAT), Control::Setting(&BASE), Control::Setting(&AXIS)];
    if check.grade.is_none() && !asks_for_size(check, context) {
        more.push(Control::Setting(&EXPECT));
    }
    View { toolbar, more, columns, ..View::default() }
}

/// Whether the text cannot be read as it is, and might be an empty output or a count.
fn asks_for_size(check: &Check, context: Context) -> bool {
    let may_be_output = |error: &ReadError| matches!(error.cause, Cause::NoBoard | Cause::OnlySize(_));
    let is_one_cell = |found: &Found| found.board.n() == 1 && !settings::is_blank(context.spec);
    check.grade.is_none()
        && check.pending.is_none()
        && check.recognised.is_none()
        && check.found().map_or_else(may_be_output, is_one_cell)
}

/// One solution may be all that a program printed, and then it is too little.
fn offer_to_grade(blocks: &mut Vec<Block>, n: u32) {
    if let Some(&all @ 2..) = KNOWN.get(n as usize).filter(|_| n <= MAX_GRADED) {
        blocks.push(Block::text(say!("check-one-of-all", all, n)));
        blocks.push(Block::Controls(vec![Control::button(say!("check-offer-grade"), Action::set(&EXPECT, Some(n)))]));
    }
}

/// A board with its queens on lines of their own lacks only a few moves, which local search can find.
fn offer_to_repair(found: &Found) -> Option<Control> {
    let link = repair::link_to(&found.board, found.how.axis).filter(|_| is_solvable(found.board.n()))?;
    Some(Control::button(say!("check-offer-repair"), Action::Open(link)))
}

/// Check reads what a program has found. Its source, or a log of how it searched, is for Debug.
fn offer_to_debug(text: Recognised) -> [Block; 2] {
    let (sentence, label) = match text {
        Recognised::Program(_) => (say!("check-is-program"), say!("check-offer-debug-program")),
        Recognised::Compiled => (say!("check-is-compiled-program"), say!("check-offer-debug-program")),
        Recognised::Log => (say!("check-is-log"), say!("check-offer-debug-log")),
    };
    [Block::text(sentence), Block::Controls(vec![Button::new(label, Command::Debug).primary().into()])]
}

/// The line of the code for this step.
fn mark(scan: &Scan) -> &'static str {
    match scan.event() {
        None => "start",
        Some(ScanEvent::Done { .. }) if scan.clash().is_some() => "clash",
        Some(ScanEvent::Done { valid: true }) => "valid",
        Some(ScanEvent::Done { valid: false }) => "short",
        Some(event) => event.name(),
    }
}

fn indices(scan: &Scan) -> Pane {
    let (n, none) = (scan.board().n(), || "–".to_owned());
    let (cell, bounds) = match scan.decisive() {
        Some(ScanEvent::Scan(cell) | ScanEvent::Queen(cell)) => (narration::index_of(cell), none()),
        Some(ScanEvent::Walk(probe) | ScanEvent::Edge(probe) | ScanEvent::Clash(probe)) => {
            let (index, from) = (narration::index(probe.at()), narration::index_of(probe.queen));
            (say!("check-indices-walk", index, from, direction = probe.direction.name()), narration::bounds(probe, n))
        }
        _ => (none(), none()),
    };
    let queens = say!("check-indices-count", queens = scan.queens(), n);
    let rows = vec![
        (say!("check-indices-cell"), cell),
        (say!("check-indices-bounds"), bounds),
        (say!("check-indices-queens"), queens),
    ];
    Pane::new("indices", say!("check-indices-title")).hint(say!("check-indices-hint")).block(Block::Rows(rows))
}

/// It takes the place of the code while the text cannot be read, so the text box stays where it is.
fn examples(axis: Axis) -> Pane {
    let board = Board::from_columns(&[1, 3, 0, 2]);
    let mut lines = Vec::new();
    for notation in EXAMPLES {
        lines.extend(notation::write_along(&board, notation, axis).lines().map(String::from));
        lines.push(String::new());
    }
    lines.pop();
    let pane = Pane::new("examples", say!("check-examples-title")).grow().block(Block::Code { lines, current: None });
    pane.block(Block::note(say!("check-examples-note")))
}

fn verdict(check: &Check, context: Context) -> Pane {
    let title = match check.valid.len() {
        0 | 1 => say!("check-verdict-title"),
        _ => check.caption(false),
    };
    let mut pane = Pane::new("verdict", title).grow();
    pane.blocks.extend(check.recognised.into_iter().flat_map(offer_to_debug));
    match (check.found(), &check.shown) {
        (Ok(found), Some(shown)) => {
            if !check.is_alone && shown.timeline.is_some() {
                pane = pane.control(Control::button(say!("check-edit-alone"), Command::EditAlone));
            }
            judgement(&mut pane.blocks, found, shown, context);
            if check.grade.is_none() && !shown.verdict.is_valid() {
                pane.controls.extend(offer_to_repair(found));
            }
            if check.grade.is_none() && shown.verdict.is_valid() && !settings::is_example(context.spec) {
                offer_to_grade(&mut pane.blocks, found.board.n());
            }
        }
        _ if check.boardless_grade().is_some() => pane.blocks.push(Block::text(say!("check-nothing-to-judge"))),
        _ if check.pending.is_some() => pane.blocks.push(Block::Progress(say!("check-progress"), None)),
        (Err(_), _) if check.recognised.is_some() => {}
        (Err(error), _) => refusal(&mut pane.blocks, error),
        _ => {}
    }
    if asks_for_size(check, context) {
        pane.blocks.push(Block::Invitation(phrase!("check-invite-size")));
        pane.blocks.push(Block::Controls(vec![Control::Setting(&EXPECT)]));
    }
    pane.blocks.extend(check.reading.iter().flat_map(|reading| &reading.notes).map(reader::note).map(Block::note));
    if settings::has_hints(context.spec) {
        let button = Control::button(say!("check-detect-again"), Action::Set(settings::without_hints()));
        pane = pane.block(Block::Controls(vec![button]));
    }
    pane
}

fn judgement(blocks: &mut Vec<Block>, found: &Found, shown: &Shown, context: Context) {
    let (verdict, naming) = (shown.verdict, context.naming(found.board.n()));
    blocks.push(Block::Heading(
        reader::verdict(verdict.is_valid()),
        if verdict.is_valid() { Tone::Good } else { Tone::Bad },
    ));
    blocks.push(Block::text(narration::reason(verdict, naming)));
    blocks.push(Block::note(if settings::is_example(context.spec) {
        say!("check-is-example")
    } else if settings::is_blank(context.spec) {
        say!("check-is-blank")
    } else {
        reader::read_as(found.how)
    }));
    if found.how.notation() == Notation::VectorFromZero && naming.style != Style::FromZero {
        blocks.push(Block::Controls(vec![Control::button(
            say!("check-count-from-zero"),
            Action::set(&NOTATION, Style::FromZero),
        )]));
    }
    if !shown.pairs.is_empty() {
        let pairs = shown.pairs.iter().enumerate();
        let name = |cell| naming.short(cell);
        let items = pairs.map(|(index, &pair)| Item::new(reader::attack(pair, name)).action(Command::Pair(index)));
        blocks.push(Block::List(items.collect()));
    }
    blocks.extend(pager(Command::SkipPairs, shown.skipped, verdict.attacking_pairs()));
}

fn refusal(blocks: &mut Vec<Block>, error: &ReadError) {
    if error.choices().is_empty() {
        blocks.push(Block::Heading(say!("check-unreadable-heading"), Tone::Bad));
        blocks.push(Block::text(reader::sentence(&reader::error(error))));
        return;
    }
    blocks.push(Block::Heading(say!("check-ambiguous-heading"), Tone::Warn));
    blocks.push(Block::text(say!("check-ambiguous")));
    let choices = error.choices().iter().filter_map(|choice| {
        let action = Action::set(&FORMAT, Some(choice.hints.format?));
        Some(Control::button(say!("check-choose-reading", choice = reader::choice(*choice)), action))
    });
    blocks.push(Block::Controls(choices.collect()));
}
