//! What happens in one step of a local search.

use crate::Cell;

/// A move that annealing is weighing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proposal {
    pub from: Cell,
    pub to: Cell,
    /// What it would add to the conflicts.
    pub change: i32,
    pub temperature: f64,
    /// The probability of accepting it.
    pub chance: f64,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// The board is 2×2 or 3×3.
    NoSolution,
    /// Every one of the starts that are allowed got stuck.
    GaveUp,
}

/// One step of a local search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Every move of an attacked queen was scored. `ties` of them share the best `change`.
    Survey {
        change: i32,
        ties: u32,
    },
    /// This queen was drawn from the `among` that are attacked.
    Choose {
        queen: Cell,
        among: u32,
    },
    /// Every cell on the queen's level was scored. `ties` of them have the `fewest` attackers.
    Consider {
        queen: Cell,
        fewest: u32,
        ties: u32,
    },
    Move {
        from: Cell,
        to: Cell,
        change: i32,
    },
    /// The cell drawn from the best ones is the one she stands on.
    Stay {
        queen: Cell,
    },
    Propose(Proposal),
    /// The move was made. A move that adds conflicts needed a `roll` below its chance; the others need no roll.
    Accept {
        proposal: Proposal,
        roll: Option<f64>,
    },
    Refuse {
        proposal: Proposal,
        roll: f64,
    },
    /// This start has failed.
    Stuck,
    /// The queens were scattered again.
    Restart,
    Solution,
    Done(Ending),
}

impl Event {
    /// Its index in [`Stepper::EVENTS`](crate::Stepper::EVENTS).
    pub const fn kind(&self) -> usize {
        match self {
            Self::Survey { .. } => 0,
            Self::Choose { .. } => 1,
            Self::Consider { .. } => 2,
            Self::Move { .. } => 3,
            Self::Stay { .. } => 4,
            Self::Propose(_) => 5,
            Self::Accept { .. } => 6,
            Self::Refuse { .. } => 7,
            Self::Stuck => 8,
            Self::Restart => 9,
            Self::Solution => 10,
            Self::Done(_) => 11,
        }
    }
}
