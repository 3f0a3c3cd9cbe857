//! The Solutions lesson: every solution of a size, how turning and flipping relates them, and counting larger boards.

mod board;
mod counting;
mod gallery;
mod heat;
mod narration;
mod panes;
mod relatives;
mod shelf;

use queens_core::json::Object;
use queens_core::link::Link;
use queens_core::notation::{self, Notation};
use queens_core::solutions::Orbit;
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::symmetry::Symmetry;
use queens_core::timeline::Timeline;
use queens_core::{Board, Cell, count};

use crate::keys::STEP;
use crate::lesson::{Context, Frame, Info, Input, Lesson, Reply, Report};
use crate::scene::Scene;
use crate::theme::Tone;
use crate::transport::{Glyph, Mark, Transport};
use crate::view::{Narration, View};
use counting::Counting;
use shelf::Shelf;

// The steps are the same for every solution, so no key starts a new run, and a count goes on whatever is browsed.
const SIZES: Kind = Kind::Int(1, count::MAX_N as u64);
const N: Key = Key::view("n", "N", SIZES, "8");
const BOARD: Key = Key::view("board", "Solution", Kind::Text(20_000), "");
const THROUGH: Key = Key::view("through", "Through cells", Kind::Text(2000), "");
const ARRANGE: Key =
    Key::view("arrange", "Arrange", Kind::Choice(&[("class", "By class"), ("found", "As found")]), "class");
const HEAT: Key = Key::view("heat", "Large heat map", Kind::Flag, "off");
const COUNT: Key = Key::view("count", "N to count", SIZES, "16");

pub const INFO: Info = Info {
    id: "solutions",
    title: "Solutions",
    keys: &[&N, &BOARD, &THROUGH, &ARRANGE, &HEAT, &COUNT],
    panes: &["board", "gallery", "relatives", "heat", "count"],
    walkthroughs: &[
        ("All 92 solutions of 8 × 8", ""),
        ("4 6 8 2 7 1 3 5 and its mirror", "n=8&board=4,6,8,2,7,1,3,5&step=4"),
        ("The two flips usually differ", "n=8&board=1,5,8,6,3,7,2,4&step=5"),
        ("Why one class has 4 members", "n=8&board=3,5,2,8,1,7,4,6&step=2"),
        ("A class of only 2, on 5 × 5", "n=5&board=2,5,3,1,4&step=1"),
        ("Which cells are used most", "n=8&heat=on"),
        ("A queen in the corner", "n=8&through=1,1"),
        ("All 14,200 solutions of 12 × 12", "n=12"),
    ],
    tour: &[
        ("The gallery holds all 92 solutions of the 8 × 8 board, in 12 classes of relatives.", ""),
        ("Turn a solution and no two queens come into line, so the result is a solution too.", "step=1"),
        (
            "With three turns and four flips, a solution makes a class of eight. Twelve such classes would be 96.",
            "step=8",
        ),
        (
            "One class is short: a half turn gives this solution back, so it has 4 members.",
            "board=4,6,8,2,7,1,3,5&step=2",
        ),
        ("Its mirror image is 5 3 1 7 2 8 6 4. Here the two straight flips agree.", "board=4,6,8,2,7,1,3,5&step=4"),
        ("Only 4 solutions use a given corner. Can you find a cell that no 6 × 6 solution uses?", "heat=on"),
    ],
    open: |spec| Ok(Box::new(Solutions::new(spec))),
    job: Some(counting::start_job),
};

/// How long a turn or a flip plays.
const MOVE_SECONDS: f64 = 1.1;

struct Solutions {
    shelf: Shelf,
    timeline: Timeline<Orbit>,
    /// The moves of the timeline that have been played.
    moves: u64,
    /// What was on the board before the latest change, if that was another solution.
    replaced: Option<Vec<Cell>>,
    /// Whether the next move is only the return to step 0 that goes with choosing a solution.
    rewinding: bool,
    counting: Option<Counting>,
}

impl Solutions {
    fn new(spec: &RunSpec) -> Self {
        let mut shelf = Shelf::default();
        shelf.update(spec);
        Self {
            shelf,
            timeline: Timeline::new(Orbit::default()),
            moves: 0,
            replaced: None,
            rewinding: false,
            counting: None,
        }
    }

    fn symmetry(&self) -> Symmetry {
        self.timeline.current().symmetry()
    }

    /// The size that the Count button would count: the board's own, once it is too large for the gallery.
    fn size_to_count(&self, spec: &RunSpec) -> u32 {
        if spec.has(&COUNT) || self.shelf.catalog.is_some() { spec.int(&COUNT) as u32 } else { self.shelf.n }
    }

    /// The keys that go back to step 0. They name the size too, which may so far have come from `board` alone.
    fn rewind(&mut self) -> Link {
        self.rewinding = self.timeline.tally().steps() > 0;
        Link::default().with(N.name, &self.shelf.n.to_string()).with(STEP.name, "0")
    }

    fn choose(&mut self, queens: &[Cell]) -> Reply {
        let board = notation::write_compact(&Board::new(self.shelf.n, queens.to_vec(), Vec::new()));
        Reply::Set(self.rewind().with(BOARD.name, &board))
    }

    /// Adds `cell` to the filter, or takes it out. A chosen solution that does not use it gives way.
    fn toggle(&mut self, cell: Cell) -> Reply {
        let mut cells = self.shelf.through.clone();
        let mut keys = self.rewind();
        if cells.contains(&cell) {
            cells.retain(|&other| other != cell);
        } else {
            cells.push(cell);
            if !self.shelf.original().contains(&cell) {
                keys.set(BOARD.name, "");
            }
        }
        let cells: Vec<String> = cells.iter().map(|cell| format!("{},{}", cell.row + 1, cell.col + 1)).collect();
        Reply::Set(keys.with(THROUGH.name, &cells.join("/")))
    }

    /// Copies or downloads the solution on the board or all those in the gallery.
    fn export(&self, action: &str, notation: &str) -> Option<Reply> {
        let notation = Notation::ALL.into_iter().find(|known| known.id() == notation)?;
        let (n, all) = (self.shelf.n, action.ends_with("-all"));
        let write = |queens| notation::write(&Board::new(n, queens, Vec::new()), notation);
        let mut boards = vec![write(self.queens())];
        if all {
            let catalog = self.shelf.catalog.as_ref()?;
            boards = self.shelf.shown.iter().map(|&number| write(catalog.queens(number))).collect();
        }
        let text = boards.join(if boards.first()?.contains('\n') { "\n\n" } else { "\n" });
        if action.starts_with("copy") {
            return Some(Reply::Copy(text));
        }
        let name = format!("queens-{n}-solution{}-{}.txt", if all { "s" } else { "" }, notation.id());
        Some(Reply::Download { name, text: text + "\n" })
    }
}

impl Lesson for Solutions {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
    }

    fn narrate(&self, context: Context) -> Narration {
        narration::narrate(self, context)
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "board" => board::draw(self, frame, scene),
            "gallery" => gallery::draw(self, frame, scene),
            "relatives" => relatives::draw(self, frame, scene),
            "heat" => heat::draw(self, frame, scene),
            _ => {}
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.shelf.family.as_ref().map(|family| family.image(self.symmetry()).to_vec()).unwrap_or_default()
    }

    fn describe(&self, pane: &str, cell: Cell, context: Context) -> String {
        let name = context.naming(self.shelf.n).cell(cell);
        match pane {
            "heat" => format!("{name}: {}", heat::describe(&self.shelf, cell)),
            _ => format!("{name}: {}", if self.queens().contains(&cell) { "queen" } else { "empty" }),
        }
    }

    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.timeline)
    }

    fn speed(&self) -> &'static str {
        "0.5"
    }

    fn marks(&self) -> &'static [Mark] {
        &[
            Mark { event: "turn", glyph: Glyph::Text("turn"), tone: Tone::Accent, label: "turn" },
            Mark { event: "flip", glyph: Glyph::Text("flip"), tone: Tone::Warn, label: "flip" },
        ]
    }

    fn detail(&self) -> Object {
        let number = self.shelf.number(&self.queens()).map(|number| number + 1);
        Object::new().with("symmetry", narration::name(self.symmetry())).with("solution", number)
    }

    fn act(&mut self, input: Input, context: Context) -> Reply {
        match input {
            Input::Cell("heat", cell) => return self.toggle(cell),
            Input::Action("choose", number) => {
                let number = number.parse().ok().zip(self.shelf.catalog.as_ref());
                if let Some((number, catalog)) = number.filter(|(number, catalog)| *number < catalog.total()) {
                    return self.choose(&catalog.queens(number));
                }
            }
            Input::Action("count", _) => self.counting = Counting::new(self.size_to_count(context.spec)),
            Input::Action("cancel", _) => self.counting.iter_mut().for_each(Counting::cancel),
            Input::Action(action, notation) => return self.export(action, notation).unwrap_or_default(),
            _ => {}
        }
        Reply::Nothing
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        let (before, original) = (self.queens(), self.shelf.original().to_vec());
        self.shelf.update(context.spec);
        if original != self.shelf.original() {
            self.replaced = Some(if before.len() == self.shelf.original().len() { before } else { Vec::new() });
            return Some(0.35);
        }
        if std::mem::replace(&mut self.moves, self.timeline.moves()) == self.moves {
            return None;
        }
        if std::mem::take(&mut self.rewinding) && self.replaced.is_some() {
            return None;
        }
        self.replaced = None;
        Some(MOVE_SECONDS)
    }

    fn problem(&self) -> Option<String> {
        self.shelf.problem.clone()
    }

    fn jobs(&self, cores: usize) -> Vec<String> {
        self.counting.as_ref().map(|counting| counting.jobs(cores)).unwrap_or_default()
    }

    fn hear(&mut self, report: &Report) {
        self.counting.iter_mut().for_each(|counting| counting.hear(report));
    }
}
