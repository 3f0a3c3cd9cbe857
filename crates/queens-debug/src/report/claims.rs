//! What an output says in words, in the languages that the product speaks: a number of solutions, or that there is none.

use crate::recording::NOTHING;

/// A line with one of these, and otherwise only filling words, gives the count of solutions and nothing else.
const COUNTING: &[&str] = &["solutions", "ways", "total", "count", "answer", "soluciones"];
const FILLING: &str = "a all are board by case cases configurations for found has have in is n no number of on place \
    possible problem queen queens result s size solution the there to valid we were with x \
    de du el encontradas hay il le nombre número para pour reinas reines trouvées y";
/// Beside one of these, a lone number that equals N is the size, and no count.
const SIZING: &str = "board by case for in n on problem queen queens size x de du para pour reinas reines";
/// With a number, one of these is the title of a board.
const TITLES: &[&str] = &["solution", "solución", "解"];
const DENIALS: &[&str] = &[
    "no solution",
    "not exist",
    "n't exist",
    "not possible",
    "no answer",
    "impossible",
    "not found",
    "sin solución",
    "no hay solución",
    "no hay soluciones",
    "no existe",
    "no tiene solución",
    "pas de solution",
    "aucune solution",
    "无解",
    "没有解",
];
const EMPTY: &[&str] = &["false", "none", "null", "undefined", "0"];

/// A number that can only be the count of solutions.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub count: u64,
    /// Where its line starts in the output.
    pub offset: usize,
}

pub fn numbers(line: &str) -> impl Iterator<Item = u64> + '_ {
    let words = line.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    words.filter_map(|word| word.trim_matches('.').parse().ok())
}

pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n')
        .scan(0, |offset, line| Some((std::mem::replace(offset, *offset + line.len()), line.trim_end())))
}

/// The short lines near the start and the end, where a count would stand.
fn margins(text: &str) -> Vec<(usize, &str)> {
    let mut worded: Vec<_> = lines(text).filter(|(_, line)| !line.trim().is_empty() && line.len() < 200).collect();
    worded.drain(worded.len().min(6)..worded.len().saturating_sub(12).max(worded.len().min(6)));
    worded
}

/// The lines whose numbers might be a count: those that have too few numbers to be boards.
fn figured(text: &str) -> impl Iterator<Item = &str> {
    let is_negative = |line: &str| line.trim_start().starts_with('-') || line.contains(" -") && !line.contains(" - ");
    let lines =
        margins(text).into_iter().map(|line| line.1).filter(move |line| !is_negative(line) && !line.contains('['));
    lines.filter(|line| numbers(line).count() < 4 || line.contains(char::is_alphabetic))
}

pub fn figures(text: &str) -> Vec<u64> {
    figured(text).flat_map(numbers).collect()
}

/// The figures that do not only number a board, as “Solution 2” does.
pub fn totals(text: &str) -> Vec<u64> {
    let is_title =
        |line: &str| TITLES.contains(&line.to_lowercase().trim_matches(|letter: char| !letter.is_alphabetic()));
    figured(text).filter(|line| !is_title(line)).flat_map(numbers).collect()
}

/// The output without the `None` that `print(solve(n))` adds when `solve` has printed its count itself.
pub fn without_last_nothing(text: &str, n: u32) -> &str {
    let (rest, last) = text.trim_end().rsplit_once('\n').unwrap_or_default();
    if NOTHING.contains(&last) && claim(rest, n).is_some() { rest } else { text }
}

pub fn claim(text: &str, n: u32) -> Option<Claim> {
    let margins = margins(text);
    margins.iter().rev().enumerate().find_map(|(from_end, &(offset, line))| {
        if let Ok(count) = line.trim().parse::<i64>() {
            // With N digits it may be a board, and after other results it may be anything.
            let is_alone = from_end == 0 && margins.len() <= 2 && line.trim().len() != n as usize;
            return is_alone.then_some(Claim { count: count.max(0) as u64, offset });
        }
        let lower = line.to_lowercase();
        let words = || lower.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        let is_count = words().any(|word| COUNTING.contains(&word))
            && words()
                .all(|word| COUNTING.contains(&word) || FILLING.split_whitespace().any(|filling| filling == word));
        let is_about_size = line.ends_with(':') || words().any(|word| SIZING.split(' ').any(|sizing| sizing == word));
        let is_size = |number| number == u64::from(n) && (is_about_size || numbers(line).count() > 1);
        let [count] = numbers(line).filter(|&number| !is_size(number)).collect::<Vec<_>>()[..] else {
            return None;
        };
        is_count.then_some(Claim { count, offset })
    })
}

/// Whether the output ends by saying that there is no solution, or with lists that have nothing in them.
pub fn denies(text: &str) -> bool {
    let mut last_lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).rev().take(2).map(str::to_lowercase);
    let is_hollow = |line: &str| line.contains("[]") && line.chars().all(|letter| "[], ".contains(letter));
    last_lines.clone().next().is_some_and(|line| EMPTY.contains(&&*line) || line.ends_with(" []") || is_hollow(&line))
        || last_lines.any(|line| DENIALS.iter().any(|denial| line.contains(denial)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_denials_are_read_in_other_languages() {
        for text in ["Número de soluciones: 92", "Il y a 92 solutions pour 8 reines"] {
            assert_eq!(claim(text, 8).map(|claim| claim.count), Some(92), "{text}");
        }
        assert!(["No hay solución", "Aucune solution.", "无解"].into_iter().all(denies));
        assert!(!denies("Solución 1"));
    }
}
