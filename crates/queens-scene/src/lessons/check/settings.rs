//! The lesson's keys, and the boards that they describe.

use std::borrow::Cow;

use queens_core::Board;
use queens_core::check::MAX_SCAN;
use queens_core::link::Link;
use queens_core::notation::{self, Format, Found, Hints, MAX_BOARDS, Notation};
use queens_core::spec::{Key, Kind, RunSpec};

use crate::keys::{self, MOST_TEXT};

pub const BOARD: Key = Key { kind: Kind::Text(MOST_TEXT), ..keys::BOARD };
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
pub const BASE: Key =
    Key::run("base", "The text counts from", Kind::Choice(&[("auto", "0 or 1"), ("0", "0"), ("1", "1")]), "auto");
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

/// Whether reading `text` in one go would hold up the page.
pub const fn is_long(text: &str) -> bool {
    text.len() > keys::MOST_AT_ONCE
}

/// The text to read, and how.
pub fn source(spec: &RunSpec) -> (Cow<'_, str>, Hints) {
    if is_example(spec) {
        (EXAMPLE.into(), Hints::default())
    } else if is_blank(spec) {
        (notation::write(&Board::empty(spec.int(&N) as u32), Notation::Lab).into(), Hints::default())
    } else {
        (spec.text(&BOARD).into(), hints(spec))
    }
}

/// The keys that put `text` in the box, to be read afresh.
pub fn with_text(text: &str) -> Link {
    Link::default().with(BOARD.name, text).with(FORMAT.name, "auto").with(BASE.name, "auto")
}

/// The keys for `board` in the notation of the one that it was edited from, where that reads back with no hints.
pub fn rewrite(board: &Board, like: &Found) -> Link {
    let is_exact = |text: &String| {
        let reading = notation::read(text, Hints::default());
        reading.is_ok_and(|reading| matches!(&reading.boards[..], [Ok(found)] if found.board == *board))
    };
    for notation in [like.how.notation(), Notation::Grid].into_iter().filter(|notation| notation.holds(board)) {
        let text = notation::write(board, notation);
        if is_long(&text) {
            // It is not read back. All that so long a text can leave in doubt is where it counts from.
            return with_text(&text).with(BASE.name, if notation == Notation::VectorFromZero { "0" } else { "1" });
        } else if is_exact(&text) {
            return with_text(&text);
        }
    }
    with_text(&notation::write_compact(board))
}
