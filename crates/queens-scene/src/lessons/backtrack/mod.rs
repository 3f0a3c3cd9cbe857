//! The Backtrack lesson: the search on a board, beside its recursion tree and its code.

mod bits;
mod board;
mod code;
mod formulation;
mod heat;
mod landmarks;
mod narration;
mod panes;
mod predict;
mod race;
mod settings;
mod solutions;
mod tree;
mod whole_tree;

use queens_core::backtrack::{Backtrack, Event};
use queens_core::json::Object;
use queens_core::spec::RunSpec;
use queens_core::timeline::{Goal, Timeline};
use queens_core::{Cell, Stepper};

use crate::keys;
use crate::lesson::{Context, Frame, Info, Input, Lesson, Opened, Reply};
use crate::listing;
use crate::scene::Scene;
use crate::theme::Tone;
use crate::transport::{Glyph, Mark, Stop, Transport};
use crate::view::{Narration, View};
use formulation::Spaces;
use heat::Heat;
use landmarks::{Landmark, Landmarks};
use predict::Quiz;
use settings::{AHEAD, FIND, MODE, N, ORDER, PRUNE, VIEW};
use whole_tree::WholeTree;

pub const INFO: Info = Info {
    id: "backtrack",
    title: "Backtrack",
    keys: &[&N, &FIND, &ORDER, &PRUNE, &keys::SEED, &keys::BOARD, &MODE, &race::RACE, &VIEW, &AHEAD, &keys::CODE],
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
        "score",
        "chart",
        "strategies",
    ],
    walkthroughs: &[
        ("Why 3×3 has no solution", "n=3&find=all"),
        ("4×4 to its first solution", "n=4"),
        ("The whole 4×4 tree", "n=4&find=all"),
        ("Eight queens", "n=8&speed=10"),
        ("Twenty queens", "n=20&speed=100000"),
        ("Eight queens at the blackboard", "n=8&order=sweep&by=placement&speed=0.5"),
        ("Predict each move", "n=4&mode=predict"),
        ("The textbook formulation", "n=8&view=formulation"),
        ("Three bit masks", "n=8&view=bits&by=placement&speed=1"),
        ("Race four strategies", "n=8&mode=race&speed=20"),
        ("What pruning saves", "n=6&mode=race&race=none,columns,attacks,forward&speed=1000"),
    ],
    tour: &[
        ("No two queens may share a row, so the search places one in each row, from the top.", "n=4&find=all&step=1"),
        ("A cell that a queen attacks is rejected at once. Nothing below it is ever built.", "n=4&find=all&step=3"),
        ("Here all of row 3 is attacked. No choice further down could mend that: a dead end.", "n=4&find=all&step=9"),
        ("So the search backtracks: it lifts the latest queen, to try her next cell.", "n=4&find=all&step=10"),
        ("The corner has failed in every way, so even the first queen has to move.", "n=4&find=all&step=23"),
        ("From the second column, each row has exactly one free cell, and the board fills.", "n=4&find=all&step=33"),
        ("The whole tree has 17 nodes and two solutions, which mirror each other.", "n=4&find=all&step=83"),
        ("Your turn: how many dead ends does 3×3 have? Decide first, then play.", "n=3&find=all&ahead=hidden"),
    ],
    open,
    job: None,
};

const STOPS: &[Stop] = &[
    Stop::new("cell", "cell", &[]),
    Stop::new("placement", "placement", &["place"]),
    Stop::new("dead_end", "dead end", &["dead_end", "clash"]),
    Stop::new("solution", "solution", &["solution"]),
];

const MARKS: &[Mark] = &[
    Mark { event: "dead_end", glyph: Glyph::Cross, tone: Tone::Bad, label: "dead ends" },
    Mark { event: "clash", glyph: Glyph::Cross, tone: Tone::Bad, label: "failed boards" },
    Mark { event: "solution", glyph: Glyph::Check, tone: Tone::Good, label: "solutions" },
];

struct Walk {
    timeline: Timeline<Backtrack>,
    /// Present when the tree is small enough to show at once.
    whole_tree: Option<WholeTree>,
    landmarks: Landmarks,
    /// Present while steps go by too fast to follow.
    heat: Option<Heat>,
    strip: solutions::Strip,
    /// Present in Predict, where nothing may give the next move away.
    quiz: Option<Quiz>,
    /// Present once its pane has been asked for.
    spaces: Option<Spaces>,
    /// With the unexplored tree hidden, the scrubber must not tell what is in it.
    hides_future: bool,
}

fn open(spec: &RunSpec) -> Opened<dyn Lesson> {
    let quiz = match spec.text(&MODE) {
        "race" => return race::open(spec),
        mode => (mode == "predict").then(Quiz::default),
    };
    let search = settings::start(&settings::board(spec)?, settings::options(spec))?;
    Ok(Box::new(Walk {
        whole_tree: WholeTree::new(&search),
        quiz,
        spaces: None,
        hides_future: false,
        timeline: Timeline::new(search),
        landmarks: Landmarks::default(),
        heat: None,
        strip: solutions::Strip::default(),
    }))
}

impl Walk {
    const fn search(&self) -> &Backtrack {
        self.timeline.current()
    }

    fn n(&self) -> u32 {
        self.search().position().n()
    }

    fn guess(&mut self, guess: Option<Cell>) {
        if let Some(step) = self.quiz.as_mut().and_then(|quiz| quiz.guess(self.timeline.current(), guess)) {
            self.timeline.seek(Goal::Step(step));
        }
    }

    /// Asks for what the tree and the thumbnails need to know about other steps.
    fn survey(&mut self) {
        let mut wanted = self.strip.wanted(self.search());
        if self.whole_tree.is_none() {
            wanted.extend(tree::wanted(self));
        }
        self.landmarks.want(wanted);
    }
}

impl Lesson for Walk {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
    }

    fn narrate(&self, context: Context) -> Narration {
        let naming = context.naming(self.n());
        match (&self.heat, &self.quiz) {
            (Some(heat), _) => narration::at_speed(self.search(), heat.settled_depth()),
            (None, Some(quiz)) => quiz.narrate(self.search(), naming),
            (None, None) => narration::narrate(self.search(), naming),
        }
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match (pane, &self.whole_tree) {
            ("board", _) => board::draw(self, frame, scene),
            ("tree", Some(whole)) if self.quiz.is_some() => whole.so_far(self.search()).draw(self, frame, scene),
            ("tree", Some(whole)) => whole.draw(self, frame, scene),
            ("tree", None) => tree::draw(self, frame, scene),
            ("solutions", _) => self.strip.draw(self, frame, scene),
            ("bits", _) => bits::draw(self, frame, scene),
            _ => self.spaces.iter().for_each(|spaces| spaces.draw(frame, scene)),
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.search().board().queens().to_vec()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let describe = if self.quiz.is_some() { predict::describe } else { narration::describe };
        describe(self.search(), cell, context.naming(self.n()))
    }

    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.timeline)
    }

    fn stops(&self) -> &'static [Stop] {
        STOPS
    }

    fn marks(&self) -> &'static [Mark] {
        if self.hides_future { &[] } else { MARKS }
    }

    fn detail(&self) -> Object {
        self.search().event().map(Event::detail).unwrap_or_default()
    }

    fn act(&mut self, input: Input, context: Context) -> Reply {
        match input {
            Input::Action(listing::DOWNLOAD, _) => return code::listing(self.search(), context).download(context.spec),
            Input::Action("skip", _) => self.timeline.seek(Landmark::Leave(self.search().path()).goal()),
            Input::Cell(_, cell) => self.guess(Some(cell)),
            Input::Action(predict::DEAD_END, _) => self.guess(None),
            Input::Action(predict::GO_ON, _) => self.timeline.seek(Goal::Step(Quiz::go_on(self.search()))),
            Input::Action("page", newest) => {
                self.strip.turn(newest.parse().ok());
                self.survey();
            }
            Input::Action(name, value) => {
                if let Some(landmark) = Landmark::from_action(name, value) {
                    self.timeline.seek(landmark.goal());
                }
            }
            Input::Drag(..) => {}
        }
        Reply::Nothing
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.hides_future = context.spec.text(&AHEAD) == "hidden";
        if self.spaces.is_none() && settings::beside(context.spec, "space") {
            self.spaces = Spaces::new(self.n());
        }
        let search = self.timeline.current();
        if context.fast && !search.tally().is_done() {
            self.heat.get_or_insert_with(|| Heat::new(self.timeline.previous())).observe(search);
        } else {
            self.heat = None;
        }
        // At speed, looking things up must not hold the search back: a little each frame, and one batch at a time.
        self.landmarks.ration(context.fast.then_some(4));
        if !context.fast || self.landmarks.is_complete() {
            self.strip.follow(search, context.fast);
            self.survey();
        }
        None
    }

    fn work(&mut self) -> bool {
        self.landmarks.work(&mut self.timeline) || self.spaces.as_mut().is_some_and(Spaces::work)
    }
}
