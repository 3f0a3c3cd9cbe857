//! Whether what a program reports is a right answer to some fair question about queens.

use std::collections::BTreeSet;

use queens_core::internal::symmetry::{Symmetry, transposed};
use queens_core::{Board, Cell};

use super::case::{Anchor, Case, Judgement, right, unknown, wrong};
use crate::finding::{Achievement, Conclusion, Doubt, Fault};
use crate::reading::constants;
use crate::report::Report;
use crate::style::{Reach, Testing};

/// There is no judgement if the report has no board, no count and no denial.
pub fn judge_report(case: &Case, report: &Report) -> Option<Judgement> {
    if let Some(judgement) = bad_board(case, report) {
        return Some(judgement);
    }
    // A board that cannot be read may only be unusual, but not when the search has been seen to leave the board.
    if let Some(((index, at), cursor)) =
        case.search.off_board.zip(case.cursor).filter(|_| report.is_damaged && case.extent.is_whole_run)
    {
        return Some(wrong(Fault::OffBoard { index: index + cursor.base }, Anchor::Time(at)));
    }
    let distinct = report.distinct();
    let Some(solutions) = case.solutions() else {
        // A log that reports nothing is judged by its search. What a program prints may only be unusual.
        let is_bare_log = case.source.is_none() && report.is_empty();
        return (!is_bare_log)
            .then(|| if distinct.len() == 1 { right(Achievement::First) } else { unknown(Doubt::TooLarge) });
    };
    let counts = [solutions, distinct.len() as u64];
    let is_fair = |count: u64| count == solutions || !distinct.is_empty() && counts.contains(&count);
    let miscount = report.count.filter(|claim| !is_fair(claim.count) && !report.totals(solutions));
    // A last "none" may be about another size, even one that came after the recording was full.
    let denies_this_size = report.denies && case.extent.is_whole_run && !case.recording.is_cut;
    let judgement = match distinct.len() {
        0 if report.states(solutions) && !denies_this_size && !report.is_misshapen => {
            right(Achievement::Counted(solutions))
        }
        0 if solutions == 0 && miscount.is_none() && report.denies => right(Achievement::NoneExists),
        0 if report.denies && case.is_random() => unknown(Doubt::Unlucky),
        0 if report.denies && miscount.is_none() => wrong(Fault::Unreported { reported: 0, solutions }, Anchor::End),
        0 => right(Achievement::Counted(miscount?.count)),
        _ => judge_solutions(case, report, &distinct, solutions),
    };
    // A run about several sizes prints several counts, and a second search may count something else.
    let miscount = miscount.filter(|_| matches!(judgement.conclusion, Conclusion::Right(_)));
    match miscount {
        Some(_) if !case.extent.is_whole_run => Some(judgement).filter(|_| !distinct.is_empty()),
        Some(claim) => {
            let at = case.recording.printed_at(claim.offset);
            Some(wrong(Fault::Miscounted { said: claim.count, solutions }, Anchor::Time(at)))
        }
        None => Some(judgement),
    }
}

/// A board that is no solution is wrong, unless the program is showing its work.
fn bad_board(case: &Case, report: &Report) -> Option<Judgement> {
    let tree = &case.search.tree;
    let has_solution = !report.solutions.is_empty();
    let shows_steps = report.unfinished.iter().any(|shown| !shown.queens.is_empty());
    let tests_late = case.style.is_some_and(|style| style.testing != Testing::Before);
    let shows_work = has_solution && (shows_steps && (tests_late || case.style.is_none()) || case.is_random());
    // What is printed before the search has begun is no result. Nor is one odd board beside the right ones.
    let start = case.search.moves.first().map_or(0, |first| case.recording.printed(first.at).len());
    let is_all_right = case.style.is_some() && tree.nodes.iter().all(|node| node.is_peaceful);
    let is_stray = has_solution && is_all_right && report.attacked.len() == 1;
    let attacked = report.attacked.iter().find(|shown| shown.offset >= start).filter(|_| !shows_work && !is_stray);
    let is_counted = case.solutions().is_some_and(|solutions| report.count.is_some() && report.states(solutions));
    let unfinished = report
        .unfinished
        .last()
        .filter(|shown| shown.offset >= start && !has_solution && !is_counted && !report.denies);
    let shown = attacked.or(unfinished)?;
    if case.is_random() && case.style.is_none() {
        return Some(unknown(Doubt::Unlucky));
    }
    let at = case.recording.printed_at(shown.offset);
    Some(wrong(Fault::BadBoard { queens: Some(shown.queens.clone()) }, Anchor::Time(at)))
}

fn judge_solutions(case: &Case, report: &Report, distinct: &BTreeSet<&[Cell]>, solutions: u64) -> Judgement {
    let (reported, different) = (report.solutions.len() as u64, distinct.len() as u64);
    let reach = case.style.map(|style| style.reach);
    let reached = case.search.tree.node(0).solutions.into();
    // A program may show a solution more than once, so a repeat counts only where the search explains it.
    let is_found_again =
        case.style.is_some_and(|style| reached > style.found && case.search.jumps == 0 && reported >= reached);
    let is_one_for_all = different == 1 && reported == reached && reached > 2;
    if (is_found_again || is_one_for_all) && !case.is_random() {
        return wrong(Fault::Repeated { reported, solutions: different }, Anchor::End);
    }
    let is_told = || {
        let is_limit = |name: &str| {
            ["max", "limit", "want", "num_sol", "show", "display"].iter().any(|word| name.to_lowercase().contains(word))
        };
        constants(case.recording).iter().any(|&(name, number)| is_limit(name) && number as u64 == different)
    };
    // It may have been meant to show only the first few, but hardly all but the last.
    let is_sample = || {
        let tree = &case.search.tree;
        let first_few = tree.indexes().filter(|&node| tree.is_solution(node)).take(distinct.len());
        let is_shown = |node| {
            let board = Board::new(tree.n, tree.queens(node), Vec::new());
            distinct.contains(board.queens()) || distinct.contains(transposed(&board).queens())
        };
        reach == Some(Reach::All) && different + 1 < solutions && first_few.into_iter().all(is_shown)
    };
    // A search that goes on after its first solution was meant to find the others.
    let went_on = reach == Some(Reach::Part) && reached > 0 && !case.is_random() && !case.recording.is_cut;
    match different {
        _ if different == solutions => right(Achievement::All(solutions)),
        _ if report.states(solutions) && (report.count.is_some() || reach == Some(Reach::All)) => {
            right(Achievement::Counted(solutions))
        }
        1 if !went_on => right(Achievement::First),
        _ if is_one_of_each_kind(distinct, solutions) && reach != Some(Reach::Part)
            || is_sample()
            || is_told()
            || case.is_random() =>
        {
            right(Achievement::Some(different))
        }
        _ => wrong(Fault::Unreported { reported: different, solutions }, Anchor::End),
    }
}

fn is_one_of_each_kind(distinct: &BTreeSet<&[Cell]>, solutions: u64) -> bool {
    let orbit =
        |queens: &&[Cell]| Symmetry::ALL.iter().map(|symmetry| symmetry.queens(queens)).collect::<BTreeSet<_>>();
    let images: Vec<Vec<Cell>> = distinct.iter().flat_map(orbit).collect();
    images.len() as u64 == solutions && images.iter().collect::<BTreeSet<_>>().len() == images.len()
}
