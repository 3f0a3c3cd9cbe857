//! How a command ends.

use std::io::{self, Write};
use std::process::ExitCode;

/// The answer to a well-formed question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Why there is no answer.
#[derive(Debug)]
pub enum Failure {
    /// Bad input, with a sentence that names the cause.
    Input(String),
    /// The result could not be written. `?` on a write gives this.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub type Outcome = Result<Answer, Failure>;

/// Reports a failure. A reader that has closed the pipe has seen all it wants, so that is no failure.
pub fn exit_code(outcome: Outcome) -> ExitCode {
    let reason = match outcome {
        Ok(Answer::Yes) => return ExitCode::SUCCESS,
        Ok(Answer::No) => return ExitCode::from(1),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => format!("cannot write the result: {error}"),
        Err(Failure::Input(reason)) => reason,
    };
    // With standard error closed too, the exit status is all that is left to say it.
    let _ = writeln!(io::stderr(), "error: {reason}");
    ExitCode::from(2)
}
