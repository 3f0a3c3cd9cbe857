//! The pane `verdict`, and what stands in its place until there is one.

use queens_debug::{Reading, Recognised, Trial, words};
use queens_player::keys::{HINTS, STOPS, TOUR};
use queens_player::program::Verdict;
use queens_player::view::{Block, Button, Control, Item, Pane};
use queens_player::{Action, Context};
use queens_scene::theme::Tone;
use queens_words::text::{and, cut, sentences};
use queens_words::{phrase, say};

use super::narration::{progress, standing};
use super::results::{Trials, has_steps, verdict};
use super::settings::{SIZE, SOURCE, VARIABLE};
use super::state::Debugger;

/// Lines that are so close are in sight together.
const NEAR: u32 = 12;
/// The most letters of a line that the verdict quotes.
const MOST_QUOTED: usize = 90;

pub fn pane(debugger: &Debugger, context: Context) -> Pane {
    let mut pane = Pane::untitled("verdict", say!("debug-pane-verdict")).framed();
    match (&debugger.trials, debugger.trial(), progress(debugger)) {
        (.., Some((label, fraction))) => pane.blocks.push(Block::Progress(label, fraction)),
        (Some(trials), Some(trial), None) => judgement(&mut pane.blocks, trials, trial, context),
        _ => pane.blocks.extend(guide(debugger, context)),
    }
    pane
}

fn guide(debugger: &Debugger, context: Context) -> Vec<Block> {
    let heading = |text| Block::Heading(text, Tone::Ink);
    match (&debugger.log_error, debugger.language) {
        (Some(error), _) => {
            vec![Block::Heading(say!("debug-log-unreadable"), Tone::Bad), Block::text(error.to_string())]
        }
        (None, Recognised::Program(_)) if context.spec.has(&STOPS) && context.spec.get(&TOUR) > 0 => {
            vec![heading(say!("debug-guide-program")), Block::Invitation(phrase!("debug-guide-run"))]
        }
        (None, Recognised::Program(_)) => vec![
            heading(say!("debug-guide-program")),
            Block::Invitation(phrase!("debug-guide-paste-program")),
            Block::text(say!("debug-guide-replay")),
            Block::Invitation(phrase!("debug-guide-privacy")),
        ],
        (None, _) => vec![
            heading(say!("debug-guide-log")),
            Block::text(say!("debug-guide-print")),
            Block::Invitation(phrase!("debug-guide-paste-log")),
        ],
    }
}

fn judgement(blocks: &mut Vec<Block>, trials: &Trials, trial: &Trial, context: Context) {
    let is_wrong = verdict(trial) == Verdict::Wrong;
    blocks.push(Block::Heading(headline(trial), standing(trial).1));
    let mut points = vec![words::finding(trial, context.naming(trial.n))];
    points.extend(words::advice(trial));
    let hints = context.spec.get(&HINTS);
    if is_wrong && hints {
        points.extend(suspects(trial));
    }
    if !is_wrong || trial.style.is_none() {
        points.extend(words::style(trial));
    }
    points.extend(smallest_failure(trials));
    blocks.push(Block::text(sentences(points)));
    blocks.extend(distant_suspect(trial, context.spec.get(&SOURCE)).filter(|_| hints));
    if trials.all.len() > 1 {
        blocks.push(Block::Chips(sizes(trials, trial)));
    }
    blocks.extend(taken(trial).map(|reading| Block::note(words::reading(reading, trial.tree().axis))));
}

fn headline(trial: &Trial) -> String {
    match verdict(trial) {
        _ if !has_steps(trial) => standing(trial).0.text(),
        Verdict::Correct => say!("debug-correct-for", n = trial.n),
        Verdict::Wrong => say!("debug-wrong-for", n = trial.n),
        Verdict::Unknown => say!("debug-undecided-for", n = trial.n),
    }
}

fn suspects(trial: &Trial) -> Option<String> {
    let (first, others) = trial.finding.suspects.split_first().filter(|_| !trial.is_log())?;
    let line = first.to_string();
    let others = and(others.iter().map(|line| say!("debug-other-suspect", line = line.to_string())));
    Some(if others.is_empty() { say!("debug-suspect", line) } else { say!("debug-suspects", line, others) })
}

/// The likeliest of the suspects that the editor may be unable to show together with the line of the fault.
fn distant_suspect(trial: &Trial, source: &str) -> Option<Block> {
    let number = *trial.finding.suspects.iter().find(|suspect| suspect.abs_diff(trial.finding.line) > NEAR)?;
    let line = source.lines().nth((number as usize).checked_sub(1)?)?.trim();
    Some(Block::Code { lines: vec![format!("{number}: {}", cut(line, MOST_QUOTED))], current: None })
}

fn smallest_failure(trials: &Trials) -> Option<String> {
    let trial = trials.smallest_failing().filter(|trial| trial.supply().is_some())?;
    Some(say!("debug-smallest-failure", n = trial.n))
}

fn sizes(trials: &Trials, shown: &Trial) -> Vec<Item> {
    let mut sorted: Vec<_> = trials.all.iter().collect();
    sorted.sort_by_key(|trial| trial.n);
    let item = |trial: &Trial| {
        let sign = match verdict(trial) {
            Verdict::Correct => "✓",
            Verdict::Wrong => "✗",
            Verdict::Unknown => "?",
        };
        let item = Item::new(format!("N = {} {sign}", trial.n)).tone(standing(trial).1);
        item.active(std::ptr::eq(trial, shown)).action(Action::set(&SIZE, Some(trial.n)))
    };
    sorted.into_iter().map(|trial| item(trial)).collect()
}

fn taken(trial: &Trial) -> Option<&Reading> {
    trial.readings.get(trial.taken?)
}

/// The variables that could be followed, if there is a choice.
pub fn variable_menu(trial: &Trial) -> Option<Control> {
    let item = |reading: &Reading| {
        let name = match reading.function.as_str() {
            "" => reading.name.clone(),
            function => say!("debug-variable-of-function", name = reading.name, function),
        };
        (name, Action::set(&VARIABLE, &reading.id()))
    };
    let best = (say!("debug-variable-likeliest"), Action::set(&VARIABLE, ""));
    let items = std::iter::once(best).chain(trial.readings.iter().map(item)).collect();
    (trial.readings.len() > usize::from(trial.taken.is_some())).then(|| Control::Menu(VARIABLE.label.into(), items))
}

/// Returns to the fault.
pub fn fault_button(trial: &Trial, is_there: bool) -> Option<Control> {
    let button =
        Button::new(say!("debug-go-to-fault"), Action::Seek(trial.finding.step)).enabled(!is_there).shortcut("g");
    (verdict(trial) == Verdict::Wrong).then(|| button.into())
}
