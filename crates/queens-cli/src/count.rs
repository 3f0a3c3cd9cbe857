//! `queens count`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use queens_core::count;
use queens_core::internal::count::{Counter, Counts, Error, Kernel, Shard, status};

use crate::logbook::{QUIET, new_bar};
use crate::outcome::{Answer, Failure, Outcome};

const MAX_THREADS: i64 = 1024;
/// How many parts a thread takes: enough that threads rarely meet, and few enough that they end together.
const AT_ONCE: u32 = 16;

/// Count the solutions of an N×N board
///
/// Prints the number, digits only. A terminal shows progress and the time left. Ctrl-C cancels, and then nothing is
/// printed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens count 8                  92
  queens count 8 --unique         12
  queens count 18 --threads 2
  queens count 22 --shard 3/64    one of 64 parts that sum to the total
  parallel queens count 20 --threads 1 --shard {}/8 ::: $(seq 8) | paste -sd+ | bc")]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct Args {
    /// The size of the board, from 1 to 27
    #[arg(value_parser = size, allow_negative_numbers = true)]
    n: u32,
    /// Count solutions that differ only by a turn or a flip as one
    #[arg(long)]
    unique: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=MAX_THREADS))]
    threads: Option<u32>,
    /// Count only part I of K. The parts sum to the total when all are run with the same --unique and --json
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Print both counts, as {"n":8,"total":92,"unique":12}
    #[arg(long)]
    json: bool,
    /// Write progress to standard error as lines from the start, for a log
    #[arg(long)]
    progress: bool,
    /// Use the plain Rust loops even if the processor has AVX2
    #[arg(long)]
    portable: bool,
}

fn size(text: &str) -> Result<u32, String> {
    let n = text.parse().map_err(|_| format!("N must be a whole number from 1 to {}", count::MAX_N))?;
    Counter::parts_of(n).map(|_| n).map_err(|error| error.to_string())
}

pub fn run(args: &Args) -> Outcome {
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let queue = Queue {
        n: args.n,
        shard: if args.unique || args.json { shard.whole_classes() } else { shard },
        kernel: if args.portable { Kernel::PORTABLE } else { Kernel::fastest() },
        parts: Counter::parts_of(args.n).map_err(|error| Failure::Input(error.to_string()))?,
        next: AtomicU64::new(0),
        finished: AtomicU32::new(0),
    };
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.map_or_else(cores, |threads| threads as usize);
    // A thread with no part to take would only build its tables.
    let threads = threads.min(queue.parts.div_ceil(AT_ONCE).max(1) as usize);

    let (counting, ended) = mpsc::channel();
    let counts = thread::scope(|scope| {
        let queue = &queue;
        scope.spawn(move || report(queue, &ended, args.progress));
        let counts = queue.share(threads);
        drop(counting);
        counts
    })?;

    let (n, total, unique) = (args.n, counts.total, counts.unique());
    if args.json {
        writeln!(io::stdout(), r#"{{"n":{n},"total":{total},"unique":{unique}}}"#)?;
    } else {
        writeln!(io::stdout(), "{}", if args.unique { unique } else { total })?;
    }
    Ok(Answer::Yes)
}

/// The parts of one count, which threads take a few at a time.
struct Queue {
    n: u32,
    shard: Shard,
    kernel: Kernel,
    parts: u32,
    next: AtomicU64,
    finished: AtomicU32,
}

impl Queue {
    /// Counts on plain threads. The idle threads of a work-stealing pool search one another, in quadratic time.
    fn share(&self, threads: usize) -> Result<Counts, Failure> {
        thread::scope(|scope| {
            let mut workers = Vec::new();
            while workers.len() < threads && self.next.load(Relaxed) < self.parts.into() {
                workers.push(thread::Builder::new().spawn_scoped(scope, || self.drain()).map_err(|error| {
                    // Those that did start find nothing more to take.
                    self.next.store(self.parts.into(), Relaxed);
                    Failure::Input(format!("cannot start {threads} threads: {error}"))
                })?);
            }
            workers.into_iter().try_fold(Counts::default(), |sum, worker| {
                let part = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                Ok(sum + part.map_err(|error| Failure::Input(error.to_string()))?)
            })
        })
    }

    fn drain(&self) -> Result<Counts, Error> {
        let mut counter = Counter::with_kernel(self.n, self.shard, self.kernel)?;
        loop {
            let first = self.next.fetch_add(AT_ONCE.into(), Relaxed).min(self.parts.into()) as u32;
            let parts = first..(first + AT_ONCE).min(self.parts);
            if parts.is_empty() {
                return Ok(counter.take());
            }
            counter.assign(parts.clone());
            while counter.work() {}
            self.finished.fetch_add(parts.len() as u32, Relaxed);
        }
    }
}

/// Shows progress until the other end of `ended` is dropped. A quick count shows none.
fn report(queue: &Queue, ended: &mpsc::Receiver<()>, is_asked_for: bool) {
    let as_lines = is_asked_for || !io::stderr().is_terminal();
    let mut pause = if as_lines && !is_asked_for { QUIET } else { Duration::from_millis(250) };
    let (started, mut bar) = (Instant::now(), None);
    while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let finished = queue.finished.load(Relaxed);
        let status = status(finished, queue.parts, started.elapsed().as_secs_f64());
        if as_lines {
            // A log that cannot be written is no reason to lose the count.
            let _ = writeln!(io::stderr(), "{status}");
            // Each pause is longer, so that a count of days writes a short log.
            pause = (2 * pause).min(Duration::from_mins(10));
        } else {
            let bar = bar.get_or_insert_with(|| new_bar(queue.parts.into(), "{msg} (Ctrl-C cancels)"));
            bar.set_position(finished.into());
            bar.set_message(status.to_string());
        }
    }
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
}
