//! The lesson's keys.

use queens_core::Cell;
use queens_core::cover::Model;
use queens_core::internal::cover::{BranchAndBound, DirectSearch, Minimum};
use queens_player::Link;
use queens_player::key::{Flag, Key, OneOf, Text, Whole};
use queens_player::keys::BOARD;
use queens_words::{Phrase, phrase};

use crate::common::{read_cell, write_cells};

pub const N: Key<Whole> = Key::run("n", phrase!("cover-key-n"), Whole(1, Model::MAX_N), "4");
pub const METHOD: Key<OneOf<Method>> = Key::run("method", phrase!("cover-key-method"), OneOf(METHODS), "branch");
pub const ATTACKING: Key<Flag> = Key::run("attacking", phrase!("cover-key-attacking"), Flag, "off");
pub const WITHOUT: Key<Text> = Key::run("without", phrase!("cover-key-without"), Text::Exact(60), "");
/// The viewer's own queens, as `1,3/3,9`.
pub const QUEENS: Key<Text> = Key::view("queens", phrase!("cover-key-queens"), Text::Exact(8192), "").work();
pub const PICK: Key<Whole> = Key::view("cover", phrase!("cover-key-cover"), Whole(1, u32::MAX), "1").of_run();
pub const REVEAL: Key<Flag> = Key::view("reveal", phrase!("cover-key-reveal"), Flag, "off").of_run();
pub const KEYS: &[&Key] = &[&METHOD, &N, &ATTACKING, &WITHOUT, &BOARD, &QUEENS, &REVEAL, &PICK];

const METHODS: &[(Method, &str, Phrase)] = &[
    (Method::Model, "model", phrase!("cover-key-method-model")),
    (Method::Branch, "branch", phrase!("cover-key-method-branch")),
    (Method::Direct, "direct", phrase!("cover-key-method-direct")),
    (Method::Try, "try", phrase!("cover-key-method-try")),
    (Method::Best, "best", phrase!("cover-key-method-best")),
    (Method::Gallery, "gallery", phrase!("cover-key-method-gallery")),
    (Method::Figure, "figure", phrase!("cover-key-method-figure")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Model,
    Branch,
    Direct,
    Try,
    Best,
    Gallery,
    Figure,
}

impl Method {
    /// The largest board that the view takes.
    pub const fn most(self) -> u32 {
        match self {
            Self::Branch => BranchAndBound::MAX_N,
            Self::Direct => DirectSearch::MAX_N,
            Self::Gallery => Minimum::EXACT_N,
            Self::Model | Self::Try | Self::Best | Self::Figure => Model::MAX_N,
        }
    }
}

/// Sets the key `queens`. An empty value would mean no choice at all.
pub fn place(queens: &[Cell]) -> Link {
    Link::of(&QUEENS, &if queens.is_empty() { "none".into() } else { write_cells(queens) })
}

/// The cells of the key `queens`, or the first entry that is not one.
pub fn read_queens(text: &str) -> Result<Vec<Cell>, &str> {
    text.split('/').filter(|pair| !["", "none"].contains(pair)).map(|pair| read_cell(pair).ok_or(pair)).collect()
}
