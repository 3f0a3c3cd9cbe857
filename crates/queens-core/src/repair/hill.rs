//! Hill climbing: make the best move on the whole board, until no move improves it.

use super::event::Event;
use super::lines::Lines;
use super::walk::Walk;
use crate::Cell;

pub(super) fn step(walk: &mut Walk) -> Event {
    match walk.event {
        Some(Event::Survey { change, .. }) if change >= 0 => Event::Stuck,
        Some(Event::Survey { .. }) => {
            let (change, best) = best_moves(&walk.lines);
            let to = best[walk.rng.below(best.len() as u32) as usize];
            walk.rounds += 1;
            Event::Move { from: walk.lines.move_to(to), to, change }
        }
        _ => {
            let (change, best) = best_moves(&walk.lines);
            Event::Survey { change, ties: best.len() as u32 }
        }
    }
}

/// The lowest change that one move of an attacked queen can make, and the cells where it would end.
fn best_moves(lines: &Lines) -> (i32, Vec<Cell>) {
    let (mut lowest, mut best) = (i32::MAX, Vec::new());
    // A queen whom nobody attacks has nothing to gain by moving.
    for queen in lines.attacked() {
        let here = lines.attackers(queen) as i32;
        for cell in lines.level_of(queen) {
            let change = lines.attackers(cell) as i32 - here;
            if change > lowest || cell == queen {
                continue;
            }
            if change < lowest {
                lowest = change;
                best.clear();
            }
            best.push(cell);
        }
    }
    (lowest, best)
}
