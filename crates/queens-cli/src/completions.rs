//! `queens completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::outcome::{Answer, Outcome};

/// Print a script that completes these commands in a shell.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(queens completions bash)
  queens completions zsh > ~/.zfunc/_queens
  queens completions fish > ~/.config/fish/completions/queens.fish")]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, command: &mut clap::Command) -> Outcome {
    // The generator panics when a write fails, so it does not get the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, command, "queens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Answer::Yes)
}
