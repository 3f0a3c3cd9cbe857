//! What the fuzz targets do with their bytes. `crates/queens-lessons/tests/fuzzed.rs` compiles these modules too.

pub mod boards;
pub mod debug;
pub mod edits;
pub mod links;
pub mod messages;
pub mod rearrange;
pub mod seeds;
pub mod tours;
