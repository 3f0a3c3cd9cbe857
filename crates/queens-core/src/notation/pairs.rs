//! Queens listed one by one: `(1,2)`, `row 1, column 2`, `1: 2` and `b4`.

use super::draft::{Body, Draft, Drafts, Fault};
use super::row::{Row, Shape};
use super::token::{Gap, Kind, NOTHING, Token};
use super::{Format, MAX_VECTOR, marks, vector};
use crate::check::is_solution;
use crate::pace::ITEM;
use crate::{Board, Cell};

/// How many numbers the text has, or 0 if it cannot list a board of a thousand rows.
/// Up to that many, a long number in a pair is a coordinate, and not a board's digits as in `1: 2413`.
pub fn reach(source: &str) -> u32 {
    let (mut numbers, mut has_row_999) = (0, false);
    for digits in source.as_bytes().split(|byte| !byte.is_ascii_digit()) {
        numbers += u32::from(!digits.is_empty());
        has_row_999 |= digits == b"999";
    }
    if has_row_999 { numbers } else { 0 }
}

/// Whether `cell` can be a coordinate in a text of this [`reach`].
pub fn fits(cell: Token, reach: u32, source: &str) -> bool {
    cell.len < 4 || cell.number().is_some_and(|number| number <= reach) && !cell.text(source).starts_with('0')
}

/// The pairs that a phrase spells out: where the first starts, their kind, and their numbers two by two.
pub fn recognise(tokens: &[Token], reach: u32, source: &str) -> Option<(usize, Shape, Vec<Token>)> {
    if tokens.iter().all(|token| matches!(token.kind, Kind::Number(_) | Kind::Mark(' ' | '.' | '_' | '-'))) {
        return None;
    }
    let squares = squares(tokens, source).map(|(start, found)| (start, Shape::Squares, found));
    // On a large board, r and c are files as well as names.
    let is_name = |square: &[Token]| square[1].number().is_some_and(|file| b"crxy".contains(&(96 + file as u8)));
    if squares.as_ref().is_some_and(|squares| squares.2.len() > 8 && !squares.2.chunks(2).all(is_name)) {
        return squares;
    }
    named(tokens, source)
        .or_else(|| linked(tokens, reach, source))
        .map(|(start, found)| (start, Shape::Keyed, found))
        .or(squares)
}

/// `row 1, column 2`, `{"x": 2, "y": 1}`, `R1C2`, or `Queen 1 is in column 2`.
fn named(tokens: &[Token], source: &str) -> Option<(usize, Vec<Token>)> {
    let (mut found, mut start) = (Vec::new(), 0);
    // The row, the column, and the queen's own number.
    let mut slots = [None; 3];
    let mut name: Option<Token> = None;
    for (index, &token) in tokens.iter().enumerate() {
        // The `null` of `"row": null` is a damaged value, which must be reported.
        let is_damaged = index > 0
            && tokens[index - 1].kind == Kind::Link
            && matches!(token.kind, Kind::Word | Kind::Odd | Kind::Mark(NOTHING | 'A'..='Z'))
            && name.is_some_and(|name| name.is_any(source, "row column col"));
        if token.number().is_some() || is_damaged {
            let slot =
                |name: Token| ["row r y", "column col c x", "queen"].iter().position(|it| name.is_any(source, it));
            if let Some(slot) = name.take().and_then(slot) {
                slots[slot] = Some(token);
                start = if found.is_empty() { index } else { start };
            }
            if let [Some(row), Some(col), _] = slots {
                found.extend([row, col]);
                slots = [None; 3];
            }
        } else if token.kind != Kind::Link && token.mark() != Some('#') {
            name = Some(token);
        }
    }
    match slots {
        [None, Some(col), Some(row)] | [Some(row), None, Some(col)] if found.is_empty() => found.extend([row, col]),
        _ => {}
    }
    found.iter().any(|token| token.number().is_some()).then_some((start, found))
}

/// `{0: 1, 1: 3}`, `Q1 = 2`, `x[1] = 2`, `1/2` or `1-2`, perhaps after a numbered label.
fn linked(tokens: &[Token], reach: u32, source: &str) -> Option<(usize, Vec<Token>)> {
    let (mut found, mut start, mut loose) = (Vec::new(), 0, 0);
    let mut index = 0;
    let links_after = |index: usize| tokens[index + 1..].iter().take_while(|token| token.kind == Kind::Link).count();
    let value_after = |index: usize| {
        let value = index + 1 + links_after(index);
        (value > index + 1 && tokens.get(value)?.number().is_some()).then_some(value)
    };
    // `Solution 7: 2413` is a board, however many numbers stand around it.
    let reach = if tokens[0].is_any(source, "solution sol board answer") { 0 } else { reach };
    while index < tokens.len() {
        if tokens[index].number().is_some() {
            match value_after(index).filter(|&value| value_after(value).is_none() && fits(tokens[value], reach, source))
            {
                Some(value) => {
                    start = if found.is_empty() { index } else { start };
                    found.extend([tokens[index], tokens[value]]);
                    index = value;
                }
                None if found.is_empty() => loose += 1,
                // Half a pair, which must be reported.
                None => found.extend([tokens[index], Token { kind: Kind::Odd, ..tokens[index] }]),
            }
        }
        index += 1;
    }
    // In `Row 1: 1 . . .` the link follows a label, and in `8: 92 solutions` a statistic.
    let last = tokens.iter().rfind(|token| !token.is_blank())?;
    let halves = found.iter().filter(|token| token.kind == Kind::Odd).count();
    let is_padded = tokens.iter().filter(|token| token.is_blank()).count() > 2;
    let ends_well =
        found.len() > 2 && halves * 8 <= found.len() || halves == 0 && last.at == found.last()?.at && !is_padded;
    (ends_well && (loose == 0 || loose == 1 && found.len() > 2)).then_some((start, found))
}

/// `a2, b4` or `Qa2 Qb4`, as rank and file.
fn squares(tokens: &[Token], source: &str) -> Option<(usize, Vec<Token>)> {
    let (mut found, mut start, mut rankless) = (Vec::new(), 0, None);
    for (index, two) in tokens.windows(2).enumerate() {
        let (name, rank) = (two[0], two[1]);
        let attached = index > 0 && name.before == Gap::None && tokens[index - 1].number().is_some();
        if let [file @ (b'a'..=b'z' | b'A'..=b'Z')] | [b'Q', file @ b'a'..=b'z'] = *name.text(source).as_bytes()
            && rank.number() > Some(0)
            && rank.before == Gap::None
            && !attached
            && tokens.get(index + 2).is_none_or(|next| next.kind != Kind::Link || !matches!(file, b'Q' | b'q'))
        {
            start = if found.is_empty() { index } else { start };
            found.extend([rank, Token { kind: Kind::Number(u32::from(file & 31)), ..name }]);
        } else if matches!(name.mark(), Some('A'..='P' | 'R'..='Z')) && rank.mark().is_some() && tokens.len() > 7 {
            rankless = rankless.or(Some(name));
        }
    }
    if let Some(file) = rankless.filter(|_| found.len() > 4) {
        found.extend([file, file]);
    }
    // `Q1: 2 4 1 3` and `r1 . Q . .` start with a label, and `c1 c2 c3` labels columns.
    let others = tokens[start..].iter().filter(|&&token| marks::is_known(token) && !token.is_blank()).count();
    let is_heading = found.len() > 4
        && (1..).zip(found.chunks(2)).all(|(k, square)| {
            square[0].number() == Some(k)
                && square[1].kind == found[1].kind
                && matches!(found[1].number(), Some(3 | 17 | 22 | 24))
        });
    if is_heading {
        return Some((tokens.len(), Vec::new()));
    }
    (!found.is_empty() && others <= found.len()).then_some((start, found))
}

/// Drafts the boards of a stretch of pairs.
pub async fn read(rows: &[Row], drafts: &mut Drafts<'_>) -> Result<(), Fault> {
    let least = rows.iter().skip(1).map(|row| row.gap).min().unwrap_or_default();
    let mut rest = rows;
    while !rest.is_empty() {
        let piece = |from: usize| from + 1 + rest[from + 1..].iter().take_while(|row| row.gap <= least).count();
        let mut end = piece(0);
        // A board may wrap over several lines: go on while it has fewer queens than its numbers call for.
        let mut extent = Extent::default();
        extent.add(&rest[..end]);
        while end < rest.len() && end < extent.n() {
            let next = piece(end);
            extent.add(&rest[end..next]);
            if next > extent.n() {
                break;
            }
            end = next;
        }
        for board in rest[..end].chunks(period(&rest[..end])) {
            drafts.pace.spend(board.len() * ITEM).await;
            drafts.push(draft(board, drafts))?;
        }
        rest = &rest[end..];
    }
    Ok(())
}

#[derive(Default)]
struct Extent {
    largest: u32,
    has_zero: bool,
}

impl Extent {
    fn add(&mut self, rows: &[Row]) {
        for number in rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.number()) {
            self.largest = self.largest.max(number);
            self.has_zero |= number == 0;
        }
    }

    fn n(&self) -> usize {
        (self.largest as usize).saturating_add(usize::from(self.has_zero))
    }
}

/// How many pairs make a board, where boards follow each other with nothing between them.
fn period(rows: &[Row]) -> usize {
    let along = |axis: usize| {
        let key = |index: usize| rows[index].trimmed().get(axis).map(|cell| cell.kind);
        let period = (1..rows.len()).find(|&index| key(index) == key(0))?;
        let repeats = (period..rows.len()).all(|index| key(index) == key(index - period));
        let mut extent = Extent::default();
        extent.add(&rows[..period]);
        (repeats && period > 3 && period >= extent.n() && rows.len().is_multiple_of(period)).then_some(period)
    };
    along(0).or_else(|| along(1)).unwrap_or(rows.len())
}

fn draft(rows: &[Row], drafts: &Drafts) -> Draft {
    let (first, at) = (&rows[0], rows[0].cells.iter().map(|cell| cell.at).min().unwrap_or_default());
    let format = if first.shape == Shape::Squares { Format::Algebraic } else { Format::Pairs };
    let is_whole = |row: &&Row| matches!(row.trimmed(), [a, b] if a.number().and(b.number()).is_some());
    let cells: Vec<Token> = rows.iter().flat_map(Row::trimmed).copied().collect();
    let mut extent = Extent::default();
    extent.add(rows);
    let stated = drafts.size.or(drafts.last_size).is_some_and(|size| size.n as usize >= extent.n());
    let keys: Vec<Token> = cells.iter().step_by(2).copied().collect();
    let wild = cells.iter().filter(|cell| cell.number() > Some(2 * rows.len() as u32)).count();
    let key_base = vector::permutation_base(&keys);

    let mut draft = if let Some(row) = rows.iter().find(|row| !is_whole(row)) {
        let cause =
            if format == Format::Pairs { "a pair needs exactly two whole numbers" } else { "this square has no rank" };
        Draft::board(at, format, 'Q', Err(Fault::new(row.at(), cause)))
    } else if let Some(base) =
        key_base.filter(|_| first.shape == Shape::Keyed && extent.largest as usize <= rows.len() && !stated)
    {
        // Keys are often counted from 1 while their values count from 0.
        let mut columns = keys;
        for pair in cells.chunks(2) {
            columns[(pair[0].number().unwrap_or(base) - base) as usize] = pair[1];
        }
        Draft::new(at, Format::Vector, Body::Vector(columns))
    } else if rows.len() == 1
        && first.shape == Shape::Cells
        && extent.n() <= 2
        && !stated
        && drafts.hints.format.is_none()
    {
        let mut draft = Draft::new(at, Format::Vector, Body::Vector(cells));
        draft.rival = (extent.n() == 1).then_some(Format::Pairs);
        draft
    } else {
        Draft::new(at, format, Body::Pairs(cells))
    };
    // Logs and headings are full of pairs. A board has about as many of them as its numbers call for.
    let is_worded = first.label.word != 0 || first.shape == Shape::Keyed && rows.len() < 4;
    let is_full = rows.len() > 3 && (extent.n() == rows.len() || draft.format == Format::Vector);
    let is_sparse = rows.len() < 2 || wild > usize::from(rows.len() > 3);
    draft.label = first.label.word;
    draft.doubtful =
        first.label.statistic || !is_full && (is_worded && !(first.label.promises && rows.len() > 1) || is_sparse);
    draft.slight = draft.doubtful && is_worded && rows.len() < 3 && drafts.size.is_none();
    draft
}

/// Whether numbers that were not grouped would be a solution if taken two by two.
pub fn is_flat_solution(cells: &[Token]) -> bool {
    let fits = cells.iter().all(|cell| cell.number().is_some_and(|number| number as usize <= cells.len() / 2));
    let base = u32::from(cells.iter().all(|cell| cell.number() != Some(0)));
    fits && board(cells, base, None, Format::Pairs).is_ok_and(|board| is_solution(&board))
}

/// The board is `stated` cells wide, or else the smallest that holds every queen.
pub fn board(cells: &[Token], base: u32, stated: Option<u32>, format: Format) -> Result<Board, Fault> {
    let value = |cell: &Token| cell.number().and_then(|number| number.checked_sub(base));
    let needed = cells.iter().filter_map(value).max().map_or(1, |largest| largest.saturating_add(1));
    let n = stated.unwrap_or(needed);
    if n > MAX_VECTOR {
        return Err(Fault::too_long(cells[0].at));
    }
    if let Some(cell) = cells.iter().find(|cell| value(cell).is_none_or(|value| value >= n)) {
        return Err(Fault::new(
            cell.at,
            format!("this is off the board, which runs from {base} to {}", (n + base).max(1) - 1),
        ));
    }
    let queen = |pair: &[Token]| {
        let (row, col) = (value(&pair[0]).unwrap_or(0), value(&pair[1]).unwrap_or(0));
        Cell::new(if format == Format::Algebraic { n - 1 - row } else { row }, col)
    };
    let board = Board::new(n, cells.chunks(2).map(queen).collect(), Vec::new());
    let mut seen = vec![false; board.queens().len()];
    for pair in cells.chunks(2) {
        if board.queens().binary_search(&queen(pair)).is_ok_and(|index| std::mem::replace(&mut seen[index], true)) {
            return Err(Fault::new(pair[0].at.min(pair[1].at), "this square is listed twice"));
        }
    }
    Ok(board)
}
