//! The controls and the arrangement of the panes.

use queens_core::Stepper;
use queens_core::backtrack::{Backtrack, Order, Prune, kind};
use queens_core::link::Link;
use queens_core::spec::RunSpec;

use super::settings::{self, AHEAD, FIND, N, ORDER, PRUNE};
use super::{Walk, code};
use crate::keys::{BOARD, SEED};
use crate::lesson::Context;
use crate::view::{Action, Block, Button, Column, Control, Pane, View};

pub fn view(walk: &Walk, context: Context) -> View {
    let (search, spec) = (walk.search(), context.spec);
    let mut more = vec![Control::Setting(&ORDER), Control::Setting(&PRUNE)];
    more.extend((search.options().order == Order::Random).then_some(Control::Setting(&SEED)));

    let tree = Pane::new("tree", "Recursion tree")
        .hint(if walk.whole_tree.is_some() { "click a board to go there" } else { "wedges count finished nodes" })
        .control(Control::Setting(&AHEAD))
        .canvas("Recursion tree", 1.0)
        .zoomable(4.0)
        .grow();
    let solutions = Pane::new("solutions", "").framed().canvas("Solutions found so far", 9.0);
    let mark = if walk.heat.is_some() { "" } else { code::mark(search) };
    let side = vec![
        code::listing(search, context).pane(spec, mark),
        Pane::new("stack", "Call stack").block(code::stack(walk, context)),
        Pane::new("counters", "So far").block(counters(search)),
    ];
    let can_skip = !search.path().is_empty() && !search.tally().is_done();
    View {
        toolbar: [size_controls(spec, walk.n()), vec![Control::Setting(&FIND)]].concat(),
        more,
        columns: vec![
            Column::new(4.4, vec![Pane::board(walk.n())]),
            Column::new(4.9, vec![tree, solutions]),
            Column::new(3.0, side),
        ],
        transport: vec![Button::new("Skip subtree", Action::new("skip", "")).enabled(can_skip).shortcut("s").into()],
        ..View::default()
    }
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
