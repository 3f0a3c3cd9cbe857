//! What the page shows of a draft.

use queens_tasks::Ask;
use queens_tasks::words::STEPS;
use queens_words::{Phrase, phrase, say};
use serde::Serialize;

use super::checking::{Checked, Checker};
use crate::key::{Flag, Key, Kind, Typed, Values};
use crate::keys::{HINTS, MOST_TOUR, STEP};
use crate::registry::Registry;
use crate::screen::{KeyName, labelled};
use crate::tour::question::{self, ANSWER, ASK, COUNTER};
use crate::tour::{Stop, Tour, TourError};
use crate::words::worded;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is for a control of its own")]
pub struct Outline {
    pub title: String,
    pub hints: bool,
    pub stops: Vec<StopOutline>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether it needs the files that run programs.
    pub has_program: bool,
    /// Why it could not be opened as it is.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StopOutline {
    /// Its lesson and its step.
    pub view: String,
    pub text: String,
    pub fields: Vec<Field>,
    /// The answers of a choice, and the place of the right one from 1.
    pub choices: Option<(Vec<String>, u32)>,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Field {
    pub key: KeyName,
    pub label: String,
    pub value: String,
    pub form: FieldForm,
    /// For a menu: each value with its label.
    pub choices: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FieldForm {
    Menu,
    Flag,
    Number,
    Text,
}

impl Outline {
    pub(super) fn of(tour: &Tour, checker: &Checker, lessons: Registry) -> Self {
        let is_too_large = tour.file().len() > MOST_TOUR;
        let problem = tour.check_size().err().or(is_too_large.then_some(TourError::TooLarge { most: MOST_TOUR }));
        Self {
            title: tour.title.clone(),
            hints: tour.keys.read(&HINTS).unwrap_or(true),
            stops: tour.stops.iter().map(|stop| stop_outline(stop, checker.of(stop), lessons)).collect(),
            can_undo: false,
            can_redo: false,
            has_program: tour.stops.iter().filter_map(|stop| checker.of(stop)).any(|checked| checked.has_program),
            problem: problem.map(|problem| problem.to_string()),
        }
    }
}

fn stop_outline(stop: &Stop, checked: Option<&Checked>, lessons: Registry) -> StopOutline {
    let events = checked.map_or(&[][..], |checked| checked.events);
    let lesson = lessons.of_link(&stop.keys).map_or(Phrase::Name("?"), |info| info.title);
    let keys = [&[&ASK as &Key][..], stop.ask().map_or(&[][..], question::keys_of)].concat();
    let fields = keys.into_iter().filter(|key| key.name != ANSWER.name).map(|key| field(key, stop, events));
    StopOutline {
        view: stop.keys.read(&STEP).map_or(lesson.into(), |step| say!("outline-view", lesson, step)),
        text: stop.text.clone(),
        fields: fields.collect(),
        choices: (stop.ask() == Some(Ask::Choice))
            .then(|| (stop.choices.clone(), stop.keys.read(&ANSWER).unwrap_or(0))),
        problem: checked.and_then(|checked| worded(&checked.problems)),
    }
}

fn field(key: &Key, stop: &Stop, events: &'static [&'static str]) -> Field {
    let mut value = stop.keys.get(key.name).unwrap_or(key.default).to_owned();
    let (form, choices) = match key.values.kind() {
        Kind::Choice(choices) => {
            (FieldForm::Menu, labelled([vec![("", phrase!("outline-no-question"))], choices].concat()))
        }
        _ if key.name == COUNTER.name => {
            (FieldForm::Menu, events.iter().chain(&[STEPS]).map(|&event| (event, event_label(event))).collect())
        }
        Kind::Flag => {
            value = Flag.spell(&value).unwrap_or(Flag.write(false));
            (FieldForm::Flag, Vec::new())
        }
        Kind::Whole(..) => (FieldForm::Number, Vec::new()),
        _ => (FieldForm::Text, Vec::new()),
    };
    Field { key: KeyName(key.name), label: key.label.text(), value, form, choices }
}

fn event_label(event: &str) -> String {
    match event {
        "place" => say!("outline-count-place"),
        "reject" => say!("outline-count-reject"),
        "dead_end" => say!("outline-count-dead-end"),
        "backtrack" => say!("outline-count-backtrack"),
        "solution" => say!("outline-count-solution"),
        STEPS => say!("outline-count-steps"),
        event => say!("outline-count-events", event),
    }
}
