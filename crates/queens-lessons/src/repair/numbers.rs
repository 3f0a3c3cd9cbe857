//! The number on each cell: its attackers, or the pairs that a move there leaves.

use queens_core::Cell;
use queens_core::internal::repair::{Event, Lines};
use queens_player::{Context, Scene};
use queens_scene::draw::board::Legend;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::phrase;

use super::moves::{chosen, move_of};
use super::pairs::{self, Best};
use super::settings::NUMBERS;
use crate::window::Window;

/// The smallest cell, in pixels, that can carry a number.
pub const LEGIBLE: f64 = 14.0;

/// The width, in pixels, that a digit needs in the smallest type.
const DIGIT: f64 = 7.0;

/// What the cells say.
pub enum Numbers {
    Nothing,
    Attackers,
    /// With the best moves, unless the board is solved.
    Pairs(Option<Best>),
}

impl Numbers {
    pub fn of(lines: &Lines, context: Context) -> Self {
        if context.fast {
            Self::Nothing
        } else if pairs::are_shown(lines, context.spec) {
            Self::Pairs(Best::of(lines))
        } else if context.spec.get(&NUMBERS) {
            Self::Attackers
        } else {
            Self::Nothing
        }
    }

    /// Whether the cells are large enough to carry them.
    pub fn fit(&self, lines: &Lines, grid: Grid) -> bool {
        match self {
            Self::Nothing => false,
            Self::Attackers => grid.side() >= LEGIBLE,
            Self::Pairs(_) => {
                let most = Cell::all(grid.n).map(|cell| lines.conflicts_after(cell)).max().unwrap_or(0);
                grid.side() >= LEGIBLE.max(DIGIT * most.to_string().len() as f64)
            }
        }
    }

    pub const fn legend(&self, fit: bool) -> &'static [Legend] {
        match (self, fit) {
            (Self::Nothing, _) => &[],
            (Self::Attackers, true) => const { &[Legend::Note(phrase!("repair-legend-attackers"))] },
            (Self::Attackers, false) => &[Legend::Swatch(Tone::Muted, phrase!("repair-legend-darker-attackers"))],
            (Self::Pairs(_), true) => {
                const { &[Legend::Note(phrase!("repair-legend-pairs-left")), Legend::Note(phrase!("repair-legend-best"))] }
            }
            (Self::Pairs(_), false) => {
                const { &[Legend::Note(phrase!("repair-legend-when-enlarged")), Legend::Note(phrase!("repair-legend-best"))] }
            }
        }
    }

    fn best(&self) -> &[Cell] {
        if let Self::Pairs(Some(best)) = self { &best.cells } else { &[] }
    }

    /// Boxes the best moves.
    pub fn mark_best(&self, grid: Grid, scene: &mut Scene) {
        let (margin, width) = (grid.side() * 0.1, (grid.side() * 0.06).clamp(1.2, 3.5));
        for &cell in self.best() {
            scene.rect(grid.cell(cell).inset(margin)).fill(Tone::Halo).stroke(Tone::CellGood, width);
        }
    }

    pub fn draw(&self, lines: &Lines, event: Option<Event>, window: &Window, t: f64, scene: &mut Scene) {
        let (grid, are_pairs) = (window.grid, matches!(self, Self::Pairs(_)));
        let size = (grid.side() * 0.36).clamp(10.0, 22.0);
        let active = event.and_then(chosen).map(|queen| lines.mover(queen));
        let target = event.and_then(move_of).map(|(_, to)| to);
        for cell in window.cells() {
            let count = if are_pairs { lines.conflicts_after(cell) } else { lines.attackers(cell) };
            let (has_queen, is_active) = (lines.mover(cell) == cell, active == Some(lines.mover(cell)));
            if !has_queen && target != Some(cell) {
                let shape = scene.text(grid.centre(cell), size, &count.to_string()).fill(Tone::Queen);
                _ = if is_active || self.best().binary_search(&cell).is_ok() {
                    shape.bold()
                } else {
                    shape.alpha(if active.is_some() { 0.62 } else { 0.8 })
                };
                continue;
            }
            // Staying is no move, so a queen carries no count of pairs.
            let has_count = if are_pairs { !has_queen } else { count > 0 || is_active };
            if has_count {
                scene.faded(if target == Some(cell) { t } else { 1.0 }, |scene| in_corner(grid, cell, count, scene));
            }
        }
    }
}

/// For a cell whose middle is taken by a queen or her ghost.
fn in_corner(grid: Grid, cell: Cell, count: u32, scene: &mut Scene) {
    let (at, radius) = (grid.cell(cell).at(0.8, 0.2), (grid.side() * 0.17).clamp(5.5, 13.0));
    let tone = if count > 0 { Tone::CellBad } else { Tone::CellGood };
    scene.circle(at, radius).fill(tone).stroke(Tone::Halo, 1.0);
    scene.text(at, radius * if count > 99 { 1.0 } else { 1.4 }, &count.to_string()).fill(Tone::Halo).bold();
}
