//! A large solution: the density of its queens from afar, dots when closer, and at last the board itself.

use queens_core::{Axis, Cell};
use queens_player::keys::AXIS;
use queens_player::{Frame, Scene};
use queens_scene::draw::board::Legend;
use queens_scene::geometry::{Rect, rect};
use queens_scene::theme::Tone;
use queens_words::{phrase, say};

use super::board::draw_queen;
use crate::window::Window;

/// More queens than this in sight would cover the plot, so their density is drawn.
const MOST_DOTS: usize = 12_000;

/// The density is counted on a grid with this many squares a side.
const BINS: usize = 72;

const SHADES: u32 = 12;

pub fn draw(n: u32, entries: &[u32], sought: Option<Cell>, span: u32, frame: &Frame, scene: &mut Scene) {
    let window = Window::new(frame, n, sought.map(|queen| (queen, span)));
    let (grid, area) = (window.grid, window.frame.area);
    window.open(frame, scene);

    let (mut bins, mut dots, mut in_sight) = (vec![0u32; BINS * BINS], Vec::new(), 0);
    let scale = BINS as f64 / area.w;
    let (corner, step) = (grid.centre(Cell::default()), grid.side() * scale);
    let bin = |start: f64, index: u32| ((start * scale + f64::from(index) * step) as usize).min(BINS - 1);
    let axis = frame.context.spec.get(&AXIS);
    let levels = if axis == Axis::Rows { &window.rows } else { &window.cols };
    for (level, &index) in levels.clone().zip(entries.get(levels.start as usize..).unwrap_or(&[])) {
        let queen = axis.cell(level, index);
        if window.shows(queen) {
            bins[bin(corner.y - area.y, queen.row) * BINS + bin(corner.x - area.x, queen.col)] += 1;
            in_sight += 1;
            if in_sight <= MOST_DOTS {
                dots.push(grid.centre(queen));
            }
        }
    }
    let mut legend = Vec::new();
    if in_sight > MOST_DOTS {
        density(&bins, area, scene);
        legend.push(Legend::Swatch(Tone::CellAccent, phrase!("repair-legend-darker-queens")));
    } else if in_sight > 600 {
        let side = if in_sight > 3000 { 1.6 } else { 2.6 };
        scene.rects(dots.into_iter().map(|at| Rect::around(at, side, side)).collect()).fill(Tone::Queen);
    } else {
        dots.into_iter().for_each(|at| draw_queen(scene, at, grid.side().max(5.0)));
    }
    scene.clip(Some(frame.area));
    if let Some(queen) = sought.filter(|&queen| window.shows(queen)) {
        let radius = (grid.side() * 0.7).max(8.0);
        scene.circle(grid.centre(queen), radius).stroke(Tone::Halo, 5.0);
        scene.circle(grid.centre(queen), radius).stroke(Tone::CellBad, 2.5);
    }
    scene.clip(None);
    let text = match in_sight {
        _ if entries.is_empty() => String::new(),
        all if all == n as usize => say!("repair-plot-all", n),
        queens => say!("repair-plot-in-sight", queens, n),
    };
    window.frame.footer(scene, &text, &legend);
}

fn density(bins: &[u32], area: Rect, scene: &mut Scene) {
    let most = bins.iter().copied().max().unwrap_or(0).max(1);
    // Whole pixels leave no seams between squares.
    let edge = |index: usize| (area.w * index as f64 / BINS as f64).round();
    let mut shades = vec![Vec::new(); SHADES as usize + 1];
    for (index, count) in bins.iter().enumerate() {
        let (x, y) = (index % BINS, index / BINS);
        let square = rect(area.x + edge(x), area.y + edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
        shades[(count * SHADES).div_ceil(most) as usize].push(square);
    }
    for (shade, squares) in (0..).zip(shades).skip(1) {
        scene.rects(squares).fill(Tone::CellAccent).alpha(f64::from(shade) / f64::from(SHADES));
    }
}
