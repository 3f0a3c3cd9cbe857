//! The branch-and-bound tree, and its chart of bounds.
//!
//! A child that fixes a queen hangs below its parent, and one that forbids her stands to the right. So the picture is
//! only as deep as a cover has queens, and a node never moves once it is drawn.

use queens_core::cover::{BranchAndBound, Node, Verdict};

use super::picture::{number, variable};
use crate::draw::chart::{Axis, Chart};
use crate::draw::marks;
use crate::geometry::{Point, Rect, point};
use crate::lesson::Frame;
use crate::scene::{Align, Scene};
use crate::theme::Tone;
use crate::transport::Glyph;
use crate::view::Action;

const SLOT: f64 = 66.0;
/// Keeps the newest node clear of the zoom buttons.
const RIGHT_MARGIN: f64 = 96.0;

struct Placed<'a> {
    node: &'a Node,
    /// The column and the level.
    at: Point,
    parent: Point,
    on_path: bool,
}

/// Every node so far, in the order they were solved.
fn layout(state: &BranchAndBound) -> Vec<Placed<'_>> {
    /// Places `node` with its closed children, and returns where it stands.
    fn place<'a>(placed: &mut Vec<Placed<'a>>, node: &'a Node, parent: Point, on_path: bool) -> Point {
        let at = match (node.fixing, placed.last()) {
            (Some(fixing), Some(latest)) if !fixing.queen => point(latest.at.x + 1.0, parent.y),
            (Some(_), _) => parent.moved(0.0, 1.0),
            (None, _) => parent,
        };
        placed.push(Placed { node, at, parent, on_path });
        for child in &node.children {
            place(placed, child, at, false);
        }
        at
    }
    let mut placed = Vec::new();
    state.trail().path().iter().fold(Point::default(), |parent, node| place(&mut placed, node, parent, true));
    placed
}

const fn closure(verdict: Option<Verdict>) -> Option<(Glyph, Tone, &'static str)> {
    match verdict {
        Some(Verdict::Infeasible) => Some((Glyph::Cross, Tone::Bad, "infeasible")),
        Some(Verdict::Bound) => Some((Glyph::Text("≥"), Tone::Warn, "bound")),
        Some(Verdict::Cover) => Some((Glyph::Check, Tone::Good, "integral")),
        _ => None,
    }
}

pub fn tree(scene: &mut Scene, frame: &Frame, previous: &BranchAndBound, state: &BranchAndBound) {
    let (area, zoom, n) = (frame.area, frame.camera.zoom, state.model().n());
    let placed = layout(state);
    let Some(latest) = placed.last() else {
        scene.text(area.centre(), 13.0, "Each node will show the bound from its relaxation.").fill(Tone::Muted);
        return;
    };
    let level = ((area.h - 50.0) / f64::from(n / 2 + 1)).clamp(38.0, 64.0);
    let focus = layout(previous).last().map_or(latest.at, |was| was.at.towards(latest.at, frame.t));
    let left = 40.0 - (focus.x * SLOT + 40.0 + RIGHT_MARGIN - area.w).max(0.0);
    let top = 16.0 - (focus.y * level + 52.0 - area.h).max(0.0);
    let screen = |at: Point| frame.camera.point(point(left + at.x * SLOT, top + at.y * level));
    let naming = frame.context.naming(n);

    for &Placed { node, at, parent, on_path } in &placed {
        let (from, to) = (screen(parent), screen(at));
        if let Some(fixing) = node.fixing.filter(|_| to.x > -SLOT * zoom && from.x < area.w) {
            let (tone, width) = if on_path { (Tone::Accent, 3.0) } else { (Tone::Muted, 1.2) };
            scene.line(from, to).stroke(tone, width).dashed = !fixing.queen && !on_path;
            if fixing.queen {
                let beside = from.towards(to, 0.5).moved(5.0, 0.0);
                scene.text(beside, 10.5 * zoom, &variable(naming, fixing.cell)).fill(tone).align(Align::Left);
            }
        }
    }
    // A fixed queen whose node has scrolled away is still named, at the left end of her parent's level.
    for &Placed { node, parent, on_path, .. } in &placed {
        if let Some(fixing) = node.fixing.filter(|fixing| fixing.queen && on_path && screen(parent).x < -45.0 * zoom) {
            let (at, text) = (point(8.0, screen(parent).y + 14.0), format!("‹ {} = 1", variable(naming, fixing.cell)));
            scene.text(at, 11.0, &text).fill(Tone::Accent).align(Align::Left);
        }
    }
    for &Placed { node, at, on_path, .. } in &placed {
        let at = screen(at);
        let body = Rect::around(at, 40.0 * zoom, 20.0 * zoom);
        if !body.inset(-SLOT * zoom / 2.0).overlaps(area) {
            continue;
        }
        let is_current = state.trail().path().last().is_some_and(|last| last.step == node.step);
        let closed = closure(node.verdict);
        let edge = closed.map_or(if on_path { Tone::Accent } else { Tone::Muted }, |closed| closed.1);
        let (fill, ink) = if is_current { (edge, Tone::Panel) } else { (Tone::Panel, Tone::Ink) };
        let bound = node.bound.map_or("none".into(), number);
        scene.rect(body).round(body.h).fill(fill).stroke(edge, if on_path { 2.0 } else { 1.3 });
        scene.text(at, 12.0 * zoom, &bound).fill(ink).bold();
        if let Some((glyph, tone, word)) = closed {
            marks::captioned(scene, glyph, at.moved(0.0, 19.0 * zoom), 10.0 * zoom, tone, word);
        }
        let name = node.fixing.map_or("The root".into(), |fixing| {
            format!("{} = {}", variable(naming, fixing.cell), u8::from(fixing.queen))
        });
        let why = closed.map_or(String::new(), |closed| format!(", closed: {}", closed.2));
        if body.overlaps(area) {
            scene.hit(body.inset(-6.0), Action::seek(node.step), format!("{name}, bound {bound}{why}"));
        }
    }
}

pub fn chart(scene: &mut Scene, frame: &Frame, state: &BranchAndBound) {
    let (placed, history) = (layout(state), state.history());
    let nodes = state.nodes() as f64;
    let most = placed.iter().filter_map(|placed| placed.node.bound).fold(3.0, f64::max).ceil();
    let least = history.first().map_or(0.0, |root| root.bound.floor());
    let x = Axis::whole("nodes", 0.0, (nodes * 1.05).max(10.0));
    let chart = Chart::draw(scene, frame.area, x, Axis::whole("queens", least, most));
    chart.legend(scene, &[("incumbent", Tone::Good, false), ("lower bound", Tone::Accent, true)]);

    let dot = |(index, placed): (usize, &Placed)| {
        Some(Rect::around(chart.at(index as f64 + 1.0, placed.node.bound?), 3.0, 3.0))
    };
    scene.rects(placed.iter().enumerate().filter_map(dot).collect()).fill(Tone::Muted).alpha(0.55);
    let (mut bounds, mut incumbents) = (Vec::new(), Vec::new());
    for (index, known) in history.iter().enumerate() {
        let span = [known.nodes as f64, history.get(index + 1).map_or(nodes, |next| next.nodes as f64)];
        for x in span {
            bounds.push((x, known.bound));
            incumbents.extend(known.incumbent.map(|queens| (x, f64::from(queens))));
        }
    }
    for (values, tone) in [(bounds, Tone::Accent), (incumbents, Tone::Good)] {
        if let Some(&(x, y)) = values.last() {
            chart.line(scene, &values, tone).dashed = tone == Tone::Accent;
            scene.circle(chart.at(x, y), 3.5).fill(tone);
        }
    }
}
