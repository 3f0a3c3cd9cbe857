//! What an exercise holds.

use queens_core::Cell;
use queens_tasks::picture::{self, Showing};
use queens_tasks::{Response, Task};
use serde::{Deserialize, Serialize};

use super::preparation::Preparation;
use crate::context::Context;
use crate::erased::Lesson;
use crate::keys::{HINT, HINTS};
use crate::link::Link;
use crate::problem::Problem;
use crate::score::Answer;
use crate::spec::RunSpec;
use crate::view::Control;

/// The id of the pane beside the board. The key `panes` cannot hide it.
pub const PANE: &str = "question";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Check,
    /// Answers that no cell will do.
    Nothing,
}

impl crate::action::Command for Command {}

pub enum Stage {
    Preparing(Box<Preparation>),
    /// Without a problem of its own, the player has one on show.
    Broken(Option<Problem>),
    Posed(Box<Task>),
}

pub struct Exercise {
    pub(super) stage: Stage,
    /// The place of its stop. Practice has none.
    pub(super) place: Option<u32>,
    /// The author's reason.
    pub(super) why: String,
    /// The lesson that it is about, with its keys and its step.
    pub(super) behind: Option<Box<dyn Lesson>>,
    pub(super) spec: RunSpec,
    pub(super) step: u64,
    /// In practice: the keys of the model answer, and the lesson's own controls.
    pub(super) model: Link,
    pub(super) toolbar: Vec<Control>,
    pub(super) response: Response,
    /// Whether the answer was right, once it is marked.
    pub(super) mark: Option<bool>,
    /// Whether only the mark has been kept of the answer, and `response` is the key.
    pub(super) is_forgotten: bool,
    /// The cell that the latest input could not use. It is spoken of while it is pointed at.
    pub(super) stray: Option<Cell>,
    /// Whether the latest input was Check, with no answer to check.
    pub(super) is_early: bool,
    pub(super) answer: Option<Answer>,
}

impl Exercise {
    pub(super) fn new(stage: Stage, spec: &RunSpec) -> Self {
        Self {
            stage,
            place: None,
            why: String::new(),
            behind: None,
            spec: spec.clone(),
            step: 0,
            model: Link::default(),
            toolbar: Vec::new(),
            response: Response::default(),
            mark: None,
            is_forgotten: false,
            stray: None,
            is_early: false,
            answer: None,
        }
    }

    /// A task for a student alone. `model` opens the run that answers it.
    pub fn practice(task: Task, model: Link, toolbar: Vec<Control>, spec: &RunSpec) -> Self {
        Self { model, toolbar, ..Self::new(Stage::Posed(Box::new(task)), spec) }
    }

    /// In place of a question that cannot be asked.
    pub(crate) fn broken(problem: Option<Problem>, spec: &RunSpec) -> Self {
        Self::new(Stage::Broken(problem), spec)
    }

    pub(super) fn posed(&self) -> Option<&Task> {
        if let Stage::Posed(task) = &self.stage { Some(task) } else { None }
    }

    /// The lesson behind, where its own panes are shown: beside a choice, and as the reason for a number.
    pub(super) fn on_show(&self) -> Option<&dyn Lesson> {
        let shows = match self.posed()? {
            Task::Choice { .. } => true,
            Task::Number { .. } => self.mark.is_some(),
            _ => false,
        };
        self.behind.as_deref().filter(|_| shows)
    }

    pub(super) fn showing(&self, context: Context) -> Option<Showing<'_>> {
        let task = self.posed()?;
        let stage = match self.mark {
            Some(_) => picture::Stage::Marked,
            None if context.spec.get(&HINT) && context.spec.get(&HINTS) => picture::Stage::Hinted,
            None => picture::Stage::Asked,
        };
        let naming = context.naming(task.n());
        Some(Showing { task, response: &self.response, stage, naming })
    }
}
