//! The lines that each kind of fault passes through.

use queens_core::Cell;

use super::clue::Clue;
use super::votes::Votes;
use crate::finding::{Fault, Skip};
use crate::judge::{Case, Judgement, round, tests};
use crate::recording::{Time, Visit};
use crate::report::shared_rows;
use crate::style::Style;
use crate::wire::Ending;

/// Guards are compared on this many tests.
const COMPARED: usize = 2000;

struct Hunt<'a> {
    case: &'a Case<'a>,
    votes: Votes<'a>,
    /// When the fault shows, and on which board.
    at: Time,
    node: u32,
}

/// At most three lines, the likeliest first.
pub fn suspects(case: &Case, judgement: &Judgement) -> Vec<u32> {
    let (Some(source), Some(fault)) = (case.source, judgement.conclusion.fault()) else { return Vec::new() };
    let (recording, tree) = (case.recording, &case.search.tree);
    let at = case.time(judgement.anchor).min(recording.end().saturating_sub(1));
    // These are proved, and need no guess.
    match (fault, shared_rows(recording)) {
        (Fault::SharedRows, Some((made, _))) => return vec![recording.line(made)],
        (Fault::SharedBoard, _) => return vec![recording.line(at)],
        (Fault::Unanswered { asked, answer }, _) => return vec![answer.line, *asked],
        _ => {}
    }
    let mut hunt = Hunt { case, votes: Votes::new(recording, source), at, node: judgement.node };
    let tests = tests(case, COMPARED);
    let test_of = |cell: Cell| tests.iter().find(|test| (test.node, test.cell) == (judgement.node, cell));
    match *fault {
        Fault::Attacked { cell, attacker, .. } => {
            test_of(cell).into_iter().for_each(|test| hunt.votes.wrongly_accepted(test, attacker, &tests, tree));
        }
        Fault::Skipped { cell, how: Skip::Refused | Skip::Lifted, ghost, .. } => {
            test_of(cell).into_iter().for_each(|test| hunt.votes.wrongly_refused(test));
            ghost.into_iter().for_each(|_| hunt.undoing());
        }
        Fault::Skipped { cell, .. } | Fault::StopsEarly { cell, .. } => hunt.untried(cell),
        Fault::OffBoard { .. } => hunt.votes.trace(at, Clue::RunsThroughCells, 1.0),
        Fault::NotLifted { .. } => hunt.undoing(),
        Fault::LiftedTooMany { .. } | Fault::LineMissed { .. } => hunt.votes.trace(at, Clue::Shows, 1.0),
        Fault::TooSoon { .. } => {
            let line = hunt.base_case(at, 1.0);
            hunt.votes.add(line, Clue::CallsItFull, 1.0);
        }
        Fault::Exception { .. } | Fault::Endless { .. } => {}
        _ => hunt.reporting(),
    }
    // A slip in the search may be what the exception or the endless loop comes from, or the other way round.
    let has_crashed = matches!(fault, Fault::Exception { .. } | Fault::Endless { .. });
    hunt.crash(if has_crashed { 1.0 } else { 0.5 });
    hunt.frame_of_search();
    hunt.votes.notice_oddities(tree.n);
    hunt.votes.check_depths();
    hunt.votes.check_arguments(&tests, tree.axis);
    hunt.votes.check_marks(&tests, tree.axis);
    hunt.votes.likeliest()
}

impl Hunt<'_> {
    /// The lines from which the search goes one level deeper.
    fn recursive_calls(&self) -> Vec<u32> {
        self.case.recording.recursive_visits().map(|visit| visit.caller_line).collect()
    }

    /// The lines that every fault of a search has to do with.
    fn frame_of_search(&mut self) {
        let (search, recording) = (self.case.search, self.case.recording);
        let placings = search.tree.indexes().skip(1).take(20).map(|node| recording.line(search.placed_at(node)));
        self.votes.add(placings, Clue::Places, 1.0);
        self.votes.add(self.recursive_calls(), Clue::Recurses, 1.0);
        let outermost = recording.visits.iter().find(|visit| recording.functions[visit.function as usize].is_recursive);
        self.votes.add(outermost.map(|visit| visit.caller_line), Clue::StartsSearch, 1.0);
        let is_never_full = search.tree.nodes.iter().all(|node| node.depth < search.tree.n);
        let starts_off = |visit: &&Visit| {
            self.votes.arguments(visit.start).iter().any(|&number| number < 0 || number == 1 && is_never_full)
        };
        if let Some(visit) = outermost.filter(starts_off) {
            self.votes.trace(visit.start.saturating_sub(1), Clue::StartsOff, 1.0);
        }
    }

    /// The lines after the recursive call, which should take back what was done before it.
    fn undoing(&mut self) {
        let source = self.votes.source;
        for call in self.recursive_calls().into_iter().take(1) {
            let after = (call + 1..call + 12)
                .filter(|&line| source.has_code(line))
                .take_while(|&line| source.indent(line) >= source.indent(call));
            self.votes.add(after.filter(|&line| source.indent(line) == source.indent(call)), Clue::Undoes, 1.0);
        }
    }

    /// The first branch that runs after a queen is placed.
    fn base_case(&mut self, placed: Time, strength: f64) -> Option<u32> {
        let (calls, source) = (self.recursive_calls(), self.votes.source);
        let mut ran = self.votes.ran(placed..self.case.recording.end()).take(12);
        let (at, line) = ran.find(|ran| source.is_branch(ran.1) && !calls.contains(&ran.1))?;
        self.votes.trace(at, Clue::BaseCase, strength);
        self.votes.add(source.block(line).take(8), Clue::Handles, 0.7 * strength);
        Some(line)
    }

    /// The last few lines before a moment, the latest most.
    fn just_before(&mut self, at: Time, strength: f64) {
        for (age, (_, line)) in (0..).zip(self.votes.ran(at.saturating_sub(60)..at + 1).rev().take(12)) {
            self.votes.add([line], Clue::JustRan, strength * (1.0 - f64::from(age) / 12.0));
        }
    }

    /// The loop over a line's cells, and whatever leaves it early.
    fn untried(&mut self, cell: Cell) {
        let (search, recording) = (self.case.search, self.case.recording);
        let (tree, node) = (&search.tree, search.tree.node(self.node));
        let tried =
            node.children.iter().map(|&child| tree.node(child).cell).chain(node.rejected.iter().map(|known| known.0));
        let indexes: Vec<u32> = tried.map(|tried| tree.axis.split(tried).1).collect();
        let turn = self.case.cursor.and_then(|cursor| recording.history(cursor.variable).nth(1));
        turn.into_iter().for_each(|turn| self.votes.trace(turn.at, Clue::RunsThroughCells, 1.0));
        let left =
            search.spans[self.node as usize].1.map_or(recording.end(), |lifting| search.moves[lifting as usize].at);
        if indexes.is_empty() {
            self.base_case(search.placed_at(self.node), 1.0);
            self.just_before(left, 1.0);
        } else if indexes.iter().all(|&index| index < tree.axis.split(cell).1) {
            let last = search.moves.iter().map(|made| made.at).rfind(|&at| at < left).unwrap_or(0);
            let leaves = |line: u32| self.votes.source.words(line).any(|word| ["return", "break"].contains(&word));
            let exits: Vec<_> =
                self.votes.ran(last.saturating_sub(6)..left).filter(|ran| leaves(ran.1)).take(3).collect();
            exits.into_iter().for_each(|(at, _)| self.votes.trace(at, Clue::LeavesEarly, 1.0));
        }
    }

    fn crash(&mut self, strength: f64) {
        let (search, recording) = (self.case.search, self.case.recording);
        let tail = self.votes.ran(recording.end().saturating_sub(2000)..recording.end());
        match *self.case.ending {
            Ending::Exception { line, .. } => {
                self.votes.add([line], Clue::Raises, strength);
                let Some((at, _)) =
                    tail.clone().rfind(|ran| self.votes.source.statement(ran.1).any(|part| part == line))
                else {
                    return;
                };
                self.votes.trace(at, Clue::Raises, strength);
                self.just_before(at, strength);
                // An index past the end follows a full board that was not noticed.
                let full = search
                    .moves
                    .last()
                    .map(|last| last.node)
                    .filter(|&node| search.tree.node(node).depth == search.tree.n);
                if let Some(node) = full {
                    self.base_case(search.placed_at(node), strength);
                }
            }
            Ending::Limit { .. } => {
                let ran = round(self.case).unwrap_or_else(|| tail.rev().take(100).collect());
                self.votes.add(ran.iter().map(|ran| ran.1), Clue::GoesRound, strength);
                let loops = ran.iter().filter(|ran| self.votes.source.is_loop(ran.1));
                let outermost =
                    loops.min_by_key(|ran| (recording.stack(ran.0).count(), self.votes.source.indent(ran.1)));
                outermost.into_iter().for_each(|&(at, _)| self.votes.trace(at, Clue::NeverFalse, strength));
            }
            _ => {}
        }
    }

    /// The search is right or unseen, so the fault lies between a full board and the output.
    fn reporting(&mut self) {
        let (search, recording) = (self.case.search, self.case.recording);
        let times = || search.moves.iter().map(|made| made.at);
        let lines = |votes: &Votes, span| votes.ran(span).map(|ran| ran.1).collect::<Vec<u32>>();
        let Some(full) = search.tree.indexes().find(|&node| search.tree.node(node).depth == search.tree.n) else {
            // A run that finds nothing has taken a wrong turn, often in its last few lines.
            let last_branch = self
                .votes
                .ran(0..recording.end())
                .rfind(|ran| self.votes.source.is_branch(ran.1) || self.votes.source.is_loop(ran.1));
            last_branch.into_iter().for_each(|(at, _)| self.votes.trace(at, Clue::Shows, 1.0));
            return self.just_before(recording.end(), 1.0);
        };
        let placed = search.placed_at(full);
        let next = times().find(|&at| at > placed).unwrap_or(recording.end());
        // The lines that also run for an unfinished board do not handle a full one.
        let ordinary = lines(&self.votes, times().next().unwrap_or(0)..placed);
        self.votes.add(
            lines(&self.votes, placed..next).into_iter().filter(|line| !ordinary.contains(line)),
            Clue::Handles,
            1.0,
        );
        let base_case = self.base_case(placed, if recording.printed(recording.end()).len() < 40 { 1.0 } else { 0.3 });
        let is_never_taken = |&line: &u32| {
            let body = self.votes.source.body(line);
            body.is_some_and(|body| recording.records.iter().all(|record| record.line != body))
        };
        self.votes.add(base_case.filter(is_never_taken), Clue::MissesFull, 1.0);
        let is_right = self.case.style.is_some_and(Style::is_right);
        self.votes.add(ordinary.iter().copied().filter(|_| is_right), Clue::Proven, 1.0);
        let before = lines(&self.votes, 0..times().next().unwrap_or(0));
        self.votes.add(before.into_iter().filter(|line| !ordinary.contains(line)), Clue::SetsUp, 1.0);
        let after = lines(&self.votes, times().next_back().unwrap_or(0)..recording.end());
        self.votes.add(after.into_iter().filter(|line| !ordinary.contains(line)), Clue::Prints, 0.7);
        if let Some(&(printed, _)) = recording.prints.iter().find(|print| print.0 >= placed.max(self.at.min(next))) {
            self.votes.trace(printed, Clue::Prints, 1.0);
        }
    }
}
