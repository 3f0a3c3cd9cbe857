//! The `queens` command. Results go to standard output; reasons and progress go to standard error.

mod check;
mod count;
mod cover;
mod input;
mod outcome;
mod rearrange;
mod solve;
mod strategy;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Trace, solve, count and check queens problems.
///
/// Rows and columns count from 1, with row 1 on top. The exit status is 0 for yes, 1 for a well-formed no and 2 for
/// bad input.
#[derive(Parser)]
#[command(name = "queens", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Each command's help is the doc comment of its `Args`.
#[derive(Subcommand)]
enum Command {
    Trace(trace::Args),
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Cover(cover::Args),
    Rearrange(rearrange::Args),
}

fn main() -> ExitCode {
    outcome::exit_code(match Cli::parse().command {
        Command::Trace(args) => trace::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Cover(args) => cover::run(&args),
        Command::Rearrange(args) => rearrange::run(&args),
    })
}
