//! The queens on the board at one node of the search.
//!
//! A *level* is a row, or a column when the search goes along the columns, and an *index* counts along a level. The
//! search reckons in those, so it is the same along both axes. A [`Cell`] is always the true row and column.

use super::{Lane, MAX_N};
use crate::{Axis, Cell};

const NO_QUEEN: u8 = u8::MAX;

/// At most one queen on each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    n: u8,
    axis: Axis,
    entries: [u8; MAX_N as usize],
}

/// A bit for each cell of a line.
pub(super) const fn whole_line(n: u32) -> u32 {
    u32::MAX >> (32 - n)
}

impl Position {
    pub(super) const fn empty(n: u32, axis: Axis) -> Self {
        Self { n: n as u8, axis, entries: [NO_QUEEN; MAX_N as usize] }
    }

    pub const fn n(&self) -> u32 {
        self.n as u32
    }

    pub const fn axis(&self) -> Axis {
        self.axis
    }

    /// The index of the queen on `level`.
    #[inline]
    pub fn entry(&self, level: u32) -> Option<u32> {
        let index = self.entries[level as usize];
        if index == NO_QUEEN { None } else { Some(index.into()) }
    }

    /// The queens, level by level.
    pub fn queens(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        (0..self.n()).filter_map(|level| self.queen_on(level))
    }

    fn queen_on(&self, level: u32) -> Option<Cell> {
        Some(self.axis.cell(level, self.entry(level)?))
    }

    /// The first queen in `lane`.
    pub fn queen_in(&self, lane: Lane) -> Option<Cell> {
        match lane.level(self.axis) {
            Some(level) => self.queen_on(level),
            None => self.queens().find(|&queen| lane.contains(queen)),
        }
    }

    /// The first queen that attacks `cell`.
    pub fn attacker(&self, cell: Cell) -> Option<Cell> {
        self.queens().find(|queen| queen.attacks(cell))
    }

    /// The levels without a queen, in order.
    pub fn empty_levels(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.n()).filter(|&level| self.entry(level).is_none())
    }

    /// The cells of `level` that the queens before it attack straight on, along diagonals and along anti-diagonals.
    /// Index 0 is bit 0.
    pub fn masks(&self, level: u32) -> [u32; 3] {
        let all = whole_line(self.n());
        (0..level).fold([0; 3], |[straight, diagonals, anti_diagonals], earlier| {
            let queen = self.entry(earlier).map_or(0, |index| 1 << index);
            [straight | queen, (diagonals | queen) << 1 & all, (anti_diagonals | queen) >> 1]
        })
    }

    pub(super) fn place(&mut self, cell: Cell) {
        let (level, index) = self.axis.split(cell);
        self.entries[level as usize] = index as u8;
    }

    pub(super) fn lift(&mut self, cell: Cell) {
        self.entries[self.axis.split(cell).0 as usize] = NO_QUEEN;
    }
}

/// The first queen that is attacked by an earlier one, after that attacker.
pub(super) fn first_clash(queens: &(impl Iterator<Item = Cell> + Clone)) -> Option<(Cell, Cell)> {
    queens.clone().enumerate().find_map(|(earlier, queen)| {
        queens.clone().take(earlier).find(|other| other.attacks(queen)).map(|other| (other, queen))
    })
}

/// The lines that queens stand on, as bits.
#[derive(Default)]
pub(super) struct Lines {
    /// The lines that cross the levels: columns, when the levels are rows.
    pub straight: u32,
    diagonals: u64,
    anti_diagonals: u64,
}

impl Lines {
    pub fn of(position: &Position) -> Self {
        let mut lines = Self::default();
        for level in 0..position.n() {
            let Some(index) = position.entry(level) else { continue };
            lines.straight |= 1 << index;
            lines.diagonals |= 1 << (index + 31 - level);
            lines.anti_diagonals |= 1 << (index + level);
        }
        lines
    }

    /// The cells of an empty level that are attacked, with index 0 as the lowest bit.
    pub fn attacked(&self, level: u32) -> u32 {
        self.straight | (self.diagonals >> (31 - level)) as u32 | (self.anti_diagonals >> level) as u32
    }
}
