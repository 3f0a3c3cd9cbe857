//! The recursion tree, regenerated on demand, and where a search stands in it.

use std::cmp::Ordering;

use super::position::Position;
use super::{Backtrack, Event, Lane, Options};
use crate::{Board, Cell};

/// What becomes of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Branches,
    DeadEnd,
    Clash,
    Solution,
}

/// A position that the search visits, or would visit if it ran to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// For each queen on the way from the root, how many cells of her lane come before hers.
    pub path: Vec<u8>,
    pub position: Position,
    /// The queen that was placed last. The root has none.
    pub queen: Option<Cell>,
}

/// These belong to `internal`, like the types that they return.
#[doc(hidden)]
impl Backtrack {
    pub fn options(&self) -> Options {
        self.rules.options
    }

    /// A search of the same board along the same axis, at step 0.
    pub fn again(&self, options: Options) -> Self {
        Self::unchecked(self.axis(), self.start(), options)
    }

    /// The pinned queens and blocked cells.
    pub fn start(&self) -> &Board {
        &self.rules.board
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The path to the current node.
    pub fn path(&self) -> Vec<u8> {
        self.stack[..self.depth].iter().map(|frame| frame.tried - 1).collect()
    }

    /// The calls that have begun to scan, outermost first: each one's lane and the cells it has tried, in order.
    pub fn calls(&self) -> impl Iterator<Item = (Lane, Vec<Cell>)> + '_ {
        let begun = self.stack[..=self.depth].iter().filter(|frame| frame.tried > 0);
        let mut position = self.rules.root();
        begun.map(move |&frame| {
            let candidates = self.rules.candidates(&position, frame).take(frame.tried.into());
            let tried: Vec<Cell> = candidates.map(|(cell, _)| cell).collect();
            position.place(tried[tried.len() - 1]);
            (frame.lane, tried)
        })
    }

    /// The queen that rules out `cell` under this pruning, given that it is not free. `None` if it is blocked.
    pub fn objector(&self, cell: Cell) -> Option<Cell> {
        self.rules.objector(&self.position, cell)
    }

    /// The order in which the cells of `lane` would be tried from the start, unless the order is `Lcv`, which
    /// depends on the position.
    pub fn order_of(&self, lane: Lane) -> &[u8] {
        self.rules.orders.table(self.rules.orders.choose(&self.rules.root(), lane))
    }

    pub(super) fn latest_queen(&self) -> Option<Cell> {
        self.depth.checked_sub(1).map(|depth| self.choice(depth))
    }

    /// The current node.
    pub fn node(&self) -> Node {
        Node { path: self.path(), position: self.position, queen: self.latest_queen() }
    }

    pub fn root(&self) -> Node {
        Node { path: Vec::new(), position: self.rules.root(), queen: None }
    }

    /// The children of `node`, in the order that they are visited.
    pub fn children(&self, node: &Node) -> Vec<Node> {
        let Ok(frame) = self.rules.expand(&node.position) else { return Vec::new() };
        let child = |(rank, (cell, free)): (u8, (Cell, bool))| {
            free.then(|| {
                let mut child = Node { queen: Some(cell), ..node.clone() };
                child.path.push(rank);
                child.position.place(cell);
                child
            })
        };
        (0..).zip(self.rules.candidates(&node.position, frame)).filter_map(child).collect()
    }

    /// The lane in which `position` branches, unless it is a leaf that scans none.
    pub fn lane_at(&self, position: &Position) -> Option<Lane> {
        self.rules.expand(position).ok().map(|frame| frame.lane)
    }

    pub fn fate(&self, node: &Node) -> Fate {
        match self.rules.expand(&node.position) {
            Ok(frame) if frame.free != 0 => Fate::Branches,
            Err(Event::Solution) => Fate::Solution,
            Err(Event::Clash(..)) => Fate::Clash,
            _ => Fate::DeadEnd,
        }
    }

    /// Whether the search is before the subtree at `path`, inside it, or past it. This never goes down as steps are
    /// taken, so a timeline can search by it.
    pub fn progress(&self, path: &[u8]) -> Ordering {
        for (depth, &rank) in path.iter().enumerate() {
            match self.stack[depth].tried.cmp(&(rank + 1)) {
                Ordering::Equal if depth == self.depth => return Ordering::Greater,
                Ordering::Equal => {}
                other => return other,
            }
        }
        Ordering::Equal
    }
}
