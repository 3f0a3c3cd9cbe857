//! Grading a program's whole output against the full set of solutions.

use super::{Attack, Verdict, attacks, is_solution};
use crate::notation::{Format, Found, Reading};
use crate::pace::{self, ITEM, Pace};
use crate::symmetry::Symmetry;
use crate::text::{counted, grouped, listed};
use crate::{Board, Cell, Line};

/// The largest N that can be graded.
pub const MAX_GRADED: u32 = 12;

/// How a list of boards differs from the full set. Boards are named by their index in [`Reading::boards`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub n: u32,
    /// How many solutions exist.
    pub solutions: usize,
    pub unreadable: Vec<usize>,
    /// Boards whose N is not that of most.
    pub other_size: Vec<usize>,
    pub invalid: Vec<usize>,
    /// Each solution that was listed before, with the index of its first listing.
    pub repeats: Vec<(usize, usize)>,
    /// Boards that only show the board before them in a second notation. They count as one with it.
    pub echoes: usize,
    /// In the order that backtracking finds them.
    pub missing: Vec<Board>,
    /// Sentences on the likely bugs. Each states a pattern that holds for the whole list.
    pub bugs: Vec<String>,
}

impl Grade {
    /// Whether the list is exactly the full set.
    pub fn is_perfect(&self) -> bool {
        self.unreadable.len() + self.other_size.len() + self.invalid.len() + self.repeats.len() + self.missing.len()
            == 0
    }

    /// One sentence.
    pub fn summary(&self) -> String {
        let (n, all) = (self.n, counted(self.solutions as u64, "solution"));
        if self.is_perfect() {
            return format!("Exactly the full set: {all} for N = {n}.");
        }
        let faults = [
            (self.invalid.len(), "invalid"),
            (self.repeats.len(), "repeated"),
            (self.missing.len(), "missing"),
            (self.other_size.len(), "of another size"),
            (self.unreadable.len(), "unreadable"),
        ];
        let faults = faults.iter().filter(|fault| fault.0 > 0);
        let faults: Vec<String> = faults.map(|&(count, what)| format!("{} {what}", grouped(count as u64))).collect();
        let found = grouped((self.solutions - self.missing.len()) as u64);
        format!("{found} of {all} for N = {n}; {}.", listed(&faults, "and"))
    }
}

/// Each row's column in four bits, the first row highest, so that keys sort as backtracking finds them.
type Key = u64;

fn key(board: &Board) -> Key {
    board.queens().iter().fold(0, |key, queen| key << 4 | u64::from(queen.col))
}

fn unpack(key: Key, n: u32) -> Board {
    Board::from_columns(&(0..n).rev().map(|row| (key >> (4 * row)) as u32 & 15).collect::<Vec<_>>())
}

fn solutions(n: u32, rows_left: u32, key: Key, [columns, left, right]: [u32; 3], found: &mut Vec<Key>) {
    if rows_left == 0 {
        return found.push(key);
    }
    let mut free = !(columns | left | right) & ((1 << n) - 1);
    while free != 0 {
        let col = free.trailing_zeros();
        let bit = 1 << col;
        free ^= bit;
        let attacked = [columns | bit, (left | bit) << 1, (right | bit) >> 1];
        solutions(n, rows_left - 1, key << 4 | u64::from(col), attacked, found);
    }
}

/// Grades the list, or says why it cannot be graded.
pub fn grade(reading: &Reading) -> Result<Grade, String> {
    pace::finish(grade_paced(reading, &mut Pace::default()))
}

/// [`grade`], with pauses.
pub async fn grade_paced(reading: &Reading, pace: &mut Pace) -> Result<Grade, String> {
    let boards = || reading.boards.iter().flatten();
    let mut sizes: Vec<(u32, usize)> = boards().take(16).map(|found| (found.board.n(), 0)).collect();
    for found in boards() {
        sizes.iter_mut().for_each(|(n, count)| *count += usize::from(*n == found.board.n()));
    }
    let usual = sizes.iter().max_by_key(|size| size.1).map(|size| size.0);
    let n = usual.ok_or("no board could be read, so there is nothing to grade")?;
    if n > MAX_GRADED {
        return Err(format!(
            "whole outputs are graded up to N = {MAX_GRADED}, and these boards have N = {}",
            grouped(n.into())
        ));
    }
    let mut all = Vec::new();
    solutions(n, n, 0, [0; 3], &mut all);

    let mut grade = Grade { n, solutions: all.len(), ..Grade::default() };
    // For each solution, where it was first listed and how often.
    let mut listings = vec![(0, 0u32); all.len()];
    let mut wrong = Vec::new();
    let mut previous: Option<&Found> = None;
    for (index, found) in reading.boards.iter().enumerate() {
        pace.spend(2 * ITEM).await;
        let Ok(found) = found else {
            grade.unreadable.push(index);
            continue;
        };
        let is_picture = |found: &Found| found.how.format == Format::Grid;
        if previous.take().is_some_and(|it| it.board == found.board && is_picture(it) != is_picture(found)) {
            grade.echoes += 1;
            continue;
        }
        previous = Some(found);
        if found.board.n() != n {
            grade.other_size.push(index);
        } else if let (true, Ok(rank)) = (is_solution(&found.board), all.binary_search(&key(&found.board))) {
            match &mut listings[rank] {
                (first, 0) => *first = index,
                (first, _) => grade.repeats.push((index, *first)),
            }
            listings[rank].1 += 1;
        } else {
            grade.invalid.push(index);
            wrong.push(&found.board);
        }
    }
    let times: Vec<u32> = listings.iter().map(|listing| listing.1).collect();
    grade.missing = all.iter().zip(&times).filter(|(_, times)| **times == 0).map(|(&key, _)| unpack(key, n)).collect();
    grade.bugs.extend(why_invalid(&wrong, grade.solutions - grade.missing.len(), &grade, pace).await);
    // With invalid boards in the list too, a short or repetitive set of valid ones may be chance.
    let is_clean = wrong.is_empty();
    grade.bugs.extend(why_repeated(&times, is_clean));
    if !grade.missing.is_empty() && grade.missing.len() < all.len() && grade.unreadable.is_empty() {
        let found = grade.solutions - grade.missing.len();
        if found > 2 || is_clean && grade.repeats.is_empty() {
            grade.bugs.extend(why_missing(&all, &times, n).into_iter().map(String::from));
        }
    }
    Ok(grade)
}

const EDGES: [&str; 4] = ["first row", "last row", "first column", "last column"];

/// What all the invalid boards have in common. One board is no pattern.
async fn why_invalid(wrong: &[&Board], valid: usize, grade: &Grade, pace: &mut Pace) -> Option<String> {
    let n = grade.n;
    if wrong.len() < 2 {
        return None;
    }
    if valid == 0 && wrong.iter().all(|board| *board == wrong[0]) {
        return Some("Every board is the same. The program probably stores the board it works on, not a copy.".into());
    }
    let mut verdicts = Vec::with_capacity(wrong.len());
    // Whether every clash so far touches each of the edges, and lastly whether each skips a row.
    let mut always = [wrong.len() > 3; EDGES.len() + 1];
    for board in wrong {
        pace.spend(4 * ITEM + board.queens().len()).await;
        verdicts.push(Verdict::of(board));
        if always.contains(&true) && board.queens().len() == n as usize {
            for Attack { first: a, second: b, .. } in attacks(board) {
                let (left, right) = (a.col.min(b.col), a.col.max(b.col));
                let holds = [a.row == 0, b.row == n - 1, left == 0, right == n - 1, b.row - a.row > 1];
                always = std::array::from_fn(|index| always[index] && holds[index]);
            }
        }
    }
    if verdicts.iter().all(|verdict| verdict.queens + 1 == n && verdict.attacking_pairs() == 0) {
        return Some("Every invalid board is one queen short. The search probably reports a row too early.".into());
    }
    if verdicts.iter().all(|verdict| verdict.queens > n) {
        return Some(
            "Every invalid board has too many queens. Queens are probably not lifted when backtracking.".into(),
        );
    }
    if verdicts.iter().any(|verdict| verdict.queens != n) {
        return None;
    }
    let clashes = Line::ALL.map(|line| verdicts.iter().any(|verdict| verdict.pairs[line as usize] > 0));
    let only = |lines: &str, advice: &str| Some(format!("Every invalid board clashes only on {lines}. {advice}"));
    let edge = EDGES.iter().zip(always).find(|edge| edge.1).map(|(name, _)| {
        format!("Every clash involves a queen in the {name}. A loop in the safety test probably stops one short.")
    });
    if clashes == [false, false, true, true] && grade.missing.is_empty() && is_every_permutation(wrong, valid, n) {
        return Some("Diagonals are never checked: the list is every way to give each row a column of its own.".into());
    }
    let lines = match clashes {
        [false, false, false, true] => only("anti-diagonals", "Check the test along /, where row + column is equal."),
        [false, false, true, false] => {
            only("diagonals that run down to the right", "Check the test along \\, where row − column is equal.")
        }
        [false, true, false, false] => only("columns", "Check the test for a queen in the same column."),
        [true, false, false, false] => only("rows", "Check the test for a queen in the same row."),
        _ => None,
    };
    match (lines, edge) {
        (Some(lines), Some(edge)) => Some(format!("{lines} {edge}")),
        (None, None) if always[EDGES.len()] => {
            Some("No clash is between neighbouring rows. The safety test probably looks only at the row above.".into())
        }
        (None, None) if clashes == [false, false, true, true] => {
            only("diagonals, of both kinds", "Rows and columns are right, so look at the diagonal tests.")
        }
        (lines, edge) => lines.or(edge),
    }
}

fn is_every_permutation(wrong: &[&Board], valid: usize, n: u32) -> bool {
    let mut keys: Vec<Cell> =
        wrong.iter().map(|it| key(it)).map(|key| Cell::new((key >> 32) as u32, key as u32)).collect();
    keys.sort_unstable();
    keys.dedup();
    (keys.len() + valid) as u64 == (1..=u64::from(n)).product::<u64>()
}

fn why_repeated(times: &[u32], is_clean: bool) -> Option<String> {
    let mut listed = times.iter().copied().filter(|&times| times > 0);
    let each = listed.next().filter(|&each| each > 1 && (is_clean || !times.contains(&0)))?;
    match listed.clone().count() {
        0 if times.len() > 1 => {
            Some("The only solution listed repeats. The program probably stores one board, not a copy of each.".into())
        }
        _ => listed.all(|times| times == each).then(|| {
            let each = grouped(each.into());
            format!("Every solution listed appears {each} times. It is probably printed in more than one place, or its queens are placed in more than one order.")
        }),
    }
}

/// The rules that pick out exactly the solutions that were listed. On a small board several may fit.
fn why_missing(all: &[Key], times: &[u32], n: u32) -> Vec<&'static str> {
    let is_listed = |rank: usize| times[rank] > 0;
    let count = (0..all.len()).filter(|&rank| is_listed(rank)).count();
    let exactly = |test: &dyn Fn(usize) -> bool| (0..all.len()).all(|rank| is_listed(rank) == test(rank));
    let column = |rank: usize, row: u32| (all[rank] >> (4 * (n - 1 - row))) as u32 & 15;
    let start = |rank: usize| column(rank, 0);
    // A program that works column by column starts from the row of the leftmost queen.
    let top = |rank: usize| (0..n).find(|&row| column(rank, row) == 0).unwrap_or(0);
    let is_half = |start: &dyn Fn(usize) -> u32| {
        exactly(&|rank| start(rank) < n / 2) || exactly(&|rank| start(rank) < n.div_ceil(2))
    };
    let is_left_half = is_half(&start) || exactly(&|rank| rank < all.len() / 2);
    let image = |rank: usize, symmetry: Symmetry| all.binary_search(&key(&symmetry.board(&unpack(all[rank], n)))).ok();
    let has_one_image = |rank: usize| {
        let mut listed = Symmetry::ALL.iter().filter_map(|&it| image(rank, it)).filter(|&other| is_listed(other));
        listed.next().is_some_and(|first| listed.all(|other| other == first))
    };
    let first = (0..all.len()).find(|&rank| is_listed(rank)).map(start);

    let causes = [
        (
            count == 1 && is_listed(0),
            "Only the first solution is listed. The search probably returns when it finds one.",
        ),
        (is_left_half, "Only boards that start in the left half are listed. Their mirror images are never added."),
        (
            (0..all.len()).all(has_one_image),
            "There is one board from each symmetry class. Rotations and reflections are left out.",
        ),
    ];
    let lesser_causes = [
        (
            is_half(&top),
            "Only boards whose leftmost queen is in the top half are listed. Their mirror images are never added.",
        ),
        (
            count > 1 && exactly(&|rank| Some(start(rank)) == first),
            "Only the boards with one starting column are listed. The first queen is never moved.",
        ),
        (
            exactly(&|rank| start(rank) > 0),
            "Only the boards that start in the first column are missing. The first row's loop probably starts one late.",
        ),
        (
            exactly(&|rank| start(rank) < n - 1),
            "Only the boards that start in the last column are missing. The first row's loop probably stops one short.",
        ),
        (
            count > 2 && exactly(&|rank| rank == 0 || start(rank - 1) != start(rank)),
            "Only the first solution for each starting column is listed. The search below the first row returns early.",
        ),
        (
            count > 2 && exactly(&|rank| rank < count),
            "The list is right until it ends. The search or its output stops early.",
        ),
    ];
    let fitting = |causes: &[(bool, &'static str)]| causes.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>();
    match fitting(&causes) {
        none if none.is_empty() => fitting(&lesser_causes).into_iter().take(1).collect(),
        causes => causes,
    }
}
