//! The lab's algorithm, one cell at a time.
//!
//! Scan by rows from the top left. From each queen walk right, down, down-right and down-left. The other four
//! directions lead to cells already scanned: a queen there would have walked this way and found the clash first.

use std::sync::Arc;

use crate::{Board, Cell, Line, Stepper, Tally};

/// The largest N whose scan is shown step by step.
pub const MAX_SCAN: u32 = 64;

/// A way to walk from a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    DownRight,
    DownLeft,
}

impl Direction {
    /// In the order that they are tried.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::DownRight, Self::DownLeft];

    /// What one step adds to the row and to the column.
    pub const fn delta(self) -> (i32, i32) {
        [(0, 1), (1, 0), (1, 1), (1, -1)][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["right", "down", "down-right", "down-left"][self as usize]
    }

    pub const fn line(self) -> Line {
        Line::ALL[self as usize]
    }

    /// The row and column `distance` steps from `cell`. They may be off the board.
    pub const fn from(self, cell: Cell, distance: u32) -> (i32, i32) {
        let (down, right) = self.delta();
        (cell.row as i32 + down * distance as i32, cell.col as i32 + right * distance as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanEvent {
    /// The scan passes an empty cell.
    Scan(Cell),
    /// The scan finds a queen.
    Queen(Cell),
    /// A walk passes an empty cell, `distance` steps from its queen.
    Walk {
        queen: Cell,
        direction: Direction,
        distance: u32,
    },
    /// A walk steps off the board, so the bounds check ends it.
    Edge {
        queen: Cell,
        direction: Direction,
        distance: u32,
    },
    /// A walk meets another queen.
    Clash {
        queen: Cell,
        direction: Direction,
        distance: u32,
    },
    /// The scan is over with no clash, and the queens are counted.
    Count {
        queens: u32,
    },
    Done {
        valid: bool,
    },
}

impl ScanEvent {
    /// Its index in [`Stepper::EVENTS`].
    pub const fn kind(self) -> usize {
        match self {
            Self::Scan(_) => 0,
            Self::Queen(_) => 1,
            Self::Walk { .. } => 2,
            Self::Edge { .. } => 3,
            Self::Clash { .. } => 4,
            Self::Count { .. } => 5,
            Self::Done { .. } => 6,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scan {
    board: Arc<Board>,
    event: Option<ScanEvent>,
    /// The latest event before `Done`, which the last picture still shows.
    decisive: Option<ScanEvent>,
    queens: u32,
    tally: Tally,
}

impl Scan {
    pub fn new(board: Arc<Board>) -> Self {
        Self { board, event: None, decisive: None, queens: 0, tally: Tally::default() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The latest event.
    pub const fn event(&self) -> Option<ScanEvent> {
        self.event
    }

    /// The latest event other than `Done`.
    pub const fn decisive(&self) -> Option<ScanEvent> {
        self.decisive
    }

    /// How many queens the scan has found.
    pub const fn queens(&self) -> u32 {
        self.queens
    }

    fn visit(&self, cell: Cell) -> ScanEvent {
        if cell.row == self.board.n() {
            ScanEvent::Count { queens: self.queens }
        } else if self.board.has_queen(cell) {
            ScanEvent::Queen(cell)
        } else {
            ScanEvent::Scan(cell)
        }
    }

    fn visit_after(&self, Cell { row, col }: Cell) -> ScanEvent {
        self.visit(if col + 1 < self.board.n() { Cell::new(row, col + 1) } else { Cell::new(row + 1, 0) })
    }

    fn walk(&self, queen: Cell, direction: Direction, distance: u32) -> ScanEvent {
        let (row, col) = direction.from(queen, distance);
        let n = self.board.n() as i32;
        if row >= n || col < 0 || col >= n {
            ScanEvent::Edge { queen, direction, distance }
        } else if self.board.has_queen(Cell::new(row as u32, col as u32)) {
            ScanEvent::Clash { queen, direction, distance }
        } else {
            ScanEvent::Walk { queen, direction, distance }
        }
    }
}

impl Stepper for Scan {
    type Event = ScanEvent;

    const EVENTS: &'static [&'static str] = &["scan", "queen", "walk", "edge", "clash", "count", "done"];

    fn step(&mut self) -> Option<ScanEvent> {
        let event = match self.event {
            None => self.visit(Cell::new(0, 0)),
            Some(ScanEvent::Scan(cell)) => self.visit_after(cell),
            Some(ScanEvent::Queen(queen)) => self.walk(queen, Direction::Right, 1),
            Some(ScanEvent::Walk { queen, direction, distance }) => self.walk(queen, direction, distance + 1),
            Some(ScanEvent::Edge { queen, direction, .. }) => match Direction::ALL.get(direction as usize + 1) {
                Some(&next) => self.walk(queen, next, 1),
                None => self.visit_after(queen),
            },
            Some(ScanEvent::Clash { .. }) => ScanEvent::Done { valid: false },
            Some(ScanEvent::Count { queens }) => ScanEvent::Done { valid: queens == self.board.n() },
            Some(ScanEvent::Done { .. }) => return None,
        };
        self.queens += u32::from(matches!(event, ScanEvent::Queen(_)));
        self.event = Some(event);
        if let ScanEvent::Done { .. } = event {
            self.tally.finish(event.kind());
        } else {
            self.decisive = self.event;
            self.tally.record(event.kind());
        }
        Some(event)
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }
}
