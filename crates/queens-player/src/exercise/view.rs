//! How an exercise looks and reads.

use queens_core::internal::rng::Rng;
use queens_scene::theme::Tone;
use queens_tasks::picture::{self, Showing};
use queens_tasks::{Attempt, Pick, Response, Task, words};
use queens_words::say;
use queens_words::text::sentences;

use super::state::{Command, Exercise, PANE, Stage};
use crate::action::{Action, Scene};
use crate::context::{Context, Frame, Pointing};
use crate::keys::{EXPLORE, GUESS, HINT, HINTS, PANES, REPLY, STEP, TO, VARIANT};
use crate::link::Link;
use crate::view::{Block, Button, Column, Control, Item, Narration, Pane, View};

pub fn view(exercise: &Exercise, context: Context) -> View {
    let Some(showing) = exercise.showing(context) else { return View::default() };
    let side = side_pane(exercise, &showing);
    let columns = match (exercise.on_show(), showing.task.board()) {
        (Some(lesson), _) => {
            let mut columns = lesson.view(Context { spec: &exercise.spec, ..context }).columns;
            // The question takes the room of the last column, unless the author has chosen the panes.
            columns.truncate(if context.spec.get(&PANES).is_empty() { 2 } else { usize::MAX });
            let weight = columns.iter().map(|column| column.weight).sum::<f64>() * 0.4;
            columns.iter_mut().flat_map(|column| &mut column.panes).for_each(|pane| pane.make_inert(&exercise.spec));
            columns.insert(columns.len().min(1), Column::new(weight, vec![side]));
            columns
        }
        (None, Some(board)) => vec![Column::new(1.5, vec![Pane::board(board.n())]), Column::new(1.0, vec![side])],
        (None, None) => vec![Column::new(1.0, vec![side])],
    };
    let replies = if exercise.mark.is_some() { afterwards(exercise, context) } else { replies(&showing, context) };
    View { toolbar: exercise.toolbar.clone(), columns, replies, ..View::default() }
}

fn replies(Showing { task, response, .. }: &Showing, context: Context) -> Vec<Control> {
    let is_hinted = context.spec.get(&HINT);
    let hint = Button::new(say!("exercise-hint"), Action::set(&HINT, !is_hinted)).pressed(is_hinted).shortcut("h");
    let nothing = words::nothing_label(task).map(|label| Button::new(label, Command::Nothing).shortcut("d"));
    // A number is only taken from its field when the focus leaves that, which pressing the button brings about.
    let can_check = task.is_whole(response) || matches!(task, Task::Number { .. });
    let check = Button::new(say!("exercise-check"), Command::Check).enabled(can_check).primary().shortcut("c");
    let controls = [
        matches!(task, Task::Number { .. }).then_some(Control::Setting(&GUESS)),
        (task.has_hint() && context.spec.get(&HINTS)).then(|| hint.into()),
        nothing.map(Control::from),
        (!matches!(task, Task::Search(_))).then(|| check.into()),
    ];
    controls.into_iter().flatten().collect()
}

fn afterwards(exercise: &Exercise, context: Context) -> Vec<Control> {
    let is_search = matches!(exercise.posed(), Some(Task::Search(_)));
    let label = if is_search { say!("exercise-model") } else { say!("exercise-explore") };
    if exercise.place.is_some() {
        let link = exercise.spec.link().clone().without(&[&TO]).and(&EXPLORE, true).and(&STEP, exercise.step);
        return vec![Control::button(label, Action::Open(link))];
    }
    let variant = context.spec.given(&VARIANT).map(|variant| Rng::new(variant.into()).next_u64() as u32);
    let again = match variant {
        Some(variant) => Button::new(say!("exercise-another"), Action::set(&VARIANT, variant)),
        None => Button::new(say!("exercise-again"), Action::set(&REPLY, "")),
    };
    vec![Control::button(label, Action::Open(exercise.model.clone())), again.primary().into()]
}

fn side_pane(exercise: &Exercise, showing: &Showing) -> Pane {
    let Showing { task, response, naming, .. } = *showing;
    let title = match (exercise.place, task) {
        (None, _) => say!("exercise-practice"),
        (_, Task::Choice { .. }) => say!("exercise-answers"),
        _ => say!("exercise-rules"),
    };
    let mut pane = Pane::new(PANE, title).grow();
    if exercise.place.is_none() {
        pane.blocks.push(Block::text(words::question(task, naming)));
    }
    match task {
        Task::Choice { choices, right } => pane.blocks.push(choice_list(choices, *right, exercise)),
        Task::Search(start) if !exercise.is_forgotten => {
            let attempt = Attempt::new(start, response);
            let score = say!("exercise-moves-right", right = attempt.right(), taken = attempt.taken);
            pane.blocks.extend((attempt.taken > 0).then_some(Block::Heading(score, Tone::Ink)));
            if let Some(first) = attempt.slips.first().filter(|_| exercise.mark.is_some()) {
                pane = pane.canvas(say!("exercise-mistake-board"), 1.3);
                pane.title = say!("exercise-mistake-title", turn = first.turn);
                pane.blocks = vec![Block::text(words::slip(first, naming))];
            }
        }
        _ => {}
    }
    if pane.canvas.is_none() && !matches!(task, Task::Choice { .. }) {
        let is_blocked = task.board().is_some_and(|board| !board.blocked().is_empty());
        let rules = words::rules(task)
            .into_iter()
            .map(String::from)
            .chain([say!("exercise-attack-rule")])
            .chain(is_blocked.then(|| say!("exercise-blocked-rule")));
        pane.blocks.push(Block::note(sentences(rules)));
    }
    if exercise.mark.is_some() && !exercise.why.is_empty() {
        pane.blocks
            .extend([Block::Heading(say!("exercise-reason"), Tone::Muted), Block::Quotation(exercise.why.clone())]);
    }
    pane
}

fn choice_list(choices: &[String], right: u64, exercise: &Exercise) -> Block {
    let chosen = exercise.response.number().filter(|_| !exercise.is_forgotten);
    let item = |(place, text): (u64, &String)| {
        let item = Item::new(text).active(chosen == Some(place));
        match exercise.mark {
            Some(_) if place == right => item.tone(Tone::Good).detail(say!("exercise-choice-right")),
            Some(_) if chosen == Some(place) => item.tone(Tone::Bad).detail(say!("exercise-choice-yours")),
            Some(_) => item.tone(Tone::Muted),
            None => {
                let item = item.action(Action::Set(Link::of(&REPLY, &Response::from(Pick::Number(place)).to_string())));
                if chosen == Some(place) { item.detail(say!("exercise-choice-chosen")) } else { item }
            }
        }
    };
    Block::Choices((1..).zip(choices).map(item).collect())
}

pub fn narrate(exercise: &Exercise, context: Context) -> Narration {
    let Some(Showing { task, response, naming, .. }) = exercise.showing(context) else {
        return match exercise.stage {
            Stage::Preparing(_) => {
                Narration::new(say!("exercise-preparing-badge"), Tone::Muted, say!("exercise-preparing"))
            }
            _ => Narration::new(say!("exercise-broken-badge"), Tone::Warn, say!("exercise-broken")),
        };
    };
    let verdict = |is_right, text| {
        let (badge, tone) = if is_right {
            (say!("exercise-right-badge"), Tone::Good)
        } else {
            (say!("exercise-wrong-badge"), Tone::Bad)
        };
        Narration::new(badge, tone, text)
    };
    let inviting = |badge, tone, invitation| Narration::new(badge, tone, "").inviting(invitation);
    match (exercise.mark, exercise.stray.filter(|&cell| context.cell("board") == Some(cell)), task) {
        (Some(is_right), ..) if exercise.is_forgotten => verdict(is_right, words::key(task, naming)),
        (Some(is_right), _, Task::Search(start)) => {
            let attempt = Attempt::new(start, response);
            let badge = say!("exercise-score-badge", right = attempt.right(), taken = attempt.taken);
            Narration { badge, ..verdict(is_right, words::reason(task, response, naming)) }
        }
        (Some(false), _, Task::Number { .. }) => {
            let given = response.number().unwrap_or_default();
            verdict(false, sentences([say!("exercise-you-answered", given), words::key(task, naming)]))
        }
        (Some(is_right), ..) => verdict(is_right, words::reason(task, response, naming)),
        _ if exercise.is_early && !task.is_whole(response) => {
            inviting(say!("exercise-early-badge"), Tone::Warn, words::how_to_answer(task))
        }
        (_, Some(cell), _) => inviting(say!("exercise-stray-badge"), Tone::Warn, words::stray(task, cell)),
        (_, _, Task::Search(start)) if !response.0.is_empty() => {
            let attempt = Attempt::new(start, response);
            let text = match attempt.latest_slip() {
                Some(slip) => words::slip(slip, naming),
                None => say!("exercise-move-right", turn = attempt.taken),
            };
            verdict(attempt.latest_slip().is_none(), text).inviting(say!("exercise-what-next"))
        }
        _ => inviting(say!("exercise-turn-badge"), Tone::Accent, words::how_to_answer(task)),
    }
}

pub fn draw(exercise: &Exercise, pane: &str, frame: &Frame, scene: &mut Scene) {
    let Some(showing) = exercise.showing(frame.context) else { return };
    if let Some(lesson) = exercise.on_show() {
        let context = Context { spec: &exercise.spec, pointing: &Pointing::Nothing, fast: false };
        lesson.draw(pane, &Frame { context, t: 1.0, ..*frame }, scene);
        return scene.hits.clear();
    }
    if pane != PANE {
        showing.draw(scene, frame.area);
        return scene
            .grid
            .zip(frame.context.cell(pane))
            .into_iter()
            .for_each(|(grid, cell)| grid.inspect(scene, cell, &[]));
    }
    let Task::Search(start) = showing.task else { return };
    if let Some(first) = Attempt::new(start, showing.response).slips.into_iter().next() {
        let (task, response) = (&Task::Next(first.search), &first.given.into());
        Showing { task, response, stage: picture::Stage::Marked, ..showing }.draw(scene, frame.area);
        scene.grid = None;
    }
}
