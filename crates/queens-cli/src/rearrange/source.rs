//! Reading a board or a list of moves, also from a contest's judge, which keeps its pipe open.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use queens_core::internal::rearrange::Puzzle;
use queens_core::internal::rearrange::format::{self, FormatError, MAX_TEXT};
use queens_core::notation;
use queens_lessons::rearrange::wording::Reader;

use crate::outcome::Failure;

/// A file, or standard input.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub Option<&'a Path>);

impl<'a> Source<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self(path.filter(|&path| path != Path::new("-")))
    }

    pub fn blame(self, reason: impl std::fmt::Display) -> Failure {
        let name = self.0.map_or("standard input".into(), Path::to_string_lossy);
        Failure::Input(format!("{name}: {reason}"))
    }

    pub fn misread(self, error: &FormatError) -> Failure {
        self.blame(Reader::Terminal.format_error(error))
    }

    /// A contest's judge keeps the pipe open while it waits, so reading stops as soon as the text settles the matter.
    pub fn read_board(self) -> Result<Puzzle, Failure> {
        if self.0.is_none() && io::stdin().is_terminal() {
            let _ = writeln!(io::stderr(), "Reading a board from standard input. See --help for the format.");
        }
        let is_settled = |text: &str| {
            let whole_lines = &text[..text.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
            let is_wrong = |error: FormatError| !error.is_incomplete();
            // A last cell needs no line end, as it is one digit. But one sign may only be the start of a picture.
            format::read_board(text).is_ok_and(|puzzle| puzzle.n() > 1)
                || format::read_board(whole_lines).map_or_else(is_wrong, |_| true)
        };
        format::read_board(&self.read(is_settled)?).map_err(|error| self.misread(&error))
    }

    /// The text up to the end of input, or up to a pause in it at which `is_enough` holds.
    pub fn read(self, is_enough: impl Fn(&str) -> bool) -> Result<String, Failure> {
        let mut reader: Box<dyn Read> = match self.0 {
            Some(path) => Box::new(File::open(path).map_err(|error| self.blame(error))?),
            None => Box::new(io::stdin()),
        };
        let (mut bytes, mut chunk) = (Vec::new(), vec![0; 1 << 20]);
        loop {
            let count = match reader.read(&mut chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                count => count.map_err(|error| self.blame(error))?,
            };
            bytes.extend_from_slice(&chunk[..count]);
            if bytes.len() > MAX_TEXT {
                return Err(self.blame(Reader::Terminal.cause(&format::Cause::TooLong)));
            }
            // No board is this long, and looking again after every chunk would take quadratic time.
            if count > 0 && bytes.len() > chunk.len() {
                continue;
            }
            match notation::decode(&bytes) {
                Ok(text) if count == 0 || is_enough(&text) => return Ok(text),
                Err(error) if count == 0 => return Err(self.blame(error)),
                _ => {}
            }
        }
    }
}
