//! The keys that every lesson has, and those that several share.

use queens_core::spec::{Key, Kind};
use queens_core::timeline::LAST_STEP;

pub const STEP: Key = Key::view("step", "Step", Kind::Int(0, LAST_STEP), "0");
pub const FROM: Key = Key::view("from", "From step", Kind::Int(0, LAST_STEP), "0");
pub const TO: Key = Key::view("to", "To step", Kind::Int(0, LAST_STEP), "");
pub const SPEED: Key = Key::view("speed", "Speed", Kind::Text(20), "2");
pub const BY: Key = Key::view("by", "Step by", Kind::Text(40), "");
pub const AUTOPLAY: Key = Key::view("autoplay", "Play at once", Kind::Flag, "off");
pub const LOOP: Key = Key::view("loop", "Loop", Kind::Flag, "off");
pub const PANES: Key = Key::view("panes", "Panes", Kind::Text(400), "");
pub const TOUR: Key = Key::view("tour", "Tour stop", Kind::Int(0, 99), "0");
pub const LABELS: Key = Key::view("labels", "Label the queens Q1, Q2, …", Kind::Flag, "off");
pub const THEME: Key = Key::view(
    "theme",
    "Theme",
    Kind::Choice(&[("auto", "Automatic"), ("light", "Light"), ("dark", "Dark"), ("projector", "Projector")]),
    "auto",
);
pub const NOTATION: Key = Key::view(
    "notation",
    "Notation",
    Kind::Choice(&[("one", "Count from 1"), ("zero", "Count from 0"), ("chess", "Chess squares")]),
    "one",
);

/// Every lesson has these without listing them.
pub const COMMON: &[&Key] =
    &[&FROM, &TO, &SPEED, &BY, &AUTOPLAY, &LOOP, &PANES, &TOUR, &THEME, &NOTATION, &LABELS, &STEP];

/// These are the viewer's preferences, so they survive a change of walkthrough or lesson.
pub const LASTING: &[&Key] = &[&THEME, &NOTATION, &LABELS, &CODE];

/// For lessons that use randomness.
pub const SEED: Key = Key::run("seed", "Seed", Kind::Int(0, u32::MAX as u64), "1");

/// For lessons with a code pane in four languages. The order is that of [`crate::listing::Programs`].
pub const CODE: Key = Key::view(
    "code",
    "Language",
    Kind::Choice(&[("pseudocode", "Pseudocode"), ("python", "Python"), ("java", "Java"), ("cpp", "C++")]),
    "pseudocode",
);

/// The most text that the page takes in one key.
pub const MOST_TEXT: usize = 16 << 20;

/// The most text that is read as a board in one go. The largest board that is animated needs a small part of it.
pub const MOST_AT_ONCE: usize = 200_000;

/// A board in any notation that the reader knows.
pub const BOARD: Key = Key::run("board", "Board", Kind::Text(MOST_AT_ONCE), "");
