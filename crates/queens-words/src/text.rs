//! Lists, quotations and runs of sentences, as the current language writes them.

pub use crate::catalogue::capitalised;
use crate::{catalogue, say};

/// The most characters of a user's text that a message quotes.
const MOST_QUOTED: usize = 40;

fn owned(items: impl IntoIterator<Item: Into<String>>) -> Vec<String> {
    items.into_iter().map(Into::into).filter(|item| !item.is_empty()).collect()
}

fn listed(mut items: Vec<String>, join_last: fn(&str, &str) -> String) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join_last(&commas(items), &last) }
}

/// `a, b, c`, for things of one kind.
pub fn commas(items: impl IntoIterator<Item: Into<String>>) -> String {
    owned(items).join(&say!("list-comma"))
}

/// `a`, `a and b`, `a, b and c`.
pub fn and(items: impl IntoIterator<Item: Into<String>>) -> String {
    listed(owned(items), |others, last| say!("list-and", others, last))
}

/// `a`, `a or b`, `a, b or c`.
pub fn or(items: impl IntoIterator<Item: Into<String>>) -> String {
    listed(owned(items), |others, last| say!("list-or", others, last))
}

/// `row 2, column 3, queen, attacked`: separate facts about one thing, for a label. Empty ones are left out.
pub fn facts(facts: impl IntoIterator<Item: Into<String>>) -> String {
    owned(facts).join(&say!("between-facts"))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item: Into<String>>) -> String {
    catalogue::current().join(&owned(sentences), &say!("between-sentences"))
}

/// What a user typed, in quotes and cut to a length that a message can hold.
pub fn quoted(text: &str) -> String {
    if text.is_empty() { say!("quoted-nothing") } else { say!("quoted", text = cut(text, MOST_QUOTED)) }
}

/// The first `most` letters of `text`, and an ellipsis if it has more.
pub fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
