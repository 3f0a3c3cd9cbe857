//! A board too large to scan by eye, as a picture that pans and zooms. Only what is in view is drawn.

use std::ops::Range;

use queens_core::check::Attack;
use queens_core::{Board, Cell};
use queens_player::{Frame, Scene};
use queens_scene::draw::board::FOOTER;
use queens_scene::geometry::{Point, Rect, point, rect};
use queens_scene::naming::Naming;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::say;

use crate::window::Window;

/// The side of a dot that stands for every queen under it.
const DOT: f64 = 2.0;

pub fn draw(board: &Board, pairs: &[Attack], pointed: Option<Attack>, frame: &Frame, scene: &mut Scene) {
    let view = Window::new(frame, board.n(), None);
    let Window { frame: Grid { area: window, .. }, grid, ref rows, ref cols } = view;
    if view.sight().is_none() {
        return;
    }
    let (first, last) = (Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1));
    let side = grid.side();

    view.open(frame, scene);
    scene.rects(dots(board.blocked(), &view)).fill(Tone::Wall);
    for &pair in pairs.iter().chain(&pointed) {
        let width = if Some(pair) == pointed { 3.5 } else { 1.5 };
        if let Some([from, to]) = clipped(grid.centre(pair.first), grid.centre(pair.second), window.inset(-side)) {
            scene.line(from, to).stroke(Tone::CellBad, width).dashed();
        }
        for end in [pair.first, pair.second].map(|cell| grid.centre(cell)) {
            if window.inset(-side - 8.0).contains(end) {
                scene.circle(end, (side * 0.62).max(6.0)).stroke(Tone::CellBad, width);
            }
        }
    }
    if side >= 12.0 {
        for &queen in in_rows(board.queens(), rows).iter().filter(|queen| cols.contains(&queen.col)) {
            grid.queen(scene, queen, 0.0);
        }
    } else {
        scene.rects(dots(board.queens(), &view)).fill(Tone::Queen);
    }
    scene.clip(None);
    scene.rect(window).stroke(Tone::Line, 1.0);
    caption(scene, window, first, last, frame.context.naming(grid.n));
}

fn caption(scene: &mut Scene, window: Rect, first: Cell, last: Cell, naming: Naming) {
    let text = say!("check-in-view", first = naming.short(first), last = naming.short(last));
    scene
        .text(point(window.centre().x, window.bottom() + FOOTER / 2.0), 14.0, &text)
        .within(window.w)
        .fill(Tone::Muted);
}

fn in_rows<'a>(cells: &'a [Cell], rows: &Range<u32>) -> &'a [Cell] {
    &cells[cells.partition_point(|cell| cell.row < rows.start)..cells.partition_point(|cell| cell.row < rows.end)]
}

/// A rectangle for each run of occupied dots, so that their number follows the window and not the board.
fn dots(cells: &[Cell], Window { frame, grid, rows, cols }: &Window) -> Vec<Rect> {
    let (side, corner) = (grid.side(), grid.cell(Cell::new(rows.start, cols.start)));
    let dot = side.max(DOT);
    let (across, per_cell) = ((frame.area.w / dot) as usize + 3, side / dot);
    // The last dot of each row is never occupied, which ends its run.
    let mut occupied = vec![false; (across + 1) * across];
    let bin = |offset: u32| ((f64::from(offset) * per_cell) as usize).min(across - 1);
    for cell in in_rows(cells, rows).iter().filter(|cell| cols.contains(&cell.col)) {
        occupied[bin(cell.row - rows.start) * (across + 1) + bin(cell.col - cols.start)] = true;
    }
    let (mut runs, mut at) = (Vec::new(), 0);
    for run in occupied.chunk_by(|a, b| a == b) {
        if run[0] {
            let (x, y) = ((at % (across + 1)) as f64 * dot, (at / (across + 1)) as f64 * dot);
            runs.push(rect(corner.x + x, corner.y + y, run.len() as f64 * dot, dot));
        }
        at += run.len();
    }
    runs
}

/// The part of a line inside `window`. Dashing a line millions of pixels long would stall the page.
fn clipped(from: Point, to: Point, window: Rect) -> Option<[Point; 2]> {
    let (mut enter, mut leave) = (0.0f64, 1.0f64);
    for (start, end, low, high) in [(from.x, to.x, window.x, window.right()), (from.y, to.y, window.y, window.bottom())]
    {
        // A line along an axis divides by zero, and the infinities say whether it is inside.
        let (a, b) = ((low - start) / (end - start), (high - start) / (end - start));
        (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
    }
    (enter < leave).then(|| [from.towards(to, enter), from.towards(to, leave)])
}
