//! The two views where the viewer places queens: beside the model's constraints, or against the minimum.

use queens_core::Cell;
use queens_core::cover::{Family, SizeError};
use queens_core::internal::cover::Goal;
use queens_player::job::News;
use queens_player::keys::BOARD;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::view::{Block, Column, Control, Narration, Pane, View};
use queens_player::{Action, Context, Frame, Link, Problem, RunSpec, Scene};
use queens_scene::draw::board::Legend;
use queens_scene::draw::marks::Glyph;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_tasks::Subject;
use queens_words::text::sentences;
use queens_words::{Phrase, phrase, say};

use super::answer::Answer;
use super::command::Command;
use super::problem::CoverProblem;
use super::settings::{Method, N, QUEENS, REVEAL, place, read_queens};
use super::setup::{self, Setup};
use super::solver::{Question, Solver};
use super::{constraints, picture};
use crate::neighbours::neighbours;

pub struct Sandbox {
    setup: Setup,
    answer: Answer,
    /// The viewer's queens on the board, row by row, once there is a choice of theirs.
    placed: Option<Vec<Cell>>,
    before: Vec<Cell>,
    /// What is wrong with the key `queens`.
    problem: Option<CoverProblem>,
}

impl Sandbox {
    pub fn new(setup: Setup) -> Result<Self, SizeError> {
        let answer = Answer::new(setup.model, Goal::One)?;
        Ok(Self { setup, answer, placed: None, before: Vec::new(), problem: None })
    }

    fn load(&mut self, spec: &RunSpec) {
        self.problem = None;
        let chosen = match spec.get(&QUEENS) {
            "" => self.setup.given.clone(),
            text => Some(read_queens(text).unwrap_or_else(|pair| {
                self.problem = Some(CoverProblem::NotACell(pair.into()));
                Vec::new()
            })),
        };
        let n = self.setup.model.n();
        if let Some(outside) = chosen.iter().flatten().find(|queen| queen.row.max(queen.col) >= n) {
            self.problem = Some(CoverProblem::OffTheBoard(*outside, Context::at_rest(spec).naming(n)));
        }
        self.placed = chosen.map(|chosen| Cell::all(n).filter(|cell| chosen.contains(cell)).collect());
    }

    /// For each queen and direction, the next queen that she may not share that line with.
    fn clashes(&self, queens: &[Cell]) -> Vec<(Cell, Cell)> {
        let pairs = neighbours(queens).into_iter().map(|(queen, other, _)| (queen, other));
        pairs.filter(|&(queen, other)| self.setup.model.clash(queen, other).is_some()).collect()
    }

    fn draw_board(&self, frame: &Frame, scene: &mut Scene) {
        let (grid, queens) = (picture::board(scene, frame, self.setup.model.n()), self.queens());
        let is_model = self.setup.method == Method::Model;
        let uncovered = picture::gaps(scene, grid, &queens);
        if let Some(constraint) = constraints::pointed(frame.context, grid.n) {
            picture::light(scene, grid, constraint);
        }
        for (a, b) in self.clashes(&queens) {
            grid.attack(scene, a, b, Tone::CellBad, 1.0);
        }
        let size = (grid.side() * 0.36).clamp(8.0, 22.0);
        for cell in Cell::all(grid.n).filter(|cell| !queens.contains(cell)) {
            let count = picture::guard_count(&queens, cell);
            if is_model || count > 0 {
                let shown = if is_model { 0 } else { count };
                scene.text(grid.centre(cell), size, &shown.to_string()).fill(Tone::Queen).alpha(0.7);
            }
        }
        picture::queens(scene, grid, frame, &self.before, &queens);
        if is_model {
            queens.iter().filter(|_| grid.side() > 24.0).for_each(|&queen| grid.tag(scene, queen, "1"));
            let legend = [Legend::Glyph(Glyph::Text("○"), Tone::Ink, phrase!("cover-legend-uncovered"))];
            grid.footer(scene, &say!("cover-model-footer", sum = queens.len()), &legend);
        } else {
            let legend = [Legend::Note(phrase!("cover-legend-guards"))];
            grid.footer(scene, &uncovered, &legend);
        }
    }

    fn answer_pane(&self, title: Phrase, show: Control) -> Pane {
        let mut pane = Pane::new("answer", title).block(self.answer.verdict());
        pane.blocks.extend(self.answer.progress());
        pane.block(Block::Controls(vec![show, Control::button(phrase!("board-clear"), Action::Set(place(&[])))]))
    }

    fn model_columns(&self, context: Context) -> Vec<Column> {
        let model = self.setup.model;
        let tiles = Pane::new("model", phrase!("cover-model-title"))
            .hint(phrase!("cover-model-hint"))
            .canvas(phrase!("cover-model-label"), 0.9)
            .grow()
            .block(Block::Controls(self.setup.switches()));
        let mut detail = Pane::new("constraint", phrase!("cover-constraints-title")).grow();
        detail.blocks = constraints::written(context, model, &self.queens());
        // With no queens of the viewer's, the board follows the optimum as families are switched.
        let solve = Control::button(
            phrase!("cover-solve"),
            Action::Set(Link::of(&N, model.n()).and(&BOARD, "").and(&QUEENS, "")),
        );
        let answer = self.answer_pane(phrase!("cover-optimum-title"), solve).block(Block::Controls(setup::downloads()));
        vec![
            Column::new(4.2, vec![Pane::board(model.n())]),
            Column::new(5.2, vec![tiles]),
            Column::new(3.1, vec![detail, answer]),
        ]
    }

    fn try_columns(&self, context: Context) -> Vec<Column> {
        let (n, queens) = (self.setup.model.n(), self.queens());
        let guarded = |times: std::ops::Range<usize>| {
            Cell::all(n).filter(|&cell| times.contains(&picture::guard_count(&queens, cell))).count() as u64
        };
        let counters = Block::counters(&[
            (phrase!("cover-count-queens"), queens.len() as u64),
            (phrase!("cover-count-uncovered"), guarded(0..1)),
            (phrase!("cover-count-once"), guarded(1..2)),
            (phrase!("cover-count-more"), guarded(2..usize::MAX)),
            (phrase!("cover-count-attacks"), self.clashes(&queens).len() as u64),
        ]);
        let yours =
            Pane::new("counters", phrase!("cover-yours-title")).block(counters).block(Block::note(self.setup.rules()));
        let mut answer = self
            .answer_pane(phrase!("cover-compare-title"), Control::Setting(&REVEAL))
            .grow()
            .block(Block::note(self.answer.proof()));
        if context.spec.get(&REVEAL) {
            let places = picture::cell_list(context.naming(n), &self.answer.best());
            answer = answer.canvas(say!("cover-compare-label", places), 1.6);
        }
        vec![Column::new(3.0, vec![Pane::board(n)]), Column::new(2.0, vec![yours, answer])]
    }
}

impl Appearance for Sandbox {
    fn view(&self, context: Context) -> View {
        self.setup.view(if self.setup.method == Method::Model {
            self.model_columns(context)
        } else {
            self.try_columns(context)
        })
    }

    fn narrate(&self, context: Context) -> Narration {
        let (model, queens) = (self.setup.model, self.queens());
        let naming = context.naming(model.n());
        let size = queens.len() as u64;
        let uncovered = if model.has(Family::Covering) { picture::uncovered(model.n(), &queens).len() } else { 0 };
        let (best, lower) = (self.answer.size(), self.answer.lower());
        let (badge, tone, text) = match self.clashes(&queens).first() {
            Some(&(a, b)) => {
                let family = a.line_to(b).map_or("", |line| Family::AtMostOne(line).key());
                let text = say!("cover-attack", family, place = naming.short(a), other_place = naming.short(b));
                (phrase!("cover-attack-badge"), Tone::Bad, text)
            }
            None if uncovered > 0 && size == 0 => {
                let task = Narration::new(phrase!("cover-task-badge"), Tone::Accent, phrase!("cover-task"));
                return task.inviting(phrase!("cover-task-invitation"));
            }
            None if uncovered > 0 => {
                (phrase!("cover-not-yet-badge"), Tone::Warn, say!("cover-not-yet", cells = uncovered, queens = size))
            }
            None if size == 0 => (phrase!("cover-minimum-badge"), Tone::Good, self.answer.proof()),
            None if size == lower => (phrase!("cover-minimum-badge"), Tone::Good, say!("cover-minimum", queens = size)),
            None if self.answer.is_proven() => {
                (phrase!("cover-works-badge"), Tone::Accent, say!("cover-works-above-minimum", queens = size, best))
            }
            None => {
                (phrase!("cover-works-badge"), Tone::Accent, say!("cover-works-unproven", queens = size, best, lower))
            }
        };
        self.setup.qualified(Narration::new(badge, tone, text))
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        let model = self.setup.model;
        match pane {
            "model" => constraints::draw(scene, frame, model, &self.queens()),
            "answer" => {
                Grid { area: frame.area.inset(4.0).square(), n: model.n() }.miniature(scene, &self.answer.best());
            }
            _ => self.draw_board(frame, scene),
        }
    }

    fn queens(&self) -> Vec<Cell> {
        match &self.placed {
            None if self.setup.method == Method::Model => self.answer.best(),
            placed => placed.clone().unwrap_or_default(),
        }
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let (model, queens) = (self.setup.model, self.queens());
        let naming = context.naming(model.n());
        let own = picture::describe(naming, &queens, cell);
        match self.setup.method {
            Method::Model => {
                let label = constraints::summary(naming, model, picture::covering(cell), &queens);
                sentences([own, say!("cover-full-stop", label)])
            }
            _ => own,
        }
    }
}

impl Assessment for Sandbox {
    fn subject(&self) -> Option<Subject> {
        Some(self.setup.subject(self.queens()))
    }
}

impl Playback for Sandbox {}

impl Interaction for Sandbox {
    type Command = Command;

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        self.setup.adapt(next, context.spec)
    }

    fn act(&mut self, input: Input<Command>, _: Context) -> Reply {
        let mut queens = self.queens();
        match input {
            Input::Cell(_, cell) if !queens.contains(&cell) => queens.push(cell),
            Input::Cell(_, cell) | Input::Drag(_, cell, None) => queens.retain(|&queen| queen != cell),
            Input::Drag(_, from, Some(to)) if !queens.contains(&to) => {
                queens.retain(|&queen| queen != from);
                queens.push(to);
            }
            Input::Command(Command::ToggleSearch) => {
                self.answer.toggle();
                return Reply::Nothing;
            }
            _ => return self.setup.act(&input),
        }
        Reply::Edit(place(&queens))
    }

    fn is_draggable(&self, _: &str, cell: Cell) -> bool {
        self.queens().contains(&cell)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.before = self.queens();
        self.load(context.spec);
        (self.before != self.queens()).then_some(0.25)
    }

    fn problem(&self) -> Option<Problem> {
        self.problem.clone().map(Problem::from)
    }
}

impl Background for Sandbox {
    type Job = Solver;

    fn jobs(&self, _: usize) -> Vec<Question> {
        self.answer.job().into_iter().collect()
    }

    fn hear(&mut self, news: News<Solver>) {
        self.answer.hear(&news);
    }
}
