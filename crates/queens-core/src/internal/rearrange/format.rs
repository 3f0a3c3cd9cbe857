//! Boards and move lists as text.
//!
//! The contest's formats are lists of integers, and count rows and columns from 0. A board may also be a picture, which
//! is short enough for a link: `.` is empty, `#` a wall and a digit a queen, with a line end or `/` after each row.

use std::fmt::Write;

use super::{MAX_N, Move, Puzzle, PuzzleError, Square};
use crate::Cell;
use crate::notation::encoding::half_width;

/// The longest text that is read, in bytes. The longest legal move list fits.
pub const MAX_TEXT: usize = 16 << 20;
/// The most moves that the largest board allows.
pub const MAX_MOVES: u32 = 2 * MAX_N.pow(3);

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoBoard,
    NoMoves,
    TooLong,
    NotANumber(String),
    NoColours,
    Puzzle(PuzzleError),
    Value { cell: Cell, value: i64, colours: u8 },
    FewCells { found: u32, expected: u32 },
    ExtraCells(u32),
    Symbol(char),
    Ragged { row: u32, found: usize, expected: u32 },
    Negative(i64),
    ManyMoves(i64),
    FewMoves { found: usize, announced: i64 },
    ExtraMoves(i64),
}

impl From<PuzzleError> for Cause {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

/// A [`Cause`] and its line, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    pub line: usize,
    pub cause: Cause,
}

impl FormatError {
    /// Whether more text could still make this a board.
    pub fn is_incomplete(&self) -> bool {
        matches!(self.cause, Cause::NoBoard | Cause::NoColours | Cause::FewCells { .. })
    }
}

fn fail<T>(line: usize, cause: impl Into<Cause>) -> Result<T, FormatError> {
    Err(FormatError { line, cause: cause.into() })
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '\u{feff}' | '\u{1a}')
}

/// The lines that hold data, with their numbers. Blank lines are skipped, and so are lines of words above the data.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_title = |line: &str| {
        let start = line.trim_start_matches(is_separator);
        start.is_empty()
            || !start.starts_with(|first: char| first.is_ascii_digit() || first == '.' || first == '-')
                && start.as_bytes().windows(2).any(|pair| pair.iter().all(|&b| b.is_ascii_alphabetic() || b > 127))
    };
    (1..)
        .zip(text.split(if text.contains('\n') { '\n' } else { '\r' }))
        .skip_while(move |&(_, line)| is_title(line))
        .filter(|(_, line)| !line.chars().all(is_separator))
}

/// The integers of a text, read one at a time.
struct Numbers<'a, I> {
    words: I,
    /// The line of the latest one.
    line: usize,
    word: &'a str,
}

fn numbers(text: &str) -> Numbers<'_, impl Iterator<Item = (usize, &str)>> {
    let words = lines(text).flat_map(|(number, line)| line.split(is_separator).map(move |word| (number, word)));
    Numbers { words: words.filter(|(_, word)| !word.is_empty()), line: 1, word: "" }
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Numbers<'a, I> {
    /// The next integer, or `missing` as the error.
    fn next(&mut self, missing: Cause) -> Result<i64, FormatError> {
        if !self.advance() {
            return fail(self.line, missing);
        }
        // Word processors write a typographic minus, and spreadsheets a fraction of zero.
        let (sign, digits) = self.word.strip_prefix(['−', '–']).map_or((1, self.word), |digits| (-1, digits));
        let whole = digits.split_once('.').filter(|(_, rest)| matches!(*rest, "0" | "00"));
        match whole.map_or(digits, |(whole, _)| whole).parse::<i32>() {
            Ok(number) => Ok(sign * i64::from(number)),
            Err(_) => fail(self.line, Cause::NotANumber(self.word.chars().take(20).map(printable).collect())),
        }
    }

    fn natural(&mut self, missing: Cause) -> Result<u32, FormatError> {
        match self.next(missing)? {
            number @ ..0 => fail(self.line, Cause::Negative(number)),
            number => Ok(number as u32),
        }
    }

    fn advance(&mut self) -> bool {
        self.words.next().map(|word| (self.line, self.word) = word).is_some()
    }
}

fn printable(symbol: char) -> char {
    if symbol.is_control() { '\u{fffd}' } else { symbol }
}

/// Reads a board in the contest format, or a picture of one.
pub fn read_board(text: &str) -> Result<Puzzle, FormatError> {
    if text.len() > MAX_TEXT {
        return fail(1, Cause::TooLong);
    }
    let text = &*half_width(text);
    let has_signs = |(_, line): (usize, &str)| line.contains(['#', '/', '.']);
    read_numbers(text).or_else(|error| {
        if !lines(text).any(has_signs) {
            return Err(error);
        }
        // If it is neither, the complaint is about the one that it starts like.
        let starts_with_n = numbers(text).next(Cause::NoBoard).is_ok_and(|n| n <= i64::from(MAX_N));
        read_picture(text).map_err(|in_picture| if starts_with_n { error } else { in_picture })
    })
}

fn read_numbers(text: &str) -> Result<Puzzle, FormatError> {
    let mut numbers = numbers(text);
    let n = numbers.next(Cause::NoBoard)?;
    Puzzle::empty(n, 1).or_else(|error| fail(numbers.line, error))?;
    let colours = numbers.next(Cause::NoColours)?;
    let mut puzzle = Puzzle::empty(n, colours).or_else(|error| fail(numbers.line, error))?;
    let expected = (n * n) as u32;
    for (found, cell) in (0..).zip(Cell::all(puzzle.n())) {
        let square = match numbers.next(Cause::FewCells { found, expected })? {
            -1 => Square::Wall,
            0 => Square::Empty,
            value if (1..=colours).contains(&value) => Square::Queen(value as u8 - 1),
            value => return fail(numbers.line, Cause::Value { cell, value, colours: puzzle.colours() }),
        };
        puzzle.set(cell, square).or_else(|error| fail(numbers.line, error))?;
    }
    if numbers.advance() { fail(numbers.line, Cause::ExtraCells(expected)) } else { Ok(puzzle) }
}

fn read_picture(text: &str) -> Result<Puzzle, FormatError> {
    let symbols = |row: &str| row.chars().filter(|&symbol| !is_separator(symbol)).collect::<Vec<_>>();
    let rows = lines(text).flat_map(|(number, line)| line.split('/').map(move |row| (number, symbols(row))));
    let mut rows = rows.filter(|(_, row)| !row.is_empty()).peekable();
    let Some((mut last, n)) = rows.peek().map(|(line, row)| (*line, row.len())) else { return fail(1, Cause::NoBoard) };
    let mut puzzle = Puzzle::empty(n as i64, 1).or_else(|error| fail(last, error))?;
    let n = puzzle.n();
    for row in 0..n {
        let Some((line, symbols)) = rows.next() else {
            return fail(last, Cause::FewCells { found: row * n, expected: n * n });
        };
        last = line;
        for (col, &symbol) in (0..n).zip(&symbols) {
            let square = match symbol {
                '.' | '0' => Square::Empty,
                '#' => Square::Wall,
                '1'..='8' => Square::Queen(symbol as u8 - b'1'),
                _ => return fail(line, Cause::Symbol(printable(symbol))),
            };
            puzzle.set(Cell::new(row, col), square).or_else(|error| fail(line, error))?;
        }
        if symbols.len() != n as usize {
            return fail(line, Cause::Ragged { row: row + 1, found: symbols.len(), expected: n });
        }
    }
    rows.next().map_or(Ok(puzzle), |(line, _)| fail(line, Cause::ExtraCells(n * n)))
}

/// Reads a move list in the contest format. Whether its moves are legal is the referee's business.
pub fn read_moves(text: &str) -> Result<Vec<Move>, FormatError> {
    if text.len() > MAX_TEXT {
        return fail(1, Cause::TooLong);
    }
    let text = half_width(text);
    let mut numbers = numbers(&text);
    let announced = i64::from(numbers.natural(Cause::NoMoves)?);
    if announced > MAX_MOVES.into() {
        return fail(numbers.line, Cause::ManyMoves(announced));
    }
    let mut moves = Vec::new();
    for found in 0..announced as usize {
        let mut next = || numbers.natural(Cause::FewMoves { found, announced });
        moves.push(Move { from: Cell::new(next()?, next()?), to: Cell::new(next()?, next()?) });
    }
    if numbers.advance() { fail(numbers.line, Cause::ExtraMoves(announced)) } else { Ok(moves) }
}

/// A board in the contest format.
pub fn write_board(puzzle: &Puzzle) -> String {
    let mut text = format!("{}\n{}\n", puzzle.n(), puzzle.colours());
    for cell in Cell::all(puzzle.n()) {
        match puzzle.at(cell) {
            Square::Wall => text.push_str("-1"),
            Square::Empty => text.push('0'),
            Square::Queen(colour) => text.push(char::from(b'1' + colour)),
        }
        text.push('\n');
    }
    text
}

/// A board as a picture, with `row_end` after each row.
pub fn write_picture(puzzle: &Puzzle, row_end: char) -> String {
    // Lines of digits alone would be read as the contest format.
    let is_full = Cell::all(puzzle.n()).all(|cell| matches!(puzzle.at(cell), Square::Queen(_)));
    let row_end = if is_full { '/' } else { row_end };
    let mut text = String::new();
    for cell in Cell::all(puzzle.n()) {
        text.push(match puzzle.at(cell) {
            Square::Wall => '#',
            Square::Empty => '.',
            Square::Queen(colour) => char::from(b'1' + colour),
        });
        if cell.col + 1 == puzzle.n() {
            text.push(row_end);
        }
    }
    text
}

/// A move list in the contest format.
pub fn write_moves(moves: &[Move]) -> String {
    let mut text = format!("{}\n", moves.len());
    for Move { from, to } in moves {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{} {} {} {}", from.row, from.col, to.row, to.col);
    }
    text
}
