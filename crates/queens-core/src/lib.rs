//! Queens problems as small resumable machines.
//!
//! The items documented here are the supported interface. Hidden modules serve the other crates of this
//! workspace and change with them.

pub mod backtrack;
mod board;
mod stepper;

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod count;
#[doc(hidden)]
pub mod cover;
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod pace;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rearrange;
#[doc(hidden)]
pub mod repair;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
pub mod solutions;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod symmetry;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod timeline;

pub use board::{Board, Cell, Line};
pub use stepper::{Stepper, Tally};
