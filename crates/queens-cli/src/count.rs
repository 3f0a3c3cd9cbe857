//! `queens count`.

use std::io::{self, Write};

use queens_core::count::{MAX_N, reference};

use crate::outcome::{Answer, Failure, Outcome};

/// Count the solutions of an N×N board.
#[derive(clap::Args)]
pub struct Args {
    /// The size of the board, from 1 to 27
    n: u32,
}

pub fn run(args: &Args) -> Outcome {
    if !(1..=MAX_N).contains(&args.n) {
        return Err(Failure::Input(format!("N must be from 1 to {MAX_N}, not {}", args.n)));
    }
    writeln!(io::stdout(), "{}", reference::count(args.n))?;
    Ok(Answer::Yes)
}
