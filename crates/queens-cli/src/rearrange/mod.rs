//! `queens rearrange`.

mod source;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use queens_core::Stepper;
use queens_core::internal::rearrange::format;
use queens_core::internal::rearrange::referee::{self, Illegal};
use queens_core::internal::rearrange::{Method, Move, Plan, Puzzle, Score, Solver};
use queens_core::internal::text::counted;
use queens_lessons::rearrange::wording::Reader;
use queens_scene::naming::{Naming, Style};
use serde_json::json;

use crate::logbook::Logbook;
use crate::outcome::{Answer, Failure, Outcome, print};
use crate::seconds;
use source::Source;

/// Every round's score is kept. Only a tiny board gets this far before its time is up.
const MAX_ROUNDS: u32 = 1_000_000;
const MAX_THREADS: i64 = 64;

/// Slide coloured queens among walls, cheaply, to where no two of a colour attack
///
/// A slide of d cells costs √d, and each attacking pair left at the end costs N. The board is N (to 64), the number of
/// colours (to 8), then N×N integers by row: -1 wall, 0 empty, 1 and up a queen. Rows of `.`, `#` and digits also do.
///
/// Prints the number of moves, then `r1 c1 r2 c2` for each, counted from 0 as in Topcoder Marathon Match 150. The score
/// and the attacks left go to standard error.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens rearrange --generate 20 --colours 4 --walls 15 > board.txt
  queens rearrange board.txt --seconds 9 --threads 1 > moves.txt
  queens rearrange board.txt --score moves.txt          the score, or the first illegal move
  queens rearrange board.txt --method pipeline --rounds 5   the same plan every time")]
pub struct Args {
    /// The board [default: standard input]
    file: Option<PathBuf>,
    /// How to search
    #[arg(long, value_enum, ignore_case = true, default_value = "best")]
    method: MethodName,
    /// How long to search, unless a plan scores 0 or a million rounds are done first
    #[arg(long, value_name = "S", default_value = "3", value_parser = seconds::parse, allow_negative_numbers = true)]
    seconds: Duration,
    /// Search for this many rounds instead, on one thread unless told otherwise: the same run as the lesson's
    #[arg(long, value_name = "R", conflicts_with = "seconds")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_ROUNDS)))]
    rounds: Option<u32>,
    /// How many independent searches to run [default: one for each core]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=MAX_THREADS))]
    threads: Option<u32>,
    /// The seed of the search, or of the generated board
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Print the score and the moves as JSON, counted from 1
    #[arg(long)]
    json: bool,
    /// Score this move list instead of searching. The exit status is 1 if a move is illegal
    #[arg(long, value_name = "MOVES", conflicts_with_all = ["method", "seconds", "rounds", "threads", "seed"])]
    score: Option<PathBuf>,
    /// Print a random N×N board instead of searching
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["file", "method", "seconds", "rounds", "threads", "json", "score"])]
    generate: Option<u32>,
    /// The colours of the generated board, each with N queens [default: 2]
    #[arg(long, alias = "colors", value_name = "C", requires = "generate", conflicts_with_all = ["file", "score"])]
    colours: Option<u32>,
    /// The chance in percent that a cell without a queen is a wall [default: 12]
    #[arg(long, value_name = "PERCENT", requires = "generate", conflicts_with_all = ["file", "score"])]
    walls: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    /// Anneal a legal plan on its real cost, asking blockers to step aside
    Best,
    /// Anneal targets, assign them by min-cost flow, route by Dijkstra, shuffle and repeat
    Pipeline,
}

pub fn run(args: &Args) -> Outcome {
    if let Some(n) = args.generate {
        let puzzle = Puzzle::generate(n, args.colours.unwrap_or(n.min(2)), args.walls.unwrap_or(12), args.seed);
        let puzzle = puzzle.map_err(|error| Failure::Input(Reader::Terminal.puzzle_error(&error)))?;
        io::stdout().write_all(format::write_board(&puzzle).as_bytes())?;
        return Ok(Answer::Yes);
    }
    let board = Source::new(args.file.as_deref());
    if let Some(moves) = &args.score {
        return score(board, Source::new(Some(moves)), args.json);
    }

    let puzzle = board.read_board()?;
    let plan = search(&puzzle, args)?;
    if args.json {
        let moves = plan.moves.iter().map(|slide| [slide.from, slide.to].map(|cell| [cell.row + 1, cell.col + 1]));
        let mut report = score_json(plan.score);
        report["moves"] = moves.map(|slide| json!(slide)).collect();
        writeln!(io::stdout(), "{report}")?;
    } else {
        io::stdout().write_all(format::write_moves(&plan.moves).as_bytes())?;
        explain(plan.score, plan.moves.len());
    }
    Ok(Answer::Yes)
}

/// The best plan of independent searches with consecutive seeds.
fn search(puzzle: &Puzzle, args: &Args) -> Result<Plan, Failure> {
    let started = Instant::now();
    let method = match args.method {
        MethodName::Best => Method::Best,
        MethodName::Pipeline => Method::Pipeline,
    };
    let solve = |index: u32| {
        let seed = args.seed.wrapping_add(index.into());
        let mut solver = Solver::new(puzzle, method, seed, args.rounds.unwrap_or(MAX_ROUNDS));
        let mut logbook = Logbook::new();
        while !solver.tally().is_done() {
            if index == 0 && args.rounds.is_some() {
                logbook.note(format_args!("{} done", counted(solver.scores().len() as u64, "round")));
            }
            if args.rounds.is_none() {
                let used = started.elapsed().div_duration_f64(args.seconds);
                if used >= 1.0 || args.seconds.is_zero() {
                    break;
                }
                solver.set_time_used(used);
            }
            solver.advance(solver.quantum());
        }
        let is_cut_short = solver.scores().is_empty() && !solver.tally().is_done();
        (solver.into_plan(), is_cut_short)
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS as usize) as u32;
    let threads = args.threads.unwrap_or(if args.rounds.is_some() { 1 } else { cores });
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.map_err(|error| Failure::Input(format!("cannot start {threads} threads: {error}")))?;
    let (plans, cut_short): (Vec<Plan>, Vec<bool>) = pool.broadcast(|it| solve(it.index() as u32)).into_iter().unzip();
    let plan = plans.into_iter().min_by(|a, b| a.score.total.total_cmp(&b.score.total)).expect("a pool has a thread");
    if plan.moves.is_empty() && plan.score.attacks > 0 && !cut_short.contains(&false) {
        let seconds = args.seconds.as_secs_f64();
        let warning =
            format!("{seconds} s was too short to find any plan, so no queen moves. --seconds gives it longer.");
        _ = writeln!(io::stderr(), "warning: {warning}");
    }
    Ok(plan)
}

fn score(board: Source, moves: Source, as_json: bool) -> Outcome {
    if board.0.is_none() && moves.0.is_none() {
        return Err(Failure::Input("the board and the moves cannot both come from standard input".into()));
    }
    let puzzle = board.read_board()?;
    let moves = format::read_moves(&moves.read(|_| false)?).map_err(|error| moves.misread(&error))?;
    match referee::replay(&puzzle, &moves) {
        Ok(score) if as_json => writeln!(io::stdout(), "{}", score_json(score))?,
        Ok(score) => {
            writeln!(io::stdout(), "{:.6}", score.total)?;
            explain(score, moves.len());
        }
        Err(illegal) => {
            let naming = Naming::new(Style::FromOne, false, puzzle.n());
            if as_json {
                let reason = Reader::Terminal.foul(illegal.foul, naming);
                let report = json!({ "legal": false, "move": illegal.index + 1, "reason": reason });
                print(|out| writeln!(out, "{report}"))?;
            } else {
                print(|out| writeln!(out, "ILLEGAL"))?;
                explain_illegal(illegal, naming);
            }
            return Ok(Answer::No);
        }
    }
    Ok(Answer::Yes)
}

fn score_json(score: Score) -> serde_json::Value {
    json!({ "legal": true, "score": score.total, "cost": score.cost, "attacks": score.attacks })
}

fn explain(Score { cost, attacks, total }: Score, moves: usize) {
    let (moves, pairs) = (counted(moves as u64, "move"), counted(attacks.into(), "attacking pair"));
    let _ = writeln!(io::stderr(), "score {total:.3}: {moves} costing {cost:.3}, {pairs} left");
}

fn explain_illegal(illegal: Illegal, naming: Naming) {
    let (cause, Move { from, to }) = (Reader::Terminal.illegal(illegal, naming), illegal.slide);
    let listed = format!("{} {} {} {}", from.row, from.col, to.row, to.col);
    let _ = writeln!(io::stderr(), "{cause}. The list counts from 0 and has it as “{listed}”.");
}
