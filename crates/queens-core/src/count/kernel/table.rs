//! A block of masks turned on its side, so that one AND tests hundreds of them.

/// Masks in a lane: one for each bit of a word.
pub const LANE: usize = 64;
/// Lanes in a block. Eight words are one cache line.
pub const LANES: usize = 8;
/// Masks in a block.
pub const BLOCK: usize = LANE * LANES;

/// Diagonals that are looked up together. With six, a whole table stays in the first-level cache.
const GROUP_BITS: usize = 6;
const MOST_GROUPS: usize = 9;

/// A set of the masks of a block, one bit for each.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Set(pub [u64; LANES]);

/// For each group of diagonals and each choice among them, the masks of a block that use none of those chosen.
pub struct Table {
    free: [[Set; 1 << GROUP_BITS]; MOST_GROUPS],
    groups: usize,
    lanes: usize,
}

impl Table {
    /// Fills a gap in a block. It pairs with nothing. No real mask has the highest bit.
    pub const NOBODY: u64 = u64::MAX;

    /// A table for masks of `bits` bits.
    #[expect(clippy::large_stack_arrays, reason = "36 KB, once; a fixed length spares the kernels a bounds check")]
    pub fn new(bits: u32) -> Box<Self> {
        let free = [[Set([u64::MAX; LANES]); _]; _];
        Box::new(Self { free, groups: (bits as usize).div_ceil(GROUP_BITS).max(1), lanes: 0 })
    }

    pub(super) fn groups(&self) -> usize {
        self.groups
    }

    /// How many lanes hold masks.
    pub(super) fn lanes(&self) -> usize {
        self.lanes
    }

    /// The sets whose intersection is the masks that share no bit with `mask`.
    #[inline]
    pub(super) fn sets<const GROUPS: usize>(&self, mask: u64) -> [&Set; GROUPS] {
        std::array::from_fn(|group| &self.free[group][(mask >> (group * GROUP_BITS)) as usize % (1 << GROUP_BITS)])
    }

    /// Inlined so that it is compiled again, with wider vectors, inside a kernel that has them.
    #[expect(clippy::inline_always)]
    #[inline(always)]
    pub(super) fn load(&mut self, block: &[u64]) {
        self.lanes = block.len().div_ceil(LANE);
        let mut bits = [Set([Self::NOBODY; LANES]); LANE];
        for (lane, masks) in block.chunks(LANE).enumerate() {
            for (set, &mask) in bits.iter_mut().zip(masks) {
                set.0[lane] = mask;
            }
        }
        transpose(&mut bits);
        let everyone = Set(bits[LANE - 1].0.map(|nobody| !nobody));
        for (free, users) in self.free[..self.groups].iter_mut().zip(bits.as_chunks::<GROUP_BITS>().0) {
            free[0] = everyone;
            for (bit, users) in users.iter().enumerate() {
                let (without, with) = free.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    with.0 = std::array::from_fn(|lane| without.0[lane] & !users.0[lane]);
                }
            }
        }
    }
}

/// Transposes a 64×64 matrix of bits in each lane, by exchanging corner blocks of halving size.
#[expect(clippy::inline_always)]
#[inline(always)]
fn transpose(rows: &mut [Set; LANE]) {
    let mut low_halves = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << size;
        for square in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = square.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differ: [u64; LANES] = std::array::from_fn(|i| (upper.0[i] >> size ^ lower.0[i]) & low_halves);
                upper.0 = std::array::from_fn(|i| upper.0[i] ^ differ[i] << size);
                lower.0 = std::array::from_fn(|i| lower.0[i] ^ differ[i]);
            }
        }
    }
}
