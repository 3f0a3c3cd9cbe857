//! Finds one solution with no trace, a slice at a time, and verifies it.

use super::search::{Repair, Strategy};
use super::sosic_gu::SosicGu;
use super::swap_anneal::SwapAnneal;
use super::verify::Verifier;
use super::{MAX_ANIMATED, MAX_N, construct, is_solvable};
use crate::Stepper;
use crate::rng::Rng;

/// Cells tried or rows checked in one slice.
const SLICE: u32 = 1 << 16;

/// A way to find one solution. Up to [`MAX_ANIMATED`] rows the searches are the animated ones, so that a seed gives
/// the same board with and without a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Min-conflicts, or Sosič and Gu's method on larger boards.
    Repair,
    Anneal,
    Construct,
}

/// How far a [`Job`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This many rows look settled.
    Searching(u32),
    /// This many rows have been checked.
    Verifying(u32),
    Verified,
    /// The search gave up, or its answer was wrong.
    Failed,
}

/// Behind a trait, so that a program carries only the searches it starts.
trait Search {
    /// True once the search has ended.
    fn slice(&mut self) -> bool;
    fn settled(&self) -> u32;
    fn columns(&self) -> &[u32];
    fn traded(&self) -> u32 {
        0
    }
}

/// A search for one solution, followed by an independent check of it.
pub struct Job {
    search: Box<dyn Search>,
    verifier: Verifier,
    phase: Phase,
}

impl Job {
    /// The job for an `n`×`n` board, or `None` if that size has no solution.
    ///
    /// # Panics
    /// Unless `n` is from 1 to [`MAX_N`].
    pub fn new(n: u32, method: Method, seed: u64) -> Option<Self> {
        assert!((1..=MAX_N).contains(&n), "the board is too large, or empty");
        if !is_solvable(n) {
            return None;
        }
        let search: Box<dyn Search> = match method {
            Method::Repair if n <= MAX_ANIMATED => Box::new(Repair::new(n, Strategy::MinConflicts, seed)),
            Method::Anneal if n <= MAX_ANIMATED => Box::new(Repair::new(n, Strategy::Annealing, seed)),
            Method::Repair => return Some(Self::sosic_gu(n, seed)),
            Method::Anneal => Box::new(SwapAnneal::new(n, Rng::new(seed))),
            Method::Construct => Box::new(construct(n)?),
        };
        Some(Self::of(search))
    }

    /// What [`Method::Repair`] is for boards too large to animate.
    ///
    /// # Panics
    /// Unless `n` is above [`MAX_ANIMATED`] and at most [`MAX_N`].
    pub fn sosic_gu(n: u32, seed: u64) -> Self {
        assert!(MAX_ANIMATED < n && n <= MAX_N, "the board is too small or too large");
        Self::of(Box::new(SosicGu::new(n, Rng::new(seed))))
    }

    fn of(search: Box<dyn Search>) -> Self {
        Self { verifier: Verifier::new(search.columns().len() as u32), search, phase: Phase::Searching(0) }
    }

    /// Works for about a millisecond. Returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        self.phase = match self.phase {
            Phase::Searching(_) if self.search.slice() => Phase::Verifying(0),
            Phase::Searching(_) => Phase::Searching(self.search.settled()),
            Phase::Verifying(_) if !self.verifier.check(self.search.columns(), SLICE) => Phase::Failed,
            Phase::Verifying(_) if self.verifier.rows as usize == self.search.columns().len() => Phase::Verified,
            Phase::Verifying(_) => Phase::Verifying(self.verifier.rows),
            ended => ended,
        };
        !matches!(self.phase, Phase::Verified | Phase::Failed)
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The column of each row's queen, from 0, once verified.
    pub fn solution(&self) -> Option<&[u32]> {
        (self.phase == Phase::Verified).then(|| self.search.columns())
    }

    /// How many rows Sosič and Gu's method had to settle by trading columns.
    pub fn traded(&self) -> u32 {
        self.search.traded()
    }
}

impl Search for Repair {
    fn slice(&mut self) -> bool {
        self.advance(self.quantum());
        self.tally().is_done()
    }

    fn settled(&self) -> u32 {
        self.lines().n() - self.lines().attacked().count() as u32
    }

    fn columns(&self) -> &[u32] {
        self.lines().columns()
    }
}

impl Search for SosicGu {
    fn slice(&mut self) -> bool {
        self.work(SLICE)
    }

    fn settled(&self) -> u32 {
        self.settled
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }

    fn traded(&self) -> u32 {
        self.traded
    }
}

impl Search for SwapAnneal {
    fn slice(&mut self) -> bool {
        self.work(SLICE / 32)
    }

    fn settled(&self) -> u32 {
        self.cleared()
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}

/// An answer that needs no search.
impl Search for Vec<u32> {
    fn slice(&mut self) -> bool {
        true
    }

    fn settled(&self) -> u32 {
        self.len() as u32
    }

    fn columns(&self) -> &[u32] {
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_answer_is_never_given_out() {
        let mut columns = construct(100_000).unwrap();
        columns[99_999] = columns[0];
        let mut job = Job::of(Box::new(columns));
        while job.work() {}
        assert_eq!((job.phase(), job.solution()), (Phase::Failed, None));
    }
}
