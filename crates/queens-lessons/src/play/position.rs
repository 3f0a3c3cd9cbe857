//! What can be seen on a board without searching, worked out once for each move.

use queens_core::internal::play::{clashes, free_cells};
use queens_core::{Board, Cell, Line};

use crate::neighbours::neighbours;

pub struct Position {
    pub free: Vec<Cell>,
    /// How many pairs of queens attack each other.
    pub clashes: u64,
    /// The clashes between neighbours on a line. Drawing these draws them all.
    pub links: Vec<(Cell, Cell, Line)>,
    /// The ends of the first row, or else column, that has neither a queen nor a free cell.
    pub starved: Option<(Cell, Cell)>,
    pub solved: bool,
}

impl Position {
    pub fn of(board: &Board) -> Self {
        let (n, queens) = (board.n(), board.queens());
        let free: Vec<Cell> = free_cells(board).collect();
        let (count, links) = (clashes(board).count() as u64, neighbours(queens));
        let rows = (0..n).map(|row| (Cell::new(row, 0), Cell::new(row, n - 1)));
        let columns = (0..n).map(|col| (Cell::new(0, col), Cell::new(n - 1, col)));
        let starved = rows.chain(columns).find(|(first, last)| {
            let within =
                |cell: &Cell| (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col);
            !free.iter().chain(queens).any(within)
        });
        Self { free, clashes: count, links, starved, solved: count == 0 && queens.len() == n as usize }
    }
}
