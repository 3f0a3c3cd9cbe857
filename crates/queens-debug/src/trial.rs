//! One run, followed and judged.

use std::rc::Rc;

use queens_core::internal::pace::Pace;
use queens_core::{Axis, Cell};

use crate::finding::{Conclusion, Doubt, Fault, Finding};
use crate::judge::{Anchor, Case, judge};
use crate::log::Log;
use crate::path::axis_of;
use crate::reading::{Extent, Reading, extents, readings};
use crate::recording::Recording;
use crate::report::{Report, printed_size};
use crate::search::{Cursor, Node, Search, Tree, follow};
use crate::source::Source;
use crate::steps::Steps;
use crate::style::{Style, Truth};
use crate::suspects::suspects;
use crate::wire::{Ending, Supply};

/// So many readings are followed in turn, until one explains the results.
const MOST_TRIED: usize = 3;

/// A run as it came from its runner.
#[derive(Debug)]
pub(crate) struct Run {
    pub recording: Recording,
    pub ending: Ending,
    /// A log has none.
    pub source: Option<Rc<Source>>,
    /// The N that was on offer.
    pub asked: u32,
}

/// One run of a program at one size.
#[derive(Debug)]
pub struct Trial {
    /// The size that it worked on. That is the size on offer, if nothing tells.
    pub n: u32,
    /// The verdict.
    pub finding: Finding,
    /// What the search does. There is none if it cannot be followed, and then only the output is graded.
    pub style: Option<Style>,
    /// The variables that may hold the queens, best first.
    pub readings: Vec<Reading>,
    /// The index of the one that is followed.
    pub taken: Option<usize>,
    pub(crate) run: Rc<Run>,
    pub(crate) search: Search,
    pub(crate) steps: Steps,
}

/// A search, and how it was come by.
struct Followed {
    search: Search,
    cursor: Option<Cursor>,
    style: Option<Style>,
}

impl Trial {
    /// The search tree. It has only its root if the search is not followed.
    pub const fn tree(&self) -> &Tree {
        &self.search.tree
    }

    /// How the run ended.
    pub fn ending(&self) -> &Ending {
        &self.run.ending
    }

    /// How the program was handed N, if it asked for it.
    pub fn supply(&self) -> Option<Supply> {
        self.run.recording.supply.map(|supply| supply.0)
    }

    /// Whether it is a log, and not a program.
    pub fn is_log(&self) -> bool {
        self.run.source.is_none()
    }

    /// Whether the program did more than is recorded or followed.
    pub fn is_cut(&self) -> bool {
        self.run.recording.is_cut || self.search.is_cut
    }

    /// How many lines were recorded.
    pub fn lines_run(&self) -> u32 {
        self.run.recording.lines_run
    }

    /// The number of the last step.
    pub const fn last_step(&self) -> u64 {
        self.steps.last()
    }

    /// `choice` is the [id](Reading::id) of the reading to follow, in place of the best.
    pub(crate) async fn of_program(run: Rc<Run>, choice: Option<String>) -> Self {
        let (recording, pace) = (&run.recording, &mut Pace::default());
        let mut best = (Extent { n: run.asked, span: 0..recording.end(), is_whole_run: true }, Vec::new());
        let sizes = extents(recording, run.asked, printed_size(&recording.output).await);
        let is_size_known = !sizes.is_empty();
        for (rank, extent) in sizes.into_iter().enumerate() {
            let found = readings(recording, &extent, pace).await;
            // Any search also looks like the start of one on a larger board, so a less likely size must fit far better.
            let merit = |readings: &[Reading]| readings.first().map_or(0.0, |reading| reading.merit);
            if rank == 0 || merit(&found) > 1.5 * merit(&best.1) + 1.0 {
                best = (extent, found);
            }
        }
        let (extent, readings) = best;
        let (truth, report) = (Truth::of(extent.n).await, Report::of(&recording.output, extent.n, pace).await);
        let chosen = readings.iter().position(|reading| Some(reading.id()) == choice);
        let (mut followed, mut taken) = (Followed::nothing(extent.n), None);
        for index in chosen.map_or(0..readings.len().min(MOST_TRIED), |chosen| chosen..chosen + 1) {
            let tried = Followed::by(&readings[index], &run, &extent, truth, pace).await;
            if chosen.is_some() || tried.explains(&run, &report, truth) {
                (followed, taken) = (tried, Some(index));
                break;
            }
            // A local search has many scratch lists, and one of them may look like backtracking by chance.
            if tried.wanders(&run) {
                break;
            }
        }
        let mut trial = Self::judged(run.clone(), &extent, truth, followed, &report, pace).await;
        // Results cannot be wrong for a size that is only a guess.
        if !is_size_known
            && !matches!(trial.finding.conclusion.fault(), None | Some(Fault::Exception { .. } | Fault::Endless { .. }))
        {
            trial.finding =
                Finding { conclusion: Conclusion::Unknown(Doubt::NothingSeen), suspects: Vec::new(), ..trial.finding };
        }
        Self { readings, taken, ..trial }
    }

    pub(crate) async fn of_log(log: Log) -> Self {
        let Log { recording, changes, n, axis, .. } = log;
        let (extent, pace) = (Extent { n, span: 0..recording.end(), is_whole_run: true }, &mut Pace::default());
        let (truth, report) = (Truth::of(n).await, Report::of(&recording.output, n, pace).await);
        let search = follow(&changes, (n, axis), true, Vec::new(), pace).await;
        let style = Some(Style::of(&search, truth, pace).await);
        let run = Rc::new(Run { recording, ending: Ending::Finished { status: 0 }, source: None, asked: n });
        Self::judged(run, &extent, truth, Followed { search, cursor: None, style }, &report, pace).await
    }

    async fn judged(
        run: Rc<Run>,
        extent: &Extent,
        truth: Option<Truth>,
        followed: Followed,
        report: &Report,
        pace: &mut Pace,
    ) -> Self {
        let Followed { mut search, cursor, style } = followed;
        let Run { recording, ending, source, .. } = &*run;
        let steps = Steps::number(recording, &mut search, pace).await;
        let case = Case { recording, ending, source: source.as_deref(), extent, truth, search: &search, style, cursor };
        let judgement = judge(&case, report, pace).await;
        pace.spend(usize::MAX).await;
        let step = match judgement.anchor {
            Anchor::Move(index) => steps.of_move(index),
            Anchor::Time(at) => steps.of_time(at),
            Anchor::End => steps.last(),
        };
        let stated = ending.line().filter(|_| judgement.anchor == Anchor::End);
        let line = stated.unwrap_or_else(|| recording.line(case.time(judgement.anchor)));
        let suspects = match judgement.conclusion {
            Conclusion::Wrong(_) if source.is_none() => vec![line],
            Conclusion::Unknown(_) => stated.into_iter().collect(),
            _ => suspects(&case, &judgement),
        };
        let finding = Finding { conclusion: judgement.conclusion, step, line, suspects };
        Self { n: extent.n, finding, style, readings: Vec::new(), taken: None, run, search, steps }
    }
}

impl Followed {
    fn nothing(n: u32) -> Self {
        Self { search: Search::new(n, Axis::Rows), cursor: None, style: None }
    }

    async fn by(
        reading: &Reading,
        Run { recording, source, .. }: &Run,
        extent: &Extent,
        truth: Option<Truth>,
        pace: &mut Pace,
    ) -> Self {
        let mut changes = reading.changes(recording, extent, pace).await;
        let has_rows = reading.form.has_rows();
        let mut axis = if has_rows { axis_of(changes.iter().map(|change| &change.queens[..])) } else { Axis::Rows };
        let cursor = Cursor::find(&changes, (extent.n, axis), recording);
        // A vector does not say what it lists, but the program's own word for an entry may.
        if !has_rows && cursor.is_some_and(|cursor| cursor.runs_through_rows(recording)) {
            axis = Axis::Columns;
            changes
                .iter_mut()
                .flat_map(|change| &mut change.queens)
                .for_each(|queen| *queen = Cell::new(queen.col, queen.row));
        }
        let is_copied = 2 * changes.iter().filter(|change| change.is_copy).count() > changes.len();
        let turns = match cursor.zip(source.as_ref()) {
            Some((cursor, source)) => cursor.turns(recording, source, &extent.span, pace).await,
            None => Vec::new(),
        };
        let search = follow(&changes, (extent.n, axis), is_copied || reading.form.keeps_stale(), turns, pace).await;
        let style = Some(Style::of(&search, truth, pace).await);
        Self { search, cursor, style }
    }

    /// Whether it moves queens about at random, as a local search does.
    fn wanders(&self, run: &Run) -> bool {
        let tree = &self.search.tree;
        let level = |node: &Node| tree.axis.split(node.cell).0;
        let leaps = |node: &Node| node.depth > 0 && level(node) != node.depth - 1 && level(node) != tree.n - node.depth;
        run.source.as_ref().is_some_and(|source| source.is_random())
            && tree.nodes.iter().any(|node| leaps(node) || !node.is_peaceful && !node.children.is_empty())
    }

    /// Whether this is the program's search, and not a variable that happens to look like one.
    fn explains(&self, run: &Run, report: &Report, truth: Option<Truth>) -> bool {
        let (tree, found) = (&self.search.tree, self.style.map_or(0, |style| style.found));
        let is_counted = truth.is_some_and(|truth| report.count.is_some_and(|claim| claim.count == truth.solutions));
        let reported =
            if is_counted { report.count.map_or(0, |claim| claim.count) } else { report.distinct().len() as u64 };
        // A program may mirror and turn what it finds, or keep its last queen out of the variable.
        let last_but_one = tree.nodes.iter().filter(|node| node.is_peaceful && node.depth + 1 == tree.n).count() as u64;
        let accounts =
            8 * found >= reported || self.cursor.is_none() && last_but_one >= reported || run.recording.is_cut;
        // A variable that only ever holds finished solutions shows results, and no search.
        let holds_results = self.search.jumps > 0
            && tree.nodes.iter().all(|node| node.solutions > 0)
            && tree.node(0).solutions <= self.search.jumps;
        accounts && !holds_results && !self.wanders(run)
    }
}
