//! The tasks' sentences. Only [`how_to_answer`], [`stray`] and [`nothing_label`] speak of a screen.

use std::fmt::{self, Display, Formatter};

use queens_core::backtrack::{Backtrack, Event, Find, Lane, Order, Prune};
use queens_core::{Axis, Cell, Line};
use queens_scene::naming::Naming;
use queens_words::text::{and, commas, sentences};
use queens_words::{Phrase, phrase, say};

use crate::attempt::{Attempt, Slip};
use crate::error::TaskError;
use crate::marking::Mistake;
use crate::picture::Showing;
use crate::response::{Pick, Response};
use crate::task::{Task, clash};
use crate::turn::{Objection, mover, next_move, next_turn};

/// The name under which a run's steps are counted, beside the names of its events.
pub const STEPS: &str = "steps";

/// `row 2` or `column 2`.
pub fn lane_name(lane: Lane, naming: Naming) -> String {
    match lane {
        Lane::Row(row) => naming.row(row.into()),
        Lane::Column(col) => naming.col(col.into()),
    }
}

/// The question, where the author has not worded it.
pub fn question(task: &Task, naming: Naming) -> String {
    match task {
        Task::Next(_) => say!("tasks-ask-next"),
        Task::Mover(_) => say!("tasks-ask-mover"),
        Task::Search(_) => say!("tasks-ask-search"),
        Task::Attacked(_, lane) => say!("tasks-ask-attacked", level = lane_name(*lane, naming)),
        Task::Complete { .. } => say!("tasks-ask-complete"),
        Task::Clash(_) => say!("tasks-ask-clash"),
        Task::Cover { queens, .. } => say!("tasks-ask-cover", queens),
        Task::Number { event, .. } => counting(event),
        Task::Choice { .. } => say!("tasks-ask-choice"),
    }
}

/// The question of how many steps of a kind a run has.
pub fn counting(event: &str) -> String {
    match event {
        STEPS => say!("tasks-ask-steps"),
        "dead_end" => say!("tasks-ask-dead-ends"),
        "place" => say!("tasks-ask-placements"),
        "backtrack" => say!("tasks-ask-lifts"),
        "reject" => say!("tasks-ask-rejections"),
        "solution" => say!("tasks-ask-solutions"),
        event => say!("tasks-ask-events", event),
    }
}

/// What the answer depends on, beyond the board.
pub fn rules(task: &Task) -> Vec<Phrase> {
    if let Task::Cover { allows_attacks, .. } = task {
        let attacks =
            if *allows_attacks { phrase!("tasks-rule-attacks-allowed") } else { phrase!("tasks-rule-no-attacks") };
        return vec![phrase!("tasks-rule-cover"), attacks];
    }
    let Some(search) = task.rules() else { return Vec::new() };
    let options = search.options();
    let lines = match (options.prune, search.axis()) {
        (Prune::Fewest, _) => phrase!("tasks-rule-fewest"),
        (_, Axis::Rows) => phrase!("tasks-rule-rows"),
        (_, Axis::Columns) => phrase!("tasks-rule-columns"),
    };
    let order = match (options.order, search.axis()) {
        (Order::Left, Axis::Rows) => phrase!("tasks-rule-rightwards"),
        (Order::Left, Axis::Columns) => phrase!("tasks-rule-downwards"),
        (Order::Middle, _) => phrase!("tasks-rule-outwards"),
        (Order::Lcv, _) => phrase!("tasks-rule-least-constraining"),
        (Order::Sweep, _) => phrase!("tasks-rule-sweep"),
        _ => phrase!("tasks-rule-random"),
    };
    let prune = match options.prune {
        Prune::None => phrase!("tasks-rule-no-pruning"),
        Prune::Columns => phrase!("tasks-rule-permutations"),
        Prune::Attacks => phrase!("tasks-rule-attacks"),
        Prune::Arc => phrase!("tasks-rule-arc"),
        _ => phrase!("tasks-rule-forward"),
    };
    let end = match (task, options.find) {
        (Task::Number { .. }, Find::First) => Some(phrase!("tasks-rule-first")),
        (Task::Number { .. }, _) => Some(phrase!("tasks-rule-all")),
        _ => None,
    };
    [lines, order, prune].into_iter().chain(end).collect()
}

pub const fn how_to_answer(task: &Task) -> Phrase {
    match task {
        Task::Next(_) => phrase!("tasks-how-next"),
        Task::Mover(_) => phrase!("tasks-how-mover"),
        Task::Search(_) => phrase!("tasks-how-search"),
        Task::Attacked(..) => phrase!("tasks-how-attacked"),
        Task::Complete { .. } => phrase!("tasks-how-complete"),
        Task::Clash(_) => phrase!("tasks-how-clash"),
        Task::Cover { .. } => phrase!("tasks-how-cover"),
        Task::Number { .. } => phrase!("tasks-how-number"),
        Task::Choice { .. } => phrase!("tasks-how-choice"),
    }
}

/// How to answer with a pencil.
pub const fn on_paper(task: &Task) -> Phrase {
    match task {
        Task::Next(_) => phrase!("tasks-paper-next"),
        Task::Mover(_) => phrase!("tasks-paper-mover"),
        Task::Search(_) => {
            phrase!("tasks-paper-search")
        }
        Task::Attacked(..) => phrase!("tasks-paper-attacked"),
        Task::Complete { .. } | Task::Cover { .. } => phrase!("tasks-paper-queens"),
        Task::Clash(_) => phrase!("tasks-paper-clash"),
        Task::Number { .. } | Task::Choice { .. } => Phrase::NONE,
    }
}

/// Why a cell that was chosen has no place in the answer.
pub fn stray(task: &Task, cell: Cell) -> Phrase {
    match task {
        Task::Mover(_) | Task::Clash(_) => phrase!("tasks-stray-no-queen"),
        Task::Attacked(..) => phrase!("tasks-stray-outside-frame"),
        Task::Complete { .. } | Task::Cover { .. } if task.takes(cell) => {
            phrase!("tasks-stray-all-placed")
        }
        Task::Search(_) => phrase!("tasks-stray-in-search"),
        Task::Number { .. } | Task::Choice { .. } => how_to_answer(task),
        _ => phrase!("tasks-stray-not-empty"),
    }
}

/// The label of the answer that no cell will do, where that is an answer.
pub const fn nothing_label(task: &Task) -> Option<Phrase> {
    match task {
        Task::Next(_) | Task::Search(_) => Some(phrase!("tasks-button-turn-back")),
        Task::Mover(_) => Some(phrase!("tasks-button-none-moves")),
        Task::Clash(_) => Some(phrase!("tasks-button-no-clash")),
        Task::Complete { .. } | Task::Cover { .. } => Some(phrase!("tasks-button-impossible")),
        _ => None,
    }
}

fn attack(queen: Cell, cell: Cell, naming: Naming) -> String {
    say!("tasks-why-attack", place = naming.short(queen), cell = naming.cell(cell), line = line(queen, cell))
}

fn pair(first: Cell, second: Cell, naming: Naming) -> String {
    say!("tasks-why-clash", first = naming.short(first), second = naming.short(second), line = line(first, second))
}

/// What a message chooses its word for the line between two cells by.
fn line(first: Cell, second: Cell) -> &'static str {
    first.line_to(second).map_or("other", Line::name)
}

/// Why the search does not take `cell` next.
pub fn objection(objection: Objection, cell: Cell, naming: Naming) -> String {
    let here = naming.cell(cell);
    match objection {
        Objection::Tried => say!("tasks-why-tried", cell = here),
        Objection::Later => say!("tasks-why-later", cell = here),
        Objection::Occupied => say!("tasks-why-occupied", cell = here),
        Objection::Elsewhere(lane) => say!("tasks-why-elsewhere", level = lane_name(lane, naming)),
        Objection::Blocked => say!("tasks-why-blocked", cell = here),
        Objection::RuledOut(queen) if queen.attacks(cell) => attack(queen, cell, naming),
        Objection::RuledOut(_) => say!("tasks-why-removed", cell = here),
        Objection::Hopeless => say!("tasks-why-hopeless", cell = here),
    }
}

fn turn(search: &Backtrack, naming: Naming) -> String {
    match (next_turn(search), search.node().queen) {
        (Some((Pick::Cell(cell), _)), _) => say!("tasks-key-place", cell = naming.cell(cell)),
        (_, Some(queen)) => say!("tasks-key-lift", queen = naming.queen(queen)),
        (_, None) => say!("tasks-key-end"),
    }
}

/// The right answer.
pub fn key(task: &Task, naming: Naming) -> String {
    let key = task.key().cells();
    let places = and(key.iter().map(|&cell| naming.short(cell)));
    match task {
        Task::Next(search) => turn(search, naming),
        Task::Mover(search) => match mover(search) {
            Some((from, to)) => say!("tasks-key-mover", from = naming.short(from), to = naming.short(to)),
            None => say!("tasks-key-no-mover"),
        },
        Task::Search(_) => {
            let step = |pick: &Pick| {
                if let Pick::Cell(cell) = pick { naming.short(*cell) } else { say!("tasks-key-move-back") }
            };
            say!("tasks-key-moves", moves = commas(task.key().0.iter().map(step)))
        }
        Task::Attacked(_, lane) if key.is_empty() => say!("tasks-key-none-attacked", level = lane_name(*lane, naming)),
        Task::Attacked(..) if key.len() == 1 => say!("tasks-key-one-attacked", place = places),
        Task::Attacked(..) => say!("tasks-key-attacked", places),
        Task::Complete { board, solution: None } => match clash(board.queens()) {
            Some((first, second)) => sentences([say!("tasks-key-impossible"), pair(first, second, naming)]),
            None => say!("tasks-key-no-completion"),
        },
        Task::Complete { .. } => say!("tasks-key-completion", places),
        Task::Clash(board) => match clash(board.queens()) {
            Some((first, second)) => pair(first, second, naming),
            None => say!("tasks-key-no-clash"),
        },
        Task::Cover { least, .. } if key.is_empty() => say!("tasks-key-no-cover", queens = least.queens().len()),
        Task::Cover { .. } => say!("tasks-key-cover", places),
        Task::Number { count, .. } => say!("tasks-key-number", count),
        Task::Choice { choices, right } => say!("tasks-key-choice", choice = choices[*right as usize - 1]),
    }
}

/// Why `response` gets its mark.
pub fn reason(task: &Task, response: &Response, naming: Naming) -> String {
    let picked = response.cells();
    let why = match (task, task.mistake(response)) {
        (Task::Search(start), _) => return summary(&Attempt::new(start, response), naming),
        (Task::Complete { .. }, None) if !picked.is_empty() => return say!("tasks-why-complete"),
        (Task::Cover { .. }, None) if !picked.is_empty() => return say!("tasks-why-covered"),
        (Task::Clash(_), None) if !picked.is_empty() => return pair(picked[0], picked[1], naming),
        (Task::Next(_), Some(Mistake::GaveUp)) => say!("tasks-why-cell-left"),
        (Task::Complete { .. } | Task::Cover { .. }, Some(Mistake::GaveUp)) => say!("tasks-why-possible"),
        (_, Some(Mistake::Cell(cell, why))) => objection(why, cell, naming),
        (_, Some(Mistake::OnlyLifted(queen))) => say!("tasks-why-only-lifted", place = naming.short(queen)),
        (_, Some(Mistake::Stays(queen))) => say!("tasks-why-stays", place = naming.short(queen)),
        (_, Some(Mistake::Missed { cell, by })) => attack(by, cell, naming),
        (_, Some(Mistake::Free(cell))) => say!("tasks-why-free", cell = naming.cell(cell)),
        (_, Some(Mistake::Clash(first, second))) => pair(first, second, naming),
        (_, Some(Mistake::Peaceful(first, second))) => {
            say!("tasks-why-peaceful", first = naming.short(first), second = naming.short(second))
        }
        (_, Some(Mistake::Unguarded(cell))) => say!("tasks-why-unguarded", cell = naming.cell(cell)),
        _ => return key(task, naming),
    };
    sentences([why, key(task, naming)])
}

/// What was wrong with one turn of a search.
pub fn slip(slip: &Slip, naming: Naming) -> String {
    reason(&Task::Next(slip.search.clone()), &slip.given.into(), naming)
}

/// How a search by hand has ended.
fn summary(attempt: &Attempt, naming: Naming) -> String {
    let is_solved = next_move(&attempt.now).event() == Some(Event::Solution);
    let end = if is_solved { say!("tasks-search-solved") } else { say!("tasks-search-ended") };
    match attempt.slips.first() {
        None => sentences([end, say!("tasks-search-flawless")]),
        Some(first) => sentences([end, say!("tasks-search-first-mistake", turn = first.turn), slip(first, naming)]),
    }
}

/// A cell's name and what the picture shows on it, and no more.
pub fn describe(showing: &Showing, cell: Cell) -> String {
    let (Some(board), naming) = (showing.board(), showing.naming) else { return String::new() };
    let is_picked = !matches!(showing.task, Task::Search(_)) && showing.response.cells().contains(&cell);
    let is_shaded = showing.shading().iter().any(|queen| queen.attacks(cell));
    let here = naming.cell(cell);
    match (board.has_queen(cell), is_picked) {
        (true, true) => say!("tasks-cell-chosen-queen", cell = here),
        (true, false) => say!("tasks-cell-queen", cell = here),
        (false, true) => say!("tasks-cell-chosen", cell = here),
        _ if board.is_blocked(cell) => say!("tasks-cell-blocked", cell = here),
        _ if showing.tried().contains(&cell) => say!("tasks-cell-tried", cell = here),
        _ if is_shaded => say!("tasks-cell-attacked", cell = here),
        _ => say!("tasks-cell-empty", cell = here),
    }
}

impl Display for TaskError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoBoard => say!("tasks-error-no-board"),
            Self::NoSearch => say!("tasks-error-no-search"),
            Self::TooLarge { n, most } => say!("tasks-error-too-large", n, most),
            Self::Unforeseeable => say!("tasks-error-random"),
            Self::NothingNext => say!("tasks-error-nothing-next"),
            Self::NoDeadEnd => say!("tasks-error-no-dead-end"),
            Self::TooLong { most } => say!("tasks-error-too-long", most),
            Self::NoSuchLine { given, n } => say!("tasks-error-no-such-line", given, n),
            Self::NoEmptyLine => say!("tasks-error-no-empty-line"),
            Self::AlreadyFull => say!("tasks-error-full"),
            Self::TooFewQueens => say!("tasks-error-too-few-queens"),
            Self::CannotDraw { n, least, most } => say!("tasks-error-cannot-draw", n, least, most),
            Self::NoSuitableBoard => say!("tasks-error-no-suitable-board"),
        })
    }
}

impl std::error::Error for TaskError {}
