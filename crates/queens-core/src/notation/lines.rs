//! From tokens to runs of rows. A row is a line, or a list with no list inside it; a line of prose ends a run.

use super::draft::{Drafts, Fault};
use super::row::{self, Context, Row, Shape};
use super::token::{BLANK, Gap, Kind, Lexer, Token};
use super::{MAX_NESTING, MAX_ROWS, MAX_VECTOR, fen, grid, run};
use crate::text::grouped;

struct Cutter<'a, 'b> {
    drafts: &'b mut Drafts<'a>,
    run: Vec<Row>,
    rows: usize,
    /// The tokens outside lists since the line or the last list ended.
    bare: Vec<Token>,
    /// Where the brackets that are still open stand.
    open: Vec<u32>,
    /// Line ends and closing brackets since the last row. The larger gaps of a run lie between its boards.
    gap: u32,
    context: Context,
    has_words: bool,
    has_rows: bool,
    has_brackets: bool,
}

/// Drafts every board in the text. An error here is a limit, and ends the reading.
pub fn cut(drafts: &mut Drafts) -> Result<(), Fault> {
    let mut lexer = Lexer::new(drafts.source);
    let mut cutter = Cutter {
        drafts,
        run: Vec::new(),
        rows: 0,
        bare: Vec::new(),
        open: Vec::new(),
        gap: 0,
        context: Context::default(),
        has_words: false,
        has_rows: false,
        has_brackets: false,
    };
    while let Some(token) = lexer.next() {
        match token.kind {
            Kind::Open { .. } if cutter.open.len() == MAX_NESTING => {
                return Err(Fault::new(token.at, format!("brackets nest deeper than the limit of {MAX_NESTING}")));
            }
            Kind::Open { list: true } => {
                let mut list = Vec::new();
                for token in lexer.by_ref().take_while(|token| token.kind != Kind::Close) {
                    push(&mut list, token)?;
                }
                cutter.list(token, list)?;
            }
            Kind::Open { list: false } => {
                cutter.bracket()?;
                cutter.open.push(token.at);
            }
            Kind::Close if cutter.open.pop().is_some() => {
                cutter.bracket()?;
                cutter.gap += 1;
            }
            // The bracket of `1) 2 4 1 3`.
            Kind::Close => push(&mut cutter.bare, Token { kind: Kind::Link, ..token })?,
            Kind::Newline => cutter.end_line()?,
            _ => push(&mut cutter.bare, token)?,
        }
    }
    cutter.end_run()?;
    let unclosed = cutter.open.iter().find(|&&at| opens_data(cutter.drafts.source, at));
    if let Some(&at) = unclosed {
        cutter.drafts.unclosed(at);
    }
    Ok(())
}

fn push(tokens: &mut Vec<Token>, token: Token) -> Result<(), Fault> {
    // Room for a label beside the longest list.
    if tokens.len() > MAX_VECTOR as usize + 64 {
        return Err(Fault::too_long(tokens[0].at));
    }
    tokens.push(token);
    Ok(())
}

/// Whether the bracket at `at` starts data, as opposed to an aside or a sad face.
fn opens_data(source: &str, at: u32) -> bool {
    let rest = &source.as_bytes()[at as usize + 1..];
    let rest = if source.as_bytes()[at as usize] == b'(' { rest } else { rest.trim_ascii_start() };
    rest.first().is_some_and(|byte| byte.is_ascii_digit() || b"[({\"'.".contains(byte))
}

impl Cutter<'_, '_> {
    fn list(&mut self, open: Token, list: Vec<Token>) -> Result<(), Fault> {
        let cell = match list[..] {
            [] => Token { kind: Kind::Mark(BLANK), ..open },
            [cell] => cell,
            // R labels its rows `[1,]` and its columns `[,1]`.
            [cell, blank] | [blank, cell] if blank.is_blank() && cell.number().is_some() => cell,
            _ => {
                self.bracket()?;
                self.phrase(list, true)?;
                self.gap += 1;
                return Ok(());
            }
        };
        push(&mut self.bare, Token { boxed: true, before: open.before.max(Gap::Space), ..cell })
    }

    fn bracket(&mut self) -> Result<(), Fault> {
        self.has_brackets = true;
        self.flush()
    }

    fn flush(&mut self) -> Result<(), Fault> {
        let bare = std::mem::take(&mut self.bare);
        // In `2 4 1 3 and 3 1 4 2`, the word after each list starts a new phrase.
        let mut starts = vec![0];
        let (mut streak, mut lists) = (0, 0);
        for (index, token) in bare.iter().enumerate() {
            if token.kind == Kind::Word && streak > 3 {
                starts.push(index);
            }
            streak = if token.number().is_some() { streak + 1 } else { 0 };
            lists += usize::from(streak == 4);
        }
        if lists < 2 || starts.len() == 1 {
            return if bare.is_empty() { Ok(()) } else { self.phrase(bare, false) };
        }
        starts.push(bare.len());
        starts.windows(2).try_for_each(|ends| self.phrase(bare[ends[0]..ends[1]].to_vec(), false))
    }

    fn phrase(&mut self, tokens: Vec<Token>, listed: bool) -> Result<(), Fault> {
        let source = self.drafts.source;
        self.has_words |=
            tokens.iter().any(|token| matches!(token.mark(), Some('A'..='Z')) || token.kind == Kind::Word);
        if let Some(n) = row::stated_size(&tokens, source) {
            self.end_run()?;
            self.drafts.state_size(n);
        }
        if tokens.iter().any(|token| matches!(token.kind, Kind::Fen(_))) {
            self.end_run()?;
            for token in tokens {
                if let Kind::Fen(end) = token.kind {
                    self.drafts.push(fen::read(source, token.at, end))?;
                }
            }
            return Ok(());
        }
        self.context.listed = listed;
        self.context.beside_list = !listed && (self.has_brackets || !self.open.is_empty() && !self.run.is_empty());
        self.context.outermost = self.open.is_empty();
        for mut row in row::recognise(tokens, &mut self.context, source) {
            row.gap = std::mem::take(&mut self.gap);
            row.shares_line = std::mem::replace(&mut self.has_rows, true);
            match self.run.last_mut() {
                Some(last) if last.is_column() && row.is_column() && row.gap == 1 => {
                    push(&mut last.cells, row.cells[0])?;
                }
                Some(last) if grid::is_too_wide(&row) && grid::is_too_wide(last) => {
                    return Err(grid::too_wide(last.at()));
                }
                _ if self.rows == MAX_ROWS => return Err(too_many_rows(row.at())),
                _ => {
                    self.rows += 1;
                    self.run.push(row);
                }
            }
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        self.flush()?;
        if self.has_words && !self.has_rows {
            self.end_run()?;
        }
        let source = self.drafts.source;
        if !self.has_rows || self.run.last().is_some_and(|row| !row.listed) {
            // A round bracket in prose ends with its line. One that a word touches is a call, like `List(`.
            let is_call = |at: u32| source.as_bytes()[..at as usize].last().is_some_and(u8::is_ascii_alphanumeric);
            self.open.retain(|&at| source.as_bytes()[at as usize] != b'(' || is_call(at) || opens_data(source, at));
        }
        // Where lists are nested, their brackets say what belongs together and line ends do not.
        if self.open.is_empty() || self.run.last().is_some_and(|row| !row.listed && row.shape != Shape::Squares) {
            self.gap += 1;
        }
        (self.has_words, self.has_rows, self.has_brackets) = (false, false, false);
        self.context = Context::default();
        Ok(())
    }

    fn end_run(&mut self) -> Result<(), Fault> {
        if self.run.is_empty() { Ok(()) } else { run::read(std::mem::take(&mut self.run), self.drafts) }
    }
}

pub fn too_many_rows(at: u32) -> Fault {
    Fault::new(at, format!("there are more rows than the limit of {}", grouped(MAX_ROWS as u64)))
}
