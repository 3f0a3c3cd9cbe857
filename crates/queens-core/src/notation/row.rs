//! Finds the cells in one line or list, and leaves out the words around them.

use super::marks::{self, Meaning};
use super::token::{FALSE, Gap, Kind, TRUE, Token};
use super::{MAX_VECTOR, pairs, vector};

/// Words that say the numbers after them are about boards, and are not a board.
const STATISTICS: &str = "attacks branches conflicts cost costs count counts date diag diagonals elapsed fitness nodes \
                          score scores seed shape size sizes steps time times total version";
/// Words that promise a board, so that anything else after them is damage.
const PROMISES: &str = "solution sol board answer q qs";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Numbers and marks, side by side.
    Cells,
    /// Numbers that stood alone on lines that follow each other.
    Column,
    /// One number, taken digit by digit.
    Digits,
    /// Numbers mixed with too much else. It is damage if it stands beside a list of its length, and otherwise prose.
    Suspect,
    /// A row and a column, named or linked: `row 1, column 2` or `1: 2`.
    Keyed,
    /// The file and rank of a chess square, as two numbers.
    Squares,
}

/// The words before a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// A hash of the first word of the line, or 0 when there is none.
    pub word: u32,
    pub promises: bool,
    pub statistic: bool,
    pub names_axis: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// Never empty.
    pub cells: Vec<Token>,
    pub shape: Shape,
    pub label: Label,
    pub gap: u32,
    /// It stood in brackets.
    pub listed: bool,
    /// Another row came before it on its line.
    pub shares_line: bool,
}

impl Row {
    pub fn at(&self) -> u32 {
        self.cells[0].at
    }

    pub fn is_column(&self) -> bool {
        self.shape == Shape::Column && self.label.word == 0 && !self.listed
    }

    /// A row like this one, with other cells.
    pub fn with(&self, cells: Vec<Token>, shape: Shape) -> Self {
        Self { cells, shape, label: self.label, gap: self.gap, listed: self.listed, shares_line: self.shares_line }
    }

    /// The cells without blanks at either end.
    pub fn trimmed(&self) -> &[Token] {
        trim(&self.cells)
    }
}

fn trim(cells: &[Token]) -> &[Token] {
    let start = cells.iter().position(|cell| !cell.is_blank()).unwrap_or(0);
    &cells[start..cells.iter().rposition(|cell| !cell.is_blank()).map_or(0, |last| last + 1)]
}

/// Where in its line a phrase stands.
#[derive(Default)]
pub struct Context {
    pub label: Label,
    pub listed: bool,
    pub beside_list: bool,
    pub outermost: bool,
}

impl Context {
    fn note_words(&mut self, tokens: &[Token], source: &str) {
        for &token in tokens {
            if token.kind == Kind::Word || token.mark().is_some_and(|mark| mark.is_ascii_alphabetic()) {
                if self.label.word == 0 {
                    let hash = |hash: u32, byte: u8| hash.wrapping_mul(31).wrapping_add(u32::from(byte | 32));
                    self.label.word = token.text(source).bytes().fold(7, hash) | 1;
                    self.label.promises = token.is_any(source, PROMISES);
                    self.label.names_axis = token.is_any(source, "row rows col cols column columns queen index");
                }
                self.label.statistic |= token.is_any(source, STATISTICS);
                self.label.statistic &= !token.is_any(source, PROMISES);
            } else if matches!(token.kind, Kind::Number(_) | Kind::Odd) {
                // The statistic has had its number.
                self.label.statistic = false;
            }
        }
    }
}

/// The N of `N = 8`, `size: 8`, `8x8` or `8 queens`.
pub fn stated_size(tokens: &[Token], source: &str) -> Option<Size> {
    let tokens = trim(tokens);
    if tokens.len() > 24 || tokens.iter().all(|&token| marks::is_known(token)) && tokens.len() != 3 {
        return None;
    }
    (0..tokens.len()).find_map(|start| match tokens[start..] {
        [name, link, n, ..] | [name, n @ link, ..] if name.is_any(source, "n size") && n.number().is_some() => {
            let alone = tokens.iter().filter(|token| token.number().is_some()).count() == 1;
            (link.kind == Kind::Link || link.at == n.at).then_some(Size { n: n.number()?, firm: alone })
        }
        [rows, by, cols, ..] if matches!(by.mark(), Some('X' | '×')) && rows.kind == cols.kind => {
            rows.number().filter(|&n| n > 1).map(|n| Size { n, firm: false })
        }
        [n, dash, queens, ..] if dash.mark() == Some('-') && queens.is_any(source, "queens") => {
            n.number().map(|n| Size { n, firm: false })
        }
        _ => None,
    })
}

/// A size that the text states.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub n: u32,
    /// A board of another size is an error. A mere title, like "The 8-queens problem", is not firm.
    pub firm: bool,
}

/// The rows in a phrase: a list, or what stands outside the lists of a line.
pub fn recognise(mut tokens: Vec<Token>, context: &mut Context, source: &str) -> Vec<Row> {
    let row = |cells, shape, context: &Context| Row {
        cells,
        shape,
        label: context.label,
        gap: 0,
        listed: context.listed,
        shares_line: false,
    };
    if is_banner(&tokens) {
        return Vec::new();
    }
    if let Some((start, shape, found)) = pairs::recognise(&tokens, source) {
        context.note_words(&tokens[..start], source);
        return found.chunks(2).map(|pair| row(pair.to_vec(), shape, context)).collect();
    }
    unchain(&mut tokens);
    merge_padding(&mut tokens);
    let Some((start, end)) = find_cells(&tokens, context, source) else {
        let start = tokens.iter().rposition(|token| token.kind == Kind::Link).map_or(0, |link| link + 1);
        let rest = trim(&tokens[start..]);
        let numbers = rest.iter().take(if context.listed { 64 } else { 2 }).filter(|token| token.number().is_some());
        let is_suspect = rest.len() > 3 && numbers.count() > 1;
        context.note_words(&tokens[..if is_suspect { start } else { tokens.len() }], source);
        return if is_suspect { vec![row(rest.to_vec(), Shape::Suspect, context)] } else { Vec::new() };
    };
    context.note_words(&tokens[..start], source);
    tokens.truncate(end);
    tokens.drain(..start);
    let cells = trim(&tokens);
    let is_digits = |cell: &Token| cell.number().is_some() && cell.len == cells[0].len && cell.len > 3;
    if let [cell] = *cells
        && cell.number().is_some()
        && (tokens.len() == 1 || cell.number() > Some(1))
    {
        return vec![row(vec![cell], Shape::Column, context)];
    } else if cells.len() > 1 && cells.len() < 100 && cells.iter().all(is_digits) && is_plain(cells[0], source) {
        return cells.iter().map(|&cell| row(digits(cell, source), Shape::Digits, context)).collect();
    }
    divide(tokens, context).into_iter().map(|cells| row(cells, Shape::Cells, context)).collect()
}

/// Whether the phrase is a heading between two strokes, like `--- 1 ---`.
fn is_banner(tokens: &[Token]) -> bool {
    let mut chunks = tokens.chunk_by(|_, next| next.before == Gap::None);
    let stroke = tokens[0].kind;
    let is_stroke =
        |chunk: Option<&[Token]>| chunk.is_some_and(|it| it.len() > 1 && it.iter().all(|it| it.kind == stroke));
    matches!(stroke, Kind::Mark('-' | '*' | '#' | '~'))
        && is_stroke(chunks.next())
        && is_stroke(chunks.next_back())
        && tokens.iter().filter(|token| token.number().is_some()).count() == 1
        && chunks.flatten().all(|token| token.kind != stroke && token.before <= Gap::Space)
}

fn is_plain(number: Token, source: &str) -> bool {
    number.text(source).bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a number, one cell each. One past the limit is enough for it to be refused.
pub fn digits(number: Token, source: &str) -> Vec<Token> {
    let digits = source.as_bytes()[number.at as usize..].iter().take_while(|byte| byte.is_ascii_digit());
    let cell = |(at, digit): (u32, &u8)| Token { kind: Kind::Number(u32::from(digit - b'0')), at, len: 1, ..number };
    (number.at..).zip(digits.take(MAX_VECTOR as usize + 1)).map(cell).collect()
}

/// Takes the links out of `2-4-1-3` and `2 -> 4 -> 1 -> 3`. Dates and times have only three parts.
fn unchain(tokens: &mut Vec<Token>) {
    let is_step =
        |step: &&[Token]| (step[0].kind == Kind::Link || step[0].mark() == Some('-')) && step[1].number().is_some();
    let mut steps = tokens.rchunks_exact(2).take_while(is_step).count();
    // A label's colon is not a step.
    let first = |steps: usize| tokens.len().checked_sub(2 * steps + 1).map(|first| tokens[first]);
    if steps > 0 && first(steps).is_none_or(|first| first.number().is_none()) {
        steps -= 1;
    }
    let style = |index: usize| (tokens[index].len, tokens[index].before, tokens[index + 1].before);
    if steps > 3 && style(tokens.len() - 2 * steps) != style(tokens.len() - 2) {
        steps -= 1;
    }
    if steps >= 3 {
        let chain = tokens.split_off(tokens.len() - 2 * steps);
        tokens.extend(chain.chunks(2).map(|step| Token { before: Gap::Space, ..step[1] }));
    }
}

/// Between bars, `___`, `_Q_` and `**Q**` are one cell each, and `---` is part of a rule.
fn merge_padding(tokens: &mut Vec<Token>) {
    if tokens.iter().filter(|token| token.before == Gap::Bar).count() < 4 {
        return;
    }
    let is_padding = |token: &Token| matches!(token.mark(), Some('_' | '-' | '*' | '#')) || token.kind == Kind::Link;
    let mut merged = Vec::new();
    for field in tokens.chunk_by(|_, next| next.before == Gap::None) {
        let mut content = field.iter().filter(|token| !is_padding(token));
        let kind = match (content.next(), content.next()) {
            _ if field.len() == 1 || field[0].before != Gap::Bar => {
                merged.extend_from_slice(field);
                continue;
            }
            (Some(cell), None) => cell.kind,
            (None, _) if field[1].mark() == Some('-') => Kind::Mark('+'),
            (None, _) => Kind::Mark('_'),
            _ => {
                merged.extend_from_slice(field);
                continue;
            }
        };
        merged.push(Token { kind, ..field[0] });
    }
    *tokens = merged;
}

/// The longest streak of cells, unless the phrase is prose.
fn find_cells(tokens: &[Token], context: &Context, source: &str) -> Option<(usize, usize)> {
    let count = |tokens: &[Token], test: fn(Token) -> bool| tokens.iter().filter(|&&token| test(token)).count();
    let is_word = |token: Token| token.kind == Kind::Word;
    let is_filled = |token: Token| marks::is_known(token) && !token.is_blank();
    let is_value = |token: Token| token.number().is_some() || matches!(token.mark(), Some(TRUE | FALSE));
    let (mut start, mut end, mut best, mut from) = (0, 0, None, 0);
    for part in tokens.split(|token| token.kind == Kind::Link) {
        // One word among cells is a damaged cell, which must be reported.
        let inner = if context.listed { part } else { part.get(1..part.len().max(1) - 1).unwrap_or_default() };
        let damaged = count(part, is_word) == 1 && count(inner, is_word) == 1 && count(part, is_value) >= 3;
        let damaged = damaged && (context.listed || trim(part).first().is_some_and(|&first| is_filled(first)));
        for streak in part.split(|&token| is_word(token) && !damaged) {
            let size = Some((count(streak, is_filled), streak.len()));
            if size >= best {
                (start, end, best) = (from, from + streak.len(), size);
            }
            from += streak.len() + 1;
        }
    }
    let has_words = tokens[..start].iter().chain(&tokens[end..]).any(|&token| is_word(token));
    let after_link = start > 0 && tokens[start - 1].kind == Kind::Link;
    let ends_phrase = trim(&tokens[end..]).is_empty();
    start += numbering(&tokens[start..end], source);
    // The full stop of a sentence.
    if let [.., last, stop] = tokens[start..end]
        && stop.mark() == Some('.')
        && stop.before == Gap::None
        && (last.number() > Some(1) || matches!(last.mark(), Some(TRUE | FALSE)))
    {
        end -= 1;
    }

    // A program's own verdict after its list.
    if let [.., _, _, _, last, verdict] = tokens[start..end]
        && last.number().is_some()
        && matches!(verdict.mark(), Some(TRUE | FALSE))
    {
        end -= 1;
    }

    let cells = trim(&tokens[start..end]);
    let (filled, numbers) = (count(cells, is_filled), count(cells, |cell| cell.number().is_some()));
    let has_queen = cells.iter().any(|&cell| marks::meaning(marks::sign(cell)) == Meaning::Queen);
    let is_row = if start == end || filled * 2 <= count(cells, |cell| !cell.is_blank()) && !cells.is_empty() {
        false
    } else if context.beside_list && cells.len() < 3 {
        cells.iter().any(|cell| cell.boxed) && !has_words
    } else if has_words || context.label.word != 0 && !context.listed {
        let is_short = after_link && ends_phrase && (numbers == 2 || numbers == 1 && cells[0].len > 3);
        is_short
            || filled >= 3 && (numbers >= 3 || after_link || has_queen && filled > 3 && numbers == 0)
            || (has_queen || filled == 1 && numbers == 0) && end - start > 3 && after_link
    } else {
        // A program's own verdict is not a board, and neither is the `=====` under a heading.
        !matches!(cells, [cell] if matches!(cell.mark(), Some(TRUE | FALSE)) && !cell.boxed && end - start == 1)
            && (start == 0 && ends_phrase || filled > 1 || cells.first().is_some_and(|cell| cell.len > 3))
    };
    (is_row && !(numbers == 2 && cells.len() == 3 && matches!(cells[1].mark(), Some('X' | '×'))))
        .then_some((start, end))
}

/// How many tokens at the start number or bullet the row: `1.`, `#1`, `[1]` or `-`.
fn numbering(cells: &[Token], source: &str) -> usize {
    let is_dotted = |cell: Token| cell.number().is_some() && cell.text(source).ends_with('.');
    match *cells {
        [first, second, ..] if is_dotted(first) && !second.text(source).contains('.') => 1,
        [first, second, _, ..] if is_dotted(first) && second.number().is_none() && second.before != Gap::None => 1,
        [first, second, _, ..] if first.boxed && first.number().is_some() && !second.boxed => 1,
        [hash, number, next, ..]
            if hash.mark() == Some('#') && number.number().is_some() && number.before == Gap::None =>
        {
            2 + usize::from(next.mark() == Some('-') && cells.len() > 3 && cells[3].number() > Some(0))
        }
        [bullet, ref rest @ ..] if matches!(bullet.mark(), Some('-' | '*' | '•' | '#')) => {
            let fits = rest.iter().all(|cell| cell.number().is_some_and(|value| value as usize <= rest.len()));
            usize::from(fits && rest.iter().any(|cell| cell.number() > Some(1)))
        }
        [number, dash, ref rest @ ..] if number.number().is_some() && dash.mark() == Some('-') => {
            2 * usize::from(rest.len() > 3 && vector::permutation_base(rest).is_some())
        }
        _ => 0,
    }
}

/// Cuts `.Q.., ...Q`, `0 1; 1 0` or `1,2 2,4` at its strongest gaps, if weaker ones hold the parts together.
fn divide(cells: Vec<Token>, context: &Context) -> Vec<Vec<Token>> {
    let inner = trim(&cells);
    // A long list wraps anywhere, unless it is a whole grid in one pair of brackets.
    let wraps_rows = context.outermost && inner.iter().all(|cell| cell.number() <= Some(1));
    let is_spelled = inner.iter().skip(1).any(|cell| cell.before == Gap::None);
    let gap = |cell: &Token| match cell.before {
        Gap::Wrap if !wraps_rows && context.listed => Gap::Comma,
        Gap::TightComma if is_spelled => Gap::Comma,
        gap => gap,
    };
    let gaps = || inner.iter().skip(1).map(gap);
    let cut = if is_spelled { Some(Gap::TightComma) } else { gaps().max() };
    let parts = || inner.chunk_by(|_, next| Some(gap(next)) < cut).map(trim).filter(|part| !part.is_empty());
    let divides =
        parts().count() > 1 && parts().all(|part| part.len() > 1) && vector::permutation_base(inner).is_none();
    // The wraps of a list divided by spaces are not divisions either.
    let only_wraps = !wraps_rows && !is_spelled && context.listed && inner.iter().any(|cell| cell.before == Gap::Wrap);
    if divides && !(only_wraps && cut == Some(Gap::Comma)) {
        parts().map(<[Token]>::to_vec).collect()
    } else {
        vec![cells]
    }
}
