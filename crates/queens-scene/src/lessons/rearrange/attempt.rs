//! The viewer's own moves, made by hand or loaded as a list.

use queens_core::Cell;
use queens_core::rearrange::referee::{self, Foul, Illegal};
use queens_core::rearrange::{Move, Plan, Puzzle, Solver, Square, format};
use queens_core::timeline::Timeline;

use super::narration::fill;
use super::settings::MOVES;
use crate::lesson::Reply;
use crate::naming::Naming;

pub struct Attempt {
    pub text: String,
    /// The moves before the first illegal one.
    pub plan: Plan,
    /// The board after them.
    pub board: Puzzle,
    pub illegal: Option<Illegal>,
    unreadable: Option<String>,
    pub replay: Timeline<Solver>,
    /// The queen that the viewer has picked up.
    pub picked: Option<Cell>,
    /// The move just made by hand, to animate.
    pub latest: Option<Move>,
}

/// The referee's words, with cells in the viewer's notation.
fn reason(foul: Foul, naming: Naming) -> String {
    let (Foul::OffBoard(cell) | Foul::NoQueen(cell) | Foul::Wall(cell) | Foul::Queen(cell)) = foul else {
        return foul.to_string();
    };
    foul.to_string().replace(&cell.to_string(), &naming.short(cell))
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, text: &str) -> Self {
        let read = if text.trim_ascii().is_empty() { Ok(Vec::new()) } else { format::read_moves(text) };
        let unreadable = read.as_ref().err().map(|error| format!("The move list cannot be read: {error}."));
        let mut moves = read.unwrap_or_default();
        let verdict = referee::replay(puzzle, &moves);
        let illegal = verdict.err();
        moves.truncate(illegal.map_or(usize::MAX, |illegal| illegal.index));
        let plan = Plan { score: verdict.or_else(|_| referee::replay(puzzle, &moves)).unwrap_or_default(), moves };
        let mut board = puzzle.clone();
        for &slide in &plan.moves {
            board.apply(slide);
        }
        Self {
            text: text.into(),
            replay: Timeline::new(Solver::replaying(puzzle, plan.clone())),
            unreadable,
            plan,
            board,
            illegal,
            picked: None,
            latest: None,
        }
    }

    /// Whether the list can be read and played to its end.
    pub const fn is_sound(&self) -> bool {
        self.unreadable.is_none() && self.illegal.is_none()
    }

    /// Why not.
    pub fn fault(&self, naming: Naming) -> Option<String> {
        let Some(Illegal { index, slide, foul }) = self.illegal else { return self.unreadable.clone() };
        let values = [(index + 1).to_string(), naming.short(slide.from), naming.short(slide.to), reason(foul, naming)];
        Some(fill("Move {}, from {} to {}, is illegal: {}.", &values.each_ref().map(String::as_str)))
    }

    pub fn has_queen(&self, cell: Cell) -> bool {
        matches!(self.board.at(cell), Square::Queen(_))
    }

    /// Picks a queen up, puts her back, or slides her to `cell`.
    pub fn click(&mut self, cell: Cell, naming: Naming) -> Reply {
        match self.picked {
            Some(from) if !self.has_queen(cell) => return self.slide(Move { from, to: cell }, naming),
            picked => self.picked = Some(cell).filter(|&cell| self.has_queen(cell) && picked != Some(cell)),
        }
        Reply::Nothing
    }

    pub fn slide(&self, slide: Move, naming: Naming) -> Reply {
        let why = match referee::judge(&self.board, slide) {
            // Adding a move rewrites the list, which would lose whatever follows the fault.
            _ if !self.is_sound() => "mend the move list first, or start again".into(),
            _ if self.plan.moves.len() == self.board.move_limit() => Foul::TooMany(self.plan.moves.len()).to_string(),
            Ok(()) => return Reply::set(&MOVES, &format::write_moves(&[&self.plan.moves[..], &[slide]].concat())),
            Err(foul) => reason(foul, naming),
        };
        Reply::Refuse(format!("She cannot go there: {why}."))
    }

    pub fn undo(&self) -> Reply {
        let kept = self.plan.moves.split_last().map_or(&[][..], |(_, kept)| kept);
        Reply::set(&MOVES, &if kept.is_empty() { String::new() } else { format::write_moves(kept) })
    }
}
