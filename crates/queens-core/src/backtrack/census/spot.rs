//! A node of the tree, as the search stands just after placing its queen. The search itself says what its children are,
//! so a census knows nothing of orders and prunings.

use super::size::Size;
use crate::backtrack::{Backtrack, Event, Find, Options, Order, Prune};
use crate::internal::rng::Rng;
use crate::{Cell, Stepper};

#[derive(Clone, Debug)]
pub struct Spot {
    pub(super) search: Backtrack,
    /// The strategy that is laid over it, unless that never comes here.
    pub(super) other: Option<Backtrack>,
}

pub(super) struct Family {
    /// The node alone: its rejections, and the placing and lifting of its children.
    pub own: Size,
    /// Each has the tally that it would have if its elder siblings had nothing below them.
    pub children: Vec<Spot>,
}

impl Spot {
    /// The root of the whole tree of `search`. `over` must not visit any node that this tree lacks.
    pub fn root(search: &Backtrack, over: Option<Prune>) -> Self {
        let with = |prune| search.again(Options { find: Find::All, prune, ..search.options() });
        Self { search: with(search.options().prune), other: over.map(with) }
    }

    /// The same node under the rules of `other`, which differ at most in their order of cells.
    pub(super) fn ordered_as(mut self, other: &Self) -> Self {
        self.search.rules = other.search.rules.clone();
        if let Some((own, other)) = self.other.as_mut().zip(other.other.as_ref()) {
            own.rules = other.rules.clone();
        }
        self
    }

    /// The root with its cells in the plainest order. The order changes no size, and may be dear to work out.
    pub(super) fn plainest(&self) -> Self {
        let plain = |search: &Backtrack| search.again(Options { order: Order::Left, ..search.options() });
        Self { search: plain(&self.search), other: self.other.as_ref().map(plain) }
    }

    /// How many cells of its lane come before its queen's. The root has none.
    pub(super) fn rank(&self) -> u8 {
        self.search.depth.checked_sub(1).map_or(0, |depth| self.search.stack[depth].tried - 1)
    }

    pub(super) fn queen(&self) -> Option<Cell> {
        self.search.latest_queen()
    }

    pub(super) fn family(&self) -> Family {
        let (mut own, children) = unfold(&self.search);
        own.shared.extend(self.other.is_some().then_some(1.0));
        let others = self.other.as_ref().map(|other| unfold(other).1).unwrap_or_default();
        let pair = |search: Backtrack| {
            let other = others.iter().find(|other| other.position == search.position).cloned();
            Self { search, other }
        };
        Family { own, children: children.into_iter().map(pair).collect() }
    }

    /// The node that these ranks lead to from here.
    pub(super) fn descend(&self, path: &[u8]) -> Option<Self> {
        let child = |spot: Self, &rank: &u8| spot.family().children.into_iter().find(|child| child.rank() == rank);
        path.iter().try_fold(self.clone(), child)
    }

    /// Knuth's estimate: go down at random, and suppose that every node is like the one met on its level.
    pub(super) fn probe(&self, rng: &mut Rng) -> Size {
        let (mut spot, mut estimate, mut alike) = (self.clone(), Size::default(), 1.0);
        for depth in 0.. {
            let Family { own, mut children } = spot.family();
            estimate.add(&own, depth, alike);
            if children.is_empty() {
                break;
            }
            alike *= children.len() as f64;
            spot = children.swap_remove(rng.below(children.len() as u32) as usize);
        }
        estimate
    }
}

/// Runs one call of the search, and lifts each child's queen as soon as she is placed.
fn unfold(start: &Backtrack) -> (Size, Vec<Backtrack>) {
    let (mut search, mut children) = (start.clone(), Vec::new());
    while let Some(event) = stride(&mut search, start.depth) {
        if let Event::Place(_) = event {
            children.push(search.clone());
            let lifted = search.leave();
            search.record(lifted);
        }
    }
    (size_so_far(start, &search), children)
}

/// Goes on to the next event other than a rejection or a removal, unless that leaves the subtree at `depth`.
pub(super) fn stride(search: &mut Backtrack, depth: usize) -> Option<Event> {
    match search.event {
        None | Some(Event::Place(_)) => search.pass_removals(u64::MAX),
        Some(Event::Reject { .. } | Event::Backtrack(_)) => {
            search.pass_rejects(u64::MAX);
            search.step();
        }
        _ => _ = search.step(),
    }
    search.event.filter(|&event| event != Event::Done && search.depth >= depth)
}

/// The events of the subtree at `start`, once [`stride`] has left it. The step that left it is not one of them.
pub(super) fn size_so_far(start: &Backtrack, left: &Backtrack) -> Size {
    let mut size = Size::of_node(start.tally(), left.tally());
    size.events[left.event.map_or(0, Event::kind)] -= 1.0;
    size
}
