//! The controls and the arrangement of the panes, for each activity.

use std::fmt::Display;

use queens_core::Stepper;
use queens_core::internal::rearrange::pipeline::Stage;
use queens_core::internal::rearrange::{Event, MAX_COLOURS, Method, Phase, Plan, Search, Solver, format};
use queens_player::Way;
use queens_player::keys::{BOARD, STEP};
use queens_player::view::{Block, Button, Column, Control, Item, Pane, View};
use queens_player::{Action, Context, Link, RunSpec};
use queens_scene::theme::Tone;
use queens_words::number::{Decimal, grouped};
use queens_words::{Phrase, phrase, say};

use super::command::Command;
use super::pieces::colour_key;
use super::rivals::Rival;
use super::settings::{BRUSH, COLOURS, COUNTS, METHOD, MODE, MOVES, Mode, N, ROUNDS, SEED, WALLS, title};
use super::state::Rearrange;
use super::{narration, phases, pseudocode};
use crate::common::has_board;

pub fn view(lesson: &Rearrange, context: Context) -> View {
    let spec = context.spec;
    let mut view = View { toolbar: vec![Control::Setting(&MODE)], ..View::default() };
    if lesson.mode == Mode::Watch {
        view.toolbar.push(Control::Setting(&METHOD));
    }
    if lesson.mode != Mode::Edit {
        // Moves made by hand would make no sense on another board.
        if lesson.mode != Mode::Hand || lesson.attempt.plan.moves.is_empty() {
            view.more = generator(lesson, spec);
            if !has_board(spec) {
                view.toolbar.push(view.more.remove(0));
            }
        }
        if view.toolbar.len() < 3 { &mut view.toolbar } else { &mut view.more }.push(new_board(spec));
    }
    view.more.push(Control::Setting(&ROUNDS));
    // It is always there, so that picking a queen up does not move the sentence.
    let put_back = Button::new(say!("rearrange-put-back"), Command::PutBack).enabled(lesson.attempt.picked.is_some());
    view.replies.extend((lesson.mode == Mode::Hand).then(|| put_back.into()));
    let n = lesson.puzzle().n();
    let board = Column::new(4.4, vec![Pane::board(n).zoomable(if n > 16 { f64::from(n) / 8.0 } else { 1.0 })]);
    view.columns = match lesson.mode {
        Mode::Watch => {
            let (middle, side) = watch(lesson, context);
            let replay = Control::button(say!("rearrange-final-plan"), Command::FinalPlan);
            view.transport = vec![replay];
            vec![board, Column::new(4.6, middle), Column::new(3.2, side)]
        }
        Mode::Compare => compare(lesson),
        Mode::Hand | Mode::List => {
            vec![board, Column::new(3.6, vec![own_moves(lesson)]), Column::new(3.2, scores(lesson))]
        }
        Mode::Edit => vec![board, Column::new(3.4, tools(lesson, spec)), Column::new(3.4, vec![board_text(lesson)])],
    };
    view
}

fn new_board(spec: &RunSpec) -> Control {
    let seed = spec.get(&SEED).wrapping_add(1);
    Control::button(say!("rearrange-new-board"), Action::Set(Link::of(&BOARD, "").and(&MOVES, "").and(&SEED, seed)))
}

/// What makes a board, or only the search's seed for a board of the viewer's own.
fn generator(lesson: &Rearrange, spec: &RunSpec) -> Vec<Control> {
    if has_board(spec) {
        return vec![Control::Setting(&SEED)];
    }
    let colours = Control::setting_at(&COLOURS, lesson.puzzle().colours());
    vec![Control::Setting(&N), colours, Control::Setting(&WALLS), Control::Setting(&SEED)]
}

fn colour_label(colour: u8) -> String {
    say!("rearrange-colour-choice", number = colour + 1, colour = colour_key(colour))
}

fn row(label: Phrase, value: impl Display) -> (String, String) {
    (label.text(), value.to_string())
}

fn plan_rows(plan: &Plan) -> Block {
    Block::Rows(vec![
        row(phrase!("rearrange-row-moves"), grouped(plan.moves.len() as u64)),
        row(phrase!("rearrange-row-moves-cost"), Decimal(plan.score.cost, 2)),
        row(phrase!("rearrange-row-pairs"), grouped(plan.score.attacks.into())),
        row(phrase!("rearrange-row-score"), Decimal(plan.score.total, 2)),
    ])
}

fn watch(lesson: &Rearrange, Context { spec, fast, .. }: Context) -> (Vec<Pane>, Vec<Pane>) {
    let (solver, method) = (lesson.run.current(), lesson.method);
    let now = if solver.event() == Some(Event::Round) { None } else { Some(solver.phase()) };
    let chip = |(index, &(label, phase)): (usize, &phases::Chip)| {
        Item::new(label).active(phase == now).action(Command::Phase(index))
    };
    let mut chips = Pane::untitled("phases", say!("rearrange-pane-phases"))
        .block(Block::Chips(phases::chips(method).iter().enumerate().map(chip).collect()));
    if lesson.marks_phases {
        chips = chips.block(Block::note(say!("rearrange-marks-note")));
    }

    let unchosen = match method {
        Method::Pipeline => phrase!("rearrange-counts-latest"),
        Method::Best => phrase!("rearrange-counts-none"),
    };
    let (title, mut rows, has_counts) = figures(solver);
    let mut phase = Pane::new("phase", title).canvas(title, 1.6).grow();
    if has_counts {
        let choice = |colour: u8| {
            let label = colour.checked_sub(1).map_or_else(|| unchosen.text(), colour_label);
            (label, Action::set(&COUNTS, colour))
        };
        phase =
            phase.control(Control::Menu(COUNTS.label.into(), (0..=solver.puzzle().colours()).map(choice).collect()));
    }
    if solver.phase() == Phase::Assign {
        phase = phase.block(Block::note(say!("rearrange-price-note")));
    }
    let rounds =
        Pane::untitled("rounds", say!("rearrange-pane-all-rounds")).framed().canvas(say!("rearrange-pane-rounds"), 3.9);

    rows.push(row(phrase!("rearrange-row-best-score"), Decimal(solver.best().score.total, 2)));
    let mut counters = Pane::new("counters", say!("rearrange-pane-counters")).block(Block::Rows(rows));
    if solver.phase() == Phase::Replay {
        counters = counters.control(Control::button(say!("rearrange-save-moves"), Command::SavePlan));
    } else {
        let round = solver.scores().len() + usize::from(now.is_some());
        counters = counters.hint(say!("rearrange-round-of", round, rounds = spec.get(&ROUNDS)));
    }
    let code = Pane::new("code", say!("pseudocode-title")).block(pseudocode::block(method, solver, fast)).grow();
    (vec![chips, phase, rounds], vec![code, counters])
}

/// The title of the current phase's picture, its two figures, and whether it has attack counts to show.
fn figures(solver: &Solver) -> (Phrase, Vec<(String, String)>, bool) {
    let attacks = |count: u32| row(phrase!("rearrange-row-pairs"), grouped(count.into()));
    match solver.search() {
        Search::Pipeline(pipeline) => match &pipeline.stage {
            Stage::Anneal(annealing) => {
                let temperature = row(phrase!("rearrange-row-temperature"), Decimal(annealing.temperature(), 2));
                (phrase!("rearrange-pane-anneal"), vec![attacks(annealing.attacks.pairs()), temperature], true)
            }
            Stage::Assign(assignment) => {
                let assigned =
                    row(phrase!("rearrange-row-assigned"), grouped(assignment.errands.iter().flatten().count() as u64));
                let cost = row(phrase!("rearrange-row-flow-cost"), narration::points(assignment.flow.cost() as u32, 2));
                (phrase!("rearrange-pane-assign"), vec![assigned, cost], false)
            }
            Stage::Route(routing) => {
                let scores: Vec<String> =
                    pipeline.routings.iter().map(|&score| Decimal(score, 1).to_string()).collect();
                let cost =
                    row(phrase!("rearrange-row-cost-so-far"), Decimal(routing.plan(solver.grid()).score.cost, 2));
                let scores = if scores.is_empty() { say!("rearrange-no-orders") } else { scores.join(" · ") };
                (phrase!("rearrange-pane-route"), vec![cost, row(phrase!("rearrange-row-orders"), scores)], false)
            }
        },
        Search::Best(best) => {
            let rows = vec![
                row(phrase!("rearrange-row-trials"), grouped(best.trials)),
                row(phrase!("rearrange-row-accepted"), grouped(best.accepted)),
            ];
            (phrase!("rearrange-pane-joint"), rows, true)
        }
        Search::Replay(made) => {
            let left = if solver.tally().is_done() {
                phrase!("rearrange-row-pairs-left")
            } else {
                phrase!("rearrange-row-final-attacks")
            };
            let rows = vec![
                row(phrase!("rearrange-row-moves-made"), grouped(*made as u64)),
                row(left, grouped(solver.best().score.attacks.into())),
            ];
            (phrase!("rearrange-pane-replay"), rows, false)
        }
    }
}

fn rival_score(rival: &Rival) -> String {
    if rival.finished { Decimal(rival.plan.score.total, 2).to_string() } else { say!("rearrange-score-pending") }
}

fn compare(lesson: &Rearrange) -> Vec<Column> {
    let mut columns = Vec::new();
    let mut rows = Vec::new();
    for rival in lesson.rivals.both() {
        let (method, name) = (rival.method(), title(rival.method()));
        let watch =
            Control::button(say!("rearrange-watch"), Action::Set(Link::of(&MODE, Mode::Watch).and(&METHOD, method)));
        let pane = Pane::new(METHOD.values.name(method), name).control(watch);
        let pane = pane.canvas(say!("rearrange-method-plan", method = name), 1.0).grow().block(plan_rows(&rival.plan));
        columns.push(Column::new(4.0, vec![pane]));
        rows.push(row(name, rival_score(rival)));
    }
    let why = say!("rearrange-compare-note");
    let rounds =
        Pane::new("rounds", say!("rearrange-pane-rounds")).canvas(say!("rearrange-pane-rounds-compared"), 1.6).grow();
    columns.push(Column::new(3.6, vec![rounds.block(Block::Rows(rows)).block(Block::note(why))]));
    columns
}

fn own_moves(lesson: &Rearrange) -> Pane {
    let attempt = &lesson.attempt;
    let placeholder = phrase!("rearrange-placeholder-moves");
    let mut pane = Pane::new("moves", say!("rearrange-pane-moves")).grow();
    if lesson.mode == Mode::List {
        return pane.hint(say!("rearrange-moves-hint")).block(Block::Editor { key: &MOVES, placeholder });
    }
    let (has_moves, is_sound) = (!attempt.plan.moves.is_empty(), attempt.is_sound());
    pane = pane.block(Block::Controls(vec![
        Button::new(say!("rearrange-undo"), Action::Retrace(Way::Undo)).into(),
        Button::new(say!("rearrange-start-again"), Action::set(&MOVES, "")).enabled(has_moves || !is_sound).into(),
        Button::new(say!("rearrange-replay"), Action::Set(Link::of(&MODE, Mode::List).and(&STEP, 0)))
            .enabled(has_moves)
            .into(),
        Button::new(say!("rearrange-save-moves"), Command::SaveMoves).enabled(has_moves).into(),
    ]));
    let naming = lesson.naming;
    let latest = attempt.plan.moves.iter().enumerate().rev().take(50).map(|(index, slide)| {
        let text = format!("{}. {} → {}", grouped(index as u64 + 1), naming.short(slide.from), naming.short(slide.to));
        Item::new(text).detail(Decimal(slide.cost(), 2).to_string())
    });
    let how = phrase!("rearrange-invite-drag");
    pane.block(if has_moves { Block::List(latest.collect()) } else { Block::Invitation(how) })
}

fn scores(lesson: &Rearrange) -> Vec<Pane> {
    let mut own = Pane::new("score", say!("rearrange-your-score")).grow();
    own = match lesson.attempt.fault(lesson.naming) {
        Some(fault) => own.block(Block::Heading(say!("rearrange-no-score"), Tone::Bad)).block(Block::text(fault)),
        None => own.block(plan_rows(&lesson.attempt.plan)),
    };
    if let Some(illegal) = lesson.attempt.illegal {
        let written = format::write_moves(&[illegal.slide]);
        let numbers = written.lines().last().unwrap_or_default();
        own = own.block(Block::note(say!("rearrange-error-as-listed", numbers)));
    }
    let rows = lesson.rivals.both().map(|rival| row(title(rival.method()), rival_score(rival)));
    vec![own, Pane::new("computer", say!("rearrange-pane-computer")).block(Block::Rows(rows.into()))]
}

fn tools(lesson: &Rearrange, spec: &RunSpec) -> Vec<Pane> {
    let brush = |brush: u8| {
        let label = brush.checked_sub(1).map_or_else(|| say!("rearrange-brush-wall"), colour_label);
        let action = Action::set(&BRUSH, brush);
        Button::new(label, action).pressed(spec.get(&BRUSH) == brush).into()
    };
    let brushes = (0..=MAX_COLOURS.min(lesson.puzzle().colours() + 1)).map(brush).collect();
    let mut controls = generator(lesson, spec);
    controls.extend([new_board(spec), Control::button(say!("board-clear"), Command::EmptyBoard)]);
    vec![
        Pane::new("brush", say!("rearrange-pane-brush")).block(Block::Controls(brushes)),
        Pane::new("generator", say!("rearrange-pane-generator")).block(Block::Controls(controls)).grow(),
    ]
}

fn board_text(lesson: &Rearrange) -> Pane {
    let placeholder = phrase!("rearrange-placeholder-board");
    let save = Button::new(say!("rearrange-save-board"), Command::SaveBoard).enabled(lesson.fault.is_none());
    Pane::new("text", say!("rearrange-pane-text"))
        .control(save)
        .block(Block::Editor { key: &BOARD, placeholder })
        .grow()
}
