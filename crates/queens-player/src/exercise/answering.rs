//! Posing a question, and taking its answer. The answer is in the keys, so a reload loses none of it.

use queens_tasks::{Attempt, Pick, Response, Task};

use super::preparation::{Behind, Preparation};
use super::state::{Command, Exercise, Stage};
use crate::context::Context;
use crate::key::Key;
use crate::keys::{self, ANSWERS, GUESS, REPLY, VARIANT};
use crate::lesson::{Input, Reply};
use crate::link::Link;
use crate::problem::Problem;
use crate::registry::Info;
use crate::score::Answer;
use crate::spec::RunSpec;
use crate::tour::{Marks, Outcome, Question};

impl Exercise {
    /// The question of the stop at `place`, about a step of the run that `spec` describes.
    pub(crate) fn question(
        info: &'static Info,
        spec: &RunSpec,
        (place, step): (u32, u64),
        question: Question,
    ) -> Result<Self, Problem> {
        let variant = question.varies().then(|| spec.given(&VARIANT).ok_or(Problem::NeedsVariant)).transpose()?;
        let seed = variant.map(|variant| u64::from(variant) << 8 | u64::from(place));
        let (why, behind) = (question.why().into(), Some((info.open)(spec)?));
        let stage = Stage::Preparing(Box::new(Preparation::new(info, question, seed)));
        Ok(Self { place: Some(place), why, behind, step, ..Self::new(stage, spec) })
    }

    pub(super) fn prepare(&mut self) {
        let (Stage::Preparing(preparation), Some(lesson)) = (&mut self.stage, &mut self.behind) else { return };
        match preparation.work(Behind { lesson, spec: &mut self.spec, step: &mut self.step }) {
            Ok(None) => {}
            Ok(Some(task)) => self.stage = Stage::Posed(Box::new(task)),
            Err(problem) => self.stage = Stage::Broken(Some(problem)),
        }
    }

    /// Takes the answer and its mark from the keys.
    pub(super) fn follow(&mut self, spec: &RunSpec) {
        let following: Vec<&Key> = [keys::LASTING, &[&ANSWERS]].concat();
        self.spec.take(spec, &following);
        let Stage::Posed(task) = &self.stage else { return };
        let marks = Marks::parse(spec.get(&ANSWERS));
        let mark = self.place.and_then(|place| marks.get(place)).filter(|mark| mark.outcome != Outcome::Broken);
        let response = match (mark, &**task) {
            (Some(mark), _) => mark.response.clone().filter(|response| task.is_whole(response)),
            (None, Task::Number { .. }) => spec.given(&GUESS).map(|number| Pick::Number(number).into()),
            (None, _) => Response::parse(spec.get(&REPLY)),
        };
        let response = response.filter(|response| task.admits(response));
        self.is_forgotten = mark.is_some() && response.is_none();
        self.response = if self.is_forgotten { task.key() } else { response.unwrap_or_default() };
        let is_practice_over = self.place.is_none() && task.is_whole(&self.response);
        self.mark = match mark {
            Some(mark) => Some(mark.outcome == Outcome::Right),
            None => is_practice_over.then(|| task.mistake(&self.response).is_none()),
        };
        if self.on_show().is_some() {
            self.behind.iter_mut().for_each(|lesson| _ = lesson.changed(Context::at_rest(&self.spec)));
        }
    }

    pub(super) fn respond(&mut self, input: &Input<Command>) -> Reply {
        (self.stray, self.is_early) = (None, false);
        let (Stage::Posed(task), None) = (&self.stage, self.mark) else { return Reply::Nothing };
        let is_search = matches!(**task, Task::Search(_));
        let (response, is_final) = match *input {
            Input::Command(Command::Check) if !task.is_whole(&self.response) => {
                self.is_early = true;
                return Reply::Nothing;
            }
            Input::Command(Command::Check) => (self.response.clone(), true),
            Input::Command(Command::Nothing) if is_search => {
                (Response([&self.response.0[..], &[Pick::Nothing]].concat()), true)
            }
            Input::Command(Command::Nothing) => (Pick::Nothing.into(), true),
            Input::Cell(_, cell) => {
                let Some(response) = task.after_choosing(&self.response, cell) else {
                    self.stray = Some(cell);
                    return Reply::Nothing;
                };
                (response, is_search)
            }
            Input::Drag(..) => return Reply::Nothing,
        };
        self.answer = match (self.place, &**task) {
            (Some(place), _) => (is_final && task.admits(&response) && task.is_whole(&response)).then(|| Answer {
                question: place.into(),
                answer: response.to_string(),
                correct: task.mistake(&response).is_none(),
            }),
            (None, Task::Search(start)) => response.0.last().map(|&pick| Answer {
                question: response.0.len() as u64,
                answer: Response::from(pick).to_string(),
                correct: Attempt::new(start, &response).latest_slip().is_none(),
            }),
            (None, _) => None,
        };
        Reply::Set(Link::of(&REPLY, &response.to_string()))
    }
}
