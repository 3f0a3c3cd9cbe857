//! A board seen through a fixed frame, which the viewer can pan and zoom.

use std::ops::Range;

use queens_core::Cell;
use queens_player::{Frame, Scene};
use queens_scene::draw::board::FOOTER;
use queens_scene::geometry::{Rect, point, rect};
use queens_scene::scene::{Align, Grid};
use queens_scene::theme::Tone;
use queens_scene::typeset::text_width;

pub struct Window {
    /// The frame, as the whole board would fill it. Nothing shows outside.
    pub frame: Grid,
    /// Where the whole board lies now.
    pub grid: Grid,
    /// The rows and columns in sight.
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

impl Window {
    /// With a `close_up`, the viewer starts from that many rows around that cell instead of the whole board.
    pub fn new(frame: &Frame, n: u32, close_up: Option<(Cell, u32)>) -> Self {
        let long_labels = if n > 999 { text_width(&n.to_string(), 11.0) - 20.0 } else { 0.0 };
        let home = Grid::fit(frame.area.trim(long_labels, 0.0, 0.0, 0.0), n, FOOTER);
        let whole = close_up.map_or(home.area, |(cell, span)| {
            let side = home.area.w / f64::from(span);
            let hidden = |index: u32| f64::from(index.saturating_sub(span / 2).min(n - span)) * side;
            rect(
                home.area.x - hidden(cell.col),
                home.area.y - hidden(cell.row),
                side * f64::from(n),
                side * f64::from(n),
            )
        });
        let grid = Grid { area: frame.camera.rect(whole), n };
        let in_sight = |offset: f64| {
            let index = |pixels: f64| (pixels / grid.side()).clamp(0.0, n.into());
            index(offset) as u32..index(offset + home.area.w).ceil() as u32
        };
        let (rows, cols) = (in_sight(home.area.y - grid.area.y), in_sight(home.area.x - grid.area.x));
        Self { frame: home, grid, rows, cols }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    /// The part of the board in sight, or `None` if it has been panned away.
    pub fn sight(&self) -> Option<Rect> {
        let last = Cell::new(self.rows.clone().next_back()?, self.cols.clone().next_back()?);
        Some(self.grid.span(Cell::new(self.rows.start, self.cols.start), last))
    }

    /// Draws the coordinates and the squares, and clips what follows to the frame.
    pub fn open(&self, frame: &Frame, scene: &mut Scene) {
        self.coordinates(frame, scene);
        scene.clip(Some(self.frame.area));
        scene.rects(self.sight().into_iter().collect()).fill(Tone::LightCell);
        if self.grid.side() >= 6.0 {
            let dark = self.cells().filter(|cell| (cell.row + cell.col) % 2 == 1);
            scene.rects(dark.map(|cell| self.grid.cell(cell)).collect()).fill(Tone::DarkCell);
        }
    }

    fn coordinates(&self, frame: &Frame, scene: &mut Scene) {
        let (area, side, naming) = (self.frame.area, self.grid.side(), frame.context.naming(self.grid.n));
        let size = (side * 0.6).clamp(11.0, 14.0);
        // The round numbers in `range` that leave each label `room` pixels.
        let labelled = |range: &Range<u32>, room: f64| {
            let mut round_numbers = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
            let every = round_numbers.find(|&every| f64::from(every) * side >= room).unwrap_or(self.grid.n);
            ((range.start / every + 1) * every - 1..range.end).step_by(every as usize)
        };
        let width = text_width(&self.grid.n.to_string(), size) * if self.grid.n > 99 { 1.3 } else { 1.0 };
        for col in labelled(&self.cols, width) {
            let (x, label) = (self.grid.centre(Cell::new(0, col)).x, naming.col_label(col));
            if (area.x..area.right()).contains(&x) && x + text_width(&label, size) / 2.0 <= frame.area.right() {
                scene.text(point(x, area.y - 11.0), size, &label).fill(Tone::Muted);
            }
        }
        for row in labelled(&self.rows, width.min(30.0)) {
            let y = self.grid.centre(Cell::new(row, 0)).y;
            if (area.y..area.bottom()).contains(&y) {
                scene.text(point(area.x - 6.0, y), size, &naming.row_label(row)).fill(Tone::Muted).align(Align::Right);
            }
        }
    }
}
