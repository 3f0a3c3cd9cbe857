//! How rows, columns and cells are named on screen. Links and traces always count from 1.

use queens_core::{Axis, Cell};
use queens_words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    FromOne,
    FromZero,
    /// Files a, b, c from the left and ranks 1, 2, 3 from the bottom.
    Chess,
}

/// The viewer's choice of notation, for an `n`×`n` board.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    pub style: Style,
    /// Whether queens carry labels Q1 to QN.
    pub labels: bool,
    /// What a queen is named after, and what a vector lists.
    pub axis: Axis,
    n: u32,
}

impl Naming {
    pub const fn new(style: Style, labels: bool, n: u32) -> Self {
        Self { style, labels, axis: Axis::Rows, n }
    }

    pub const fn along(self, axis: Axis) -> Self {
        Self { axis, ..self }
    }

    /// `2`, for an axis or a vector.
    pub fn row_label(self, row: u32) -> String {
        match self.style {
            Style::FromOne => row + 1,
            Style::FromZero => row,
            Style::Chess => self.n.saturating_sub(row),
        }
        .to_string()
    }

    /// `2` or `b`, for an axis or a vector. After `z` comes `aa`.
    pub fn col_label(self, col: u32) -> String {
        match self.style {
            Style::Chess if col >= 26 => self.col_label(col / 26 - 1) + &self.col_label(col % 26),
            Style::Chess => char::from(b'a' + col as u8).into(),
            _ => self.row_label(col),
        }
    }

    /// `row 2` or `rank 3`.
    pub fn row(self, row: u32) -> String {
        let label = self.row_label(row);
        if self.style == Style::Chess { say!("name-rank", label) } else { say!("name-row", label) }
    }

    /// `column 2` or `file b`.
    pub fn col(self, col: u32) -> String {
        let label = self.col_label(col);
        if self.style == Style::Chess { say!("name-file", label) } else { say!("name-column", label) }
    }

    /// `row 2, column 2` or `square b3`, for a sentence.
    pub fn cell(self, cell: Cell) -> String {
        match self.style {
            Style::Chess => say!("name-square", square = self.short(cell)),
            _ => say!("name-cell", y = self.row_label(cell.row), x = self.col_label(cell.col)),
        }
    }

    /// `(2,2)` or `b3`. Chess has no name for a cell below the board, so that one is counted from 1.
    pub fn short(self, cell: Cell) -> String {
        match self.style {
            Style::Chess if cell.row >= self.n => Self { style: Style::FromOne, ..self }.short(cell),
            Style::Chess => self.col_label(cell.col) + &self.row_label(cell.row),
            _ => format!("({},{})", self.row_label(cell.row), self.col_label(cell.col)),
        }
    }

    /// `2,2` or `b3`, for a tight place.
    pub fn bare(self, cell: Cell) -> String {
        self.short(cell).replace(['(', ')'], "")
    }

    /// `row 2`, or along the columns `column 2`: the line of the axis that this cell is on.
    pub fn level(self, cell: Cell) -> String {
        match self.axis {
            Axis::Rows => self.row(cell.row),
            Axis::Columns => self.col(cell.col),
        }
    }

    /// `row 2` or `col 2`, for a narrow margin.
    pub fn short_level(self, cell: Cell) -> String {
        match (self.axis, self.style) {
            (Axis::Columns, Style::FromOne | Style::FromZero) => {
                say!("name-short-column", label = self.col_label(cell.col))
            }
            _ => self.level(cell),
        }
    }

    /// `2`: the label of that line.
    pub fn level_label(self, cell: Cell) -> String {
        match self.axis {
            Axis::Rows => self.row_label(cell.row),
            Axis::Columns => self.col_label(cell.col),
        }
    }

    /// `3` or `c`: the entry that a queen on this cell makes in a vector.
    pub fn entry(self, cell: Cell) -> String {
        match self.axis {
            Axis::Rows => self.col_label(cell.col),
            Axis::Columns => self.row_label(cell.row),
        }
    }

    /// `the queen in row 2`, or `Q2` when queens are labelled. For boards with one queen on each line of the axis.
    pub fn queen(self, queen: Cell) -> String {
        match self.style {
            _ if self.labels => format!("Q{}", self.axis.split(queen).0 + 1),
            Style::Chess => say!("name-queen-on", square = self.short(queen)),
            _ => say!("name-queen-in", level = self.level(queen)),
        }
    }

    /// The entry of each line of the axis, joined by `separator`, with `_` for a line without a queen.
    pub fn vector(self, queens: &[Cell], separator: &str) -> String {
        let on = |level| queens.iter().find(|&&queen| self.axis.split(queen).0 == level);
        let entries = (0..self.n).map(|level| on(level).map_or("_".into(), |&queen| self.entry(queen)));
        entries.collect::<Vec<_>>().join(separator)
    }

    /// `x = (2, 4, _, _)`, for under a board. A long one has no room for commas.
    pub fn assignment(self, queens: &[Cell]) -> String {
        format!("x = ({})", self.vector(queens, if self.n > 6 { " " } else { ", " }))
    }
}
