//! What can be wrong with the lesson's keys.

use queens_core::notation::ReadError;
use queens_core::{Cell, count};
use queens_player::problem::LessonProblem;
use queens_scene::naming::Naming;
use queens_words::say;
use queens_words::text::quoted;

use crate::common;

#[derive(Clone, Debug, thiserror::Error)]
pub enum SolutionsProblem {
    #[error("{}", common::unreadable(.0))]
    Unreadable(ReadError),
    #[error("{}", say!("solutions-error-too-large", n = .0, most = count::MAX_N))]
    TooLarge(u32),
    #[error("{}", say!("solutions-error-attack", place = .2.short(*.0), other_place = .2.short(*.1)))]
    Attack(Cell, Cell, Naming),
    #[error("{}", say!("solutions-error-queen-count", queens = .queens, n = .n))]
    QueenCount { queens: usize, n: u32 },
    #[error("{}", say!("solutions-error-through", given = quoted(.0)))]
    NotCells(String),
    #[error("{}", say!("solutions-error-uncountable", n = .0, most = count::MAX_N))]
    Uncountable(u32),
}

impl LessonProblem for SolutionsProblem {}
