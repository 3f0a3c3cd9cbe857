//! `queens check`.

mod json;
mod report;
mod words;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use queens_core::Axis;
use queens_core::notation::MAX_VECTOR;
use serde_json::json;

use crate::outcome::{Answer, Failure, Outcome, print};
use crate::{hints, input, size};
use report::{Report, Task};

/// Say whether boards are solutions, and what is wrong with those that are not.
///
/// Reads grids, lists of columns, coordinate pairs, chess squares and FEN, among any headings and statistics. Prints
/// VALID or INVALID for each board, and ERROR for a damaged one among others. How the input was read and every reason
/// go to standard error.
///
/// Limits: 128 MB of input, grids to 2,000×2,000, other notations to N = 10,000,000, 1,000,000 boards, 4,000,000
/// rows, brackets 16 deep, and N = 12 for --all.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens check board.txt
  echo 2 4 1 3 | queens check
  python3 queens.py | queens check --all --n 8
  queens check --all --n 8 submissions/*.txt
  echo 3 1 4 2 | queens check --axis columns
  queens check --format pairs --base 0 --json answer.txt")]
pub struct Args {
    /// The files to read; standard input if missing or -. Several get one line of summary each
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Grade the input as a program's whole output: exit 1 unless it lists every solution exactly once
    #[arg(long)]
    all: bool,

    /// The N that the input is meant for. Then an empty output or a bare count gets a grade too
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = size::up_to(MAX_VECTOR))]
    n: Option<u32>,

    #[command(flatten)]
    reading: hints::Flags,

    /// Whether a vector has an entry for each row or for each column, and which of them a graded program fills
    #[arg(long, default_value = "rows", ignore_case = true, value_parser = hints::axis())]
    axis: Axis,

    /// List at most this many attacking pairs for a board, and this many boards for each fault of --all
    #[arg(long, value_name = "K", default_value_t = 1000)]
    list: usize,

    /// Print one JSON object for each file instead
    #[arg(long)]
    json: bool,
}

impl Args {
    fn report(&self, file: Option<&Path>) -> Result<Report, Failure> {
        let hints = self.reading.hints().with_axis(self.axis);
        Report::new(input::read_text(file)?, Task { hints, n: self.n, all: self.all })
    }
}

pub fn run(args: &Args) -> Outcome {
    if args.files.len() > 1 {
        return several(args);
    }
    let report = args.report(args.files.first().map(PathBuf::as_path))?;
    if args.json {
        print(|out| json::write(out, &report, None, args.list))?;
    } else if print(|out| words::verdicts(out, &report))? {
        explain(&report, None, args.list);
    }
    report.outcome()
}

/// A file that cannot be read does not stop the others. The worst outcome is the answer.
fn several(args: &Args) -> Outcome {
    if args.files.iter().filter(|file| *file == Path::new("-")).count() > 1 {
        return Err(Failure::Input("standard input can be read only once".into()));
    }
    let (mut answer, mut unread) = (Answer::Yes, 0);
    for file in &args.files {
        let name = file.to_string_lossy();
        let report = args.report(Some(file));
        let is_read = print(|out| match &report {
            Ok(report) if args.json => json::write(out, report, Some(&name), args.list),
            Ok(report) => writeln!(out, "{name}: {}", words::summary(report)),
            Err(failure) if args.json => writeln!(out, "{}", json!({"file": name, "error": failure.to_string()})),
            Err(failure) => writeln!(out, "{name}: ERROR: {failure}"),
        })?;
        if let (Ok(report), true) = (&report, is_read && !args.json) {
            explain(report, Some(&name), args.list);
        }
        match report.and_then(|report| report.outcome()) {
            Ok(Answer::Yes) => {}
            Ok(Answer::No) => answer = Answer::No,
            Err(_) => unread += 1,
        }
    }
    match unread {
        0 => Ok(answer),
        _ => Err(Failure::Input(format!("{unread} of {} files could not be read in full", args.files.len()))),
    }
}

/// The exit status gives the answer even if standard error is closed.
fn explain(report: &Report, file: Option<&str>, most: usize) {
    let mut err = BufWriter::new(io::stderr().lock());
    if let Some(file) = file {
        _ = writeln!(err, "In {file}:");
    }
    _ = words::explain(&mut err, report, most).and_then(|()| err.flush());
}
