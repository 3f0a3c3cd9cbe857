//! The little that is read from a program's text. It holds for Python and JavaScript alike.

use crate::wire::Runner;

/// A program's lines, without their comments and the insides of their strings.
#[derive(Clone, Debug, Default)]
pub struct Source(Vec<String>);

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$' | '.')
}

fn is_printing(word: &str) -> bool {
    word == "print" || word == "console.log" || word.ends_with("stdout.write")
}

/// What a language's comments and strings look like.
struct Syntax {
    /// Starts a comment that ends with its line.
    comment: &'static str,
    /// The start and the end of what may go on for several lines.
    long: &'static [(&'static str, &'static str)],
}

const PYTHON: Syntax = Syntax { comment: "#", long: &[(r#"""""#, r#"""""#), ("'''", "'''")] };
const JAVASCRIPT: Syntax = Syntax { comment: "//", long: &[("`", "`"), ("/*", COMMENT_END)] };
const COMMENT_END: &str = "*/";
const SHORT: &[(&str, &str)] = &[("\"", "\""), ("'", "'")];

impl Syntax {
    /// The line's code. `awaited` is the end of the string or comment that is open, before the line and after it.
    fn code(&self, line: &str, awaited: &mut Option<&'static str>) -> String {
        let mut rest = line.trim_start();
        let mut code = line[..line.len() - rest.len()].to_owned();
        while let Some(letter) = rest.chars().next() {
            let (mut length, mut is_code) = (letter.len_utf8(), awaited.is_none());
            match *awaited {
                None if rest.starts_with(self.comment) => break,
                None => {
                    if let Some(&(start, end)) = self.long.iter().chain(SHORT).find(|pair| rest.starts_with(pair.0)) {
                        (length, is_code, *awaited) = (start.len(), end != COMMENT_END, Some(end));
                    }
                }
                Some(end) if rest.starts_with(end) => {
                    (length, is_code, *awaited) = (end.len(), end != COMMENT_END, None);
                }
                Some(end) if letter == '\\' && end != COMMENT_END => length = rest.ceil_char_boundary(2),
                Some(_) => {}
            }
            code.push_str(if is_code { &rest[..length] } else { "" });
            rest = &rest[length..];
        }
        *awaited = awaited.filter(|&end| self.long.iter().any(|pair| pair.1 == end));
        code
    }
}

impl Source {
    pub fn new(text: &str, runner: Runner) -> Self {
        let (syntax, mut awaited) = (if runner == Runner::Python { PYTHON } else { JAVASCRIPT }, None);
        Self(text.lines().map(|line| syntax.code(line, &mut awaited)).collect())
    }

    /// Counted from 1. A line that does not exist is empty.
    pub fn line(&self, line: u32) -> &str {
        self.0.get((line as usize).wrapping_sub(1)).map_or("", |code| code.trim())
    }

    pub fn indent(&self, line: u32) -> usize {
        self.0.get((line as usize).wrapping_sub(1)).map_or(0, |code| code.len() - code.trim_start().len())
    }

    /// Its names and keywords. A name keeps its dots: `self.board`.
    pub fn words(&self, line: u32) -> impl Iterator<Item = &str> {
        let words = self.line(line).split(|letter| !is_in_name(letter)).map(|word| word.trim_matches('.'));
        words.filter(|word| word.starts_with(|letter: char| !letter.is_ascii_digit()))
    }

    fn starts_with_any(&self, line: u32, keywords: &[&str]) -> bool {
        self.words(line).find(|&word| word != "else").is_some_and(|word| keywords.contains(&word))
    }

    pub fn is_branch(&self, line: u32) -> bool {
        self.starts_with_any(line, &["if", "elif"])
    }

    pub fn is_loop(&self, line: u32) -> bool {
        self.starts_with_any(line, &["for", "while", "do"])
    }

    /// Whether it returns something that it has to work out.
    pub fn returns_expression(&self, line: u32) -> bool {
        let is_literal = |word: &str| ["return", "true", "false", "none"].contains(&&*word.to_ascii_lowercase());
        let is_arrow = self.line(line).contains("=>")
            && !self.only_declares(line)
            && self.starts_with_any(line, &["const", "let", "var"]);
        is_arrow || self.starts_with_any(line, &["return"]) && !self.words(line).all(is_literal)
    }

    /// The branch or loop that this line is directly inside.
    pub fn header(&self, line: u32) -> Option<u32> {
        let is_outer = |&above: &u32| self.words(above).next().is_some() && self.indent(above) < self.indent(line);
        let outer = (1..line.min(self.0.len() as u32 + 1)).rev().find(is_outer)?;
        if self.words(outer).eq(["else"]) {
            return (1..outer).rev().find(|&above| self.is_branch(above) && self.indent(above) == self.indent(outer));
        }
        (self.is_branch(outer) || self.is_loop(outer)).then_some(outer)
    }

    /// The next line that has code, in the same block or a deeper one.
    pub fn next(&self, line: u32) -> Option<u32> {
        let next =
            (line.saturating_add(1)..=self.0.len() as u32).find(|&below| !["", "{"].contains(&self.line(below)))?;
        (self.indent(next) >= self.indent(line) && self.line(next) != "}").then_some(next)
    }

    /// The lines of the statement that starts here. It goes on while a bracket is open, unless a block starts.
    pub fn statement(&self, line: u32) -> std::ops::RangeInclusive<u32> {
        let (mut last, mut open) = (line, 0);
        loop {
            let code = self.line(last);
            open += code.matches(['(', '[']).count() as i32 - code.matches([')', ']']).count() as i32;
            if open <= 0 && !code.ends_with(['\\', '|', '&'])
                || code.ends_with('{')
                || last - line == 8
                || last as usize >= self.0.len()
            {
                return line..=last;
            }
            last += 1;
        }
    }

    /// The lines that are indented under a statement.
    pub fn block(&self, line: u32) -> impl Iterator<Item = u32> + '_ {
        let below =
            (self.statement(line).end().saturating_add(1)..=self.0.len() as u32).filter(|&below| self.has_code(below));
        below.take_while(move |&below| self.indent(below) > self.indent(line))
    }

    /// The last line of the block that starts with this one.
    pub fn last_beside(&self, line: u32) -> u32 {
        let below = (line..=self.0.len() as u32).filter(|&below| self.has_code(below));
        below.take_while(|&below| self.indent(below) >= self.indent(line)).last().unwrap_or(line)
    }

    pub fn body(&self, line: u32) -> Option<u32> {
        self.block(line).next()
    }

    pub fn has_code(&self, line: u32) -> bool {
        self.line(line).contains(|letter: char| letter.is_alphanumeric() || letter == ';')
            && !self.line(line).starts_with("})")
    }

    /// Whether it is a statement that is there to change something.
    pub fn is_plain(&self, line: u32) -> bool {
        let steers = [
            "if",
            "elif",
            "for",
            "while",
            "do",
            "try",
            "break",
            "continue",
            "global",
            "nonlocal",
            "assert",
            "with",
            "let",
            "var",
            "exit",
            "sys.exit",
            "process.exit",
        ];
        !self.starts_with_any(line, &steers) && !self.only_declares(line)
    }

    pub fn only_declares(&self, line: u32) -> bool {
        let is_function = self.line(line).ends_with('{')
            && (self.line(line).contains("=>") || self.words(line).any(|word| word == "function"));
        let is_words = self.line(line).contains(['"', '\'']) && self.words(line).all(is_printing);
        self.starts_with_any(line, &["def", "class", "import", "from"]) || is_function || is_words
    }

    /// Whether a name follows itself with only signs between, other than in `i = i + 1` and the parts of a loop.
    pub fn is_doubled(&self, line: u32) -> bool {
        self.line(line).split(';').any(|part| {
            let names: Vec<&str> = part.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty()).collect();
            let assigns = part
                .split_once('=')
                .is_some_and(|(target, rest)| !rest.starts_with(['=', '>']) && names.first() == Some(&target.trim()));
            let is_name = |word: &str| {
                word.starts_with(char::is_alphabetic)
                    && !part.contains("=>")
                    && !part.contains(&format!("{word}*{word}"))
            };
            names.windows(2).skip(usize::from(assigns)).any(|two| two[0] == two[1] && is_name(two[0]))
        })
    }

    /// Each object that it looks into, with the key: `cols[c]`, `cols.add(c)` or `c in cols`.
    pub fn keys(&self, line: u32) -> Vec<(String, String)> {
        let code = self.line(line);
        let tidy = |key: &str| key.chars().filter(|letter| !" ()".contains(*letter)).collect::<String>();
        let mut keys = Vec::new();
        for (open, bracket) in code.match_indices(['(', '[']) {
            let name = code[..open].rsplit(|letter| !is_in_name(letter)).next().unwrap_or_default();
            let method = name
                .rsplit_once('.')
                .filter(|(_, method)| ["add", "has", "delete", "remove", "discard"].contains(method));
            let inside = code[open + 1..].split(if bracket == "[" { ']' } else { ')' }).next().unwrap_or_default();
            let owner =
                if bracket == "[" { Some(name).filter(|name| !name.is_empty()) } else { method.map(|method| method.0) };
            keys.extend(owner.map(|owner| (owner.into(), tidy(inside))));
        }
        let clauses = code.split(" or ").flat_map(|part| part.split(" and ")).filter(|_| !self.is_loop(line));
        for (key, owner) in clauses.filter_map(|clause| clause.split_once(" in ")) {
            let key = key.trim_start_matches("if").trim_start_matches("return").trim_end_matches(" not");
            keys.push((tidy(owner).trim_end_matches(':').into(), tidy(key)));
        }
        keys
    }

    /// How many signs and numbers it has: the places where a slip can hide.
    pub fn intricacy(&self, line: u32) -> usize {
        let signs =
            self.line(line).split(|letter| !"+-*/%<>!&|^0123456789".contains(letter)).filter(|run| !run.is_empty());
        let words = self.words(line).filter(|word| ["and", "or", "not", "abs", "Math.abs", "range"].contains(word));
        signs.count() + words.count() + self.line(line).matches("==").count()
    }

    /// Whether it draws random numbers. An import alone does not.
    pub fn is_random(&self) -> bool {
        self.0.iter().any(|code| code.contains("random") && code.trim() != "import random")
    }

    /// The lines that print.
    pub fn printing(&self) -> impl Iterator<Item = u32> + '_ {
        (1..=self.0.len() as u32).filter(move |&line| self.words(line).any(is_printing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_strings_and_comments_are_no_code() {
        let python = "import random\ndef f():\n  '''It's\n  print random\n  '''\n  s = 'a\\'print' # print\n  print(s)";
        let javascript = "/* it's\nconsole.log(random) */\ns = `\nconsole.log`\nr = /'/\n\nconsole.log(s) // random";
        for source in [Source::new(python, Runner::Python), Source::new(javascript, Runner::JavaScript)] {
            assert_eq!((source.printing().collect::<Vec<_>>(), source.is_random()), (vec![7], false));
        }
        assert!(Source::new("from random import shuffle", Runner::Python).is_random());
    }
}
