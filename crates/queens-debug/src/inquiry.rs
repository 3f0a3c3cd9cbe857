//! All the runs of one program. Where it asks for N, several sizes are tried, since a fault need not show on each.

use std::pin::Pin;
use std::rc::Rc;

use queens_core::internal::pace;

use crate::finding::{Conclusion, Doubt};
use crate::log::{self, LogError};
use crate::recording::Recorder;
use crate::source::Source;
use crate::trial::{Run, Trial};
use crate::wire::{Chunk, Ending, Obstacle, RunLimits, RunRequest, Runner};

/// The sizes that are tried unasked. Many right programs refuse the smaller ones, or answer them specially.
const SIZES: std::ops::RangeInclusive<u32> = 4..=8;
/// A larger size is tried only if the one before it ran fewer lines than this.
const AFFORDABLE: u32 = 15_000;

type Judging = Pin<Box<dyn Future<Output = Result<Trial, LogError>>>>;

enum Stage {
    Running(u32, Box<Recorder>),
    Judging(Judging),
    Over,
}

/// It asks for one run after another, and judges each in slices.
pub struct Inquiry {
    program: Option<(Runner, String, Rc<Source>)>,
    given: Option<u32>,
    stage: Stage,
    trials: Vec<Rc<Trial>>,
    is_stopped: bool,
    error: Option<LogError>,
}

impl Inquiry {
    /// `n` is tried first, if there is one.
    pub fn new(runner: Runner, text: &str, n: Option<u32>) -> Self {
        let source = Rc::new(Source::new(text, runner));
        let stage = Stage::Running(n.unwrap_or(*SIZES.start()), Box::default());
        Self {
            program: Some((runner, text.into(), source)),
            given: n,
            stage,
            trials: Vec::new(),
            is_stopped: false,
            error: None,
        }
    }

    /// A log needs no runner. Without `n`, the size is the least that holds its cells.
    pub fn of_log(text: &str, n: Option<u32>) -> Self {
        let text = text.to_owned();
        let stage = Stage::Judging(Box::pin(async move { Ok(Trial::of_log(log::read(&text, n).await?).await) }));
        Self { program: None, given: n, stage, trials: Vec::new(), is_stopped: false, error: None }
    }

    /// The run that should be under way. The number of [`trials`](Self::trials) tells one from the next.
    pub fn wanted(&self) -> Option<RunRequest> {
        let (Stage::Running(n, _), Some((runner, source, _))) = (&self.stage, &self.program) else { return None };
        Some(RunRequest { runner: *runner, source: source.clone(), n: *n, limits: RunLimits::USUAL })
    }

    /// How many lines of that run have arrived.
    pub fn lines_run(&self) -> u32 {
        if let Stage::Running(_, recorder) = &self.stage { recorder.lines_run() } else { 0 }
    }

    /// Takes more of that run. One that makes no sense ends it.
    pub fn feed(&mut self, chunk: &Chunk) {
        if let Stage::Running(_, recorder) = &mut self.stage
            && recorder.feed(chunk).is_err()
        {
            self.end(Ending::Unavailable { reason: Obstacle::Disturbed });
        }
    }

    /// Ends that run. After [`Ending::Stopped`], at any time, no further size is tried.
    pub fn end(&mut self, ending: Ending) {
        self.is_stopped |= ending == Ending::Stopped;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Running(asked, recorder) => {
                let source = self.program.as_ref().map(|program| program.2.clone());
                let run = Rc::new(Run { recording: recorder.finish(), ending, source, asked });
                Stage::Judging(Box::pin(async { Ok(Trial::of_program(run, None).await) }))
            }
            stage => stage,
        };
    }

    /// About a millisecond of judging. Returns whether there was any to do.
    pub fn work(&mut self) -> bool {
        let Stage::Judging(judging) = &mut self.stage else { return false };
        match pace::resume(judging.as_mut()) {
            Some(Ok(trial)) => {
                self.trials.push(Rc::new(trial));
                self.stage = self.next_size().map_or(Stage::Over, |n| Stage::Running(n, Box::default()));
            }
            Some(Err(error)) => (self.stage, self.error) = (Stage::Over, Some(error)),
            None => {}
        }
        true
    }

    /// Whether nothing more is to be run or judged.
    pub const fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// Why a log cannot be read.
    pub const fn error(&self) -> Option<&LogError> {
        self.error.as_ref()
    }

    /// In the order that they were run.
    pub fn trials(&self) -> &[Rc<Trial>] {
        &self.trials
    }

    /// The index of the smallest trial that is wrong. Sizes below 4 are tried only when they are given.
    pub fn smallest_failing(&self) -> Option<usize> {
        let failing = self.trials.iter().enumerate().filter(|(_, trial)| trial.finding.conclusion.fault().is_some());
        failing.min_by_key(|(_, trial)| trial.n).map(|(index, _)| index)
    }

    /// The index of the trial that speaks for the program: the first if it is wrong, or else the smallest that is, or
    /// else the first. Where we chose the sizes, the first that is right comes before one without a verdict.
    pub fn decisive(&self) -> Option<usize> {
        let is_first_wrong = self.trials.first()?.finding.conclusion.fault().is_some();
        let is_right = |trial: &Rc<Trial>| matches!(trial.finding.conclusion, Conclusion::Right(_));
        let lucky = self.trials.iter().position(is_right).filter(|_| self.given.is_none());
        Some(self.smallest_failing().filter(|_| !is_first_wrong).or(lucky.filter(|_| !is_first_wrong)).unwrap_or(0))
    }

    fn next_size(&self) -> Option<u32> {
        let first = self.trials.first().filter(|first| first.supply().is_some() && !self.is_stopped)?;
        let is_blocked = |trial: &Rc<Trial>| {
            matches!(trial.finding.conclusion, Conclusion::Unknown(Doubt::Unfinished(_) | Doubt::OldPython(_)))
        };
        // A program that ignores the N that it is given would only do the same again.
        if first.n != first.run.asked || self.trials.iter().any(|trial| is_blocked(trial) && trial.n <= *SIZES.start())
        {
            return None;
        }
        let n = SIZES.into_iter().find(|&n| self.trials.iter().all(|trial| trial.run.asked != n))?;
        let is_below_failure = self.smallest_failing().is_none_or(|index| n < self.trials[index].n);
        let before = self.trials.iter().find(|trial| trial.run.asked + 1 == n && n > *SIZES.start());
        (is_below_failure && before.is_none_or(|before| before.lines_run() < AFFORDABLE && !is_blocked(before)))
            .then_some(n)
    }
}

/// A trial that is being followed again, through another variable.
pub struct Rereading(Pin<Box<dyn Future<Output = Trial>>>);

impl Rereading {
    /// `choice` is the [id](crate::Reading::id) of one of the trial's readings. Any other gives the best.
    pub fn new(trial: &Trial, choice: &str) -> Self {
        Self(Box::pin(Trial::of_program(trial.run.clone(), Some(choice.into()))))
    }

    /// About a millisecond of work. It gives the trial once, at its end.
    pub fn work(&mut self) -> Option<Trial> {
        pace::resume(self.0.as_mut())
    }
}
