//! The Repair lesson: local search step by step, and on larger boards only its result.

mod board;
mod charts;
mod large;
mod panes;
mod plot;
mod window;
mod words;

use queens_core::Cell;
use queens_core::json::Object;
use queens_core::repair::{Ending, Event, Lines, MAX_ANIMATED, Repair, Strategy};
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::timeline::Timeline;

use crate::lesson::{Context, Frame, Info, Lesson};
use crate::scene::Scene;
use crate::theme::Tone;
use crate::transport::{Glyph, Mark, Stop, Transport};
use crate::view::{Action, Control, Narration, View};

const MAX_N: u64 = 1_000_000;

const N: Key = Key::run("n", "N", Kind::Int(1, MAX_N), "8");
const METHOD: Key = Key::run(
    "method",
    "Method",
    Kind::Choice(&[("hill", "Hill climbing"), ("repair", "Min-conflicts"), ("anneal", "Simulated annealing")]),
    "repair",
);
/// The default gives eight queens a short run that gains on most turns, with a few moves that are only just as good.
const SEED: Key = Key { default: "196", ..crate::keys::SEED };
const NUMBERS: Key = Key::view("numbers", "Show the attackers of each cell", Kind::Flag, "on");
const ROW: Key = Key::view("row", "Row", Kind::Int(1, MAX_N), "").of_run();
const SPAN: Key = Key::view("span", "Rows in sight", Kind::Int(10, MAX_N), "").of_run();

pub const INFO: Info = Info {
    id: "repair",
    title: "Repair",
    keys: &[&N, &METHOD, &SEED, &NUMBERS, &ROW, &SPAN],
    panes: &["board", "conflicts", "temperature", "move", "code", "counters", "find"],
    walkthroughs: &[
        ("Min-conflicts on eight queens", "n=8"),
        ("Wandering on a plateau", "n=8&seed=1&speed=5"),
        ("Hill climbing gets stuck", "n=8&method=hill&seed=6"),
        ("Annealing cools down", "n=8&method=anneal&seed=7&speed=5"),
        ("Two hundred queens", "n=200&speed=50"),
        ("A million queens", "n=1000000"),
    ],
    tour: &[
        (
            "Start with a queen in every row. Each number says how many queens of other rows attack that cell.",
            "method=hill&seed=6",
        ),
        (
            "Hill climbing always makes the best move. Here none helps, so all it can do is start again.",
            "method=hill&seed=6&step=10",
        ),
        (
            "Min-conflicts looks at one attacked queen's row only. It also takes a move that is just as good, like this one.",
            "step=9",
        ),
        ("While it is hot, annealing even accepts moves that make things worse.", "method=anneal&seed=7&step=14"),
        ("As it cools it refuses them, and settles.", "method=anneal&seed=7&step=600"),
        ("Repair scales. Backtracking struggles with thirty rows; here are a million.", "n=1000000"),
        ("Which method needs the fewest moves for 20 queens? Guess, then try all three.", "n=20"),
    ],
    open: |spec| Ok(open(spec)),
    job: Some(large::start),
};

fn open(spec: &RunSpec) -> Box<dyn Lesson> {
    let (n, seed) = (spec.int(&N) as u32, spec.int(&SEED));
    if n > MAX_ANIMATED {
        return Box::new(large::Large::new(n, seed));
    }
    let strategy = [Strategy::HillClimbing, Strategy::MinConflicts, Strategy::Annealing][spec.choice(&METHOD)];
    Box::new(Steps(Timeline::new(Repair::new(n, strategy, seed))))
}

/// The button that tries the next seed.
fn reshuffle(spec: &RunSpec) -> Control {
    let next = (spec.int(&SEED) as u32).wrapping_add(1);
    Control::button("Another start", Action::set(format!("{}={next}", SEED.name)))
}

fn queens(columns: &[u32]) -> Vec<Cell> {
    (0..).zip(columns).map(|(row, &col)| Cell::new(row, col)).collect()
}

/// The move that an event makes or weighs.
const fn move_of(event: Event) -> Option<(Cell, Cell)> {
    match event {
        Event::Move { from, to, .. } => Some((from, to)),
        Event::Propose(proposal) | Event::Accept { proposal, .. } | Event::Refuse { proposal, .. } => {
            Some((proposal.from, proposal.to))
        }
        _ => None,
    }
}

/// The queen whose turn it is, where she stood when it began.
fn chosen(event: Event) -> Option<Cell> {
    match event {
        Event::Choose { queen, .. } | Event::Consider { queen, .. } | Event::Stay { queen } => Some(queen),
        _ => move_of(event).map(|(from, _)| from),
    }
}

/// A search on a board small enough to watch.
struct Steps(Timeline<Repair>);

impl Steps {
    const fn search(&self) -> &Repair {
        self.0.current()
    }

    const fn lines(&self) -> &Lines {
        self.search().lines()
    }
}

impl Lesson for Steps {
    fn view(&self, context: Context) -> View {
        panes::view(self.search(), context)
    }

    fn narrate(&self, context: Context) -> Narration {
        words::narrate(self.search(), context)
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "conflicts" => charts::conflicts(&self.0, frame.area, scene),
            "temperature" => charts::temperature(&self.0, frame.area, scene),
            _ => board::draw(self.0.previous(), self.search(), frame, scene),
        }
    }

    fn queens(&self) -> Vec<Cell> {
        queens(self.lines().columns())
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        words::describe(self.lines(), cell, context.naming(self.lines().n()))
    }

    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.0)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.0)
    }

    fn stops(&self) -> &'static [Stop] {
        const STOPS: &[Stop] = &[
            Stop::new("event", "event", &[]),
            Stop::new("move", "move", &["move", "accept", "restart", "solution"]),
            Stop::new("start", "start", &["stuck", "solution"]),
        ];
        STOPS
    }

    fn marks(&self) -> &'static [Mark] {
        &[
            Mark { event: "stuck", glyph: Glyph::Cross, tone: Tone::Bad, label: "stuck" },
            Mark { event: "solution", glyph: Glyph::Check, tone: Tone::Good, label: "solution" },
        ]
    }

    fn detail(&self) -> Object {
        let mut detail = Object::new().with("conflicts", self.lines().conflicts());
        if let Some(queen) = self.search().event().and_then(chosen) {
            detail = detail.with("row", queen.row + 1).with("col", queen.col + 1);
        }
        match self.search().event().and_then(move_of) {
            Some((_, to)) => detail.with("to", to.col + 1),
            None => detail,
        }
    }
}

const fn is_solved(event: Option<Event>) -> bool {
    matches!(event, Some(Event::Solution | Event::Done(Ending::Solved)))
}
