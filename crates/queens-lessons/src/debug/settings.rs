//! The lesson's keys, and what they make of the text.

use queens_debug::wire::Runner;
use queens_debug::{MAX_N, Recognised, recognise};
use queens_player::key::{Key, Kind, OneOf, Text, Typed, Values, Whole};
use queens_player::keys::MOST_TEXT;
use queens_player::{Link, Rewrite, RunSpec};
use queens_words::{Phrase, phrase};

use super::examples;
use crate::common;

/// The most bytes of a program. A log may fill the key.
pub const MOST_PROGRAM: usize = 100_000;

pub const SOURCE: Key<Text> = Key::run("source", phrase!("debug-key-source"), Text::Exact(MOST_TEXT), examples::FIRST)
    .implying(examples::BY_LANGUAGE)
    .work();
pub const LANGUAGE: Key<OneOf<Option<Recognised>>> = Key::run(
    "language",
    phrase!("debug-key-language"),
    OneOf(&[
        (None, "auto", phrase!("debug-automatic")),
        (Some(Recognised::Program(Runner::Python)), "python", Phrase::Name("Python")),
        (Some(Recognised::Program(Runner::JavaScript)), "javascript", Phrase::Name("JavaScript")),
        (Some(Recognised::Log), "log", phrase!("debug-key-language-log")),
    ]),
    "auto",
);
/// What a program is told when it asks for N, or the size that a log is for.
pub const N: Key<AnySize> = Key::run("n", phrase!("debug-key-n"), AnySize, AUTO);
/// Which of the sizes that were tried is on show.
pub const SIZE: Key<AnySize> = Key::view("size", phrase!("debug-key-size"), AnySize, AUTO).of_run();
/// The variable that holds the queens, where the viewer knows better.
pub const VARIABLE: Key<Text> = Key::view("variable", phrase!("debug-key-variable"), Text::Exact(400), "");
pub const TREE: Key<OneOf<Option<Style>>> = Key::view(
    "tree",
    phrase!("debug-key-tree"),
    OneOf(&[
        (None, "auto", phrase!("debug-automatic")),
        (Some(Style::Boards), "boards", phrase!("debug-key-tree-boards")),
        (Some(Style::Path), "path", phrase!("debug-key-tree-path")),
        (Some(Style::Map), "map", phrase!("debug-key-tree-map")),
    ]),
    "auto",
)
.reframing();
pub const VIEW: Key<OneOf<Large>> = Key::view(
    "view",
    phrase!("debug-key-view"),
    OneOf(&[
        (Large::Tree, "tree", phrase!("debug-key-view-tree")),
        (Large::Stack, "stack", phrase!("debug-key-view-stack")),
        (Large::Printed, "printed", phrase!("debug-key-view-printed")),
    ]),
    "tree",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Boards,
    Path,
    Map,
}

/// The pane that gets the room under the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Large {
    Tree,
    Stack,
    Printed,
}

const AUTO: &str = "auto";
const SIZES: Whole = Whole(1, MAX_N);

/// A size of board, or `auto` for none.
#[derive(Clone, Copy, Debug)]
pub struct AnySize;

impl Values for AnySize {
    fn kind(&self) -> Kind {
        SIZES.kind()
    }

    fn spell(&self, given: &str) -> Option<String> {
        if given.trim().eq_ignore_ascii_case(AUTO) { Some(AUTO.into()) } else { SIZES.spell(given) }
    }
}

impl Typed for AnySize {
    type Value<'a> = Option<u32>;

    fn read(&self, spelled: &str) -> Option<u32> {
        spelled.parse().ok()
    }

    fn write(&self, value: Option<u32>) -> String {
        value.map_or(AUTO.into(), |n| n.to_string())
    }
}

pub fn is_blank(spec: &RunSpec) -> bool {
    spec.get(&SOURCE).trim_ascii().is_empty()
}

/// What the text is taken for.
pub fn language(spec: &RunSpec) -> Recognised {
    let text = spec.get(&SOURCE);
    // Too short a text has no telling lines, but only a log has no letter.
    let is_numbers = || !is_blank(spec) && !text.bytes().take(MOST_PROGRAM).any(|byte| byte.is_ascii_alphabetic());
    let guess = || match text.trim_ascii_end().ends_with([';', '}']) {
        _ if is_numbers() => Recognised::Log,
        true => Recognised::Program(Runner::JavaScript),
        false => Recognised::Program(Runner::Python),
    };
    spec.get(&LANGUAGE).or_else(|| recognise(text)).unwrap_or_else(guess)
}

/// A choice of language or of variable outlasts a correction, but not another text.
pub fn forget_choices(before: &RunSpec, next: &RunSpec) -> Link {
    let (text, mut changes) = (next.get(&SOURCE), Link::default());
    let is_replaced = Rewrite::between(before.get(&SOURCE), text).replaces() || is_blank(before) && !is_blank(next);
    if is_replaced && next.has(&VARIABLE) {
        changes = changes.and(&VARIABLE, "");
    }
    if is_replaced && next.get(&LANGUAGE).zip(recognise(text)).is_some_and(|(chosen, seen)| chosen != seen) {
        changes = changes.and(&LANGUAGE, None);
    }
    changes
}

/// Choosing a language turns an example that has not been touched into one of that language.
pub fn follow_language(before: &RunSpec, next: &RunSpec) -> Link {
    let is_chosen = next.get(&LANGUAGE).is_some() && before.get(&LANGUAGE) != next.get(&LANGUAGE);
    let example = || Link::of(&SOURCE, next.link().implied(&SOURCE).unwrap_or(SOURCE.default));
    if is_chosen && examples::is_opening(next.get(&SOURCE)) { example() } else { Link::default() }
}

/// The link that opens this lesson on `text`.
pub fn link_to(text: &str, n: Option<u32>) -> Link {
    let link = Link::of(&queens_player::keys::LESSON, common::DEBUG).and(&SOURCE, text);
    if n.is_some() { link.and(&N, n) } else { link }
}
