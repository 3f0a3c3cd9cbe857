//! What a solver's steps are.

use super::best::Aside;

/// A stretch of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Pipeline: look for targets without attacks.
    Anneal,
    /// Pipeline: match queens to targets.
    Assign,
    /// Pipeline: move the queens, cheapest first.
    Route,
    /// Pipeline: move them again in a noisy order.
    Shuffle,
    /// Best: measure each queen's distances.
    Survey,
    /// Best: anneal the plans of all colours.
    Cool,
    /// Best: anneal one colour again.
    Reheat,
    /// Play the cheapest plan.
    Replay,
}

/// One step. Its details are in the solver's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Begin(Phase),
    /// Annealing moved a target.
    Accept,
    /// Annealing left a target where it was.
    Refuse,
    /// The cost of a queen's paths was measured.
    Price {
        queen: usize,
    },
    /// An augmenting path was found.
    Augment,
    /// The path gave a queen a free target.
    Assign,
    /// The path gave a queen a target by changing those of others.
    Revise,
    /// A queen proved to be blocked, or dearer than another might be.
    Wait,
    /// Dijkstra's algorithm settled the cheapest cells of its frontier.
    Frontier,
    Slide,
    /// No queen can move, so a routing is over.
    Routed,
    /// A batch of trials on a whole plan.
    Cool,
    /// A batch in which a blocker made way.
    Aside(Aside),
    /// A round ended.
    Round,
    /// A move of the final plan.
    Replay,
    Done,
}

impl Event {
    pub const NAMES: &[&str] = &[
        "phase", "accept", "refuse", "price", "augment", "assign", "revise", "wait", "frontier", "slide", "routed",
        "cool", "aside", "round", "replay", "done",
    ];

    /// Its place in [`NAMES`](Self::NAMES).
    pub const fn kind(self) -> usize {
        match self {
            Self::Begin(_) => 0,
            Self::Accept => 1,
            Self::Refuse => 2,
            Self::Price { .. } => 3,
            Self::Augment => 4,
            Self::Assign => 5,
            Self::Revise => 6,
            Self::Wait => 7,
            Self::Frontier => 8,
            Self::Slide => 9,
            Self::Routed => 10,
            Self::Cool => 11,
            Self::Aside(_) => 12,
            Self::Round => 13,
            Self::Replay => 14,
            Self::Done => 15,
        }
    }
}
