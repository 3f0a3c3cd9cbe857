//! What each step of the program does, and what the lesson says before there is one.

use queens_core::{Cell, Stepper};
use queens_debug::wire::Runner;
use queens_debug::{Event, Recognised, Replay, StackFrame, Trial, words};
use queens_player::Context;
use queens_player::program::Verdict;
use queens_player::view::Narration;
use queens_scene::naming::Naming;
use queens_scene::theme::Tone;
use queens_words::text::{quoted, sentences};
use queens_words::{Phrase, phrase, say};

use super::examples;
use super::problem::DebugProblem;
use super::results::verdict;
use super::settings::{self, SOURCE};
use super::state::Debugger;
use super::walk::Walk;
use crate::search::Search;

pub fn narrate(debugger: &Debugger, context: Context) -> Narration {
    match (debugger.walk(), debugger.trial()) {
        (Some(walk), _) if !walk.is_at_finding() => step(walk, context.naming(walk.tree().n).along(walk.axis())),
        (_, Some(trial)) => {
            let (badge, tone) = standing(trial);
            // On a phone the verdict's pane is out of sight, so the advice is said here too.
            let text = [words::finding(trial, context.naming(trial.n))].into_iter().chain(words::advice(trial));
            Narration::new(badge, tone, sentences(text))
        }
        (_, None) => waiting(debugger, context),
    }
}

/// A verdict in a word or two, and its colour.
pub const fn standing(trial: &Trial) -> (Phrase, Tone) {
    match verdict(trial) {
        Verdict::Correct => (phrase!("debug-correct"), Tone::Good),
        Verdict::Wrong => (phrase!("debug-wrong"), Tone::Bad),
        Verdict::Unknown => (phrase!("debug-undecided"), Tone::Warn),
    }
}

fn waiting(debugger: &Debugger, context: Context) -> Narration {
    if let Some(error) = &debugger.log_error {
        return Narration::new(say!("debug-badge-unreadable"), Tone::Bad, error.to_string());
    }
    let text = match debugger.language {
        Recognised::Program(Runner::Python) if debugger.loaded.is_some() => {
            return Narration::new(say!("debug-badge-loading"), Tone::Accent, say!("debug-waiting-python"));
        }
        _ if debugger.is_running() => {
            return Narration::new(say!("debug-badge-running"), Tone::Accent, say!("debug-waiting-program"));
        }
        _ if debugger.inquiry.is_some() => {
            return Narration::new(say!("debug-badge-reading"), Tone::Muted, say!("debug-waiting-log"));
        }
        Recognised::Compiled => {
            return Narration::new(say!("debug-badge-needs-log"), Tone::Warn, DebugProblem::Compiled.to_string());
        }
        Recognised::Log => say!("debug-invite-log"),
        Recognised::Program(_) if settings::is_blank(context.spec) => {
            say!("debug-invite-program")
        }
        Recognised::Program(_) if examples::is_opening(context.spec.get(&SOURCE)) => {
            say!("debug-invite-example")
        }
        Recognised::Program(_) => say!("debug-invite-run"),
    };
    Narration::new(say!("debug-badge-ready"), Tone::Accent, "").inviting(text)
}

/// What is being waited for, with how far it has come if that is known.
pub fn progress(debugger: &Debugger) -> Option<(String, Option<f64>)> {
    if debugger.revision.is_some() {
        return Some((say!("debug-progress-variable"), None));
    }
    let inquiry = debugger.inquiry.as_ref()?;
    Some(match (debugger.runner(), debugger.loaded, inquiry.wanted()) {
        (None, ..) => (say!("debug-progress-log"), None),
        (Some(Runner::Python), Some(fraction), _) => {
            (say!("debug-progress-python"), Some(fraction).filter(|&it| it < 1.0))
        }
        (Some(Runner::JavaScript), Some(_), _) => (say!("debug-progress-starting"), None),
        (_, None, Some(request)) if !inquiry.trials().is_empty() => (say!("debug-progress-again", n = request.n), None),
        (_, None, Some(_)) => (say!("debug-progress-lines", lines = inquiry.lines_run()), None),
        (_, None, None) => (say!("debug-progress-judging"), None),
    })
}

fn step(walk: &Walk, naming: Naming) -> Narration {
    let (replay, tree) = (walk.replay(), walk.tree());
    let count = |event: Event| replay.tally().count(event.kind());
    let (queens, solutions) = (count(Event::Place(Cell::default())), count(Event::Solution));
    let line = replay.line().unwrap_or(1).to_string();
    let (badge, tone, text) = match replay.event() {
        None => (phrase!("debug-badge-start"), Tone::Accent, say!("debug-step-start")),
        Some(Event::Done) if walk.trial().is_cut() => (phrase!("debug-badge-end"), Tone::Muted, say!("debug-step-cut")),
        Some(Event::Done) => (phrase!("debug-badge-end"), Tone::Muted, say!("debug-step-done", queens, solutions)),
        _ if walk.is_fast => {
            (phrase!("debug-badge-searching"), Tone::Accent, say!("debug-step-fast", queens, solutions))
        }
        Some(Event::Line) => (phrase!("debug-badge-line"), Tone::Muted, say!("debug-step-line", line)),
        Some(Event::Call) => (phrase!("debug-badge-call"), Tone::Muted, call(replay)),
        Some(Event::Return) => (phrase!("debug-badge-return"), Tone::Muted, returning(replay, &line)),
        Some(Event::Print) => (phrase!("debug-badge-print"), Tone::Muted, printing(replay, &line)),
        Some(Event::Place(cell)) => {
            let placed = say!("debug-step-place", line, cell = naming.cell(cell));
            let (tone, text) = match tree.node(replay.node()).attacker {
                Some(queen) => (Tone::Warn, sentences([placed, words::attack(queen, cell, naming)])),
                None => (Tone::Accent, placed),
            };
            (phrase!("debug-badge-place"), tone, text)
        }
        Some(Event::Reject(cell)) => {
            let refused = say!("debug-step-refuse", line, cell = naming.cell(cell));
            (phrase!("debug-badge-refuse"), Tone::Bad, sentences([refused, threat(&replay.queens(), cell, naming)]))
        }
        Some(Event::Backtrack(cell)) => {
            (phrase!("debug-badge-backtrack"), Tone::Warn, say!("debug-step-backtrack", line, cell = naming.cell(cell)))
        }
        Some(Event::DeadEnd) => (phrase!("debug-badge-dead-end"), Tone::Bad, say!("debug-step-dead-end", line)),
        Some(Event::Solution) => {
            (phrase!("debug-badge-solution"), Tone::Good, say!("debug-step-solution", line, number = solutions))
        }
    };
    Narration::new(badge, tone, text)
}

/// `solve(board, 2)`, with a name in place of each collection, whose contents are no longer those that were passed.
pub fn signature(frame: &StackFrame) -> String {
    let arguments = frame.variables.iter().take(frame.arguments);
    let is_plain = |value: &str| value.len() <= 14 && !value.starts_with(['[', '{']);
    let brief = arguments.map(|(name, value)| if is_plain(value) { value.as_str() } else { name });
    format!("{}({})", frame.function, brief.collect::<Vec<_>>().join(", "))
}

fn call(replay: &Replay) -> String {
    match &replay.stack(0)[..] {
        [called, caller, ..] if caller.line > 0 => {
            say!("debug-step-call", line = caller.line.to_string(), call = signature(called))
        }
        [called, ..] => say!("debug-step-called", call = signature(called)),
        [] => say!("debug-step-called-unnamed"),
    }
}

fn returning(replay: &Replay, line: &str) -> String {
    match (replay.function(), replay.returned()) {
        ("", _) => say!("debug-step-return-unnamed", line),
        (function, Some(value)) => say!("debug-step-return", function, value, line),
        (function, None) => say!("debug-step-unwind", function, line),
    }
}

fn printing(replay: &Replay, line: &str) -> String {
    match replay.printed().lines().next_back().map(str::trim) {
        None | Some("") => say!("debug-step-print-empty", line),
        Some(text) if replay.trial().is_log() => say!("debug-step-print-log", line, text = quoted(text)),
        Some(text) => say!("debug-step-print", line, text = quoted(text)),
    }
}

fn threat(queens: &[Cell], cell: Cell, naming: Naming) -> String {
    match queens.iter().find(|queen| queen.attacks(cell)) {
        Some(&queen) => words::attack(queen, cell, naming),
        None if queens.contains(&cell) => say!("debug-cell-taken"),
        None => say!("debug-cell-safe"),
    }
}

pub fn describe(queens: &[Cell], cell: Cell, naming: Naming) -> String {
    let content = if queens.contains(&cell) {
        say!("debug-cell-has-queen", cell = naming.cell(cell))
    } else {
        say!("debug-cell-is-empty", cell = naming.cell(cell))
    };
    let others: Vec<Cell> = queens.iter().copied().filter(|&queen| queen != cell).collect();
    sentences([content, threat(&others, cell, naming)])
}
