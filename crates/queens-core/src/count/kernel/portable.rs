//! The inner loops in plain Rust. The vector kernels are tested against these.

use super::{LANES, Table};

#[inline]
pub fn pair(outer: &[u64], inner: &[u64], start: u64, taken: u64, room: &mut [u64]) -> usize {
    let mut len = 0;
    for &a in outer.iter().filter(|&&a| a & taken == 0) {
        for &b in inner {
            room[len] = start | a | b;
            len += usize::from((a | taken) & b == 0);
        }
    }
    len
}

pub fn count<const GROUPS: usize>(table: &Table, masks: &[u64]) -> [u64; LANES] {
    let mut counts = [0; LANES];
    for &mask in masks {
        let sets = table.sets::<GROUPS>(mask);
        for (lane, count) in counts.iter_mut().enumerate() {
            *count += u64::from(sets.iter().fold(u64::MAX, |free, set| free & set.0[lane]).count_ones());
        }
    }
    counts
}
