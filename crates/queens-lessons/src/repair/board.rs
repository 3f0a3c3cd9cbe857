//! The board, with its conflicts and the move in hand.

use queens_core::internal::repair::{Event, Lines, Repair};
use queens_core::{Axis, Cell};
use queens_player::{Frame, Scene};
use queens_scene::draw::marks::{self, Glyph};
use queens_scene::geometry::{Point, Rect, point};
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::say;

use super::moves::{chosen, is_solved, move_of};
use super::numbers::{LEGIBLE, Numbers};
use crate::neighbours::neighbours;
use crate::window::Window;

pub fn draw(before: &Repair, now: &Repair, frame: &Frame, scene: &mut Scene) {
    let lines = now.lines();
    let window = Window::new(frame, lines.n(), None);
    let (grid, event) = (window.grid, now.event().filter(|_| !frame.context.fast));
    let numbers = Numbers::of(lines, frame.context);
    let numbers_fit = numbers.fit(lines, grid);

    window.open(frame, scene);
    scene.grid = Some(grid);
    if matches!(numbers, Numbers::Attackers) && !numbers_fit {
        shade(lines, grid, scene);
    }
    numbers.mark_best(grid, scene);
    // The boxes already show what a survey finds.
    let is_boxed = |event: &Event| matches!((event, &numbers), (Event::Survey { .. }, Numbers::Pairs(_)));
    if let Some(event) = event.filter(|event| !is_boxed(event)) {
        candidates(lines, event, &window, scene);
    }
    // The lines of a poor board strike through many counts of pairs, which are then what the viewer came to read.
    let emphasis = if matches!(numbers, Numbers::Pairs(_)) && numbers_fit { 0.45 } else { 1.0 };
    conflicts(lines, grid, emphasis * (0.3 + 0.35 * frame.t), scene);
    if let Some(cell) = frame.context.cell("board") {
        let others: Vec<Cell> = lines.queens().filter(|&queen| queen != lines.mover(cell)).collect();
        grid.inspect(scene, cell, &others);
    }
    if let Some(event) = event {
        verdict(event, grid, frame.t, scene);
    }
    let (in_hand, naming) = (frame.drag.map(|(from, _)| from), frame.context.naming(grid.n));
    for queen in lines.queens() {
        let at = grid.centre(before.lines().mover(queen)).towards(grid.centre(queen), frame.t);
        if in_hand == Some(queen) {
            scene.faded(0.3, |scene| draw_queen(scene, at, grid.side()));
            continue;
        }
        draw_queen(scene, at, grid.side());
        if naming.labels && grid.side() >= LEGIBLE && frame.t >= 1.0 {
            grid.tag(scene, queen, &naming.queen(queen));
        }
    }
    if numbers_fit {
        numbers.draw(lines, event, &window, frame.t, scene);
    }
    if let Some((from, at)) = frame.drag {
        let (first, last) = ends(lines, from);
        grid.outline(scene, first, last, Tone::CellAccent);
        draw_queen(scene, at, grid.side() * 1.15);
    }
    scene.clip(None);

    if is_solved(now.event()) || event == Some(Event::Stuck) {
        let tone = if lines.conflicts() == 0 { Tone::CellGood } else { Tone::CellBad };
        scene.rect(window.frame.area).round(2.0).stroke(tone, 4.0);
    }
    window.frame.footer(
        scene,
        &say!("repair-conflict-count", conflicts = lines.conflicts()),
        numbers.legend(numbers_fit),
    );
}

/// The first and last cells of the line along which `queen` moves.
fn ends(lines: &Lines, queen: Cell) -> (Cell, Cell) {
    let (axis, (level, _)) = (lines.axis(), lines.axis().split(queen));
    (axis.cell(level, 0), axis.cell(level, lines.n() - 1))
}

pub fn draw_queen(scene: &mut Scene, at: Point, side: f64) {
    if side < 9.0 {
        scene.circle(at, (side * 0.45).max(1.8)).fill(Tone::Queen);
    } else {
        scene.queen(at, side * 0.92);
    }
}

/// Where numbers do not fit, each queen darkens her three lines, so that a cell is as dark as it has attackers.
fn shade(lines: &Lines, grid: Grid, scene: &mut Scene) {
    scene.faded(0.09, |scene| {
        for at in lines.queens().map(|queen| grid.centre(queen)) {
            let (start, end) = match lines.axis() {
                Axis::Rows => (point(at.x, grid.area.y), point(at.x, grid.area.bottom())),
                Axis::Columns => (point(grid.area.x, at.y), point(grid.area.right(), at.y)),
            };
            scene.line(start, end).stroke(Tone::Wall, grid.side());
            for slope in [1.0, -1.0] {
                // The line ends at the edge of the board, because the frame may be wider than the board.
                let end = |down: f64| {
                    let to_side = if slope * down > 0.0 { grid.area.right() - at.x } else { at.x - grid.area.x };
                    let to_end = if down > 0.0 { grid.area.bottom() - at.y } else { at.y - grid.area.y };
                    let length = to_end.min(to_side);
                    at.moved(slope * down * length, down * length)
                };
                scene.line(end(-1.0), end(1.0)).stroke(Tone::Wall, grid.side() * 0.71);
            }
        }
    });
}

/// Joins each queen to the next one on every line that they share.
fn conflicts(lines: &Lines, grid: Grid, alpha: f64, scene: &mut Scene) {
    let attacked: Vec<Cell> = lines.attacked().collect();
    let segments = neighbours(&attacked).iter().map(|pair| [grid.centre(pair.0), grid.centre(pair.1)]).collect();
    grid.tint(scene, &attacked, Tone::CellBad, 0.22);
    scene.segments(segments).stroke(Tone::CellBad, (grid.side() * 0.04).clamp(1.0, 3.0)).alpha(alpha);
}

/// A cell's rectangle, enlarged where it would be too small to notice.
fn spot(grid: Grid, cell: Cell) -> Rect {
    let side = (grid.side() - 3.0).max(8.0);
    Rect::around(grid.centre(cell), side, side)
}

/// The queen chosen, the cells considered, and the best of them.
fn candidates(lines: &Lines, event: Event, window: &Window, scene: &mut Scene) {
    let grid = window.grid;
    let best: Vec<Cell> = match event {
        Event::Survey { change, .. } if change < 0 => {
            window.cells().filter(|&cell| lines.change(cell) == change).collect()
        }
        Event::Consider { queen, fewest, .. } => {
            let (first, last) = ends(lines, queen);
            scene.rect(grid.span(first, last)).fill(Tone::Halo).alpha(0.55);
            grid.outline(scene, first, last, Tone::CellAccent);
            lines.level_of(queen).filter(|&cell| lines.attackers(cell) == fewest).collect()
        }
        _ => Vec::new(),
    };
    if let Some(queen) = chosen(event) {
        grid.tint(scene, &[queen], Tone::CellAccent, 0.25);
        scene.rect(spot(grid, queen)).round(2.0).stroke(Tone::CellAccent, 3.0);
    }
    for cell in best {
        let radius = spot(grid, cell).w * 0.44;
        scene.circle(grid.centre(cell), radius).fill(Tone::Halo).stroke(Tone::CellGood, (radius * 0.2).clamp(1.5, 3.0));
    }
}

/// The arrow of a move, and a ghost of the queen where she has not gone.
fn verdict(event: Event, grid: Grid, t: f64, scene: &mut Scene) {
    let Some((from, to)) = move_of(event) else { return };
    let tone = match event {
        Event::Refuse { .. } => Tone::CellBad,
        Event::Accept { .. } => Tone::CellGood,
        _ => Tone::CellAccent,
    };
    scene.rect(spot(grid, to)).round(2.0).stroke(tone, 3.0).dashed = matches!(event, Event::Propose(_));
    // It runs along the foot of a row or the left of a column, clear of the numbers.
    let near_edge = if to > from { 0.1 } else { 0.9 };
    let (tail, head) = if from.row == to.row {
        (grid.cell(from).at(0.5, 0.84), grid.cell(to).at(near_edge, 0.84))
    } else {
        (grid.cell(from).at(0.14, 0.5), grid.cell(to).at(0.14, near_edge))
    };
    marks::arrow(scene, tail, head, tone, (grid.side() * 0.06).clamp(2.0, 4.0));
    match event {
        Event::Propose(_) => scene.faded(0.4 * t, |scene| draw_queen(scene, grid.centre(to), grid.side())),
        Event::Refuse { .. } => grid.badge(scene, to, Glyph::Cross, tone),
        _ => {}
    }
}
