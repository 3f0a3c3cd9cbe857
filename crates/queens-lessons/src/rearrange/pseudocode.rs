//! Each method in a few lines, with the one that a step belongs to.

use queens_core::internal::rearrange::{Event, Method, Phase, Solver};
use queens_player::view::Block;
use queens_words::{Phrase, phrase};

/// Its depth, its words, and the kinds of event during which it is current.
type Line = (usize, Phrase, &'static [&'static str]);

const PIPELINE: &[Line] = &[
    (0, phrase!("rearrange-code-round"), &["round"]),
    (1, phrase!("rearrange-code-anneal"), &["anneal"]),
    (2, phrase!("rearrange-code-pick-target"), &[]),
    (2, phrase!("rearrange-code-pick-cell"), &[]),
    (2, phrase!("rearrange-code-move-target"), &["accept", "refuse"]),
    (1, phrase!("rearrange-code-assign"), &["assign"]),
    (2, phrase!("rearrange-code-price"), &["price"]),
    (2, phrase!("rearrange-code-augment"), &["augment"]),
    (2, phrase!("rearrange-code-revise"), &["revise"]),
    (1, phrase!("rearrange-code-route"), &["route"]),
    (2, phrase!("rearrange-code-search"), &["search"]),
    (2, phrase!("rearrange-code-slide"), &["slide"]),
    (1, phrase!("rearrange-code-shuffle"), &["shuffle"]),
    (0, phrase!("rearrange-code-replay"), &["replay"]),
];

const BEST: &[Line] = &[
    (0, phrase!("rearrange-code-measure"), &["price"]),
    (0, phrase!("rearrange-code-round"), &["round"]),
    (1, phrase!("rearrange-code-cool"), &["anneal"]),
    (2, phrase!("rearrange-code-trial"), &["trials"]),
    (2, phrase!("rearrange-code-trial-route"), &[]),
    (2, phrase!("rearrange-code-if-blocked"), &[]),
    (3, phrase!("rearrange-code-aside"), &["aside"]),
    (2, phrase!("rearrange-code-keep"), &["accept"]),
    (0, phrase!("rearrange-code-replay"), &["replay"]),
];

pub fn block(method: Method, solver: &Solver, is_fast: bool) -> Block {
    let kind = match solver.event().filter(|_| !is_fast) {
        None => "",
        _ if solver.phase() == Phase::Replay => "replay",
        Some(Event::Assign) => "revise",
        Some(Event::Routed) => "route",
        Some(event) => Event::NAMES[event.kind()],
    };
    let listing = match method {
        Method::Pipeline => PIPELINE,
        Method::Best => BEST,
    };
    let (mut lines, mut current) = (Vec::new(), None);
    for &(depth, words, kinds) in listing {
        if kinds.contains(&kind) {
            current = Some(lines.len());
        }
        lines.extend(words.text().lines().map(|line| "  ".repeat(depth) + line));
    }
    Block::Code { lines, current }
}
