//! `queens cover`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens_core::Cell;
use queens_core::cover::{Family, Model};
use queens_core::internal::cover::{Goal, Minimum, lp_file, pyomo_script};
use queens_core::internal::text::counted;
use serde_json::json;

use crate::logbook::new_bar;
use crate::outcome::{Answer, Failure, Outcome, print};

/// Find the fewest queens that occupy or attack every cell.
///
/// Prints the minimum, then a `row col` line for each queen. Boards up to 16 are solved exactly. On larger ones, or
/// when --seconds runs out, the first line gives the best cover found and the proven lower bound, and says so.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens cover 10                  Five queens, no two attacking
  queens cover 4 --attacking       Two are enough if they may attack
  queens cover 8 --count           How many minimum covers there are
  queens cover 24 --seconds 10     The best cover found in ten seconds
  queens cover 8 --lp > cover.lp   The 0/1 program, for glpsol --lp cover.lp")]
pub struct Args {
    /// The number of rows, from 1 to 32
    #[arg(allow_negative_numbers = true, value_parser = parse_size)]
    n: Model,
    /// Let queens attack each other: the same as --without row,col,diag,anti
    #[arg(long)]
    attacking: bool,
    /// Leave out these families of constraints
    #[arg(long, value_name = "FAMILY", value_delimiter = ',', value_parser = family_parser())]
    without: Vec<Family>,
    #[command(flatten)]
    print: Print,
    /// Stop after this long with the best answer so far [default: until proven up to N=16, a fixed effort beyond]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_seconds)]
    #[arg(conflicts_with_all = ["lp", "pyomo"])]
    seconds: Option<Duration>,
    /// Print one JSON object
    #[arg(long, conflicts_with_all = ["lp", "pyomo"])]
    json: bool,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct Print {
    /// Print only the number of minimum covers (N up to 16). Exits with 1 if --seconds runs out first
    #[arg(long)]
    count: bool,
    /// Print the model in CPLEX LP format, without solving it
    #[arg(long)]
    lp: bool,
    /// Print the model as a Pyomo script, without solving it
    #[arg(long)]
    pyomo: bool,
}

fn parse_size(text: &str) -> Result<Model, String> {
    let n = text.parse().map_err(|_| format!("N is a whole number from 1 to {}", Model::MAX_N))?;
    Model::new(n).map_err(|error| error.to_string())
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds that is not negative, such as 10 or 0.5")
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.map(Family::key))
        .try_map(|key| Family::ALL.into_iter().find(|family| family.key() == key).ok_or("no such family"))
}

pub fn run(args: &Args) -> Outcome {
    let model = if args.attacking { args.n.attacking() } else { args.n };
    let model = args.without.iter().copied().fold(model, Model::without);
    let mut out = io::stdout().lock();
    if args.print.lp || args.print.pyomo {
        out.write_all(if args.print.lp { lp_file(model) } else { pyomo_script(model) }.as_bytes())?;
        return Ok(Answer::Yes);
    }

    let goal = if args.print.count { Goal::All } else { Goal::One };
    let mut job = Minimum::new(model, goal).map_err(|error| Failure::Input(error.to_string()))?;
    solve(&mut job, args.seconds);
    let (size, lower) = (job.best().len(), job.lower_bound());
    let count = (args.print.count && job.is_done()).then(|| job.count());

    if args.json {
        let queens: Vec<[u32; 2]> = job.best().iter().map(|queen| [queen.row + 1, queen.col + 1]).collect();
        let minimum = job.is_proven().then_some(size);
        let answer = json!({
            "n": model.n(), "minimum": minimum, "best": size, "lower_bound": lower, "count": count, "queens": queens,
        });
        print(|out| writeln!(out, "{answer}"))?;
    } else if let Some(count) = count {
        writeln!(out, "{count}")?;
    } else if !args.print.count {
        // A bare number on the first line would be read as the minimum.
        let caveat = if job.is_proven() { String::new() } else { format!(" (best found; proven lower bound {lower})") };
        writeln!(out, "{size}{caveat}")?;
        for Cell { row, col } in job.best() {
            writeln!(out, "{} {}", row + 1, col + 1)?;
        }
    }
    if args.print.count && count.is_none() {
        let _ = writeln!(io::stderr(), "Time ran out before the count was complete ({}).", status(&job));
        return Ok(Answer::No);
    }
    Ok(Answer::Yes)
}

fn status(job: &Minimum) -> String {
    format!("best found {}, proven lower bound {}", counted(job.best().len() as u64, "queen"), job.lower_bound())
}

/// Works until the job is done or its budget is used. A terminal gets a bar, and a log gets a line for each change
/// and after each long silence.
fn solve(job: &mut Minimum, limit: Option<Duration>) {
    const QUIET: Duration = Duration::from_millis(300);
    let start = Instant::now();
    let mut bar = None;
    let (mut logged, mut logged_at) = (String::new(), QUIET);
    while job.work() && limit.map_or(!job.is_spent(), |limit| start.elapsed() < limit) {
        if start.elapsed() < QUIET {
            continue;
        }
        let status = status(job);
        if io::stderr().is_terminal() {
            let bar = bar.get_or_insert_with(|| new_bar(1000, "{elapsed} {msg}"));
            let share = limit.map_or(job.progress(), |limit| start.elapsed().div_duration_f64(limit));
            bar.set_position((share * 1000.0) as u64);
            bar.set_message(status);
        } else if status != logged || start.elapsed() > 2 * logged_at {
            let _ = writeln!(io::stderr(), "{:.1} s: {status}", start.elapsed().as_secs_f64());
            (logged, logged_at) = (status, start.elapsed());
        }
    }
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
}
