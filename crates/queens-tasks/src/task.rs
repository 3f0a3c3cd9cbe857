//! The kinds of task: how each is posed, how it is answered, and its key.

use queens_core::backtrack::{Backtrack, Event, Lane, Order};
use queens_core::cover::{Model, minimum};
use queens_core::{Board, Cell, solve};

use crate::attempt::Attempt;
use crate::error::TaskError;
use crate::response::{Pick, Response};
use crate::subject::Subject;
use crate::turn::{mover, next_move, next_turn, turns};

/// The largest board that a task is about. Its key is then found within a frame or two.
pub const MAX_N: u32 = 12;
const MAX_COVERED: u32 = 10;
/// The most turns of a search that is carried out by hand.
pub const MOST_TURNS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Next,
    Attacked,
    Mover,
    Complete,
    Clash,
    Cover,
    Number,
    Choice,
    Mend,
    Search,
}

#[derive(Clone, Debug)]
pub enum Task {
    /// The next turn of this search.
    Next(Backtrack),
    /// The queen that moves after this dead end.
    Mover(Backtrack),
    /// Every turn from here to the next solution.
    Search(Backtrack),
    /// The cells of a lane that are attacked.
    Attacked(Board, Lane),
    Complete {
        board: Board,
        solution: Option<Board>,
    },
    Clash(Board),
    /// `least` is a cover with as few queens as there can be.
    Cover {
        queens: usize,
        allows_attacks: bool,
        least: Board,
    },
    /// How many events of this name a whole run has. `start` is what the run starts from, where that can be drawn.
    Number {
        start: Option<Subject>,
        event: &'static str,
        count: u64,
    },
    /// `right` counts from 1.
    Choice {
        choices: Vec<String>,
        right: u64,
    },
}

fn small(subject: Option<&Subject>, most: u32) -> Result<&Subject, TaskError> {
    let subject = subject.ok_or(TaskError::NoBoard)?;
    let n = subject.board.n();
    if n > most { Err(TaskError::TooLarge { n, most }) } else { Ok(subject) }
}

/// A search that has a turn to take, and takes it by a rule.
pub(crate) fn foreseeable(subject: Option<&Subject>) -> Result<Backtrack, TaskError> {
    let search = small(subject, MAX_N)?.search.clone().ok_or(TaskError::NoSearch)?;
    if search.options().order == Order::Random {
        return Err(TaskError::Unforeseeable);
    }
    next_turn(&search).map(|_| search).ok_or(TaskError::NothingNext)
}

/// Whether the search stands at a dead end, or is about to find that it does.
pub(crate) fn is_at_dead_end(search: &Backtrack) -> bool {
    let is_failure = |event| matches!(event, Some(Event::DeadEnd(_) | Event::Clash(..)));
    is_failure(search.event()) || is_failure(next_move(search).event())
}

/// The first two of these queens that attack each other.
pub(crate) fn clash(queens: &[Cell]) -> Option<(Cell, Cell)> {
    let attacker = |(index, &queen): (usize, &Cell)| Some((*queens[..index].iter().find(|q| q.attacks(queen))?, queen));
    queens.iter().enumerate().find_map(attacker)
}

/// The cells of a lane that a student can mark: those without a queen or a wall.
pub(crate) fn open_cells(board: &Board, lane: Lane) -> impl Iterator<Item = Cell> {
    (0..board.n()).map(move |index| lane.cell(index)).filter(|&cell| !board.has_queen(cell) && !board.is_blocked(cell))
}

/// Posing.
impl Task {
    pub fn next(subject: Option<&Subject>) -> Result<Self, TaskError> {
        foreseeable(subject).map(Self::Next)
    }

    pub fn mover(subject: Option<&Subject>) -> Result<Self, TaskError> {
        Some(foreseeable(subject)?).filter(is_at_dead_end).map(Self::Mover).ok_or(TaskError::NoDeadEnd)
    }

    pub fn search(subject: Option<&Subject>) -> Result<Self, TaskError> {
        let search = foreseeable(subject)?;
        match turns(&search).nth(MOST_TURNS) {
            Some(_) => Err(TaskError::TooLong { most: MOST_TURNS }),
            None => Ok(Self::Search(search)),
        }
    }

    /// `line` counts from 1. Without one, it is the first line that has no queen.
    pub fn attacked(subject: Option<&Subject>, line: Option<u32>) -> Result<Self, TaskError> {
        let Subject { board, axis, .. } = small(subject, MAX_N)?;
        let is_empty = |level: &u32| board.queens().iter().all(|&queen| axis.split(queen).0 != *level);
        let level = match line {
            Some(line) if (1..=board.n()).contains(&line) => line - 1,
            Some(given) => return Err(TaskError::NoSuchLine { given, n: board.n() }),
            None => (0..board.n()).find(is_empty).ok_or(TaskError::NoEmptyLine)?,
        };
        Ok(Self::Attacked(board.clone(), Lane::along(*axis, level)))
    }

    pub fn complete(subject: Option<&Subject>) -> Result<Self, TaskError> {
        let board = small(subject, MAX_N)?.board.clone();
        if board.queens().len() >= board.n() as usize {
            return Err(TaskError::AlreadyFull);
        }
        Ok(Self::Complete { solution: solve::complete(&board).map_err(|_| TaskError::NoBoard)?, board })
    }

    pub fn clash(subject: Option<&Subject>) -> Result<Self, TaskError> {
        let board = small(subject, MAX_N)?.board.clone();
        if board.queens().len() < 2 { Err(TaskError::TooFewQueens) } else { Ok(Self::Clash(board)) }
    }

    /// Of an empty board of the subject's size. Without `queens`, with as few as there can be.
    pub fn cover(subject: Option<&Subject>, queens: Option<usize>) -> Result<Self, TaskError> {
        let &Subject { ref board, allows_attacks, .. } = small(subject, MAX_COVERED)?;
        let model = Model::new(board.n()).map_err(|_| TaskError::NoBoard)?;
        let least = minimum(if allows_attacks { model.attacking() } else { model }).board;
        Ok(Self::Cover { queens: queens.unwrap_or(least.queens().len()), allows_attacks, least })
    }

    pub fn number(start: Option<Subject>, event: &'static str, count: u64) -> Self {
        Self::Number { start: start.filter(|start| start.board.n() <= solve::MAX_N), event, count }
    }
}

/// Answering.
impl Task {
    /// The size of its board, or 0 if it has none.
    pub fn n(&self) -> u32 {
        self.board().map_or(0, |board| board.n())
    }

    /// What is given, if it is about a board.
    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Next(search) | Self::Mover(search) | Self::Search(search) => Some(search.board()),
            Self::Attacked(board, _) | Self::Complete { board, .. } | Self::Clash(board) => Some(board.clone()),
            Self::Cover { least, .. } => Some(Board::empty(least.n())),
            Self::Number { start, .. } => start.as_ref().map(|start| start.board.clone()),
            Self::Choice { .. } => None,
        }
    }

    /// The search whose rules it depends on.
    pub const fn rules(&self) -> Option<&Backtrack> {
        match self {
            Self::Next(search) | Self::Mover(search) | Self::Search(search) => Some(search),
            Self::Number { start: Some(start), .. } => start.search.as_ref(),
            _ => None,
        }
    }

    /// Whether shading the attacked cells would help, and would not simply be the answer.
    pub const fn has_hint(&self) -> bool {
        matches!(self, Self::Next(_) | Self::Mover(_) | Self::Search(_) | Self::Complete { .. } | Self::Cover { .. })
    }

    /// The most cells that an answer has.
    pub fn most_cells(&self) -> usize {
        match self {
            Self::Next(_) | Self::Mover(_) => 1,
            Self::Clash(_) => 2,
            Self::Search(_) => MOST_TURNS,
            Self::Attacked(board, _) => board.n() as usize,
            Self::Complete { board, .. } => board.n() as usize - board.queens().len(),
            Self::Cover { queens, .. } => *queens,
            Self::Number { .. } | Self::Choice { .. } => 0,
        }
    }

    /// Whether `cell` can be part of an answer at all. Choosing any other is a slip of the finger, and is not marked.
    pub fn takes(&self, cell: Cell) -> bool {
        let Some(board) = self.board().filter(|board| cell.row.max(cell.col) < board.n()) else { return false };
        match self {
            Self::Mover(_) | Self::Clash(_) => board.has_queen(cell),
            Self::Attacked(_, lane) => open_cells(&board, *lane).any(|open| open == cell),
            Self::Search(_) => !board.is_blocked(cell),
            Self::Number { .. } => false,
            _ => !board.has_queen(cell) && !board.is_blocked(cell),
        }
    }

    /// Whether `response` could have been made here. One that comes from a link may be anything.
    pub fn admits(&self, response: &Response) -> bool {
        let cells = response.cells();
        let are_distinct = || cells.iter().enumerate().all(|(index, cell)| !cells[..index].contains(cell));
        match self {
            Self::Number { .. } | Self::Choice { .. } => response.0.is_empty() || response.number().is_some(),
            Self::Search(_) => cells.iter().all(|&cell| self.takes(cell)),
            _ if response.is_nothing() => !matches!(self, Self::Attacked(..)),
            _ => {
                let fits = cells.len() == response.0.len() && cells.len() <= self.most_cells();
                fits && cells.iter().all(|&cell| self.takes(cell)) && are_distinct()
            }
        }
    }

    /// `response` after a cell is chosen, unless the cell has no place in it. Choosing a cell again takes it back.
    pub fn after_choosing(&self, response: &Response, cell: Cell) -> Option<Response> {
        let mut picks = response.0.clone();
        if let Self::Search(start) = self {
            // Choosing a queen is no turn, so that the second half of a double click costs nothing.
            let is_empty = self.takes(cell) && !Attempt::new(start, response).now.board().has_queen(cell);
            picks.push(Pick::Cell(cell));
            return is_empty.then_some(Response(picks));
        }
        match picks.iter().position(|&pick| pick == Pick::Cell(cell)) {
            Some(index) => _ = picks.remove(index),
            None if !self.takes(cell) => return None,
            None if picks.len() < self.most_cells() => picks.push(Pick::Cell(cell)),
            None if matches!(self, Self::Complete { .. } | Self::Cover { .. }) => return None,
            None => picks = [&picks[1..], &[Pick::Cell(cell)]].concat(),
        }
        Some(Response(picks))
    }

    /// Whether `response` is a whole answer, right or wrong.
    pub fn is_whole(&self, response: &Response) -> bool {
        match self {
            Self::Search(start) => Attempt::new(start, response).is_over(),
            Self::Attacked(..) => true,
            Self::Number { .. } | Self::Choice { .. } => response.number().is_some(),
            Self::Cover { .. } => !response.0.is_empty(),
            _ => response.is_nothing() || response.0.len() == self.most_cells(),
        }
    }

    /// A right answer.
    pub fn key(&self) -> Response {
        let cells_or_nothing =
            |cells: Option<Vec<Cell>>| cells.map_or(Pick::Nothing.into(), |c| Response::of_cells(&c));
        match self {
            Self::Next(search) => next_turn(search).map_or(Pick::Nothing, |turn| turn.0).into(),
            Self::Mover(search) => cells_or_nothing(mover(search).map(|(queen, _)| vec![queen])),
            Self::Search(search) => Response(turns(search).map(|turn| turn.0).collect()),
            Self::Attacked(board, lane) => {
                let attacked = open_cells(board, *lane).filter(|&cell| board.attackers(cell).next().is_some());
                Response(attacked.map(Pick::Cell).collect())
            }
            Self::Complete { board, solution } => {
                cells_or_nothing(solution.as_ref().map(|solution| {
                    solution.queens().iter().copied().filter(|&queen| !board.has_queen(queen)).collect()
                }))
            }
            Self::Clash(board) => cells_or_nothing(clash(board.queens()).map(|pair| vec![pair.0, pair.1])),
            Self::Cover { queens, least, .. } => {
                cells_or_nothing((least.queens().len() <= *queens).then(|| least.queens().to_vec()))
            }
            Self::Number { count: number, .. } | Self::Choice { right: number, .. } => Pick::Number(*number).into(),
        }
    }
}
