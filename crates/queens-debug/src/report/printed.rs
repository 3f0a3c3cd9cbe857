//! The boards and the count in an output.

use std::collections::BTreeSet;

use queens_core::Cell;
use queens_core::internal::notation::read_paced;
use queens_core::internal::pace::Pace;
use queens_core::notation::{Format, Hints, Reading};

use super::claims::{Claim, claim, denies, figures, lines, totals, without_last_nothing};
use super::glance::{glance, is_misshapen};
use crate::path::is_peaceful;

/// A board that is no solution, and where its line starts in the output.
#[derive(Clone, Debug)]
pub struct Shown {
    pub queens: Vec<Cell>,
    pub offset: usize,
}

impl Shown {
    /// Whether it may be one row of a grid whose two signs are digits, such as `2 1 2 2`, and no vector.
    fn is_row_of_grid(&self) -> bool {
        let sharing = |queen: &Cell| self.queens.iter().filter(|other| other.col == queen.col).count();
        self.queens.iter().any(|queen| sharing(queen) + 1 == self.queens.len())
    }
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the output")]
pub struct Report {
    /// In order, with any repeats.
    pub solutions: Vec<Vec<Cell>>,
    /// Boards with an attack.
    pub attacked: Vec<Shown>,
    /// Boards without one, but with too few queens.
    pub unfinished: Vec<Shown>,
    /// Whether some board is damaged, or has another size.
    pub is_damaged: bool,
    /// Whether its grids have a row or a column too few or too many.
    pub is_misshapen: bool,
    pub count: Option<Claim>,
    figures: Vec<u64>,
    totals: Vec<u64>,
    pub denies: bool,
    pub is_blank: bool,
}

/// The size of the first board in an output.
pub async fn printed_size(text: &str) -> Option<u32> {
    let reading = read_paced(&text[..text.floor_char_boundary(20_000)], Hints::default()).await.ok()?;
    reading.boards.iter().flatten().next().map(|found| found.board.n())
}

impl Report {
    pub async fn of(text: &str, n: u32, pace: &mut Pace) -> Self {
        let (text, mut report) = (without_last_nothing(text, n), Self::default());
        // Where the text is ambiguous, the reading that finds the most solutions is the one that was meant.
        for format in [None, Some(Format::Hashes)] {
            if let Ok(reading) = read_paced(text, Hints::default().with_format(format)).await {
                let other = Self::of_reading(&reading, text, n, pace).await;
                report =
                    if format.is_none() || other.solutions.len() > report.solutions.len() { other } else { report };
            }
            if !text.contains('#') {
                break;
            }
        }
        if n > 3 && (report.solutions.is_empty() || report.is_damaged) {
            let solutions = glance(text, n, pace).await;
            // In a long list of wrong boards, some run of entries is a solution by chance.
            let wrong = report.attacked.iter().filter(|shown| !shown.is_row_of_grid()).count();
            if solutions.len() > report.solutions.len() && solutions.len() > wrong {
                report = Self { solutions, is_damaged: report.is_damaged, ..Self::default() };
            }
        }
        Self {
            is_misshapen: n > 3 && is_misshapen(text, n),
            count: claim(text, n),
            figures: figures(text),
            totals: totals(text),
            denies: denies(text),
            is_blank: text.trim().is_empty(),
            ..report
        }
    }

    async fn of_reading(reading: &Reading, text: &str, n: u32, pace: &mut Pace) -> Self {
        let offsets: Vec<usize> = lines(text).map(|line| line.0).collect();
        let offset = |line: u32| offsets.get(line.saturating_sub(1) as usize).copied().unwrap_or(0);
        let mut report = Self::default();
        for found in &reading.boards {
            pace.spend(4 * n as usize).await;
            match found {
                Ok(found) if found.board.n() == n => {
                    let shown = Shown { queens: found.board.queens().to_vec(), offset: offset(found.line) };
                    match (is_peaceful(&shown.queens), shown.queens.len() == n as usize) {
                        (true, true) => report.solutions.push(shown.queens),
                        (true, false) => report.unfinished.push(shown),
                        (false, _) => report.attacked.push(shown),
                    }
                }
                _ => report.is_damaged = true,
            }
        }
        report
    }

    pub fn distinct(&self) -> BTreeSet<&[Cell]> {
        self.solutions.iter().map(Vec::as_slice).collect()
    }

    /// Whether this number stands anywhere that a count might.
    pub fn states(&self, count: u64) -> bool {
        self.figures.contains(&count)
    }

    /// The same, but not in the title of a board.
    pub fn totals(&self, count: u64) -> bool {
        self.totals.contains(&count)
    }

    /// Whether it has no board that could be read, no count and no denial.
    pub const fn is_empty(&self) -> bool {
        let has_no_board = self.solutions.is_empty() && self.attacked.is_empty() && self.unfinished.is_empty();
        has_no_board && self.count.is_none() && !self.denies
    }
}
