//! The problem as textbooks state it.

use queens_core::Cell;
use queens_core::backtrack::{Backtrack, Event, Prune};
use queens_player::view::{Block, Item, Pane};
use queens_scene::naming::{Naming, Style};
use queens_scene::theme::Tone;
use queens_words::number::subscript;
use queens_words::say;

/// The constraints, with the one that the latest step tested lit up and filled in.
pub fn pane(search: &Backtrack, naming: Naming, resting: bool) -> Pane {
    let (n, base) = (search.position().n(), u32::from(naming.style != Style::FromZero));
    let axis = search.axis();
    let x = |level: u32| format!("x{}", subscript(&(level + base).to_string()));
    let variable = |cell: Cell| x(axis.split(cell).0);
    let assignment = |cell: Cell| format!("{} = {}", variable(cell), axis.split(cell).1 + base);
    let mut items = [format!("xᵢ ∈ {{{base}, …, {}}}", n - 1 + base), "xᵢ ≠ xⱼ".into(), "|xᵢ − xⱼ| ≠ |i − j|".into()]
        .map(Item::new);
    let mut light = |index: usize, tone: Tone, detail: String| {
        items[index] = items[index].clone().active(true).tone(tone).detail(detail);
    };
    let mut broken = |by: Cell, cell: Cell| {
        let [(i, xi), (j, xj)] = [cell, by].map(|cell| axis.split(cell)).map(|(i, xi)| (i + base, xi + base));
        match () {
            () if i == j => light(
                0,
                Tone::Bad,
                say!("backtrack-formulation-two-values", variable = variable(cell), first = xi, second = xj),
            ),
            () if xi == xj => light(1, Tone::Bad, format!("✕ {} = {} = {xi}", variable(cell), variable(by))),
            () => light(2, Tone::Bad, format!("✕ |{xi} − {xj}| = |{i} − {j}|")),
        }
    };
    match search.event().filter(|_| resting) {
        Some(Event::Remove { cell, by }) => {
            let (assignment, variable) = (assignment(cell), x(by.number()));
            light(0, Tone::Bad, say!("backtrack-formulation-unsupported", assignment, variable));
        }
        Some(Event::Reject { cell, by: Some(by) }) if !by.attacks(cell) => {
            light(0, Tone::Bad, say!("backtrack-formulation-removed", assignment = assignment(cell)));
        }
        Some(Event::Reject { cell, by: Some(by) } | Event::Clash(by, cell)) => broken(by, cell),
        Some(Event::Reject { cell, .. }) => {
            light(0, Tone::Bad, say!("backtrack-formulation-blocked", assignment = assignment(cell)));
        }
        Some(Event::Place(cell)) => {
            light(0, Tone::Good, format!("✓ {}", assignment(cell)));
            let tested = [Prune::None, Prune::Columns].iter().position(|&prune| prune == search.options().prune);
            (1..=tested.unwrap_or(2)).for_each(|index| light(index, Tone::Good, say!("backtrack-formulation-holds")));
        }
        Some(Event::Solution) => {
            (0..3).for_each(|index| light(index, Tone::Good, say!("backtrack-formulation-holds-for-all")));
        }
        _ => {}
    }
    let [explicit, columns, diagonals] = items;
    let pane = Pane::new("formulation", say!("backtrack-key-view-formulation"))
        .block(Block::text(say!("backtrack-formulation-goal", first = x(0), last = x(n - 1), axis)))
        .block(Block::note(say!("backtrack-formulation-explicit")))
        .block(Block::List(vec![explicit]))
        .block(Block::note(say!("backtrack-formulation-implicit", axis)))
        .block(Block::List(vec![columns, diagonals]));
    if naming.style == Style::Chess { pane.block(Block::note(say!("counted-from-one"))) } else { pane }
}
