//! Both methods run to their ends in the background, to be compared with each other and with the viewer.

use queens_core::Stepper;
use queens_core::rearrange::{Plan, Puzzle, Solver, format, referee};
use queens_core::spec::RunSpec;

use super::settings::{METHODS, ROUNDS, SEED};
use crate::lesson::{Job, Opened, Report};

/// What one method has achieved so far.
#[derive(Default)]
pub struct Rival {
    /// The job's input: the method's index, the seed, the rounds and the board.
    input: String,
    pub scores: Vec<f64>,
    /// The best plan of the finished rounds.
    pub plan: Plan,
    pub finished: bool,
}

pub struct Rivals(pub [Rival; 2]);

impl Rivals {
    pub fn new(puzzle: &Puzzle, spec: &RunSpec) -> Self {
        let run = [spec.text(&SEED), spec.text(&ROUNDS), &format::write_picture(puzzle, '/')].join(" ");
        Self(["0 ", "1 "].map(|method| Rival { input: [method, &run].concat(), ..Rival::default() }))
    }

    pub fn jobs(&self) -> Vec<String> {
        self.0.iter().rev().filter(|rival| !rival.finished).map(|rival| rival.input.clone()).collect()
    }

    pub fn hear(&mut self, puzzle: &Puzzle, report: &Report) -> Option<()> {
        let rival = self.0.iter_mut().find(|rival| rival.input == report.input)?;
        rival.finished = report.finished;
        let (&rounds, rest) = report.bytes.split_first()?;
        let (scores, moves) = rest.split_at_checked(8 * usize::from(rounds))?;
        rival.scores = scores.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect();
        let moves = format::read_moves(str::from_utf8(moves).ok()?).ok()?;
        rival.plan = Plan { score: referee::replay(puzzle, &moves).ok()?, moves };
        Some(())
    }

    /// The lower of the two final scores, once both are known.
    pub fn score(&self) -> Option<f64> {
        let [pipeline, best] = &self.0;
        (pipeline.finished && best.finished).then(|| pipeline.plan.score.total.min(best.plan.score.total))
    }
}

pub fn start(input: &str) -> Opened<dyn Job> {
    let mut words = input.split(' ');
    let mut number = || words.next()?.parse::<u64>().ok();
    let (method, seed, rounds) = (number(), number(), number());
    let solver = || {
        let puzzle = format::read_board(input.rsplit(' ').next()?).ok()?;
        Some(Solver::new(&puzzle, METHODS.get(method? as usize)?.0, seed?, rounds? as u32))
    };
    Ok(Box::new(solver().ok_or("This is not a Rearrange job.")?))
}

impl Job for Solver {
    fn work(&mut self) -> bool {
        self.advance(self.quantum());
        self.tally().is_done()
    }

    /// The number of rounds, their scores, and the best plan's moves.
    fn report(&self) -> Vec<u8> {
        let mut bytes = vec![self.scores().len() as u8];
        for score in self.scores() {
            bytes.extend_from_slice(&score.to_le_bytes());
        }
        bytes.extend_from_slice(format::write_moves(&self.best().moves).as_bytes());
        bytes
    }
}
