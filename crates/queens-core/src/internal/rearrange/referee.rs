//! The rules, replayed one move at a time. It shares only the formulas of cost with the solvers, so it can judge them.

use super::{Move, Puzzle, Score, Square};
use crate::Cell;

/// Why a move is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    OffBoard(Cell),
    NoQueen(Cell),
    Still,
    Crooked,
    Wall(Cell),
    Queen(Cell),
    TooMany(usize),
}

/// The first move of a list that is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub index: usize,
    pub slide: Move,
    pub foul: Foul,
}

/// Whether `slide` may be made on `board` as it stands.
pub fn judge(board: &Puzzle, slide: Move) -> Result<(), Foul> {
    let Move { from, to } = slide;
    if let Some(cell) = [from, to].into_iter().find(|&cell| !board.contains(cell)) {
        return Err(Foul::OffBoard(cell));
    }
    if !matches!(board.at(from), Square::Queen(_)) {
        return Err(Foul::NoQueen(from));
    }
    if from == to {
        return Err(Foul::Still);
    }
    if !from.attacks(to) {
        return Err(Foul::Crooked);
    }
    let towards = |here: u32, there: u32| here + u32::from(here < there) - u32::from(here > there);
    let mut cell = from;
    while cell != to {
        cell = Cell::new(towards(cell.row, to.row), towards(cell.col, to.col));
        match board.at(cell) {
            Square::Empty => {}
            Square::Wall => return Err(Foul::Wall(cell)),
            Square::Queen(_) => return Err(Foul::Queen(cell)),
        }
    }
    Ok(())
}

/// Every pair of queens of one colour on one line. Nothing blocks an attack.
pub fn attacking_pairs(queens: &[(Cell, u8)]) -> Vec<(Cell, Cell)> {
    let mut pairs = Vec::new();
    for (index, &(cell, colour)) in queens.iter().enumerate() {
        for &(other, other_colour) in &queens[..index] {
            if colour == other_colour && cell.attacks(other) {
                pairs.push((other, cell));
            }
        }
    }
    pairs
}

/// Plays `moves` on a copy of `puzzle` and scores the result.
pub fn replay(puzzle: &Puzzle, moves: &[Move]) -> Result<Score, Illegal> {
    let mut board = puzzle.clone();
    let mut cost = 0.0;
    for (index, &slide) in moves.iter().enumerate() {
        let verdict = if index < board.move_limit() { judge(&board, slide) } else { Err(Foul::TooMany(index)) };
        verdict.map_err(|foul| Illegal { index, slide, foul })?;
        board.apply(slide);
        cost += slide.cost();
    }
    Ok(Score::new(board.n(), cost, attacking_pairs(&board.queens()).len() as u32))
}
