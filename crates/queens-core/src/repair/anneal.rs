//! Simulated annealing: propose a random move, and accept even a bad one while the temperature is high.

use super::event::{Event, Proposal};
use super::walk::Walk;

const START_TEMPERATURE: f64 = 2.0;

/// A start that has found nothing by the time it is this cold is frozen: it no longer climbs out of hollows.
const FROZEN: f64 = 0.01;

/// The temperature falls by the same factor after each proposal, more slowly on larger boards.
pub(super) fn temperature(n: u32, proposals: u32) -> f64 {
    START_TEMPERATURE * libm::exp(-f64::from(proposals) / f64::from(20 * n))
}

/// The Metropolis rule: how likely a move that adds `change` conflicts is to be accepted.
pub(crate) fn chance(change: i32, temperature: f64) -> f64 {
    if change <= 0 { 1.0 } else { libm::exp(-f64::from(change) / temperature) }
}

pub(super) fn step(walk: &mut Walk) -> Event {
    let n = walk.lines.n();
    match walk.event {
        Some(Event::Propose(proposal)) => {
            let roll = (proposal.change > 0).then(|| walk.rng.unit());
            match roll {
                Some(roll) if roll >= proposal.chance => Event::Refuse { proposal, roll },
                _ => {
                    walk.lines.move_to(proposal.to);
                    Event::Accept { proposal, roll }
                }
            }
        }
        _ if temperature(n, walk.rounds) < FROZEN => Event::Stuck,
        _ => {
            let (from, _) = walk.draw_attacked();
            let (level, index) = walk.lines.axis().split(from);
            let to = walk.lines.axis().cell(level, (index + 1 + walk.rng.below(n - 1)) % n);
            let (change, temperature) = (walk.lines.change(to), temperature(n, walk.rounds));
            Event::Propose(Proposal { from, to, change, temperature, chance: chance(change, temperature) })
        }
    }
}
