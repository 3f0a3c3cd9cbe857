//! Placing queens by hand, and what can be said about the position.

mod advice;
mod completions;
mod game;

pub use advice::{Advice, Loss, Verdict};
pub use game::{Game, Move, clashes, free_cells};

/// The largest board that can be played. A row fits one `u32`.
pub const MAX_N: u32 = 32;
