//! What the map says: in its bars, about the branch that is pointed at, and about itself.

use queens_core::Axis;
use queens_core::internal::backtrack::{Bar, Basis, Branch};
use queens_player::Context;
use queens_words::number::{compact, grouped, roughly};
use queens_words::text::sentences;
use queens_words::{Phrase, say};

use super::chart::Chart;
use crate::search::sight::Sight;
use crate::search::words::{amount, numbers};

/// A number of nodes, from its longest form to its shortest.
pub fn amounts(nodes: f64, is_exact: bool) -> Vec<String> {
    if is_exact {
        return vec![grouped(nodes as u64), compact(nodes as u64)];
    }
    // That no probe has come so deep does not mean that nothing is there.
    if nodes == 0.0 {
        return vec!["?".into()];
    }
    let short = if nodes < 1e12 { compact(nodes.round() as u64) } else { format!("{nodes:.0e}") };
    vec![format!("≈ {}", roughly(nodes)), format!("≈{short}"), short]
}

/// What to write in a bar, from the longest to the shortest. Only a finished branch tells of its solutions.
pub fn labels(map: &Chart, bar: &Bar, is_finished: bool, lines: &[Option<u32>], sight: &Sight) -> Vec<String> {
    let Some(queen) = bar.branch.queen else {
        return if is_finished || sight.shows_ahead { headlines(map, is_finished) } else { Vec::new() };
    };
    let naming = sight.naming;
    let (long, short) = match (lines[bar.path.len() - 1], naming.axis) {
        (None, _) => (naming.short(queen), naming.bare(queen)),
        (_, Axis::Rows) => (naming.col(queen.col), naming.entry(queen)),
        (_, Axis::Columns) => (naming.row(queen.row), naming.entry(queen)),
    };
    let size = &bar.branch.size;
    match size.solutions() {
        solutions if is_finished && solutions > 0.0 && bar.branch.is_exact() => {
            let (solutions, few) = (solutions as u64, compact(solutions as u64));
            let briefly = [format!("{long} ({few} ✓)"), format!("{short} ({few} ✓)"), format!("{short} ✓")];
            let in_full = say!("search-map-bar-solutions", place = long, solutions);
            [in_full].into_iter().chain(briefly).chain([short]).collect()
        }
        _ if is_finished && size.levels.len() == 1 => vec![format!("{long} ×"), format!("{short} ×"), short],
        _ => vec![long, short],
    }
}

/// What the root's bar says of the whole run.
fn headlines(map: &Chart, is_finished: bool) -> Vec<String> {
    let (root, exact) = (map.sizes.root(), map.sizes.root().is_exact());
    let (nodes, shared) = (amount(root.size.nodes(), exact), amount(root.size.shared_nodes(), exact));
    let (nodes, shared) = (nodes.as_ref(), shared.as_ref());
    let brief = say!("search-map-nodes", exact, nodes);
    match (map.over, root.basis) {
        (Some(pruning), _) => vec![
            say!("search-map-visits", pruning, exact, shared, nodes),
            say!("search-map-shared", exact, shared, nodes),
            brief,
        ],
        (_, Basis::Exact) if is_finished => {
            vec![say!("search-map-counted", nodes, solutions = root.size.solutions() as u64), brief]
        }
        (_, Basis::Probes(probes)) => {
            vec![say!("search-map-probed", nodes, probes), say!("search-map-estimated", nodes), brief]
        }
        _ => vec![brief],
    }
}

fn size_sentence(branch: &Branch) -> String {
    let (nodes, solutions) = (branch.size.nodes(), branch.size.solutions());
    if branch.is_exact() {
        say!("search-map-branch-size", nodes = nodes as u64, solutions = solutions as u64)
    } else if solutions == 0.0 {
        say!("search-map-branch-estimate-barren", nodes = roughly(nodes))
    } else {
        say!("search-map-branch-estimate", nodes = roughly(nodes), solutions = roughly(solutions))
    }
}

/// A branch's queen, its size and its step, for a tooltip or a screen reader.
pub fn branch(map: &Chart, bar: &Bar, sight: &Sight) -> String {
    let (branch, search) = (bar.branch, map.search);
    let mut story = vec![match branch.queen {
        Some(queen) => say!("search-node", cell = sight.naming.cell(queen)),
        None => say!("search-map-whole-run"),
    }];
    if sight.shows_ahead || search.is_done() || search.progress(&bar.path).is_gt() {
        story.push(size_sentence(branch));
        story.extend(map.over.map(|pruning| saving_sentence(branch, pruning)));
    }
    story.extend(map.sizes.root().entry_step(&bar.path).map(|step| say!("search-map-branch-step", step)));
    if !(map.goes_to)(&bar.path) && !bar.path.is_empty() {
        story.push(say!("search-map-branch-zoom"));
    }
    sentences(story)
}

fn saving_sentence(branch: &Branch, pruning: Phrase) -> String {
    if !branch.is_shared {
        return say!("search-map-branch-saved", pruning);
    }
    let exact = branch.is_exact();
    say!("search-map-branch-shared", pruning, exact, shared = amount(branch.size.shared_nodes(), exact).as_ref())
}

impl Chart<'_> {
    /// The picture, for a screen reader.
    pub fn summary(&self, context: Context) -> String {
        let (root, exact) = (self.sizes.root(), self.sizes.root().is_exact());
        if !self.search.shows_ahead(context) && !self.search.is_done() {
            return say!("search-map-label");
        }
        let count = |&nodes: &f64| if exact { grouped(nodes as u64) } else { roughly(nodes) };
        let counts = numbers(root.size.levels.iter().map(count));
        say!("search-map-summary", exact, nodes = amount(root.size.nodes(), exact).as_ref(), counts)
    }
}
