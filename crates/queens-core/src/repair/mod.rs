//! Local search: start with a queen in every row, and move queens until none is attacked.
//!
//! [`solve`] finds one solution of a board with up to ten million rows.

// `search` is the teaching version, one event a step, with a file for each strategy. `job` has no trace.

mod anneal;
mod answer;
mod bits;
pub(crate) mod construct;
mod error;
#[expect(missing_docs, reason = "it is reached only through `internal`")]
pub(crate) mod event;
mod hill;
#[expect(missing_docs, reason = "it is reached only through `internal`")]
pub(crate) mod history;
#[expect(missing_docs, reason = "it is reached only through `internal`")]
pub(crate) mod job;
pub(crate) mod limits;
#[expect(missing_docs, reason = "it is reached only through `internal`")]
pub(crate) mod lines;
mod min_conflicts;
#[expect(missing_docs, reason = "it is reached only through `internal`")]
pub(crate) mod search;
mod sosic_gu;
#[expect(missing_docs, reason = "it is reached only through `internal`")]
pub(crate) mod start;
mod swap_anneal;
mod verify;
mod walk;
mod words;

pub(crate) use anneal::chance;
pub use answer::solve;
pub use error::RepairError;
pub use job::Method;
pub use limits::{MAX_N, is_solvable};
