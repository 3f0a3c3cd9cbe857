//! The tuned counter against published counts and against the textbook search.

use queens_count::{Counter, Counts, Error, Kernel, MAX_N, Shard, reference};

/// OEIS A000170 and A002562, from N = 1.
const TOTAL: [u64; 16] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512];
const UNIQUE: [u64; 16] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752, 285_053, 1_846_955];

fn count_parts(n: u32, shard: Shard, kernel: Kernel, parts: std::ops::Range<u32>) -> Counts {
    let mut counter = Counter::with_kernel(n, shard, kernel).unwrap();
    counter.assign(parts);
    while counter.work() {}
    counter.take()
}

fn count(n: u32, shard: Shard) -> Counts {
    count_parts(n, shard, Kernel::fastest(), 0..u32::MAX)
}

#[test]
fn the_reference_gives_the_published_counts() {
    for n in 1..=11 {
        assert_eq!(reference::count(n), TOTAL[n as usize - 1], "N = {n}");
    }
}

#[test]
fn every_kernel_gives_the_published_counts() {
    for kernel in [Kernel::fastest(), Kernel::PORTABLE] {
        for (n, expected) in (1..).zip(TOTAL.into_iter().zip(UNIQUE)) {
            let counts = count_parts(n, Shard::WHOLE, kernel, 0..u32::MAX);
            assert_eq!((counts.total, counts.unique()), expected, "N = {n} with {kernel:?}");
        }
    }
}

/// Wider boards have wider masks, and so other unrolled loops.
#[test]
fn kernels_agree_on_parts_of_larger_boards() {
    for n in 17..=21 {
        let [fastest, portable] = [Kernel::fastest(), Kernel::PORTABLE]
            .map(|k| count_parts(n, Shard::WHOLE, k, 0..if n % 2 == 0 { 12 } else { 2 * n }));
        assert!(fastest.total > 0, "N = {n}");
        assert_eq!(fastest, portable, "N = {n}");
    }
}

#[test]
fn shards_sum_to_the_total_and_to_the_unique_count() {
    for n in 1..=13 {
        for shards in [2, 3, 7, 40] {
            let all = || (1..=shards).map(|number| Shard::new(number, shards).unwrap());
            assert_eq!(all().map(|shard| count(n, shard).total).sum::<u64>(), TOTAL[n as usize - 1]);
            let classes: Vec<Counts> = all().map(|shard| count(n, shard.whole_classes())).collect();
            assert_eq!(classes.iter().map(|part| part.total).sum::<u64>(), TOTAL[n as usize - 1]);
            assert_eq!(classes.iter().map(|part| part.unique()).sum::<u64>(), UNIQUE[n as usize - 1], "{n}, {shards}");
        }
    }
}

#[test]
fn shards_are_about_equal() {
    for number in 1..=4 {
        let share = count(15, Shard::new(number, 4).unwrap()).total as f64 / TOTAL[14] as f64;
        assert!((0.22..0.28).contains(&share), "shard {number} has {share}");
    }
}

#[test]
fn a_counter_can_be_given_one_range_after_another() {
    let mut counter = Counter::new(13, Shard::WHOLE).unwrap();
    let mut sum = Counts::default();
    for first in (0..counter.parts()).step_by(1000) {
        counter.assign(first..first + 1000);
        assert_eq!(counter.remaining(), (counter.parts() - first).min(1000));
        while counter.work() {}
        sum += counter.take();
    }
    assert_eq!((sum.total, sum.unique()), (TOTAL[12], UNIQUE[12]));
}

#[test]
fn every_size_starts_and_can_be_put_down() {
    for n in 17..=MAX_N {
        let mut counter = Counter::new(n, Shard::WHOLE).unwrap();
        counter.assign(0..counter.parts());
        assert!((0..20).all(|_| counter.work()), "N = {n}");
    }
}

#[test]
fn bad_sizes_and_shards_are_refused() {
    for n in [0, MAX_N + 1, u32::MAX] {
        assert_eq!(Counter::new(n, Shard::WHOLE).err(), Some(Error::Size(n)));
    }
    for text in ["", "3", "0/4", "5/4", "1/0", "-1/4", "a/b", "1/2/3", "1/99999999999"] {
        assert_eq!(text.parse::<Shard>(), Err(Error::Shard), "{text}");
    }
    assert_eq!(" 2 / 4".parse(), Shard::new(2, 4));
}
