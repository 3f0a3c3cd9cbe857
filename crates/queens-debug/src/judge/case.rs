//! All that is known of one run, and the form of a judgement on it.

use crate::finding::{Achievement, Conclusion, Doubt, Fault};
use crate::reading::Extent;
use crate::recording::{Recording, Time};
use crate::search::{Cursor, Search};
use crate::source::Source;
use crate::style::{Style, Truth};
use crate::wire::Ending;

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub recording: &'a Recording,
    pub ending: &'a Ending,
    /// A log has none.
    pub source: Option<&'a Source>,
    pub extent: &'a Extent,
    pub truth: Option<Truth>,
    /// It has only its root if the search is not followed.
    pub search: &'a Search,
    pub style: Option<Style>,
    pub cursor: Option<Cursor>,
}

impl Case<'_> {
    pub fn solutions(&self) -> Option<u64> {
        self.truth.map(|truth| truth.solutions)
    }

    pub fn is_random(&self) -> bool {
        self.source.is_some_and(Source::is_random)
    }

    pub fn time(&self, anchor: Anchor) -> Time {
        match anchor {
            Anchor::Move(index) => self.search.moves[index as usize].at,
            Anchor::Time(at) => at,
            Anchor::End => self.recording.end(),
        }
    }

    /// The node of the first solution that the search comes to.
    pub fn first_solution(&self) -> Option<u32> {
        self.search.tree.indexes().find(|&node| self.search.tree.is_solution(node))
    }
}

/// The moment that a conclusion is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Move(u32),
    Time(Time),
    End,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub conclusion: Conclusion,
    pub anchor: Anchor,
    /// The board on which it happened.
    pub node: u32,
}

impl Judgement {
    pub const fn new(conclusion: Conclusion, anchor: Anchor) -> Self {
        Self { conclusion, anchor, node: 0 }
    }
}

pub const fn right(achievement: Achievement) -> Judgement {
    Judgement::new(Conclusion::Right(achievement), Anchor::End)
}

pub const fn wrong(fault: Fault, anchor: Anchor) -> Judgement {
    Judgement::new(Conclusion::Wrong(fault), anchor)
}

pub const fn unknown(doubt: Doubt) -> Judgement {
    Judgement::new(Conclusion::Unknown(doubt), Anchor::End)
}
