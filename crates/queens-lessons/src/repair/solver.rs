//! Solving and verifying a large board, as a job.

use queens_core::internal::repair::{self, Phase};
use queens_core::repair::Method;
use queens_player::Problem;
use queens_player::job::Job;
use queens_player::problem::LessonProblem;
use queens_words::say;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub n: u32,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Progress {
    Searching {
        rows: u32,
    },
    Verifying {
        rows: u32,
    },
    /// The solution as a vector, which is one along either axis, and how many of its entries were settled by a trade.
    Verified {
        columns: Vec<u32>,
        traded: u32,
    },
    Failed,
}

/// The lesson asks only for sizes that have a solution.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("repair-unsolvable"))]
struct Unsolvable;

impl LessonProblem for Unsolvable {}

pub struct Solver(repair::Job);

impl Job for Solver {
    type Input = Question;
    type Report = Progress;

    fn start(Question { n, seed }: Question) -> Result<Self, Problem> {
        Ok(Self(repair::Job::new(n, Method::Repair, seed).map_err(|_| Unsolvable)?))
    }

    fn work(&mut self) -> bool {
        !self.0.work()
    }

    fn report(&self) -> Progress {
        match (self.0.phase(), self.0.solution()) {
            (Phase::Searching(rows), _) => Progress::Searching { rows },
            (Phase::Verifying(rows), _) => Progress::Verifying { rows },
            (Phase::Verified, Some(columns)) => Progress::Verified { columns: columns.into(), traded: self.0.traded() },
            _ => Progress::Failed,
        }
    }
}
