//! The Rearrange lesson: two ways to slide coloured queens apart cheaply, and the viewer's own try at it.

mod attempt;
mod board;
mod charts;
mod narration;
mod own;
mod panes;
mod pieces;
mod rivals;
mod settings;

use queens_core::json::Object;
use queens_core::rearrange::{Event, Move, Phase, Puzzle, Search, Solver, Square, format};
use queens_core::spec::RunSpec;
use queens_core::text::{capitalised, counted};
use queens_core::timeline::{Goal, Timeline};
use queens_core::{Cell, Stepper};

use crate::draw::board::FOOTER;
use crate::keys::BOARD;
use crate::lesson::{Context, Frame, Info, Input, Lesson, Opened, Reply, Report};
use crate::naming::Naming;
use crate::scene::{Grid, Scene};
use crate::theme::Tone;
use crate::transport::{Glyph, Mark, Stop, Transport};
use crate::view::{Narration, View};
use attempt::Attempt;
use narration::fill;
use pieces::Painter;
use rivals::Rivals;
use settings::{BRUSH, COLOURS, COUNTS, METHOD, METHODS, MODE, MOVES, Mode, N, ROUNDS, SEED, WALLS};

pub const INFO: Info = Info {
    id: "rearrange",
    title: "Rearrange",
    keys: &[&METHOD, &N, &COLOURS, &WALLS, &SEED, &ROUNDS, &BOARD, &MODE, &MOVES, &COUNTS, &BRUSH],
    panes: &[
        "board",
        "phases",
        "phase",
        "rounds",
        "code",
        "counters",
        "pipeline",
        "best",
        "moves",
        "score",
        "computer",
        "brush",
        "generator",
        "text",
    ],
    walkthroughs: &[
        ("Five phases on a small board", "n=5"),
        ("Joint annealing: targets and routes", "method=best&speed=5"),
        ("A blocker steps aside", "method=best&walls=35&seed=266&by=slide&speed=1"),
        ("Both methods on 12×12", "n=12&colours=3&seed=1&mode=compare"),
        ("Beat the computer", "n=6&seed=1&mode=hand"),
        ("A contest-sized board", "method=best&n=30&colours=6&seed=1&rounds=1&speed=100"),
    ],
    tour: &[
        ("Queens of one colour must not share a line. Walls block slides, but never attacks.", "step=0"),
        (
            "A target (hollow mark) is a cell where a queen should end. Annealing moves targets first; the queens wait.",
            "step=4",
        ),
        ("Min-cost flow pairs queens with targets. A new path can undo an earlier choice.", "step=46"),
        ("Dijkstra's frontier grows around the other queens until it reaches the target.", "step=79"),
        (
            "Those targets were picked blind to their cost. Joint annealing weighs the routes too, and does far better.",
            "mode=compare",
        ),
        ("Joint annealing also lets a queen step aside and come back.", "method=best&walls=35&seed=266&step=259"),
        ("Your turn: can you match the computer's score by hand?", "mode=hand"),
    ],
    open,
    job: Some(rivals::start),
};

const STOPS: &[Stop] = &[
    Stop::new("step", "event", &[]),
    Stop::new("slide", "slide", &["slide"]),
    Stop::new("phase", "phase", &["anneal", "assign", "route", "shuffle", "round", "replay"]),
    Stop::new("round", "round", &["round"]),
];

const fn mark(event: &'static str, sign: &'static str, label: &'static str) -> Mark {
    Mark { event, glyph: Glyph::Text(sign), tone: Tone::Accent, label }
}

const REPLAY: Mark = Mark { event: "replay", glyph: Glyph::Check, tone: Tone::Good, label: "final plan" };

/// The pipeline's phases, numbered as on their chips.
const PHASE_MARKS: &[Mark] = &[
    mark("shuffle", "4", "shuffle"),
    mark("route", "3", "route"),
    mark("assign", "2", "assign"),
    mark("anneal", "1", "anneal"),
    REPLAY,
];
const ROUND_MARKS: &[Mark] = &[mark("round", "|", "round ends"), REPLAY];

struct Rearrange {
    run: Timeline<Solver>,
    /// The index of the run's method.
    method: usize,
    marks: &'static [Mark],
    /// Why the board's text cannot be read.
    fault: Option<String>,
    /// Whether the viewer asked for the editor, which a board that cannot be read opens anyway.
    asked_to_edit: bool,
    mode: Mode,
    naming: Naming,
    attempt: Attempt,
    rivals: Rivals,
}

fn open(spec: &RunSpec) -> Opened<dyn Lesson> {
    let (puzzle, fault) = settings::puzzle(spec)?;
    let method = spec.choice(&METHOD);
    Ok(Box::new(Rearrange {
        run: Timeline::new(Solver::new(&puzzle, METHODS[method].0, spec.int(&SEED), spec.int(&ROUNDS) as u32)),
        method,
        marks: if method == 0 && spec.int(&ROUNDS) <= 4 { PHASE_MARKS } else { ROUND_MARKS },
        mode: if fault.is_some() { Mode::Edit } else { settings::mode(spec) },
        fault: fault.map(|fault| format!("The board cannot be read: {fault}.")),
        asked_to_edit: false,
        naming: Naming::new(spec, puzzle.n()),
        attempt: Attempt::new(&puzzle, ""),
        rivals: Rivals::new(&puzzle, spec),
    }))
}

/// Where a state lies in its run: its round, then its phase. It never falls.
fn place(solver: &Solver) -> (usize, Phase) {
    match solver.event() {
        Some(Event::Round) => (solver.scores().len() - 1, Phase::Replay),
        _ if solver.phase() == Phase::Replay => (usize::MAX, Phase::Replay),
        _ => (solver.scores().len(), solver.phase()),
    }
}

impl Rearrange {
    fn puzzle(&self) -> &Puzzle {
        self.run.current().puzzle()
    }

    /// The run that the transport drives.
    fn shown(&self) -> Option<&Timeline<Solver>> {
        match self.mode {
            Mode::Watch => Some(&self.run),
            Mode::List => Some(&self.attempt.replay),
            _ => None,
        }
    }

    /// The queens in a pane, with their colours.
    fn standing(&self, pane: &str) -> Vec<(Cell, u8)> {
        match (self.shown(), self.mode) {
            (Some(timeline), _) => board::standing(timeline.current()),
            (_, Mode::Hand) => self.attempt.board.queens(),
            (_, mode) => {
                let mut board = self.puzzle().clone();
                if mode == Mode::Compare {
                    self.rivals.0[usize::from(pane == "best")].plan.moves.iter().for_each(|&slide| board.apply(slide));
                }
                board.queens()
            }
        }
    }

    fn seek_place(&mut self, goal: (usize, Phase)) {
        // The first phase of all begins with the first step, not before it.
        self.run.seek(Goal::First(Box::new(move |solver| solver.event().is_some() && place(solver) >= goal)));
    }

    fn edit(&self, changes: &[(Cell, Square)]) -> Reply {
        // Drawing rewrites the text, which would lose what was typed.
        if self.fault.is_some() {
            return Reply::Refuse("Mend or clear the board's text first.".into());
        }
        let mut puzzle = self.puzzle().clone();
        for &(cell, square) in changes {
            if let Err(error) = puzzle.set(cell, square) {
                return Reply::Refuse(capitalised(&format!("{error}.")));
            }
        }
        Reply::set(&BOARD, &format::write_picture(&puzzle, '\n'))
    }

    fn command(&mut self, name: &str, value: &str, spec: &RunSpec) -> Reply {
        let save = |name: &str, text| Reply::Download { name: name.into(), text };
        match name {
            "undo" => return self.attempt.undo(),
            "save-board" => return save("board.txt", format::write_board(self.puzzle())),
            "save-plan" => return save("moves.txt", format::write_moves(&self.run.current().best().moves)),
            "save-moves" => return save("moves.txt", self.attempt.text.clone()),
            "empty" => {
                return self.edit(&Cell::all(self.puzzle().n()).map(|cell| (cell, Square::Empty)).collect::<Vec<_>>());
            }
            "replay" => self.seek_place((usize::MAX, Phase::Replay)),
            "phase" => {
                let chip = value.parse().ok().and_then(|index: usize| panes::PHASES[self.method].get(index));
                let phase = chip.and_then(|chip| chip.1).unwrap_or(Phase::Replay);
                let round = place(self.run.current()).0.min(spec.int(&ROUNDS) as usize - 1);
                self.seek_place((if phase == Phase::Survey { 0 } else { round }, phase));
            }
            _ => {}
        }
        Reply::Nothing
    }

    fn draw_board(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        let puzzle = self.puzzle();
        let grid = Grid::fit(frame.area, puzzle.n(), if pane == "board" { FOOTER } else { 0.0 });
        let grid = Grid { area: frame.camera.rect(grid.area), ..grid };
        grid.draw(scene, self.naming);
        let mut paint = Painter { scene, grid };
        paint.walls(puzzle);
        let mut caption = "dotted lines: attacks".into();
        match (self.shown(), self.mode) {
            (Some(timeline), _) => caption = board::draw(&mut paint, timeline, frame),
            (_, Mode::Hand) => own::hand(&mut paint, puzzle, &self.attempt, frame),
            (_, Mode::Compare) => {
                return own::ending(&mut paint, puzzle, &self.rivals.0[usize::from(pane == "best")].plan);
            }
            _ => own::ending(&mut paint, puzzle, self.run.checkpoints()[0].best()),
        }
        let at_fault = self.mode == Mode::List && self.attempt.replay.current().tally().is_done();
        if let Some(Move { from, to }) = self.attempt.illegal.map(|illegal| illegal.slide).filter(|_| at_fault)
            && puzzle.contains(from)
            && puzzle.contains(to)
        {
            paint.way(&[from, to], Tone::CellBad, 1.5, 1.0);
            grid.badge(paint.scene, to, Glyph::Cross, Tone::CellBad);
        }
        paint.footer(&caption, puzzle.colours());
    }
}

impl Lesson for Rearrange {
    fn view(&self, context: Context) -> View {
        panes::view(self, context.spec)
    }

    fn narrate(&self, context: Context) -> Narration {
        match (self.mode, self.shown().map(Timeline::current)) {
            (Mode::Compare, _) => own::comparison(self),
            (Mode::Edit, _) => own::editing(self),
            (Mode::Watch, Some(solver)) => narration::narrate(solver, self.naming, context.fast),
            (_, Some(solver)) if solver.event() == Some(Event::Replay) => {
                narration::narrate(solver, self.naming, false)
            }
            _ => own::verdict(self),
        }
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        let rounds = frame.context.spec.int(&ROUNDS);
        let [pipeline, best] = &self.rivals.0;
        match pane {
            "phase" => charts::phase(scene, &self.run, frame),
            "rounds" if self.mode == Mode::Compare => {
                charts::by_round(
                    scene,
                    frame.area,
                    rounds,
                    [(METHODS[1].2, &best.scores), (METHODS[0].2, &pipeline.scores)],
                );
            }
            "rounds" => charts::rounds(scene, frame.area, self.run.current(), rounds),
            "board" | "pipeline" | "best" => self.draw_board(pane, frame, scene),
            _ => {}
        }
    }

    fn queens(&self) -> Vec<Cell> {
        let mut queens: Vec<Cell> = self.standing("best").iter().map(|queen| queen.0).collect();
        queens.sort_unstable();
        queens
    }

    fn describe(&self, pane: &str, cell: Cell, context: Context) -> String {
        let mut text = capitalised(&self.naming.cell(cell));
        let queens = self.standing(pane);
        match queens.iter().find(|queen| queen.0 == cell) {
            Some(&(_, colour)) => {
                let (name, mark) = pieces::NAMES[usize::from(colour)];
                let attackers = queens.iter().filter(|other| other.1 == colour && other.0.attacks(cell)).count();
                text += &fill(": {} queen ({}), attacked by {}", &[name, mark, &attackers.to_string()]);
            }
            None if self.puzzle().at(cell) == Square::Wall => return text + ": wall.",
            None => text += ": empty",
        }
        if let Some(solver) = self.shown().map(Timeline::current) {
            let targets = board::targets(solver);
            if let Some(target) = targets.iter().find(|target| target.0 == cell) {
                text += &fill(". A target for {}", &[pieces::name(target.1)]);
            }
            if let Some((attacks, colour)) = board::counts(solver, context) {
                let count = counted(board::attackers(solver, attacks, &targets, colour, cell).into(), "attack");
                text += &fill(". {} by {} targets", &[&count, pieces::name(colour)]);
            }
        }
        text + "."
    }

    fn timeline(&self) -> Option<&dyn Transport> {
        Some(self.shown()?)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        match self.mode {
            Mode::Watch => Some(&mut self.run),
            Mode::List => Some(&mut self.attempt.replay),
            _ => None,
        }
    }

    fn stops(&self) -> &'static [Stop] {
        STOPS
    }

    fn marks(&self) -> &'static [Mark] {
        if self.mode == Mode::Watch { self.marks } else { &[] }
    }

    fn detail(&self) -> Object {
        let Some(solver) = self.shown().map(Timeline::current) else { return Object::new() };
        let detail = Object::new().with("attacks", solver.best().score.attacks);
        match solver.search() {
            Search::Replay(made) => detail.with("moves", *made as u32),
            _ => Object::new().with("round", place(solver).0 as u32 + 1),
        }
    }

    fn act(&mut self, input: Input, context: Context) -> Reply {
        match (input, self.mode) {
            (Input::Action(name, value), _) => self.command(name, value, context.spec),
            (Input::Cell(_, cell), Mode::Hand) => self.attempt.click(cell, self.naming),
            (Input::Drag(_, from, Some(to)), Mode::Hand) => self.attempt.slide(Move { from, to }, self.naming),
            (Input::Cell(_, cell), Mode::Edit) => {
                let brush = settings::brush(context.spec);
                self.edit(&[(cell, if self.puzzle().at(cell) == brush { Square::Empty } else { brush })])
            }
            _ => Reply::Nothing,
        }
    }

    fn is_draggable(&self, _: &str, cell: Cell) -> bool {
        self.mode == Mode::Hand && self.attempt.has_queen(cell)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        let (mode, text) = (settings::mode(context.spec), context.spec.text(&MOVES));
        self.asked_to_edit = mode == Mode::Edit;
        self.mode = if self.fault.is_some() { Mode::Edit } else { mode };
        self.naming = context.naming(self.puzzle().n());
        if self.mode != Mode::Hand {
            self.attempt.picked = None;
        }
        if text == self.attempt.text {
            return None;
        }
        let mut attempt = Attempt::new(self.puzzle(), text);
        if self.mode == Mode::Hand && attempt.plan.moves.len() == self.attempt.plan.moves.len() + 1 {
            attempt.latest = attempt.plan.moves.last().copied();
        }
        self.attempt = attempt;
        self.attempt.latest.map(|_| 0.25)
    }

    fn problem(&self) -> Option<String> {
        self.fault.clone().filter(|_| !self.asked_to_edit)
    }

    fn jobs(&self, _: usize) -> Vec<String> {
        if matches!(self.mode, Mode::Watch | Mode::Edit) { Vec::new() } else { self.rivals.jobs() }
    }

    fn hear(&mut self, report: &Report) {
        self.rivals.hear(self.run.current().puzzle(), report);
    }
}
