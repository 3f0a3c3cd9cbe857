//! The sentences for what is found.

use std::fmt;

use queens_core::{Axis, Cell, Line};
use queens_scene::naming::Naming;
use queens_words::say;
use queens_words::text::sentences;

use crate::finding::{Achievement, Answer, Conclusion, Doubt, Fault, Skip};
use crate::limits::{MOST_LOG_LINES, MOST_NODES};
use crate::log::LogError;
use crate::path::is_peaceful;
use crate::reading::{Entries, Form, Reading, Sign};
use crate::style::{Reach, Style, Testing};
use crate::trial::{Run, Trial};
use crate::wire::{Ending, Limit, Obstacle, RunLimits, Supply};

/// The verdict on a trial, in a sentence or three.
pub fn finding(trial: &Trial, naming: Naming) -> String {
    let (naming, n, line) = (naming.along(trial.tree().axis), trial.n, trial.finding.line.to_string());
    match &trial.finding.conclusion {
        Conclusion::Right(Achievement::All(solutions)) => say!("debug-right-all", n, solutions),
        Conclusion::Right(Achievement::Counted(solutions)) => say!("debug-right-count", n, solutions),
        Conclusion::Right(Achievement::First) => say!("debug-right-first", n),
        Conclusion::Right(Achievement::Some(solutions)) => say!("debug-right-some", n, solutions),
        Conclusion::Right(Achievement::NoneExists) => say!("debug-right-none", n),
        Conclusion::Wrong(found) => fault(found, trial, &line, naming),
        Conclusion::Unknown(found) => doubt(found, &line),
    }
}

/// What a student is likely to be missing, beyond the verdict.
pub fn advice(trial: &Trial) -> Option<String> {
    let Run { recording, source, .. } = &*trial.run;
    let source = source.as_ref()?;
    match &trial.finding.conclusion {
        Conclusion::Right(right) if *right != Achievement::NoneExists && source.printing().next().is_none() => {
            // The answer to a prompt is echoed, and a function that nothing calls has its result printed for it.
            let prompts = usize::from(trial.supply() == Some(Supply::Input));
            let is_silent = recording.printed(recording.end()).lines().count() <= prompts;
            is_silent.then(|| say!("debug-advice-silent"))
        }
        Conclusion::Unknown(Doubt::Unfinished(Ending::Syntax { line, .. })) => {
            let code = source.line(*line);
            let wide = code.chars().find_map(|sign| Some((sign.to_string(), narrow(sign)?.to_string())));
            match wide {
                _ if code.contains(['“', '”', '‘', '’']) => Some(say!("debug-advice-curly-quotes")),
                wide => wide.map(|(wide, narrow)| say!("debug-advice-wide-sign", wide, narrow)),
            }
        }
        _ => None,
    }
}

/// The sign that was meant by one that a Chinese or Japanese keyboard types.
fn narrow(sign: char) -> Option<char> {
    match sign {
        '！'..='～' => char::from_u32(sign as u32 - '！' as u32 + '!' as u32),
        '【' => Some('['),
        '】' => Some(']'),
        '。' => Some('.'),
        _ => None,
    }
}

/// That `queen` attacks `cell`, which the sentence before has named.
pub fn attack(queen: Cell, cell: Cell, naming: Naming) -> String {
    say!("debug-cell-attacked", queen = naming.queen(queen), along = along(queen, cell))
}

/// The variant of `debug-along` for an attack.
fn along(queen: Cell, cell: Cell) -> &'static str {
    match queen.line_to(cell) {
        Some(Line::Row) => "row",
        Some(Line::Column) => "column",
        Some(Line::Diagonal) => "diagonal",
        Some(Line::AntiDiagonal) => "anti-diagonal",
        None => "other",
    }
}

fn answered(answer: Option<&Answer>) -> Option<String> {
    let Answer { function, value, line } = answer.filter(|answer| !answer.function.is_empty())?;
    Some(say!("debug-fault-answer", function, value, line = line.to_string()))
}

fn fault(fault: &Fault, trial: &Trial, line: &str, naming: Naming) -> String {
    let (n, name) = (trial.n, |cell: &Cell| naming.cell(*cell));
    match fault {
        Fault::Attacked { cell, attacker, answer } => {
            let (queen, along) = (naming.queen(*attacker), along(*attacker, *cell));
            let attacked = say!("debug-fault-attacked", line, cell = name(cell), queen, along);
            sentences([attacked].into_iter().chain(answered(answer.as_ref())))
        }
        Fault::Skipped { cell, how, answer, ghost } => {
            let skip = match how {
                Skip::Refused => say!("debug-fault-refused", cell = name(cell)),
                Skip::Lifted => say!("debug-fault-lifted-at-once", cell = name(cell)),
                Skip::Untried => say!("debug-fault-untried", cell = name(cell)),
            };
            let ghost = ghost.map(|ghost| say!("debug-fault-stale-mark", cell = name(&ghost)));
            sentences([skip].into_iter().chain(answered(answer.as_ref())).chain(ghost))
        }
        Fault::Unanswered { asked, answer: Answer { function, value, .. } } => {
            say!("debug-fault-unanswered", line = asked.to_string(), function, value)
        }
        Fault::NotLifted { queen } => say!("debug-fault-not-lifted", cell = name(queen)),
        Fault::LiftedTooMany { queen } => say!("debug-fault-lifted-too-soon", line, cell = name(queen)),
        Fault::LineMissed { cell, missed } => {
            say!("debug-fault-level-missed", line, cell = name(cell), level = naming.level(*missed))
        }
        Fault::StopsEarly { cell, found, solutions } => {
            say!("debug-fault-stops-early", found, solutions, cell = name(cell))
        }
        Fault::OffBoard { index } => say!("debug-fault-off-board", line, index = index.to_string(), n),
        Fault::TooSoon { queens } => say!("debug-fault-too-few-queens", queens, n),
        Fault::SharedRows => say!("debug-fault-shared-rows", line),
        Fault::SharedBoard => say!("debug-fault-shared-board", line),
        Fault::Exception { name, message } if message.is_empty() => say!("debug-fault-exception", line, name),
        Fault::Exception { name, message } => {
            say!("debug-fault-exception-saying", line, name, message = message.trim_end_matches('.'))
        }
        Fault::Endless { limit: Limit::Depth } => say!("debug-fault-endless-calls"),
        Fault::Endless { .. } => say!("debug-fault-endless-loop", line),
        _ => {
            let search = trial.style.is_some_and(Style::is_right).then(|| say!("debug-search-is-right"));
            sentences(search.into_iter().chain([wrong_result(fault, line, n, naming)]))
        }
    }
}

fn wrong_result(fault: &Fault, line: &str, n: u32, naming: Naming) -> String {
    let clash = |queens: &[Cell]| {
        let pairs = queens.iter().enumerate().flat_map(|(index, a)| queens[index + 1..].iter().map(move |b| (*a, *b)));
        pairs
            .into_iter()
            .find(|(a, b)| a.attacks(*b))
            .map(|(a, b)| (naming.short(a), naming.short(b)))
            .unwrap_or_default()
    };
    match fault {
        Fault::BadBoard { queens: Some(queens) } if is_peaceful(queens) => {
            say!("debug-result-queens", queens = queens.len(), n)
        }
        Fault::BadBoard { queens: Some(queens) } => {
            let (first, second) = clash(queens);
            say!("debug-result-clash", first, second)
        }
        Fault::Unreported { reported: 0, solutions } => say!("debug-result-none", n, solutions),
        Fault::Unreported { reported, solutions } => say!("debug-result-too-few", reported, solutions),
        Fault::Repeated { reported, solutions } => say!("debug-result-repeated", reported, solutions),
        Fault::Miscounted { said, solutions } => say!("debug-result-miscounted", said, n, solutions),
        _ => say!("debug-result-damaged", line, n),
    }
}

fn doubt(doubt: &Doubt, line: &str) -> String {
    match doubt {
        Doubt::Unfinished(ending) => unfinished(ending, line),
        Doubt::OldPython(name) => say!("debug-old-python", line, name),
        Doubt::NothingSeen => say!("debug-nothing-seen"),
        Doubt::UnreadOutput => say!("debug-unread-output"),
        Doubt::Unlucky => say!("debug-unlucky"),
        Doubt::TooLarge => say!("debug-too-many-solutions"),
        Doubt::UntestedBoards => say!("debug-untested-boards"),
    }
}

fn unfinished(ending: &Ending, line: &str) -> String {
    match ending {
        Ending::Syntax { line: 0, message } => say!("debug-syntax", message = message.trim_end_matches('.')),
        Ending::Syntax { line, message } => {
            say!("debug-syntax-on-line", line = line.to_string(), message = message.trim_end_matches('.'))
        }
        Ending::TooNested => say!("debug-too-nested"),
        Ending::Missing { name, .. } => say!("debug-missing", line, name),
        Ending::NeedsInput { .. } => say!("debug-needs-input", line),
        Ending::Unavailable { reason } => reason.to_string(),
        Ending::Limit { limit } => sentences([stopped_at(*limit), say!("debug-limit-advice")]),
        Ending::Stopped | Ending::Finished { .. } | Ending::Exception { .. } => say!("debug-stopped"),
    }
}

fn stopped_at(limit: Limit) -> String {
    let RunLimits { milliseconds, output, depth, megabytes, .. } = RunLimits::USUAL;
    match limit {
        Limit::Time => say!("debug-limit-time", seconds = milliseconds / 1000),
        Limit::Output => say!("debug-limit-output", characters = output),
        Limit::Depth => say!("debug-limit-depth", depth),
        Limit::Memory => say!("debug-limit-memory", megabytes),
    }
}

/// What the search does and what that costs, a sentence for each point.
pub fn style(trial: &Trial) -> Vec<String> {
    let Some(Style { axis, testing, reach, is_in_order, placements, our_placements, .. }) = trial.style else {
        let has_run = matches!(trial.ending(), Ending::Finished { .. })
            && trial.finding.conclusion != Conclusion::Unknown(Doubt::NothingSeen);
        let point = match trial.finding.conclusion.fault() {
            Some(Fault::Unanswered { .. }) => None,
            Some(Fault::Unreported { reported: 0, .. }) => Some(say!("debug-style-none-seen")),
            _ => Some(say!("debug-style-unseen")),
        };
        return point.filter(|_| has_run).into_iter().collect();
    };
    let mut points = vec![match testing {
        Testing::WholeBoards => say!("debug-style-whole-boards"),
        Testing::Before => say!("debug-style-tests-before", axis),
        Testing::After => say!("debug-style-tests-after", axis),
    }];
    let is_right = matches!(trial.finding.conclusion, Conclusion::Right(_));
    points.extend((!is_in_order && is_right).then(|| say!("debug-style-own-order")));
    points.extend(match reach {
        Reach::First => Some(say!("debug-style-first")),
        Reach::Half => Some(say!("debug-style-half")),
        Reach::All | Reach::Part => None,
    });
    points.extend(match our_placements.filter(|_| is_right) {
        _ if trial.is_cut() => Some(say!("debug-style-cut", lines = RunLimits::USUAL.lines, placements = MOST_NODES)),
        Some(ours) if ours == placements => Some(say!("debug-style-same-work", queens = placements)),
        Some(ours) => Some(say!("debug-style-other-work", queens = placements, ours)),
        None => None,
    });
    points
}

/// How a variable is read, such as "`board` is read as a grid in which 1 is a queen, counted from 0."
pub fn reading(reading: &Reading, axis: Axis) -> String {
    let Reading { name, detail, .. } = reading;
    match reading.form {
        Form::Grid { first, queen: Sign::Positive } => say!("debug-reading-grid-positive", name, first),
        Form::Grid { first, .. } => say!("debug-reading-grid", name, value = detail, first),
        Form::Pairs { base } => say!("debug-reading-pairs", name, first = base),
        Form::EachCall { base } => say!("debug-reading-each-call", name, axis, first = base),
        Form::Vector { base, entries, .. } => {
            let which = match entries {
                Entries::All => String::new(),
                Entries::Reversed => say!("debug-reading-reversed"),
                Entries::Written | Entries::WrittenOrCleared => say!("debug-reading-written"),
                Entries::Before(_) => say!("debug-reading-before", bound = detail),
            };
            sentences([say!("debug-reading-vector", name, axis, first = base), which])
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::FileMissing { url } => say!("debug-file-missing", url),
            Self::FileForbidden { url, directive } => say!("debug-file-forbidden", url, directive),
            Self::NoFrame => say!("debug-no-frame"),
            Self::NoWorker => say!("debug-no-worker"),
            Self::NoScript => say!("debug-no-script"),
            Self::NoStart { cause } => say!("debug-no-start", cause),
            Self::SlowStart => say!("debug-slow-start"),
            Self::Crashed => say!("debug-crashed"),
            Self::NoRecording => say!("debug-no-recording"),
            Self::Disturbed => say!("debug-disturbed"),
            Self::RunnerRaised { name } => say!("debug-runner-raised", name),
        })
    }
}

impl fmt::Display for LogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoPlacement => say!("debug-log-no-placement"),
            Self::TooLong => say!("debug-log-too-long", most = MOST_LOG_LINES),
            Self::OffBoard { line, row, col, n, base } => {
                let (line, y, x) = (line.to_string(), row.to_string(), col.to_string());
                say!("debug-log-off-board", line, y, x, n, first = base, last = base + i64::from(n) - 1)
            }
        })
    }
}
