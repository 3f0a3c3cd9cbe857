//! Counting solutions.

pub mod reference;

/// The largest board that can be counted.
pub const MAX_N: u32 = 27;
