//! The rows of one line or list, each with the label that stood before it.

use super::cells::{divide, find_cells, is_banner, merge_padding, unchain};
use super::draft::Drafts;
use super::token::{Gap, Kind, Token};
use super::{MAX_VECTOR, marks, pairs};

/// Words that say the numbers after them are about boards, and are not a board.
const STATISTICS: &str = "attacks branches conflicts cost costs count counts date diag diagonals elapsed fitness nodes \
                          score scores seed shape size sizes steps time times total version";
/// Words that promise a board, so that anything else after them is damage.
pub const PROMISES: &str = "solution sol board answer q qs";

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

pub fn trim(cells: &[Token]) -> &[Token] {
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
        for (index, &token) in tokens.iter().enumerate() {
            if token.kind == Kind::Word || token.mark().is_some_and(|mark| mark.is_ascii_alphabetic()) {
                if self.label.word == 0 {
                    let hash = |hash: u32, byte: u8| hash.wrapping_mul(31).wrapping_add(u32::from(byte | 32));
                    self.label.word = token.text(source).bytes().fold(7, hash) | 1;
                    self.label.promises = token.is_any(source, PROMISES);
                    self.label.names_axis = token.is_any(source, "row rows col cols column columns queen index");
                }
                // A word far back in a long line says nothing about the numbers at its end.
                if tokens.len() - index < 64 {
                    self.label.statistic |= token.is_any(source, STATISTICS);
                    self.label.statistic &= !token.is_any(source, PROMISES);
                }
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
pub async fn recognise(mut tokens: Vec<Token>, context: &mut Context, drafts: &mut Drafts<'_>) -> Vec<Row> {
    let source = drafts.source;
    let row = |cells, shape, context: &Context| Row {
        cells,
        shape,
        label: context.label,
        gap: 0,
        listed: context.listed,
        shares_line: false,
    };
    drafts.pace.spend(tokens.len()).await;
    if is_banner(&tokens) {
        return Vec::new();
    }
    // The `Q1` of `Q1 (1,2)` is a name.
    let is_name = |shape: Shape, found: &[Token]| shape == Shape::Squares && found.len() == 2 && context.beside_list;
    if let Some((start, shape, found)) =
        pairs::recognise(&tokens, drafts.reach, source).filter(|it| !is_name(it.1, &it.2))
    {
        context.note_words(&tokens[..start], source);
        return found.chunks(2).map(|pair| row(pair.to_vec(), shape, context)).collect();
    }
    // Lisp's `(1 . 2)`.
    if let [row, dot, col] = tokens[..]
        && context.listed
        && dot.mark() == Some('.')
        && row.number().and(col.number()).is_some()
        && dot.before == Gap::Space
        && source.as_bytes()[row.at as usize - 1] == b'('
    {
        tokens.remove(1);
    }
    unchain(&mut tokens);
    merge_padding(&mut tokens);
    drafts.pace.spend(tokens.len()).await;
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
    let is_pair = matches!(*cells, [row, col] if pairs::fits(row, drafts.reach, source) && pairs::fits(col, drafts.reach, source));
    if let [cell] = *cells
        && cell.number().is_some()
        && (tokens.len() == 1 || cell.number() > Some(1))
    {
        return vec![row(vec![cell], Shape::Column, context)];
    } else if (2..100).contains(&cells.len()) && !is_pair && cells.iter().all(is_digits) && is_plain(cells[0], source) {
        return cells.iter().map(|&cell| row(digits(cell, source), Shape::Digits, context)).collect();
    }
    drafts.pace.spend(tokens.len()).await;
    divide(tokens, context).into_iter().map(|cells| row(cells, Shape::Cells, context)).collect()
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
