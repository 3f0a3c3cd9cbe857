//! Backtracking: one queen a row, and back again when a row has no room.
//!
//! `search.rs` is the algorithm, written to be read. `skip.rs` is its tuned twin for covering many steps at once.

mod event;
mod options;
mod order;
mod position;
mod race;
mod rules;
mod search;
mod skip;
mod tree;

pub use event::{Event, Lane};
pub use options::{Find, MAX_N, Options, Order, Prune, SizeError};
#[doc(hidden)]
pub use order::Sweep;
#[doc(hidden)]
pub use position::Position;
#[doc(hidden)]
pub use race::Race;
pub use search::Backtrack;
#[doc(hidden)]
pub use tree::{Fate, Node};

/// Indices into [`Stepper::EVENTS`](crate::Stepper::EVENTS), for reading a [`Tally`](crate::Tally).
pub mod kind {
    /// Queens placed.
    pub const PLACE: usize = 0;
    /// Cells rejected.
    pub const REJECT: usize = 1;
    /// Rows or columns without a free cell.
    pub const DEAD_END: usize = 2;
    /// Queens lifted.
    pub const BACKTRACK: usize = 3;
    /// Solutions found.
    pub const SOLUTION: usize = 4;
    /// Boards that failed their test.
    pub const CLASH: usize = 5;
    /// The last step.
    pub const DONE: usize = 6;
}
