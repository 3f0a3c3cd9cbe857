//! The scan on a board.

use queens_core::check::Attack;
use queens_core::internal::check::{Direction, Probe, Scan, ScanEvent};
use queens_core::{Axis, Board, Cell};
use queens_player::{Frame, Scene};
use queens_scene::draw::board::{FOOTER, Legend};
use queens_scene::draw::marks::{self, Glyph};
use queens_scene::geometry::{Point, Rect, point};
use queens_scene::scene::{Align, Grid};
use queens_scene::theme::Tone;
use queens_words::{phrase, say};

use super::narration::{index_of, step};

/// Room to the right of the board and below it, where a walk steps off.
const MARGIN: f64 = 16.0;

pub fn fit(area: Rect, n: u32) -> Grid {
    Grid::fit(area.trim(0.0, 0.0, MARGIN, 0.0), n, FOOTER + MARGIN)
}

pub fn footer(grid: Grid, scene: &mut Scene, text: &str, legend: &[Legend]) {
    Grid { area: Rect { h: grid.area.h + MARGIN - 4.0, ..grid.area }, ..grid }.footer(scene, text, legend);
}

pub fn draw(scan: &Scan, pairs: &[Attack], pointed: Option<Attack>, caption: &str, frame: &Frame, scene: &mut Scene) {
    let (board, t) = (scan.board(), frame.t);
    let (grid, naming) = (fit(frame.area, board.n()), frame.context.naming(board.n()));
    grid.draw(scene, naming);
    grid.blocked(scene, board.blocked());

    let done = matches!(scan.event(), Some(ScanEvent::Done { .. }));
    let (cursor, probe) = match scan.decisive() {
        Some(ScanEvent::Scan(cell) | ScanEvent::Queen(cell)) => (Some(cell), None),
        Some(ScanEvent::Walk(probe) | ScanEvent::Edge(probe) | ScanEvent::Clash(probe)) => {
            (Some(probe.queen), Some(probe))
        }
        _ => (None, None),
    };
    if let Some(cursor) = cursor.filter(|_| !done) {
        let scanned: Vec<Cell> = Cell::all(grid.n).take_while(|&cell| cell < cursor).collect();
        grid.tint(scene, &scanned, Tone::CellAccent, 0.16);
    }
    label_cells(grid, scene, board);
    if let Some(probe) = probe.filter(|_| !done) {
        walks(grid, scene, probe, scan.clash().is_some(), t);
    }
    // The scan has to find a clash for itself, so the answer shows only before and after it.
    let answered = done || scan.event().is_none();
    if answered {
        clashes(grid, scene, pairs, pointed);
    }
    grid.queens(scene, board.queens(), board.queens(), 1.0, naming);
    let clash = pointed.or(scan.clash());
    if let Some(Attack { first, second, .. }) = clash {
        if !answered && pointed.is_some() {
            grid.attack(scene, first, second, Tone::CellBad, 1.0);
        }
        grid.outline(scene, first, first, Tone::CellBad);
        grid.outline(scene, second, second, Tone::CellBad);
    } else if let Some(cursor) = cursor {
        grid.outline(scene, cursor, cursor, Tone::CellAccent);
    }
    if let Some(ScanEvent::Queen(queen)) = scan.event() {
        compass(grid, scene, queen, t);
    }
    if let Some(Attack { first, second, .. }) = scan.clash() {
        let (at, radius) = (grid.centre(first).towards(grid.centre(second), 0.5), (grid.side() * 0.17).max(6.0));
        scene.circle(at, radius).fill(Tone::Halo);
        marks::glyph(scene, Glyph::Cross, at, radius, Tone::CellBad);
    } else if matches!(scan.decisive(), Some(ScanEvent::Count { .. })) {
        let t = if done { 1.0 } else { t };
        count(grid, scene, board.queens(), t);
        empty_lines(grid, scene, board.queens(), naming.axis, t);
    }
    if let Some(cell) = frame.context.cell("board") {
        scene.rect(grid.cell(cell).inset(1.5)).round(2.0).stroke(Tone::CellAccent, 2.0).dashed();
    }

    let clear = [Legend::Glyph(Glyph::Check, Tone::Good, phrase!("check-legend-clear"))];
    match (probe, cursor) {
        _ if answered => footer(grid, scene, caption, &[]),
        (Some(probe), _) => footer(grid, scene, &step(probe), if scan.clash().is_some() { &[] } else { &clear }),
        (_, Some(cell)) => {
            footer(grid, scene, &format!("b{} = {}", index_of(cell), u8::from(board.has_queen(cell))), &[]);
        }
        _ => footer(grid, scene, &say!("check-variables", queens = scan.queens(), n = grid.n), &[]),
    }
}

/// Each cell's place in the array, where there is room to write it.
fn label_cells(grid: Grid, scene: &mut Scene, board: &Board) {
    if grid.side() >= 64.0 {
        for cell in Cell::all(grid.n).filter(|&cell| grid.side() >= 96.0 || !board.has_queen(cell)) {
            let corner = grid.cell(cell).at(0.0, 0.0).moved(4.0, 9.0);
            scene.text(corner, 10.0, &index_of(cell)).mono().align(Align::Left).fill(Tone::Queen).alpha(0.75);
        }
    }
}

/// The middle of a cell, or for one off the board, the point just past the edge on the way there.
fn place(grid: Grid, probe: Probe) -> Point {
    let centre = |(row, col): (i32, i32)| {
        point(grid.area.x + (f64::from(col) + 0.5) * grid.side(), grid.area.y + (f64::from(row) + 0.5) * grid.side())
    };
    match centre(probe.at()) {
        inside if grid.area.contains(inside) => inside,
        outside => centre(probe.previous()).towards(outside, 0.5 + (MARGIN / 2.0 + 1.0) / grid.side()),
    }
}

/// The walks that this queen has finished, and the one under way.
fn walks(grid: Grid, scene: &mut Scene, current: Probe, clashed: bool, t: f64) {
    let (start, width) = (grid.centre(current.queen), (grid.side() * 0.04).clamp(1.5, 4.0));
    for direction in Direction::ALL.into_iter().take(current.direction as usize + 1) {
        let is_current = direction == current.direction;
        let mut probe = Probe { direction, distance: 1, ..current };
        let mut walked = Vec::new();
        while let Some(cell) = probe.cell(grid.n).filter(|_| probe != current) {
            walked.push(cell);
            probe.distance += 1;
        }
        let (end, is_off) = (place(grid, probe), probe.cell(grid.n).is_none());
        let tone = if is_current && clashed { Tone::CellBad } else { Tone::CellAccent };
        let last = walked.last().map_or(start, |&cell| grid.centre(cell));
        // The arrow stops short of what it points at.
        let short = if is_off {
            9.0
        } else if is_current && clashed {
            grid.side() * 0.38
        } else {
            0.0
        };
        let tip = last.towards(end, 1.0 - short / last.distance(end));
        if is_current {
            if let Some(cell) = probe.cell(grid.n) {
                grid.tint(scene, &[cell], tone, 0.25 * t);
            }
            marks::arrow(scene, start, last.towards(tip, t), tone, width);
        } else {
            scene.line(start, tip).stroke(tone, width * 0.6).dashed().alpha(0.7);
        }
        for &cell in &walked {
            scene.circle(grid.centre(cell), width * 1.4).fill(tone).alpha(if is_current { 1.0 } else { 0.6 });
        }
        if is_off {
            scene.faded(if is_current { t } else { 1.0 }, |scene| {
                scene.circle(end, 8.0).fill(Tone::Panel).stroke(Tone::Good, 1.5);
                marks::glyph(scene, Glyph::Check, end, 8.0, Tone::Good);
            });
        }
    }
}

/// The four ways that a queen will walk, and faintly the four that earlier queens have covered.
fn compass(grid: Grid, scene: &mut Scene, queen: Cell, t: f64) {
    let (centre, side) = (grid.centre(queen), grid.side());
    scene.clip(Some(grid.area.inset(-MARGIN)));
    for direction in Direction::ALL {
        let (down, right) = direction.delta();
        let along = |cells: f64| centre.moved(f64::from(right) * side * cells, f64::from(down) * side * cells);
        let fits = Probe { queen, direction, distance: 1 }.cell(grid.n).is_some();
        let reach = if fits { 0.55 } else { (0.05 + MARGIN / side).min(0.55) };
        marks::arrow(scene, along(0.45), along(0.45 + reach * t), Tone::CellAccent, (side * 0.04).clamp(1.5, 4.0));
        if grid.area.contains(along(-1.0)) {
            scene.line(along(-0.55), along(-0.55 - 0.45 * t)).stroke(Tone::Queen, 1.5).dashed().alpha(0.5);
        }
    }
    scene.clip(None);
}

fn clashes(grid: Grid, scene: &mut Scene, pairs: &[Attack], pointed: Option<Attack>) {
    let mut ends: Vec<Cell> = pairs.iter().flat_map(|pair| [pair.first, pair.second]).collect();
    ends.sort_unstable();
    ends.dedup();
    grid.hatch(scene, &ends, 1.6);
    for &pair in pairs {
        let alpha = if pointed.is_none_or(|pointed| pointed == pair) { 1.0 } else { 0.25 };
        scene.faded(alpha, |scene| grid.attack(scene, pair.first, pair.second, Tone::CellBad, 1.0));
    }
}

/// Numbers the queens one after another.
fn count(grid: Grid, scene: &mut Scene, queens: &[Cell], t: f64) {
    for (number, &queen) in (1..).zip(queens).take((queens.len() as f64 * t).ceil() as usize) {
        if grid.side() >= 18.0 {
            let (at, radius) = (grid.cell(queen).at(0.8, 0.8), (grid.side() * 0.15).max(7.0));
            scene.circle(at, radius).fill(Tone::CellGood).stroke(Tone::Halo, 1.5);
            scene.text(at, radius * 1.25, &u32::to_string(&number)).fill(Tone::Halo).bold();
        }
    }
}

/// Frames each line of the axis that has no queen.
fn empty_lines(grid: Grid, scene: &mut Scene, queens: &[Cell], axis: Axis, t: f64) {
    let label = say!("check-no-queen");
    for level in (0..grid.n).filter(|&level| queens.iter().all(|&queen| axis.split(queen).0 != level)) {
        let area = grid.span(axis.cell(level, 0), axis.cell(level, grid.n - 1));
        scene.rect(area.inset(2.0)).round(3.0).stroke(Tone::CellBad, 2.0).dashed().alpha(t);
        let size = (grid.side() * 0.3).clamp(12.0, 18.0).min(area.w / 6.0);
        if grid.side() >= 18.0 && size >= 10.0 {
            scene.rect(Rect::around(area.centre(), size * 6.0, size * 1.5)).round(size).fill(Tone::Halo).alpha(t);
            scene.text(area.centre(), size, &label).within(size * 5.5).fill(Tone::CellBad).bold().alpha(t);
        }
    }
}

/// In place of a board that could not be read.
pub fn draw_unread(frame: &Frame, scene: &mut Scene) {
    fit(frame.area, 4).unknown(scene);
}
