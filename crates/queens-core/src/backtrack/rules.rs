//! What stays the same during a search: which lane comes next, and which of its cells are free.

use std::borrow::Cow;

use super::domains::{Domains, Revision};
use super::order::{Orders, least_constraining};
use super::position::{Lines, Position, first_clash, whole_line};
use super::{Event, Lane, MAX_N, Options, Order, Prune};
use crate::{Axis, Board, Cell};

/// One call of the recursion: a lane, and how far along it the search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub lane: Lane,
    /// Which of the order's tables applies.
    pub table: u8,
    /// How many cells have been tried.
    pub tried: u8,
    /// One bit for each cell of the lane that may take a queen.
    pub free: u32,
}

impl Frame {
    pub const UNUSED: Self = Self { lane: Lane::Row(0), table: 0, tried: 0, free: 0 };

    /// The cell at `index` along the lane, and whether it is free.
    fn cell(self, index: u8) -> (Cell, bool) {
        (self.lane.cell(index.into()), self.free >> index & 1 == 1)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub axis: Axis,
    pub board: Board,
    pub options: Options,
    pub orders: Orders,
    /// The cells of each level that are not blocked.
    open: [u32; MAX_N as usize],
    pinned_clash: Option<(Cell, Cell)>,
}

impl Rules {
    pub fn new(axis: Axis, board: &Board, options: Options) -> Self {
        let mut open = [whole_line(board.n()); MAX_N as usize];
        for &cell in board.blocked() {
            let (level, index) = axis.split(cell);
            open[level as usize] &= !(1 << index);
        }
        let mut pins = board.queens().to_vec();
        pins.sort_unstable_by_key(|&pin| axis.split(pin));
        Self {
            axis,
            board: board.clone(),
            options,
            orders: Orders::new(options.order, board.n() as u8, options.seed),
            open,
            pinned_clash: first_clash(&pins.into_iter()),
        }
    }

    /// The position at step 0.
    pub fn root(&self) -> Position {
        let mut position = Position::empty(self.board.n(), self.axis);
        self.board.queens().iter().for_each(|&queen| position.place(queen));
        position
    }

    /// The lane to scan from `position`, or the event that makes it a leaf. Its [`removals`](Self::removals) come first.
    pub fn expand(&self, position: &Position) -> Result<Frame, Event> {
        if let Some((by, queen)) = self.pinned_clash {
            return Err(Event::Clash(by, queen));
        }
        let Some(next) = position.empty_levels().next() else {
            return Err(first_clash(&position.queens()).map_or(Event::Solution, |(by, queen)| Event::Clash(by, queen)));
        };
        let lines = Lines::of(position);
        let (lane, free) = match self.options.prune {
            Prune::Fewest => self.tightest_lane(position, &lines),
            Prune::Forward => {
                let level = position.empty_levels().find(|&later| self.free(&lines, later) == 0).unwrap_or(next);
                (Lane::along(self.axis, level), self.free(&lines, level))
            }
            Prune::Arc => {
                let domains = self.propagate(position, |_| {});
                let level = domains.wiped_out().unwrap_or(next);
                (Lane::along(self.axis, level), domains.mask(level))
            }
            _ => (Lane::along(self.axis, next), self.free(&lines, next)),
        };
        // These have already looked at every cell, so an empty lane needs no scan.
        if free == 0 && matches!(self.options.prune, Prune::Forward | Prune::Fewest | Prune::Arc) {
            return Err(Event::DeadEnd(lane));
        }
        Ok(Frame { lane, table: self.orders.choose(position, lane), tried: 0, free })
    }

    /// The indices of the lane's cells, in the order that they are tried. `frame` is the expansion of `position`.
    #[inline]
    pub fn order(&self, position: &Position, frame: Frame) -> Cow<'_, [u8]> {
        if self.options.order == Order::Lcv {
            Cow::Owned(least_constraining(&self.at_stake(position), frame.lane, frame.free, position.n()))
        } else {
            Cow::Borrowed(self.orders.table(frame.table))
        }
    }

    /// The cell that `frame` tries after `rank` others, and whether it is free.
    #[inline]
    pub fn candidate(&self, position: &Position, frame: Frame, rank: u8) -> (Cell, bool) {
        frame.cell(self.order(position, frame)[usize::from(rank)])
    }

    /// Every [`candidate`](Self::candidate), by rank.
    pub fn candidates(&self, position: &Position, frame: Frame) -> impl Iterator<Item = (Cell, bool)> + use<'_> {
        let order = self.order(position, frame);
        (0..order.len()).map(move |rank| frame.cell(order[rank]))
    }

    /// The first queen that rules out a cell which is not free, or `None` if the cell is blocked.
    pub fn objector(&self, position: &Position, cell: Cell) -> Option<Cell> {
        let (level, index) = self.axis.split(cell);
        match self.options.prune {
            _ if self.open[level as usize] >> index & 1 == 0 => None,
            Prune::Columns => position.queen_in(Lane::across(self.axis, index)),
            _ => position
                .attacker(cell)
                .or_else(|| position.queens().find(|&queen| queen == cell))
                .or_else(|| self.remover(position, cell)),
        }
    }

    fn free(&self, lines: &Lines, level: u32) -> u32 {
        self.open[level as usize]
            & !match self.options.prune {
                Prune::None => 0,
                Prune::Columns => lines.straight,
                _ => lines.attacked(level),
            }
    }

    /// The lane without a queen that has the fewest free cells. Ties go to levels, then to the lowest number.
    fn tightest_lane(&self, position: &Position, lines: &Lines) -> (Lane, u32) {
        let mut crossing = [0u32; MAX_N as usize];
        let mut best = None::<(Lane, u32)>;
        let mut offer = |lane, free: u32| {
            if best.is_none_or(|(_, least)| free.count_ones() < least.count_ones()) {
                best = Some((lane, free));
            }
        };
        for level in position.empty_levels() {
            let mut free = self.free(lines, level);
            offer(Lane::along(self.axis, level), free);
            while free != 0 {
                crossing[free.trailing_zeros() as usize] |= 1 << level;
                free &= free - 1;
            }
        }
        for index in (0..position.n()).filter(|index| lines.straight >> index & 1 == 0) {
            offer(Lane::across(self.axis, index), crossing[index as usize]);
        }
        best.expect("a level is empty")
    }
}

/// Domains. They follow from the position alone, so a search stores none and has none to restore when it turns back.
impl Rules {
    /// The cells that this pruning allows, short of arc consistency.
    fn allowed(&self, position: &Position) -> Domains {
        let lines = Lines::of(position);
        Domains::new(position, |level| self.free(&lines, level))
    }

    /// The domains just after the last queen of `position` is placed: what her parent had, less what she attacks.
    pub fn inherited(&self, position: &Position) -> Domains {
        let is_placed = |queen: &Cell| !self.board.has_queen(*queen);
        let last = if self.propagates(position) { position.queens().filter(is_placed).last() } else { None };
        let Some(last) = last else { return self.allowed(position) };
        let mut parent = *position;
        parent.lift(last);
        let mut domains = self.settled(&parent);
        domains.assign(last);
        domains
    }

    /// The domains once nothing is left to remove from a position that is no dead end. The order of the removals
    /// makes no difference to those, so they can be worked out without the position's ancestors.
    fn settled(&self, position: &Position) -> Domains {
        let mut domains = self.allowed(position);
        if self.propagates(position) {
            domains.make_consistent(|_| {});
        }
        domains
    }

    /// Arc consistency follows each placement, and pinned queens count as placed.
    fn propagates(&self, position: &Position) -> bool {
        self.options.prune == Prune::Arc && self.pinned_clash.is_none() && position.queens().next().is_some()
    }

    /// The domains after all the removals of `position`, which are reported on the way.
    pub fn propagate(&self, position: &Position, report: impl FnMut(Revision)) -> Domains {
        let mut domains = self.inherited(position);
        if self.propagates(position) {
            domains.make_consistent(report);
        }
        domains
    }

    /// The steps between the placement that gives `position` and the first of its expansion.
    pub fn removals(&self, position: &Position) -> Vec<Event> {
        let mut events = Vec::new();
        if self.propagates(position) {
            self.propagate(position, |revision| events.extend(revision.events(self.axis)));
        }
        events
    }

    /// How many [`removals`](Self::removals) there are.
    pub fn count_removals(&self, position: &Position) -> u64 {
        let mut count = 0;
        if self.propagates(position) {
            self.propagate(position, |revision| count += u64::from(revision.cells.count_ones()));
        }
        count
    }

    /// The cells that [`Order::Lcv`] tries to spare. An attacked cell is lost even if the pruning has yet to notice.
    pub fn at_stake(&self, position: &Position) -> Domains {
        if self.options.prune == Prune::Arc {
            return self.settled(position);
        }
        let lines = Lines::of(position);
        Domains::new(position, |level| self.open[level as usize] & !lines.attacked(level))
    }

    /// The queen after whose placement arc consistency removed `cell`, which no queen attacks.
    fn remover(&self, position: &Position, cell: Cell) -> Option<Cell> {
        if !self.propagates(position) {
            return None;
        }
        let mut ancestor = self.root();
        let mut placed = position.queens().filter(|&queen| !self.board.has_queen(queen));
        let mut latest = ancestor.queens().last();
        while self.propagate(&ancestor, |_| {}).contains(cell) {
            let queen = placed.next()?;
            ancestor.place(queen);
            latest = Some(queen);
        }
        latest
    }
}
