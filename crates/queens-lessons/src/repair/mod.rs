//! The Repair lesson: local search step by step, and on larger boards only its result.

mod board;
mod charts;
mod code;
mod command;
mod large;
mod moves;
mod numbers;
mod own;
mod pairs;
mod panes;
mod plot;
mod problem;
mod settings;
mod solver;
mod steps;
mod unfit;
mod words;

pub use command::Command;
use queens_core::internal::repair::{Lines, MAX_ANIMATED, Repair};
use queens_player::keys::{AXIS, BOARD};
use queens_player::{Info, Lesson, Problem, RunSpec, Speed, job};
use queens_words::phrase;
pub(crate) use settings::link_to;

use crate::common::{self, BoardProblem};
use settings::{COL, METHOD, N, NUMBERS, PAIRS, ROW, SEED, SPAN};
use solver::Solver;
use steps::Steps;
use unfit::Unfit;

pub const INFO: Info = Info {
    id: settings::ID,
    title: phrase!("repair-title"),
    purpose: phrase!("repair-purpose"),
    keys: &[&N, &METHOD, &SEED, &AXIS, &BOARD, &NUMBERS, &PAIRS, &ROW, &COL, &SPAN],
    panes: &["board", "conflicts", "temperature", "move", "code", "counters", "find", "input", "fault"],
    walkthroughs: &[
        (phrase!("repair-walkthrough-min-conflicts"), "n=8"),
        (phrase!("repair-walkthrough-plateau"), "n=8&seed=1&speed=5"),
        (phrase!("repair-walkthrough-stuck"), "n=8&method=hill&seed=6"),
        (phrase!("repair-walkthrough-annealing"), "n=8&method=anneal&seed=7&speed=5"),
        (phrase!("repair-walkthrough-two-hundred"), "n=200&speed=50"),
        (phrase!("repair-walkthrough-million"), "n=1000000"),
        (phrase!("repair-walkthrough-classic"), "method=hill&axis=columns&board=5 6 7 4 5 6 7 6&pairs=on"),
    ],
    tour: &[
        (phrase!("repair-tour-start"), "method=hill&seed=6"),
        (phrase!("repair-tour-hill-climbing"), "method=hill&seed=6&step=10&pane=conflicts"),
        (phrase!("repair-tour-min-conflicts"), "step=9"),
        (phrase!("repair-tour-hot"), "method=anneal&seed=7&step=14&pane=temperature"),
        (phrase!("repair-tour-cool"), "method=anneal&seed=7&step=600&pane=temperature"),
        (phrase!("repair-tour-scale"), "n=1000000"),
        (phrase!("repair-tour-guess"), "n=20"),
    ],
    tour_numbers: &[],
    speed: Speed::USUAL,
    open,
    job: Some(job::start::<Solver>),
};

fn open(spec: &RunSpec) -> Result<Box<dyn Lesson>, Problem> {
    if common::has_board(spec) {
        return open_own(spec);
    }
    let (n, axis, seed) = (spec.get(&N), spec.get(&AXIS), spec.get(&SEED).into());
    if n > MAX_ANIMATED {
        return Ok(Box::new(large::Large::new(n, axis, seed)));
    }
    Ok(Box::new(Steps::new(Repair::scattered(n, axis, spec.get(&METHOD), seed), None)))
}

fn open_own(spec: &RunSpec) -> Result<Box<dyn Lesson>, Problem> {
    let found = match common::found(spec) {
        Ok(found) => found,
        Err(error) => return Ok(Box::new(Unfit::Unreadable(error))),
    };
    let lines = match Lines::of(&found.board, spec.get(&AXIS)) {
        Ok(lines) => lines,
        Err(error) => return Ok(Box::new(Unfit::Board(found, error))),
    };
    if let Some(n) = spec.given(&N).filter(|&n| n != lines.n()) {
        return Err(BoardProblem::OtherSize { n, size: lines.n() }.into());
    }
    let search = Repair::starting_from(lines, spec.get(&METHOD), spec.get(&SEED).into());
    Ok(Box::new(Steps::new(search, Some(found))))
}
