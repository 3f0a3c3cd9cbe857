//! The large board, as it turns and flips.

use std::f64::consts::{FRAC_PI_2, PI};

use queens_core::Cell;
use queens_core::internal::symmetry::Symmetry;
use queens_player::{Frame, Scene};
use queens_scene::draw::board::{FOOTER, Legend};
use queens_scene::draw::marks::{Glyph, arrow};
use queens_scene::geometry::{Point, lerp, point};
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::phrase;

use super::state::Solutions;

/// Where the board is on its way: turned by an angle, or part of the way through a flip.
#[derive(Clone, Copy)]
enum Pose {
    /// In quarter turns.
    Turned(f64),
    /// The direction of the axis, and how far the flip has come.
    Flipped(Point, f64),
}

/// The direction of the line that a flip leaves in place.
pub const fn axis(symmetry: Symmetry) -> Option<Point> {
    match symmetry {
        Symmetry::FlipLeftRight => Some(point(0.0, 1.0)),
        Symmetry::FlipTopBottom => Some(point(1.0, 0.0)),
        Symmetry::FlipDiagonal => Some(point(1.0, 1.0)),
        Symmetry::FlipAntiDiagonal => Some(point(1.0, -1.0)),
        _ => None,
    }
}

/// Draws the axis of a flip across a board.
pub fn draw_axis(scene: &mut Scene, grid: Grid, symmetry: Symmetry, width: f64) {
    if let Some(Point { x, y }) = axis(symmetry) {
        let end = |way: f64| grid.area.at(0.5 + way * x, 0.5 + way * y);
        scene.line(end(-0.5), end(0.5)).stroke(Tone::CellAccent, width).dashed();
    }
}

impl Pose {
    /// The pose a fraction `t` into the move from one symmetry to another. A turn goes on from the turn before it.
    /// Every flip is a flip of the chosen solution, so it starts from there, and going back to the start undoes it.
    fn between(from: Symmetry, to: Symmetry, t: f64) -> Self {
        match (axis(from), axis(to)) {
            (_, Some(axis)) => Self::Flipped(axis, t),
            (Some(axis), None) if to == Symmetry::Identity => Self::Flipped(axis, 1.0 - t),
            (Some(_), None) => Self::Turned(f64::from(to as u8) * t),
            (None, None) => Self::Turned(lerp(f64::from(from as u8), f64::from(to as u8), t)),
        }
    }

    /// Where a point ends up, both measured from the centre in widths of the board, and how much it is enlarged.
    fn apply(self, at: Point) -> (Point, f64) {
        match self {
            Self::Turned(quarters) => {
                let (sin, cos) = libm::sincos(quarters * FRAC_PI_2);
                // The corners would leave the pane, so the board shrinks as it turns.
                let scale = 1.0 / (sin.abs() + cos.abs());
                (point((at.x * cos - at.y * sin) * scale, (at.x * sin + at.y * cos) * scale), scale)
            }
            Self::Flipped(axis, t) => {
                let along = (at.x * axis.x + at.y * axis.y) / (axis.x * axis.x + axis.y * axis.y);
                let foot = point(along * axis.x, along * axis.y);
                let across = (at.x - foot.x) * axis.y - (at.y - foot.y) * axis.x;
                let (sin, cos) = libm::sincos(t * PI);
                // One side comes towards the viewer, and the whole board backs away to make room for it.
                let scale = 1.0 / (1.0 + 0.3 * sin * (0.5 + across));
                let flat = foot.towards(at, cos);
                (point(flat.x * scale, flat.y * scale), scale)
            }
        }
    }
}

/// The player's `t` starts at full speed. A turning board is easier to follow when it also starts gently, so
/// this finds the time that was eased and eases it at both ends.
fn gentle(t: f64) -> f64 {
    let time = 1.0 - libm::cbrt(1.0 - t);
    time * time * (3.0 - 2.0 * time)
}

pub fn draw(lesson: &Solutions, frame: &Frame, scene: &mut Scene) {
    let (n, original, queens) = (lesson.shelf.n, lesson.shelf.original(), lesson.image());
    let (grid, naming) = (Grid::fit(frame.area, n, FOOTER), frame.context.naming(n));
    let (from, to) = (lesson.timeline.previous().symmetry(), lesson.symmetry());
    grid.coordinates(scene, naming);
    scene.grid = Some(grid);

    let moving = frame.t < 1.0 && lesson.replaced.is_none() && from != to;
    if moving {
        scene.rect(grid.area).stroke(Tone::Line, 1.5);
        draw_posed(scene, grid, original, Pose::between(from, to, gentle(frame.t)));
        draw_axis(scene, grid, to, 2.5);
    } else {
        grid.squares(scene);
        draw_axis(scene, grid, to, 2.5);
        if to != Symmetry::Identity {
            for &was in original {
                scene
                    .circle(grid.centre(was), grid.side() * 0.44)
                    .stroke(Tone::CellGood, (grid.side() * 0.04).max(1.2));
            }
        }
        if let Some(&first) = original.first() {
            let (was, is) = (grid.centre(first), grid.centre(to.cell(first, n)));
            let rim = 0.44 * grid.side() / was.distance(is).max(1.0);
            arrow(scene, was.towards(is, rim), is.towards(was, rim), Tone::CellGood, 2.5);
        }
        grid.queens(scene, lesson.replaced.as_deref().unwrap_or(&queens), &queens, frame.t, naming);
        if let Some(cell) = frame.context.cell("board") {
            grid.inspect(scene, cell, &queens);
        }
    }
    let legend = [
        Legend::Glyph(Glyph::Text("○"), Tone::Good, phrase!("solutions-legend-before")),
        Legend::Glyph(Glyph::Text("→"), Tone::Good, phrase!("solutions-legend-one-move")),
    ];
    let legend = if to == Symmetry::Identity || queens.is_empty() { &[][..] } else { &legend };
    grid.footer(scene, &naming.assignment(&queens), legend);
}

fn draw_posed(scene: &mut Scene, grid: Grid, queens: &[Cell], pose: Pose) {
    let n = f64::from(grid.n);
    let place = |cell: Cell, right: f64, down: f64| {
        let (at, scale) =
            pose.apply(point((f64::from(cell.col) + right) / n - 0.5, (f64::from(cell.row) + down) / n - 0.5));
        (grid.area.at(at.x + 0.5, at.y + 0.5), scale)
    };
    let corners = |cell, side| [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| place(cell, x, y).0);
    scene.polygon(corners(Cell::default(), n).into()).fill(Tone::LightCell);
    // Cells are shaded as they will be on landing, which on an even board can differ from how they set off.
    let (landing, _) = match pose {
        Pose::Turned(quarters) => Pose::Turned(quarters.round()),
        Pose::Flipped(axis, t) => Pose::Flipped(axis, t.round()),
    }
    .apply(point(-0.5, -0.5));
    let swapped = u32::from(grid.n.is_multiple_of(2) && landing.x * landing.y < 0.0);
    let contrast = match pose {
        Pose::Turned(quarters) if grid.n.is_multiple_of(2) => (4.0 * (quarters.fract() - 0.5).abs()).min(1.0),
        _ => 1.0,
    };
    for cell in Cell::all(grid.n) {
        let dark = if (cell.row + cell.col + swapped) % 2 == 1 { contrast } else { -contrast };
        if dark > -1.0 {
            scene.polygon(corners(cell, 1.0).into()).fill(Tone::DarkCell).alpha(f64::midpoint(1.0, dark));
        }
    }
    for &queen in queens {
        let (centre, scale) = place(queen, 0.5, 0.5);
        scene.queen(centre, grid.side() * 0.92 * scale);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_lands_each_cell_where_its_symmetry_puts_it() {
        let centre = |cell: Cell| point(f64::from(cell.col) / 4.0 - 0.5, f64::from(cell.row) / 4.0 - 0.5);
        for (from, to) in Symmetry::ALL.into_iter().flat_map(|from| Symmetry::ALL.map(|to| (from, to))) {
            for cell in Cell::all(5) {
                let (landed, _) = Pose::between(from, to, gentle(1.0)).apply(centre(cell));
                assert!(landed.distance(centre(to.cell(cell, 5))) < 0.002, "{cell} from {from:?} to {to:?}");
            }
        }
    }
}
