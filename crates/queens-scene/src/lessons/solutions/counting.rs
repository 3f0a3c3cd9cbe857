//! Counting a larger board in the background, in pieces that run on all cores.

use std::cell::OnceCell;

use queens_core::count::{self, Counter, Counts, Shard};
use queens_core::text::{counted, decimal};

use crate::lesson::{Job, Opened, Report};
use crate::view::Block;

/// One count, as the page follows it.
pub struct Counting {
    n: u32,
    parts: u32,
    /// How many cores there are, and how many pieces that made. It is settled when jobs are first asked for.
    plan: OnceCell<(u32, u32)>,
    pieces: Vec<Piece>,
    cancelled: bool,
}

#[derive(Clone, Copy, Default)]
struct Piece {
    parts: u32,
    counts: Counts,
    seconds: f64,
    finished: bool,
}

impl Counting {
    pub fn new(n: u32) -> Option<Self> {
        let parts = Counter::parts_of(n).ok()?;
        Some(Self { n, parts, plan: OnceCell::new(), pieces: Vec::new(), cancelled: false })
    }

    pub fn cancel(&mut self) {
        self.cancelled |= self.is_running();
    }

    fn is_finished(&self) -> bool {
        !self.pieces.is_empty() && self.pieces.iter().all(|piece| piece.finished)
    }

    pub fn is_running(&self) -> bool {
        !self.cancelled && !self.is_finished()
    }

    /// The inputs of the unfinished pieces. Each is N, the piece's number from 0, and the number of pieces.
    pub fn jobs(&self, cores: usize) -> Vec<String> {
        let &(_, pieces) = self.plan.get_or_init(|| {
            // Every piece builds its own tables, so only long counts are cut finer to let fast cores take more.
            let cores = if self.n < 14 { 1 } else { cores.max(1) as u32 };
            (cores, if self.n >= 19 && cores > 1 { 8 * cores } else { cores })
        });
        let wanted =
            |&piece: &u32| !self.cancelled && self.pieces.get(piece as usize).is_none_or(|piece| !piece.finished);
        (0..pieces).filter(wanted).map(|piece| format!("{} {piece} {pieces}", self.n)).collect()
    }

    pub fn hear(&mut self, report: &Report) {
        let Some(([n, piece, pieces], &(_, planned))) = read_input(report.input).zip(self.plan.get()) else { return };
        // A report may still arrive from a count that this one replaced.
        if let ((&[parts, total, unchanged], _), true) = (report.bytes.as_chunks(), (n, pieces) == (self.n, planned)) {
            let counts = Counts { total: u64::from_le_bytes(total), unchanged: u64::from_le_bytes(unchanged) };
            let (parts, seconds, finished) = (u64::from_le_bytes(parts) as u32, report.seconds, report.finished);
            self.pieces.resize(pieces as usize, Piece::default());
            self.pieces[piece as usize] = Piece { parts, counts, seconds, finished };
        }
    }

    pub fn blocks(&self) -> Vec<Block> {
        let (n, cores) = (self.n, self.plan.get().map_or(1, |plan| plan.0));
        let done = self.pieces.iter().map(|piece| piece.parts).sum();
        let seconds = self.pieces.iter().map(|piece| piece.seconds).sum::<f64>() / f64::from(cores);
        if self.cancelled {
            vec![Block::note(format!("The count for N = {n} was cancelled."))]
        } else if self.is_running() {
            let status = format!("N = {n}: {}", count::status(done, self.parts, seconds));
            vec![Block::Progress(status, Some(f64::from(done) / f64::from(self.parts)))]
        } else {
            let counts = self.pieces.iter().fold(Counts::default(), |sum, piece| sum + piece.counts);
            vec![
                Block::counters(&[("Solutions", counts.total), ("Unique", counts.unique())]),
                Block::note(format!("N = {n}, in {} s on {}", decimal(seconds, 2), counted(cores.into(), "core"))),
            ]
        }
    }
}

fn read_input(input: &str) -> Option<[u32; 3]> {
    let mut numbers = input.split(' ').map(|word| word.parse::<u32>().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??]).filter(|[_, piece, pieces]| piece < pieces)
}

/// One piece, as a worker runs it.
struct PieceJob {
    counter: Counter,
    parts: u32,
    counts: Counts,
}

pub fn start_job(input: &str) -> Opened<dyn Job> {
    let [n, piece, pieces] = read_input(input).ok_or("A count needs N, a piece and the number of pieces.")?;
    let mut counter = Counter::new(n, Shard::WHOLE).map_err(|error| error.to_string())?;
    let [first, end] =
        [piece, piece + 1].map(|k| (u64::from(counter.parts()) * u64::from(k) / u64::from(pieces)) as u32);
    counter.assign(first..end);
    Ok(Box::new(PieceJob { counter, parts: end - first, counts: Counts::default() }))
}

impl Job for PieceJob {
    fn work(&mut self) -> bool {
        let more = self.counter.work();
        self.counts += self.counter.take();
        !more
    }

    fn report(&self) -> Vec<u8> {
        let finished = u64::from(self.parts - self.counter.remaining());
        [finished, self.counts.total, self.counts.unchanged].map(u64::to_le_bytes).as_flattened().to_vec()
    }
}
