//! One widget without its browser: the open lesson, its settings, the clock and the pointer.

mod clock;
mod json;
mod picture;
mod pointer;
mod scrubber;
mod settings;

use queens_core::link::Link;
use queens_core::spec::RunSpec;

use crate::geometry::{ease, rect};
use crate::lesson::{Context, Frame, Info, Input, Lesson, Pointing, Reply, Report};
use crate::lessons;
use crate::scene::Scene;
use crate::view::Narration;
use clock::Clock;
use pointer::Surface;
pub use pointer::Target;

/// The canvas above the scrubber, which the player draws itself.
pub const MARKS: &str = "marks";

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    Download { name: String, text: String },
}

pub struct Player {
    info: &'static Info,
    /// The keys as they were given, bad ones too, so that nothing typed is lost.
    given: Link,
    spec: RunSpec,
    lesson: Box<dyn Lesson>,
    /// Goes up whenever the keys change.
    revision: u32,
    error: Option<String>,
    /// Goes up with every error, so that the same one twice is reported twice.
    errors: u32,
    clock: Clock,
    pointing: Pointing,
    surfaces: Vec<Surface>,
    lessons_turn: bool,
}

impl Player {
    /// Opens a link. If it is bad, [`error`](Self::error) says why, and what was good in it still applies.
    ///
    /// # Panics
    /// Never: the first lesson opens with its defaults.
    pub fn new(link: &Link) -> Self {
        let (info, spec) = (lessons::ALL[0], RunSpec::default());
        let mut player = Self {
            info,
            given: Link::default(),
            lesson: (info.open)(&spec).expect("the first lesson has valid defaults"),
            spec,
            revision: 0,
            error: None,
            errors: 0,
            clock: Clock::default(),
            pointing: Pointing::Nothing,
            surfaces: Vec::new(),
            lessons_turn: false,
        };
        player.load(link);
        player
    }

    pub const fn info(&self) -> &'static Info {
        self.info
    }

    pub const fn spec(&self) -> &RunSpec {
        &self.spec
    }

    pub fn lesson(&self) -> &dyn Lesson {
        &*self.lesson
    }

    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub fn refuse(&mut self, reason: String) {
        self.error = Some(reason);
        self.errors += 1;
    }

    pub fn context(&self) -> Context<'_> {
        Context { spec: &self.spec, pointing: &self.pointing, fast: self.clock.is_fast() }
    }

    pub fn narration(&self) -> Narration {
        self.lesson.narrate(self.context())
    }

    /// One pane as it looks at this instant.
    pub fn scene(&self, pane: &str, width: f64, height: f64) -> Scene {
        let mut scene = Scene::default();
        let area = rect(0.0, 0.0, width, height);
        if pane == MARKS {
            self.draw_marks(&mut scene, area);
        } else if width >= 40.0 && height >= 40.0 {
            let blank = Surface::default();
            let Surface { camera, scroll, drag, .. } = *self.surface(pane).unwrap_or(&blank);
            let frame = Frame { context: self.context(), area, t: ease(self.clock.t), camera, scroll, drag };
            self.lesson.draw(pane, &frame, &mut scene);
        }
        scene
    }

    /// Carries out the action of a button, list item or hit region.
    pub fn act(&mut self, name: &str, value: &str) -> Option<Effect> {
        match name {
            "set" => self.set(&Link::parse(value)),
            "open" => self.open(&Link::parse(value)),
            "resume" => self.resume(Link::parse(value)),
            "seek" => self.go_to(value),
            "tour" => self.visit(value),
            _ => return self.input(Input::Action(name, value)),
        }
        None
    }

    pub fn input(&mut self, input: Input) -> Option<Effect> {
        let context = Context { spec: &self.spec, pointing: &self.pointing, fast: false };
        let was_seeking = self.is_seeking();
        match self.lesson.act(input, context) {
            Reply::Nothing if self.is_seeking() && !was_seeking => self.clock.stop(),
            Reply::Nothing => {}
            Reply::Set(keys) => self.set(&keys),
            Reply::Open(link) => self.open(&link),
            Reply::Refuse(reason) => self.refuse(reason),
            Reply::Copy(text) => return Some(Effect::Copy(text)),
            Reply::Download { name, text } => return Some(Effect::Download { name, text }),
        }
        None
    }

    /// About a millisecond of whatever is most urgent. Returns whether there was anything to do.
    pub fn work(&mut self) -> bool {
        if self.lesson.is_opening() {
            self.lesson.work();
            if !self.lesson.is_opening() {
                let (step, play) = (self.clock.wanted.take(), std::mem::take(&mut self.clock.playing));
                self.follow_keys(step, play, Vec::new());
            }
            return true;
        }
        // The lesson and the timeline take turns, so that a long task of one does not stall the other.
        self.lessons_turn = !self.lessons_turn;
        if self.lessons_turn && !self.is_seeking() && self.lesson.work() {
            return true;
        }
        self.race_ahead();
        let worked = self.lesson.timeline_mut().is_some_and(crate::transport::Transport::work);
        self.follow_timeline();
        worked || (!self.lessons_turn && self.lesson.work())
    }

    /// Works until the cursor has arrived and the picture is complete, without waiting for the index or for jobs.
    pub fn settle(&mut self) {
        while self.is_seeking() {
            self.work();
        }
        while self.lesson.work() {}
        self.clock.t = 1.0;
    }

    pub fn jobs(&self, cores: usize) -> Vec<String> {
        self.lesson.jobs(cores)
    }

    pub fn hear(&mut self, report: &Report) {
        self.lesson.hear(report);
    }

    /// Runs the lesson's jobs here and now, for hosts that have no workers and can wait.
    pub fn run_jobs(&mut self) {
        while let (Some(input), Some(start)) = (self.jobs(1).first(), self.info.job) {
            match start(input) {
                Ok(mut job) => {
                    while !job.work() {}
                    self.hear(&Report { input, bytes: &job.report(), finished: true, seconds: 0.0 });
                }
                Err(reason) => return self.refuse(reason),
            }
        }
    }

    /// Tells the lesson that something changed, and plays the change if the lesson wants that.
    fn announce(&mut self) {
        let context = Context { spec: &self.spec, pointing: &self.pointing, fast: self.clock.is_fast() };
        if let Some(seconds) = self.lesson.changed(context) {
            self.clock.animate(seconds);
        }
    }
}
