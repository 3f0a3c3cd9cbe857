//! Boards, large and small.

use queens_core::Cell;
use queens_words::{Phrase, phrase};

use super::marks::{self, Glyph};
use super::shade::Shade;
use crate::geometry::{Rect, point, rect};
use crate::naming::Naming;
use crate::scene::{Align, Grid, Scene};
use crate::theme::Tone;
use crate::typeset::{is_wide, text_width, wrap};

/// The height that [`Grid::footer`] needs under a board.
pub const FOOTER: f64 = 32.0;
/// How much wider than a line is the halo that sets it off from an attacked cell.
const CASING: f64 = 2.0;
const LEGEND_GAP: f64 = 10.0;
/// The width of a letter of the footer, as a share of its size.
const MONO_WIDTH: f64 = 0.61;
/// A footer that would need smaller type is wrapped.
const LEAST_TYPE: f64 = 10.0;

/// An entry of the legend under a board.
#[derive(Clone, Copy)]
pub enum Legend {
    /// It gives way first, as it follows from `Attacked`.
    Free,
    Attacked,
    Blocked,
    /// A faint queen, where the search has been.
    Tried,
    Glyph(Glyph, Tone, Phrase),
    Swatch(Tone, Phrase),
    /// Words without a sign.
    Note(Phrase),
}

impl Legend {
    const fn label(self) -> Phrase {
        match self {
            Self::Free => phrase!("legend-free"),
            Self::Attacked => phrase!("legend-attacked"),
            Self::Blocked => phrase!("legend-blocked"),
            Self::Tried => phrase!("legend-tried"),
            Self::Glyph(.., label) | Self::Swatch(_, label) | Self::Note(label) => label,
        }
    }

    /// The width of the sign before the label.
    fn sign_width(self) -> f64 {
        match self {
            Self::Glyph(Glyph::Text(text), ..) if text.chars().count() > 1 => text_width(text, 19.0),
            Self::Note(_) => 0.0,
            _ => 14.0,
        }
    }

    fn width(self) -> f64 {
        self.sign_width() + 5.0 + text_width(&self.label().text(), 13.0)
    }
}

impl Grid {
    /// The largest board that fits `area` with room for its coordinates, and `footer` pixels beneath.
    pub fn fit(area: Rect, n: u32, footer: f64) -> Self {
        let margin = if n > 99 { 30.0 } else { 22.0 };
        let room = area.trim(margin, 20.0, 3.0, footer + 3.0);
        // Whole pixels keep the edges of cells sharp.
        let side = match room.w.min(room.h).max(1.0) {
            side if side >= f64::from(n) * 16.0 => (side / f64::from(n)).floor() * f64::from(n),
            side => side.floor(),
        };
        let corner = Rect::around(room.centre(), side, side);
        Self { area: rect(corner.x.round(), corner.y.round(), side, side), n }
    }

    /// Draws the squares and coordinates, and makes this the scene's interactive grid.
    pub fn draw<A>(self, scene: &mut Scene<A>, naming: Naming) {
        self.squares(scene);
        self.coordinates(scene, naming);
        scene.grid = Some(self);
    }

    /// The chequered squares, or a plain ground where they would be too small to see.
    pub fn squares<A>(self, scene: &mut Scene<A>) {
        scene.rect(self.area).fill(Tone::LightCell);
        if self.side() >= 2.5 && self.n <= 256 {
            let dark = Cell::all(self.n).filter(|cell| (cell.row + cell.col) % 2 == 1);
            scene.rects(dark.map(|cell| self.cell(cell)).collect()).fill(Tone::DarkCell);
        }
    }

    /// Labels above and to the left, as many as fit.
    pub fn coordinates<A>(self, scene: &mut Scene<A>, naming: Naming) {
        let size = (self.side() * 0.6).clamp(10.0, 14.0);
        let room = text_width(&self.n.to_string(), size) + 1.0;
        let every = [1, 2, 5, 10, 20, 50].into_iter().find(|&k| f64::from(k) * self.side() >= room).unwrap_or(self.n);
        for index in (every - 1..self.n).step_by(every as usize) {
            let centre = self.centre(Cell::new(index, index));
            scene.text(point(centre.x, self.area.y - 11.0), size, &naming.col_label(index)).fill(Tone::Muted);
            let left = point(self.area.x - 6.0, centre.y);
            scene.text(left, size, &naming.row_label(index)).fill(Tone::Muted).align(Align::Right);
        }
    }

    pub fn tint<A>(self, scene: &mut Scene<A>, cells: &[Cell], tone: Tone, alpha: f64) {
        scene.rects(cells.iter().map(|&cell| self.cell(cell)).collect()).fill(tone).alpha(alpha);
    }

    /// Singles out a few cells as at fault: tinted and hatched.
    pub fn hatch<A>(self, scene: &mut Scene<A>, cells: &[Cell], alpha: f64) {
        self.tint(scene, cells, Tone::CellBad, 0.11 * alpha);
        let lines = (self.side() / 12.0).round().max(1.0) as u32;
        let mut segments = Vec::new();
        for area in cells.iter().map(|&cell| self.cell(cell)) {
            for line in 0..2 * lines {
                let along = (f64::from(line) + 0.5) / f64::from(lines);
                let (far, near) = (along.min(1.0), (along - 1.0).max(0.0));
                segments.push([area.at(near, far), area.at(far, near)]);
            }
        }
        scene.segments(segments).stroke(Tone::CellBad, (self.side() / 40.0).clamp(0.7, 1.5)).alpha(0.32 * alpha);
    }

    pub fn walls<A>(self, scene: &mut Scene<A>, cells: &[Cell]) {
        let gap = if self.side() > 12.0 { 0.5 } else { 0.0 };
        scene.rects(cells.iter().map(|&cell| self.cell(cell).inset(gap)).collect()).fill(Tone::Wall);
    }

    /// Walls with a bar across each, which tells them from attacked cells.
    pub fn blocked<A>(self, scene: &mut Scene<A>, cells: &[Cell]) {
        self.walls(scene, cells);
        let bar = |&cell: &Cell| Rect::around(self.centre(cell), self.side() * 0.5, (self.side() * 0.1).max(1.5));
        scene.rects(cells.iter().map(bar).collect()).fill(Tone::Halo);
    }

    /// A queen `lift` of the way off her cell: 0 stands, 1 has gone. On tiny cells she is a dot.
    pub fn queen<A>(self, scene: &mut Scene<A>, cell: Cell, lift: f64) {
        let centre = self.centre(cell).moved(0.0, -0.35 * lift * self.side());
        if self.side() < 9.0 {
            scene.circle(centre, (self.side() * 0.42).max(1.0)).fill(Tone::Queen).alpha(1.0 - lift);
        } else {
            scene.queen(centre, self.side() * (0.92 + 0.25 * lift)).alpha(1.0 - lift);
        }
    }

    /// The queens of `now`, with the newcomers dropping in and those only in `before` lifting off.
    pub fn queens<A>(self, scene: &mut Scene<A>, before: &[Cell], now: &[Cell], t: f64, naming: Naming) {
        for &gone in before.iter().filter(|queen| t < 1.0 && !now.contains(queen)) {
            self.queen(scene, gone, t);
        }
        for &queen in now {
            let lift = if t >= 1.0 || before.contains(&queen) { 0.0 } else { 1.0 - t };
            self.queen(scene, queen, lift);
            if naming.labels {
                scene.faded(1.0 - lift, |scene| self.tag(scene, queen, &naming.queen(queen)));
            }
        }
    }

    /// A short label on the lower part of a cell.
    pub fn tag<A>(self, scene: &mut Scene<A>, cell: Cell, text: &str) {
        let size = (self.side() * 0.18).max(9.0);
        let at = self.cell(cell).at(0.5, 0.6);
        scene.rect(Rect::around(at, text_width(text, size) + 4.0, size + 2.0)).round(3.0).fill(Tone::Queen);
        scene.text(at, size, text).fill(Tone::Halo).bold();
    }

    /// A word at the foot of a cell, on a plate of this tone.
    pub fn caption<A>(self, scene: &mut Scene<A>, cell: Cell, text: &str, tone: Tone) {
        let size = (self.side() * 0.17).clamp(9.0, 20.0).min(self.side() / text_width(text, 1.0));
        let at = self.cell(cell).at(0.5, 1.0).moved(0.0, -size * 0.65);
        scene.rect(Rect::around(at, self.side(), size * 1.3)).round(2.0).fill(tone);
        scene.text(at, size, text).fill(Tone::Halo).bold();
    }

    /// The dotted line of an attack, grown a fraction `t` of the way from the queen to the cell.
    pub fn attack<A>(self, scene: &mut Scene<A>, queen: Cell, cell: Cell, tone: Tone, t: f64) {
        let (from, to) = (self.centre(queen), self.centre(cell));
        let (tip, width) = (from.towards(to, t), (self.side() * 0.035).clamp(1.5, 3.5));
        scene.line(from, tip).stroke(Tone::Halo, width + CASING).alpha(0.85);
        scene.line(from, tip).stroke(tone, width).dashed();
    }

    /// A small cross that shows on a cell of any shade.
    pub fn cross<A>(self, scene: &mut Scene<A>, cell: Cell) {
        let size = (self.side() * 0.17).max(5.0);
        scene.circle(self.centre(cell), size * 0.85).fill(Tone::Halo).alpha(0.8);
        marks::glyph(scene, Glyph::Cross, self.centre(cell), size, Tone::CellBad);
    }

    /// A glyph on a disc in the middle of a cell.
    pub fn badge<A>(self, scene: &mut Scene<A>, cell: Cell, glyph: Glyph, tone: Tone) {
        let radius = (self.side() * 0.2).max((self.side() * 0.42).min(11.0));
        scene.circle(self.centre(cell), radius).fill(Tone::Halo);
        marks::glyph(scene, glyph, self.centre(cell), radius, tone);
    }

    /// A frame around the cells from `first` to `last`.
    pub fn outline<A>(self, scene: &mut Scene<A>, first: Cell, last: Cell, tone: Tone) {
        cased_frame(scene, self.span(first, last), tone, (self.side() * 0.05).clamp(2.0, 4.0));
    }

    /// Frames `cell` and shows who attacks it.
    pub fn inspect<A>(self, scene: &mut Scene<A>, cell: Cell, queens: &[Cell]) {
        for &queen in queens.iter().filter(|queen| queen.attacks(cell)) {
            self.attack(scene, queen, cell, Tone::CellAccent, 1.0);
        }
        cased_frame(scene, self.cell(cell).inset(1.5), Tone::CellAccent, 2.0);
    }

    /// In place of a board that cannot be shown.
    pub fn unknown<A>(self, scene: &mut Scene<A>) {
        scene.faded(0.3, |scene| self.squares(scene));
        scene.text(self.area.centre(), self.area.w * 0.35, "?").fill(Tone::Muted).bold();
    }

    /// A miniature: squares, with a dot for each queen.
    pub fn miniature<A>(self, scene: &mut Scene<A>, queens: &[Cell]) {
        self.squares(scene);
        for &queen in queens {
            match self.side() {
                side if side >= 20.0 => self.queen(scene, queen, 0.0),
                side => _ = scene.circle(self.centre(queen), (side * 0.36).max(0.9)).fill(Tone::Queen),
            }
        }
    }

    /// Under the board: `text` on the left, and as much of the legend as fits on the right. Beside a long text the
    /// legend moves to a second line, and a text of three lines leaves it no room.
    pub fn footer<A>(self, scene: &mut Scene<A>, text: &str, legend: &[Legend]) {
        let letters =
            |text: &str| text.chars().map(|letter| if is_wide(letter) { 1.0 / MONO_WIDTH } else { 1.0 }).sum::<f64>();
        let size = (self.area.w / (letters(text).max(1.0) * MONO_WIDTH)).clamp(LEAST_TYPE, 15.0);
        let beside = |text: &str| fitting(legend, self.area.w - letters(text) * size * MONO_WIDTH - 8.0);
        let lines = if size == LEAST_TYPE {
            wrap(text, size * 1.2, self.area.w)
        } else if beside(text).is_empty() && !legend.is_empty() {
            vec![text.into(), String::new()]
        } else {
            vec![text.into()]
        };
        let (size, leading) = match lines.len() {
            1 => (size, 0.0),
            2 => (size.min(12.0), 17.0),
            _ => (size, 11.0),
        };
        let middle = self.area.bottom() + FOOTER / 2.0 + 3.0;
        for (index, line) in lines.iter().enumerate() {
            let y = middle + (index as f64 - (lines.len() - 1) as f64 / 2.0) * leading;
            if !line.is_empty() {
                scene.text(point(self.area.x, y), size, line).mono().align(Align::Left);
            }
            if index + 1 == lines.len() && lines.len() <= 2 {
                self.legend(scene, &beside(line), y);
            }
        }
    }

    /// One line of entries, which ends at the board's right edge.
    fn legend<A>(self, scene: &mut Scene<A>, legend: &[Legend], y: f64) {
        let mut right = self.area.right();
        for entry in legend.iter().rev() {
            let (label, start) = (entry.label().text(), right - entry.width());
            let swatch = Self { area: rect(start, y - 7.0, entry.sign_width(), 14.0), n: 1 };
            match *entry {
                Legend::Free => swatch.sample(scene, Shade::Free),
                Legend::Attacked => swatch.sample(scene, Shade::Attacked),
                Legend::Blocked => swatch.blocked(scene, &[Cell::default()]),
                Legend::Tried => _ = scene.queen(swatch.area.centre(), 18.0).alpha(0.4),
                Legend::Glyph(glyph, tone, _) => marks::glyph(scene, glyph, swatch.area.centre(), 11.0, tone),
                Legend::Swatch(tone, _) => _ = scene.rect(swatch.area).round(2.0).fill(tone),
                Legend::Note(_) => {}
            }
            scene.text(point(swatch.area.right() + 5.0, y), 13.0, &label).fill(Tone::Muted).align(Align::Left);
            right = start - LEGEND_GAP;
        }
    }

    /// A board of one cell, painted as the real one is. Its edge keeps it from melting into the page.
    fn sample<A>(self, scene: &mut Scene<A>, shade: Shade) {
        self.squares(scene);
        self.cover(scene, &[Cell::default()], shade, 1.0);
        scene.rect(self.area).stroke(Tone::Muted, 0.75);
    }
}

/// As much of a legend as fits in `room` pixels. The last entries give way.
fn fitting(legend: &[Legend], room: f64) -> Vec<Legend> {
    let mut kept = legend.to_vec();
    while !kept.is_empty() && kept.iter().map(|entry| entry.width() + LEGEND_GAP).sum::<f64>() - LEGEND_GAP > room {
        kept.remove(kept.iter().position(|entry| matches!(entry, Legend::Free)).unwrap_or(kept.len() - 1));
    }
    kept
}

fn cased_frame<A>(scene: &mut Scene<A>, area: Rect, tone: Tone, width: f64) {
    scene.rect(area).round(2.0).stroke(Tone::Halo, width + CASING).alpha(0.85);
    scene.rect(area).round(2.0).stroke(tone, width);
}
