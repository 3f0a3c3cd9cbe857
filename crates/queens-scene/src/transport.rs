//! A timeline as the player sees it, whatever its stepper.

use queens_core::timeline::{Goal, Timeline};
use queens_core::{Stepper, Tally};

use crate::theme::Tone;

/// A coarser way to step: to the next event of these kinds, or the end.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// The value of the key `by`.
    pub id: &'static str,
    /// What follows "Step by".
    pub label: &'static str,
    /// Event names. None at all means every step.
    pub events: &'static [&'static str],
}

impl Stop {
    pub const fn new(id: &'static str, label: &'static str, events: &'static [&'static str]) -> Self {
        Self { id, label, events }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Cross,
    Check,
    /// A letter or a short word.
    Text(&'static str),
}

/// A kind of event that is marked above the scrubber: one glyph each while they fit, then a strip by density. Where
/// two kinds collide, the one listed later is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub event: &'static str,
    pub glyph: Glyph,
    pub tone: Tone,
    /// Written beside one of the glyphs, such as "dead end".
    pub label: &'static str,
}

pub trait Transport {
    fn events(&self) -> &'static [&'static str];
    fn tally(&self) -> &Tally;
    fn frontier_tally(&self) -> &Tally;
    /// The tallies of the checkpoints, then of the frontier.
    fn samples(&self) -> Vec<&Tally>;
    fn quantum(&self) -> u64;
    fn moves(&self) -> u64;
    fn seek_step(&mut self, step: u64);
    /// Seeks the first step whose tally passes a test that, once passed, stays passed.
    fn seek_tally(&mut self, test: Box<dyn Fn(&Tally) -> bool>);
    fn is_seeking(&self) -> bool;
    fn cancel_seek(&mut self);
    fn is_indexing(&self) -> bool;
    fn set_indexing(&mut self, on: bool);
    fn work(&mut self) -> bool;

    fn total(&self) -> Option<u64> {
        self.frontier_tally().is_done().then(|| self.frontier_tally().steps())
    }

    fn kind(&self, event: &str) -> Option<usize> {
        self.events().iter().position(|name| *name == event)
    }
}

impl<S: Stepper + 'static> Transport for Timeline<S> {
    fn events(&self) -> &'static [&'static str] {
        S::EVENTS
    }

    fn tally(&self) -> &Tally {
        self.current().tally()
    }

    fn frontier_tally(&self) -> &Tally {
        self.frontier().tally()
    }

    fn samples(&self) -> Vec<&Tally> {
        self.checkpoints().iter().chain([self.frontier()]).map(Stepper::tally).collect()
    }

    fn quantum(&self) -> u64 {
        self.current().quantum()
    }

    fn moves(&self) -> u64 {
        self.moves()
    }

    fn seek_step(&mut self, step: u64) {
        self.seek(Goal::Step(step));
    }

    fn seek_tally(&mut self, test: Box<dyn Fn(&Tally) -> bool>) {
        self.seek(Goal::First(Box::new(move |state| test(state.tally()))));
    }

    fn is_seeking(&self) -> bool {
        self.is_seeking()
    }

    fn cancel_seek(&mut self) {
        self.cancel_seek();
    }

    fn is_indexing(&self) -> bool {
        self.is_indexing()
    }

    fn set_indexing(&mut self, on: bool) {
        self.set_indexing(on);
    }

    fn work(&mut self) -> bool {
        self.work()
    }
}
