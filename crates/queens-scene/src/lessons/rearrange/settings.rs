//! The lesson's keys, and the board that they describe.

use queens_core::rearrange::format::{self, FormatError};
use queens_core::rearrange::{MAX_COLOURS, MAX_N, Method, Puzzle, Square};
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::text::capitalised;

use crate::keys::{self, BOARD, MOST_TEXT};

pub const N: Key = Key::run("n", "N", Kind::Int(1, MAX_N as u64), "5");
pub const COLOURS: Key = Key::run("colours", "Colours", Kind::Int(1, MAX_COLOURS as u64), "2");
pub const WALLS: Key = Key::run("walls", "Walls %", Kind::Int(0, 100), "12");
/// The default gives a first round that is short and still shows every kind of step.
pub const SEED: Key = Key { default: "522", ..keys::SEED };
pub const ROUNDS: Key = Key::run("rounds", "Rounds", Kind::Int(1, 100), "3");
pub const METHOD: Key = Key::run(
    "method",
    "Method",
    Kind::Choice(&[("pipeline", "Method: pipeline"), ("best", "Method: joint annealing")]),
    "pipeline",
);
pub const MODE: Key = Key::view(
    "mode",
    "Activity",
    Kind::Choice(&[
        ("watch", "Watch the search"),
        ("compare", "Compare the methods"),
        ("hand", "Move by hand"),
        ("list", "Score a move list"),
        ("edit", "Edit or paste a board"),
    ]),
    "watch",
);
/// The viewer's own moves, made by hand or loaded, in the contest format. They outlast a change of method or board.
pub const MOVES: Key = Key::view("moves", "Move list", Kind::Text(MOST_TEXT), "");
/// The colour whose attacks are counted on the board. With 0 it is that of the latest move.
pub const COUNTS: Key = Key::view("counts", "Attack counts", Kind::Int(0, MAX_COLOURS as u64), "0").of_run();
/// What a click puts on a cell: a colour, or a wall for 0.
pub const BRUSH: Key = Key::view("brush", "Brush", Kind::Int(0, MAX_COLOURS as u64), "0");

/// In the order of [`METHOD`]'s choices: each with its value and its name on screen.
pub const METHODS: [(Method, &str, &str); 2] =
    [(Method::Pipeline, "pipeline", "Pipeline"), (Method::Best, "best", "Joint annealing")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Compare,
    Hand,
    List,
    Edit,
}

pub fn mode(spec: &RunSpec) -> Mode {
    [Mode::Watch, Mode::Compare, Mode::Hand, Mode::List, Mode::Edit][spec.choice(&MODE)]
}

pub fn brush(spec: &RunSpec) -> Square {
    (spec.int(&BRUSH) as u8).checked_sub(1).map_or(Square::Wall, Square::Queen)
}

pub fn has_board(spec: &RunSpec) -> bool {
    !spec.text(&BOARD).trim().is_empty()
}

/// The board. Text that cannot be read gives an empty one and the reason, so that the text can be mended in place.
pub fn puzzle(spec: &RunSpec) -> Result<(Puzzle, Option<FormatError>), String> {
    let n = spec.int(&N) as u32;
    let colours = if spec.has(&COLOURS) { spec.int(&COLOURS) as u32 } else { n.min(2) };
    let (made, fault) = match has_board(spec).then(|| format::read_board(spec.text(&BOARD))) {
        Some(Ok(puzzle)) => (Ok(puzzle), None),
        Some(Err(fault)) => (Puzzle::empty(n.into(), 1), Some(fault)),
        None => (Puzzle::generate(n, colours, spec.int(&WALLS) as u32, spec.int(&SEED)), None),
    };
    made.map(|puzzle| (puzzle, fault)).map_err(|error| capitalised(&format!("{error}.")))
}
