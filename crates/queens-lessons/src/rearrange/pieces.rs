//! Coloured queens, their targets and their ways, on a board with walls.

use crate::neighbours::neighbours;
use queens_core::Cell;
use queens_core::internal::rearrange::MAX_COLOURS;
use queens_core::internal::rearrange::{Move, Puzzle, Square};
use queens_player::Scene;
use queens_scene::draw::marks::arrow;
use queens_scene::geometry::{Point, point};
use queens_scene::scene::{Align, Grid};
use queens_scene::theme::Tone;
use queens_scene::typeset::text_width;
use queens_words::say;

const COLOUR_KEYS: [&str; 8] = ["blue", "orange", "green", "purple", "red", "teal", "olive", "grey"];

/// The right half of each mark, from top to bottom, in tenths of its radius. The circle has none.
const OUTLINES: [&[(i8, i8)]; 8] = [
    &[],
    &[(0, -12), (12, 9)],
    &[(9, -9), (9, 9)],
    &[(0, -13), (11, 0), (0, 13)],
    &[(0, -13), (4, -5), (13, -4), (6, 2), (8, 11), (0, 7)],
    &[(12, -9), (0, 12)],
    &[(4, -11), (4, -4), (11, -4), (11, 4), (4, 4), (4, 11)],
    &[(10, -10), (3, 0), (10, 10)],
];

pub const fn tone(colour: u8) -> Tone {
    Tone::SERIES[colour as usize]
}

/// What a message chooses the name of a colour by, and that of its mark.
pub const fn colour_key(colour: u8) -> &'static str {
    COLOUR_KEYS[colour as usize]
}

/// The mark of `colour`, in that colour if `solid` and otherwise in outline.
pub fn mark(scene: &mut Scene, at: Point, radius: f64, colour: u8, solid: bool) {
    let half = OUTLINES[usize::from(colour)];
    let corner = |side: f64, &(x, y): &(i8, i8)| at.moved(side * f64::from(x) * radius, 0.1 * f64::from(y) * radius);
    let shape = if half.is_empty() {
        scene.circle(at, radius)
    } else {
        let mut corners: Vec<Point> = half.iter().map(|xy| corner(0.1, xy)).collect();
        corners.extend(half.iter().rev().map(|xy| corner(-0.1, xy)));
        scene.polygon(corners)
    };
    if solid {
        shape.fill(tone(colour)).stroke(Tone::Halo, (radius * 0.12).min(1.5));
    } else {
        shape.fill(Tone::Halo).stroke(tone(colour), (radius * 0.24).clamp(1.0, 3.0));
    }
}

/// A board being drawn.
pub struct Painter<'a> {
    pub scene: &'a mut Scene,
    pub grid: Grid,
}

impl Painter<'_> {
    pub fn walls(&mut self, puzzle: &Puzzle) {
        let walls: Vec<Cell> = Cell::all(puzzle.n()).filter(|&cell| puzzle.at(cell) == Square::Wall).collect();
        self.grid.walls(self.scene, &walls);
    }

    /// A queen who wears her mark. On a small cell she is the mark alone.
    pub fn queen(&mut self, at: Point, colour: u8, alpha: f64) {
        let side = self.grid.side();
        self.scene.faded(alpha, |scene| {
            if side < 24.0 {
                return mark(scene, at, side * 0.36, colour, true);
            }
            scene.queen(at, side * 0.9).fill(tone(colour));
            mark(scene, at.moved(0.0, side * 0.1), (side * 0.09).max(3.6), colour, false);
        });
    }

    pub fn target(&mut self, at: Point, colour: u8, alpha: f64) {
        let radius = (self.grid.side() * 0.16).max((self.grid.side() * 0.3).min(6.5));
        self.scene.faded(alpha, |scene| mark(scene, at, radius, colour, false));
    }

    /// Dotted lines between the queens that attack each other. Only neighbours on a line are joined, since overlapping
    /// dots would run together.
    pub fn attacks(&mut self, queens: &[(Cell, u8)], alpha: f64) {
        let (grid, mut lines) = (self.grid, Vec::new());
        for colour in 1..=MAX_COLOURS {
            let mut cells: Vec<Cell> = queens.iter().filter(|queen| queen.1 == colour).map(|queen| queen.0).collect();
            cells.sort_unstable();
            lines.extend(neighbours(&cells).iter().map(|pair| [grid.centre(pair.0), grid.centre(pair.1)]));
        }
        let width = (grid.side() * 0.035).clamp(1.0, 3.0);
        self.scene.segments(lines).stroke(Tone::CellBad, width).dashed().alpha(alpha);
    }

    /// A line through `stops`, with a head that ends just short of the last.
    pub fn way(&mut self, stops: &[Cell], tone: Tone, weight: f64, alpha: f64) {
        let mut points: Vec<Point> = stops.iter().map(|&cell| self.grid.centre(cell)).collect();
        let [.., from, to] = points[..] else { return };
        let (side, length) = (self.grid.side(), from.distance(to));
        if length > 0.0 {
            let width = (side * 0.04).clamp(1.2, 3.0) * weight;
            points.pop();
            self.scene.faded(alpha, |scene| {
                scene.path(points).stroke(tone, width);
                arrow(scene, from, to.towards(from, side * 0.24 / length), tone, width);
            });
        }
    }

    /// Each of `moves` as an arrow in its queen's colour. They are played on `board`.
    pub fn plan(&mut self, board: &mut Puzzle, moves: &[Move], alpha: f64) {
        for (index, &slide) in moves.iter().enumerate() {
            // A list of many thousands would only be a blot.
            if let (Square::Queen(colour), ..3000) = (board.at(slide.from), moves.len() - index) {
                self.way(&[slide.from, slide.to], tone(colour), 1.0, alpha);
            }
            board.apply(slide);
        }
    }

    pub fn ring(&mut self, cell: Cell, tone: Tone, chosen: bool) {
        let (area, side) = (self.grid.cell(cell), self.grid.side());
        let width = (side * 0.04).clamp(1.2, 3.5) * if chosen { 1.0 } else { 0.6 };
        self.scene.rect(area.inset(width)).round(side * 0.08).stroke(tone, width).dashed = !chosen;
    }

    /// A number in the corner of a cell, where there is room for one.
    pub fn note(&mut self, cell: Cell, text: &str, tone: Tone) {
        let side = self.grid.side();
        let size = (side * 0.19).clamp(9.0, 16.0);
        if side >= 26.0 {
            let at = self.grid.cell(cell).at(0.08, 0.0).moved(0.0, size * 0.9);
            self.scene.text(at, size, text).fill(tone).bold().align(Align::Left);
        } else if side >= text_width(text, size) + 4.0 {
            self.scene.text(self.grid.centre(cell), size, text).fill(tone);
        }
    }

    /// Under the board: `text`, and as many colours with their marks as fit beside it.
    pub fn footer(&mut self, text: &str, colours: u8) {
        let area = self.grid.area;
        let names: Vec<String> =
            (0..colours).map(|colour| say!("rearrange-colour", colour = colour_key(colour))).collect();
        let width = |name: &String| text_width(name, 13.0) + 22.0;
        let beside = area.w - names.iter().map(width).sum::<f64>();
        let has_legend = beside >= text_width(text, 13.0) * 0.9;
        let mut at = point(area.x, area.bottom() + 19.0);
        let room = if has_legend { beside } else { area.w };
        self.scene.text(at, 13.0, text).fill(Tone::Muted).align(Align::Left).within(room);
        if has_legend {
            at.x += beside;
            for (colour, name) in (0..).zip(&names) {
                mark(self.scene, at.moved(12.0, 0.0), 5.5, colour, true);
                self.scene.text(at.moved(22.0, 0.0), 13.0, name).fill(Tone::Muted).align(Align::Left);
                at.x += width(name);
            }
        }
    }
}
