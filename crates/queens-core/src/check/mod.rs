//! Judging a board, and a whole list of them.

mod grade;
mod scan;
mod verdict;

pub use grade::{Grade, MAX_GRADED, grade, grade_paced};
pub use scan::{Direction, MAX_SCAN, Probe, Scan, ScanEvent};
pub use verdict::{Attack, Verdict, attacks, is_solution};
