//! The linear relaxation: the same model, with each u(i,j) free to be any fraction from 0 to 1.

use super::simplex::Tableau;
use super::{Family, Model};
use crate::Cell;

/// Numbers closer than this count as equal.
const TOLERANCE: f64 = 1e-6;

/// A decision that a variable is 1 (`queen`) or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixing {
    pub cell: Cell,
    pub queen: bool,
}

/// An optimal point of a relaxation.
#[derive(Clone, Debug, PartialEq)]
pub struct Relaxation {
    /// The cells whose variable is above 0, row by row, with its value.
    pub values: Vec<(Cell, f64)>,
    /// Their sum. No cover that keeps the same fixings has fewer queens.
    pub bound: f64,
}

impl Relaxation {
    /// A bound rounded up, since queens come whole.
    pub fn whole(bound: f64) -> u32 {
        (bound - TOLERANCE).ceil() as u32
    }

    /// The first of the largest values below 1. With none, the point is a cover.
    pub fn largest_fraction(&self) -> Option<(Cell, f64)> {
        let fractions = self.values.iter().copied().filter(|&(_, value)| value < 1.0 - TOLERANCE);
        fractions.reduce(|best, next| if next.1 > best.1 + TOLERANCE { next } else { best })
    }
}

/// Solves the relaxation of `model` under `fixings`. It is `None` if no fractions satisfy it.
pub fn relax(model: Model, fixings: &[Fixing]) -> Option<Relaxation> {
    let queens: Vec<Cell> = fixings.iter().filter(|fixing| fixing.queen).map(|fixing| fixing.cell).collect();
    // Fixed variables become constants, and so do those that a fixed queen forces to 0.
    let is_free = |&cell: &Cell| {
        fixings.iter().all(|fixing| fixing.cell != cell && !(fixing.queen && model.clash(fixing.cell, cell).is_some()))
    };
    let free: Vec<Cell> = Cell::all(model.n()).filter(is_free).collect();

    // u ≤ 1 needs no row: lowering a larger value to 1 breaks nothing and costs less.
    let mut tableau = Tableau::new(free.len());
    for constraint in model.constraints() {
        let fixed = queens.iter().filter(|&&queen| constraint.has(queen)).count();
        let sign = if constraint.family == Family::Covering { 1.0 } else { -1.0 };
        if fixed == 0 {
            let row: Vec<f64> = free.iter().map(|&cell| if constraint.has(cell) { sign } else { 0.0 }).collect();
            tableau.require(&row, -sign);
        } else if !constraint.holds(&queens) {
            return None;
        }
    }
    let x = tableau.solve()?;

    let bound = queens.len() as f64 + x.iter().sum::<f64>();
    let mut solved = free.iter().zip(x).peekable();
    let values = Cell::all(model.n()).filter_map(|cell| match solved.next_if(|&(&free, _)| free == cell) {
        Some((_, value)) => (value > TOLERANCE).then_some((cell, value)),
        None => queens.contains(&cell).then_some((cell, 1.0)),
    });
    Some(Relaxation { values: values.collect(), bound })
}
