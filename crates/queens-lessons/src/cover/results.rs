//! Finished answers: one best cover, all minimum covers, or four boards as one figure.

use queens_core::Cell;
use queens_core::cover::SizeError;
use queens_core::internal::cover::{Goal, Minimum};
use queens_player::RunSpec;
use queens_player::job::News;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::view::{Block, Button, Column, Narration, Pane, View};
use queens_player::{Action, Context, Frame, Link, Scene};
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_tasks::Subject;
use queens_words::text::sentences;
use queens_words::{phrase, say};

use super::answer::Answer;
use super::command::Command;
use super::picture;
use super::settings::{METHOD, Method, N, PICK};
use super::setup::Setup;
use super::solver::{Question, Solver};

const FIGURE: [u32; 4] = [4, 6, 8, 10];
const PAGE: usize = 24;

pub struct Results {
    setup: Setup,
    /// One, or for the figure four.
    answers: Vec<Answer>,
    /// The cover of the gallery that the link asks for, from 0.
    asked: usize,
}

fn pick(index: usize) -> Action {
    Action::set(&PICK, index as u32 + 1)
}

/// `5 queens`, or with a warning where that is not proven.
fn caption(answer: &Answer) -> String {
    let (n, queens) = (answer.model.n(), answer.size());
    if answer.is_proven() { say!("cover-caption", n, queens) } else { say!("cover-caption-unproven", n, queens) }
}

impl Results {
    pub fn new(setup: Setup) -> Result<Self, SizeError> {
        let mut answers = Vec::new();
        if setup.method == Method::Figure {
            for n in FIGURE {
                answers.push(Answer::new(setup.model.resized(n)?, Goal::One)?);
            }
        } else {
            answers
                .push(Answer::new(setup.model, if setup.method == Method::Gallery { Goal::All } else { Goal::One })?);
        }
        Ok(Self { setup, answers, asked: 0 })
    }

    /// The index of the cover on the board, and the number of covers, once the gallery is complete.
    fn shown(&self) -> Option<(usize, usize)> {
        let answer = &self.answers[0];
        (self.setup.method == Method::Gallery && answer.is_finished())
            .then(|| (self.asked.min(answer.count() - 1), answer.count()))
    }

    fn gallery_pane(shown: usize, count: usize) -> Pane {
        let first = shown / PAGE * PAGE;
        let last = count.min(first + PAGE);
        Pane::new("gallery", say!("cover-gallery-title", first = first + 1, last, count))
            .canvas(phrase!("cover-gallery-label"), 1.0)
            .grow()
            .control(
                Button::new(phrase!("cover-gallery-previous"), pick(first.saturating_sub(PAGE))).enabled(first > 0),
            )
            .control(Button::new(phrase!("cover-gallery-next"), pick(last)).enabled(last < count))
    }

    fn draw_gallery(&self, frame: &Frame, scene: &mut Scene) {
        let Some((shown, count)) = self.shown() else { return };
        let (first, n) = (shown / PAGE * PAGE, self.setup.model.n());
        for (index, tile) in (first..count).zip(frame.area.inset(6.0).tiles(count.clamp(6, PAGE), 1.0)) {
            let (area, cover) = (tile.square().inset(5.0), self.answers[0].cover(index));
            Grid { area, n }.miniature(scene, &cover);
            if index == shown {
                scene.rect(area.inset(-2.5)).round(3.0).stroke(Tone::Accent, 3.0);
            }
            let places = picture::cell_list(frame.context.naming(n), &cover);
            scene.hit(area, pick(index), say!("cover-gallery-tile", number = index + 1, places));
        }
    }

    fn draw_figure(&self, frame: &Frame, scene: &mut Scene) {
        for (answer, tile) in self.answers.iter().zip(frame.area.tiles(FIGURE.len(), 0.88)) {
            let (n, queens) = (answer.model.n(), answer.best());
            let (grid, naming) = (Grid::fit(tile.inset(4.0), n, 30.0), frame.context.naming(n));
            grid.squares(scene);
            grid.coordinates(scene, naming);
            picture::rays(scene, grid, &queens, 1.0);
            picture::queens(scene, grid, frame, &queens, &queens);
            let (size, caption) = ((tile.w / 13.0).min(17.0), caption(answer));
            scene.text(grid.area.at(0.5, 1.0).moved(0.0, 18.0), size, &caption).within(tile.w - 8.0).bold();
            let label = say!("cover-figure-tile", caption, places = picture::cell_list(naming, &queens));
            scene.hit(grid.area, Action::Set(Link::of(&METHOD, Method::Gallery).and(&N, n)), label);
        }
    }
}

impl Appearance for Results {
    fn view(&self, context: Context) -> View {
        if self.setup.method == Method::Figure {
            let figure = Pane::new("figure", phrase!("cover-figure-title"));
            let figure =
                figure.canvas(phrase!("cover-figure-label"), 0.9).grow().block(Block::note(self.setup.rules()));
            return self.setup.view(vec![Column::new(1.0, vec![figure])]);
        }
        let (answer, n) = (&self.answers[0], self.setup.model.n());
        let pane = if let Some((shown, count)) = self.shown() {
            Self::gallery_pane(shown, count)
        } else {
            let mut pane = Pane::new("answer", phrase!("cover-result-title")).grow().block(answer.verdict());
            pane.blocks.extend(answer.progress());
            pane.block(Block::text(picture::cell_list(context.naming(n), &answer.best())))
                .block(Block::text(self.setup.rules()))
                .block(Block::note(answer.proof()))
        };
        self.setup.view(vec![Column::new(1.0, vec![Pane::board(n)]), Column::new(1.2, vec![pane])])
    }

    fn narrate(&self, _: Context) -> Narration {
        let answer = &self.answers[0];
        let (queens, lower) = (answer.size(), answer.lower());
        let (badge, tone, text) = if self.setup.method == Method::Figure {
            let captions = self.answers.iter().map(|answer| say!("cover-full-stop", label = caption(answer)));
            (phrase!("cover-figure-badge"), Tone::Good, sentences(captions))
        } else if let Some((shown, count)) = self.shown() {
            let which = if shown < self.asked {
                say!("cover-gallery-beyond")
            } else {
                say!("cover-gallery-shown", number = shown + 1)
            };
            (phrase!("cover-gallery-badge"), Tone::Good, sentences([say!("cover-gallery-count", count, queens), which]))
        } else if answer.is_finished() && answer.is_proven() {
            (phrase!("cover-proven-badge"), Tone::Good, say!("cover-result-proven", queens))
        } else {
            let badge = match (answer.is_running(), answer.is_finished()) {
                (true, _) => phrase!("cover-searching-badge"),
                (_, true) => phrase!("cover-unproven-badge"),
                _ => phrase!("cover-stopped-badge"),
            };
            let rest = match answer.model.n() {
                _ if answer.is_proven() => say!("cover-result-incomplete"),
                ..=Minimum::EXACT_N => say!("cover-result-smaller-may-exist"),
                _ => say!("cover-result-too-large"),
            };
            (badge, Tone::Warn, sentences([say!("cover-result-bounds", queens, lower), rest]))
        };
        self.setup.qualified(Narration::new(badge, tone, text))
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "figure" => self.draw_figure(frame, scene),
            "gallery" => self.draw_gallery(frame, scene),
            _ => {
                let (grid, queens) = (picture::board(scene, frame, self.setup.model.n()), self.queens());
                picture::rays(scene, grid, &queens, 1.0);
                if let Some(cell) = frame.context.cell("board") {
                    grid.inspect(scene, cell, &queens);
                }
                picture::queens(scene, grid, frame, &queens, &queens);
                grid.footer(scene, &caption(&self.answers[0]), &[]);
            }
        }
    }

    fn queens(&self) -> Vec<Cell> {
        match self.shown() {
            Some((index, _)) => self.answers[0].cover(index),
            None if self.setup.method == Method::Figure => Vec::new(),
            None => self.answers[0].best(),
        }
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        picture::describe(context.naming(self.setup.model.n()), &self.queens(), cell)
    }
}

impl Assessment for Results {
    fn subject(&self) -> Option<Subject> {
        Some(self.setup.subject(self.queens()))
    }
}

impl Playback for Results {}

impl Interaction for Results {
    type Command = Command;

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        self.setup.adapt(next, context.spec)
    }

    fn act(&mut self, input: Input<Command>, _: Context) -> Reply {
        if input == Input::Command(Command::ToggleSearch) {
            self.answers[0].toggle();
        }
        self.setup.act(&input)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.asked = context.spec.get(&PICK) as usize - 1;
        None
    }
}

impl Background for Results {
    type Job = Solver;

    fn jobs(&self, _: usize) -> Vec<Question> {
        self.answers.iter().filter_map(Answer::job).collect()
    }

    fn hear(&mut self, news: News<Solver>) {
        self.answers.iter_mut().for_each(|answer| answer.hear(&news));
    }
}
