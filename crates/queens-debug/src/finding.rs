//! What is found out about one run, as facts. `words` has the sentences.

use queens_core::Cell;

use crate::wire::{Ending, Limit};

/// The verdict on one run, and where to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Right, wrong or unknown, and why.
    pub conclusion: Conclusion,
    /// The step that shows it.
    pub step: u64,
    /// The line that is running then, or 0.
    pub line: u32,
    /// At most three lines, the likeliest cause first.
    pub suspects: Vec<u32>,
}

/// What a run has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It does a job that a solver may do.
    Right(Achievement),
    /// It does something that no right solver does.
    Wrong(Fault),
    /// The run does not tell.
    Unknown(Doubt),
}

/// The job that a right program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// It finds every solution, of which there are so many.
    All(u64),
    /// It counts them.
    Counted(u64),
    /// It finds one.
    First,
    /// It reports so many on purpose: a number that it was told to, or one of each kind up to symmetry.
    Some(u64),
    /// It finds none, and none exists.
    NoneExists,
}

/// What a function answered when it was asked about a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Its name.
    pub function: String,
    /// As the language shows it.
    pub value: String,
    /// The line that returned it.
    pub line: u32,
}

/// How a free cell came to be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// It was tested, and refused.
    Refused,
    /// A queen was put there, and lifted with nothing tried below her.
    Lifted,
    /// The search turned back without having come to it.
    Untried,
}

/// The first thing that a program does wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Fault {
    /// A queen is kept on `cell`, although `attacker` attacks her.
    Attacked { cell: Cell, attacker: Cell, answer: Option<Answer> },
    /// No queen attacks `cell`, but it is left out. A queen that was lifted from `ghost` would explain that.
    Skipped { cell: Cell, how: Skip, answer: Option<Answer>, ghost: Option<Cell> },
    /// No queen is placed, since the test that the line `asked` calls has no `return` to come to. The answer's line is
    /// the test's last.
    Unanswered { asked: u32, answer: Answer },
    /// The search has moved on, and `queen` still stands.
    NotLifted { queen: Cell },
    /// `queen` is lifted while the search below her goes on.
    LiftedTooMany { queen: Cell },
    /// The loop over a line's cells comes to `index`, as the program counts, and that is off the board.
    OffBoard { index: i32 },
    /// A queen is put on `cell`, which leaves the line of `missed` empty.
    LineMissed { cell: Cell, missed: Cell },
    /// The search ends with `found` of the `solutions`, and has not tried `cell`.
    StopsEarly { cell: Cell, found: u64, solutions: u64 },
    /// A board of only so many `queens` is taken for finished.
    TooSoon { queens: u32 },
    /// The rows of the board are all one list.
    SharedRows,
    /// The board itself is stored, and changes afterwards.
    SharedBoard,
    /// A board with these `queens` is reported, and is no solution. Without any, it is damaged or has another size.
    BadBoard { queens: Option<Vec<Cell>> },
    /// Only `reported` of the `solutions` are reported.
    Unreported { reported: u64, solutions: u64 },
    /// `reported` boards are reported, among which are `solutions` different ones.
    Repeated { reported: u64, solutions: u64 },
    /// It says that there are `said` solutions.
    Miscounted { said: u64, solutions: u64 },
    /// It raises an exception.
    Exception { name: String, message: String },
    /// It goes round and round until this limit stops it.
    Endless { limit: Limit },
}

/// Why a run gives no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It could not run, or was not let finish.
    Unfinished(Ending),
    /// It uses this name, which only Python 2 has.
    OldPython(String),
    /// No search and no result were found.
    NothingSeen,
    /// The output has no board or count that can be read.
    UnreadOutput,
    /// It searches at random, and this time found no solution.
    Unlucky,
    /// Its results cannot be compared with all the solutions, because there are too many.
    TooLarge,
    /// The log tries whole boards, and does not show which are accepted.
    UntestedBoards,
}

impl Conclusion {
    /// The name of its kind, as `el.state.finding.kind` and `queens debug --json` give it.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Right(Achievement::All(_) | Achievement::NoneExists) => "all",
            Self::Right(Achievement::Counted(_)) => "count",
            Self::Right(Achievement::First) => "first",
            Self::Right(Achievement::Some(_)) => "some",
            Self::Wrong(Fault::Attacked { .. }) => "attacked",
            Self::Wrong(Fault::Skipped { .. } | Fault::LineMissed { .. } | Fault::Unanswered { .. }) => "skipped",
            Self::Wrong(Fault::OffBoard { .. }) => "off_board",
            Self::Wrong(Fault::NotLifted { .. }) => "not_lifted",
            Self::Wrong(Fault::LiftedTooMany { .. }) => "lifted_too_many",
            Self::Wrong(Fault::StopsEarly { .. }) => "stops_early",
            Self::Wrong(Fault::TooSoon { .. }) => "too_soon",
            Self::Wrong(Fault::SharedRows | Fault::SharedBoard) => "stored",
            Self::Wrong(Fault::BadBoard { .. } | Fault::Unreported { .. } | Fault::Repeated { .. }) => "printed",
            Self::Wrong(Fault::Miscounted { .. }) => "counted",
            Self::Wrong(Fault::Exception { .. }) => "exception",
            Self::Wrong(Fault::Endless { .. }) => "endless",
            Self::Unknown(Doubt::Unfinished(Ending::Syntax { .. } | Ending::TooNested) | Doubt::OldPython(_)) => {
                "syntax"
            }
            Self::Unknown(Doubt::Unfinished(Ending::Missing { .. } | Ending::NeedsInput { .. })) => "missing",
            Self::Unknown(Doubt::Unfinished(Ending::Stopped)) => "stopped",
            Self::Unknown(Doubt::Unfinished(Ending::Unavailable { .. })) => "unavailable",
            Self::Unknown(Doubt::Unfinished(_) | Doubt::TooLarge) => "limit",
            Self::Unknown(_) => "undecided",
        }
    }

    /// The fault, if it is wrong.
    pub const fn fault(&self) -> Option<&Fault> {
        if let Self::Wrong(fault) = self { Some(fault) } else { None }
    }
}
