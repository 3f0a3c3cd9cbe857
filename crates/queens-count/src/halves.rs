//! Lists the ways to fill half a board, by pairing strips.

use std::cmp::Ordering;

use super::kernel::{Kernel, Masks};
use super::layout::{Layout, Rank};
use super::strips::Strips;

/// Halves as masks of diagonals: those that rank below the split, and those that tie with it.
pub struct Halves {
    pub below: Masks,
    pub tied: Masks,
}

impl Halves {
    pub fn with_capacity(room: usize) -> Self {
        Self { below: Masks::with_capacity(room), tied: Masks::with_capacity(room) }
    }

    pub fn len(&self) -> usize {
        self.below.len() + self.tied.len()
    }

    pub fn clear(&mut self) {
        self.below.clear();
        self.tied.clear();
    }
}

/// What a half must fit.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub columns: u32,
    /// The diagonals of the queen in the middle row, if there is one.
    pub middle: u64,
    /// The highest rank to keep.
    pub rank: Rank,
}

/// The tables that halves are built from.
pub struct Builder {
    outer: Strips,
    inner: Strips,
    /// Each way to pick the outer strip's columns from those of both strips.
    picks: Vec<u16>,
    fitting: Fitting,
}

/// Room for the placements of an inner strip, which are at most 5!, and for one more.
struct Fitting([u64; 128]);

impl Fitting {
    /// The `strips` that avoid `taken`, with `start` added, in twos. One that fits nothing makes up an odd number.
    #[inline]
    fn of(&mut self, strips: &[u64], start: u64, taken: u64) -> &[[u64; 2]] {
        let mut len = 0;
        for &strip in strips {
            self.0[len % 128] = strip | start;
            len += usize::from(strip & taken == 0);
        }
        self.0[len % 128] = u64::MAX;
        &self.0.as_chunks().0[..len.div_ceil(2)]
    }
}

impl Builder {
    pub fn new(layout: &Layout) -> Self {
        let [_, outer, inner] = layout.bands.each_ref().map(ExactSizeIterator::len);
        let picks = (0..1u16 << (outer + inner)).filter(|pick| pick.count_ones() as usize == outer).collect();
        Self { outer: Strips::new(layout, 1), inner: Strips::new(layout, 2), picks, fitting: Fitting([0; _]) }
    }

    /// How many ways there are to share columns between the strips.
    pub fn picks(&self) -> usize {
        self.picks.len()
    }

    /// Adds the halves that start with the queens of `prefix`, for some of the ways to share the other columns.
    /// It returns how many strips it had to search for.
    pub fn extend(
        &mut self,
        (layout, kernel): (&Layout, Kernel),
        (wanted, prefix): (Wanted, &[u32]),
        picks: std::ops::Range<usize>,
        halves: &mut Halves,
    ) -> usize {
        let order = layout.rank_of(0, prefix)[0].cmp(&wanted.rank[0]);
        let start = layout.masks(0, prefix);
        if order == Ordering::Greater || start & wanted.middle != 0 {
            return 0;
        }
        let columns = prefix.iter().fold(wanted.columns, |columns, col| columns ^ 1 << col);
        let ([low, high], known) = (spread(columns), self.outer.len() + self.inner.len());
        let (taken, ranked) = (start | wanted.middle, layout.ranks(2) > 1);
        for &pick in &self.picks[picks] {
            let picked = low[usize::from(pick & 31)] | high[usize::from(pick >> 5 & 31)];
            let inner = self.inner.get(layout, columns ^ picked, wanted.rank[2]);
            let fitting = self.fitting.of(inner.all, start, taken);
            if fitting.is_empty() {
                continue;
            }
            let outer = self.outer.get(layout, picked, wanted.rank[1]);
            if order == Ordering::Less {
                kernel.pair(outer.all, fitting, taken, &mut halves.below);
            } else if ranked {
                kernel.pair(outer.below, fitting, taken, &mut halves.below);
                kernel.pair(outer.tied, self.fitting.of(inner.below, start, taken), taken, &mut halves.below);
                kernel.pair(outer.tied, self.fitting.of(inner.tied, start, taken), taken, &mut halves.tied);
            } else {
                kernel.pair(outer.below, fitting, taken, &mut halves.below);
                kernel.pair(outer.tied, fitting, taken, &mut halves.tied);
            }
        }
        self.outer.len() + self.inner.len() - known
    }
}

/// The subsets of the first five and of the next five of `columns`, by number.
fn spread(mut columns: u32) -> [[u32; 32]; 2] {
    [(); 2].map(|()| {
        let mut subsets = [0; 32];
        for size in [1, 2, 4, 8, 16] {
            let column = columns & columns.wrapping_neg();
            columns ^= column;
            for index in 0..size {
                subsets[size + index] = subsets[index] | column;
            }
        }
        subsets
    })
}
