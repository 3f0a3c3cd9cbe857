//! Cells, the lines that join them, and boards.

use std::fmt;

/// A cell, counted from 0 with row 0 on top. It displays counted from 1, as every message does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0.
    pub row: u32,
    /// The column, from 0.
    pub col: u32,
}

impl Cell {
    /// The cell in `row` and `col`, both from 0.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The line that joins two different cells, if a queen could move along it.
    ///
    /// ```
    /// use queens_core::{Cell, Line};
    /// assert_eq!(Cell::new(0, 0).line_to(Cell::new(2, 2)), Some(Line::Diagonal));
    /// assert_eq!(Cell::new(0, 0).line_to(Cell::new(1, 2)), None);
    /// ```
    pub fn line_to(self, other: Self) -> Option<Line> {
        let down = i64::from(other.row) - i64::from(self.row);
        let right = i64::from(other.col) - i64::from(self.col);
        match (down, right) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            _ if down == right => Some(Line::Diagonal),
            _ if down == -right => Some(Line::AntiDiagonal),
            _ => None,
        }
    }

    /// Whether a queen here attacks `other`. A queen does not attack her own cell.
    pub fn attacks(self, other: Self) -> bool {
        self.line_to(other).is_some()
    }

    /// Every cell of an `n`×`n` board, row by row.
    pub fn all(n: u32) -> impl Iterator<Item = Self> + Clone {
        (0..n).flat_map(move |row| (0..n).map(move |col| Self { row, col }))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", u64::from(self.row) + 1, u64::from(self.col) + 1)
    }
}

/// One of the four directions in which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Down and to the right.
    Diagonal,
    /// Down and to the left.
    AntiDiagonal,
}

impl Line {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// The word for it in a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        }
    }

    /// Which line of this direction passes through `cell` on an `n`×`n` board. It is below `2n - 1`.
    pub const fn index(self, cell: Cell, n: u32) -> usize {
        let (row, col) = (cell.row as usize, cell.col as usize);
        match self {
            Self::Row => row,
            Self::Column => col,
            Self::Diagonal => row + n as usize - 1 - col,
            Self::AntiDiagonal => row + col,
        }
    }
}

/// A square board with queens and blocked cells. It is sparse, so its memory follows what stands on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    n: u32,
    queens: Vec<Cell>,
    blocked: Vec<Cell>,
}

impl Board {
    /// An `n`×`n` board with nothing on it.
    pub const fn empty(n: u32) -> Self {
        Self { n, queens: Vec::new(), blocked: Vec::new() }
    }

    /// A board with these queens and blocked cells, given in any order. Repeats count once.
    ///
    /// # Panics
    /// If a cell is off the board.
    pub fn new(n: u32, mut queens: Vec<Cell>, mut blocked: Vec<Cell>) -> Self {
        for cells in [&mut queens, &mut blocked] {
            assert!(cells.iter().all(|cell| cell.row < n && cell.col < n), "a cell is off the board");
            cells.sort_unstable();
            cells.dedup();
        }
        Self { n, queens, blocked }
    }

    /// The board with one queen a row, in these columns (from 0).
    ///
    /// # Panics
    /// If a column is not below the number of rows.
    pub fn from_columns(columns: &[u32]) -> Self {
        let queens = (0..).zip(columns).map(|(row, &col)| Cell { row, col }).collect();
        Self::new(columns.len() as u32, queens, Vec::new())
    }

    /// The number of rows, and of columns.
    pub const fn n(&self) -> u32 {
        self.n
    }

    /// The queens, row by row.
    pub fn queens(&self) -> &[Cell] {
        &self.queens
    }

    /// The cells where no queen may stand, row by row. They do not stop an attack.
    pub fn blocked(&self) -> &[Cell] {
        &self.blocked
    }

    /// Whether a queen stands on `cell`.
    pub fn has_queen(&self, cell: Cell) -> bool {
        self.queens.binary_search(&cell).is_ok()
    }

    /// Whether `cell` is blocked.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked.binary_search(&cell).is_ok()
    }

    /// The queens that attack `cell`, topmost first.
    pub fn attackers(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.queens.iter().copied().filter(move |queen| queen.attacks(cell))
    }
}
