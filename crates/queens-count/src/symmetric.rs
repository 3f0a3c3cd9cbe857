//! The solutions that a turn leaves unchanged. They are rare, so a plain search finds them.
//!
//! No flip fixes a solution with more than one queen, since a queen and her mirror image attack each other.

use std::cmp::Ordering;

use super::layout::Layout;
use super::split::Split;
use super::walk::Walk;

/// Rows that [`Symmetric::advance`] searches in one go.
const ROWS_AT_ONCE: usize = 8;

/// The search of one split that survives a half turn. Each queen of the top half fixes one in the bottom half.
#[derive(Default)]
pub struct Symmetric {
    split: Split,
    prefixes: Walk,
}

impl Symmetric {
    pub fn new(n: u32, split: Split) -> Self {
        Self { split, prefixes: Walk::new((n as usize / 2).saturating_sub(ROWS_AT_ONCE), split.top) }
    }

    /// Searches on from one more prefix. It returns the pairs of a solution and a turn that fixes it, weighted by rank
    /// as solutions are, or `None` at the end.
    pub fn advance(&mut self, layout: &Layout) -> Option<u64> {
        let n = layout.n;
        // A queen's image takes the diagonals as far from the centre on the other side. So two queens may not be on
        // parallel diagonals equally far from the centre, and no queen may be on one through the centre.
        let distances = |row: usize, col: u32| (col.abs_diff(row as u32), (col + row as u32).abs_diff(n - 1));
        let fits = |queens: &[u32]| {
            let row = queens.len() - 1;
            let (a, b) = distances(row, queens[row]);
            a != 0 && b != 0 && (0..row).map(|above| distances(above, queens[above])).all(|(c, d)| a != c && b != d)
        };
        let prefix = self.prefixes.next_where(fits)?;
        let (mut walk, mut unchanged) = (Walk::new(n as usize / 2, self.split.top), 0);
        let follows = |queens: &[u32]| prefix.get(queens.len() - 1).is_none_or(|col| Some(col) == queens.last());
        while let Some(top) = walk.next_where(|queens| follows(queens) && fits(queens)) {
            let column = |row: u32| match top.get(row as usize) {
                Some(&col) => col,
                None => top.get((n - 1 - row) as usize).map_or(row, |col| n - 1 - col),
            };
            // Then all three turns leave it as it is. Otherwise only the half turn does.
            let survives_quarter_turn = (0..n).all(|row| column(column(row)) == n - 1 - row);
            let turns = if survives_quarter_turn { 3 } else { 1 };
            unchanged += match layout.rank_of(0, top).cmp(&self.split.rank(layout)) {
                Ordering::Less => 2 * turns,
                Ordering::Equal => turns,
                Ordering::Greater => 0,
            };
        }
        Some(unchanged)
    }
}
