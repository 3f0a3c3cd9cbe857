//! The tuned counter, as a job that can be put down after any millisecond.

use std::ops::Range;

use super::halves::{Builder, Halves, Wanted};
use super::join::{Join, Pairs};
use super::layout::{Layout, Rank};
use super::shard::Portion;
use super::split::Split;
use super::symmetric::Symmetric;
use super::walk::Walk;
use super::{Counts, Error, Kernel, MAX_N, Shard};

/// Halves held at once on each side. From N = 22 a split can have more, and is joined batch by batch.
const BATCH: usize = 1 << 19;

/// The effort of one call of [`Counter::work`], in units of about five nanoseconds.
const SLICE: usize = 200_000;

/// Counts the solutions in a range of parts. One counter serves one thread, and keeps its tables from range to range.
///
/// ```
/// use queens_count::{Counter, Shard};
/// let mut counter = Counter::new(8, Shard::WHOLE)?;
/// counter.assign(0..counter.parts());
/// while counter.work() {}
/// let counts = counter.take();
/// assert_eq!((counts.total, counts.unique()), (92, 12));
/// # Ok::<(), queens_count::Error>(())
/// ```
pub struct Counter {
    layout: Layout,
    kernel: Kernel,
    shard: Shard,
    batch: usize,
    builder: Builder,
    halves: Halves,
    join: Join,
    pending: Range<u32>,
    /// The last split that was looked at, after its number.
    latest: Option<(u32, Split)>,
    task: Task,
    counts: Counts,
}

/// The split in hand.
#[derive(Default)]
struct Task {
    stage: Stage,
    split: Split,
    weight: u64,
    rank: Rank,
    portion: Portion,
    symmetric: Symmetric,
    top: Source,
    bottom: Source,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Idle,
    Symmetric,
    Tops,
    Bottoms,
    Join,
}

/// How far the listing of one half has come.
#[derive(Default)]
struct Source {
    prefixes: Walk,
    prefix: Vec<u32>,
    picks: Range<usize>,
    exhausted: bool,
}

impl Source {
    fn new(layout: &Layout, columns: u32) -> Self {
        Self { prefixes: Walk::new(layout.bands[0].len(), columns), ..Self::default() }
    }
}

impl Counter {
    /// A counter for the `n`×`n` board with the fastest kernel that this processor has, and nothing to do yet.
    pub fn new(n: u32, shard: Shard) -> Result<Self, Error> {
        Self::with_kernel(n, shard, Kernel::fastest())
    }

    /// The same with a chosen kernel.
    pub fn with_kernel(n: u32, shard: Shard, kernel: Kernel) -> Result<Self, Error> {
        Self::parts_of(n)?;
        let layout = Layout::new(n);
        // Lists that will fill a batch get their room at once, since growing by doubling would leave holes in memory.
        let room = if n >= 22 { BATCH + BATCH / 4 } else { 0 };
        Ok(Self {
            builder: Builder::new(&layout),
            join: Join::new(kernel, layout.crossing_bits(), room),
            layout,
            kernel,
            shard,
            batch: BATCH,
            halves: Halves::with_capacity(room),
            pending: 0..0,
            latest: None,
            task: Task::default(),
            counts: Counts::default(),
        })
    }

    /// How many parts a count of the `n`×`n` board has. Long runs of parts take about equally long.
    pub fn parts_of(n: u32) -> Result<u32, Error> {
        if (1..=MAX_N).contains(&n) { Ok(Split::count(n)) } else { Err(Error::Size(n)) }
    }

    /// How many parts this count has.
    pub fn parts(&self) -> u32 {
        Split::count(self.layout.n)
    }

    /// Sets the parts to count next, in place of any that have not been started.
    pub fn assign(&mut self, parts: Range<u32>) {
        self.pending = parts.start..parts.end.min(self.parts());
    }

    /// How many of the assigned parts are not finished.
    pub fn remaining(&self) -> u32 {
        self.pending.len() as u32 + u32::from(self.task.stage != Stage::Idle)
    }

    /// Hands over what has been counted since the last call.
    pub fn take(&mut self) -> Counts {
        std::mem::take(&mut self.counts)
    }

    /// Works for about a millisecond, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        let mut effort = 0;
        while effort < SLICE && self.remaining() > 0 {
            effort += match self.task.stage {
                Stage::Idle => self.begin(),
                Stage::Symmetric => self.find_symmetric(),
                Stage::Tops | Stage::Bottoms => self.list_halves(),
                Stage::Join => self.join_halves(),
            };
        }
        self.remaining() > 0
    }

    #[inline(never)]
    fn begin(&mut self) -> usize {
        let Some(number) = self.pending.next().filter(|&number| self.shard.may_count(number)) else { return 1 };
        let n = self.layout.n;
        let before = self.latest.filter(|&(latest, _)| latest + 1 == number);
        let split =
            before.and_then(|(_, split)| split.with_next_middle(n)).unwrap_or_else(|| Split::numbered(n, number));
        self.latest = Some((number, split));
        let weight = split.weight(n);
        if weight == 0 {
            return 10;
        }
        let (rank, turns) = (split.rank(&self.layout), split.survives_half_turn(n));
        let portion = self.shard.portion(number, rank, turns);
        if n == 1 && portion.tied {
            // The lone queen has no halves to join, and every symmetry leaves her where she is.
            self.counts += Counts { total: 1, unchanged: 7 };
        } else if portion.below || portion.tied {
            let (stage, top) =
                (if turns { Stage::Symmetric } else { Stage::Tops }, Source::new(&self.layout, split.top));
            let (symmetric, bottom) = (Symmetric::new(n, split), Source::default());
            self.task = Task { stage, split, weight, rank, portion, symmetric, top, bottom };
        }
        20
    }

    #[inline(never)]
    fn find_symmetric(&mut self) -> usize {
        match self.task.symmetric.advance(&self.layout) {
            Some(unchanged) => self.counts.unchanged += self.task.weight * unchanged,
            None => self.task.stage = Stage::Tops,
        }
        10_000
    }

    /// Adds to the batch of top or bottom halves, and hands it to the join when it is complete.
    #[inline(never)]
    fn list_halves(&mut self) -> usize {
        /// Few enough that a call stays short while every strip still has to be searched.
        const PICKS_AT_ONCE: usize = 32;
        let Self { layout, task, halves, builder, .. } = self;
        let tops = task.stage == Stage::Tops;
        let (source, columns) =
            if tops { (&mut task.top, task.split.top) } else { (&mut task.bottom, task.split.bottom) };
        if source.picks.is_empty() {
            if let Some(prefix) = source.prefixes.next() {
                prefix.clone_into(&mut source.prefix);
                source.picks = 0..builder.picks();
            } else {
                source.exhausted = true;
            }
        }
        if !source.exhausted && halves.len() < self.batch {
            let middle = task.split.middle(layout.n).map_or(0, |col| layout.mask(layout.n / 2, col));
            let picks = source.picks.start..source.picks.end.min(source.picks.start + PICKS_AT_ONCE);
            source.picks.start = picks.end;
            let (wanted, before) = (Wanted { columns, middle, rank: task.rank }, halves.len());
            let searched = builder.extend((layout, self.kernel), (wanted, &source.prefix), picks, halves);
            return 300 + halves.len() - before + 10 * searched;
        }
        let effort = halves.len();
        if tops {
            self.join.set_tops(halves);
            (task.stage, task.bottom) = (Stage::Bottoms, Source::new(layout, task.split.bottom));
        } else {
            self.join.set_bottoms(halves);
            task.stage = Stage::Join;
        }
        halves.clear();
        effort
    }

    #[inline(never)]
    fn join_halves(&mut self) -> usize {
        let (task, mut pairs) = (&mut self.task, Pairs::default());
        let Some(effort) = self.join.advance(&mut pairs, !task.portion.below) else {
            task.stage = match (task.top.exhausted, task.bottom.exhausted) {
                (_, false) => Stage::Bottoms,
                (false, true) => Stage::Tops,
                (true, true) => Stage::Idle,
            };
            return 1;
        };
        let found = 2 * pairs.below * u64::from(task.portion.below) + pairs.tied * u64::from(task.portion.tied);
        self.counts.total += task.weight * found;
        effort
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference;

    /// Prefixes and batches are only needed from N = 22, so they are forced on boards that can be checked.
    #[test]
    fn prefixes_and_small_batches_change_nothing() {
        for (n, prefix, unique) in [(10, 1, 92), (11, 2, 341), (12, 3, 1787), (12, 0, 1787)] {
            let mut counter = Counter::new(n, Shard::WHOLE).unwrap();
            counter.layout.bands = [0..prefix, prefix..prefix + 2, prefix + 2..n / 2];
            (counter.builder, counter.batch) = (Builder::new(&counter.layout), 7);
            counter.assign(0..counter.parts());
            while counter.work() {}
            let counts = counter.take();
            assert_eq!((counts.total, counts.unique()), (reference::count(n), unique));
        }
    }
}
