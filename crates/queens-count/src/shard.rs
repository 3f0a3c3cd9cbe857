//! Sharing one count between machines that never talk to each other.

use std::str::FromStr;

use super::Error;
use super::layout::Rank;

/// One of several parts of a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    index: u32,
    count: u32,
    whole_classes: bool,
}

/// Which solutions of a split a shard counts: those whose rows rank below their columns, and those that tie.
#[derive(Clone, Copy, Default)]
pub(super) struct Portion {
    pub below: bool,
    pub tied: bool,
}

impl Shard {
    /// The only part of an undivided count.
    pub const WHOLE: Self = Self { index: 0, count: 1, whole_classes: false };

    /// Part `number` of `count`, from 1.
    pub fn new(number: u32, count: u32) -> Result<Self, Error> {
        if (1..=count).contains(&number) {
            Ok(Self { index: number - 1, count, whole_classes: false })
        } else {
            Err(Error::Shard)
        }
    }

    /// The same part of a division that keeps each symmetry class in one part, so that unique counts add up too.
    /// Parts of the two divisions must not be mixed.
    pub const fn whole_classes(self) -> Self {
        Self { whole_classes: self.count > 1, ..self }
    }

    /// Whether this shard has anything to do with split `number`, as far as can be told without looking at it.
    pub(super) fn may_count(self, number: u32) -> bool {
        self.whole_classes || self.owns(number)
    }

    /// Numbers are hashed because what a split costs depends on its number's remainders.
    fn owns(self, number: u32) -> bool {
        let mixed = (number ^ number >> 15).wrapping_mul(0x85eb_ca6b);
        let mixed = (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35);
        (u64::from(mixed) * u64::from(self.count)) >> 32 == u64::from(self.index)
    }

    /// A tied solution and its flip in the diagonal are half a class each, and lie in different splits of one rank. To
    /// keep classes whole, all ties of a rank go to one shard, and with them the solutions that a turn fixes.
    pub(super) fn portion(self, number: u32, rank: Rank, survives_half_turn: bool) -> Portion {
        let owns_split = self.owns(number);
        if !self.whole_classes {
            return Portion { below: owns_split, tied: owns_split };
        }
        let owns_rank = (rank[0] << 8 | rank[1] << 4 | rank[2]) % self.count == self.index;
        Portion { below: if survives_half_turn { owns_rank } else { owns_split }, tied: owns_rank }
    }
}

impl FromStr for Shard {
    type Err = Error;

    /// Reads `I/K`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (number, count) = text.split_once('/').ok_or(Error::Shard)?;
        let read = |digits: &str| digits.trim().parse().map_err(|_| Error::Shard);
        Self::new(read(number)?, read(count)?)
    }
}
