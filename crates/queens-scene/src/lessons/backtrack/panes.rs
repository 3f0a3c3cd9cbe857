//! The controls and the arrangement of the panes.

use queens_core::Stepper;
use queens_core::backtrack::{Backtrack, Order, Prune, kind};
use queens_core::link::Link;
use queens_core::spec::RunSpec;

use super::settings::{self, AHEAD, FIND, MODE, N, ORDER, PRUNE, VIEW};
use super::{Quiz, Walk, bits, code, formulation};
use crate::keys::{BOARD, SEED};
use crate::lesson::Context;
use crate::view::{Action, Block, Button, Column, Control, Pane, View};

pub fn view(walk: &Walk, context: Context) -> View {
    let (search, spec, predicting) = (walk.search(), context.spec, walk.quiz.is_some());
    let mut more = vec![Control::Setting(&ORDER), Control::Setting(&PRUNE)];
    more.extend((search.options().order == Order::Random).then_some(Control::Setting(&SEED)));
    more.extend((!predicting).then_some(Control::Setting(&VIEW)));

    let mark = if walk.heat.is_some() { "" } else { code::mark(search) };
    let side = vec![
        code::listing(search, context).pane(spec, mark),
        walk.quiz
            .as_ref()
            .map_or_else(|| Pane::new("stack", "Call stack").block(code::stack(walk, context)), Quiz::pane),
        Pane::new("counters", "So far").block(counters(search)),
    ];
    let can_skip = !search.path().is_empty() && !search.tally().is_done();
    View {
        toolbar: [size_controls(spec, walk.n()), vec![Control::Setting(&FIND), Control::Setting(&MODE)]].concat(),
        more,
        columns: vec![
            Column::new(4.4, vec![Pane::board(walk.n())]),
            Column::new(4.9, middle(walk, context)),
            Column::new(3.0, side),
        ],
        transport: vec![Button::new("Skip subtree", Action::new("skip", "")).enabled(can_skip).shortcut("s").into()],
        replies: if predicting { Quiz::replies(search) } else { Vec::new() },
        conceal: predicting,
    }
}

fn middle(walk: &Walk, context: Context) -> Vec<Pane> {
    let predicting = walk.quiz.is_some();
    let shows = |pane| if predicting { pane == "tree" } else { settings::beside(context.spec, pane) };
    let tree = || {
        let hint = if walk.whole_tree.is_some() { "choose a board to go there" } else { "a wedge counts its nodes" };
        let pane = Pane::new("tree", "Recursion tree").hint(hint).canvas("Recursion tree", 1.0).zoomable(4.0).grow();
        if predicting { pane } else { pane.control(Control::Setting(&AHEAD)) }
    };
    [
        shows("tree").then(tree),
        shows("formulation").then(|| formulation::pane(walk.search(), context.naming(walk.n()), walk.heat.is_none())),
        walk.spaces.as_ref().filter(|_| shows("space")).map(formulation::Spaces::pane),
        shows("bits").then(|| bits::pane(walk.search())),
        Some(Pane::new("solutions", "").framed().canvas("Solutions found so far", 9.0)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// N, or with a board of the viewer's own, the ways to change that.
pub fn size_controls(spec: &RunSpec, n: u32) -> Vec<Control> {
    if !settings::has_board(spec) {
        return vec![Control::Setting(&N)];
    }
    vec![
        Control::button("Edit in Play", Action::open(Link::parse("lesson=play").with(BOARD.name, spec.text(&BOARD)))),
        Control::button("Empty the board", Action::set(format!("board=&n={n}"))),
    ]
}

fn counters(search: &Backtrack) -> Block {
    let failures = match search.options().prune {
        Prune::None | Prune::Columns => ("Failed boards", kind::CLASH),
        _ => ("Dead ends", kind::DEAD_END),
    };
    let rows = [
        ("Queens placed", kind::PLACE),
        ("Cells rejected", kind::REJECT),
        failures,
        ("Backtracks", kind::BACKTRACK),
        ("Solutions", kind::SOLUTION),
    ];
    Block::counters(&rows.map(|(label, kind)| (label, search.tally().count(kind))))
}
