//! The reasons to suspect a line, and what each weighs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// The fault shows on this line.
    Shows,
    /// It sets a number that a line with a clue reads.
    Feeds,
    /// It makes or changes an object that such a line reads.
    Fills,
    /// It is the loop or branch around such a line.
    Encloses,
    /// It refuses a free cell.
    Refuses,
    /// It acts on a test that is made elsewhere.
    PassesOn,
    /// It is a test that watches the direction of the attack, or watches none.
    Misses,
    /// It is a test that watches another direction.
    WatchesOther,
    /// It is the refusal of a test that has missed an attack.
    AnswersNo,
    /// It runs during the wrong test.
    InTest,
    /// It places the queens.
    Places,
    /// It changes an object between the test of a cell and the next level.
    Marks,
    /// It stands after the recursive call, and something has not been taken back.
    Undoes,
    /// It is the recursive call.
    Recurses,
    /// It is the first call of the search.
    StartsSearch,
    /// It asks whether the board is full.
    BaseCase,
    /// It takes a board that is not full for finished.
    CallsItFull,
    /// It asks whether the board is full, and says no even when it is.
    MissesFull,
    /// It is the loop over a line's cells, and one was left out.
    RunsThroughCells,
    /// It leaves that loop.
    LeavesEarly,
    /// It raises the exception.
    Raises,
    /// It ran shortly before the fault.
    JustRan,
    /// It is part of the loop that never ends.
    GoesRound,
    /// It is the condition of that loop.
    NeverFalse,
    /// It runs when the board is full.
    Handles,
    /// It runs while the result is printed.
    Prints,
    /// It runs before the search, and the result is wrong.
    SetsUp,
    /// It is part of a search that is right.
    Proven,
    /// It belongs to the scan of a test that has nothing to do with the fault.
    OtherScan,
    /// It is the first call of a search that starts on the wrong line.
    StartsOff,
    /// It is the one answer that a test with several ever gives.
    OnlyAnswer,
    /// It has many signs and numbers.
    Intricate,
    /// The same, and the fault passes through it.
    IntricateOnPath,
    /// It has the same name twice running, as in `board[i][i]`.
    Doubled,
    /// It uses an object with another key than the other lines do.
    OddOneOut,
    /// It is where a variable that is never used should have been.
    LeavesUnused,
    /// It is a statement that does nothing.
    NoEffect,
    /// It is a branch that is never taken.
    NeverTaken,
    /// It is a branch that is always taken.
    AlwaysTaken,
    /// It is a loop whose body never runs.
    Idle,
    /// It is a loop that always runs once more or less than N times.
    OneOff,
    /// It runs a loop's variable off the board.
    OffBoard,
    /// It comes straight after a line that ran, and never runs.
    Unreached,
    /// It asks the test about another cell than the one in turn.
    WrongArguments,
    /// It recurses without going exactly one level deeper.
    WrongDepth,
    /// What it marks is no row, column or diagonal of the queen, or one that another line marks.
    WrongMark,
    /// It only declares a function, or prints fixed words.
    Declares,
}

impl Clue {
    /// Whether it says that the fault passes through a line.
    pub const fn is_on_path(self) -> bool {
        use Clue::{BaseCase, Feeds, Handles, Misses, NeverFalse, Prints, Raises, Refuses, RunsThroughCells, Shows};
        matches!(
            self,
            Shows | Feeds | Refuses | Misses | BaseCase | RunsThroughCells | Raises | NeverFalse | Handles | Prints
        )
    }
    /// The weights are fitted by logistic regression to one-line mutants of public programs, and rounded. The programs on
    /// which the manual's figures are measured had no part in it. `MissesFull` is set by reasoning, to outweigh `Proven`.
    pub const fn weight(self) -> f64 {
        match self {
            Self::NoEffect => 5.5,
            Self::Doubled => 4.8,
            Self::StartsOff => 3.8,
            Self::Undoes | Self::MissesFull => 3.6,
            Self::CallsItFull => 3.2,
            Self::OneOff => 2.5,
            Self::OffBoard => 2.2,
            Self::RunsThroughCells | Self::LeavesUnused => 2.0,
            Self::LeavesEarly | Self::Intricate => 1.9,
            Self::WrongDepth => 1.8,
            Self::JustRan | Self::NeverFalse => 1.7,
            Self::OnlyAnswer | Self::OddOneOut => 1.6,
            Self::AnswersNo => 1.4,
            Self::GoesRound | Self::Handles => 1.3,
            Self::Shows | Self::Misses | Self::InTest | Self::Recurses | Self::Raises | Self::AlwaysTaken => 1.2,
            Self::WatchesOther => 1.1,
            Self::IntricateOnPath => 1.0,
            Self::Feeds => 0.8,
            Self::Refuses | Self::Idle | Self::WrongMark => 0.7,
            Self::BaseCase => 0.6,
            Self::PassesOn | Self::Prints | Self::Unreached => 0.5,
            Self::WrongArguments => 0.4,
            Self::Marks | Self::NeverTaken => 0.3,
            // These only make a line a candidate.
            Self::Encloses | Self::StartsSearch => 0.0,
            Self::Places => -0.1,
            Self::Fills => -0.2,
            Self::OtherScan => -0.3,
            Self::SetsUp => -0.9,
            Self::Proven => -1.7,
            Self::Declares => -4.8,
        }
    }
}
