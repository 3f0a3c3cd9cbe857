//! Counts the pairs of a top and a bottom half that share no diagonal.
//!
//! Both lists are sorted by their most central diagonals. A block of top halves then has some diagonals in common,
//! and whole runs of bottom halves that use one of those are passed over.

use super::halves::Halves;
use super::kernel::{BLOCK, Kernel, LANE, Table};
use super::layout::facing;
use super::strips::post_add;

/// Pairs that fit, by whether either half ties in rank with the split.
#[derive(Clone, Copy, Default)]
pub struct Pairs {
    pub below: u64,
    pub tied: u64,
}

/// Halves in order of their lowest `key_bits` bits, with the tied ones after the others.
#[derive(Default)]
struct Sorted {
    masks: Vec<u64>,
    /// Where the run of each key ends, in the order of [`key`].
    ends: Vec<u32>,
    first_tied: usize,
}

/// The two lists, and how far the count of their pairs has come.
pub struct Join {
    kernel: Kernel,
    crossing: u64,
    key_bits: u32,
    tops: Sorted,
    bottoms: Sorted,
    next_top: usize,
    table: Box<Table>,
}

/// The key at a place in the order. It is a Gray code: neighbours differ in one diagonal, so a block that spans
/// several keys still has most of their diagonals in common. The most central diagonal changes least often.
const fn key(place: u32, bits: u32) -> u32 {
    ((place ^ place >> 1).reverse_bits() >> 1) >> (31 - bits)
}

impl Sorted {
    fn fill(&mut self, halves: &Halves, key_bits: u32, pad_to: usize, convert: impl Fn(u64) -> u64) {
        self.ends.clear();
        if key_bits == 0 {
            self.masks.clear();
            self.masks.extend(halves.below.iter().map(|&mask| convert(mask)));
        } else {
            self.sort(&halves.below, key_bits, &convert);
        }
        self.first_tied = halves.below.len().next_multiple_of(pad_to);
        self.masks.resize(self.first_tied, Table::NOBODY);
        self.masks.extend(halves.tied.iter().map(|&mask| convert(mask)));
    }

    /// A counting sort.
    fn sort(&mut self, masks: &[u64], key_bits: u32, convert: impl Fn(u64) -> u64) {
        let key_of = |mask: u64| mask as usize & ((1 << key_bits) - 1);
        let mut next = vec![0; 1 << key_bits];
        for &mask in masks {
            next[key_of(convert(mask))] += 1;
        }
        let mut end = 0;
        for place in 0..1 << key_bits {
            let slot = &mut next[key(place, key_bits) as usize];
            *slot = post_add(&mut end, *slot);
            self.ends.push(end);
        }
        self.masks.resize(masks.len(), 0);
        for &mask in masks {
            let mask = convert(mask);
            self.masks[post_add(&mut next[key_of(mask)], 1) as usize] = mask;
        }
    }
}

impl Join {
    pub fn new(kernel: Kernel, crossing_bits: u32, room: usize) -> Self {
        let list = || Sorted { masks: Vec::with_capacity(room), ..Sorted::default() };
        let (tops, bottoms, table) = (list(), list(), Table::new(crossing_bits));
        Self { kernel, crossing: (1 << crossing_bits) - 1, key_bits: 0, tops, bottoms, next_top: 0, table }
    }

    pub fn set_tops(&mut self, tops: &Halves) {
        // A few keys for each block.
        self.key_bits = match tops.len() / BLOCK {
            0 | 1 => 0,
            blocks => blocks.ilog2() + 3,
        };
        let crossing = self.crossing;
        // Pairs are counted lane by lane, so tied halves must start a lane of their own.
        self.tops.fill(tops, self.key_bits, LANE, |mask| mask & crossing);
    }

    /// Starts counting the pairs of these bottom halves with the top halves.
    pub fn set_bottoms(&mut self, bottoms: &Halves) {
        let crossing = self.crossing;
        self.bottoms.fill(bottoms, self.key_bits, 1, |mask| facing(mask) & crossing);
        self.next_top = 0;
    }

    /// Counts the pairs of one more block of top halves. It returns how many bottom halves it went through, or `None`
    /// when no block is left. With `only_tied`, it may leave out pairs that do not tie.
    pub fn advance(&mut self, pairs: &mut Pairs, only_tied: bool) -> Option<usize> {
        let first = self.next_top;
        let block = self.tops.masks.get(first..).filter(|rest| !rest.is_empty())?;
        let block = &block[..block.len().min(BLOCK)];
        self.next_top += BLOCK;
        self.kernel.load(&mut self.table, block);
        let common = block.iter().fold(u64::MAX, |common, mask| common & mask) as u32;
        let lanes_below = self.tops.first_tied.saturating_sub(first) / LANE;

        let (below, tied) = self.bottoms.masks.split_at(self.bottoms.first_tied);
        pairs.tied += self.kernel.count(&self.table, tied).iter().sum::<u64>();
        let mut visited = BLOCK + tied.len();
        if only_tied && lanes_below * LANE >= BLOCK {
            return Some(visited);
        }
        let mut count = |run: &[u64]| {
            if !run.is_empty() {
                visited += run.len();
                for (lane, found) in self.kernel.count(&self.table, run).into_iter().enumerate() {
                    *(if lane < lanes_below { &mut pairs.below } else { &mut pairs.tied }) += found;
                }
            }
        };
        let (mut run, mut start) = (0, 0);
        for (place, &end) in (0..).zip(&self.bottoms.ends) {
            if key(place, self.key_bits) & common != 0 {
                count(&below[run..start]);
                run = end as usize;
            }
            start = end as usize;
        }
        count(&below[run..]);
        Some(visited)
    }
}
