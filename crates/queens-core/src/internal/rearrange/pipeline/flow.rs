//! Min-cost flow on the network source → queens → targets → sink, by successive shortest augmenting paths.
//!
//! Every edge has capacity 1, so a flow is a matching. Potentials keep every residual cost non-negative, which lets
//! Dijkstra's algorithm find each path.

use std::sync::Arc;

use super::super::grid::Cost;

/// One edge of an augmenting path: `queen` takes `target`, and gives up the one she had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub queen: usize,
    pub target: usize,
}

/// The cheapest matching of the queens served so far. Queens and targets are numbered from 0 within one colour.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    /// For each queen, the cost of each target.
    pub costs: Vec<Arc<[Cost]>>,
    /// For each target, the queen who has it.
    pub holder: Vec<Option<usize>>,
    queen_potential: Vec<i64>,
    target_potential: Vec<i64>,
}

impl Flow {
    pub fn new(size: usize) -> Self {
        Self { holder: vec![None; size], target_potential: vec![0; size], ..Self::default() }
    }

    /// How many queens have been given a path.
    pub fn served(&self) -> usize {
        self.queen_potential.len()
    }

    /// The cheapest augmenting path from the next queen to a free target. [`augment`](Self::augment) must follow.
    pub fn shortest_path(&mut self) -> Vec<Link> {
        let (first, size) = (self.served(), self.holder.len());
        self.queen_potential.push(0);
        let mut distance = vec![i64::MAX; size];
        let mut settled = vec![false; size];
        // The target whose holder reaches each target best, or `None` for the new queen.
        let mut before = vec![None; size];
        let (mut queen, mut via, mut radius) = (first, None, 0);
        loop {
            let mut nearest: Option<usize> = None;
            for target in (0..size).filter(|&target| !settled[target]) {
                let cost = i64::from(self.costs[queen][target]);
                let through = radius + cost - self.queen_potential[queen] - self.target_potential[target];
                if through < distance[target] {
                    (distance[target], before[target]) = (through, via);
                }
                if nearest.is_none_or(|nearest| distance[target] < distance[nearest]) {
                    nearest = Some(target);
                }
            }
            let target = nearest.expect("there are as many targets as queens");
            (settled[target], via, radius) = (true, nearest, distance[target]);
            match self.holder[target] {
                Some(holder) => queen = holder,
                None => break,
            }
        }

        // The new potentials make every edge of the path cost 0, and leave no edge negative. So the path can be
        // reversed, and Dijkstra's algorithm still holds for the next queen.
        self.queen_potential[first] += radius;
        for target in (0..size).filter(|&target| settled[target]) {
            self.target_potential[target] -= radius - distance[target];
            if let Some(holder) = self.holder[target] {
                self.queen_potential[holder] += radius - distance[target];
            }
        }

        let mut path = Vec::new();
        while let Some(target) = via {
            via = before[target];
            path.push(Link { queen: via.and_then(|held| self.holder[held]).unwrap_or(first), target });
        }
        path.reverse();
        path
    }

    /// Sends one unit of flow along `path`.
    pub fn augment(&mut self, path: &[Link]) {
        for link in path {
            self.holder[link.target] = Some(link.queen);
        }
    }

    /// The cost of the matching.
    pub fn cost(&self) -> u64 {
        let held = self.holder.iter().enumerate();
        held.filter_map(|(target, queen)| queen.map(|queen| u64::from(self.costs[queen][target]))).sum()
    }
}
