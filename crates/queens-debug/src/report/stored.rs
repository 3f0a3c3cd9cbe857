//! Results that a program keeps or returns, and the two classic ways to spoil them by sharing an object.

use std::collections::BTreeSet;

use crate::recording::{NOTHING, Recording, Time, Value, What, show};
use crate::wire::Shape;

const MOST_BYTES: usize = 200_000;
const MOST_VALUES: usize = 24;

/// A value that may be the program's result.
pub struct Kept {
    pub text: String,
    /// Whether the last call from the top level returned it.
    pub is_answer: bool,
}

/// What the outermost calls returned, and what the variables and their fields hold at the end.
pub fn kept(recording: &Recording) -> Vec<Kept> {
    let end = recording.end();
    let outermost = recording.visits.iter().rev().filter(|visit| visit.frame != 0 && visit.caller == 0).take(3);
    let answers = outermost.filter_map(|visit| match recording.record(visit.end?)?.what {
        What::Return(value) => Some(value),
        _ => None,
    });
    let variables =
        (0..recording.variables.len() as u32).filter_map(|id| Some(recording.history(id).next_back()?.value));
    let fields = |value| {
        let instance = recording.object(value, end).filter(|object| object.shape == Shape::Instance);
        instance.into_iter().flat_map(|object| object.entries().map(|entry| entry.1)).chain([value])
    };
    let held: BTreeSet<Value> = variables.flat_map(fields).filter(|value| value.object().is_some()).collect();
    // A function that returns nothing has not said that there is no solution.
    let is_nothing = |value| matches!(value, Value::Other(text) if NOTHING.contains(&recording.text(text)));
    let values = answers
        .enumerate()
        .map(|(index, value)| (value, index == 0 && !is_nothing(value)))
        .chain(held.into_iter().map(|value| (value, false)));
    values
        .take(MOST_VALUES)
        .map(|(value, is_answer)| Kept { text: show(recording, value, end, MOST_BYTES), is_answer })
        .collect()
}

/// When a list first gained, as an item, an object that went on changing.
pub fn shared_board(recording: &Recording, after: Time) -> Option<Time> {
    let changes_later = |value: Value, at: Time| {
        let versions = value.object().and_then(|id| recording.objects.get(id as usize));
        let is_changed_by_other_line = |changed: Time| changed > at && recording.line(changed) != recording.line(at);
        versions.is_some_and(|versions| {
            versions.len() > 1 && versions.last().is_some_and(|last| is_changed_by_other_line(last.at))
        })
    };
    let gains = recording.objects.iter().flat_map(|versions| versions.windows(2).take(3));
    let shared = gains
        .filter(|two| two[1].at >= after && two[1].length == two[0].length + 1 && two[1].shape == Shape::List)
        .filter(|two| {
            let (at, Some(&item)) = (two[1].at, recording.contents(&two[1]).items.last()) else { return false };
            let is_old = |value: Value| {
                value
                    .object()
                    .and_then(|id| recording.objects.get(id as usize)?.first())
                    .is_some_and(|first| first.at < after)
            };
            let parts = recording.object(item, at).map_or(&[][..], |object| object.items);
            parts.iter().chain([&item]).any(|&part| is_old(part) && changes_later(part, at))
        });
    shared.map(|two| two[1].at).min()
}

/// When a list was made whose rows are all one object, and when that row was first changed.
pub fn shared_rows(recording: &Recording) -> Option<(Time, Time)> {
    recording.objects.iter().filter_map(|versions| versions.iter().take(40).next_back()).find_map(|version| {
        let items = recording.contents(version).items;
        let row = items.first()?.object().filter(|_| items.len() > 1 && items.iter().all(|item| *item == items[0]))?;
        let history = recording
            .objects
            .get(row as usize)
            .filter(|row| row.first().is_some_and(|first| first.length as usize == items.len()))?;
        // A list of results may hold one board many times too, but that board has changed before.
        Some((version.at, history.get(1)?.at)).filter(|(made, changed)| made < changed)
    })
}
