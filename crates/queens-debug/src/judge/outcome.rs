//! From how a run ended, and what it reported, to the judgement.

use queens_core::internal::pace::Pace;

use super::case::{Anchor, Case, Judgement, right, unknown, wrong};
use super::endless::{is_endless, last_progress};
use super::results::judge_report;
use super::slips::first_slip;
use super::unanswered::unanswered;
use crate::finding::{Achievement, Conclusion, Doubt, Fault};
use crate::report::{Kept, Report, kept, shared_board, shared_rows};
use crate::style::{Reach, Testing};
use crate::wire::{Ending, Obstacle, Supply};

const PYTHON_2: &[&str] = &["xrange", "raw_input", "unicode", "reduce", "long", "unichr", "cmp"];

/// A program that runs fewer lines than this has not searched, even a small board.
const SHORTEST_SEARCH: u32 = 30;

pub async fn judge(case: &Case<'_>, report: &Report, pace: &mut Pace) -> Judgement {
    let outcome = outcome(case, report, pace).await;
    let Some(symptom) = outcome.conclusion.fault() else { return outcome };
    if let Some((_, changed)) = shared_rows(case.recording) {
        return wrong(Fault::SharedRows, Anchor::Time(changed));
    }
    let finds_none = matches!(symptom, Fault::Unreported { reported: 0, .. } | Fault::Miscounted { said: 0, .. });
    if finds_none && let Some(judgement) = unanswered(case) {
        return judgement;
    }
    let full = case.search.tree.nodes.iter().filter(|node| node.depth == case.extent.n).count() as u64;
    let reported = report.count.map_or((report.solutions.len() + report.attacked.len()) as u64, |claim| claim.count);
    let accepts_all = reported >= full || case.search.jumps == 0 && case.source.is_none();
    let slip = first_slip(case, accepts_all, pace).await.filter(|slip| {
        !matches!(symptom, Fault::Endless { .. }) || case.time(slip.anchor) <= case.time(outcome.anchor)
    });
    let is_about_results =
        !matches!(symptom, Fault::Exception { .. } | Fault::Endless { .. } | Fault::Miscounted { .. });
    let solved_at = case.first_solution().map(|node| case.search.placed_at(node));
    let shared = solved_at.filter(|_| is_about_results).and_then(|at| shared_board(case.recording, at));
    let shared = shared.map(|at| wrong(Fault::SharedBoard, Anchor::Time(at)));
    slip.or(shared).unwrap_or_else(|| match (symptom, case.first_solution()) {
        // What goes wrong with no solution reported, goes wrong at the first.
        (Fault::Unreported { reported: 0, .. }, Some(node)) => {
            Judgement { anchor: Anchor::Move(case.search.spans[node as usize].0 + 1), node, ..outcome.clone() }
        }
        _ => outcome.clone(),
    })
}

async fn outcome(case: &Case<'_>, report: &Report, pace: &mut Pace) -> Judgement {
    let results = judge_report(case, report);
    let is_right = |judgement: &Judgement| matches!(judgement.conclusion, Conclusion::Right(_));
    let unfinished = || unknown(Doubt::Unfinished(case.ending.clone()));
    match case.ending {
        Ending::Finished { .. } => match results {
            Some(judgement) => judgement,
            None => unreported(case, report, pace).await,
        },
        // An exception on no line of the program is not the program's.
        Ending::Exception { line: 0, name, .. } => {
            unknown(Doubt::Unfinished(Ending::Unavailable { reason: Obstacle::RunnerRaised { name: name.clone() } }))
        }
        Ending::Exception { line, name, message } => exception(case, *line, name, message),
        // It may have done its work before it asks for a window, or for a key to be pressed.
        Ending::Missing { .. } | Ending::NeedsInput { .. } => {
            results.filter(|judgement| is_right(judgement) && case.solutions() != Some(0)).unwrap_or_else(unfinished)
        }
        &Ending::Limit { limit } if is_endless(case, limit) => {
            // A few rounds show it as well as the last.
            let at = (last_progress(case) + 200).min(case.recording.end());
            wrong(Fault::Endless { limit }, Anchor::Time(at))
        }
        Ending::Limit { .. } | Ending::Stopped => {
            let is_bad = |judgement: &Judgement| matches!(judgement.conclusion.fault(), Some(Fault::BadBoard { .. }));
            // The output may be cut in the middle of a board.
            results
                .filter(|judgement| {
                    is_bad(judgement)
                        && report.attacked.len() > 1
                        && case.style.is_some_and(|style| style.testing == Testing::Before)
                })
                .unwrap_or_else(unfinished)
        }
        Ending::Syntax { .. } | Ending::TooNested | Ending::Unavailable { .. } => unfinished(),
    }
}

fn exception(case: &Case, line: u32, name: &str, message: &str) -> Judgement {
    let source = case.source.map_or("", |source| source.line(line));
    if let Some(old) = PYTHON_2.iter().find(|old| name == "NameError" && message.contains(&format!("'{old}'"))) {
        return unknown(Doubt::OldPython((*old).into()));
    }
    // N is all that we hand a program, and it may expect something else.
    let reads = ["input(", "stdin", "argv", "prompt("].iter().any(|word| source.contains(word));
    if reads && name != "NameError" && case.search.placements() == 0 {
        return unknown(Doubt::Unfinished(Ending::NeedsInput { line }));
    }
    wrong(Fault::Exception { name: name.into(), message: message.into() }, Anchor::End)
}

/// A program has finished, and its output has no board, no count and no denial.
async fn unreported(case: &Case<'_>, report: &Report, pace: &mut Pace) -> Judgement {
    let (Some(solutions), Some(source)) = (case.solutions(), case.source) else { return by_search_alone(case) };
    let nothing = wrong(Fault::Unreported { reported: 0, solutions }, Anchor::End);
    let reach = case.style.map(|style| style.reach);
    let can_print = source.printing().next().is_some();
    let is_silent =
        report.is_blank || case.recording.printed(case.recording.end()).len() == printed_before_search(case);
    if is_silent && !can_print {
        for Kept { text, is_answer } in kept(case.recording) {
            let judgement = judge_report(case, &Report::of(&text, case.extent.n, pace).await);
            // A 0 or a 1 may say only whether it has succeeded.
            let is_sure = |judgement: &Judgement| {
                is_answer && !["0", "1"].contains(&&*text) || matches!(judgement.conclusion, Conclusion::Right(_))
            };
            if let Some(judgement) = judgement.filter(is_sure) {
                return Judgement { anchor: Anchor::End, ..judgement };
            }
        }
    }
    let has_searched = case.recording.visits.len() > 1 || case.recording.lines_run > SHORTEST_SEARCH;
    // What is typed may be meant for a menu, but a number on the command line that is then stored is N.
    let stores_n = |since| {
        case.recording.assignments.iter().any(|set| set.at >= since && set.value.whole() == Some(case.extent.n as i32))
    };
    let was_given_n = case.recording.supply.is_some_and(|(way, at)| way != Supply::Input && stores_n(at));
    match reach {
        Some(_)
            if solutions == 0
                && case.search.tree.indexes().all(|node| case.search.tree.node(node).depth < case.extent.n) =>
        {
            by_search_alone(case)
        }
        _ if solutions == 0 => unknown(Doubt::UnreadOutput),
        _ if case.is_random() && reach.is_none() => unknown(Doubt::UnreadOutput),
        _ if case.recording.is_cut => unknown(Doubt::UnreadOutput),
        // Whatever the output means, a search that is seen to test its cells has not come to the solutions.
        Some(Reach::Part) if case.cursor.is_some() => {
            wrong(Fault::Unreported { reported: case.style.map_or(0, |style| style.found), solutions }, Anchor::End)
        }
        _ if !case.extent.is_whole_run => unknown(Doubt::UnreadOutput),
        Some(Reach::Part) if case.style.is_some_and(|style| style.found == 0) && is_silent => nothing,
        Some(_) if is_silent && can_print => nothing,
        Some(_) if report.is_misshapen => {
            let at = case.recording.printed_at(printed_before_search(case));
            wrong(Fault::BadBoard { queens: None }, Anchor::Time(at))
        }
        Some(_) if is_silent => by_search_alone(case),
        Some(_) => unknown(Doubt::UnreadOutput),
        None if case.extent.n > 3
            && (was_given_n && case.recording.lines_run < SHORTEST_SEARCH
                || has_searched && is_silent && can_print) =>
        {
            nothing
        }
        None if has_searched && !report.is_blank => unknown(Doubt::UnreadOutput),
        None => unknown(Doubt::NothingSeen),
    }
}

/// A title or a prompt is no result.
fn printed_before_search(case: &Case) -> usize {
    let start = case.search.moves.first().map(|first| first.at).or(case.recording.supply.map(|supply| supply.1));
    start.map_or(0, |at| case.recording.printed(at).len())
}

/// Where nothing is reported, the search itself is the result.
fn by_search_alone(case: &Case) -> Judgement {
    let Some(style) = case.style else { return unknown(Doubt::NothingSeen) };
    let tree = &case.search.tree;
    let missing = |solutions| wrong(Fault::Unreported { reported: style.found, solutions }, Anchor::End);
    match (style.reach, case.solutions()) {
        _ if style.testing == Testing::WholeBoards => unknown(Doubt::UntestedBoards),
        (_, solutions) if tree.nodes.iter().filter(|node| style.keeps(node)).any(|node| !node.is_peaceful) => {
            missing(solutions.unwrap_or(0))
        }
        (Reach::First, _) => right(Achievement::First),
        (_, None) => unknown(Doubt::TooLarge),
        (Reach::All | Reach::Half, Some(0)) => right(Achievement::NoneExists),
        (Reach::All | Reach::Half, Some(solutions)) => right(Achievement::All(solutions)),
        (Reach::Part, _) if case.search.is_cut => unknown(Doubt::TooLarge),
        (Reach::Part, Some(solutions)) => missing(solutions),
    }
}
