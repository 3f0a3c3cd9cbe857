//! Clues from what a search does with each cell: what it asks its test, what it marks, and how it goes deeper.

use std::collections::BTreeMap;

use queens_core::Axis;

use super::clue::Clue;
use super::votes::Votes;
use crate::judge::Test;
use crate::recording::{Time, Value, What};

const SAMPLE: usize = 40;
/// What a queen's level and index contribute to the number of her line, of her cross line and of her two diagonals.
const LINES: [&[(i32, i32)]; 4] = [&[(1, 0), (-1, 0)], &[(0, 1), (0, -1)], &[(1, 1), (-1, -1)], &[(1, -1), (-1, 1)]];

/// A number that a line of the program used for the cell with this level and index.
type Use = (i32, i32, i32);

/// Which of [`LINES`] these numbers name, whatever is added to them all.
fn line_named(uses: &[Use]) -> Option<usize> {
    let fits = |&(a, b): &(i32, i32)| {
        let rest = |&(level, index, number): &Use| number - a * level - b * index;
        uses.iter().all(|each| rest(each) == rest(&uses[0]))
    };
    LINES.iter().position(|ways| ways.iter().any(fits))
}

impl Votes<'_> {
    /// The whole numbers that a call is handed, where they start to be set.
    pub fn arguments(&self, call: Time) -> Vec<i32> {
        let follows = self.recording.during(call + 1..call + 200).take_while(|(_, record)| record.what.is_change());
        let set = |what| {
            if let What::Set(index) = what { self.recording.assignments[index as usize].value.whole() } else { None }
        };
        follows.filter_map(|(_, record)| set(record.what)).collect()
    }

    /// A test that is handed numbers needs the index of the cell in turn, and no number that is neither that, nor its
    /// level, nor always the same.
    pub fn check_arguments(&mut self, tests: &[Test], axis: Axis) {
        let mut calls: BTreeMap<u32, Vec<(i32, i32, Vec<i32>)>> = BTreeMap::new();
        for test in tests.iter().take(SAMPLE) {
            let (level, index) = axis.split(test.cell);
            if let Some((at, record)) =
                self.recording.during(test.span.clone()).take(12).find(|(_, record)| record.what == What::Call)
            {
                calls.entry(record.line).or_default().push((level as i32, index as i32, self.arguments(at)));
            }
        }
        for (line, calls) in calls.into_iter().filter(|(_, calls)| calls.len() > 3 && calls[0].2.len() > 1) {
            let named = |place: usize| {
                let uses: Vec<Use> = calls
                    .iter()
                    .filter_map(|(level, index, numbers)| Some((*level, *index, *numbers.get(place)?)))
                    .collect();
                line_named(&uses)
            };
            let named: Vec<_> = (0..calls[0].2.len()).map(named).collect();
            let has_levels = calls.iter().any(|call| call.0 != calls[0].0);
            if !named.contains(&Some(1)) || has_levels && !named.contains(&Some(0)) {
                self.add([line], Clue::WrongArguments, 1.0);
            }
        }
    }

    /// Some number that a recursive call is handed should be one more, or one less, than the caller's.
    pub fn check_depths(&mut self) {
        let visits = &self.recording.visits;
        let mut steps: BTreeMap<u32, Vec<bool>> = BTreeMap::new();
        for visit in self.recording.recursive_visits().take(SAMPLE) {
            let (inner, outer) = (self.arguments(visit.start), self.arguments(visits[visit.caller as usize].start));
            let is_step = steps.entry(visit.caller_line).or_insert_with(|| vec![true; inner.len()]);
            is_step
                .iter_mut()
                .zip(inner.iter().zip(&outer))
                .for_each(|(is_step, (inner, outer))| *is_step &= inner.abs_diff(*outer) == 1);
        }
        let wrong = steps.into_iter().filter(|(_, is_step)| !is_step.is_empty() && !is_step.contains(&true));
        self.add(wrong.map(|(line, _)| line), Clue::WrongDepth, 1.0);
    }

    /// The number that a record adds to a set or assigns to in a list.
    fn marked(&self, at: Time, what: What) -> Option<i32> {
        match what {
            What::Write(index) => self.recording.writes[index as usize].1.whole(),
            What::Object(id) => {
                let [before, now] = [at - 1, at].map(|at| self.recording.object(Value::Object(id), at));
                now.filter(|now| before.is_some_and(|before| now.length == before.length + 1))?
                    .items
                    .iter()
                    .find(|item| before.is_some_and(|before| !before.items.contains(item)))?
                    .whole()
            }
            _ => None,
        }
    }

    /// What is changed after a cell is accepted should name the lines of that cell, each once.
    pub fn check_marks(&mut self, tests: &[Test], axis: Axis) {
        let recording = self.recording;
        let mut uses: BTreeMap<(u32, usize), Vec<Use>> = BTreeMap::new();
        for test in tests.iter().filter(|test| test.is_accepted).take(SAMPLE) {
            let (level, index) = axis.split(test.cell);
            let is_deeper = |at: Time| {
                recording.functions[recording.visit(at).function as usize].is_recursive && at > test.span.start
            };
            let records = recording.during(test.span.start.max(1)..test.span.end + 40).take(2000);
            let mut done: Vec<u32> = Vec::new();
            for (at, record) in records.take_while(|&(at, record)| record.what != What::Call || !is_deeper(at)) {
                if let Some(number) = self.marked(at, record.what).filter(|_| {
                    !matches!(record.what, What::Object(_))
                        || !matches!(recording.record(at + 1).map(|next| next.what), Some(What::Write(_)))
                }) {
                    let place = done.iter().filter(|&&line| line == record.line).count();
                    uses.entry((record.line, place)).or_default().push((level as i32, index as i32, number));
                    done.push(record.line);
                }
            }
        }
        let named: Vec<(u32, Option<usize>)> =
            uses.iter().filter(|(_, uses)| uses.len() > 3).map(|(key, uses)| (key.0, line_named(uses))).collect();
        self.add(uses.keys().map(|key| key.0), Clue::Marks, 1.0);
        for &(line, names) in &named {
            let is_twin = names > Some(1) && named.iter().filter(|other| other.1 == names).count() > 1;
            if names.is_none() || is_twin {
                self.add([line], Clue::WrongMark, 1.0);
            }
        }
    }
}
