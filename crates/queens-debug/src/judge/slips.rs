//! The first thing that a search does wrong. It is asked only of a run whose outcome is wrong.

use std::collections::BTreeMap;

use queens_core::internal::pace::Pace;
use queens_core::{Cell, Line};

use super::case::{Anchor, Case, Judgement};
use super::cell_tests::{Test, tests};
use crate::finding::{Answer, Conclusion, Fault, Skip};
use crate::search::{Act, Tree};
use crate::style::{Reach, Style, Testing};
use crate::wire::Ending;

/// Faults are looked for among this many tests and nodes. A fault that changes the outcome shows long before.
const SEARCHED: usize = 20_000;

struct Slips<'a> {
    case: &'a Case<'a>,
    tree: &'a Tree,
    style: Style,
    tests: Vec<Test>,
}

/// `accepts_all` says that every full board is reported, so that no test of whole boards makes up for an attack.
pub async fn first_slip(case: &Case<'_>, accepts_all: bool, pace: &mut Pace) -> Option<Judgement> {
    let style = case.style?;
    let slips = Slips { case, tree: &case.search.tree, style, tests: tests(case, SEARCHED) };
    pace.spend(16 * slips.tests.len()).await;
    let mut found = vec![slips.not_lifted(), slips.lifted_too_many()];
    if style.testing != Testing::WholeBoards || accepts_all {
        found.push(slips.attacked());
    }
    if style.reach == Reach::Part {
        found.extend([slips.line_missed(), slips.refused()]);
        pace.spend(16 * slips.tests.len()).await;
        found.push(slips.untried());
    }
    let order = |slip: &Judgement| if let Anchor::Move(index) = slip.anchor { index } else { u32::MAX };
    found.into_iter().flatten().min_by_key(order)
}

const fn slip(fault: Fault, anchor: Anchor, node: u32) -> Judgement {
    Judgement { conclusion: Conclusion::Wrong(fault), anchor, node }
}

impl Slips<'_> {
    fn nodes(&self) -> impl Iterator<Item = u32> {
        self.tree.indexes().take(SEARCHED)
    }

    fn placing(&self, node: u32) -> Anchor {
        Anchor::Move(self.case.search.spans[node as usize].0)
    }

    fn answer(&self, node: u32, cell: Cell) -> Option<Answer> {
        let test = self.tests.iter().find(|test| (test.node, test.cell) == (node, cell))?;
        Some(test.answer(self.case.recording)?.1)
    }

    fn attacked(&self) -> Option<Judgement> {
        let is_kept = |index: &u32| self.style.keeps(self.tree.node(*index));
        let index = self.nodes().filter(is_kept).find(|&index| self.tree.node(index).attacker.is_some())?;
        let node = self.tree.node(index);
        let fault =
            Fault::Attacked { cell: node.cell, attacker: node.attacker?, answer: self.answer(node.parent, node.cell) };
        Some(slip(fault, self.placing(index), node.parent))
    }

    fn not_lifted(&self) -> Option<Judgement> {
        let (queen, index) = self.case.search.lingering?;
        Some(slip(Fault::NotLifted { queen }, Anchor::Move(index), self.case.search.moves[index as usize].node))
    }

    fn lifted_too_many(&self) -> Option<Judgement> {
        let (queen, index) = self.case.search.lost?;
        Some(slip(Fault::LiftedTooMany { queen }, Anchor::Move(index), self.case.search.moves[index as usize].node))
    }

    fn level(&self, node: u32) -> u32 {
        self.tree.axis.split(self.tree.node(node).cell).0
    }

    /// The line that comes after a board, in a search that takes its lines in order.
    fn next_level(&self, node: u32) -> u32 {
        let (depth, n) = (self.tree.node(node).depth, self.tree.n);
        if self.level(1) == n - 1 { n - 1 - depth } else { depth }
    }

    fn line_missed(&self) -> Option<Judgement> {
        let is_ever_full = self.tree.nodes.iter().any(|node| node.depth == self.tree.n);
        let index =
            self.nodes().skip(1).find(|&node| self.level(node) != self.next_level(self.tree.node(node).parent))?;
        let node = self.tree.node(index);
        let missed = self.tree.axis.cell(self.next_level(node.parent), 0);
        (!is_ever_full).then(|| slip(Fault::LineMissed { cell: node.cell, missed }, self.placing(index), node.parent))
    }

    fn is_free(&self, node: u32, cell: Cell) -> bool {
        self.tree.node(node).is_peaceful
            && !self.tree.queens(node).iter().any(|queen| queen.attacks(cell) || *queen == cell)
    }

    fn refused(&self) -> Option<Judgement> {
        let (search, is_after) = (self.case.search, self.style.testing == Testing::After);
        let mut wrong = self.tests.iter().filter(|test| !test.is_accepted && self.is_free(test.node, test.cell));
        let test = wrong.clone().next()?;
        let act = if is_after { Act::Lift(test.cell) } else { Act::Reject(test.cell) };
        let index = search.moves.iter().position(|made| made.at >= test.span.start && made.act == act)?;
        // Some one direction must explain every wrong refusal, and a queen must have been lifted from that line.
        let lifted_on = |test: &Test, line: Line| {
            let past = search.moves.iter().take_while(|made| made.at < test.span.start);
            let lifted = past.filter_map(|made| if let Act::Lift(queen) = made.act { Some(queen) } else { None });
            lifted.filter(|&queen| line.index(queen, self.tree.n) == line.index(test.cell, self.tree.n)).last()
        };
        let some: Vec<&Test> = wrong.by_ref().take(6).collect();
        let across = if self.tree.axis.split(Cell::new(0, 1)).1 == 1 { Line::Column } else { Line::Row };
        let explains = |line: &Line| some.iter().all(|test| lifted_on(test, *line).is_some());
        let ghost = [across, Line::Diagonal, Line::AntiDiagonal]
            .into_iter()
            .find(explains)
            .and_then(|line| lifted_on(test, line));
        let how = if is_after { Skip::Lifted } else { Skip::Refused };
        // Where a queen is placed before she is tested, lifts are everywhere and explain nothing.
        let ghost = ghost.filter(|_| !is_after);
        let fault = Fault::Skipped { cell: test.cell, how, answer: self.answer(test.node, test.cell), ghost };
        Some(slip(fault, Anchor::Move(index as u32), test.node))
    }

    /// The free cells of the next line that a board has neither tested nor had a queen on.
    fn untried_cells(&self, visits: &[u32]) -> Option<Cell> {
        let (index, tree) = (visits[0], self.tree);
        let nodes = || visits.iter().map(|&visit| tree.node(visit));
        let placed = || nodes().flat_map(|node| &node.children).map(|&child| tree.node(child).cell);
        let tried: Vec<Cell> = placed().chain(nodes().flat_map(|node| &node.rejected).map(|known| known.0)).collect();
        let level = tried.first().map_or_else(|| self.next_level(index), |&cell| tree.axis.split(cell).0);
        (0..tree.n)
            .map(|entry| tree.axis.cell(level, entry))
            .find(|cell| !tried.contains(cell) && self.is_free(index, *cell))
    }

    fn untried(&self) -> Option<Judgement> {
        let (search, tree) = (self.case.search, self.tree);
        let has_ended =
            matches!(self.case.ending, Ending::Finished { .. }) && !self.case.recording.is_cut && !search.is_cut;
        // A search that goes breadth first comes back to a board many times.
        let mut boards: BTreeMap<Vec<Cell>, Vec<u32>> = BTreeMap::new();
        for node in self.nodes().filter(|&node| tree.node(node).is_peaceful && tree.node(node).depth < tree.n) {
            boards.entry(tree.queens(node)).or_default().push(node);
        }
        let left = boards.values().filter_map(|visits| {
            let last = visits[visits.len() - 1];
            let lifting = search.spans[last as usize].1;
            let is_whole = (last + tree.node(last).size) as usize <= SEARCHED;
            Some((lifting, last, self.untried_cells(visits)?)).filter(|_| is_whole && (lifting.is_some() || has_ended))
        });
        let (lifting, node, cell) =
            left.min_by_key(|&(lifting, node, _)| (lifting.unwrap_or(u32::MAX), u32::MAX - node))?;
        let depth = tree.node(node).depth;
        let is_deepest = tree.nodes.iter().all(|other| other.depth <= depth);
        if is_deepest
            && depth > 0
            && depth + 1 == tree.n
            && tree.nodes.iter().all(|other| other.depth < depth || other.rejected.is_empty())
        {
            let first = self.nodes().find(|&other| tree.node(other).depth == depth).unwrap_or(node);
            return Some(slip(Fault::TooSoon { queens: depth }, self.placing(first), first));
        }
        // The board is shown as it stands just before the search leaves it.
        let anchor = lifting.map_or(Anchor::End, |lifting| Anchor::Move(lifting - 1));
        let goes_on = (node + tree.node(node).size) < tree.nodes.len() as u32;
        let fault = match self
            .case
            .solutions()
            .filter(|_| !goes_on && (node > 0 || tree.node(0).children.len() < tree.n as usize - 1))
        {
            Some(solutions) => Fault::StopsEarly { cell, found: self.style.found, solutions },
            None => Fault::Skipped { cell, how: Skip::Untried, answer: None, ghost: None },
        };
        Some(slip(fault, anchor, node))
    }
}
