//! The example programs, and links that hold them.

use queens_player::key::Implied;
use queens_words::{Phrase, phrase};

/// The one that the lesson opens with.
pub const FIRST: &str = include_str!("examples/one_diagonal.py");

/// The ones that it opens with in another language.
pub const BY_LANGUAGE: &[Implied] = &[
    Implied { key: "language", value: "javascript", default: include_str!("examples/short_loop.js.txt") },
    Implied { key: "language", value: "log", default: include_str!("examples/java.log") },
];

/// Whether `text` is an example that the lesson opens with, untouched.
pub fn is_opening(text: &str) -> bool {
    text == FIRST || BY_LANGUAGE.iter().any(|example| example.default == text)
}

/// A link whose `source` is a file of the folder `examples`, after any other keys.
macro_rules! link {
    ($file:literal $(, $keys:literal)?) => {{
        const KEYS: &str = concat!($($keys, "&",)? "source=");
        const TEXT: &str = include_str!(concat!("examples/", $file));
        const BYTES: [u8; length(KEYS, TEXT)] = spell(KEYS, TEXT);
        match str::from_utf8(&BYTES) {
            Ok(link) => link,
            Err(_) => panic!("only ASCII is escaped"),
        }
    }};
}

pub const WALKTHROUGHS: &[(Phrase, &str)] = &[
    (phrase!("debug-walkthrough-one-diagonal"), ""),
    (phrase!("debug-walkthrough-not-lifted"), link!("not_lifted.py")),
    (phrase!("debug-walkthrough-stale-set"), link!("stale_set.py")),
    (phrase!("debug-walkthrough-same-board"), link!("same_board.py")),
    (phrase!("debug-walkthrough-short-loop"), link!("short_loop.js.txt")),
    (phrase!("debug-walkthrough-index-error"), link!("index_error.py")),
    (phrase!("debug-walkthrough-endless"), link!("endless.py")),
    (phrase!("debug-walkthrough-java-log"), link!("java.log")),
    (phrase!("debug-walkthrough-right-python"), link!("grid.py")),
    (phrase!("debug-walkthrough-right-javascript"), link!("vector.js.txt")),
    (phrase!("debug-walkthrough-right-leetcode"), link!("leetcode.py")),
];

/// A link never runs a program, so the tour shows a log.
pub const TOUR: &[(Phrase, &str)] = &[
    (phrase!("debug-tour-1"), link!("java.log", "step=2&pane=source")),
    (phrase!("debug-tour-2"), link!("java.log", "step=8&pane=tree")),
    (phrase!("debug-tour-3"), link!("java.log", "step=13&pane=verdict")),
    (phrase!("debug-tour-4"), link!("java.log", "step=38&pane=printed")),
    (phrase!("debug-tour-5"), "pane=source"),
];

/// Whether a link would change this byte, or drop it at its end.
const fn is_escaped(byte: u8) -> bool {
    matches!(byte, b'%' | b'&' | b'+' | b'#' | b'\n')
}

const fn length(keys: &str, text: &str) -> usize {
    let (mut length, mut rest) = (keys.len(), text.as_bytes());
    while let [byte, tail @ ..] = rest {
        length += if is_escaped(*byte) { 3 } else { 1 };
        rest = tail;
    }
    length
}

const fn spell<const LENGTH: usize>(keys: &str, text: &str) -> [u8; LENGTH] {
    const DIGITS: &[u8] = b"0123456789ABCDEF";
    let mut link = [b'%'; LENGTH];
    link.split_at_mut(keys.len()).0.copy_from_slice(keys.as_bytes());
    let (mut at, mut rest) = (keys.len(), text.as_bytes());
    while let [byte, tail @ ..] = rest {
        if is_escaped(*byte) {
            (link[at + 1], link[at + 2]) = (DIGITS[*byte as usize / 16], DIGITS[*byte as usize % 16]);
            at += 2;
        } else {
            link[at] = *byte;
        }
        (at, rest) = (at + 1, tail);
    }
    link
}
