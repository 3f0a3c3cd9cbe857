//! Judging one run.
//!
//! A program is wrong only if its *outcome* is: what it reports, an exception, or a loop without end. Many unusual
//! searches are right, so the search alone convicts only a log that reports nothing. Once the outcome is wrong, the
//! search says where it first went astray.

mod case;
mod cell_tests;
mod endless;
mod outcome;
mod results;
mod slips;
mod unanswered;

pub use case::{Anchor, Case, Judgement};
pub use cell_tests::{Test, tests};
pub use endless::round;
pub use outcome::judge;
