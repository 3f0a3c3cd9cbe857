//! Sets of cells as bits, for boards up to 16×16.

use std::cmp::Ordering;
use std::ops::{BitAnd, Sub};

use super::{Family, Model, guards};
use crate::Cell;

/// The widest board that a [`Cells`] holds.
pub const SIDE: u32 = 16;

/// A cell as the number of its bit.
pub type Spot = u8;

pub const fn spot(cell: Cell) -> Spot {
    (cell.row * SIDE + cell.col) as Spot
}

pub const fn cell(spot: Spot) -> Cell {
    Cell::new(spot as u32 / SIDE, spot as u32 % SIDE)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.insert_if(spot, true);
    }

    /// It has no branch to mispredict.
    #[inline(always)]
    pub fn insert_if(&mut self, spot: Spot, wanted: bool) {
        self.0[usize::from(spot / 64)] |= u64::from(wanted) << (spot % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] &= !(1 << (spot % 64));
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    pub fn first(self) -> Option<Spot> {
        let (before, word) = match self.0 {
            [0, 0, 0, 0] => return None,
            [0, 0, 0, word] => (192, word),
            [0, 0, word, _] => (128, word),
            [0, word, ..] => (64, word),
            [word, ..] => (0, word),
        };
        Some(before + word.trailing_zeros() as Spot)
    }

    #[inline(always)]
    pub fn last(self) -> Option<Spot> {
        let (last, word) = match self.0 {
            [0, 0, 0, 0] => return None,
            [word, 0, 0, 0] => (63, word),
            [_, word, 0, 0] => (127, word),
            [.., word, 0] => (191, word),
            [.., word] => (255, word),
        };
        Some(last - word.leading_zeros() as Spot)
    }

    /// Calls `visit` with each member, row by row.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(Spot)) {
        // Built for size, an iterator here would cost a call for every word.
        let mut index = 0;
        while index < 4 {
            let mut word = self.0[index];
            while word != 0 {
                visit((index as u32 * 64 + word.trailing_zeros()) as Spot);
                word &= word - 1;
            }
            index += 1;
        }
    }

    /// The order in which two covers of one size would stand in a dictionary, with their queens written row by row.
    pub fn reading_order(self, other: Self) -> Ordering {
        other.0.map(u64::reverse_bits).cmp(&self.0.map(u64::reverse_bits))
    }

    pub fn to_vec(self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.each(|spot| cells.push(cell(spot)));
        cells
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]])
    }
}

impl Sub for Cells {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]])
    }
}

/// What a queen on each cell does under one model.
#[derive(Debug)]
pub struct Reach {
    pub board: Cells,
    /// The cells that must be guarded: all of them, or none when covering is off.
    pub wanted: Cells,
    guarded: [Cells; 256],
    barred: [Cells; 256],
}

impl Reach {
    pub fn new(model: Model) -> Self {
        let none = Cells::default();
        let mut reach = Self { board: none, wanted: none, guarded: [none; 256], barred: [none; 256] };
        for queen in Cell::all(model.n()) {
            reach.board.insert(spot(queen));
            for other in Cell::all(model.n()).filter(|&other| guards(queen, other)) {
                reach.guarded[usize::from(spot(queen))].insert(spot(other));
                if queen == other || model.clash(queen, other).is_some() {
                    reach.barred[usize::from(spot(queen))].insert(spot(other));
                }
            }
        }
        if model.has(Family::Covering) {
            reach.wanted = reach.board;
        }
        reach
    }

    /// The cells that a queen here guards. They are also the cells from which a queen guards this one.
    #[inline(always)]
    pub fn guarded(&self, spot: Spot) -> Cells {
        self.guarded[usize::from(spot)]
    }

    /// The cells where a queen here allows no other.
    #[inline(always)]
    pub fn barred(&self, spot: Spot) -> Cells {
        self.barred[usize::from(spot)]
    }

    /// The first of the `uncovered` cells that the fewest `allowed` cells guard. Branching there keeps a tree narrow.
    pub fn hardest(&self, uncovered: Cells, allowed: Cells) -> Spot {
        let mut least = u32::MAX;
        uncovered.each(|spot| least = least.min((self.guarded(spot) & allowed).len() << 8 | u32::from(spot)));
        least as Spot
    }
}
