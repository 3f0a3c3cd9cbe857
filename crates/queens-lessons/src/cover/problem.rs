//! What can be wrong with the lesson's keys.

use queens_core::Cell;
use queens_core::cover::{Model, SizeError, Task};
use queens_core::notation::ReadError;
use queens_player::problem::LessonProblem;
use queens_scene::naming::Naming;
use queens_words::say;
use queens_words::text::{quoted, sentences};

use crate::common;

#[derive(Clone, Debug, thiserror::Error)]
pub enum CoverProblem {
    #[error("{}", common::unreadable(.0))]
    Unreadable(ReadError),
    #[error("{}", say!("cover-error-blocked"))]
    BlockedCells,
    #[error("{}", wrong_size(*.0))]
    Size(SizeError),
    #[error("{}", sentences([wrong_size(*.0), say!("cover-error-larger-view", most = Model::MAX_N)]))]
    TooLargeForView(SizeError),
    #[error("{}", say!("cover-error-family", given = quoted(.0)))]
    NoSuchFamily(String),
    #[error("{}", say!("cover-error-queens", given = quoted(.0)))]
    NotACell(String),
    #[error("{}", say!("cover-error-off-board", place = .1.short(*.0)))]
    OffTheBoard(Cell, Naming),
}

impl LessonProblem for CoverProblem {}

fn wrong_size(SizeError { task, limit, n, .. }: SizeError) -> String {
    match task {
        Task::AllMinima => say!("cover-error-size-gallery", limit, n),
        Task::BranchAndBound => say!("cover-error-size-branch", limit, n),
        Task::DirectSearch => say!("cover-error-size-direct", limit, n),
        _ => say!("cover-error-size", limit, n),
    }
}
