//! One run of a program, as it can be looked up at any moment.

mod decode;
mod show;
mod store;
mod value;

pub use decode::Recorder;
pub use show::{StackFrame, show};
pub use store::{Record, Recording, Time, Visit, What};
pub use value::{NOTHING, Object, Value};
