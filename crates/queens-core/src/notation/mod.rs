//! Reading and writing boards.
//!
//! Text becomes boards in four passes:
//!
//! 1. `token` cuts it into numbers, marks, words and brackets.
//! 2. `lines`, `row` and `cells` keep the cells of each line or list, and note how far apart those rows stand.
//! 3. `run` hands neighbouring rows to a recogniser: `grid`, `vector` or `pairs`. FEN needs no neighbours.
//! 4. `settle` decides what only the whole text can tell, such as whether counting starts at 0. `margins`
//!    looks at what stands around each board.
//!
//! Every loop that can be long spends its work on a [`Pace`](crate::pace::Pace), so that a page can read in slices.

mod cells;
mod draft;
mod encoding;
mod error;
mod fen;
mod grid;
mod lines;
mod margins;
mod marks;
mod pairs;
mod row;
mod run;
mod settle;
mod token;
mod vector;
mod write;

use std::fmt;
use std::pin::Pin;

pub use encoding::decode;
pub(crate) use encoding::half_width;
pub use error::{Choice, Position, ReadError};
pub use write::{Notation, write, write_compact};

use crate::text::grouped;
use crate::{Board, pace};

/// The largest N of a grid.
pub const MAX_GRID: u32 = 2000;
/// The largest N of any other notation.
pub const MAX_VECTOR: u32 = 10_000_000;
/// How deep brackets may nest.
pub const MAX_NESTING: usize = 16;
/// The most boards in one text.
pub const MAX_BOARDS: usize = 1_000_000;
/// The most rows of grids, lists and pairs in one text.
pub const MAX_ROWS: usize = 4_000_000;

/// A family of notations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Grid,
    Vector,
    Pairs,
    Algebraic,
    Fen,
    /// A grid in which `#` is a queen, and not a blocked cell.
    Hashes,
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Grid, Self::Vector, Self::Pairs, Self::Algebraic, Self::Fen, Self::Hashes];

    /// Its name in links and flags.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Vector => "vector",
            Self::Pairs => "pairs",
            Self::Algebraic => "algebraic",
            Self::Fen => "fen",
            Self::Hashes => "hashes",
        }
    }

    /// Its name in a sentence.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Grid => "a grid",
            Self::Vector => "each row's column",
            Self::Pairs => "(row, column) pairs",
            Self::Algebraic => "chess squares",
            Self::Fen => "FEN",
            Self::Hashes => "a grid with # for a queen",
        }
    }
}

/// What the user has said about the text. The reader works out whatever is missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub format: Option<Format>,
    /// The number of the first row and column: 0 or 1.
    pub base: Option<u32>,
}

/// How a board was read. It displays as, for example, `8×8, columns counted from 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct How {
    pub n: u32,
    pub format: Format,
    base: u32,
    queen: char,
    has_zero: bool,
}

impl How {
    /// The nearest notation that can be written.
    pub const fn notation(self) -> Notation {
        match self.format {
            Format::Grid if self.queen == '1' => Notation::Lab,
            Format::Grid | Format::Hashes => Notation::Grid,
            Format::Vector if self.base == 0 => Notation::VectorFromZero,
            Format::Vector => Notation::Vector,
            Format::Pairs => Notation::Pairs,
            Format::Algebraic => Notation::Algebraic,
            Format::Fen => Notation::Fen,
        }
    }
}

impl fmt::Display for How {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = grouped(self.n.into());
        write!(f, "{n}×{n}, ")?;
        match self.format {
            Format::Grid | Format::Hashes => write!(f, "a grid with {} for a queen", marks::name(self.queen)),
            Format::Vector if self.base == 1 && self.has_zero => {
                f.write_str("columns counted from 1, with 0 for a row without a queen")
            }
            Format::Vector => write!(f, "columns counted from {}", self.base),
            Format::Pairs => write!(f, "(row, column) pairs counted from {}", self.base),
            Format::Algebraic => f.write_str("chess squares with rank 1 at the bottom"),
            Format::Fen => f.write_str("FEN"),
        }
    }
}

/// A board in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub board: Board,
    pub how: How,
    /// The line on which it starts, from 1.
    pub line: u32,
}

/// Everything in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// At least one, in order. A damaged board keeps its place as an error.
    pub boards: Vec<Result<Found, ReadError>>,
    /// Sentences on what was repaired or passed over.
    pub notes: Vec<String>,
}

/// Reads every board in `text`. It fails as a whole if there is none, if it is ambiguous, or past a limit.
///
/// ```
/// use queens_core::notation::{Hints, read};
/// let reading = read("Solution 1: [1, 3, 0, 2]", Hints::default()).unwrap();
/// assert_eq!(reading.boards[0].as_ref().unwrap().how.to_string(), "4×4, columns counted from 0");
/// ```
pub fn read(text: &str, hints: Hints) -> Result<Reading, ReadError> {
    pace::finish(read_paced(text, hints))
}

/// [`read`], with pauses. It is boxed here, or each crate that calls it would compile its own copy of the reader.
#[inline(never)]
pub fn read_paced(text: &str, hints: Hints) -> Pin<Box<dyn Future<Output = Result<Reading, ReadError>> + '_>> {
    Box::pin(passes(text, hints))
}

async fn passes(text: &str, hints: Hints) -> Result<Reading, ReadError> {
    if text.len() >= 1 << 30 {
        return Err(ReadError::new("the text is larger than the limit of 1 GB"));
    }
    let text = &*half_width(text);
    let mut drafts = draft::Drafts::new(text, Hints { base: hints.base.map(|base| base.min(1)), ..hints });
    match lines::cut(&mut drafts).await {
        Ok(()) => settle::settle(drafts).await,
        Err(fault) => Err(error::Locator::new(text).error(fault)),
    }
}

/// Reads a text that holds exactly one board, which may be partial. `#` is a blocked cell.
pub fn read_one(text: &str, hints: Hints) -> Result<Found, ReadError> {
    let mut boards = match read(text, hints) {
        Err(error) if error.choices.iter().any(|choice| choice.hints.format == Some(Format::Hashes)) => {
            read(text, error.choices[0].hints)?.boards
        }
        reading => reading?.boards,
    };
    match boards.iter().position(Result::is_err) {
        None if boards.len() > 1 => {
            Err(ReadError::new(format!("expected one board, but there are {}", grouped(boards.len() as u64))))
        }
        index => boards.swap_remove(index.unwrap_or(0)),
    }
}

/// The board of [`read_one`], with no hints.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    read_one(text, Hints::default()).map(|found| found.board)
}
