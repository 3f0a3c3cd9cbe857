//! A small recursion tree, whole, as miniature boards.

use queens_core::Cell;
use queens_player::{Action, Frame, Scene};
use queens_scene::draw::{marks, tree};
use queens_scene::geometry::{Rect, point};
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_scene::typeset::text_width;
use queens_words::say;
use queens_words::text::sentences;

use super::model::{CLASH, DEAD_END, Entry, SOLUTION, Search};
use super::sight::Sight;
use super::words::{self, sign_word};

/// Boards are chosen unasked for a tree of at most so many nodes, leaves and levels.
pub const FEW: (usize, usize, usize) = (70, 24, 7);
/// The most nodes that are drawn one by one.
pub const MOST_NODES: usize = 600;
/// On paper: the width of a leaf and the height of a level, and the greatest width in all.
const PAPER: (f64, f64, f64) = (104.0, 130.0, 2400.0);
/// The least height under a board that holds its word.
const LEAST_CAPTION: f64 = 16.0;

/// What a click on a node does, and the sentence that says where it leads. That is empty for a step of this run.
pub type Way<'a, S> = &'a dyn Fn(&Entry) -> (Action, S);

pub fn levels(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.node.path.len() + 1).max().unwrap_or(1)
}

pub fn leaves(entries: &[Entry]) -> usize {
    1 + entries.windows(2).filter(|pair| pair[1].node.path.len() <= pair[0].node.path.len()).count()
}

/// Whether the tree is small enough for this style to be the best.
pub fn are_few(entries: &[Entry]) -> bool {
    entries.len() <= FEW.0 && leaves(entries) <= FEW.1 && levels(entries) <= FEW.2
}

/// How far the viewer must be able to zoom to read it.
pub fn most_zoom(entries: &[Entry]) -> f64 {
    (leaves(entries) as f64 / 4.0).max(4.0)
}

/// Draws a tree with room for so many `levels`.
pub fn draw<S: Into<String>>(
    entries: &[Entry],
    levels: usize,
    search: &dyn Search,
    way: Way<S>,
    frame: &Frame,
    scene: &mut Scene,
) {
    let sight = Sight::new(search, frame);
    let (areas, caption, slot) = layout(entries, levels, frame);
    // The usual signs have their words or go without them together.
    let widest =
        [DEAD_END, CLASH, SOLUTION].map(|sign| text_width(&sign_word(sign), 1.0)).into_iter().fold(0.0, f64::max);
    scene.paper_size = Some(((leaves(entries) as f64 * PAPER.0).clamp(240.0, PAPER.2), levels as f64 * PAPER.1));
    for (entry, area) in entries.iter().zip(&areas).skip(1) {
        let (tone, width) = if sight.is_on_path(&entry.node.path) { (Tone::Accent, 3.0) } else { (Tone::Muted, 1.3) };
        let edge = scene.line(areas[entry.parent].at(0.5, 1.0), area.at(0.5, 0.0));
        edge.stroke(tone, width).alpha(sight.strength(entry.entered));
    }
    for (index, (entry, &area)) in entries.iter().zip(&areas).enumerate() {
        let (tone, width) = match &entry.node.path {
            path if sight.is_current(path) => (Tone::Accent, 3.5),
            path if sight.is_on_path(path) => (Tone::Accent, 1.6),
            _ => (Tone::Muted, 1.0),
        };
        if sight.is_current(&entry.node.path) {
            scene.focus = Some(area);
        }
        if !area.inset(-caption).overlaps(frame.area) {
            continue;
        }
        let (action, destination) = way(entry);
        let pointed = frame.context.action() == Some(&action);
        scene.faded(if pointed { 1.0 } else { sight.strength(entry.entered) }, |scene| {
            let grid = Grid { area, n: search.start().n() };
            grid.miniature(scene, &queens(entries, entry, search));
            grid.walls(scene, search.start().blocked());
            scene.rect(area).round(2.0).stroke(tone, width);
        });
        if pointed {
            scene.rect(area.inset(-4.0)).round(4.0).stroke(Tone::Accent, 2.0).dashed();
        }
        if let Some(sign @ (glyph, tone, _)) = entry.node.sign {
            let (at, size) = (area.at(0.5, 1.0).moved(0.0, caption * 0.55), (caption * 0.56).clamp(10.0, 14.0));
            scene.faded(sight.certainty(entry.decided), |scene| {
                // Under a node that has children there is no room.
                if entries.get(index + 1).is_some_and(|next| next.parent == index) {
                    scene.circle(area.at(1.0, 0.0), size * 0.75).fill(tone);
                    marks::glyph(scene, glyph, area.at(1.0, 0.0), size * 0.8, Tone::Panel);
                } else if (widest + 1.0) * size < slot {
                    // The word may be wider than its board, and an outer one must not leave the pane.
                    let word = sign_word(sign);
                    let spare = (marks::caption_width(&word, size).max(area.w) - area.w) / 2.0;
                    let shift = (frame.area.x + spare - area.x).clamp(0.0, spare)
                        - (area.right() + spare - frame.area.right()).clamp(0.0, spare);
                    marks::captioned(scene, glyph, at.moved(shift, 0.0), size, tone, &word);
                } else {
                    marks::glyph(scene, glyph, at, (size * 0.8).min(slot * 0.8), tone);
                }
            });
        }
        if sight.is_past(entry.entered) || sight.shows_ahead {
            scene.hit(area.inset(-3.0), action, label(entry, destination.into(), &sight));
        }
    }
}

/// Where each node's board lies, and the height and the width left for a caption under it.
fn layout(entries: &[Entry], levels: usize, frame: &Frame) -> (Vec<Rect>, f64, f64) {
    let area = frame.area.trim(6.0, 5.0, 6.0, 0.0);
    let depths: Vec<usize> = entries.iter().map(|entry| entry.node.path.len()).collect();
    let (places, leaves) = tree::tidy(&depths);
    let (slot, level) = (area.w / leaves as f64, area.h / levels as f64);
    let side = (slot * 0.84).min(level * 0.66).min(120.0);
    let caption = (side * 0.42).clamp(LEAST_CAPTION, 24.0);
    let stride = (area.h - side - caption) / (levels - 1).max(1) as f64;
    let place = |(across, depth): (f64, usize)| {
        let centre = point(area.x + area.w * across, area.y + side / 2.0 + stride * depth as f64);
        frame.camera.rect(Rect::around(centre, side, side))
    };
    (places.into_iter().zip(depths).map(place).collect(), caption * frame.camera.zoom, slot * frame.camera.zoom)
}

/// The queens of a node, line by line.
fn queens(entries: &[Entry], entry: &Entry, search: &dyn Search) -> Vec<Cell> {
    let ancestors = std::iter::successors(Some(entry), |entry| Some(&entries[entry.parent]));
    let mut queens: Vec<Cell> = ancestors.map_while(|entry| entry.node.queen).collect();
    queens.extend(search.start().queens());
    queens.sort_by_key(|&queen| search.axis().split(queen));
    queens
}

fn label(entry: &Entry, destination: String, sight: &Sight) -> String {
    let fate = entry.node.sign.filter(|_| sight.is_past(entry.decided)).map(sign_word);
    let step = if destination.is_empty() { say!("search-node-step", step = entry.entered) } else { destination };
    sentences([words::node(entry.node.queen, fate, sight.naming), step])
}
