//! Logs: the output of a program in any language that prints a line for each queen that it places.

use std::collections::{BTreeMap, BTreeSet};

use queens_core::internal::pace::Pace;
use queens_core::{Axis, Cell};

use crate::limits::{MAX_N, MOST_LOG_LINES};
use crate::path::{extend, is_peaceful};
use crate::reading::Change;
use crate::recording::{Recorder, Recording};

/// The line to add just after a queen is placed, for each language.
pub const PRINTS: [(&str, &str); 3] = [
    ("Java", r#"System.out.println("queen " + row + " " + col);"#),
    ("C", r#"printf("queen %d %d\n", row, col);"#),
    ("C++", r#"std::cout << "queen " << row << " " << col << "\n";"#),
];

/// Stems, in the languages that the product speaks.
const LIFTING: &[&str] = &[
    "remov",
    "lift",
    "backtrack",
    "undo",
    "unplace",
    "pop",
    "take",
    "retir",
    "quita",
    "quito",
    "retroce",
    "enlev",
    "enlèv",
    "retour",
    "撤",
    "移除",
    "拿起",
    "回溯",
];
const TESTING: &[&str] = &[
    "try", "test", "check", "reject", "unsafe", "conflict", "solution", "prob", "prueb", "intent", "soluci", "essa",
    "conflit", "尝试", "检查", "冲突",
];
const PLACING: &[&str] = &["plac", "put", "coloc", "pose", "放"];
const ROW: &[&str] = &["row", "fila", "ligne", "行"];
const COLUMN: &[&str] = &["col", "列"];
const LONGEST_LINE: usize = 120;

/// Why a text cannot be read as a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum LogError {
    /// No line has just a row and a column.
    NoPlacement,
    /// It has more lines than the limit.
    TooLong,
    /// The cell `row`, `col` on this `line` is not on the `n`×`n` board, whose lines are counted from `base`.
    OffBoard { line: u32, row: i64, col: i64, n: u32, base: i64 },
}

impl std::error::Error for LogError {}

pub(crate) struct Log {
    pub recording: Recording,
    pub changes: Vec<Change>,
    pub n: u32,
    pub axis: Axis,
}

/// A line with exactly two whole numbers.
#[derive(Clone, Copy)]
struct Entry {
    row: i64,
    col: i64,
}

/// A minus is a sign only at the start of a later word. Elsewhere it is a dash, or it indents the line.
fn numerals(line: &str) -> impl Iterator<Item = &str> {
    let is_in_numeral = |letter: char| letter.is_ascii_digit() || letter == '.';
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(|letter: char| letter.is_ascii_digit())?;
        end = line[start..].find(|letter| !is_in_numeral(letter)).map_or(line.len(), |length| start + length);
        let is_negative =
            line[..start].strip_suffix('-').is_some_and(|before| before.ends_with([' ', '\t', '(', '[', ',', '=']));
        Some(line[start - usize::from(is_negative)..end].trim_end_matches('.'))
    })
}

/// The line's words in lower case, and its cell.
fn entry(line: &str) -> Option<(String, Entry)> {
    let line = Some(line.trim_start_matches('\u{feff}').trim()).filter(|line| line.len() <= LONGEST_LINE)?;
    let mut numbers = numerals(line);
    let (first, second) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    let words: String = line.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase).collect();
    // Spanish places a queen with “colocar”, which names no column.
    let named = words.replace("coloc", "");
    let first_of = |names: &[&str]| names.iter().find_map(|name| named.find(name));
    let is_column_first = first_of(COLUMN).zip(first_of(ROW)).is_some_and(|(col, row)| col < row);
    let (row, col) = if is_column_first { (second, first) } else { (first, second) };
    numbers.next().is_none().then_some((words, Entry { row, col }))
}

fn has(words: &str, any: &[&str]) -> bool {
    any.iter().any(|word| words.contains(word))
}

/// The words of the lines that are placements: ours if there are such, or else the commonest that may be.
fn placing_words(counts: &BTreeMap<String, usize>) -> Option<&String> {
    let rank =
        |(words, count): (&String, &usize)| (words == "queen", !has(words, TESTING), has(words, PLACING), *count);
    counts
        .iter()
        .filter(|(words, _)| !has(words, LIFTING) && !has(words, &["solution"]))
        .max_by_key(|&entry| rank(entry))
        .map(|entry| entry.0)
}

/// The cells of those lines that are placements, and whether they have our own form.
pub(crate) fn resemblance<'a>(lines: impl Iterator<Item = &'a str>) -> (Vec<(i64, i64)>, bool) {
    let entries: Vec<_> = lines.filter_map(entry).collect();
    let mut counts = BTreeMap::new();
    entries.iter().for_each(|(words, _)| *counts.entry(words.clone()).or_default() += 1);
    let placing = placing_words(&counts);
    let cells = entries.iter().filter(|(words, _)| Some(words) == placing).map(|(_, entry)| (entry.row, entry.col));
    (cells.collect(), placing.is_some_and(|words| words == "queen"))
}

pub(crate) async fn read(text: &str, n: Option<u32>) -> Result<Log, LogError> {
    let pace = &mut Pace::default();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut counts = BTreeMap::new();
    for (index, line) in text.lines().enumerate() {
        if index == MOST_LOG_LINES {
            return Err(LogError::TooLong);
        }
        pace.spend(8 + line.len() / 8).await;
        entry(line).into_iter().for_each(|(words, _)| *counts.entry(words).or_default() += 1);
    }
    let placing = placing_words(&counts).ok_or(LogError::NoPlacement)?;
    let (mut recorder, mut moves) = (Recorder::default(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        pace.spend(8 + line.len() / 8).await;
        recorder.run_line(number);
        match entry(line) {
            Some((words, entry)) if words == *placing || has(&words, LIFTING) && !has(&words, &["solution"]) => {
                moves.push((recorder.now(), number, entry, words == *placing));
            }
            Some((words, _)) if has(&words, TESTING) && !has(&words, &["solution"]) => {}
            _ => recorder.print(&format!("{line}\n")),
        }
    }
    let (n, bases) = size_and_bases(&moves.iter().filter(|made| made.3).map(|made| made.2), n);
    let mut cells = Vec::new();
    for &(at, line, Entry { row, col }, is_placed) in &moves {
        let on_board = |index: i64| u32::try_from(index).ok().filter(|&index| index < n);
        match on_board(row - bases.0).zip(on_board(col - bases.1)) {
            Some((row, col)) => cells.push((at, Cell::new(row, col), is_placed)),
            None if is_placed => return Err(LogError::OffBoard { line, row, col, n, base: bases.0.min(bases.1) }),
            // No queen is there to lift, so the line is about something else, as “Time taken: 0 s 12 ms” is.
            None => {}
        }
    }
    let placed: Vec<Cell> = cells.iter().filter(|made| made.2).map(|made| made.1).take(500).collect();
    let axis = if fit(&placed, Axis::Columns) > fit(&placed, Axis::Rows) { Axis::Columns } else { Axis::Rows };
    let (mut queens, mut changes) = (Vec::new(), Vec::new());
    for (at, cell, is_placed) in cells {
        pace.spend(n as usize).await;
        if is_placed {
            // The same cell twice running is two placements.
            if queens.last() == Some(&cell) {
                changes.push(Change { at, queens: queens[..queens.len() - 1].to_vec(), is_copy: false });
            }
            extend(&mut queens, cell, axis);
        } else {
            queens.truncate(queens.iter().position(|&queen| queen == cell).unwrap_or(queens.len()));
        }
        changes.push(Change { at, queens: queens.clone(), is_copy: false });
    }
    Ok(Log { recording: recorder.finish(), changes, n, axis })
}

/// How well placements make a search along an axis: few boards come twice or skip a line, and many have no attack.
fn fit(placed: &[Cell], axis: Axis) -> i32 {
    let (mut path, mut seen) = (Vec::new(), BTreeSet::new());
    let worth = |&queen: &Cell| {
        extend(&mut path, queen, axis);
        let is_gapless = path.windows(2).all(|two| axis.split(two[0]).0.abs_diff(axis.split(two[1]).0) == 1);
        if is_gapless && seen.insert(path.clone()) { i32::from(is_peaceful(&path)) } else { -1 }
    };
    placed.iter().map(worth).sum()
}

/// The size, and the numbers of the first row and the first column.
fn size_and_bases(entries: &(impl Iterator<Item = Entry> + Clone), n: Option<u32>) -> (u32, (i64, i64)) {
    let range = |part: fn(Entry) -> i64| {
        entries.clone().map(part).fold((i64::MAX, 0), |(least, most), number| (least.min(number), most.max(number)))
    };
    let (rows, cols) = (range(|entry| entry.row), range(|entry| entry.col));
    let base = i64::from(rows.0.min(cols.0) > 0);
    let Some(n) = n else {
        return ((rows.1.max(cols.1) - base).saturating_add(1).clamp(1, MAX_N.into()) as u32, (base, base));
    };
    // Some programs count their levels from 0 and their cells from 1.
    let own = |(least, most): (i64, i64)| if least > 0 && most == i64::from(n) { 1 } else { base };
    (n, (own(rows), own(cols)))
}
