//! The ways to share the columns between the top and the bottom half of the board.
//!
//! Symmetry saves work in two stages. Flips and the half turn map splits to splits, so one split of each family is
//! counted and stands for the rest. A flip in the diagonal exchanges the ranks of the rows with those of the columns,
//! so solutions whose rows rank below their columns count twice, those that rank above are never built, and ties
//! count once.

use super::MAX_N;
use super::layout::{Layout, Rank};

const SIZES: usize = MAX_N as usize + 1;

/// Pascal's triangle: `CHOOSE[n][k]` ways to pick `k` of `n`.
pub static CHOOSE: [[u32; SIZES / 2]; SIZES] = {
    let mut table = [[0; SIZES / 2]; SIZES];
    let mut n = 0;
    while n < SIZES {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < SIZES / 2 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The columns of each half, as masks. On an odd board the one left over belongs to the middle row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Split {
    pub top: u32,
    pub bottom: u32,
}

impl Split {
    /// How many splits an `n`×`n` board has.
    pub fn count(n: u32) -> u32 {
        CHOOSE[n as usize][n as usize / 2] * Self::middles(n)
    }

    /// The choices for the middle row once the top half has its columns.
    const fn middles(n: u32) -> u32 {
        n % 2 * (n / 2) + 1
    }

    /// The split with this number. Neighbouring numbers are scattered over all splits, so that any run of them costs
    /// about the same and the time left can be told from the time taken.
    pub fn numbered(n: u32, number: u32) -> Self {
        // A prime above every count, so multiplying by it permutes the numbers.
        const SCATTER: u64 = 2_654_435_761;
        // Splits with one top half stay together, because they use the same strips.
        let tops = CHOOSE[n as usize][n as usize / 2];
        let mut rest = (u64::from(number / Self::middles(n)) * SCATTER % u64::from(tops)) as u32;
        let (mut top, mut wanted) = (0, n / 2);
        for col in (0..n).rev() {
            let without = CHOOSE[col as usize][wanted as usize];
            let take = u32::from(rest >= without);
            (top, wanted, rest) = (top | take << col, wanted - take, rest - take * without);
        }
        let others = !top & ((1 << n) - 1);
        let from_middle = (0..number % Self::middles(n)).fold(others, |bits, _| bits & (bits - 1));
        Self { top, bottom: others ^ (n % 2 * (from_middle & from_middle.wrapping_neg())) }
    }

    /// The split with the next number, if it has the same top half. That is much cheaper than finding it by number.
    pub fn with_next_middle(self, n: u32) -> Option<Self> {
        let middle = 1 << self.middle(n)?;
        let later = self.bottom & !(middle - 1);
        (later != 0).then(|| Self { bottom: self.bottom ^ middle ^ later & later.wrapping_neg(), ..self })
    }

    /// The column of the queen in the middle row.
    pub fn middle(self, n: u32) -> Option<u32> {
        (n % 2 == 1).then(|| (self.top | self.bottom).trailing_ones())
    }

    fn mirrored(self, n: u32) -> Self {
        Self { top: self.top.reverse_bits() >> (32 - n), bottom: self.bottom.reverse_bits() >> (32 - n) }
    }

    const fn upside_down(self) -> Self {
        Self { top: self.bottom, bottom: self.top }
    }

    /// How many splits this one stands for: its whole family if it is the least of them, and otherwise none.
    pub fn weight(self, n: u32) -> u64 {
        let mirrored = self.mirrored(n);
        let family = [self, self.upside_down(), mirrored, mirrored.upside_down()];
        if family.iter().any(|&other| other < self) {
            return 0;
        }
        4 / family.iter().filter(|&&other| other == self).count() as u64
    }

    /// Whether a half turn leaves it unchanged, as it must for a solution that is unchanged by any turn.
    pub fn survives_half_turn(self, n: u32) -> bool {
        self.mirrored(n).upside_down() == self
    }

    /// The higher of the ranks of the left and the right half.
    pub fn rank(self, layout: &Layout) -> Rank {
        let mirrored = self.mirrored(layout.n);
        layout.rank(self.top, self.bottom).max(layout.rank(mirrored.top, mirrored.bottom))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn numbers_give_every_split_once_and_weights_cover_them() {
        for n in 1..=14 {
            let splits: BTreeSet<Split> = (0..Split::count(n)).map(|number| Split::numbered(n, number)).collect();
            assert_eq!(splits.len() as u32, Split::count(n));
            for number in 0..Split::count(n) {
                let next = Split::numbered(n, number).with_next_middle(n);
                assert!(next.is_none_or(|next| next == Split::numbered(n, number + 1)));
            }
            for split in &splits {
                assert_eq!([split.top.count_ones(), split.bottom.count_ones()], [n / 2; 2]);
                assert_eq!(split.top & split.bottom, 0);
            }
            assert_eq!(splits.iter().map(|split| split.weight(n)).sum::<u64>(), splits.len() as u64);
        }
    }
}
