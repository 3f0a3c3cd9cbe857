//! A bitmask search over a few rows that can stop after any result and go on later.

const ROWS: usize = super::MAX_N as usize / 2 + 1;

/// Lists the ways to put peaceful queens in consecutive rows, using only some columns.
#[derive(Clone, Debug, Default)]
pub struct Walk {
    rows: usize,
    depth: usize,
    /// For each row: its unused columns, the two diagonal masks, and the cells not yet tried.
    stack: [[u32; 4]; ROWS],
    queens: [u32; ROWS],
}

impl Walk {
    pub fn new(rows: usize, columns: u32) -> Self {
        let mut walk = Self { rows, ..Self::default() };
        walk.stack[0] = [columns, 0, 0, if rows == 0 { 1 } else { columns }];
        walk
    }

    /// The next placement, as the column of each queen.
    pub fn next(&mut self) -> Option<&[u32]> {
        self.next_where(|_| true)
    }

    /// The next placement of which `keep` accepts the first row, the first two rows, and so on.
    pub fn next_where(&mut self, mut keep: impl FnMut(&[u32]) -> bool) -> Option<&[u32]> {
        loop {
            let [unused, rightward, leftward, untried] = self.stack[self.depth];
            if untried == 0 {
                self.depth = self.depth.checked_sub(1)?;
                continue;
            }
            let queen = untried & untried.wrapping_neg();
            self.stack[self.depth][3] ^= queen;
            self.queens[self.depth] = queen.trailing_zeros();
            if self.rows > 0 && !keep(&self.queens[..=self.depth]) {
                continue;
            }
            if self.depth + 1 >= self.rows {
                return Some(&self.queens[..self.rows]);
            }
            let (unused, rightward, leftward) = (unused ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1);
            self.depth += 1;
            self.stack[self.depth] = [unused, rightward, leftward, unused & !(rightward | leftward)];
        }
    }
}
