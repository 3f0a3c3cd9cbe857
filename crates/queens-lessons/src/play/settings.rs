//! The lesson's keys.

use queens_core::internal::play::MAX_N;
use queens_player::RunSpec;
use queens_player::key::{Flag, Key, OneOf, Text, Whole};
use queens_player::keys::HINTS;
use queens_words::phrase;

pub const N: Key<Whole> = Key::run("n", phrase!("play-key-n"), Whole(1, MAX_N), "8");
pub const MOVES: Key<Text> = Key::view("moves", phrase!("play-key-moves"), Text::Exact(16_000), "").of_run().work();
pub const TOOL: Key<OneOf<Tool>> = Key::view(
    "tool",
    phrase!("play-key-tool"),
    OneOf(&[
        (Tool::Queen, "queen", phrase!("play-key-tool-queen")),
        (Tool::Block, "block", phrase!("play-key-tool-block")),
    ]),
    "queen",
);
pub const ATTACKED: Key<Flag> = Key::view("attacked", phrase!("play-key-attacked"), Flag, "on");
pub const ADVICE: Key<Flag> = Key::view("advice", phrase!("play-key-advice"), Flag, "on");
pub const COUNTS: Key<Flag> = Key::view("counts", phrase!("play-key-counts"), Flag, "off");

/// The numbers give the answers away, so they go with the hints.
pub fn shows_counts(spec: &RunSpec) -> bool {
    spec.get(&COUNTS) && spec.get(&HINTS)
}

/// What choosing an empty cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Queen,
    Block,
}
