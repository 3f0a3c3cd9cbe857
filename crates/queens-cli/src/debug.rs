//! `queens debug`.

use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;

use queens_core::{Cell, Stepper};
use queens_debug::log::PRINTS;
use queens_debug::{Inquiry, MAX_N, Recognised, Replay, Trial, recognise, words};
use queens_player::program::{Summary, Verdict};
use queens_scene::naming::{Naming, Style};
use serde::Serialize;

use crate::outcome::{Answer, Failure, Outcome, print};
use crate::{input, size};

/// Find the first mistake in a log of your own solver's search. It runs nothing.
///
/// Make your program print a row and a column each time that it places a queen, such as `queen 0 2` or just `0 2`.
/// Other output may stand between those lines, counting may start at 0 or 1, and the search may fill rows or columns.
/// The exit status is 0 if the search is correct, 1 if it is wrong, and 2 if the log is unreadable or does not tell.
///
/// Limits: 1,000,000 lines, 200,000 placements, and N = 12 for a search that goes on after its first solution.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  ./solver | queens debug --n 4
  queens debug --n 6 --json log.txt

The line to add after a queen is placed:
  Java  System.out.println("queen " + row + " " + col);
  C     printf("queen %d %d\n", row, col);
  C++   std::cout << "queen " << row << " " << col << "\n";"#)]
pub struct Args {
    /// The log; standard input if missing or -
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    /// The size of the board that the program was solving
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = size::up_to(MAX_N))]
    n: u32,

    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    summary: Summary,
    message: String,
    /// The board at that step, counted from 1.
    queens: Vec<(u32, u32)>,
}

pub fn run(args: &Args) -> Outcome {
    let trial = judge(&input::read_text(args.file.as_deref())?, args.n)?;
    let mut replay = Replay::new(trial.clone());
    replay.advance(trial.finding.step);
    let (summary, queens) = (Summary::from(&*trial), replay.queens());
    let (verdict, message) = (summary.verdict, words::finding(&trial, Naming::new(Style::FromOne, false, trial.n)));
    print(|out| match verdict {
        _ if args.json => {
            let queens = queens.iter().map(|queen| (queen.row + 1, queen.col + 1)).collect();
            serde_json::to_writer(&mut *out, &Json { summary, message: message.clone(), queens })?;
            writeln!(out)
        }
        Verdict::Correct => writeln!(out, "CORRECT\n{message}\n{}", words::style(&trial).join(" ")),
        Verdict::Wrong => writeln!(out, "WRONG\n{message}\n\n{}", picture(&queens, trial.n)),
        Verdict::Unknown => Ok(()),
    })?;
    match verdict {
        Verdict::Correct => Ok(Answer::Yes),
        Verdict::Wrong => Ok(Answer::No),
        Verdict::Unknown => Err(Failure::Undecided(message)),
    }
}

fn judge(text: &str, n: u32) -> Result<Rc<Trial>, Failure> {
    if matches!(recognise(text), Some(Recognised::Program(_) | Recognised::Compiled)) {
        let advice = format!("Add a line such as {} after a queen is placed, and pass on what it prints.", PRINTS[1].1);
        return Err(Failure::Input(format!("this is a program, and `queens debug` runs nothing. {advice}")));
    }
    let mut inquiry = Inquiry::of_log(text, Some(n));
    while inquiry.work() {}
    let unreadable = || Failure::Input(inquiry.error().map(ToString::to_string).unwrap_or_default());
    inquiry.trials().first().cloned().ok_or_else(unreadable)
}

fn picture(queens: &[Cell], n: u32) -> String {
    let square = |row, col| if queens.contains(&Cell::new(row, col)) { "Q" } else { "." };
    let rows = (0..n).map(|row| (0..n).map(|col| square(row, col)).collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("\n")
}
