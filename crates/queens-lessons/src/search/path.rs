//! A large recursion tree: the current path, with every finished subtree beside it folded into a wedge.

use std::cmp::Ordering;

use queens_player::{Action, Frame, Scene};
use queens_scene::draw::tree::{Below, Level, Rung, Visit, ladder};
use queens_scene::naming::Naming;
use queens_words::number::compact;
use queens_words::say;

use super::model::{Node, Search};
use super::sight::Sight;
use super::words::{self, sign_word};

pub fn draw(search: &dyn Search, frame: &Frame, scene: &mut Scene) {
    let ((path, before), lines, sight) = (search.shown_path(), search.levels(), Sight::new(search, frame));
    let level = |(depth, family): (usize, &Vec<Node>)| {
        let is_one_line = depth.checked_sub(1).is_some_and(|index| matches!(lines.get(index), Some(Some(_))));
        let title = match family.first().and_then(|node| node.queen) {
            Some(queen) if is_one_line => sight.naming.short_level(queen),
            Some(_) => format!("#{depth}"),
            None => say!("search-root-level"),
        };
        let rungs = family.iter().map(|node| rung(search, node, &path, is_one_line, sight.naming));
        Level { title, nodes: rungs.filter(|rung| rung.visit != Visit::Ahead || sight.shows_ahead).collect() }
    };
    let mut levels: Vec<Level<Action>> = search.families(&path).iter().enumerate().map(level).collect();
    if frame.is_figure {
        scene.paper_size = Some((560.0, 20.0 + 55.0 * levels.len() as f64));
        // With no level taken for the current one, the path is drawn but not the cursor on it.
        levels.push(Level { title: String::new(), nodes: Vec::new() });
        return ladder(scene, &frame.outlook(), &levels, (levels.len() - 1, levels.len() - 1));
    }
    ladder(scene, &frame.outlook(), &levels, (before, path.len()));
}

fn rung(search: &dyn Search, node: &Node, path: &[u8], is_one_line: bool, naming: Naming) -> Rung<Action> {
    let (visit, (below, story)) = match search.progress(&node.path) {
        _ if node.path == path && search.has_decided() && node.sign.is_some() => (Visit::OnPath, outcome(search, node)),
        _ if path.starts_with(&node.path) => (Visit::OnPath, (Below::Nothing, say!("search-state-on-path"))),
        Ordering::Greater => (Visit::Finished, outcome(search, node)),
        Ordering::Equal => (Visit::Finished, (Below::Nothing, say!("search-state-open"))),
        Ordering::Less => (Visit::Ahead, (Below::Nothing, say!("search-state-ahead"))),
    };
    let text = match node.queen {
        Some(queen) if is_one_line => naming.entry(queen),
        Some(queen) => naming.bare(queen),
        None => String::new(),
    };
    Rung { text, visit, below, action: search.go_to(&node.path), label: words::node(node.queen, Some(story), naming) }
}

/// What came of a node that the search is through with.
fn outcome(search: &dyn Search, node: &Node) -> (Below, String) {
    if let Some(sign @ (glyph, tone, _)) = node.sign {
        return (Below::Glyph(glyph, tone), sign_word(sign));
    }
    let Some((nodes, solutions)) = search.below(&node.path) else {
        return (Below::Wedge(String::new(), None), say!("search-state-finished"));
    };
    if nodes == 0 {
        return (Below::Nothing, say!("search-state-childless"));
    }
    let story = say!("search-state-folded", nodes, solutions);
    (Below::Wedge(compact(nodes), (solutions > 0).then(|| compact(solutions))), story)
}
