//! The solutions on show, the turn or flip that the chosen one has reached, and a count under way.

use queens_core::internal::solutions::Orbit;
use queens_core::internal::symmetry::Symmetry;
use queens_core::notation::{self, Notation};
use queens_core::timeline::Timeline;
use queens_core::{Board, Cell};
use queens_player::keys::STEP;
use queens_player::lesson::Reply;
use queens_player::transport::Transport;
use queens_player::{Link, RunSpec};

use super::command::{Delivery, Scope};
use super::counting::Counting;
use super::settings::{BOARD, COUNT, N, THROUGH};
use super::shelf::Shelf;
use crate::common;

pub struct Solutions {
    pub shelf: Shelf,
    pub timeline: Timeline<Orbit>,
    /// The moves of the timeline that have been played.
    pub moves: u64,
    /// What was on the board before the latest change, if that was another solution.
    pub replaced: Option<Vec<Cell>>,
    /// Whether the next move is only the return to step 0 that goes with choosing a solution.
    pub rewinding: bool,
    pub counting: Option<Counting>,
}

impl Solutions {
    pub fn new(spec: &RunSpec) -> Self {
        let mut shelf = Shelf::default();
        shelf.update(spec);
        Self {
            shelf,
            timeline: Timeline::new(Orbit::default()),
            moves: 0,
            replaced: None,
            rewinding: false,
            counting: None,
        }
    }

    pub fn symmetry(&self) -> Symmetry {
        self.timeline.current().symmetry()
    }

    /// The queens on the board: the chosen solution after the current turn or flip.
    pub fn image(&self) -> Vec<Cell> {
        self.shelf.family.as_ref().map(|family| family.image(self.symmetry()).to_vec()).unwrap_or_default()
    }

    /// The size that the Count button would count: the board's own, once it is too large for the gallery.
    pub fn size_to_count(&self, spec: &RunSpec) -> u32 {
        if spec.has(&COUNT) || self.shelf.catalog.is_some() { spec.get(&COUNT) } else { self.shelf.n }
    }

    /// The keys that go back to step 0. They name the size too, which may so far have come from `board` alone.
    fn rewind(&mut self) -> Link {
        self.rewinding = self.timeline.tally().steps() > 0;
        Link::of(&N, self.shelf.n).and(&STEP, 0)
    }

    pub fn choose(&mut self, queens: &[Cell]) -> Reply {
        let board = notation::write_compact(&Board::new(self.shelf.n, queens.to_vec(), Vec::new()));
        Reply::Set(self.rewind().and(&BOARD, &board))
    }

    /// Adds `cell` to the filter, or takes it out. A chosen solution that does not use it gives way.
    pub fn toggle(&mut self, cell: Cell) -> Reply {
        let mut cells = self.shelf.through.clone();
        let mut keys = self.rewind();
        if cells.contains(&cell) {
            cells.retain(|&other| other != cell);
        } else {
            cells.push(cell);
            if !self.shelf.original().contains(&cell) {
                keys = keys.and(&BOARD, "");
            }
        }
        Reply::Set(keys.and(&THROUGH, &common::write_cells(&cells)))
    }

    /// Copies or downloads the solution on the board or all those in the gallery.
    pub fn export(&self, scope: Scope, notation: Notation, delivery: Delivery) -> Option<Reply> {
        let (n, all) = (self.shelf.n, scope == Scope::All);
        let write = |queens| notation::write(&Board::new(n, queens, Vec::new()), notation);
        let mut boards = vec![write(self.image())];
        if all {
            let catalog = self.shelf.catalog.as_ref()?;
            boards = self.shelf.shown.iter().map(|&number| write(catalog.queens(number))).collect();
        }
        let text = boards.join(if boards.first()?.contains('\n') { "\n\n" } else { "\n" });
        if delivery == Delivery::Copy {
            return Some(Reply::copy(text));
        }
        let name = format!("queens-{n}-solution{}-{}.txt", if all { "s" } else { "" }, notation.id());
        Some(Reply::download(name, text + "\n"))
    }
}
