//! Local search: start with a queen in every row, and move queens until none is attacked.
//!
//! [`Repair`] is the teaching version, one event a step. [`Job`] has no trace and solves millions of rows.

mod anneal;
mod bits;
mod construct;
mod hill;
mod history;
mod job;
mod lines;
mod min_conflicts;
mod search;
mod sosic_gu;
mod swap_anneal;
mod verify;

pub use construct::construct;
pub use history::{History, Sample};
pub use job::{Job, Method, Phase};
pub use lines::Lines;
pub use search::{Ending, Event, Proposal, Repair, Strategy};

/// The largest board that is solved step by step.
pub const MAX_ANIMATED: u32 = 200;

/// The largest board that a [`Job`] takes.
pub const MAX_N: u32 = 10_000_000;

/// Whether `n` queens fit on an `n`×`n` board. [`construct`] is the proof for every size but 2 and 3, which
/// backtracking exhausts. Local search could never find this out: it would only go on failing.
pub const fn is_solvable(n: u32) -> bool {
    n != 2 && n != 3
}
