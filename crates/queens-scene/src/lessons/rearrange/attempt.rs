//! The viewer's own moves, made by hand or loaded as a list.

use queens_core::Cell;
use queens_core::rearrange::referee::{self, Foul, Illegal};
use queens_core::rearrange::{Move, Plan, Puzzle, Solver, Square, format};
use queens_core::text::capitalised;
use queens_core::timeline::Timeline;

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
    /// Why the list cannot be read or played to its end.
    pub fault: Option<String>,
    pub replay: Timeline<Solver>,
    /// The queen that the viewer has picked up.
    pub picked: Option<Cell>,
    /// The move just made by hand, to animate.
    pub latest: Option<Move>,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, text: &str) -> Self {
        let read = if text.trim().is_empty() { Ok(Vec::new()) } else { format::read_moves(text) };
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
            fault: unreadable.or(illegal.map(|illegal| capitalised(&illegal.explained()))),
            plan,
            board,
            illegal,
            picked: None,
            latest: None,
        }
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
        let reason = match referee::judge(&self.board, slide) {
            // Adding a move rewrites the list, which would lose whatever follows the fault.
            _ if self.fault.is_some() => "mend the move list first, or start again".into(),
            _ if self.plan.moves.len() == self.board.move_limit() => Foul::TooMany(self.plan.moves.len()).to_string(),
            Ok(()) => return Reply::set(&MOVES, &format::write_moves(&[&self.plan.moves[..], &[slide]].concat())),
            Err(Foul::Wall(cell)) => format!("the wall on {} is in the way", naming.short(cell)),
            Err(Foul::Queen(cell)) => format!("the queen on {} is in the way", naming.short(cell)),
            Err(foul) => foul.to_string(),
        };
        Reply::Refuse(format!("She cannot go there: {reason}."))
    }

    pub fn undo(&self) -> Reply {
        let kept = self.plan.moves.split_last().map_or(&[][..], |(_, kept)| kept);
        Reply::set(&MOVES, &if kept.is_empty() { String::new() } else { format::write_moves(kept) })
    }
}
