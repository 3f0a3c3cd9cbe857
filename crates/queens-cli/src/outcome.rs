//! How a command ends.

use std::fmt;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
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
    /// The work ended without a yes or a no, as this sentence says.
    Undecided(String),
    /// The result could not be written. `?` on a write gives this.
    Output(io::Error),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(reason) => f.write_str(reason),
            Self::Undecided(reason) => write!(f, "undecided: {reason}"),
            Self::Output(error) => write!(f, "cannot write the result: {error}"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub type Outcome = Result<Answer, Failure>;

/// Writes to standard output, and says whether anyone still reads it.
///
/// The exit status is the answer, so it must not turn to yes when a reader closes the pipe.
pub fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> io::Result<bool> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}

/// Reports a failure. A reader that has closed the pipe has seen all it wants, so that is no failure.
pub fn exit_code(outcome: Outcome) -> ExitCode {
    let reason = match outcome {
        Ok(Answer::Yes) => return ExitCode::SUCCESS,
        Ok(Answer::No) => return ExitCode::from(1),
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(failure) => failure,
    };
    // With standard error closed too, the exit status is all that is left to say it.
    let _ = writeln!(io::stderr(), "error: {reason}");
    ExitCode::from(2)
}
