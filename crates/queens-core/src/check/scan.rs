//! The lab's algorithm, one cell at a time.
//!
//! Scan by rows from the top left. From each queen walk right, down, down-right and down-left. The other four
//! directions lead to cells already scanned: a queen there would have walked this way and found the clash first.

use std::sync::Arc;

use super::Attack;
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
}

/// One look along a walk, `distance` steps from its queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub queen: Cell,
    pub direction: Direction,
    pub distance: u32,
}

impl Probe {
    /// The row and column looked at. They may be off the board.
    pub const fn at(self) -> (i32, i32) {
        let ((down, right), distance) = (self.direction.delta(), self.distance as i32);
        (self.queen.row as i32 + down * distance, self.queen.col as i32 + right * distance)
    }

    /// Where the walk was one step before.
    pub const fn previous(self) -> (i32, i32) {
        Self { distance: self.distance - 1, ..self }.at()
    }

    /// The bounds check. No walk goes up, so the row cannot fall below 0.
    pub fn cell(self, n: u32) -> Option<Cell> {
        let ((row, col), n) = (self.at(), n as i32);
        (row < n && col >= 0 && col < n).then_some(Cell::new(row as u32, col as u32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanEvent {
    /// The scan passes an empty cell.
    Scan(Cell),
    /// The scan finds a queen.
    Queen(Cell),
    /// A walk passes an empty cell.
    Walk(Probe),
    /// A walk steps off the board, so the bounds check ends it.
    Edge(Probe),
    /// A walk meets another queen.
    Clash(Probe),
    /// The scan is over with no clash, and the queens are counted.
    Count {
        queens: u32,
    },
    Done {
        valid: bool,
    },
}

impl ScanEvent {
    pub const fn name(self) -> &'static str {
        Scan::EVENTS[self.kind()]
    }

    /// Its index in [`Stepper::EVENTS`].
    const fn kind(self) -> usize {
        match self {
            Self::Scan(_) => 0,
            Self::Queen(_) => 1,
            Self::Walk(_) => 2,
            Self::Edge(_) => 3,
            Self::Clash(_) => 4,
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

    /// The clash that has stopped the scan.
    pub fn clash(&self) -> Option<Attack> {
        let Some(ScanEvent::Clash(probe)) = self.decisive else { return None };
        Some(Attack { first: probe.queen, second: probe.cell(self.board.n())?, line: probe.direction.line() })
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

    fn look(&self, probe: Probe) -> ScanEvent {
        match probe.cell(self.board.n()) {
            None => ScanEvent::Edge(probe),
            Some(cell) if self.board.has_queen(cell) => ScanEvent::Clash(probe),
            Some(_) => ScanEvent::Walk(probe),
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
            Some(ScanEvent::Queen(queen)) => self.look(Probe { queen, direction: Direction::Right, distance: 1 }),
            Some(ScanEvent::Walk(probe)) => self.look(Probe { distance: probe.distance + 1, ..probe }),
            Some(ScanEvent::Edge(Probe { queen, direction, .. })) => match Direction::ALL.get(direction as usize + 1) {
                Some(&direction) => self.look(Probe { queen, direction, distance: 1 }),
                None => self.visit_after(queen),
            },
            Some(ScanEvent::Clash(_)) => ScanEvent::Done { valid: false },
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
