//! The inner loop with WebAssembly's 128-bit vectors.

use std::arch::wasm32::{
    u8x16_add, u8x16_popcnt, u8x16_splat, u16x8_extadd_pairwise_u8x16, u32x4_add, u32x4_extadd_pairwise_u16x8,
    u32x4_extract_lane, u64x2, v128_and,
};

use super::{LANES, Table};

pub fn count<const GROUPS: usize>(table: &Table, masks: &[u64]) -> [u64; LANES] {
    if table.lanes() <= 4 { count_vectors::<GROUPS, 2>(table, masks) } else { count_vectors::<GROUPS, 4>(table, masks) }
}

/// A 32-bit total gains at most 32 from a mask, and a batch has far fewer than 2²⁷ masks.
fn count_vectors<const GROUPS: usize, const VECTORS: usize>(table: &Table, masks: &[u64]) -> [u64; LANES] {
    let mut totals = [u8x16_splat(0); VECTORS];
    // A byte gains at most 8 from a mask, so it can take 31 of them.
    for masks in masks.chunks(31) {
        let mut bytes = [u8x16_splat(0); VECTORS];
        for &mask in masks {
            let sets = table.sets::<GROUPS>(mask);
            for (vector, bytes) in bytes.iter_mut().enumerate() {
                let words = sets.iter().map(|set| u64x2(set.0[2 * vector], set.0[2 * vector + 1]));
                *bytes = u8x16_add(*bytes, u8x16_popcnt(words.fold(u8x16_splat(255), |a, b| v128_and(a, b))));
            }
        }
        for (total, bytes) in totals.iter_mut().zip(bytes) {
            *total = u32x4_add(*total, u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(bytes)));
        }
    }
    let mut counts = [0; LANES];
    for (counts, total) in counts.as_chunks_mut().0.iter_mut().zip(totals) {
        let low = u32x4_extract_lane::<0>(total) + u32x4_extract_lane::<1>(total);
        let high = u32x4_extract_lane::<2>(total) + u32x4_extract_lane::<3>(total);
        *counts = [low.into(), high.into()];
    }
    counts
}
