//! The controls and the arrangement of the panes.

use queens_core::Stepper;
use queens_core::backtrack::{Backtrack, Order, Prune, kind};
use queens_player::Context;
use queens_player::keys::{AXIS, SEED};
use queens_player::view::{Block, Button, Column, Control, Pane, View};
use queens_words::{phrase, say};

use super::command::Command;
use super::predict::Quiz;
use super::settings::{self, FIND, MODE, ORDER, PRUNE, VIEW};
use super::spaces::Spaces;
use super::state::Watching;
use super::{bits, code, domains, formulation};

pub fn view(lesson: &Watching, context: Context) -> View {
    let walk = &lesson.walk;
    let (search, spec, predicting) = (walk.search(), context.spec, lesson.quiz.is_some());
    let mut more = vec![Control::Setting(&AXIS), Control::Setting(&ORDER), Control::Setting(&PRUNE)];
    more.extend((search.options().order == Order::Random).then_some(Control::Setting(&SEED)));
    if !predicting {
        more.push(Control::Setting(&VIEW));
        more.extend(lesson.trees.options(walk));
    }
    let weights = if lesson.trees.is_wide() { [3.1, 6.3, 2.9] } else { [4.4, 4.9, 3.0] };

    let mut side = vec![
        code::pane(walk, context),
        lesson.quiz.as_ref().map_or_else(
            || Pane::new("stack", say!("backtrack-stack-title")).block(code::stack(walk, context)),
            Quiz::pane,
        ),
    ];
    if settings::has_counters(spec) {
        side.push(Pane::new("counters", say!("backtrack-counters-title")).block(counters(search)));
    }
    let can_skip = !search.path().is_empty() && !search.tally().is_done();
    View {
        toolbar: [
            settings::size_controls(spec, search.start()),
            vec![Control::Setting(&FIND), Control::Setting(&MODE)],
        ]
        .concat(),
        more,
        columns: vec![
            Column::new(weights[0], vec![Pane::board(walk.n())]),
            Column::new(weights[1], middle(lesson, context)),
            Column::new(weights[2], side),
        ],
        transport: vec![
            Button::new(say!("backtrack-skip-subtree"), Command::SkipSubtree).enabled(can_skip).shortcut("s").into(),
        ],
        replies: if predicting { Quiz::replies(search) } else { Vec::new() },
        conceal: predicting,
    }
}

fn middle(lesson: &Watching, context: Context) -> Vec<Pane> {
    let (walk, predicting) = (&lesson.walk, lesson.quiz.is_some());
    let shows = |pane| if predicting { pane == "tree" } else { settings::beside(context.spec, pane) };
    [
        shows("tree").then(|| lesson.trees.pane(walk, context)),
        shows("formulation").then(|| formulation::pane(walk.search(), context.naming(walk.n()), walk.heat.is_none())),
        lesson.spaces.as_ref().map(Spaces::pane),
        shows("bits").then(|| bits::pane(walk.search())),
        shows("domains").then(|| domains::pane(walk, context)),
        Some(
            Pane::untitled("solutions", say!("backtrack-pane-solutions"))
                .framed()
                .canvas(say!("backtrack-strip-label"), 9.0),
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn counters(search: &Backtrack) -> Block {
    let failures = match search.options().prune {
        Prune::None | Prune::Columns => (phrase!("backtrack-counter-failed-boards"), kind::CLASH),
        _ => (phrase!("backtrack-counter-dead-ends"), kind::DEAD_END),
    };
    let rows = [
        (phrase!("backtrack-counter-placed"), kind::PLACE),
        (phrase!("backtrack-counter-rejected"), kind::REJECT),
        failures,
        (phrase!("backtrack-counter-backtracks"), kind::BACKTRACK),
        (phrase!("backtrack-counter-solutions"), kind::SOLUTION),
    ];
    let removed =
        (search.options().prune == Prune::Arc).then_some((phrase!("backtrack-counter-removed"), kind::REMOVE));
    let mut counts: Vec<_> =
        rows.into_iter().chain(removed).map(|(label, kind)| (label, search.tally().count(kind))).collect();
    // As textbooks count them: the root, and every child that was looked at.
    let checked = 1 + search.tally().count(kind::PLACE) + search.tally().count(kind::REJECT);
    counts.insert(2, (phrase!("backtrack-counter-checked"), checked));
    Block::counters(&counts)
}
