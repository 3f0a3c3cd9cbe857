//! The Cover lesson: the fewest queens that guard every cell, with the integer program made visible.

mod answer;
mod branch;
mod branch_tree;
mod command;
mod constraints;
mod direct;
mod picture;
mod problem;
mod results;
mod sandbox;
mod settings;
mod setup;
mod solver;

pub use command::Command;
use queens_player::{Info, Opened, RunSpec, Speed, job};
use queens_words::phrase;

use problem::CoverProblem;
use settings::Method;
use setup::Setup;
use solver::Solver;

pub const INFO: Info = Info {
    id: "cover",
    title: phrase!("cover-title"),
    purpose: phrase!("cover-purpose"),
    keys: settings::KEYS,
    panes: &[
        "board",
        "tree",
        "chart",
        "code",
        "incumbent",
        "counters",
        "rounds",
        "model",
        "constraint",
        "answer",
        "gallery",
        "figure",
    ],
    walkthroughs: &[
        (phrase!("cover-walkthrough-1"), ""),
        (phrase!("cover-walkthrough-2"), "method=model"),
        (phrase!("cover-walkthrough-3"), "method=direct"),
        (phrase!("cover-walkthrough-4"), "n=10&by=cover"),
        (phrase!("cover-walkthrough-5"), "method=try&n=8"),
        (phrase!("cover-walkthrough-6"), "method=figure"),
        (phrase!("cover-walkthrough-7"), "method=gallery&n=6"),
        (phrase!("cover-walkthrough-8"), "method=best&n=24"),
    ],
    tour: &[
        (phrase!("cover-tour-model"), "method=model"),
        (phrase!("cover-tour-attacking"), "method=model&attacking=on"),
        (phrase!("cover-tour-relaxation"), "step=1"),
        (phrase!("cover-tour-direct"), "method=direct&step=126"),
        (phrase!("cover-tour-six"), "n=10&step=82"),
        (phrase!("cover-tour-five"), "n=10&step=275"),
        (phrase!("cover-tour-try"), "method=try&n=11"),
    ],
    tour_numbers: &[],
    speed: Speed::USUAL,
    open,
    job: Some(job::start::<Solver>),
};

fn open(spec: &RunSpec) -> Opened {
    let setup = Setup::new(spec)?;
    let too_large = CoverProblem::TooLargeForView;
    Ok(match setup.method {
        Method::Branch => Box::new(branch::Branch::new(setup).map_err(too_large)?),
        Method::Direct => Box::new(direct::Direct::new(setup).map_err(too_large)?),
        Method::Model | Method::Try => Box::new(sandbox::Sandbox::new(setup).map_err(too_large)?),
        Method::Best | Method::Gallery | Method::Figure => Box::new(results::Results::new(setup).map_err(too_large)?),
    })
}
