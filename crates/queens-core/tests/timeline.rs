//! However the cursor gets to a step, it finds the state that stepping there gives.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_core::backtrack::{Backtrack, Find, Options, Prune, kind};
use queens_core::timeline::{Goal, Timeline};
use queens_core::{Board, Stepper};

fn start(n: u32, prune: Prune) -> Backtrack {
    Backtrack::new(&Board::empty(n), Options { find: Find::All, prune, ..Options::default() }).unwrap()
}

fn every_state(start: Backtrack) -> Vec<Backtrack> {
    let next = |state: &Backtrack| {
        let mut next = state.clone();
        next.step().map(|_| next)
    };
    std::iter::successors(Some(start), next).collect()
}

fn go(timeline: &mut Timeline<Backtrack>, goal: Goal<Backtrack>) -> &Backtrack {
    timeline.seek(goal);
    while timeline.is_seeking() {
        timeline.work();
    }
    timeline.current()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Eight queens outgrow the checkpoint budget, so the stride doubles along the way.
    #[test]
    fn seeking_equals_stepping_in_both_directions(
        n in prop_oneof![1..8u32, Just(8)],
        prune in prop::sample::select(&[Prune::Attacks, Prune::Fewest][..]),
        jumps in prop::collection::vec(0..1100usize, 1..8),
    ) {
        let states = every_state(start(n, prune));
        let mut timeline = Timeline::new(states[0].clone());
        for jump in jumps {
            let target = jump * states.len() / 1000;
            for step in (target.saturating_sub(70)..=target).rev().chain(target..target + 5) {
                let before = timeline.current().clone();
                prop_assert_eq!(go(&mut timeline, Goal::Step(step as u64)), &states[step.min(states.len() - 1)]);
                prop_assert_eq!(timeline.previous(), &before);
            }
        }
    }

    #[test]
    fn a_test_finds_the_first_step_that_passes(wanted in prop::collection::vec(0..100u64, 1..20)) {
        let states = every_state(start(8, Prune::Attacks));
        let mut timeline = Timeline::new(states[0].clone());
        for count in wanted {
            let passes = move |state: &Backtrack| state.tally().count(kind::SOLUTION) >= count;
            let expected = states.iter().find(|state| passes(state)).or(states.last());
            prop_assert_eq!(Some(go(&mut timeline, Goal::First(Box::new(passes)))), expected);
        }
    }

    #[test]
    fn progress_through_a_subtree_only_rises(step in 0..18_513usize) {
        let states = every_state(start(8, Prune::Attacks));
        let path = states[step].path();
        prop_assert!(states.iter().map(|state| state.progress(&path)).is_sorted());
        prop_assert!(states.iter().all(|state| state.progress(&path).is_eq() == state.path().starts_with(&path)));
    }
}

#[test]
fn an_endless_run_is_playable_in_bounded_memory() {
    let mut timeline = Timeline::new(start(32, Prune::Attacks));
    let mut expected = timeline.current().clone();
    expected.advance(150_000_007);
    assert_eq!(go(&mut timeline, Goal::Step(150_000_007)), &expected);
    assert_eq!(timeline.total(), None);
    assert!(timeline.checkpoints().iter().map(Stepper::bytes).sum::<usize>() <= 6 << 20);
    timeline.set_indexing(false);
    assert!(!timeline.work());
}
