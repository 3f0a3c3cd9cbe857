//! The board: walls and coloured queens.

use crate::Cell;
use crate::internal::rng::Rng;

/// The most rows, and columns.
pub const MAX_N: u32 = 64;
/// The most colours.
pub const MAX_COLOURS: u8 = 8;
/// The most queens: twice what the largest contest-style board holds.
pub const MAX_QUEENS: usize = 1024;

/// What stands on a cell. Colours count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Empty,
    Wall,
    Queen(u8),
}

/// One queen's slide along a row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

impl Move {
    /// How many cells it covers.
    pub fn length(self) -> u32 {
        self.from.row.abs_diff(self.to.row).max(self.from.col.abs_diff(self.to.col))
    }

    /// The square root of its length.
    pub fn cost(self) -> f64 {
        f64::from(self.length()).sqrt()
    }
}

/// Why there can be no such board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    Size(i64),
    Colours(i64),
    Queens,
    Crowded { n: u32, colours: u8 },
    Walls(u32),
}

/// A square board. The contest gives every colour N queens; any number is accepted here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    n: u32,
    colours: u8,
    squares: Vec<Square>,
}

impl Puzzle {
    /// A board with nothing on it.
    pub fn empty(n: i64, colours: i64) -> Result<Self, PuzzleError> {
        if !(1..=i64::from(MAX_N)).contains(&n) {
            return Err(PuzzleError::Size(n));
        }
        if !(1..=i64::from(MAX_COLOURS)).contains(&colours) {
            return Err(PuzzleError::Colours(colours));
        }
        Ok(Self { n: n as u32, colours: colours as u8, squares: vec![Square::Empty; (n * n) as usize] })
    }

    /// `n` queens of each colour on random cells. Every other cell is a wall with a chance of `walls` percent.
    pub fn generate(n: u32, colours: u32, walls: u32, seed: u64) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::empty(n.into(), colours.into())?;
        if colours > n {
            return Err(PuzzleError::Crowded { n, colours: puzzle.colours });
        }
        if walls > 100 {
            return Err(PuzzleError::Walls(walls));
        }
        let mut rng = Rng::new(seed);
        for (index, square) in (0..).zip(&mut puzzle.squares) {
            if index < n * colours {
                *square = Square::Queen((index / n) as u8);
            } else if rng.below(100) < walls {
                *square = Square::Wall;
            }
        }
        rng.shuffle(&mut puzzle.squares);
        Ok(puzzle)
    }

    pub const fn n(&self) -> u32 {
        self.n
    }

    pub const fn colours(&self) -> u8 {
        self.colours
    }

    /// The most moves that a plan may have: 2N³.
    pub const fn move_limit(&self) -> usize {
        2 * (self.n as usize).pow(3)
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        cell.row < self.n && cell.col < self.n
    }

    const fn index(&self, cell: Cell) -> usize {
        (cell.row * self.n + cell.col) as usize
    }

    /// What stands on `cell`, which must be on the board.
    pub fn at(&self, cell: Cell) -> Square {
        self.squares[self.index(cell)]
    }

    /// Changes one cell of the board. A queen of a further colour adds that colour.
    pub fn set(&mut self, cell: Cell, square: Square) -> Result<(), PuzzleError> {
        if let Square::Queen(colour) = square {
            if colour >= MAX_COLOURS {
                return Err(PuzzleError::Colours(i64::from(colour) + 1));
            }
            let queens = self.squares.iter().filter(|square| matches!(square, Square::Queen(_))).count();
            if queens == MAX_QUEENS && !matches!(self.at(cell), Square::Queen(_)) {
                return Err(PuzzleError::Queens);
            }
            self.colours = self.colours.max(colour + 1);
        }
        let index = self.index(cell);
        self.squares[index] = square;
        Ok(())
    }

    /// Makes a move without asking whether it is legal.
    pub fn apply(&mut self, slide: Move) {
        let [from, to] = [slide.from, slide.to].map(|cell| self.index(cell));
        self.squares.swap(from, to);
    }

    /// Every queen with her colour, row by row. Solvers number the queens in this order.
    pub fn queens(&self) -> Vec<(Cell, u8)> {
        let mut queens = Vec::new();
        for cell in Cell::all(self.n) {
            if let Square::Queen(colour) = self.at(cell) {
                queens.push((cell, colour));
            }
        }
        queens
    }
}

/// What a plan comes to. Lower is better.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The cost of all moves.
    pub cost: f64,
    /// The pairs of one colour that share a line at the end.
    pub attacks: u32,
    /// `cost` plus N for each attack.
    pub total: f64,
}

impl Score {
    pub fn new(n: u32, cost: f64, attacks: u32) -> Self {
        Self { cost, attacks, total: cost + f64::from(n * attacks) }
    }
}

/// Moves, and the score that their solver claims for them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub score: Score,
}

impl Plan {
    pub(super) fn new(n: u32, moves: Vec<Move>, attacks: u32) -> Self {
        let cost = moves.iter().fold(0.0, |sum, slide| sum + slide.cost());
        Self { moves, score: Score::new(n, cost, attacks) }
    }
}
