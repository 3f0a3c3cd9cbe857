//! A test that lacks its `return`. No queen is then placed, so there is no search to show the fault.

use std::collections::BTreeMap;

use super::case::{Anchor, Case, Judgement};
use crate::finding::{Answer, Conclusion, Fault};
use crate::recording::{NOTHING, Time, What, show};

/// A program that gets no further than its first line of cells has ended long before this.
const WATCHED: Time = 20_000;

/// The function that a branch asks again and again, and that comes to its end every time.
pub fn unanswered(case: &Case) -> Option<Judgement> {
    let (recording, source) = (case.recording, case.source?);
    if case.search.placements() > 0 || recording.end() > WATCHED || recording.functions.iter().any(|it| it.is_recursive)
    {
        return None;
    }
    let mut returns: BTreeMap<u32, Vec<(Time, String)>> = BTreeMap::new();
    for (at, record) in recording.during(0..WATCHED) {
        if let What::Return(value) = record.what {
            returns.entry(recording.visit(at).function).or_default().push((at, show(recording, value, at, 20)));
        }
    }
    let is_unanswered = |(at, value): &(Time, String)| {
        NOTHING.contains(&&**value)
            && source.is_branch(recording.visit(*at).caller_line)
            && source.words(recording.line(*at)).all(|word| word != "return")
    };
    let calls = returns.into_values().find(|calls| calls.len() > 1 && calls.iter().all(is_unanswered))?;
    let (at, value) = calls.into_iter().next()?;
    let visit = recording.visit(at);
    let (_, first) = recording.during(visit.start..at).find(|(_, record)| record.what == What::Line)?;
    let (function, line) = (recording.function_name(visit.function).into(), source.last_beside(first.line));
    let fault = Fault::Unanswered { asked: visit.caller_line, answer: Answer { function, value, line } };
    Some(Judgement::new(Conclusion::Wrong(fault), Anchor::Time(at)))
}
