//! The search itself: the textbook recursion, with its call stack made explicit so that it can stop after any step.

use std::sync::Arc;

use super::position::Position;
use super::rules::{Frame, Rules};
use super::{Event, Find, MAX_N, Options, Order, Prune, SizeError, kind};
use crate::{Axis, Board, Cell, Stepper, Tally};

/// A backtracking search, stopped between two steps.
///
/// ```
/// use queens_core::backtrack::{Backtrack, Event, Options};
/// use queens_core::{Board, Stepper};
///
/// let mut search = Backtrack::new(&Board::empty(4), Options::default())?;
/// while search.step().is_some_and(|event| event != Event::Solution) {}
/// assert_eq!(search.board(), Board::from_columns(&[1, 3, 0, 2]));
/// assert_eq!(search.tally().steps(), 33);
/// # Ok::<(), queens_core::backtrack::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backtrack {
    pub(super) rules: Arc<Rules>,
    pub(super) position: Position,
    /// Each frame below `depth` holds a queen on the cell that it tried last. The frame at `depth` is the open call.
    pub(super) stack: [Frame; MAX_N as usize + 1],
    pub(super) depth: usize,
    pub(super) event: Option<Event>,
    pub(super) tally: Tally,
}

impl Backtrack {
    /// A search at step 0. The board's queens are pinned, and no further queen goes on a blocked cell.
    pub fn new(board: &Board, options: Options) -> Result<Self, SizeError> {
        Self::along(Axis::Rows, board, options)
    }

    /// Like [`new`](Self::new), but filling the rows or the columns in turn.
    ///
    /// The search along the columns is the transpose of the one along the rows. Its events give the true row and column.
    ///
    /// ```
    /// use queens_core::backtrack::{Backtrack, Options};
    /// use queens_core::{Axis, Board, Stepper};
    ///
    /// let mut search = Backtrack::along(Axis::Columns, &Board::empty(4), Options::default())?;
    /// search.advance(u64::MAX);
    /// assert_eq!(search.board(), Board::from_columns(&[2, 0, 3, 1]));
    /// # Ok::<(), queens_core::backtrack::SizeError>(())
    /// ```
    pub fn along(axis: Axis, board: &Board, options: Options) -> Result<Self, SizeError> {
        if !(1..=MAX_N).contains(&board.n()) {
            return Err(SizeError(board.n()));
        }
        Ok(Self::unchecked(axis, board, options))
    }

    pub(super) fn unchecked(axis: Axis, board: &Board, options: Options) -> Self {
        let rules = Arc::new(Rules::new(axis, board, options));
        let stack = [Frame::UNUSED; MAX_N as usize + 1];
        Self { position: rules.root(), rules, stack, depth: 0, event: None, tally: Tally::default() }
    }

    /// What one level of the search fills.
    pub const fn axis(&self) -> Axis {
        self.position.axis()
    }

    /// The latest event. There is none at step 0.
    pub const fn event(&self) -> Option<Event> {
        self.event
    }

    /// The board as it stands now.
    pub fn board(&self) -> Board {
        let start = &self.rules.board;
        let queens = self.position.queens().chain(start.queens().iter().copied()).collect();
        Board::new(start.n(), queens, start.blocked().to_vec())
    }

    /// A new call begins with the removals of arc consistency, if there are any.
    fn propagate(&mut self) -> Event {
        if self.rules.options.prune != Prune::Arc {
            return self.enter();
        }
        let removals = self.rules.removals(&self.position);
        let made = removals.iter().position(|&removal| Some(removal) == self.event).map_or(0, |latest| latest + 1);
        removals.get(made).copied().unwrap_or_else(|| self.enter())
    }

    /// Either the position is a leaf, or there is a lane to scan.
    pub(super) fn enter(&mut self) -> Event {
        match self.rules.expand(&self.position) {
            Ok(frame) => {
                self.stack[self.depth] = frame;
                self.try_next_cell()
            }
            Err(leaf) => leaf,
        }
    }

    /// One turn of the loop over the lane's cells.
    fn try_next_cell(&mut self) -> Event {
        let frame = self.stack[self.depth];
        if u32::from(frame.tried) == self.position.n() {
            return if frame.free == 0 { Event::DeadEnd(frame.lane) } else { self.leave() };
        }
        self.stack[self.depth].tried += 1;
        let (cell, free) = self.rules.candidate(&self.position, frame, frame.tried);
        if !free {
            return Event::Reject { cell, by: self.rules.objector(&self.position, cell) };
        }
        self.position.place(cell);
        self.depth += 1;
        Event::Place(cell)
    }

    /// The call returns, and its caller lifts the queen that led to it.
    pub(super) fn leave(&mut self) -> Event {
        if self.depth == 0 {
            return Event::Done;
        }
        self.stack[self.depth] = Frame::UNUSED;
        self.depth -= 1;
        let cell = self.choice(self.depth);
        self.position.lift(cell);
        Event::Backtrack(cell)
    }

    /// The queen that the frame at `depth` has on the board.
    pub(super) fn choice(&self, depth: usize) -> Cell {
        self.position.queen_in(self.stack[depth].lane).expect("a frame below the open call holds a queen")
    }

    /// Makes `event` the latest step.
    pub(super) fn record(&mut self, event: Event) {
        match event {
            Event::Done => self.tally.finish(kind::DONE),
            _ => self.tally.record(event.kind()),
        }
        self.event = Some(event);
    }
}

impl Stepper for Backtrack {
    type Event = Event;

    const EVENTS: &'static [&'static str] = Event::NAMES;

    fn step(&mut self) -> Option<Event> {
        let event = match self.event {
            None | Some(Event::Place(_) | Event::Remove { .. }) => self.propagate(),
            Some(Event::Reject { .. } | Event::Backtrack(_)) => self.try_next_cell(),
            Some(Event::Solution) if self.rules.options.find == Find::First => Event::Done,
            Some(Event::Solution | Event::Clash(..) | Event::DeadEnd(_)) => self.leave(),
            Some(Event::Done) => return None,
        };
        self.record(event);
        self.event
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn advance(&mut self, steps: u64) {
        self.skip(steps);
    }

    fn reported_events(&self) -> &'static [&'static str] {
        if self.rules.options.prune == Prune::Arc { Self::EVENTS } else { &Self::EVENTS[..kind::REMOVE] }
    }

    fn quantum(&self) -> u64 {
        match self.rules.options {
            _ if self.is_plain() => u64::from(self.position.n()) << 16,
            Options { prune: Prune::Arc, .. } | Options { order: Order::Lcv, .. } => 1 << 11,
            _ => 1 << 14,
        }
    }
}
