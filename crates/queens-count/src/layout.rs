//! How the rows of half a board are grouped, and which bit stands for which diagonal.
//!
//! Rows count inwards from the edge, so that the bottom half is a top half upside down.

use std::ops::Range;

/// The geometry of one board size.
#[derive(Clone, Debug)]
pub struct Layout {
    pub n: u32,
    /// The rows of a half, in three bands: a prefix that is searched, then two strips that are looked up.
    pub bands: [Range<u32>; 3],
    /// How many diagonals of one direction have cells in both halves.
    crossing: u32,
    /// The mask of each cell, 32 to a row.
    cells: Vec<u64>,
}

/// A summary of which side of the board the queens of half its lines are on, band by band. Turning or flipping a
/// board exchanges the ranks of its four halves (top, bottom, left, right) and changes none of them.
pub type Rank = [u32; 3];

impl Layout {
    pub fn new(n: u32) -> Self {
        let half = n / 2;
        let crossing = (n - 1).saturating_sub(n % 2);
        // A mask has room for 32 diagonals of each direction. Those left out must touch only the prefix.
        let overflow = (crossing + n.div_ceil(2)).saturating_sub(32);
        let (outer, inner) = strip_rows(n);
        let inner = inner.min(half - overflow - outer);
        let prefix = half - outer - inner;
        let bands = [0..prefix, prefix..prefix + outer, prefix + outer..half];
        let cells = (0..n.div_ceil(2) << 5).map(|cell| diagonals(n, crossing, cell >> 5, cell & 31)).collect();
        Self { n, bands, crossing, cells }
    }

    /// How many low bits of a mask stand for diagonals that cross the cut.
    pub const fn crossing_bits(&self) -> u32 {
        2 * self.crossing
    }

    /// The two diagonals through a cell of the half or of the middle row.
    pub fn mask(&self, row: u32, col: u32) -> u64 {
        self.cells[(row << 5 | col) as usize]
    }

    /// The diagonals of queens in `columns`, the first of them in `first_row`.
    pub fn masks(&self, first_row: u32, columns: &[u32]) -> u64 {
        (first_row..).zip(columns).fold(0, |mask, (row, &col)| mask | self.mask(row, col))
    }

    /// The rank of a half whose lines `one` have their queen on one side and whose lines `other` have it on the other.
    /// It records where the side changes from a line to the next, so it does not matter which side is which.
    pub fn rank(&self, one: u32, other: u32) -> Rank {
        let changes = one & (other >> 1) | other & (one >> 1);
        [0, 1, 2].map(|band| (changes >> self.bands[band].start) & (self.ranks(band) - 1))
    }

    /// How many ranks a band has. Ranking a short strip would cost more than it saves.
    pub fn ranks(&self, band: usize) -> u32 {
        match self.bands[band].len() {
            0 => 1,
            ..=3 if band == 2 => 1,
            rows => 1 << (rows - 1),
        }
    }

    /// The rank of queens in `columns`, the first of them in `first_row`.
    pub fn rank_of(&self, first_row: u32, columns: &[u32]) -> Rank {
        let (mut left, mut right) = (0, 0);
        for (row, &col) in (first_row..).zip(columns) {
            left |= u32::from(2 * col + 1 < self.n) << row;
            right |= u32::from(2 * col + 1 > self.n) << row;
        }
        self.rank(left, right)
    }
}

/// The rows of the outer and the inner strip. A long strip with a short one has the least overhead, as long as the
/// table of the long one stays in cache. No size needs more than 24 MB of tables.
fn strip_rows(n: u32) -> (u32, u32) {
    match n {
        ..=9 => (n / 2, 0),
        10..=13 => (4, n / 2 - 4),
        14..=22 => (5, (n / 2 - 5).min(5)),
        _ => (4, 4),
    }
}

/// The two diagonals through a cell. Even bits run inwards to the right and odd bits to the left. Those nearest
/// the centre of the board come first, because they are the likeliest to clash.
fn diagonals(n: u32, crossing: u32, row: u32, col: u32) -> u64 {
    // In half cells, measured from the centre of the board.
    let edge = n as i32 - 1;
    let (x, height) = (2 * col as i32 - edge, edge - 2 * row as i32);
    let bit = |direction: u32, at_cut: i32| {
        let place = match at_cut.abs() {
            // From either end of the middle row, one diagonal leaves the board at once.
            distance if distance >= edge && (at_cut < 0) == (direction == 0) => return 0,
            distance if distance >= edge => crossing + (distance - edge) as u32 / 2,
            distance => distance as u32 - u32::from(at_cut < 0),
        };
        1u64.checked_shl(2 * place + direction).unwrap_or(0)
    };
    bit(0, x + height) | bit(1, x - height)
}

/// The crossing diagonals of a half as the other half sees them: one that leaves to the right arrives from the left.
pub const fn facing(mask: u64) -> u64 {
    const EVEN: u64 = u64::MAX / 3;
    (mask & EVEN) << 1 | (mask >> 1) & EVEN
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MAX_N;

    /// The largest boards cannot be counted in a test, so this is what shows that their masks are right.
    #[test]
    fn masks_meet_exactly_when_cells_share_a_diagonal() {
        for n in 2..=MAX_N {
            let layout = Layout::new(n);
            let crossing = (1 << layout.crossing_bits()) - 1;
            let cells = || (0..n).flat_map(|row| (0..n).map(move |col| (row, col)));
            for (row, col) in cells().filter(|&(row, _)| row < n / 2) {
                for (below, across) in cells().filter(|&(below, _)| below > row && below >= layout.bands[0].end) {
                    let other = if below < n.div_ceil(2) {
                        layout.mask(below, across)
                    } else {
                        facing(layout.mask(n - 1 - below, across)) & crossing
                    };
                    let meet = layout.mask(row, col) & other != 0;
                    assert_eq!(meet, below - row == across.abs_diff(col), "{row},{col} and {below},{across} on {n}");
                }
            }
        }
    }
}
