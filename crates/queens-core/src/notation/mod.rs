//! Reading and writing boards.

mod encoding;
mod error;
mod write;

pub use encoding::decode;
pub use error::{Position, ReadError};
pub use write::{Notation, write, write_compact};

use crate::{Board, Cell};

/// The largest N of a grid.
pub const MAX_GRID: u32 = 2000;

/// Reads one board: a grid of `Q`, `.` and `#`, FEN, or each row's column from 1.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    let rows: Vec<&str> = text.trim().split(['\n', '/']).collect();
    if let [line] = rows[..]
        && line.starts_with(|c: char| c.is_ascii_digit())
    {
        let words: Vec<&str> = line.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let column = |word: &&str| word.parse::<u32>().ok()?.checked_sub(1).filter(|&col| col < words.len() as u32);
        let columns: Option<Vec<u32>> = words.iter().map(column).collect();
        return columns.map(|columns| Board::from_columns(&columns)).ok_or(ReadError::new("a column is off the board"));
    }
    let n = rows.len() as u32;
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (row, line) in (0..).zip(&rows) {
        let (mut col, mut run) = (0u32, 0u32);
        for c in line.chars().filter(|c| !c.is_whitespace()) {
            if let Some(digit) = c.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit).min(n + 1);
                continue;
            }
            col += std::mem::take(&mut run);
            match c {
                'Q' | 'q' => queens.push(Cell::new(row, col)),
                '#' | 'x' => blocked.push(Cell::new(row, col)),
                '.' => {}
                _ => return Err(ReadError::new(format!("{c} is not a cell"))),
            }
            col += 1;
        }
        if col + run != n {
            return Err(ReadError::new(format!("row {} has {} cells, expected {n}", row + 1, col + run)));
        }
    }
    Ok(Board::new(n, queens, blocked))
}
