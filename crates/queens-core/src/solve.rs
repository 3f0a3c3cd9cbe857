//! Solutions by exhaustive search, for boards up to [`MAX_N`]. [`repair`](crate::repair) solves larger ones.

use std::iter::FusedIterator;

use crate::backtrack::{Backtrack, Find, Options, Prune, kind};
pub use crate::backtrack::{MAX_N, SizeError};
use crate::{Board, Stepper};

/// The first solution that backtracking from the left finds, or `None` if `n` is 2 or 3.
///
/// # Errors
/// Unless `n` is from 1 to [`MAX_N`].
///
/// ```
/// use queens_core::{Board, solve};
///
/// assert_eq!(solve::first(4), Ok(Some(Board::from_columns(&[1, 3, 0, 2]))));
/// assert_eq!(solve::first(3), Ok(None));
/// assert!(solve::first(33).is_err());
/// ```
pub fn first(n: u32) -> Result<Option<Board>, SizeError> {
    let mut search = Backtrack::new(&Board::empty(n), Options::default())?;
    search.advance(u64::MAX);
    Ok((search.tally().count(kind::SOLUTION) > 0).then(|| search.board()))
}

/// Every solution, in the order that backtracking from the left finds them. Each is found when it is asked for.
///
/// # Errors
/// Unless `n` is from 1 to [`MAX_N`].
///
/// ```
/// use queens_core::solve;
///
/// assert_eq!(solve::all(8)?.count(), 92);
/// # Ok::<(), solve::SizeError>(())
/// ```
pub fn all(n: u32) -> Result<Solutions, SizeError> {
    Solutions::new(&Board::empty(n), Prune::Attacks)
}

/// A solution that keeps the queens of `board` and leaves its blocked cells empty, or `None` if there is none.
///
/// The problem is NP-complete, so a large board with no completion can take very long. [`Backtrack`] with
/// [`Prune::Fewest`] runs the same search in slices, but does not mind a pinned queen on a blocked cell.
///
/// # Errors
/// Unless the board's size is from 1 to [`MAX_N`].
///
/// ```
/// use queens_core::{Board, Cell, solve};
///
/// let (pinned, blocked) = (Cell::new(0, 1), Cell::new(2, 0));
/// let solution = solve::complete(&Board::new(5, vec![pinned], vec![blocked]))?.unwrap();
/// assert_eq!(solution.queens(), Board::from_columns(&[1, 4, 2, 0, 3]).queens());
/// # Ok::<(), solve::SizeError>(())
/// ```
pub fn complete(board: &Board) -> Result<Option<Board>, SizeError> {
    Ok(completions(board)?.next())
}

/// Every solution that keeps the queens of `board` and leaves its blocked cells empty, in no promised order.
///
/// # Errors
/// Unless the board's size is from 1 to [`MAX_N`].
///
/// ```
/// use queens_core::{Board, Cell, solve};
///
/// let corner = Board::new(8, vec![Cell::new(0, 0)], Vec::new());
/// assert_eq!(solve::completions(&corner)?.count(), 4);
/// # Ok::<(), solve::SizeError>(())
/// ```
pub fn completions(board: &Board) -> Result<Solutions, SizeError> {
    Solutions::new(board, Prune::Fewest)
}

/// The iterator of [`all`] and [`completions`].
#[derive(Clone, Debug)]
pub struct Solutions {
    /// Absent when a pinned queen stands on a blocked cell, which the search does not look for.
    search: Option<Backtrack>,
}

impl Solutions {
    fn new(board: &Board, prune: Prune) -> Result<Self, SizeError> {
        let search = Backtrack::new(board, Options { find: Find::All, prune, ..Options::default() })?;
        let trespasses = board.queens().iter().any(|&queen| board.is_blocked(queen));
        Ok(Self { search: (!trespasses).then_some(search) })
    }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let search = self.search.as_mut()?;
        while search.step()?.kind() != kind::SOLUTION {}
        Some(search.board())
    }
}

impl FusedIterator for Solutions {}
