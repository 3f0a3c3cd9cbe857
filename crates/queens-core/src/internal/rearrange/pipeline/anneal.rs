//! Phase 1: simulated annealing towards an arrangement without attacks. It knows nothing of what moves cost.

use std::sync::Arc;

use super::super::dijkstra::Dijkstra;
use super::super::grid::{Attacks, Grid, NEVER, Spot};
use crate::Cell;
use crate::internal::rng::Rng;
use crate::repair::chance;

const HOT: f64 = 0.5;
const COLD: f64 = 0.1;
/// How many tries get a step each.
pub const SINGLE_TRIES: u32 = 128;
/// The most tries in one step.
const MOST_TRIES: u32 = 512;

/// One proposed move, and what became of it.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    /// The targets sampled, each with the attacks on it.
    pub queens: Vec<(Spot, u32)>,
    /// The empty cells sampled, each with the attacks that the chosen queen would meet there.
    pub cells: Vec<(Spot, u32)>,
    pub queen: usize,
    pub from: Spot,
    /// `None` if every sample fell on a taken cell.
    pub to: Option<Spot>,
    /// The change in attacking pairs.
    pub change: i32,
    /// The chance of accepting such a change.
    pub chance: f64,
    pub accepted: bool,
}

#[derive(Clone, Debug)]
pub struct Annealing {
    pub targets: Vec<Spot>,
    pub attacks: Attacks,
    pub latest: Proposal,
    pub tries: u32,
    pub budget: u32,
    taken: Vec<bool>,
}

/// For each queen, the cells that walls do not cut her off from. Only those can be her target.
pub type Regions = Vec<Arc<[Spot]>>;

pub fn regions(grid: &Grid) -> Regions {
    let mut regions: Regions = Vec::new();
    for &start in &grid.starts {
        let known = regions.iter().find(|region| region.binary_search(&start).is_ok()).cloned();
        regions.push(known.unwrap_or_else(|| {
            let search = Dijkstra::run(grid, &grid.walls, start, None);
            Cell::all(grid.n).map(|cell| grid.spot(cell)).filter(|&spot| search.cost(spot) != NEVER).collect()
        }));
    }
    regions
}

impl Annealing {
    /// Starts from the queens as they stand.
    pub fn new(grid: &Grid) -> Self {
        Self {
            targets: grid.starts.clone(),
            attacks: Attacks::new(grid, &grid.starts),
            latest: Proposal::default(),
            tries: 0,
            budget: grid.starts.len() as u32 * grid.n * grid.n.min(32),
            taken: grid.tolls(&grid.starts, 1).iter().map(|&toll| toll > 0).collect(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.attacks.pairs() == 0 || self.tries == self.budget
    }

    pub fn temperature(&self) -> f64 {
        HOT + (COLD - HOT) * libm::sqrt(f64::from(self.tries) / f64::from(self.budget.max(1)))
    }

    /// One try at first, and later more and more, so that a long annealing does not dwarf the phases after it.
    /// Returns whether the last was accepted.
    pub(super) fn step(&mut self, grid: &Grid, regions: &Regions, rng: &mut Rng) -> bool {
        for _ in 0..(1 + self.tries / SINGLE_TRIES).min(MOST_TRIES) {
            if !self.is_over() {
                self.propose(grid, regions, rng);
            }
        }
        self.latest.accepted
    }

    /// Proposes one move, and makes it if the Metropolis rule accepts it.
    fn propose(&mut self, grid: &Grid, regions: &Regions, rng: &mut Rng) {
        self.tries += 1;
        let temperature = self.temperature();
        let Self { targets, attacks, latest, taken, .. } = self;

        latest.queens.clear();
        let mut most = 0;
        for sample in 0..3 + targets.len() / 32 {
            let queen = rng.below(targets.len() as u32) as usize;
            let count = attacks.on(grid, grid.colour[queen], targets[queen]) - 4;
            latest.queens.push((targets[queen], count));
            if sample == 0 || count > most {
                (latest.queen, most) = (queen, count);
            }
        }
        let (queen, colour) = (latest.queen, grid.colour[latest.queen]);
        latest.from = targets[queen];
        attacks.remove(grid, colour, latest.from);

        latest.cells.clear();
        for _ in 0..4 + grid.n {
            let spot = regions[queen][rng.below(regions[queen].len() as u32) as usize];
            if !taken[usize::from(spot)] {
                latest.cells.push((spot, attacks.on(grid, colour, spot)));
            }
        }
        let least = latest.cells.iter().copied().min_by_key(|&(_, count)| count);

        latest.to = least.map(|(spot, _)| spot);
        latest.change = least.map_or(0, |(_, count)| count as i32 - most as i32);
        latest.chance = chance(latest.change, temperature);
        latest.accepted = least.is_some() && rng.unit() < latest.chance;
        if let Some(to) = latest.to.filter(|_| latest.accepted) {
            taken.swap(latest.from.into(), to.into());
            targets[queen] = to;
        }
        attacks.add(grid, colour, targets[queen]);
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.targets.len() + self.attacks.on_line.len() + self.taken.len() + 8 * self.latest.cells.capacity()
    }
}
