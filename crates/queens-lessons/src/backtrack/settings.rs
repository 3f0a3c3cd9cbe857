//! The lesson's keys, and the search that they describe.

use queens_core::backtrack::{Backtrack, Find, MAX_N, Options, Order, Prune, SizeError};
use queens_core::{Axis, Board};
use queens_player::key::{Flag, Key, OneOf, Whole};
use queens_player::keys::{AUTOPLAY, AXIS, BOARD, LESSON, PANES, SEED, STEP, STOPS, TO, pane_names};
use queens_player::problem::LessonProblem;
use queens_player::view::Control;
use queens_player::{Action, Link, RunSpec};
use queens_words::{phrase, say};

use crate::common::{self, PLAY};

pub const N: Key<Whole> = Key::run("n", phrase!("backtrack-key-n"), Whole(1, MAX_N), "4");
pub const FIND: Key<OneOf<Find>> = Key::run(
    "find",
    phrase!("backtrack-key-find"),
    OneOf(&[
        (Find::First, "first", phrase!("backtrack-key-find-first")),
        (Find::All, "all", phrase!("backtrack-key-find-all")),
    ]),
    "first",
);
pub const ORDER: Key<OneOf<Order>> = Key::run(
    "order",
    phrase!("backtrack-key-order"),
    OneOf(&[
        (Order::Left, "left", phrase!("backtrack-key-order-left")),
        (Order::Middle, "middle", phrase!("backtrack-key-order-middle")),
        (Order::Random, "random", phrase!("backtrack-key-order-random")),
        (Order::Sweep, "sweep", phrase!("backtrack-key-order-sweep")),
        (Order::Lcv, "lcv", phrase!("backtrack-key-order-lcv")),
    ]),
    "left",
);
pub const PRUNE: Key<OneOf<Prune>> = Key::run(
    "prune",
    phrase!("backtrack-key-prune"),
    OneOf(&[
        (Prune::None, "none", phrase!("backtrack-key-prune-none")),
        (Prune::Columns, "columns", phrase!("backtrack-key-prune-columns")),
        (Prune::Attacks, "attacks", phrase!("backtrack-key-prune-attacks")),
        (Prune::Forward, "forward", phrase!("backtrack-key-prune-forward")),
        (Prune::Fewest, "fewest", phrase!("backtrack-key-prune-fewest")),
        (Prune::Arc, "arc", phrase!("backtrack-key-prune-arc")),
    ]),
    "attacks",
);
pub const AHEAD: Key<OneOf<Ahead>> = Key::view(
    "ahead",
    phrase!("backtrack-key-ahead"),
    OneOf(&[
        (Ahead::Ghosted, "ghosted", phrase!("backtrack-key-ahead-ghosted")),
        (Ahead::Hidden, "hidden", phrase!("backtrack-key-ahead-hidden")),
    ]),
    "ghosted",
);
pub const UNFOLD: Key<Flag> = Key::view("unfold", phrase!("backtrack-key-unfold"), Flag, "off");
pub const MODE: Key<OneOf<Mode>> = Key::run(
    "mode",
    phrase!("backtrack-key-mode"),
    OneOf(&[
        (Mode::Watch, "watch", phrase!("backtrack-key-mode-watch")),
        (Mode::Predict, "predict", phrase!("backtrack-key-mode-predict")),
        (Mode::Practice, "practice", phrase!("backtrack-key-mode-practice")),
        (Mode::Race, "race", phrase!("backtrack-key-mode-race")),
        (Mode::Estimate, "estimate", phrase!("backtrack-key-mode-estimate")),
    ]),
    "watch",
);
pub const VIEW: Key<OneOf<Beside>> = Key::view(
    "view",
    phrase!("backtrack-key-view"),
    OneOf(&[
        (Beside::Tree, "tree", phrase!("backtrack-key-view-tree")),
        (Beside::Formulation, "formulation", phrase!("backtrack-key-view-formulation")),
        (Beside::Bits, "bits", phrase!("backtrack-key-view-bits")),
        (Beside::Domains, "domains", phrase!("backtrack-key-view-domains")),
    ]),
    "tree",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ahead {
    Ghosted,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Predict,
    Practice,
    Race,
    Estimate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beside {
    Tree,
    Formulation,
    Bits,
    Domains,
}

impl Beside {
    const fn panes(self) -> &'static [&'static str] {
        match self {
            Self::Tree => &["tree"],
            Self::Formulation => &["formulation", "space"],
            Self::Bits => &["bits"],
            Self::Domains => &["domains"],
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("backtrack-error-too-large", most = MAX_N, n = .0.n()))]
pub struct TooLarge(SizeError);

impl LessonProblem for TooLarge {}

/// Whether one of the panes that `view` chooses among is on show. Naming any of them in `panes` overrides `view`.
pub fn beside(spec: &RunSpec, pane: &str) -> bool {
    let named = |pane: &str| pane_names(spec.get(&PANES)).any(|name| name == pane);
    if VIEW.values.all().flat_map(Beside::panes).any(|pane| named(pane)) {
        named(pane)
    } else {
        spec.get(&VIEW).panes().contains(&pane)
    }
}

/// The unfolded code needs the room of the counters. They stay if `panes` names them, or if it leaves the code out.
pub fn has_counters(spec: &RunSpec) -> bool {
    let named = |pane: &str| pane_names(spec.get(&PANES)).any(|name| name == pane);
    !spec.get(&UNFOLD) || named("counters") || named("-code")
}

/// Whether the tree keeps to what has been explored. A stop that ends early in an author's tour has a question after it.
pub fn hides_future(spec: &RunSpec) -> bool {
    spec.get(&AHEAD) == Ahead::Hidden || spec.has(&STOPS) && spec.has(&TO)
}

pub fn options(spec: &RunSpec) -> Options {
    Options { find: spec.get(&FIND), order: spec.get(&ORDER), prune: spec.get(&PRUNE), seed: spec.get(&SEED).into() }
}

pub fn start(axis: Axis, board: &Board, options: Options) -> Result<Backtrack, TooLarge> {
    Backtrack::along(axis, board, options).map_err(TooLarge)
}

/// N, or with a board of the viewer's own, the ways to change that.
pub fn size_controls(spec: &RunSpec, board: &Board) -> Vec<Control> {
    if !common::has_board(spec) {
        return vec![Control::Setting(&N)];
    }
    // Play would read a vector along the rows.
    let text = if spec.get(&AXIS) == Axis::Rows { spec.get(&BOARD).into() } else { common::board_text(board) };
    vec![
        Control::button(say!("backtrack-edit-in-play"), Action::Open(Link::of(&LESSON, PLAY).and(&BOARD, &text))),
        Control::button(say!("board-clear"), Action::Set(Link::of(&BOARD, "").and(&N, board.n()))),
    ]
}

/// The link to the step at which the plain search for all solutions reaches one.
pub fn link_to_solution(n: u32, step: u64) -> Link {
    Link::of(&LESSON, common::BACKTRACK).and(&N, n).and(&FIND, Find::All).and(&STEP, step)
}

/// The link on which the search goes on from a board.
pub fn link_to_complete(board: &Board) -> Link {
    let link = Link::of(&LESSON, common::BACKTRACK).and(&BOARD, &common::board_text(board));
    // Row by row, a large board can take billions of steps to decide.
    let link = if board.n() > 12 { link.and(&PRUNE, Prune::Fewest) } else { link };
    link.and(&AUTOPLAY, true)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The command line takes its names from the core, and links from these keys.
    #[test]
    fn the_keys_offer_every_option_of_the_core_under_its_name() {
        fn assert_same<T: Copy + PartialEq>(offered: OneOf<T>, all: &[T], name: fn(T) -> &'static str) {
            let offered: Vec<_> = offered.0.iter().map(|choice| (name(choice.0), choice.1)).collect();
            assert_eq!(offered, all.iter().map(|&value| (name(value), name(value))).collect::<Vec<_>>());
        }
        assert_same(FIND.values, Find::ALL, Find::name);
        assert_same(ORDER.values, Order::ALL, Order::name);
        assert_same(PRUNE.values, Prune::ALL, Prune::name);
    }
}
