//! Why text could not be read.

use std::fmt;

/// A place in the text. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// What is wrong with the input, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Absent when the fault is with the input as a whole.
    pub position: Option<Position>,
    pub cause: String,
}

impl ReadError {
    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { position: None, cause: cause.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}
