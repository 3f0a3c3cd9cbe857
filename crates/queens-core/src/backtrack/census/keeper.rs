//! The census itself: it keeps the branches, hands out tasks and takes in their results.

use std::collections::BTreeSet;

use super::branch::{Basis, Branch, RESOLUTION};
use super::plan::{Cut, Needs, Survey};
use super::size::Size;
use super::spot::Spot;
use super::task::{Measuring, Method, Task, probe_cost};
use super::window::{Bar, Window};
use crate::backtrack::{Backtrack, Event, Find, Prune, kind};
use crate::{Cell, Stepper};

/// The most quanta spent on counting a whole tree, and on counting a part that is zoomed into. Anything larger is
/// estimated. Two cores get through the first in a few seconds.
const REACH: f64 = 40_000.0;
const CLOSE_REACH: f64 = 1000.0;
/// Work of up to this many quanta is done by the census itself, as a worker would take longer to start.
const OWN_WORK: f64 = 200.0;
/// More work than that is shared out in about this many tasks.
const TASKS: f64 = 24.0;
/// Probes for the root, for any other branch of which nothing is known, and for a first look at each piece.
const ROOT_PROBES: u32 = 64;
const FIRST_PROBES: u32 = 8;
const ROUGH_PROBES: u32 = 2;
/// The root gets fewer if they would hold up the first picture for more than this.
const ROOT_QUANTA: f64 = 4.0;
/// The probes that are then shared among all the pieces in sight, and the fewest and most that one of them gets.
const FINE_PROBES: u32 = 32_768;
const FINE_RANGE: (u32, u32) = (16, 256);

/// What is known of where the run ends.
#[derive(Clone, Debug, PartialEq, Eq)]
enum End {
    /// It covers the whole tree.
    Last,
    /// At its first solution, which has not been found. Until then the whole tree is estimated.
    Sought,
    /// At the solution with this path.
    At(Vec<u8>),
    /// It has covered the whole tree in vain.
    Reached,
}

pub struct Census {
    spot: Spot,
    root: Branch,
    end: End,
    /// Whether the whole tree can be counted. The first probes decide that once and for all.
    is_affordable: bool,
    window: Window,
    /// Wide branches that are waiting to be split, the last first.
    wide: Vec<Cut>,
    own_task: Option<Measuring>,
    shared_tasks: Vec<Task>,
    /// Whether the window needs nothing more than what is under way.
    is_planned: bool,
}

impl Census {
    /// The census of the run that `search` is at some step of. `over` is a stronger pruning to lay over its own.
    pub fn new(search: &Backtrack, over: Option<Prune>) -> Self {
        let spot = Spot::root(search, over);
        let end = if search.options().find == Find::All { End::Last } else { End::Sought };
        let probes = ((ROOT_QUANTA / probe_cost(&spot)) as u32).clamp(FIRST_PROBES, ROOT_PROBES);
        let task = Task { method: Method::Probe(probes), pieces: vec![Vec::new()] };
        let mut probing = Measuring::new(spot.clone(), task);
        while !probing.work() {}
        let size = probing.sizes()[0].clone();
        Self {
            is_affordable: Method::Count.cost(&spot, &size) <= REACH,
            root: Branch::new(&spot, 0.0, size, Basis::Probes(probes)),
            spot,
            end,
            window: Window::default(),
            wide: Vec::new(),
            own_task: None,
            shared_tasks: Vec::new(),
            is_planned: false,
        }
    }

    pub const fn root(&self) -> &Branch {
        &self.root
    }

    pub const fn window(&self) -> &Window {
        &self.window
    }

    pub fn bars(&self) -> Vec<Bar<'_>> {
        self.window.bars(&self.root)
    }

    /// Whether it has yet to be told where the run stops.
    pub fn awaits_end(&self) -> bool {
        self.end == End::Sought
    }

    /// Whether the whole run is going to be counted exactly.
    pub fn is_within_reach(&self) -> bool {
        match self.end {
            End::Sought => false,
            End::Last => self.is_affordable,
            End::At(_) | End::Reached => true,
        }
    }

    /// Learns where a search for the first solution stops, from its `last` state.
    pub fn end_at(&mut self, last: &Backtrack) {
        let is_solved = last.tally().count(kind::SOLUTION) > 0;
        self.end = if is_solved { End::At(last.path()) } else { End::Reached };
        (self.wide, self.own_task, self.shared_tasks, self.is_planned) = (Vec::new(), None, Vec::new(), false);
        if is_solved {
            self.root = Branch::new(&self.spot, 0.0, self.root.size.clone(), Basis::Unknown);
            self.open(&last.path(), true);
        }
        if !self.look(self.window.clone()) {
            self.window = Window::default();
        }
    }

    /// Turns to another stretch of the run. Returns whether the run has the window's branch.
    pub fn look(&mut self, window: Window) -> bool {
        let exists = self.open(&window.anchor, false);
        if exists {
            self.window = window;
            // A cut that has begun is finished, or its pieces would be too coarse.
            self.wide.retain(|cut| cut.spot.is_some());
            if !self.is_counting() {
                // The first is under way, and to stop a worker costs more than to let it finish.
                self.shared_tasks.truncate(1);
            }
            self.is_planned = false;
        }
        exists
    }

    /// The ranks of the children that the run visits below the node at `path`.
    pub fn ranks_below(&mut self, path: &[u8]) -> Vec<u8> {
        // The way to any child splits its parent.
        self.open(&[path, &[0]].concat(), false);
        self.root.ranks_below(path)
    }

    /// The step at which the run enters the branch at `path`, once everything before it is counted.
    pub fn entry_step(&self, path: &[u8]) -> Option<u64> {
        self.root.entry_step(path)
    }

    /// Splits every branch above the one at `path`, and returns whether there is one. With `stops`, the run ends there.
    fn open(&mut self, path: &[u8], stops: bool) -> bool {
        for depth in 0..path.len() {
            let Some(branch) = self.root.descendant_mut(&path[..depth]) else { return false };
            if !branch.is_split()
                && let Some(spot) = self.spot.descend(&path[..depth])
            {
                branch.split(&spot, Basis::Unknown, stops.then_some(path[depth]));
                self.is_planned = false;
            }
        }
        self.root.descendant(path).is_some()
    }

    /// About half a millisecond of its own work. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        if let Some(mut measuring) = self.own_task.take() {
            if measuring.work() {
                self.take(measuring.task(), measuring.sizes());
            } else {
                self.own_task = Some(measuring);
            }
        } else if !self.wide.is_empty() {
            self.cut();
        } else if self.is_planned || self.is_counting() {
            return false;
        } else {
            self.plan();
        }
        true
    }

    /// The tasks that should be running elsewhere, as they are too long for [`work`](Self::work). Counts take all the
    /// `cores`. Probes only refine a picture that is there already, so they leave one for drawing it.
    pub fn tasks(&self, cores: usize) -> &[Task] {
        let most = if self.is_counting() { cores } else { cores.saturating_sub(1).max(1) };
        &self.shared_tasks[..most.min(self.shared_tasks.len())]
    }

    fn is_counting(&self) -> bool {
        self.shared_tasks.first().is_some_and(|task| task.method == Method::Count)
    }

    /// Takes in the result of one of those tasks.
    pub fn hear(&mut self, task: &Task, sizes: &[Size]) {
        if let Some(index) = self.shared_tasks.iter().position(|waiting| waiting == task) {
            self.shared_tasks.remove(index);
            self.take(task, sizes);
            self.is_planned &= !self.shared_tasks.is_empty();
        }
    }

    /// Splits about a quantum's worth of the wide branches.
    fn cut(&mut self) {
        let splits = (f64::from(self.spot.search.position.n()) / probe_cost(&self.spot)).max(1.0);
        for _ in 0..splits as usize {
            let Some(mut cut) = self.wide.pop() else { return };
            let spot = cut.spot.take().or_else(|| self.spot.descend(&cut.path));
            let branch = self.root.descendant_mut(&cut.path).filter(|branch| !branch.is_split());
            if let Some((branch, spot)) = branch.zip(spot) {
                self.wide.extend(cut.make(branch, &spot));
            }
        }
    }

    fn plan(&mut self) {
        self.root.sum_up();
        // A run that can be counted is counted whole first, since its total and its milestones wait for that.
        let (is_owed, whole) = (self.is_within_reach(), Window::default());
        let window = if is_owed && !self.root.is_exact() { &whole } else { &self.window };
        let end = if let End::At(path) = &self.end { path.as_slice() } else { &[] };
        let survey = Survey { window, held: [end, &self.window.anchor] };
        let Needs { unknown, wide, owed, shown, rough } = survey.needs(&mut self.root, is_owed);
        if !unknown.is_empty() {
            self.assign(Method::Probe(FIRST_PROBES), unknown);
        } else if !wide.is_empty() {
            self.wide = wide;
        } else if !owed.is_empty() {
            self.assign(Method::Count, owed);
        } else if !shown.is_empty() && self.can_count(&shown) {
            self.assign(Method::Count, shown.into_iter().map(|(path, _)| path).collect());
        } else if !rough.is_empty() {
            self.assign(Method::Probe(ROUGH_PROBES), rough);
        } else {
            self.refine(shown);
        }
    }

    /// Gives more probes to the pieces in sight that have had few, unless the workers are still on an earlier round.
    fn refine(&mut self, mut shown: Vec<(Vec<u8>, Basis)>) {
        let probes = (FINE_PROBES / shown.len().max(1) as u32).clamp(FINE_RANGE.0, FINE_RANGE.1);
        shown.retain(|&(_, basis)| basis < Basis::Probes(FINE_RANGE.0));
        if shown.is_empty() || !self.shared_tasks.is_empty() {
            self.is_planned = true;
        } else {
            self.assign(Method::Probe(probes), shown.into_iter().map(|(path, _)| path).collect());
        }
    }

    fn cost(&self, method: Method, path: &[u8]) -> f64 {
        self.root.descendant(path).map_or(0.0, |piece| method.cost(&self.spot, &piece.size))
    }

    fn can_count(&self, pieces: &[(Vec<u8>, Basis)]) -> bool {
        let spend = |left: f64, (path, _): &(Vec<u8>, Basis)| {
            Some(left - self.cost(Method::Count, path)).filter(|&left| left >= 0.0)
        };
        self.end != End::Sought && pieces.iter().try_fold(CLOSE_REACH, spend).is_some()
    }

    /// Makes tasks of these pieces. Of two that mirror each other, only one is measured.
    fn assign(&mut self, method: Method, mut pieces: Vec<Vec<u8>>) {
        let mut seen = BTreeSet::new();
        pieces.retain(|path| self.twin(path).is_none_or(|twin| !seen.contains(&twin)) && seen.insert(path.clone()));
        let costs: Vec<f64> = pieces.iter().map(|path| self.cost(method, path)).collect();
        let total: f64 = costs.iter().sum();
        if total <= OWN_WORK {
            self.own_task = Some(Measuring::new(self.spot.clone(), Task { method, pieces }));
            return;
        }
        self.is_planned = true;
        if !self.shared_tasks.is_empty() {
            return;
        }
        let mut room = 0.0;
        for (piece, cost) in pieces.into_iter().zip(costs) {
            if room <= 0.0 {
                self.shared_tasks.push(Task { method, pieces: Vec::new() });
                room = (total / TASKS).max(OWN_WORK / 2.0);
            }
            self.shared_tasks.last_mut().expect("one has been begun").pieces.push(piece);
            room -= cost;
        }
    }

    fn take(&mut self, task: &Task, sizes: &[Size]) {
        let basis = match task.method {
            Method::Count => Basis::Exact,
            Method::Probe(probes) => Basis::Probes(probes),
        };
        for (path, size) in task.pieces.iter().zip(sizes) {
            for path in [Some(path.clone()), self.twin(path)].iter().flatten() {
                if let Some(piece) =
                    self.root.descendant_mut(path).filter(|piece| !piece.is_split() && piece.basis < basis)
                {
                    (piece.size, piece.basis) = (size.clone(), basis);
                }
            }
        }
        self.root.sum_up();
    }

    /// The path of the branch that mirrors the one at `path`, where the two must have the same size.
    fn twin(&self, path: &[u8]) -> Option<Vec<u8>> {
        let search = &self.spot.search;
        // Choosing the tightest line breaks ties from the left, and an empty domain cuts arc consistency short.
        let is_even_handed = !matches!(search.options().prune, Prune::Fewest | Prune::Arc);
        if !is_even_handed || !search.start().queens().is_empty() || !search.start().blocked().is_empty() {
            return None;
        }
        let mirrored = |queen: Cell| {
            let (level, index) = search.axis().split(queen);
            search.axis().cell(level, search.position.n() - 1 - index)
        };
        let (mut branch, mut twin, mut ranks) = (&self.root, &self.root, Vec::new());
        for &rank in path {
            branch = branch.descendant(&[rank])?;
            twin = twin.children.iter().find(|child| child.queen == branch.queen.map(mirrored))?;
            ranks.push(twin.rank);
        }
        Some(ranks)
    }

    /// Once the whole run is counted: a few thousand of its states, in order, worked out without running it.
    pub fn milestones(&self) -> Vec<Backtrack> {
        let mut states = Vec::new();
        if self.root.is_exact() && self.end == End::Last {
            collect(&self.root, &self.spot, self.root.width() / RESOLUTION, &mut states);
        }
        states
    }
}

/// The states at the placements below `branch`, down to the branches of `least` steps.
fn collect(branch: &Branch, spot: &Spot, least: f64, states: &mut Vec<Backtrack>) {
    if !branch.has_ready_children() || branch.width() < least {
        return;
    }
    let mut earlier = Size::default();
    for (child, mut spot) in branch.children.iter().zip(spot.family().children) {
        debug_assert!(matches!(spot.search.event(), Some(Event::Place(_))));
        spot.search.tally.insert_earlier(&earlier.events.map(|count| count as u64));
        states.push(spot.search.clone());
        collect(child, &spot, least, states);
        earlier.add(&child.size, 0, 1.0);
    }
}
