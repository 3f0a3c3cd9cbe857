//! What the keys select: a size, the solutions that pass the filter, and one of them.

use queens_core::internal::repair::construct;
use queens_core::internal::solutions::{Catalog, Family};
use queens_core::internal::symmetry::Symmetry;
use queens_core::notation::read_board;
use queens_core::{Board, Cell, count};
use queens_player::keys::NOTATION;
use queens_player::{Context, RunSpec};

use super::problem::SolutionsProblem;
use super::settings::{ARRANGE, Arrangement, BOARD, N, THROUGH};

#[derive(Default)]
pub struct Shelf {
    pub n: u32,
    /// There is none for a board with too many solutions to list.
    pub catalog: Option<Catalog>,
    /// The cells that a solution must use to be shown.
    pub through: Vec<Cell>,
    /// The numbers of the solutions in the gallery, in its order.
    pub shown: Vec<usize>,
    /// Whether the gallery has one class in each row.
    pub in_classes: bool,
    pub heat: Vec<u32>,
    /// The chosen solution and its images.
    pub family: Option<Family>,
    /// What is wrong with the keys.
    pub problem: Option<SolutionsProblem>,
    /// The keys that all this was made from.
    source: [String; 5],
}

impl Shelf {
    pub fn update(&mut self, spec: &RunSpec) {
        let source = [N.name, BOARD.name, THROUGH.name, ARRANGE.name, NOTATION.name]
            .map(|key| spec.link().get(key).unwrap_or("").to_owned());
        if self.n > 0 && source == self.source {
            return;
        }
        (self.source, self.problem) = (source, None);
        let given = read_solution(spec).unwrap_or_else(|problem| {
            self.problem = Some(problem);
            None
        });
        let n = given.as_ref().filter(|_| !spec.has(&N)).map_or(spec.get(&N), Board::n);
        if n != self.n {
            (self.n, self.catalog) = (n, Catalog::new(n));
        }
        self.through = read_cells(spec.get(&THROUGH)).unwrap_or_else(|problem| {
            self.problem = Some(problem);
            Vec::new()
        });
        // A solution or a cell that belongs to another size waits for N to come back.
        self.through.retain(|cell| cell.row.max(cell.col) < n);
        let given = given.filter(|board| board.n() == n);

        let by_class = spec.get(&ARRANGE) == Arrangement::ByClass;
        self.in_classes = by_class && self.through.is_empty();
        (self.shown, self.heat) = Default::default();
        let first = if let Some(catalog) = &self.catalog {
            self.shown = if self.in_classes { catalog.classes().concat() } else { catalog.through(&self.through) };
            self.heat = catalog.heat(&self.shown);
            self.shown.first().map(|&number| catalog.queens(number))
        } else {
            construct(n).map(|columns| Board::from_columns(&columns).queens().to_vec())
        };
        self.family = given.as_ref().map(Board::queens).or(first.as_deref()).map(Family::new);
    }

    /// The queens of the chosen solution, before any turn or flip.
    pub fn original(&self) -> &[Cell] {
        self.family.as_ref().map_or(&[], |family| family.image(Symmetry::Identity))
    }

    /// The number of a solution, from 0, where solutions are listed.
    pub fn number(&self, queens: &[Cell]) -> Option<usize> {
        self.catalog.as_ref()?.number(queens)
    }

    /// Where the chosen solution is in [`shown`](Self::shown).
    pub fn place(&self) -> Option<usize> {
        let chosen = self.number(self.original())?;
        self.shown.iter().position(|&number| number == chosen)
    }
}

/// The solution that the key `board` gives in any notation, or none if it is blank.
fn read_solution(spec: &RunSpec) -> Result<Option<Board>, SolutionsProblem> {
    let text = spec.get(&BOARD);
    if text.trim().is_empty() {
        return Ok(None);
    }
    let board = read_board(text).map_err(SolutionsProblem::Unreadable)?;
    let (n, queens) = (board.n(), board.queens());
    if !(1..=count::MAX_N).contains(&n) {
        return Err(SolutionsProblem::TooLarge(n));
    }
    match queens.iter().find_map(|&queen| Some((queen, board.attackers(queen).next()?))) {
        Some((queen, other)) => Err(SolutionsProblem::Attack(queen, other, Context::at_rest(spec).naming(n))),
        None if queens.len() != n as usize => Err(SolutionsProblem::QueenCount { queens: queens.len(), n }),
        None => Ok(Some(board)),
    }
}

/// Cells as a row and a column from 1, with any punctuation between the numbers.
fn read_cells(text: &str) -> Result<Vec<Cell>, SolutionsProblem> {
    let words = text.split([',', '/', ' ', ';', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let line = |word: &str| word.parse::<u32>().ok()?.checked_sub(1).filter(|&line| line < count::MAX_N);
    let numbers: Option<Vec<u32>> = words.map(line).collect();
    let Some((pairs, [])) = numbers.as_deref().map(<[u32]>::as_chunks) else {
        return Err(SolutionsProblem::NotCells(text.into()));
    };
    let mut cells = Vec::new();
    for &[row, col] in pairs {
        if !cells.contains(&Cell::new(row, col)) {
            cells.push(Cell::new(row, col));
        }
    }
    Ok(cells)
}
