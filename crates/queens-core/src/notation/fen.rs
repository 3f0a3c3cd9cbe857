//! FEN of any size: `1Q2/3Q/Q3/2Q1`.

use super::draft::{Draft, Fault};
use super::{Format, MAX_VECTOR};
use crate::text::counted;
use crate::{Board, Cell};

/// Whether `word` is meant as FEN, damaged or not. A date, a path and the `2/2` of a heading are not.
pub fn looks_like(word: &str, source: &str) -> bool {
    let word = word.as_bytes();
    if !word.contains(&b'/') {
        return false;
    }
    let ranks = || word.split(|&byte| byte == b'/');
    let n = ranks().count();
    let clean = ranks().filter(|rank| !rank.is_empty() && rank.iter().all(|byte| b"0123456789Qqx#*".contains(byte)));
    let has_piece = word.iter().any(|byte| b"Qqx".contains(byte));
    let digits = n.to_string();
    let is_empty_board = ranks().all(|rank| rank == digits.as_bytes());
    // Rows spelled out with zeros, like `0Q00/000Q`, are a grid.
    let is_spelled = ranks().any(|rank| rank.starts_with(b"0"));
    let stands_alone = || source.len() < 99 && source.trim_ascii().len() == word.len();
    (has_piece || is_empty_board) && !is_spelled && clean.count() * 2 > n && (n > 2 || stands_alone())
}

pub fn read(source: &str, from: u32, to: u32) -> Draft {
    Draft::board(from, Format::Fen, 'Q', board(&source.as_bytes()[from as usize..to as usize], from))
}

fn board(fen: &[u8], mut at: u32) -> Result<Board, Fault> {
    let fen = fen.strip_suffix(b"/").unwrap_or(fen);
    let ranks = || fen.split(|&byte| byte == b'/');
    let n = ranks().count() as u32;
    if n > MAX_VECTOR {
        return Err(Fault::too_long(at));
    }
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (row, rank) in (0..).zip(ranks()) {
        let (mut col, mut empty) = (0u32, 0u32);
        for (offset, &byte) in (at..).zip(rank) {
            let cells = match byte {
                b'0'..=b'9' => {
                    empty = empty.saturating_mul(10).saturating_add(u32::from(byte - b'0'));
                    continue;
                }
                b'Q' | b'q' => &mut queens,
                b'x' | b'X' | b'#' | b'*' => &mut blocked,
                _ => return Err(Fault::new(offset, format!("{} is not a queen", char::from(byte)))),
            };
            col = col.saturating_add(std::mem::take(&mut empty));
            cells.push(Cell::new(row, col));
            col = col.saturating_add(1);
        }
        let width = col.saturating_add(empty);
        if width != n {
            return Err(Fault::new(at, format!("this rank has {}, expected {n}", counted(width.into(), "cell"))));
        }
        at += rank.len() as u32 + 1;
    }
    Ok(Board::new(n, queens, blocked))
}
