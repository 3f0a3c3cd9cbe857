//! Covering many steps without producing their events. `search.rs` is the twin that this is tested against.

use super::position::whole_line;
use super::rules::Frame;
use super::{Backtrack, Event, Find, Lane, Order, Prune, kind};
use crate::Stepper;

/// A node with cells left to try. Each mask has a bit for each column of the node's row.
#[derive(Clone, Copy, Default)]
struct Open {
    columns: u32,
    diagonals: u32,
    anti_diagonals: u32,
    untried: u32,
}

impl Open {
    fn child(self, bit: u32, all: u32) -> Self {
        let columns = self.columns | bit;
        let (diagonals, anti_diagonals) = ((self.diagonals | bit) << 1, (self.anti_diagonals | bit) >> 1);
        Self { columns, diagonals, anti_diagonals, untried: all & !(columns | diagonals | anti_diagonals) }
    }
}

impl Backtrack {
    /// Whether this is the textbook search of an empty board.
    pub(super) fn is_plain(&self) -> bool {
        let (board, options) = (&self.rules.board, self.rules.options);
        (options.order, options.prune) == (Order::Left, Prune::Attacks)
            && board.queens().is_empty()
            && board.blocked().is_empty()
    }

    pub(super) fn skip(&mut self, steps: u64) {
        let target = self.tally.steps().saturating_add(steps);
        let (n, plain) = (u64::from(self.position.n()), self.is_plain());
        while self.tally.steps() < target && !self.tally.is_done() {
            let left = target - self.tally.steps();
            match self.event {
                // A placement brings at most n cells, a dead end and a backtrack; the open calls owe at most as much each.
                Some(Event::Place(_)) if plain && left / (n + 2) > n + 1 => self.leap(left / (n + 2) - n - 1),
                Some(Event::Reject { .. } | Event::Backtrack(_)) => self.pass_rejects(left - 1),
                Some(Event::Place(_)) if self.rules.options.prune == Prune::Arc => {
                    self.pass_removals(left);
                    continue;
                }
                _ => {}
            }
            self.step();
        }
    }

    /// Counts up to `most` rejections without looking for their attackers. A real step must follow.
    pub(super) fn pass_rejects(&mut self, most: u64) {
        let frame = &mut self.stack[self.depth];
        let rest = &self.rules.order(&self.position, *frame)[usize::from(frame.tried)..];
        let rejects = (rest.iter().take_while(|&&index| frame.free >> index & 1 == 0).count() as u64).min(most);
        frame.tried += rejects as u8;
        self.tally.record_many(kind::REJECT, rejects);
    }

    /// From just after a placement, counts its removals and takes the step after them, if all that fits in `most`.
    /// Otherwise it takes one step.
    pub(super) fn pass_removals(&mut self, most: u64) {
        let removals = self.rules.count_removals(&self.position);
        if removals < most {
            self.tally.record_many(kind::REMOVE, removals);
            let event = self.enter();
            self.record(event);
        } else {
            self.step();
        }
    }

    /// From just after one placement to just after another, at most `placements` later.
    ///
    /// Backtracking stalls on mispredicted branches, so the loop has none that depends on the position: it always
    /// writes the remaining sibling and the child, and moves the top of the stack past those with cells to try.
    fn leap(&mut self, placements: u64) {
        let all = whole_line(self.position.n());
        let mut stack = [Open::default(); 64];
        let mut path = [0u32; 64];
        let mut node = Open { untried: all, ..Open::default() };
        let mut top = 0;
        for (row, bit) in path.iter_mut().enumerate().take(self.depth) {
            *bit = 1 << self.axis().split(self.choice(row)).1;
            stack[top] = Open { untried: node.untried & !(*bit | (*bit - 1)), ..node };
            top += usize::from(stack[top].untried != 0);
            node = node.child(*bit, all);
        }
        stack[top] = node;
        top += usize::from(node.untried != 0);

        let wanted = if self.rules.options.find == Find::First { 1 } else { u64::MAX };
        let (mut placed, mut leaves, mut solutions) = (0, u64::from(node.untried == 0), u64::from(node.columns == all));
        while placed < placements && top > 0 && solutions < wanted {
            top -= 1;
            let parent = stack[top % 64];
            let bit = parent.untried & parent.untried.wrapping_neg();
            stack[top % 64].untried = parent.untried ^ bit;
            top += usize::from(parent.untried != bit);
            node = parent.child(bit, all);
            stack[top % 64] = node;
            top += usize::from(node.untried != 0);
            path[parent.columns.count_ones() as usize] = bit;
            placed += 1;
            leaves += u64::from(node.untried == 0);
            solutions += u64::from(node.columns == all);
        }
        // The last node is only placed: its own dead end or solution is still to come.
        leaves -= u64::from(node.untried == 0);
        solutions -= u64::from(node.columns == all);
        self.land(&path[..node.columns.count_ones() as usize], placed, leaves - solutions, solutions);
    }

    /// Stands just after placing the last queen of `path`, and works out the events that `leap` did not count.
    fn land(&mut self, path: &[u32], placed: u64, dead_ends: u64, solutions: u64) {
        let n = self.position.n();
        let all = whole_line(n);
        let mut node = Open { untried: all, ..Open::default() };
        let mut tested_on_path = 0;
        self.position = self.rules.root();
        self.stack.fill(Frame::UNUSED);
        self.depth = path.len();
        for (row, &bit) in path.iter().enumerate() {
            let (lane, index) = (Lane::along(self.axis(), row as u32), bit.trailing_zeros());
            let cell = lane.cell(index);
            self.stack[row] = Frame { lane, table: 0, tried: index as u8 + 1, free: node.untried };
            self.position.place(cell);
            self.event = Some(Event::Place(cell));
            tested_on_path += u64::from(index) + 1;
            node = node.child(bit, all);
        }
        let tally = &mut self.tally;
        tally.record_many(kind::PLACE, placed);
        tally.record_many(kind::DEAD_END, dead_ends);
        tally.record_many(kind::SOLUTION, solutions);
        // Every queen that is no longer on the board was lifted, after all n cells below her were tested.
        let lifted = tally.count(kind::PLACE) - path.len() as u64;
        let tested = u64::from(n) * (lifted - tally.count(kind::SOLUTION)) + tested_on_path;
        tally.record_many(kind::BACKTRACK, lifted - tally.count(kind::BACKTRACK));
        tally.record_many(kind::REJECT, tested - tally.count(kind::PLACE) - tally.count(kind::REJECT));
    }
}
