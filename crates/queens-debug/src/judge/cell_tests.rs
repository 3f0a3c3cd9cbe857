//! A program's tests of single cells, and the lines that decided them.

use std::ops::Range;

use queens_core::Cell;

use super::case::Case;
use crate::finding::Answer;
use crate::recording::{Recording, Time, Value, What, show};
use crate::style::Testing;

/// The test of one cell, before or after a queen is put there.
#[derive(Clone, Debug)]
pub struct Test {
    /// The board without her.
    pub node: u32,
    pub cell: Cell,
    pub span: Range<Time>,
    pub is_accepted: bool,
}

/// The first `most` tests. Without a cursor, each is all that happens between two moves.
pub fn tests(case: &Case, most: usize) -> Vec<Test> {
    let (search, tree) = (case.search, &case.search.tree);
    let is_tested_after = case.style.is_some_and(|style| style.testing == Testing::After);
    if !is_tested_after && !search.decisions.is_empty() {
        let decisions = search.decisions.iter().take(most).cloned();
        return decisions
            .map(|made| Test { node: made.node, cell: made.cell, span: made.span, is_accepted: made.is_accepted })
            .collect();
    }
    let test = |index: u32| {
        let (node, at) = (tree.node(index), search.placed_at(index));
        let (before, after) = search.moves.split_at(search.spans[index as usize].0 as usize);
        let next = after.iter().map(|later| later.at).find(|&later| later > at).unwrap_or(case.recording.end());
        let previous = before.iter().map(|earlier| earlier.at).rfind(|&earlier| earlier < at).unwrap_or(0);
        let is_accepted = !is_tested_after || !node.children.is_empty() || tree.is_solution(index);
        Test {
            node: node.parent,
            cell: node.cell,
            span: if is_tested_after { at..next } else { previous..at },
            is_accepted,
        }
    };
    tree.indexes().skip(1).take(most).map(test).collect()
}

impl Test {
    /// The last yes or no that a function gave during the test, if it was called there.
    pub fn answer(&self, recording: &Recording) -> Option<(Time, Answer)> {
        recording.during(self.span.clone()).rev().take(5000).find_map(|(at, record)| {
            let What::Return(value) = record.what else { return None };
            let visit = recording.visits[record.visit as usize];
            let text = show(recording, value, at, 20);
            let is_yes_or_no =
                matches!(value, Value::Whole(0 | 1)) || ["true", "false"].contains(&&*text.to_lowercase());
            let function = recording.function_name(visit.function).into();
            (is_yes_or_no && visit.start >= self.span.start)
                .then_some((at, Answer { function, value: text, line: record.line }))
        })
    }
}
