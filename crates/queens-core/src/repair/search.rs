//! What the three local searches share: the board, the events, and when to stop or start again.

use super::history::{History, Sample};
use super::lines::Lines;
use super::{MAX_ANIMATED, anneal, hill, is_solvable, min_conflicts};
use crate::rng::Rng;
use crate::{Cell, Stepper, Tally};

/// How the next move is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The best move on the whole board, as long as it improves.
    HillClimbing,
    /// The best cell for one attacked queen.
    MinConflicts,
    /// A random cell for one attacked queen, sometimes even a worse one.
    Annealing,
}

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
    /// Every one of [`Repair::MAX_STARTS`] starts got stuck.
    GaveUp,
}

/// One step of a local search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Every move on the board was scored. `ties` of them share the best `change`.
    Survey {
        change: i32,
        ties: u32,
    },
    /// This queen was drawn from the `among` that are attacked.
    Choose {
        queen: Cell,
        among: u32,
    },
    /// Every cell in the queen's row was scored. `ties` of them have the `fewest` attackers.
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
    /// Its index in [`Stepper::EVENTS`].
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

/// A local search, step by step. Step 0 has a queen in a random column of each row.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    strategy: Strategy,
    pub(super) lines: Lines,
    pub(super) rng: Rng,
    pub(super) event: Option<Event>,
    /// Queens picked since the last scattering.
    pub(super) rounds: u32,
    starts: u32,
    fewest: u32,
    uphill: u64,
    history: History,
    tally: Tally,
}

impl Repair {
    /// How many random boards are tried before the search gives up.
    pub const MAX_STARTS: u32 = 200;

    /// # Panics
    /// Unless `n` is from 1 to [`MAX_ANIMATED`].
    pub fn new(n: u32, strategy: Strategy, seed: u64) -> Self {
        assert!((1..=MAX_ANIMATED).contains(&n), "the board is too large to animate, or empty");
        let mut rng = Rng::new(seed);
        let lines = Lines::random(n, &mut rng);
        let mut search = Self {
            strategy,
            fewest: lines.conflicts(),
            lines,
            rng,
            event: None,
            rounds: 0,
            starts: 1,
            uphill: 0,
            history: History::new(),
            tally: Tally::default(),
        };
        search.record();
        search
    }

    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub const fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The latest event.
    pub const fn event(&self) -> Option<Event> {
        self.event
    }

    /// How many random boards have been tried, counting this one.
    pub const fn starts(&self) -> u32 {
        self.starts
    }

    /// How many queens have been picked since the last scattering.
    pub const fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The fewest conflicts at any step so far.
    pub const fn fewest(&self) -> u32 {
        self.fewest
    }

    /// How many of the moves made added conflicts.
    pub const fn uphill(&self) -> u64 {
        self.uphill
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    /// The temperature of the latest proposal, when annealing.
    pub fn temperature(&self) -> Option<f64> {
        (self.strategy == Strategy::Annealing).then(|| anneal::temperature(self.lines.n(), self.rounds))
    }

    /// One of the attacked queens, each as likely as the others, and how many there are.
    pub(super) fn draw_attacked(&mut self) -> (Cell, u32) {
        let attacked: Vec<Cell> = self.lines.attacked().collect();
        let among = attacked.len() as u32;
        self.rounds += 1;
        (attacked[self.rng.below(among) as usize], among)
    }

    fn next_event(&mut self) -> Option<Event> {
        Some(match self.event {
            Some(Event::Done(_)) => return None,
            Some(Event::Solution) => Event::Done(Ending::Solved),
            Some(Event::Stuck) if self.starts == Self::MAX_STARTS => Event::Done(Ending::GaveUp),
            Some(Event::Stuck) => {
                self.lines = Lines::random(self.lines.n(), &mut self.rng);
                self.starts += 1;
                self.rounds = 0;
                Event::Restart
            }
            _ if !is_solvable(self.lines.n()) => Event::Done(Ending::NoSolution),
            _ if self.lines.conflicts() == 0 => Event::Solution,
            _ => match self.strategy {
                Strategy::HillClimbing => hill::step(self),
                Strategy::MinConflicts => min_conflicts::step(self),
                Strategy::Annealing => anneal::step(self),
            },
        })
    }

    fn record(&mut self) {
        self.fewest = self.fewest.min(self.lines.conflicts());
        // 200 queens make at most 19,900 pairs.
        let conflicts = self.lines.conflicts() as u16;
        let temperature = self.temperature().unwrap_or(0.0) as f32;
        let restarted = matches!(self.event, Some(Event::Restart));
        self.history.record(self.tally.steps(), Sample { low: conflicts, high: conflicts, temperature, restarted });
    }
}

impl Stepper for Repair {
    type Event = Event;

    const EVENTS: &'static [&'static str] = &[
        "survey", "choose", "consider", "move", "stay", "propose", "accept", "refuse", "stuck", "restart", "solution",
        "done",
    ];

    fn step(&mut self) -> Option<Event> {
        let event = self.next_event()?;
        match event {
            Event::Done(_) => self.tally.finish(event.kind()),
            _ => self.tally.record(event.kind()),
        }
        self.uphill += u64::from(matches!(event, Event::Accept { roll: Some(_), .. }));
        self.event = Some(event);
        self.record();
        self.event
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn quantum(&self) -> u64 {
        let n = u64::from(self.lines.n());
        let cells_a_step = match self.strategy {
            Strategy::HillClimbing => n * n,
            Strategy::MinConflicts => 3 * n,
            Strategy::Annealing => n,
        };
        (100_000 / (cells_a_step + 30)).max(1)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.lines.heap_bytes() + size_of_val(self.history.samples())
    }
}
