//! The eight ways to turn or flip a square board.

use std::borrow::Cow;

use crate::{Axis, Board, Cell};

/// A symmetry of the square. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    FlipLeftRight,
    FlipTopBottom,
    FlipDiagonal,
    FlipAntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntiDiagonal,
    ];

    /// Where `cell` of an `n`×`n` board ends up.
    pub const fn cell(self, cell: Cell, n: u32) -> Cell {
        let (top, left, bottom, right) = (cell.row, cell.col, n - 1 - cell.row, n - 1 - cell.col);
        match self {
            Self::Identity => cell,
            Self::QuarterTurn => Cell::new(left, bottom),
            Self::HalfTurn => Cell::new(bottom, right),
            Self::ThreeQuarterTurn => Cell::new(right, top),
            Self::FlipLeftRight => Cell::new(top, right),
            Self::FlipTopBottom => Cell::new(bottom, left),
            Self::FlipDiagonal => Cell::new(left, top),
            Self::FlipAntiDiagonal => Cell::new(right, bottom),
        }
    }

    /// The image of a board with one queen in each row and each column, row by row.
    pub fn queens(self, queens: &[Cell]) -> Vec<Cell> {
        let mut image = queens.to_vec();
        for moved in queens.iter().map(|&queen| self.cell(queen, queens.len() as u32)) {
            image[moved.row as usize] = moved;
        }
        image
    }

    /// The whole board, turned or flipped.
    pub fn board(self, board: &Board) -> Board {
        let moved = |cells: &[Cell]| cells.iter().map(|&cell| self.cell(cell, board.n())).collect();
        Board::new(board.n(), moved(board.queens()), moved(board.blocked()))
    }
}

/// `board` with its rows as columns.
pub fn transposed(board: &Board) -> Board {
    Symmetry::FlipDiagonal.board(board)
}

/// `board` with the lines of `axis` as its rows. Doing that twice gives `board` back.
pub fn along(board: &Board, axis: Axis) -> Cow<'_, Board> {
    match axis {
        Axis::Rows => Cow::Borrowed(board),
        Axis::Columns => Cow::Owned(transposed(board)),
    }
}
