//! The Rearrange lesson: two ways to slide coloured queens apart cheaply, and the viewer's own try at it.

mod attempt;
mod board;
mod charts;
mod command;
mod narration;
mod own;
mod panes;
mod phases;
mod pieces;
mod problem;
mod pseudocode;
mod rivals;
mod settings;
mod state;
pub mod wording;

pub use command::Command;
use queens_core::internal::rearrange::{Event, Method, Move, Phase, Search, Solver, Square, format};
use queens_core::timeline::Timeline;
use queens_core::{Cell, Stepper};
use queens_player::job::{self, News};
use queens_player::keys::BOARD;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::transport::{Mark, StepSize, Transport};
use queens_player::view::{Narration, View};
use queens_player::{Context, Fields, Frame, Info, Opened, Problem, RunSpec, Scene, Speed};
use queens_player::{Link, Way};
use queens_scene::draw::board::FOOTER;
use queens_scene::draw::marks::Glyph;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::text::sentences;
use queens_words::{phrase, say};

use attempt::Attempt;
use phases::{PHASE_MARKS, ROUND_MARKS};
use pieces::{Painter, colour_key};
use problem::RearrangeProblem;
use rivals::{Contestant, Entry, Rivals};
use settings::{BRUSH, COLOURS, COUNTS, METHOD, MODE, MOVES, Mode, N, ROUNDS, SEED, WALLS, title};
use state::{Rearrange, place};

pub const INFO: Info = Info {
    id: "rearrange",
    title: phrase!("rearrange-title"),
    purpose: phrase!("rearrange-purpose"),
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
        (phrase!("rearrange-walkthrough-phases"), "n=5"),
        (phrase!("rearrange-walkthrough-joint"), "method=best&speed=5"),
        (phrase!("rearrange-walkthrough-aside"), "method=best&walls=35&seed=266&by=slide&speed=1"),
        (phrase!("rearrange-walkthrough-compare"), "n=12&colours=3&seed=1&mode=compare"),
        (phrase!("rearrange-walkthrough-hand"), "n=6&seed=1&mode=hand"),
        (phrase!("rearrange-walkthrough-contest"), "method=best&n=30&colours=6&seed=1&rounds=1&speed=100"),
    ],
    tour: &[
        (phrase!("rearrange-tour-rules"), "step=0"),
        (phrase!("rearrange-tour-anneal"), "step=4"),
        (phrase!("rearrange-tour-temperature"), "step=5&pane=phase"),
        (phrase!("rearrange-tour-assign"), "step=46"),
        (phrase!("rearrange-tour-route"), "step=79"),
        (phrase!("rearrange-tour-shuffle"), "step=97"),
        (phrase!("rearrange-tour-repeat"), "step=159&pane=rounds"),
        (phrase!("rearrange-tour-compare"), "mode=compare"),
        (phrase!("rearrange-tour-aside"), "method=best&walls=35&seed=266&step=259"),
        (phrase!("rearrange-tour-hand"), "mode=hand"),
    ],
    tour_numbers: &[1, 2, 8, 3, 4, 9, 10, 5, 6, 7],
    speed: Speed::USUAL,
    open,
    job: Some(job::start::<Contestant>),
};

const STEP_SIZES: &[StepSize] = &[
    StepSize::every_step("step", phrase!("rearrange-by-event")),
    StepSize::up_to::<Solver>("slide", phrase!("rearrange-by-slide"), &["slide"]),
    StepSize::up_to::<Solver>(
        "phase",
        phrase!("rearrange-by-phase"),
        &["anneal", "assign", "route", "shuffle", "round", "replay"],
    ),
    StepSize::up_to::<Solver>("round", phrase!("rearrange-by-round"), &["round"]),
];

fn open(spec: &RunSpec) -> Opened {
    let (puzzle, fault) = settings::puzzle(spec)?;
    let method = spec.get(&METHOD);
    Ok(Box::new(Rearrange {
        run: Timeline::new(Solver::new(&puzzle, method, spec.get(&SEED).into(), spec.get(&ROUNDS))),
        method,
        marks_phases: method == Method::Pipeline && spec.get(&ROUNDS) <= 4,
        mode: if fault.is_some() { Mode::Edit } else { spec.get(&MODE) },
        fault,
        asked_to_edit: false,
        naming: Context::at_rest(spec).naming(puzzle.n()),
        attempt: Attempt::new(&puzzle, ""),
        rivals: Rivals::new(&puzzle, spec),
    }))
}

impl Rearrange {
    fn obey(&mut self, command: &Command, spec: &RunSpec) -> Reply {
        match *command {
            Command::SaveBoard => Reply::download("board.txt", format::write_board(self.puzzle())),
            Command::SavePlan => Reply::download("moves.txt", format::write_moves(&self.run.current().best().moves)),
            Command::SaveMoves => Reply::download("moves.txt", self.attempt.text.clone()),
            Command::EmptyBoard => {
                self.edit(&Cell::all(self.puzzle().n()).map(|cell| (cell, Square::Empty)).collect::<Vec<_>>())
            }
            Command::PutBack => {
                self.attempt.picked = None;
                Reply::Nothing
            }
            Command::FinalPlan => {
                self.seek_place((usize::MAX, Phase::Replay));
                Reply::Nothing
            }
            Command::Phase(chip) => {
                let phase = phases::chips(self.method).get(chip).and_then(|chip| chip.1).unwrap_or(Phase::Replay);
                let round = place(self.run.current()).0.min(spec.get(&ROUNDS) as usize - 1);
                self.seek_place((if phase == Phase::Survey { 0 } else { round }, phase));
                Reply::Nothing
            }
        }
    }

    fn draw_board(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        let puzzle = self.puzzle();
        let grid = Grid::fit(frame.area, puzzle.n(), if pane == "board" { FOOTER } else { 0.0 });
        let grid = Grid { area: frame.camera.rect(grid.area), ..grid };
        grid.draw(scene, self.naming);
        let mut paint = Painter { scene, grid };
        paint.walls(puzzle);
        let mut caption = say!("rearrange-caption-attacks");
        match (self.shown(), self.mode) {
            (Some(timeline), _) => caption = board::draw(&mut paint, timeline, frame),
            (_, Mode::Hand) => own::hand(&mut paint, puzzle, &self.attempt, frame),
            (_, Mode::Compare) => {
                return own::ending(&mut paint, puzzle, &self.rivals.in_pane(pane).plan);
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

impl Appearance for Rearrange {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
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
        let rounds = frame.context.spec.get(&ROUNDS).into();
        let Rivals { pipeline, best } = &self.rivals;
        match pane {
            "phase" => charts::phase(scene, &self.run, frame),
            "rounds" if self.mode == Mode::Compare => {
                charts::by_round(
                    scene,
                    frame.area,
                    rounds,
                    [(title(Method::Best), &best.scores), (title(Method::Pipeline), &pipeline.scores)],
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
        let (here, queens) = (self.naming.cell(cell), self.standing(pane));
        let mut said = vec![match queens.iter().find(|queen| queen.0 == cell) {
            Some(&(_, colour)) => {
                let attackers = queens.iter().filter(|other| other.1 == colour && other.0.attacks(cell)).count();
                say!("rearrange-cell-queen", cell = here, colour = colour_key(colour), attackers)
            }
            None if self.puzzle().at(cell) == Square::Wall => return say!("rearrange-cell-wall", cell = here),
            None => say!("rearrange-cell-empty", cell = here),
        }];
        if let Some(solver) = self.shown().map(Timeline::current) {
            let targets = board::targets(solver);
            if let Some(target) = targets.iter().find(|target| target.0 == cell) {
                said.push(say!("rearrange-cell-target", colour = colour_key(target.1)));
            }
            if let Some((attacks, colour)) = board::counts(solver, context) {
                let attacks = board::attackers(solver, attacks, &targets, colour, cell);
                said.push(say!("rearrange-cell-attacks", attacks, colour = colour_key(colour)));
            }
        }
        sentences(said)
    }
}

impl Assessment for Rearrange {}

impl Playback for Rearrange {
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

    fn step_sizes(&self) -> &'static [StepSize] {
        STEP_SIZES
    }

    fn marks(&self) -> &'static [Mark] {
        match self.mode {
            Mode::Watch if self.marks_phases => PHASE_MARKS,
            Mode::Watch => ROUND_MARKS,
            _ => &[],
        }
    }

    fn detail(&self) -> Fields {
        let Some(solver) = self.shown().map(Timeline::current) else { return Fields::new() };
        let detail = Fields::new().with("attacks", solver.best().score.attacks);
        match solver.search() {
            Search::Replay(made) => detail.with("moves", *made as u32),
            _ => Fields::new().with("round", place(solver).0 as u32 + 1),
        }
    }
}

impl Interaction for Rearrange {
    type Command = Command;

    fn act(&mut self, input: Input<Command>, context: Context) -> Reply {
        match (input, self.mode) {
            (Input::Command(command), _) => self.obey(&command, context.spec),
            (Input::Cell(_, cell), Mode::Hand) => self.attempt.click(cell, self.naming),
            (Input::Drag(_, from, Some(to)), Mode::Hand) => self.attempt.slide(Move { from, to }, self.naming),
            (Input::Cell(_, cell), Mode::Edit) => {
                let brush = settings::brush(context.spec);
                self.edit(&[(cell, if self.puzzle().at(cell) == brush { Square::Empty } else { brush })])
            }
            _ => Reply::Nothing,
        }
    }

    fn retrace(&self, way: Way) -> Option<Link> {
        self.attempt.without_last_move().filter(|_| way == Way::Undo && self.mode == Mode::Hand)
    }

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        let mut keys = Link::default();
        // Each colour has N queens, so there is room for at most N colours.
        let (n, colours) = (next.get(&N), next.given(&COLOURS).unwrap_or(0));
        if u32::from(colours) > n {
            keys = keys.and(&COLOURS, n as u8).and(&N, colours.into());
        }
        // Moves that were made on one board mean nothing on another. A list that fits none may be waiting for its board.
        let restarts = INFO.keys.iter().any(|key| key.restarts && next.spelled(*key) != context.spec.spelled(*key));
        let is_same_board = || settings::puzzle(next).is_ok_and(|(puzzle, _)| puzzle == *self.puzzle());
        if restarts && self.attempt.is_sound() && !self.attempt.plan.moves.is_empty() && !is_same_board() {
            keys = keys.and(&MOVES, "");
        }
        keys
    }

    fn is_draggable(&self, _: &str, cell: Cell) -> bool {
        self.mode == Mode::Hand && self.attempt.has_queen(cell)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        let (mode, text) = (context.spec.get(&MODE), context.spec.get(&MOVES));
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

    fn problem(&self) -> Option<Problem> {
        let fault = self.fault.clone().filter(|_| !self.asked_to_edit)?;
        Some(RearrangeProblem::UnreadableBoard(fault).into())
    }
}

impl Background for Rearrange {
    type Job = Contestant;

    fn jobs(&self, _: usize) -> Vec<Entry> {
        if matches!(self.mode, Mode::Watch | Mode::Edit) { Vec::new() } else { self.rivals.jobs() }
    }

    fn hear(&mut self, news: News<Contestant>) {
        self.rivals.hear(self.run.current().puzzle(), news);
    }
}
