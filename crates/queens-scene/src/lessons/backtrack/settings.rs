//! The lesson's keys, and the search that they describe.

use queens_core::backtrack::{Backtrack, Find, MAX_N, Options, Order, Prune};
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::{Board, notation};

use crate::keys::{BOARD, PANES, SEED};

pub const N: Key = Key::run("n", "N", Kind::Int(1, MAX_N as u64), "4");
pub const FIND: Key = Key::run("find", "Find", Kind::Choice(Find::CHOICES), "first");
pub const ORDER: Key = Key::run("order", "Order of cells", Kind::Choice(Order::CHOICES), "left");
pub const PRUNE: Key = Key::run("prune", "Pruning", Kind::Choice(Prune::CHOICES), "attacks");
pub const AHEAD: Key = Key::view(
    "ahead",
    "Unexplored part of the tree",
    Kind::Choice(&[("ghosted", "Unexplored: ghosted"), ("hidden", "Unexplored: hidden")]),
    "ghosted",
);

pub const MODE: Key =
    Key::run("mode", "Mode", Kind::Choice(&[("watch", "Watch"), ("predict", "Predict"), ("race", "Race")]), "watch");
pub const VIEW: Key = Key::view(
    "view",
    "Beside the board",
    Kind::Choice(&[("tree", "Recursion tree"), ("formulation", "Formulation"), ("bits", "Bit masks")]),
    "tree",
);

/// Whether one of the panes that `view` chooses among is on show. Naming any of them in `panes` overrides `view`.
pub fn beside(spec: &RunSpec, pane: &str) -> bool {
    let named = |pane: &str| spec.text(&PANES).split([',', ' ']).any(|name| name == pane);
    let chosen = if pane == "space" { "formulation" } else { pane };
    if ["tree", "formulation", "space", "bits"].into_iter().any(named) {
        named(pane)
    } else {
        spec.text(&VIEW) == chosen
    }
}

pub fn has_board(spec: &RunSpec) -> bool {
    !spec.text(&BOARD).trim().is_empty()
}

/// The pinned queens and blocked cells, or an empty board.
pub fn board(spec: &RunSpec) -> Result<Board, String> {
    let n = spec.int(&N) as u32;
    if !has_board(spec) {
        return Ok(Board::empty(n));
    }
    let board =
        notation::read_board(spec.text(&BOARD)).map_err(|error| format!("The board cannot be read: {error}"))?;
    match board.n() {
        size if spec.has(&N) && size != n => Err(format!("n is {n}, but the board is {size}×{size}. Leave n out.")),
        _ => Ok(board),
    }
}

pub fn options(spec: &RunSpec) -> Options {
    Options {
        find: Find::ALL[spec.choice(&FIND)],
        order: Order::ALL[spec.choice(&ORDER)],
        prune: Prune::ALL[spec.choice(&PRUNE)],
        seed: spec.int(&SEED),
    }
}

pub fn start(board: &Board, options: Options) -> Result<Backtrack, String> {
    Backtrack::new(board, options).map_err(|error| format!("The board is too large: {error}."))
}
