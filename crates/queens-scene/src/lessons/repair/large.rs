//! Boards too large to animate: a job solves and verifies them, and the lesson shows the result.

use std::fmt::Write;

use queens_core::Cell;
use queens_core::repair::{self, MAX_ANIMATED, Phase};
use queens_core::text::{counted, decimal, grouped};

use super::SEED;
use super::{MAX_N, N, ROW, SPAN, plot, queens, reshuffle};
use crate::lesson::{Context, Frame, Input, Job, Lesson, Opened, Reply, Report};
use crate::listing::Listing;
use crate::scene::Scene;
use crate::theme::Tone;
use crate::view::{Action, Block, Column, Control, Item, Narration, Pane, View};

const CODE: &str = "\
columns = 1, 2, …, N
for 3.08 × N draws: ## @search
  draw an unused column
  if its diagonals are free:
    settle the next row there
for each row left over:
  trade columns with a random
    row, until both are safe
check every line afresh ## @verify";

/// A report is 32-bit words: one of these, a count, and once verified each row's column.
const SEARCHING: u32 = 0;
const VERIFYING: u32 = 1;
const VERIFIED: u32 = 2;
const FAILED: u32 = 3;

/// Starts the job whose input is N and the seed.
pub fn start(input: &str) -> Opened<dyn Job> {
    match input.split_once(' ').map(|(n, seed)| (n.parse::<u32>(), seed.parse())) {
        Some((Ok(n), Ok(seed))) if n > MAX_ANIMATED && u64::from(n) <= MAX_N => {
            Ok(Box::new(repair::Job::sosic_gu(n, seed)))
        }
        _ => Err(format!("A repair job takes N, from {} to {}, and a seed.", MAX_ANIMATED + 1, grouped(MAX_N))),
    }
}

impl Job for repair::Job {
    fn work(&mut self) -> bool {
        !Self::work(self)
    }

    fn report(&self) -> Vec<u8> {
        let head = match self.phase() {
            Phase::Searching(rows) => [SEARCHING, rows],
            Phase::Verifying(rows) => [VERIFYING, rows],
            Phase::Verified => [VERIFIED, self.traded()],
            Phase::Failed => [FAILED, 0],
        };
        let words: Vec<[u8; 4]> =
            head.iter().chain(self.solution().unwrap_or(&[])).map(|word| word.to_le_bytes()).collect();
        words.into_flattened()
    }
}

pub struct Large {
    n: u32,
    input: String,
    phase: Phase,
    /// Empty until verified.
    columns: Vec<u32>,
    traded: u32,
    seconds: f64,
}

impl Large {
    pub fn new(n: u32, seed: u64) -> Self {
        Self {
            n,
            input: format!("{n} {seed}"),
            phase: Phase::Searching(0),
            columns: Vec::new(),
            traded: 0,
            seconds: 0.0,
        }
    }

    /// The row that the viewer asked for, counted from 1, or else the middle one.
    fn row(&self, context: Context) -> u32 {
        if context.spec.has(&ROW) { context.spec.int(&ROW) as u32 } else { self.n.div_ceil(2) }
    }

    fn sought(&self, context: Context) -> Option<Cell> {
        let row = self.row(context) - 1;
        self.columns.get(row as usize).map(|&col| Cell::new(row, col))
    }

    /// How many rows the plot shows before the viewer zooms.
    fn span(&self, context: Context) -> u32 {
        if context.spec.has(&SPAN) { self.n.min(context.spec.int(&SPAN) as u32) } else { self.n }
    }

    fn result(&self) -> Pane {
        let pane = Pane::new("counters", "Result");
        let progress = |label: &str, rows| Block::Progress(label.into(), Some(f64::from(rows) / f64::from(self.n)));
        match self.phase {
            Phase::Searching(rows) => pane.block(progress("Placing queens", rows)),
            Phase::Verifying(rows) => pane.block(progress("Verifying", rows)),
            Phase::Failed => pane.block(Block::Heading("✕ Not verified".into(), Tone::Bad)),
            Phase::Verified => {
                let mut rows = vec![
                    ("Settled by a draw".into(), grouped((self.n - self.traded).into())),
                    ("Settled by a trade".into(), grouped(self.traded.into())),
                ];
                if self.seconds > 0.0 {
                    rows.push(("Time, with the check".into(), format!("{} s", decimal(self.seconds, 3))));
                }
                pane.block(Block::Heading("✓ Verified".into(), Tone::Good))
                    .block(Block::Rows(rows))
                    .block(Block::Controls(vec![Control::button("Download the solution", Action::new("download", ""))]))
            }
        }
    }

    fn find(&self, context: Context) -> Pane {
        let text = match self.sought(context) {
            Some(queen) => {
                format!("The ring marks the queen on {}.", context.naming(self.n).cell(queen))
            }
            None if self.columns.is_empty() => "There is no solution to look in yet.".into(),
            None => format!("The board has only {}.", counted(self.n.into(), "row")),
        };
        let spans = (1..6).rev().map(|power| 10u32.pow(power)).filter(|&span| span < self.n);
        let chip = |span: u32| {
            let action = Action::set(format!("{}={span}", SPAN.name));
            Item::new(grouped(span.into())).active(span == self.span(context)).action(action)
        };
        Pane::new("find", "Find a queen")
            .grow()
            .block(Block::Controls(vec![Control::SettingAt(&ROW, self.row(context).to_string())]))
            .block(Block::text(text))
            .block(Block::note("Rows to show around her:"))
            .block(Block::Chips([self.n].into_iter().chain(spans).map(chip).collect()))
    }
}

impl Lesson for Large {
    fn view(&self, context: Context) -> View {
        let label = format!("Plot of {}", counted(self.n.into(), "queen"));
        let board = Pane::new("board", "").canvas(&label, 0.98).grow().zoomable(f64::from(self.n) / 8.0);
        let mark = match self.phase {
            Phase::Searching(_) => "search",
            _ => "verify",
        };
        let note = format!(
            "Above {MAX_ANIMATED} rows every method gives way to this one. The draws leave only a few dozen rows to \
             repair, however large the board."
        );
        let code = Pane::new("code", "Sosič and Gu's method").grow().block(Listing::new(CODE, &[], &[]).block(mark));
        View {
            toolbar: vec![Control::Setting(&N), reshuffle(context.spec)],
            more: vec![Control::Setting(&SEED)],
            columns: vec![
                Column::new(1.9, vec![board]),
                Column::new(1.0, vec![self.result(), self.find(context)]),
                Column::new(1.05, vec![code.block(Block::note(note))]),
            ],
            ..View::default()
        }
    }

    fn narrate(&self, _: Context) -> Narration {
        let queens = counted(self.n.into(), "queen");
        match self.phase {
            Phase::Searching(_) => Narration::new("Searching", Tone::Accent, format!("Placing {queens}.")),
            Phase::Verifying(_) => Narration::new("Verifying", Tone::Accent, "Checking every column and diagonal."),
            Phase::Verified => {
                let text = format!("{queens}, and a separate check found no two on one column or diagonal.");
                Narration::new("Verified", Tone::Good, text)
            }
            Phase::Failed => Narration::new("Failed", Tone::Bad, "The answer failed its check. Try another start."),
        }
    }

    fn draw(&self, _: &str, frame: &Frame, scene: &mut Scene) {
        plot::draw(self.n, &self.columns, self.sought(frame.context), self.span(frame.context), frame, scene);
    }

    fn queens(&self) -> Vec<Cell> {
        queens(&self.columns)
    }

    /// The plot has no cells to point at. Its queens are found by row.
    fn describe(&self, _: &str, _: Cell, _: Context) -> String {
        String::new()
    }

    fn act(&mut self, input: Input, _: Context) -> Reply {
        if input != Input::Action("download", "") {
            return Reply::Nothing;
        }
        let mut text = String::new();
        for (row, col) in (1..).zip(&self.columns) {
            _ = write!(text, "{}{}", col + 1, if row == self.n { '\n' } else { ' ' });
        }
        Reply::Download { name: format!("queens-{}.txt", self.n), text }
    }

    fn jobs(&self, _: usize) -> Vec<String> {
        match self.phase {
            Phase::Searching(_) | Phase::Verifying(_) => vec![self.input.clone()],
            Phase::Verified | Phase::Failed => Vec::new(),
        }
    }

    fn hear(&mut self, report: &Report) {
        let mut words = report.bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        if report.input != self.input {
            return;
        }
        self.phase = match (words.next(), words.next()) {
            (Some(SEARCHING), Some(rows)) => Phase::Searching(rows),
            (Some(VERIFYING), Some(rows)) => Phase::Verifying(rows),
            (Some(VERIFIED), Some(traded)) => {
                (self.columns, self.traded, self.seconds) = (words.collect(), traded, report.seconds);
                Phase::Verified
            }
            _ => Phase::Failed,
        };
    }
}
