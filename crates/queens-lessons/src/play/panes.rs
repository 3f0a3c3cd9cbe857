//! The controls, and the panes beside the board.

use queens_core::internal::play::{Loss, Verdict};
use queens_player::Way;
use queens_player::keys::{BOARD, HINTS};
use queens_player::view::{Block, Button, Column, Control, Item, Pane, View};
use queens_player::{Action, Context, Link};
use queens_scene::theme::Tone;
use queens_words::number::grouped;
use queens_words::{phrase, say};

use super::command::Command;
use super::settings::{ADVICE, ATTACKED, COUNTS, N, TOOL, shows_counts};
use super::state::Play;
use super::words;

/// How many moves are listed on each side of the current one.
const LISTED: usize = 60;

pub fn view(play: &Play, context: Context) -> View {
    let n = play.board().n();
    let size = match context.spec.get(&BOARD).trim() {
        "" => Control::Setting(&N),
        _ => Control::button(say!("board-clear"), Action::Open(Link::of(&N, n))),
    };
    let hint =
        if play.wants_hint && play.advice.hint().is_some() { say!("play-take-hint") } else { say!("play-ask-hint") };
    let hint = Button::new(hint, Command::Hint).enabled(!play.position.solved).primary().shortcut("h");
    let ways = [
        Button::new(say!("play-undo"), Action::Retrace(Way::Undo)),
        Button::new(say!("play-redo"), Action::Retrace(Way::Redo)),
    ];
    let hints = context.spec.get(&HINTS);
    View {
        toolbar: vec![size, Control::Setting(&TOOL)],
        more: hints.then_some(Control::Setting(&ADVICE)).into_iter().collect(),
        columns: vec![
            Column::new(1.75, vec![Pane::board(n)]),
            Column::new(1.25, vec![advice(play, context), counters(play, hints)]),
            Column::new(0.9, vec![moves(play, context), help()]),
        ],
        replies: ways.into_iter().chain(offers_hint(context).then_some(hint)).map(Control::from).collect(),
        ..View::default()
    }
}

/// A hint would tell whether the board can be completed, so there is none where the advice is off.
fn offers_hint(context: Context) -> bool {
    context.spec.get(&HINTS) && context.spec.get(&ADVICE)
}

fn advice(play: &Play, context: Context) -> Pane {
    let mut pane = Pane::new("advice", say!("play-advice-title")).grow();
    let placements = play.advice.placements();
    let mut buttons = Vec::new();
    pane.blocks = match play.advice.verdict() {
        _ if play.position.solved => vec![
            Block::Heading(say!("play-advice-solved-heading"), Tone::Good),
            Block::text(say!("play-advice-solved")),
        ],
        _ if !play.advises(context) => {
            buttons.push(Control::button(say!("play-advice-reveal"), Action::set(&ADVICE, true)));
            vec![Block::note(say!("play-advice-hidden"))]
        }
        Verdict::Searching => vec![
            Block::Heading(say!("play-advice-searching-heading"), Tone::Muted),
            Block::Progress(say!("play-advice-placements", placements), None),
        ],
        Verdict::Undecided => vec![
            Block::Heading(say!("play-advice-undecided-heading"), Tone::Warn),
            Block::text(say!("play-advice-undecided", placements)),
        ],
        Verdict::Completable { completions: ways, exact } => {
            let text = match (exact, play.advice.is_final()) {
                (true, _) => say!("play-advice-exactly", ways),
                (false, true) => say!("play-advice-at-least", ways),
                (false, false) => say!("play-advice-counting", ways),
            };
            let mut blocks = vec![Block::Heading(say!("play-advice-yes-heading"), Tone::Good), Block::text(text)];
            if !exact && shows_counts(context.spec) {
                blocks.push(Block::note(say!("play-advice-counts-later")));
            }
            blocks
        }
        Verdict::Lost(loss) => {
            if let Loss::ByMove(index) = loss {
                buttons.push(Control::button(say!("play-advice-undo-from", number = index + 1), Command::GoTo(index)));
            }
            vec![
                Block::Heading(say!("play-advice-no-heading"), Tone::Bad),
                Block::text(words::loss(play, loss, context.naming(play.board().n()))),
            ]
        }
    };
    let can_continue = play.position.clashes == 0 && !play.position.solved;
    buttons.push(Button::new(say!("play-advice-continue"), Command::Continue).enabled(can_continue).into());
    if context.spec.get(&HINTS) { pane.block(Block::Controls(buttons)) } else { pane }
}

fn help() -> Pane {
    Pane::new("help", say!("play-help-title")).block(Block::Invitation(phrase!("play-help")))
}

fn counters(play: &Play, hints: bool) -> Pane {
    let (board, position) = (play.board(), &play.position);
    let rows = vec![
        (say!("play-counter-queens"), say!("play-counter-queens-value", queens = board.queens().len(), n = board.n())),
        (say!("play-counter-clashes"), grouped(position.clashes)),
        (say!("play-counter-free"), grouped(position.free.len() as u64)),
        (say!("play-counter-blocked"), grouped(board.blocked().len() as u64)),
    ];
    Pane::new("counters", say!("play-counters-title")).block(Block::Rows(rows)).block(Block::Controls(
        [Control::Setting(&ATTACKED)].into_iter().chain(hints.then_some(Control::Setting(&COUNTS))).collect(),
    ))
}

fn moves(play: &Play, context: Context) -> Pane {
    let (game, naming) = (&play.game, context.naming(play.board().n()));
    let played = game.played().len();
    let mut items = vec![Item::new(say!("play-moves-start")).active(played == 0).action(Command::GoTo(0))];
    let numbered = game.played().iter().chain(game.undone()).enumerate();
    for (index, &next) in numbered.skip(played.saturating_sub(LISTED)).take(2 * LISTED) {
        let item = Item::new(say!("play-moves-item", number = index + 1, label = words::label(next, naming)));
        let item = item.active(index + 1 == played).action(Command::GoTo(index + 1));
        items.push(if index >= played {
            item.tone(Tone::Muted).detail(say!("play-moves-undone"))
        } else if play.advises(context) && play.advice.verdict() == Verdict::Lost(Loss::ByMove(index)) {
            item.tone(Tone::Bad).detail(say!("play-lost-here"))
        } else {
            item
        });
    }
    Pane::new("moves", say!("play-key-moves")).hint(say!("play-moves-hint")).grow().block(Block::List(items))
}
