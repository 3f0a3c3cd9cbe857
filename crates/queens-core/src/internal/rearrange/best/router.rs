//! A* through space and time: the cheapest route for one queen around everybody else's bookings.
//!
//! It runs backwards, from the target to her start, since her distances from the start are the estimate. A node holds
//! all the ticks at which it works, so one search covers every way of waiting.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::super::grid::{Cost, Grid, Spot};
use super::survey::{COARSE, Distances};
use super::timetable::{Leg, MAX_SLIDES, OPENING, Route, Ticks};
use crate::internal::rng::Rng;

/// A search gives up after expanding this many nodes, which bounds the time of one trial.
const PATIENCE: u32 = 100;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The ticks at which she may arrive here and still finish.
    arrive: Ticks,
    /// The ticks at which she may slide from here to `next`.
    leave: Ticks,
    /// The cost from here to the target.
    cost: Cost,
    next: u32,
    spot: Spot,
    direction: u8,
    slides: u8,
}

/// Scratch space for searches.
#[derive(Clone, Debug, Default)]
pub struct Router {
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<u64>>,
    /// For each spot, the ticks already expanded. All zero between searches.
    seen: Vec<Ticks>,
    /// Nodes expanded so far, as a measure of work that is the same on every machine.
    pub expanded: u64,
}

/// One queen's wish.
pub struct Request<'a> {
    pub start: Spot,
    pub target: Spot,
    pub distances: &'a Distances,
    /// The most that the route may cost.
    pub budget: Cost,
}

/// `ticks` and every earlier tick that an unbroken run of `free` ticks joins to one of them.
fn waiting(ticks: Ticks, free: Ticks) -> Ticks {
    let ticks = ticks & free;
    // Higher bits are earlier ticks. The addition sends a carry from each tick up through its run of free ones.
    (ticks.wrapping_add(free) ^ free) & free | ticks
}

impl Router {
    pub fn find(&mut self, grid: &Grid, taken: &[Ticks], request: &Request, rng: &mut Rng) -> Option<Route> {
        self.seen.resize(taken.len(), 0);
        let first = self.search(grid, taken, request);
        let route = first.map(|first| self.schedule(taken, first, rng));
        for node in self.nodes.drain(..) {
            self.seen[usize::from(node.spot)] = 0;
        }
        self.open.clear();
        route
    }

    /// The node at her start, if there is a route.
    fn search(&mut self, grid: &Grid, taken: &[Ticks], request: &Request) -> Option<Node> {
        let &Request { start, target, distances, mut budget } = request;
        // She can be at her start from the opening if the stay reaches the tick after it.
        let is_first = |node: &Node| node.spot == start && (node.arrive | node.leave) & OPENING >> 1 != 0;
        let last = Node { arrive: waiting(1, !taken[usize::from(target)]), spot: target, ..Node::default() };
        if is_first(&last) {
            return Some(last);
        }
        self.nodes.push(last);
        self.open.push(Reverse(0));
        let (mut best, mut patience) = (None, PATIENCE);
        while let Some(Reverse(entry)) = self.open.pop() {
            let (index, estimate) = (entry as u32, (entry >> 32) as Cost);
            if estimate > budget || patience == 0 {
                break;
            }
            let node = self.nodes[index as usize];
            let fresh = node.arrive & !self.seen[usize::from(node.spot)];
            if fresh == 0 || usize::from(node.slides) == MAX_SLIDES {
                continue;
            }
            self.seen[usize::from(node.spot)] |= fresh;
            self.expanded += 1;
            patience -= 1;
            for (direction, step) in (0..).zip(grid.directions) {
                let (mut spot, mut leave) = (node.spot, fresh);
                for &slide in &grid.slide[1..] {
                    spot = spot.wrapping_sub(step);
                    let (free, cost) = (!taken[usize::from(spot)], node.cost + slide);
                    leave &= free;
                    if leave == 0 || cost > budget {
                        break;
                    }
                    let estimate = cost + distances.to(spot) as Cost * COARSE;
                    if estimate > budget {
                        continue;
                    }
                    let arrive = waiting(leave << 1, free);
                    let before = Node { arrive, leave, cost, next: index, spot, direction, slides: node.slides + 1 };
                    if is_first(&before) {
                        // Estimates are rounded down, so only a route cheaper by more than that is worth seeking.
                        (best, budget) = (Some(before), cost - COARSE - 1);
                    } else if arrive & !self.seen[usize::from(spot)] != 0 {
                        self.open.push(Reverse(u64::from(estimate) << 32 | self.nodes.len() as u64));
                        self.nodes.push(before);
                    }
                }
            }
        }
        best
    }

    /// Picks a tick for each slide at random, so that the order of the moves keeps changing.
    fn schedule(&self, taken: &[Ticks], first: Node, rng: &mut Rng) -> Route {
        let mut route = Route { len: first.slides, end: first.spot, cost: first.cost, ..Route::default() };
        let (mut node, mut later) = (first, !OPENING);
        for leg in &mut route.legs[..usize::from(first.slides)] {
            // She must be gone before anybody else needs this cell.
            let needed = Ticks::MAX.checked_shr((taken[usize::from(node.spot)] & later).leading_zeros()).unwrap_or(0);
            let choices = node.leave & later & !needed;
            let lowest = choices.trailing_zeros();
            let from = lowest + rng.below(choices.ilog2() + 1 - lowest);
            let tick = from + (choices >> from).trailing_zeros();
            let next = self.nodes[node.next as usize];
            *leg = Leg { to: next.spot, direction: node.direction, tick: tick as u8 };
            (node, later, route.end) = (next, (1 << tick) - 1, next.spot);
        }
        route
    }

    pub fn bytes(&self) -> usize {
        8 * self.seen.len()
    }
}
