//! A game as the text of the key `moves`, such as `1,1 2,3 2,3-2,5 x4,4 / -1,1`.

use queens_core::internal::play::{Game, Move};
use queens_core::{Board, Cell};

use super::problem::PlayProblem;
use crate::common::{read_cell, write_cell};

/// The moves after this word have been taken back.
const UNDONE: &str = "/";
const HINT: &str = "hint";

pub struct Record {
    pub game: Game,
    pub wants_hint: bool,
    /// Why the game stops short of the end of the text.
    pub fault: Option<PlayProblem>,
}

pub fn read(start: &Board, text: &str) -> Record {
    let mut record = Record { game: Game::new(start.clone()), wants_hint: false, fault: None };
    let mut played = usize::MAX;
    for word in text.to_ascii_lowercase().split(|c: char| c.is_whitespace() || c == '+') {
        match word {
            "" => {}
            HINT => record.wants_hint = true,
            UNDONE => played = record.game.played().len(),
            _ => {
                let number = record.game.played().len() + 1;
                record.fault = Some(match read_move(word) {
                    Some(next) if record.game.play(next) => continue,
                    Some(_) => PlayProblem::ImpossibleMove { number, word: word.into() },
                    None => PlayProblem::NotAMove { number, word: word.into() },
                });
                break;
            }
        }
    }
    while record.game.played().len() > played && record.game.undo().is_some() {}
    record
}

fn read_move(word: &str) -> Option<Move> {
    Some(match word.split_once('-') {
        None if let Some(blocked) = word.strip_prefix('x') => Move::Block(read_cell(blocked)?),
        None => Move::Place(read_cell(word)?),
        Some(("", rest)) if let Some(blocked) = rest.strip_prefix('x') => Move::Unblock(read_cell(blocked)?),
        Some(("", rest)) => Move::Lift(read_cell(rest)?),
        Some((from, to)) => Move::Shift { from: read_cell(from)?, to: read_cell(to)? },
    })
}

pub fn write(game: &Game, wants_hint: bool) -> String {
    let mut words: Vec<String> = game.played().iter().chain(game.undone()).map(|&next| write_move(next)).collect();
    if !game.undone().is_empty() {
        words.insert(game.played().len(), UNDONE.into());
    }
    if wants_hint {
        words.push(HINT.into());
    }
    words.join(" ")
}

fn write_move(next: Move) -> String {
    let after = |sign: &str, cell: Cell| format!("{sign}{}", write_cell(cell));
    match next {
        Move::Place(cell) => after("", cell),
        Move::Lift(cell) => after("-", cell),
        Move::Shift { from, to } => after("", from) + &after("-", to),
        Move::Block(cell) => after("x", cell),
        Move::Unblock(cell) => after("-x", cell),
    }
}
