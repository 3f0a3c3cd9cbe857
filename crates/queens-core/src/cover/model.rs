//! The 0/1 program: a variable u(i,j) for each cell, which is 1 where a queen stands. Minimise their sum.

use super::error::{SizeError, Task};
use crate::internal::symmetry::Symmetry;
use crate::{Cell, Line};

/// Whether a queen on `queen` occupies or attacks `cell`.
pub fn guards(queen: Cell, cell: Cell) -> bool {
    queen == cell || queen.attacks(cell)
}

/// Constraints of one kind, which are switched on and off together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// At most one queen on each line of this direction.
    AtMostOne(Line),
    /// For each cell, at least one queen on the lines through it.
    Covering,
}

impl Family {
    /// All five.
    pub const ALL: [Self; 5] = [
        Self::AtMostOne(Line::Row),
        Self::AtMostOne(Line::Column),
        Self::AtMostOne(Line::Diagonal),
        Self::AtMostOne(Line::AntiDiagonal),
        Self::Covering,
    ];

    /// Its name in model files, links and flags.
    pub const fn key(self) -> &'static str {
        ["row", "col", "diag", "anti", "cover"][self.index()]
    }

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Self::AtMostOne(line) => line as usize,
            Self::Covering => 4,
        }
    }
}

/// One inequality: the sum of the variables of some cells is at most 1, or for covering at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// Its kind.
    pub family: Family,
    /// The cell to be covered, or any cell of the line.
    pub through: Cell,
}

impl Constraint {
    /// Whether the variable of `cell` is in the sum.
    pub fn has(self, cell: Cell) -> bool {
        match self.family {
            Family::AtMostOne(line) => cell == self.through || self.through.line_to(cell) == Some(line),
            Family::Covering => guards(cell, self.through),
        }
    }

    /// The cells in the sum, row by row.
    pub fn cells(self, n: u32) -> Vec<Cell> {
        Cell::all(n).filter(|&cell| self.has(cell)).collect()
    }

    /// Whether it holds with exactly these queens on the board.
    pub fn holds(self, queens: &[Cell]) -> bool {
        let sum = queens.iter().filter(|&&queen| self.has(queen)).count();
        if self.family == Family::Covering { sum >= 1 } else { sum <= 1 }
    }

    /// `row_2`, `diag_5`, `cover_2_3`.
    pub fn name(self, n: u32) -> String {
        match self.family {
            Family::AtMostOne(line) => format!("{}_{}", self.family.key(), line.index(self.through, n) + 1),
            Family::Covering => format!("cover_{}_{}", self.through.row + 1, self.through.col + 1),
        }
    }
}

/// The program for one board, with the families that are switched on.
///
/// Every model is feasible: queens put on unguarded cells, until none is left, cover the board and never attack.
///
/// ```
/// use queens_core::Cell;
/// use queens_core::cover::Model;
///
/// let queens = [Cell::new(0, 0), Cell::new(2, 2)];
/// assert!(Model::new(4)?.attacking().accepts(&queens));
/// assert!(!Model::new(4)?.accepts(&queens));
/// # Ok::<(), queens_core::cover::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    n: u32,
    on: [bool; 5],
}

impl Model {
    /// The largest board.
    pub const MAX_N: u32 = 32;

    /// The whole model: no two queens attack, and every cell is guarded.
    pub fn new(n: u32) -> Result<Self, SizeError> {
        SizeError::check(Task::Model, Self::MAX_N, n)?;
        Ok(Self { n, on: [true; 5] })
    }

    /// The same families on another board.
    pub fn resized(self, n: u32) -> Result<Self, SizeError> {
        Ok(Self { on: self.on, ..Self::new(n)? })
    }

    /// The same model with one family switched off.
    pub const fn without(mut self, family: Family) -> Self {
        self.on[family.index()] = false;
        self
    }

    /// The model in which queens may attack each other.
    pub fn attacking(self) -> Self {
        Line::ALL.into_iter().map(Family::AtMostOne).fold(self, Self::without)
    }

    /// The size of the board.
    pub const fn n(self) -> u32 {
        self.n
    }

    /// Whether a family is switched on.
    pub const fn has(self, family: Family) -> bool {
        self.on[family.index()]
    }

    /// The line on which two queens break a constraint, if they do.
    pub fn clash(self, a: Cell, b: Cell) -> Option<Line> {
        a.line_to(b).filter(|&line| self.has(Family::AtMostOne(line)))
    }

    /// The constraints of one family, whether it is on or not. A line of one cell needs none.
    pub fn family(self, family: Family) -> Vec<Constraint> {
        let n = self.n;
        let anchors: Vec<Cell> = match family {
            Family::Covering => Cell::all(n).collect(),
            Family::AtMostOne(_) if n == 1 => Vec::new(),
            Family::AtMostOne(Line::Row | Line::Column) => (0..n).map(|i| Cell::new(i, i)).collect(),
            Family::AtMostOne(line) => (1..2 * n - 2)
                .map(|index| {
                    let (row, along) = (index.saturating_sub(n - 1), index.min(n - 1));
                    Cell::new(row, if line == Line::Diagonal { n - 1 - along } else { along })
                })
                .collect(),
        };
        anchors.into_iter().map(|through| Constraint { family, through }).collect()
    }

    /// Every constraint that is switched on.
    pub fn constraints(self) -> Vec<Constraint> {
        let mut all = Vec::new();
        for family in Family::ALL {
            if self.has(family) {
                all.extend(self.family(family));
            }
        }
        all
    }

    /// Whether queens on these cells, which must be different cells of the board, satisfy every constraint.
    pub fn accepts(self, queens: &[Cell]) -> bool {
        self.constraints().iter().all(|constraint| constraint.holds(queens))
    }

    /// The turns and flips that leave the model as it is. With only some families on, not all eight do.
    pub(super) fn symmetries(self) -> Vec<Symmetry> {
        let centre = Cell::new(1, 1);
        let keeps = |symmetry: &Symmetry| {
            Cell::all(3)
                .all(|cell| self.clash(centre, cell).is_some() == self.clash(centre, symmetry.cell(cell, 3)).is_some())
        };
        Symmetry::ALL.into_iter().filter(keeps).collect()
    }
}
