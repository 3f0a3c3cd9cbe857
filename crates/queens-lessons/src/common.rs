//! What several lessons do with the same keys, menus and sentences.

use queens_core::notation::{self, Found, Hints, Notation, ReadError};
use queens_core::{Axis, Board, Cell};
use queens_player::key::{Key, Whole};
use queens_player::keys::{AXIS, BOARD};
use queens_player::problem::LessonProblem;
use queens_player::view::Narration;
use queens_player::{Link, RunSpec};
use queens_scene::theme::Tone;
use queens_words::{Phrase, phrase, reader, say};

/// The ids of the lessons that others link to.
pub const BACKTRACK: &str = "backtrack";
pub const DEBUG: &str = "debug";
pub const PLAY: &str = "play";

#[derive(Debug, thiserror::Error)]
pub enum BoardProblem {
    #[error("{}", unreadable(.0))]
    Unreadable(ReadError),
    #[error("{}", say!("board-other-size", n = .n, size = .size))]
    OtherSize { n: u32, size: u32 },
}

impl LessonProblem for BoardProblem {}

/// Why a board cannot be read, as a sentence.
pub fn unreadable(error: &ReadError) -> String {
    reader::sentence(&say!("board-unreadable", cause = reader::error(error)))
}

pub fn has_board(spec: &RunSpec) -> bool {
    !spec.get(&BOARD).trim().is_empty()
}

/// What the key `board` holds. A vector is read along the key `axis`, which is `rows` in a lesson without it.
pub fn found(spec: &RunSpec) -> Result<Found, ReadError> {
    notation::read_one(spec.get(&BOARD), Hints::default().with_axis(spec.get(&AXIS)))
}

/// The board of the key `board`, or else an empty one of the size that the lesson's key `n` gives.
pub fn board(spec: &RunSpec, n: &Key<Whole>) -> Result<Board, BoardProblem> {
    if !has_board(spec) {
        return Ok(Board::empty(spec.get(n)));
    }
    let board = found(spec).map_err(BoardProblem::Unreadable)?.board;
    match spec.given(n) {
        Some(n) if n != board.n() => Err(BoardProblem::OtherSize { n, size: board.n() }),
        _ => Ok(board),
    }
}

/// `board` as a value of the key `board` that means the same cells under either axis, and so in any lesson.
pub fn board_text(board: &Board) -> String {
    notation::write(board, Notation::Fen)
}

/// `2,3`: a cell in a key, which counts from 1 whatever the notation.
pub fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.row + 1, cell.col + 1)
}

/// `2,3/4,1`.
pub fn write_cells(cells: &[Cell]) -> String {
    cells.iter().copied().map(write_cell).collect::<Vec<_>>().join("/")
}

pub fn read_cell(text: &str) -> Option<Cell> {
    let index = |word: &str| word.trim().parse::<u32>().ok()?.checked_sub(1);
    let (row, col) = text.split_once(',')?;
    Some(Cell::new(index(row)?, index(col)?))
}

/// For `adapt`: the key that keeps the queens on their cells when a change of axis would read them elsewhere.
pub fn keep_cells(before: &RunSpec, next: &RunSpec) -> Link {
    let turns_same_text = before.get(&AXIS) != next.get(&AXIS) && before.get(&BOARD) == next.get(&BOARD);
    if turns_same_text
        && let (Ok(old), Ok(new)) = (found(before), found(next))
        && old.board != new.board
    {
        return Link::of(&BOARD, &board_text(&old.board));
    }
    Link::default()
}

/// In place of sentences that would change faster than anybody reads.
pub fn at_speed() -> Narration {
    Narration::new(phrase!("at-speed-badge"), Tone::Accent, phrase!("at-speed"))
}

/// The notations that a board can be written in, each with its name in a menu.
pub const NOTATIONS: [(Notation, Phrase); 8] = [
    (Notation::Vector, phrase!("notation-vector")),
    (Notation::VectorFromZero, phrase!("notation-vector-zero")),
    (Notation::Grid, phrase!("notation-grid")),
    (Notation::Lab, phrase!("notation-lab")),
    (Notation::Strings, phrase!("notation-strings")),
    (Notation::Pairs, phrase!("notation-pairs")),
    (Notation::Algebraic, phrase!("notation-algebraic")),
    (Notation::Fen, Phrase::Name("FEN")),
];

/// [`NOTATIONS`], with the vectors named after what they list along `axis`.
pub fn notations(axis: Axis) -> [(Notation, Phrase); 8] {
    NOTATIONS.map(|(notation, label)| match (notation, axis) {
        (Notation::Vector, Axis::Columns) => (notation, phrase!("notation-rows")),
        (Notation::VectorFromZero, Axis::Columns) => (notation, phrase!("notation-rows-zero")),
        _ => (notation, label),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menus_offer_every_notation() {
        assert_eq!(NOTATIONS.map(|(notation, _)| notation), Notation::ALL);
    }

    fn spec(link: &Link) -> RunSpec {
        RunSpec::new(link, &[&AXIS, &BOARD]).unwrap()
    }

    #[test]
    fn a_change_of_axis_keeps_the_cells_and_rewrites_only_a_vector() {
        for (text, is_rewritten) in [("2,4,1,3", true), ("2 _ _ _", true), ("1Q2/4/4/3x", false), ("", false)] {
            for (from, to) in [("rows", "columns"), ("columns", "rows")] {
                let before = Link::of(&BOARD, text).with(AXIS.name, from);
                let next = before.clone().with(AXIS.name, to);
                let changes = keep_cells(&spec(&before), &spec(&next));
                assert_eq!(changes.get(BOARD.name).is_some(), is_rewritten, "{text}");
                let cells = |link: &Link| found(&spec(link)).map(|found| found.board);
                assert_eq!(cells(&next.under(&changes)), cells(&before), "{text}");
            }
        }
    }
}
