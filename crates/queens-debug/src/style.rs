//! How a program searches, and how much work that is beside the plain search.

use std::collections::BTreeSet;

use queens_core::backtrack::{Backtrack, Find, Options, kind};
use queens_core::check::MAX_GRADED;
use queens_core::internal::pace::{Pace, Pause};
use queens_core::{Axis, Board, Cell, Stepper};

use crate::search::{Node, Search, Tree};

/// When a program tests a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Testing {
    /// Before it places her.
    Before,
    /// After it has placed her.
    After,
    /// Only when the board is full.
    WholeBoards,
}

/// How much of the tree it goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It comes to every solution.
    All,
    /// It comes to those with the first queen in one half of her line. The others are their mirror images.
    Half,
    /// It stops at its first solution.
    First,
    /// None of those.
    Part,
}

/// What a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// What one level fills.
    pub axis: Axis,
    /// When it tests.
    pub testing: Testing,
    /// How far it goes.
    pub reach: Reach,
    /// Whether it tries the cells of a line from the first to the last.
    pub is_in_order: bool,
    /// The queens that it places.
    pub placements: u64,
    /// The different solutions that it comes to.
    pub found: u64,
    /// The queens that Backtrack places for the same job, where that is worked out.
    pub our_placements: Option<u64>,
}

/// What the plain search finds and does on a board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Truth {
    pub solutions: u64,
    placements: u64,
    placements_to_first: u64,
}

impl Truth {
    /// There is none above the size at which outputs are graded.
    pub async fn of(n: u32) -> Option<Self> {
        let run = async |find| {
            let mut search = Backtrack::new(&Board::empty(n), Options { find, ..Options::default() }).ok()?;
            while !search.tally().is_done() {
                search.advance(search.quantum());
                Pause::NOW.await;
            }
            Some(search.tally().clone())
        };
        if n > MAX_GRADED {
            return None;
        }
        let (all, first) = (run(Find::All).await?, run(Find::First).await?);
        let (solutions, placements) = (all.count(kind::SOLUTION), all.count(kind::PLACE));
        Some(Self { solutions, placements, placements_to_first: first.count(kind::PLACE) })
    }
}

impl Style {
    /// Whether the search is a right one, so that a wrong outcome has another cause.
    pub(crate) fn is_right(self) -> bool {
        self.reach != Reach::Part && self.testing != Testing::WholeBoards
    }

    /// Whether the node's queen has passed the program's test, and is not only put down to be tested.
    pub(crate) fn keeps(self, node: &Node) -> bool {
        self.testing == Testing::Before || !node.children.is_empty()
    }

    pub(crate) async fn of(search: &Search, truth: Option<Truth>, pace: &mut Pace) -> Self {
        let tree = &search.tree;
        pace.spend(tree.nodes.len() / 8).await;
        let solved: Vec<u32> = tree.indexes().filter(|&node| tree.is_solution(node)).collect();
        let sorted = |mut queens: Vec<Cell>| {
            queens.sort_unstable();
            queens
        };
        let found: BTreeSet<Vec<Cell>> = solved.iter().map(|&node| sorted(tree.queens(node))).collect();
        let mirrored = |queen: &Cell| tree.axis.cell(tree.axis.split(*queen).0, tree.n - 1 - tree.axis.split(*queen).1);
        let images: BTreeSet<_> = found.iter().map(|queens| sorted(queens.iter().map(mirrored).collect())).collect();
        let is_all = |count: usize| truth.is_some_and(|truth| truth.solutions == count as u64);
        // A program that stops by a flag may still place queens on its way out, but builds on none of them.
        let stops = |first: u32| tree.nodes[first as usize..].iter().all(|node| node.children.is_empty());
        let is_halved = tree.node(0).children.len() as u32 <= tree.n.div_ceil(2);
        let reach = match solved[..] {
            [first] if stops(first) && tree.n > 1 => Reach::First,
            _ if is_all(found.len()) => Reach::All,
            _ if is_halved && is_all(found.union(&images).count()) => Reach::Half,
            _ => Reach::Part,
        };
        let index = |node: &u32| tree.axis.split(tree.node(*node).cell).1;
        Self {
            axis: tree.axis,
            testing: testing(search),
            reach,
            is_in_order: tree.nodes.iter().all(|node| node.children.iter().map(index).is_sorted()),
            placements: search.placements() as u64,
            found: found.len() as u64,
            our_placements: truth
                .map(|truth| if reach == Reach::First { truth.placements_to_first } else { truth.placements }),
        }
    }
}

fn testing(search: &Search) -> Testing {
    let Tree { n, nodes, .. } = &search.tree;
    let attacked = || nodes.iter().filter(|node| node.attacker.is_some());
    let (inner, built_on) = (
        attacked().filter(|node| node.depth < *n).count(),
        attacked().filter(|node| !node.children.is_empty()).count(),
    );
    let refuses = nodes.iter().any(|node| !node.rejected.is_empty());
    // Permutations leave out the cells of used columns, and nothing else.
    let is_unpruned = nodes.iter().take(2000).filter(|node| node.depth < *n && !node.children.is_empty()).all(|node| {
        node.rejected.iter().all(|&(cell, _)| {
            let mut above =
                std::iter::successors(Some(node), |node| Some(&nodes[node.parent as usize])).take(node.depth as usize);
            above.any(|queen| queen.cell.col == cell.col || queen.cell.row == cell.row)
        })
    });
    if built_on > 0 && built_on + *n as usize >= inner && is_unpruned {
        Testing::WholeBoards
    } else if (inner > built_on || *n == 2 && attacked().next().is_some())
        && !refuses
        && places_everywhere(&search.tree)
    {
        Testing::After
    } else {
        Testing::Before
    }
}

/// Whether the boards that are built on get a queen on nearly every cell of a line that no column rules out.
fn places_everywhere(tree: &Tree) -> bool {
    let finished = tree.nodes.iter().filter(|node| node.solutions == 0 && node.depth > 0 && !node.children.is_empty());
    let (children, room) = finished
        .fold((0, 0), |(children, room), node| (children + node.children.len() as u32, room + tree.n - node.depth));
    children >= room
}
