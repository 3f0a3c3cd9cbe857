//! The Debug lesson: the viewer's own program or its log, replayed on the board and judged.

mod board;
mod command;
mod examples;
mod machine;
mod narration;
mod panes;
mod problem;
mod results;
mod settings;
mod state;
mod tree;
mod verdict;
mod walk;

use std::rc::Rc;

pub use command::Command;
use queens_core::Cell;
use queens_debug::log::PRINTS;
use queens_debug::wire::RunRequest;
use queens_debug::{Event, Replay};
use queens_player::gesture::{Gesture, Steered};
use queens_player::job::NoJob;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::program::{Observed, Phase, Recording, Summary};
use queens_player::transport::{Mark, StepSize, Transport};
use queens_player::view::{Narration, View};
use queens_player::{Context, Fields, Frame, Info, Link, RunSpec, Scene, Speed};
use queens_scene::draw::marks::Glyph;
use queens_scene::geometry::Rect;
use queens_scene::theme::Tone;
use queens_words::{Phrase, phrase};
pub(crate) use settings::link_to;

use crate::common;
use results::Trials;
use settings::{LANGUAGE, N, SIZE, SOURCE, TREE, VARIABLE, VIEW};
use state::{Debugger, Shown};

pub const INFO: Info = Info {
    id: common::DEBUG,
    title: phrase!("debug-title"),
    purpose: phrase!("debug-purpose"),
    keys: &[&SOURCE, &LANGUAGE, &N, &SIZE, &VARIABLE, &TREE, &VIEW],
    panes: &["board", "source", "verdict", "tree", "stack", "printed", "prints"],
    walkthroughs: examples::WALKTHROUGHS,
    tour: examples::TOUR,
    tour_numbers: &[],
    speed: Speed::USUAL,
    open: |spec| Ok(Box::new(Debugger::open(spec))),
    job: None,
};

const PLACEMENT: StepSize = StepSize::up_to::<Replay>("placement", phrase!("debug-by-placement"), &["place"]);
const CELL: StepSize = StepSize::up_to::<Replay>(
    "cell",
    phrase!("debug-by-cell"),
    &["place", "reject", "backtrack", "dead_end", "solution"],
);
const LINE: StepSize = StepSize::every_step("line", phrase!("debug-by-line"));
const SOLUTION: StepSize = StepSize::up_to::<Replay>("solution", phrase!("debug-by-solution"), &["solution"]);

const MARKS: &[Mark] = &[
    Mark::on::<Replay>("dead_end", Glyph::Cross, Tone::Bad, phrase!("debug-mark-dead-ends")),
    Mark::on::<Replay>("solution", Glyph::Check, Tone::Good, phrase!("debug-mark-solutions")),
];

impl Appearance for Debugger {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
    }

    fn narrate(&self, context: Context) -> Narration {
        narration::narrate(self, context)
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match (pane, &self.shown) {
            ("board", Some(shown)) => board::draw(&shown.walk, frame, scene),
            ("board", None) => board::draw_empty(panes::size(self, frame.context), frame, scene),
            ("tree", Some(shown)) => shown.tree.draw(&shown.walk, frame, scene),
            _ => {}
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.walk().map(board::queens).unwrap_or_default()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let naming = context.naming(panes::size(self, context));
        let naming = self.walk().map_or(naming, |walk| naming.along(walk.tree().axis));
        narration::describe(&self.queens(), cell, naming)
    }
}

impl Assessment for Debugger {}

impl Playback for Debugger {
    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.walk()?.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.shown.as_mut()?.walk.timeline)
    }

    fn step_sizes(&self) -> &'static [StepSize] {
        match self.walk() {
            Some(walk) if !walk.has_tree() => &[LINE, PLACEMENT, CELL, SOLUTION],
            _ => &[PLACEMENT, CELL, LINE, SOLUTION],
        }
    }

    fn marks(&self) -> &'static [Mark] {
        MARKS
    }

    fn flag(&self) -> Option<(u64, Phrase)> {
        let finding = &self.trial()?.finding;
        finding.conclusion.fault().map(|_| (finding.step, phrase!("debug-mark-fault")))
    }

    fn detail(&self) -> Fields {
        let Some(replay) = self.walk().map(walk::Walk::replay) else { return Fields::new() };
        let line = replay.line().into_iter().fold(Fields::new(), |fields, line| fields.with("line", line));
        replay.event().and_then(Event::cell).into_iter().fold(line, Fields::at)
    }

    fn phase(&self) -> Phase {
        if self.is_running() { Phase::Running } else { Phase::Idle }
    }

    fn finding(&self) -> Option<Summary> {
        self.trials.as_ref().map(Trials::summary)
    }

    fn take_replacement(&mut self) -> Option<u64> {
        self.replacement.take()
    }

    fn recording(&self) -> Option<Recording> {
        Some(Rc::new(self.trials.clone()?))
    }

    fn adopt(&mut self, recording: Recording) {
        if let Some(trials) = recording.downcast_ref::<Trials>() {
            self.take(trials.clone());
            while self.judge() {}
        }
    }
}

impl Interaction for Debugger {
    type Command = Command;

    fn act(&mut self, input: Input<Command>, context: Context) -> Reply {
        match (input, &mut self.shown) {
            (Input::Command(Command::Run), _) => return self.run(context),
            (Input::Command(Command::Stop), _) => self.stop(),
            (Input::Command(Command::Branch(path)), Some(Shown { walk, tree })) => tree.choose(walk, path),
            (Input::Command(Command::CopyPrint(index)), _) if index < PRINTS.len() => {
                return Reply::copy(PRINTS[index].1.into());
            }
            _ => {}
        }
        Reply::Nothing
    }

    fn run(&mut self, context: Context) -> Reply {
        self.start(context.spec).map_or_else(Reply::refuse, |()| Reply::Nothing)
    }

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        settings::forget_choices(context.spec, next).under(&settings::follow_language(context.spec, next))
    }

    fn steer(&mut self, pane: &str, area: Rect, gesture: Gesture, context: Context) -> Option<Steered> {
        let Shown { walk, tree } = self.shown.as_mut().filter(|_| pane == "tree")?;
        tree.steer(walk, area, gesture, context)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.choose(context.spec);
        self.shown.iter_mut().for_each(|shown| shown.walk.is_fast = context.fast);
        None
    }
}

impl Background for Debugger {
    type Job = NoJob;

    fn is_opening(&self) -> bool {
        self.runner().is_none() && self.inquiry.is_some()
    }

    fn work(&mut self) -> bool {
        self.judge()
    }

    fn program(&self) -> Option<(u32, RunRequest)> {
        self.wanted()
    }

    fn observe(&mut self, serial: u32, observed: Observed) {
        self.hear(serial, observed);
    }
}
