//! Counting solutions. The counter is a crate of its own so that the page, which is built for size, can build it for
//! speed.

mod status;

pub use queens_count::{Counter, Counts, Error, Kernel, MAX_N, Shard, reference};
pub use status::status;
