//! Why text could not be read.

use std::fmt;

use super::Hints;
use super::draft::Fault;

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
    /// The readings to choose from, when the input is ambiguous.
    pub choices: Vec<Choice>,
}

/// One way to read an ambiguous input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What selects it.
    pub hints: Hints,
    pub label: String,
}

impl ReadError {
    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { position: None, cause: cause.into(), choices: Vec::new() }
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

/// Turns byte offsets into positions. Boards come in order, so it goes on from where it last stopped.
pub(super) struct Locator<'a> {
    text: &'a [u8],
    at: usize,
    position: Position,
}

impl<'a> Locator<'a> {
    pub const fn new(text: &'a str) -> Self {
        let at = if let [0xEF, 0xBB, 0xBF, ..] = text.as_bytes() { 3 } else { 0 };
        Self { text: text.as_bytes(), at, position: Position { line: 1, column: 1 } }
    }

    pub fn find(&mut self, at: u32) -> Position {
        let at = (at as usize).min(self.text.len());
        if at < self.at {
            let start = if self.text.starts_with(&[0xEF, 0xBB, 0xBF]) { 3 } else { 0 };
            (self.at, self.position) = (start, Position { line: 1, column: 1 });
        }
        while self.at < at {
            match self.text[self.at..] {
                [b'\r', b'\n', ..] | [0x80..0xC0, ..] => {}
                [b'\n' | b'\r', ..] => self.position = Position { line: self.position.line + 1, column: 1 },
                _ => self.position.column += 1,
            }
            self.at += 1;
        }
        self.position
    }

    pub fn error(&mut self, fault: Fault) -> ReadError {
        // The next board may start before this fault, and going back means starting again.
        let position = Self { ..*self }.find(fault.at);
        ReadError { position: Some(position), ..ReadError::new(fault.cause) }
    }
}
