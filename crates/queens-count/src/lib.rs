//! Counting solutions without visiting them one by one.
//!
//! [`reference`] is the textbook search. [`Counter`] gets the same numbers by cutting the board across the middle:
//!
//! 1. `split` decides which columns have their queen in the top half. Splits are independent, so they are the unit
//!    of work for threads and machines, and the eight symmetries leave about an eighth of the pairs below.
//! 2. `halves` lists every way to fill each half with its columns. All that is kept of a half is a mask of the
//!    diagonals that it sends across the cut.
//! 3. `join` counts the pairs of halves whose masks share no bit, hundreds of pairs at a time, with a `kernel`.
//! 4. `symmetric` finds the few solutions that look the same when turned, which gives the number of classes.
//!
//! This crate serves the page and the `queens` command, and changes with them. It has no supported interface.

#![doc(hidden)]

mod counter;
mod halves;
mod join;
mod kernel;
mod layout;
pub mod reference;
mod shard;
mod split;
mod strips;
mod symmetric;
mod walk;

use std::ops::{Add, AddAssign};

pub use counter::Counter;
pub use kernel::Kernel;
pub use shard::Shard;

/// The largest board that can be counted. It is also the largest whose count has been published.
pub const MAX_N: u32 = 27;

/// Why a count cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The board is empty or too large.
    #[error("N must be from 1 to {MAX_N} to count solutions, not {0}")]
    Size(u32),
    /// There is no such shard.
    #[error("a shard is written I/K with I from 1 to K and K at most 4,294,967,295, such as 3/8")]
    Shard,
}

/// What has been counted. Parts of one count add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Solutions.
    pub total: u64,
    /// Pairs of a solution and a turn or flip that leaves it unchanged.
    pub unchanged: u64,
}

impl Counts {
    /// Solutions up to symmetry, by Burnside's lemma: every class has eight pairs of a member and a symmetry that
    /// fixes it. This is exact for a finished count, and for a finished shard made with [`Shard::whole_classes`].
    pub const fn unique(self) -> u64 {
        (self.total + self.unchanged) / 8
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { total: self.total + other.total, unchanged: self.unchanged + other.unchanged }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
