//! The exact solver as a background job, and what a view knows of its result.

use queens_core::Cell;
use queens_core::cover::{Family, Goal, Minimum, Model, Proof, SizeError};
use queens_core::text::counted;

use crate::lesson::{Job, Opened, Report};
use crate::theme::Tone;
use crate::view::{Action, Block, Control};

/// A report starts with: finished, lower bound, proven by search, per cent done, size of the best cover. Then come the
/// best cover and, once a gallery has finished, every minimum cover, as a row byte and a column byte for each queen.
const HEADER: usize = 5;

struct Solver(Minimum, Goal);

impl Solver {
    fn is_finished(&self) -> bool {
        self.0.is_done() || self.0.is_spent()
    }
}

impl Job for Solver {
    fn work(&mut self) -> bool {
        self.0.work();
        self.is_finished()
    }

    fn report(&self) -> Vec<u8> {
        let job = &self.0;
        let mut bytes = vec![
            self.is_finished().into(),
            job.lower_bound() as u8,
            (job.proof() == Proof::Search).into(),
            (job.progress() * 100.0) as u8,
            job.best().len() as u8,
        ];
        let mut write = |cover: &[Cell]| bytes.extend(cover.iter().flat_map(|cell| [cell.row as u8, cell.col as u8]));
        write(job.best());
        if self.1 == Goal::All && job.is_done() {
            (0..job.count()).filter_map(|index| job.cover(index)).for_each(|cover| write(&cover));
        }
        bytes
    }
}

/// Starts the job `N GOAL FAMILY…`, where GOAL is `one` or `all` and the families are those left out.
pub fn start(input: &str) -> Opened<dyn Job> {
    let words: Vec<&str> = input.split(' ').collect();
    let goal = if words.contains(&"all") { Goal::All } else { Goal::One };
    let off = Family::ALL.into_iter().filter(|family| words.contains(&family.key()));
    let job =
        Model::new(words[0].parse().unwrap_or(0)).and_then(|all| Minimum::new(off.fold(all, Model::without), goal));
    Ok(Box::new(Solver(job.map_err(|error| error.to_string())?, goal)))
}

pub struct Answer {
    pub model: Model,
    input: String,
    /// The latest report.
    bytes: Vec<u8>,
    stopped: bool,
}

impl Answer {
    pub fn new(model: Model, goal: Goal) -> Result<Self, SizeError> {
        let mut solver = Solver(Minimum::new(model, goal)?, goal);
        // Small boards are done within these few milliseconds, and need no worker.
        let _ = (0..4).any(|_| solver.work());
        let mut input = format!("{} {}", model.n(), if goal == Goal::All { "all" } else { "one" });
        for family in Family::ALL.into_iter().filter(|&family| !model.has(family)) {
            input.extend([" ", family.key()]);
        }
        Ok(Self { model, input, bytes: solver.report(), stopped: false })
    }

    pub fn job(&self) -> Option<String> {
        self.is_running().then(|| self.input.clone())
    }

    /// A restarted job begins with worse bounds than are already known, so those are kept until it catches up.
    pub fn hear(&mut self, report: &Report) {
        if report.input == self.input && !self.stopped && report.bytes.len() >= HEADER {
            if report.bytes[1] >= self.bytes[1] && report.bytes[4] <= self.bytes[4] {
                self.bytes = report.bytes.to_vec();
            }
            self.bytes[3] = report.bytes[3];
        }
    }

    /// Stops the search, or starts it again.
    pub fn toggle(&mut self) {
        self.stopped = !self.stopped;
    }

    pub fn is_finished(&self) -> bool {
        self.bytes[0] == 1
    }

    pub fn is_running(&self) -> bool {
        !self.is_finished() && !self.stopped
    }

    pub fn lower(&self) -> u64 {
        self.bytes[1].into()
    }

    /// The queens in the best cover found.
    pub fn size(&self) -> u64 {
        self.bytes[4].into()
    }

    pub fn is_proven(&self) -> bool {
        self.lower() == self.size()
    }

    pub fn best(&self) -> Vec<Cell> {
        self.stored(0)
    }

    /// The minimum covers of a finished gallery. The empty cover takes no bytes, and is the only one of its size.
    pub fn count(&self) -> usize {
        (self.bytes.len() - HEADER).checked_div(2 * self.size() as usize).map_or(1, |stored| stored - 1)
    }

    pub fn cover(&self, index: usize) -> Vec<Cell> {
        self.stored(index + 1)
    }

    fn stored(&self, index: usize) -> Vec<Cell> {
        let size = self.size() as usize;
        let pairs = self.bytes[HEADER..].chunks_exact(2).skip(index * size).take(size);
        pairs.map(|pair| Cell::new(pair[0].into(), pair[1].into())).collect()
    }

    /// What may be claimed, and no more.
    pub fn verdict(&self) -> Block {
        let queens = counted(self.size(), "queen");
        if self.is_proven() {
            Block::Heading(format!("Minimum: {queens}"), Tone::Good)
        } else {
            Block::Heading(format!("Best found: {queens}. Proven lower bound: {}", self.lower()), Tone::Warn)
        }
    }

    /// Why no smaller cover than the lower bound exists.
    pub fn proof(&self) -> String {
        match self.lower() {
            0 => "Without the covering constraints nothing asks for a queen, so the empty board is best.".into(),
            1 => "The empty board guards nothing.".into(),
            lower if self.bytes[2] == 1 => {
                format!("An exhaustive search shows that {} cannot cover the board.", counted(lower - 1, "queen"))
            }
            lower => format!(
                "Fewer than {lower} cannot do. With k queens, the empty rows and columns cross in a grid with at least \
                 4(N − k) − 4 cells on its rim. A queen’s diagonals reach at most 4 of them, so k ≥ (N − 1)/2."
            ),
        }
    }

    /// The progress bar and its button, while there is something left to do.
    pub fn progress(&self) -> Vec<Block> {
        let button = |label| Block::Controls(vec![Control::button(label, Action::new("search", ""))]);
        if self.is_finished() {
            return Vec::new();
        }
        if self.stopped {
            return vec![button("Search again")];
        }
        let label = if self.model.n() > Minimum::EXACT_N {
            "Looking for a smaller cover".into()
        } else {
            format!("Trying every way to place {}", counted(self.lower(), "queen"))
        };
        vec![Block::Progress(label, Some(f64::from(self.bytes[3]) / 100.0)), button("Stop")]
    }
}
