//! The Backtrack lesson: the search on a board, beside its recursion tree and its code.

mod bits;
mod board;
mod cells;
mod code;
mod command;
mod domains;
mod estimate;
mod formulation;
mod heat;
mod landmarks;
mod narration;
mod panes;
mod position;
mod practice;
mod predict;
mod program;
mod pseudocode;
mod race;
mod removals;
mod settings;
mod solutions;
mod spaces;
mod state;
mod surveyor;
mod trees;
mod walk;

pub use command::Command;
use queens_core::backtrack::{Backtrack, Event};
use queens_core::timeline::Goal;
use queens_core::{Cell, Stepper};
use queens_player::gesture::{Gesture, Steered};
use queens_player::job::{self, News};
use queens_player::keys::STEP;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::score::{Answer, Score};
use queens_player::transport::{Mark, StepSize, Transport};
use queens_player::view::{Narration, View};
use queens_player::{Context, Fields, Frame, Info, Link, Opened, Problem, RunSpec, Scene, Speed, keys};
use queens_scene::draw::marks::Glyph;
use queens_scene::geometry::Rect;
use queens_scene::theme::Tone;
use queens_tasks::Subject;
use queens_words::phrase;
pub(crate) use settings::{link_to_complete, link_to_solution};

use crate::common;
use heat::Heat;
use landmarks::Landmark;
use predict::Quiz;
use settings::{AHEAD, FIND, MODE, Mode, N, ORDER, PRUNE, VIEW};
use spaces::Spaces;
use state::Watching;
use surveyor::{Survey, Surveyor};

pub const INFO: Info = Info {
    id: common::BACKTRACK,
    title: phrase!("backtrack-title"),
    purpose: phrase!("backtrack-purpose"),
    keys: &[
        &N,
        &FIND,
        &keys::AXIS,
        &ORDER,
        &PRUNE,
        &keys::SEED,
        &keys::BOARD,
        &MODE,
        &race::RACE,
        &VIEW,
        &AHEAD,
        &trees::TREE,
        &trees::NUMBERING,
        &trees::OVER,
        &trees::BRANCH,
        &keys::CODE,
        &settings::UNFOLD,
    ],
    panes: &[
        "board",
        "tree",
        "solutions",
        "code",
        "stack",
        "counters",
        "formulation",
        "space",
        "bits",
        "domains",
        "score",
        "chart",
        "strategies",
        "levels",
        "question",
    ],
    walkthroughs: &[
        (phrase!("backtrack-walkthrough-three"), "n=3&find=all"),
        (phrase!("backtrack-walkthrough-four"), "n=4"),
        (phrase!("backtrack-walkthrough-whole-tree"), "n=4&find=all"),
        (phrase!("backtrack-walkthrough-eight"), "n=8&speed=10"),
        (phrase!("backtrack-walkthrough-twenty"), "n=20&speed=100000"),
        (phrase!("backtrack-walkthrough-blackboard"), "n=8&order=sweep&by=placement&speed=0.5"),
        (phrase!("backtrack-walkthrough-map"), "n=8&find=all&tree=map&speed=1000"),
        (phrase!("backtrack-walkthrough-estimate"), "n=8&mode=estimate&by=probe&speed=10"),
        (phrase!("backtrack-walkthrough-numbered"), "n=4&tree=numbered"),
        (phrase!("backtrack-walkthrough-predict"), "n=4&mode=predict"),
        (phrase!("backtrack-walkthrough-practice"), "n=5&mode=practice"),
        (phrase!("backtrack-walkthrough-formulation"), "n=8&view=formulation"),
        (phrase!("backtrack-walkthrough-bits"), "n=8&view=bits&by=placement&speed=1"),
        (phrase!("backtrack-walkthrough-race"), "n=8&mode=race&speed=20"),
        (phrase!("backtrack-walkthrough-forward-saves"), "n=8&find=all&tree=map&over=forward&speed=1000"),
        (phrase!("backtrack-walkthrough-pruning-saves"), "n=6&mode=race&race=none,columns,attacks,forward&speed=1000"),
        (phrase!("backtrack-key-prune-forward"), "n=6&prune=forward&view=domains&speed=1"),
        (phrase!("backtrack-key-prune-arc"), "n=6&prune=arc&view=domains&speed=1"),
        (phrase!("backtrack-key-order-lcv"), "n=8&prune=forward&order=lcv&view=domains&by=placement&speed=0.5"),
        (
            phrase!("backtrack-walkthrough-constraint-race"),
            "n=8&mode=race&race=attacks,forward,arc,lcv-forward&speed=20",
        ),
    ],
    tour: &[
        (phrase!("backtrack-tour-one-in-each-row"), "n=4&find=all&step=1"),
        (phrase!("backtrack-tour-reject"), "n=4&find=all&step=3"),
        (phrase!("backtrack-tour-dead-end"), "n=4&find=all&step=9"),
        (phrase!("backtrack-tour-backtrack"), "n=4&find=all&step=10"),
        (phrase!("backtrack-tour-first-queen-moves"), "n=4&find=all&step=23"),
        (phrase!("backtrack-tour-solution"), "n=4&find=all&step=33"),
        (phrase!("backtrack-tour-whole-tree"), "n=4&find=all&step=83"),
        (phrase!("backtrack-tour-your-turn"), "n=3&find=all&ahead=hidden"),
    ],
    tour_numbers: &[],
    speed: Speed::USUAL,
    open,
    job: Some(job::start::<Surveyor>),
};

const STEP_SIZES: &[StepSize] = &[
    StepSize::every_step("cell", phrase!("backtrack-by-cell")),
    StepSize::up_to::<Backtrack>("placement", phrase!("backtrack-by-placement"), &["place"]),
    StepSize::up_to::<Backtrack>("dead_end", phrase!("backtrack-by-dead-end"), &["dead_end", "clash"]),
    StepSize::up_to::<Backtrack>("solution", phrase!("backtrack-by-solution"), &["solution"]),
];

const MARKS: &[Mark] = &[
    Mark::on::<Backtrack>("dead_end", Glyph::Cross, Tone::Bad, phrase!("backtrack-mark-dead-ends")),
    Mark::on::<Backtrack>("clash", Glyph::Cross, Tone::Bad, phrase!("backtrack-mark-failed-boards")),
    Mark::on::<Backtrack>("solution", Glyph::Check, Tone::Good, phrase!("backtrack-mark-solutions")),
];

fn open(spec: &RunSpec) -> Opened {
    let quiz = match spec.get(&MODE) {
        Mode::Race => return race::open(spec),
        Mode::Estimate => return estimate::open(spec),
        Mode::Practice => return practice::open(spec),
        Mode::Predict => Some(Quiz::default()),
        Mode::Watch => None,
    };
    let search = settings::start(spec.get(&keys::AXIS), &common::board(spec, &N)?, settings::options(spec))?;
    Ok(Box::new(Watching::new(search, quiz)))
}

impl Appearance for Watching {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
    }

    fn narrate(&self, context: Context) -> Narration {
        let naming = context.naming(self.walk.n());
        match (&self.walk.heat, &self.quiz) {
            (Some(heat), _) => narration::at_speed(self.walk.search(), heat.settled_depth()),
            (None, Some(quiz)) => quiz.narrate(self.walk.search(), naming),
            (None, None) => narration::narrate(self.walk.search(), naming),
        }
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "board" => board::draw(&self.walk, self.quiz.as_ref(), frame, scene),
            "tree" => self.trees.draw(&self.walk, frame, scene),
            "solutions" => self.strip.draw(&self.walk, frame, scene),
            "bits" => bits::draw(&self.walk, frame, scene),
            "domains" => domains::draw(&self.walk, frame, scene),
            _ => self.spaces.iter().for_each(|spaces| spaces.draw(frame, scene)),
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.walk.search().board().queens().to_vec()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let describe = if self.quiz.is_some() { cells::describe_without_attacks } else { cells::describe };
        describe(self.walk.search(), cell, context.naming(self.walk.n()))
    }
}

impl Assessment for Watching {
    fn subject(&self) -> Option<Subject> {
        Some(self.walk.search().into())
    }

    fn score(&self) -> Score {
        self.quiz.as_ref().map(Quiz::score).unwrap_or_default()
    }

    fn take_answer(&mut self) -> Option<Answer> {
        self.quiz.as_mut()?.untold.take()
    }
}

impl Playback for Watching {
    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.walk.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.walk.timeline)
    }

    fn step_sizes(&self) -> &'static [StepSize] {
        STEP_SIZES
    }

    fn marks(&self) -> &'static [Mark] {
        if self.hides_future { &[] } else { MARKS }
    }

    fn detail(&self) -> Fields {
        self.walk.search().event().map(detail).unwrap_or_default()
    }
}

impl Interaction for Watching {
    type Command = Command;

    fn act(&mut self, input: Input<Command>, context: Context) -> Reply {
        let timeline = &mut self.walk.timeline;
        match input {
            Input::Cell(_, cell) => self.guess(Some(cell)),
            Input::Command(Command::DeadEnd) => self.guess(None),
            Input::Command(Command::GoOn) => timeline.seek(Goal::Step(Quiz::go_on(timeline.current()))),
            Input::Command(Command::StartAgain) => {
                self.quiz.iter_mut().for_each(Quiz::start_again);
                return Reply::set(&STEP, 0);
            }
            Input::Command(Command::SkipSubtree) => timeline.seek(Landmark::Leave(timeline.current().path()).goal()),
            Input::Command(Command::Node(path)) => timeline.seek(Landmark::Enter(path).goal()),
            Input::Command(Command::Branch(path)) => return self.trees.choose(&mut self.walk, path),
            Input::Command(Command::Solution(number)) => timeline.seek(Landmark::Solution(number).goal()),
            Input::Command(Command::Page(newest)) => {
                self.strip.turn(newest);
                self.want_landmarks();
            }
            Input::Command(Command::SaveProgram) => {
                return program::listing(timeline.current(), context).download(context.spec);
            }
            Input::Command(Command::Bar(_) | Command::Domain(_)) | Input::Drag(..) => {}
        }
        Reply::Nothing
    }

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        practice::adapt(context.spec, next)
    }

    fn steer(&mut self, pane: &str, area: Rect, gesture: Gesture, context: Context) -> Option<Steered> {
        (pane == "tree").then(|| self.trees.steer(&self.walk, area, gesture, context))?
    }

    fn problem(&self) -> Option<Problem> {
        self.trees.problem()
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.trees.changed(&mut self.walk, context);
        self.hides_future = settings::hides_future(context.spec);
        if !settings::beside(context.spec, "space") {
            self.spaces = None;
        } else if self.spaces.is_none() {
            self.spaces = Spaces::new(self.walk.search().axis(), self.walk.n());
        }
        let search = self.walk.timeline.current();
        self.quiz.iter_mut().for_each(|quiz| quiz.show(search));
        if context.fast && !search.tally().is_done() {
            self.walk.heat.get_or_insert_with(|| Heat::new(self.walk.timeline.previous())).observe(search);
        } else {
            self.walk.heat = None;
        }
        // At speed, looking things up must not hold the search back: a little each frame, and one batch at a time.
        self.walk.landmarks.ration(context.fast.then_some(4));
        if !context.fast || self.walk.landmarks.is_complete() {
            self.strip.follow(search, context.fast);
            self.want_landmarks();
        }
        None
    }
}

impl Background for Watching {
    type Job = Surveyor;

    fn work(&mut self) -> bool {
        self.walk.landmarks.work(&mut self.walk.timeline)
            || self.spaces.as_mut().is_some_and(Spaces::work)
            || self.trees.work(&mut self.walk)
    }

    fn assist(&mut self) -> bool {
        self.trees.assist(&mut self.walk)
    }

    fn jobs(&self, cores: usize) -> Vec<Survey> {
        self.trees.surveys(&self.walk, cores)
    }

    fn hear(&mut self, news: News<Surveyor>) {
        if let Some(sizes) = news.report {
            self.trees.hear(&mut self.walk, &news.input, &sizes);
        }
    }
}

/// An event's fields, as `queens trace` writes them.
fn detail(event: Event) -> Fields {
    let detail = serde_json::json!(event.detail());
    let fields =
        ["row", "col", "by", "by_row", "by_col"].into_iter().filter_map(|name| Some((name, detail.get(name)?.clone())));
    fields.fold(Fields::new(), |all, (name, value)| all.with(name, value))
}
