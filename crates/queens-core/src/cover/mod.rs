//! The fewest queens that guard every cell.
//!
//! [`Model`] is the 0/1 program. [`BranchAndBound`] and [`DirectSearch`] solve it one step at a time, to be watched.
//! [`Minimum`] solves it as fast as it can.

mod anneal;
mod branch;
mod cells;
mod direct;
mod exact;
mod export;
mod minimum;
mod model;
mod relaxation;
mod simplex;
mod trail;

pub use branch::{BranchAndBound, BranchEvent, Milestone};
pub use direct::{DirectEvent, DirectSearch};
pub use export::{lp_file, pyomo_script};
pub use minimum::{Goal, Minimum, Proof};
pub use model::{Constraint, Family, Model, SizeError, guards};
pub use relaxation::{Fixing, Relaxation, relax};
pub use trail::{Node, Trail, Verdict};
