//! Boards too large to animate: a job solves and verifies them, and the lesson shows the result.

use std::fmt::Write;

use queens_core::{Axis, Cell};
use queens_player::job::News;
use queens_player::key::{Key, Whole};
use queens_player::keys::AXIS;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::view::{Block, Column, Control, Item, Narration, Pane, View};
use queens_player::{Action, Context, Frame, Link, RunSpec, Scene};
use queens_scene::naming::Style;
use queens_scene::theme::Tone;
use queens_words::number::{Decimal, grouped};
use queens_words::say;

use super::command::Command;
use super::settings::{COL, N, PAIRS, ROW, SEED, SPAN, reshuffle};
use super::solver::{Progress, Question, Solver};
use super::{code, own, plot, words};

pub struct Large {
    n: u32,
    axis: Axis,
    question: Question,
    progress: Progress,
    seconds: f64,
}

impl Large {
    pub const fn new(n: u32, axis: Axis, seed: u64) -> Self {
        Self { n, axis, question: Question { n, seed }, progress: Progress::Searching { rows: 0 }, seconds: 0.0 }
    }

    /// Empty until verified.
    fn entries(&self) -> &[u32] {
        if let Progress::Verified { columns, .. } = &self.progress { columns } else { &[] }
    }

    /// The keys that name a line of the axis, and a line across it.
    const fn finders(&self) -> (&'static Key<Whole>, &'static Key<Whole>) {
        match self.axis {
            Axis::Rows => (&ROW, &COL),
            Axis::Columns => (&COL, &ROW),
        }
    }

    /// The line of the axis whose queen the viewer asked for, counted from 1, or else the middle one.
    fn level(&self, context: Context) -> u32 {
        let (along, across) = self.finders();
        // A solution has one queen on each line across the axis too. A line past the board stays past it.
        let crossing = |line: u32| (1..).zip(self.entries()).find(|&(_, &it)| it + 1 == line).map_or(line, |it| it.0);
        let asked = context.spec.given(along).or_else(|| context.spec.given(across).map(crossing));
        asked.unwrap_or(self.n.div_ceil(2))
    }

    fn sought(&self, context: Context) -> Option<Cell> {
        let level = self.level(context) - 1;
        self.entries().get(level as usize).map(|&index| self.axis.cell(level, index))
    }

    /// How many rows the plot shows before the viewer zooms.
    fn span(&self, context: Context) -> u32 {
        context.spec.given(&SPAN).map_or(self.n, |span| span.min(self.n))
    }

    fn result(&self) -> Pane {
        let pane = Pane::new("counters", say!("repair-result-title"));
        let progress = |label, rows| Block::Progress(label, Some(f64::from(rows) / f64::from(self.n)));
        match self.progress {
            Progress::Searching { rows } => pane.block(progress(say!("repair-result-placing"), rows)),
            Progress::Verifying { rows } => pane.block(progress(say!("repair-large-verifying-badge"), rows)),
            Progress::Failed => pane.block(Block::Heading(say!("repair-result-failed"), Tone::Bad)),
            Progress::Verified { traded, .. } => {
                let mut rows = vec![
                    (say!("repair-result-drawn"), grouped((self.n - traded).into())),
                    (say!("repair-result-traded"), grouped(traded.into())),
                ];
                if self.seconds > 0.0 {
                    rows.push((
                        say!("repair-result-time"),
                        say!("repair-result-seconds", seconds = Decimal(self.seconds, 3)),
                    ));
                }
                pane.block(Block::Heading(say!("repair-result-verified"), Tone::Good))
                    .block(Block::Rows(rows))
                    .block(Block::Controls(vec![Control::button(say!("repair-result-download"), Command::Download)]))
            }
        }
    }

    fn find(&self, context: Context) -> Pane {
        let text = match self.sought(context) {
            Some(queen) => say!("repair-find-marked", cell = context.naming(self.n).cell(queen)),
            None if self.entries().is_empty() => say!("repair-find-not-yet"),
            None => say!("repair-find-off-board", n = self.n),
        };
        let spans = (1..6).rev().map(|power| 10u32.pow(power)).filter(|&span| span < self.n);
        let chip = |span: u32| {
            let action = Action::set(&SPAN, span);
            Item::new(grouped(span.into())).active(span == self.span(context)).action(action)
        };
        let mut pane = Pane::new("find", say!("repair-find-title"))
            .grow()
            .block(Block::Controls(vec![Control::setting_at(self.finders().0, self.level(context))]));
        let is_named_otherwise = context.naming(self.n).style != Style::FromOne;
        pane.blocks.extend(is_named_otherwise.then(|| Block::note(say!("counted-from-one"))));
        pane.block(Block::text(text))
            .block(Block::note(say!("repair-find-span", axis = self.axis)))
            .block(Block::Chips([self.n].into_iter().chain(spans).map(chip).collect()))
    }
}

impl Appearance for Large {
    fn view(&self, context: Context) -> View {
        let label = say!("repair-plot-label", n = self.n);
        let board = Pane::picture(label, 0.98).zoomable(f64::from(self.n) / 8.0);
        let mut code = code::of_large(&self.progress, self.axis);
        if context.spec.get(&PAIRS) {
            code = code.block(Block::note(words::too_large_for_pairs()));
        }
        View {
            toolbar: vec![Control::Setting(&N), reshuffle(context.spec)],
            more: vec![Control::Setting(&SEED), Control::Setting(&AXIS)],
            columns: vec![
                Column::new(1.9, vec![board]),
                Column::new(1.0, vec![self.result(), self.find(context)]),
                Column::new(1.05, vec![code]),
            ],
            ..View::default()
        }
    }

    fn narrate(&self, _: Context) -> Narration {
        let (n, axis) = (self.n, self.axis);
        let (badge, tone, text) = match self.progress {
            Progress::Searching { .. } => {
                (say!("repair-badge-searching"), Tone::Accent, say!("repair-large-placing", n))
            }
            Progress::Verifying { .. } => {
                (say!("repair-large-verifying-badge"), Tone::Accent, say!("repair-large-verifying", axis))
            }
            Progress::Verified { .. } => {
                (say!("repair-large-verified-badge"), Tone::Good, say!("repair-large-verified", n, axis))
            }
            Progress::Failed => (say!("repair-large-failed-badge"), Tone::Bad, say!("repair-large-failed")),
        };
        Narration::new(badge, tone, text)
    }

    fn draw(&self, _: &str, frame: &Frame, scene: &mut Scene) {
        plot::draw(self.n, self.entries(), self.sought(frame.context), self.span(frame.context), frame, scene);
    }

    fn queens(&self) -> Vec<Cell> {
        // A solution has one queen in each row along either axis, so no sorting is needed to list them by row.
        let mut queens = vec![Cell::default(); self.entries().len()];
        for queen in (0..).zip(self.entries()).map(|(level, &index)| self.axis.cell(level, index)) {
            queens[queen.row as usize] = queen;
        }
        queens
    }

    /// The plot has no cells to point at. Its queens are found by row or column.
    fn describe(&self, _: &str, _: Cell, _: Context) -> String {
        String::new()
    }
}

impl Assessment for Large {}

impl Playback for Large {}

impl Interaction for Large {
    type Command = Command;

    fn act(&mut self, input: Input<Command>, _: Context) -> Reply {
        if input != Input::Command(Command::Download) {
            return Reply::Nothing;
        }
        let mut text = String::new();
        for (level, index) in (1..).zip(self.entries()) {
            _ = write!(text, "{}{}", index + 1, if level == self.n { '\n' } else { ' ' });
        }
        Reply::download(format!("queens-{}.txt", self.n), text)
    }

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        own::adapt(context.spec, next)
    }
}

impl Background for Large {
    type Job = Solver;

    fn jobs(&self, _: usize) -> Vec<Question> {
        match self.progress {
            Progress::Searching { .. } | Progress::Verifying { .. } => vec![self.question],
            Progress::Verified { .. } | Progress::Failed => Vec::new(),
        }
    }

    fn hear(&mut self, news: News<Solver>) {
        if news.input == self.question {
            (self.progress, self.seconds) = (news.report, news.seconds);
        }
    }
}
