//! The lesson's keys, and the boards that they describe.

use queens_core::Board;
use queens_core::check::MAX_SCAN;
use queens_core::link::Link;
use queens_core::notation::{self, Format, Found, Hints, MAX_BOARDS, Notation, ReadError, Reading};
use queens_core::spec::{Key, Kind, RunSpec};

use crate::keys::BOARD;

/// The size of the empty board that stands in when there is no text.
pub const N: Key = Key::run("n", "N", Kind::Int(1, MAX_SCAN as u64), "4");
/// After `auto`, the order is that of [`Format::ALL`].
pub const FORMAT: Key = Key::run(
    "format",
    "Read the text as",
    Kind::Choice(&[
        ("auto", "Any notation"),
        ("grid", "A grid"),
        ("vector", "Each row's column"),
        ("pairs", "(row, column) pairs"),
        ("algebraic", "Chess squares"),
        ("fen", "FEN"),
        ("hashes", "A grid with # for a queen"),
    ]),
    "auto",
);
pub const BASE: Key = Key::run(
    "base",
    "The text counts from",
    Kind::Choice(&[("auto", "0 or 1, as it shows"), ("0", "0"), ("1", "1")]),
    "auto",
);
/// Which of several boards is shown. It is a view key, so that choosing one does not read the text again.
pub const ITEM: Key = Key::view("item", "Board", Kind::Int(0, MAX_BOARDS as u64), "0").of_run();

pub const EXAMPLE: &str = "4\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";

pub fn hints(spec: &RunSpec) -> Hints {
    Hints {
        format: spec.choice(&FORMAT).checked_sub(1).map(|index| Format::ALL[index]),
        base: (spec.choice(&BASE) as u32).checked_sub(1),
    }
}

pub fn is_blank(spec: &RunSpec) -> bool {
    spec.text(&BOARD).trim_ascii().is_empty()
}

/// Whether the lesson shows its own example, because nothing has been asked for yet.
pub fn is_example(spec: &RunSpec) -> bool {
    !spec.has(&BOARD) && !spec.has(&N)
}

pub fn read(spec: &RunSpec) -> Result<Reading, ReadError> {
    if is_example(spec) {
        notation::read(EXAMPLE, Hints::default())
    } else if is_blank(spec) {
        notation::read(&notation::write(&Board::empty(spec.int(&N) as u32), Notation::Lab), Hints::default())
    } else {
        notation::read(spec.text(&BOARD), hints(spec))
    }
}

/// The keys that put `text` in the box, to be read afresh.
pub fn with_text(text: &str) -> Link {
    Link::default().with(BOARD.name, text).with(FORMAT.name, "auto").with(BASE.name, "auto")
}

/// `board` in the notation of the one that it was edited from, where that reads back with no hints.
pub fn rewrite(board: &Board, like: &Found) -> String {
    let is_exact = |text: &String| {
        let reading = notation::read(text, Hints::default());
        reading.is_ok_and(|reading| matches!(&reading.boards[..], [Ok(found)] if found.board == *board))
    };
    let notations = [like.how.notation(), Notation::Grid].into_iter().filter(|notation| notation.holds(board));
    let mut texts = notations.map(|notation| notation::write(board, notation));
    texts.find(is_exact).unwrap_or_else(|| notation::write_compact(board))
}
