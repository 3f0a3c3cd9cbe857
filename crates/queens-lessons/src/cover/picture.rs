//! Drawing and wording that the views share.

use queens_core::cover::{Constraint, Family, guards};
use queens_core::{Cell, Line};
use queens_player::{Frame, Scene};
use queens_scene::draw::board::FOOTER;
use queens_scene::geometry::{point, rounded};
use queens_scene::naming::Naming;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::number::Decimal;
use queens_words::say;
use queens_words::text::commas;

/// The empty board of the pane `board`.
pub fn board(scene: &mut Scene, frame: &Frame, n: u32) -> Grid {
    let grid = Grid::fit(frame.area, n, FOOTER);
    grid.draw(scene, frame.context.naming(n));
    grid
}

pub const fn covering(cell: Cell) -> Constraint {
    Constraint { family: Family::Covering, through: cell }
}

pub fn guard_count(queens: &[Cell], cell: Cell) -> usize {
    queens.iter().filter(|&&queen| guards(queen, cell)).count()
}

pub fn uncovered(n: u32, queens: &[Cell]) -> Vec<Cell> {
    Cell::all(n).filter(|&cell| guard_count(queens, cell) == 0).collect()
}

/// Lights the cells of a constraint, and frames the cell that a covering constraint is for.
pub fn light(scene: &mut Scene, grid: Grid, constraint: Constraint) {
    let cells = constraint.cells(grid.n);
    grid.tint(scene, &cells, Tone::CellAccent, 0.25);
    let frames = cells.iter().map(|&cell| grid.cell(cell).inset(1.0)).collect();
    scene.rects(frames).stroke(Tone::CellAccent, 1.0);
    if constraint.family == Family::Covering {
        grid.outline(scene, constraint.through, constraint.through, Tone::CellAccent);
    }
}

/// The four lines of each queen, from edge to edge. Every cell that one passes through is guarded.
pub fn rays(scene: &mut Scene, grid: Grid, queens: &[Cell], alpha: f64) {
    let last = grid.n - 1;
    for (&Cell { row, col }, &tone) in queens.iter().zip(Tone::SERIES.iter().cycle()) {
        let ends = |line| {
            let (down, right, back, on) = match line {
                Line::Row => (0.0, 1.0, col, last - col),
                Line::Column => (1.0, 0.0, row, last - row),
                Line::Diagonal => (1.0, 1.0, row.min(col), last - row.max(col)),
                Line::AntiDiagonal => (1.0, -1.0, row.min(last - col), (last - row).min(col)),
            };
            let centre = grid.centre(Cell::new(row, col));
            let at = |cells: f64| point(centre.x + right * cells * grid.side(), centre.y + down * cells * grid.side());
            [at(-f64::from(back)), at(f64::from(on))]
        };
        scene
            .segments(Line::ALL.map(ends).into())
            .stroke(tone, (grid.side() * 0.06).clamp(1.0, 3.0))
            .alpha(0.6 * alpha);
    }
}

/// Dims and rings the cells that no queen guards, and returns the words for the footer.
pub fn gaps(scene: &mut Scene, grid: Grid, queens: &[Cell]) -> String {
    let cells = uncovered(grid.n, queens);
    grid.tint(scene, &cells, Tone::Wall, 0.2);
    for &cell in &cells {
        let width = (grid.side() * 0.03).clamp(1.0, 2.5);
        scene.circle(grid.centre(cell), grid.side() * 0.27).stroke(Tone::Queen, width).alpha(0.7);
    }
    say!("cover-footer-uncovered", cells = cells.len())
}

/// `0.5`, `2.76`, `3`. A fraction never looks whole: it gets more decimals, as in `4.003`.
pub fn number(value: f64) -> Decimal {
    let fraction = (2..6).map(|places| rounded(value, places)).find(|near| near.fract() != 0.0);
    Decimal::exact(fraction.unwrap_or_else(|| rounded(value, 0)))
}

/// `u(2,3)` or `u(c2)`.
pub fn variable(naming: Naming, cell: Cell) -> String {
    format!("u({})", naming.bare(cell))
}

pub fn cell_list(naming: Naming, cells: &[Cell]) -> String {
    commas(cells.iter().map(|&cell| naming.short(cell)))
}

/// What is on a cell of a board with whole queens.
pub fn describe(naming: Naming, queens: &[Cell], cell: Cell) -> String {
    let name = naming.cell(cell);
    match guard_count(queens, cell) {
        _ if queens.contains(&cell) => say!("cover-cell-queen", cell = name),
        0 => say!("cover-cell-uncovered", cell = name),
        queens => say!("cover-cell-guarded", cell = name, queens),
    }
}

/// Queens that arrive and leave. They carry no labels, which name rows: here a row may hold none or several.
pub fn queens(scene: &mut Scene, grid: Grid, frame: &Frame, before: &[Cell], now: &[Cell]) {
    let mut naming = frame.context.naming(grid.n);
    naming.labels = false;
    grid.queens(scene, before, now, frame.t, naming);
}
