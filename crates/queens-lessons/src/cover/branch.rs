//! Branch and bound, step by step.

use queens_core::cover::{Family, SizeError};
use queens_core::internal::cover::{BranchAndBound, BranchEvent, Fixing, Relaxation};
use queens_core::timeline::Timeline;
use queens_core::{Cell, Stepper};
use queens_player::job::NoJob;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::transport::{Kinds, Mark, StepSize, Transport};
use queens_player::view::{Block, Column, Narration, Pane, View};
use queens_player::{Context, Fields, Frame, Scene};
use queens_player::{Link, RunSpec};
use queens_scene::draw::board::Legend;
use queens_scene::draw::marks::{self, Glyph};
use queens_scene::geometry::{lerp, rounded};
use queens_scene::naming::Naming;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_tasks::Subject;
use queens_words::text::sentences;
use queens_words::{phrase, say};
use serde_json::Value;

use super::branch_tree;
use super::command::Command;
use super::picture::{self, covering, number, variable};
use super::setup::{Setup, code};
use crate::common;

/// The least side of a cell on which the fractions of neighbours keep apart. Smaller cells show one at a time.
const ROOMY: f64 = 28.0;

pub struct Branch {
    setup: Setup,
    timeline: Timeline<BranchAndBound>,
}

/// The values on show: the current node's, and at the end the best cover.
fn values(state: &BranchAndBound) -> Vec<(Cell, f64)> {
    let whole = |queens: &[Cell]| queens.iter().map(|&queen| (queen, 1.0)).collect();
    match (state.event(), state.relaxation()) {
        (Some(BranchEvent::Done), _) => whole(state.incumbent().unwrap_or_default()),
        (_, Some(point)) => point.values.clone(),
        _ => state.trail().fixings().iter().filter(|fixing| fixing.queen).map(|fixing| (fixing.cell, 1.0)).collect(),
    }
}

fn value(values: &[(Cell, f64)], cell: Cell) -> f64 {
    values.iter().find(|entry| entry.0 == cell).map_or(0.0, |entry| entry.1)
}

/// What the current node's relaxation was asked, and what it gave.
fn relaxed(state: &BranchAndBound, naming: Naming) -> String {
    let fixing = state.trail().path().last().and_then(|node| node.fixing);
    let fixed = fixing.map(|fixing| (variable(naming, fixing.cell), u8::from(fixing.queen)));
    match (fixed, state.relaxation().map(|point| number(point.bound))) {
        (None, Some(bound)) => say!("cover-relax-root", bound),
        (None, None) => say!("cover-relax-root-infeasible"),
        (Some((variable, value)), Some(bound)) => say!("cover-relax-fixed", variable, value, bound),
        (Some((variable, value)), None) => say!("cover-relax-fixed-infeasible", variable, value),
    }
}

/// A bound as traces have it: to four decimals, and with none where it is whole.
fn traced(bound: f64) -> Value {
    let bound = rounded(bound, 4);
    if bound.fract() == 0.0 { (bound as u64).into() } else { bound.into() }
}

impl Branch {
    pub fn new(setup: Setup) -> Result<Self, SizeError> {
        Ok(Self { timeline: Timeline::new(BranchAndBound::new(setup.model)?), setup })
    }

    fn draw_board(&self, frame: &Frame, scene: &mut Scene) {
        let state = self.timeline.current();
        let grid = picture::board(scene, frame, self.setup.model.n());
        let (before, now) = (values(self.timeline.previous()), values(state));
        if matches!(state.event(), Some(BranchEvent::Integral | BranchEvent::Done)) {
            picture::rays(scene, grid, &self.queens(), frame.t);
        }
        if let Some(cell) = frame.context.cell("board").filter(|_| self.setup.model.has(Family::Covering)) {
            picture::light(scene, grid, covering(cell));
        }
        let fixings = state.trail().fixings();
        for &Fixing { cell, queen } in &fixings {
            if queen {
                grid.tint(scene, &[cell], Tone::CellGood, 0.35);
            } else {
                marks::glyph(scene, Glyph::Cross, grid.centre(cell), grid.side() * 0.3, Tone::CellBad);
            }
        }
        let size = (grid.side() * 0.2).clamp(10.0, 16.0);
        let branched = if let Some(BranchEvent::Branch(cell)) = state.event() { Some(cell) } else { None };
        let is_roomy = grid.side() >= ROOMY;
        let fraction = |cell| {
            let value = value(&now, cell);
            (value > 0.0 && value < 0.999_999).then(|| number(value).to_string())
        };
        for cell in Cell::all(grid.n) {
            let (area, target) = (grid.cell(cell), value(&now, cell));
            let shown = lerp(value(&before, cell), target, frame.t);
            if state.event().is_none() {
                let name = if grid.side() > 60.0 { variable(frame.context.naming(grid.n), cell) } else { "u".into() };
                scene.text(area.centre(), size, &name).fill(Tone::Queen).alpha(0.7 * frame.t);
            }
            if shown > 0.0 {
                // A queen's area is her value.
                scene.queen(area.at(0.5, lerp(0.38, 0.5, shown * shown)), grid.side() * 0.92 * shown.sqrt());
            }
            if fixings.contains(&Fixing { cell, queen: true }) {
                grid.tag(scene, cell, "=1");
            } else if let Some(text) = fraction(cell).filter(|_| is_roomy) {
                let at = area.at(0.5, 1.0).moved(0.0, -0.7 * size);
                scene.text(at, size, &text).within(grid.side() - 2.0).fill(Tone::Queen).bold();
            }
        }
        if let Some(cell) = branched {
            grid.outline(scene, cell, cell, Tone::CellAccent);
        }
        if !is_roomy
            && let Some(cell) = frame.context.cell("board").or(branched)
            && let Some(text) = fraction(cell)
        {
            grid.tag(scene, cell, &text);
        }
        let sum = match (state.event(), state.relaxation()) {
            (None, _) => say!("cover-footer-objective"),
            (Some(BranchEvent::Done), _) => say!("cover-footer-sum", sum = now.len()),
            (_, Some(point)) => say!("cover-footer-sum", sum = number(point.bound)),
            (_, None) => say!("cover-mark-infeasible"),
        };
        let legend = [
            Legend::Glyph(Glyph::Text("=1"), Tone::Ink, phrase!("cover-legend-forced")),
            Legend::Glyph(Glyph::Cross, Tone::Bad, phrase!("cover-legend-ruled-out")),
        ];
        grid.footer(scene, &sum, if fixings.is_empty() { &[] } else { &legend });
    }
}

impl Appearance for Branch {
    fn view(&self, context: Context) -> View {
        let state = self.timeline.current();
        let line = state.event().and_then(|event| match event {
            BranchEvent::Relax => Some(1),
            BranchEvent::Infeasible => Some(2),
            BranchEvent::Bound => Some(3),
            BranchEvent::Integral => Some(5),
            BranchEvent::Branch(_) => Some(6),
            BranchEvent::Done => None,
        });
        let count = |kinds: Kinds| kinds.count(state.tally());
        let counters = Block::counters(&[
            (phrase!("cover-count-relaxations"), state.nodes()),
            (phrase!("cover-count-infeasible"), count(const { Kinds::of::<BranchAndBound>(&["infeasible"]) })),
            (phrase!("cover-count-bound"), count(const { Kinds::of::<BranchAndBound>(&["bound"]) })),
            (phrase!("cover-count-integral"), count(const { Kinds::of::<BranchAndBound>(&["integral"]) })),
        ]);
        let (best_hint, best_label) = match state.incumbent().map(<[Cell]>::len) {
            Some(queens) => (say!("cover-incumbent-hint", queens), say!("cover-incumbent-label", queens)),
            None => (say!("cover-incumbent-hint-none"), say!("cover-incumbent-label-none")),
        };
        let tree = Pane::new("tree", phrase!("cover-bounds-title")).hint(phrase!("cover-bounds-hint"));
        let chart = Pane::new("chart", phrase!("cover-chart-title"));
        self.setup.view(vec![
            Column::new(4.4, vec![Pane::board(self.setup.model.n())]),
            Column::new(
                5.0,
                vec![
                    tree.canvas(phrase!("cover-bounds-label"), 1.4).zoomable(12.0).grow(),
                    chart.canvas(phrase!("cover-chart-label"), 3.6),
                ],
            ),
            Column::new(
                3.1,
                vec![
                    code(phrase!("cover-branch-code"), line, context),
                    Pane::new("incumbent", phrase!("cover-incumbent-title"))
                        .hint(best_hint)
                        .canvas(best_label, 2.5)
                        .grow(),
                    Pane::new("counters", phrase!("cover-counters-title")).block(counters),
                ],
            ),
        ])
    }

    fn narrate(&self, context: Context) -> Narration {
        let state = self.timeline.current();
        let naming = context.naming(self.setup.model.n());
        let bound = state.relaxation().map_or(0.0, |point| point.bound);
        let queens = state.incumbent().map_or(0, <[Cell]>::len);
        let (badge, tone, text) = match state.event() {
            None => return self.setup.opening(phrase!("cover-branch-start")),
            Some(_) if context.fast && !state.tally().is_done() => return common::at_speed(),
            Some(BranchEvent::Relax) => (phrase!("cover-relax-badge"), Tone::Accent, relaxed(state, naming)),
            Some(BranchEvent::Branch(cell)) => {
                let (variable, value) = (variable(naming, cell), number(value(&values(state), cell)));
                (phrase!("cover-branch-badge"), Tone::Accent, say!("cover-branch", variable, value))
            }
            Some(BranchEvent::Infeasible) => (phrase!("cover-infeasible-badge"), Tone::Bad, say!("cover-infeasible")),
            Some(BranchEvent::Bound) => {
                let text = say!("cover-bound", bound = number(bound), least = Relaxation::whole(bound), queens);
                (phrase!("cover-bound-badge"), Tone::Warn, text)
            }
            Some(BranchEvent::Integral) => {
                let least = state.history().last().map_or(0, |known| Relaxation::whole(known.bound));
                let text = if (least as usize) < queens {
                    say!("cover-integral-unproven", queens, least)
                } else {
                    say!("cover-integral-least", queens)
                };
                (phrase!("cover-integral-badge"), Tone::Good, text)
            }
            Some(BranchEvent::Done) => (phrase!("cover-proven-badge"), Tone::Good, say!("cover-branch-done", queens)),
        };
        self.setup.qualified(Narration::new(badge, tone, text))
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "tree" => branch_tree::tree(scene, frame, self.timeline.previous(), self.timeline.current()),
            "chart" => branch_tree::chart(scene, frame, self.timeline.current()),
            "incumbent" => {
                let grid = Grid { area: frame.area.trim(4.0, 0.0, 4.0, 8.0).square(), n: self.setup.model.n() };
                grid.miniature(scene, self.timeline.current().incumbent().unwrap_or_default());
            }
            _ => self.draw_board(frame, scene),
        }
    }

    fn queens(&self) -> Vec<Cell> {
        values(self.timeline.current()).iter().filter(|entry| entry.1 > 0.999_999).map(|entry| entry.0).collect()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let (state, naming) = (self.timeline.current(), context.naming(self.setup.model.n()));
        let values = values(state);
        let is_fixed = state.trail().fixings().iter().any(|fixing| fixing.cell == cell);
        let (name, value) = (naming.cell(cell), number(value(&values, cell)));
        let own = if is_fixed {
            say!("cover-cell-fixed", cell = name, value)
        } else {
            say!("cover-cell-value", cell = name, value)
        };
        let terms: Vec<f64> = values.iter().filter(|entry| covering(cell).has(entry.0)).map(|entry| entry.1).collect();
        if terms.is_empty() {
            return sentences([own, say!("cover-cell-unguarded")]);
        }
        let written: Vec<String> = terms.iter().map(|&term| number(term).to_string()).collect();
        sentences([own, say!("cover-cell-constraint", terms = written.join(" + "), sum = number(terms.iter().sum()))])
    }
}

impl Assessment for Branch {
    fn subject(&self) -> Option<Subject> {
        Some(self.setup.subject(self.queens()))
    }
}

impl Playback for Branch {
    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.timeline)
    }

    fn step_sizes(&self) -> &'static [StepSize] {
        const STEP_SIZES: &[StepSize] = &[
            StepSize::every_step("step", phrase!("cover-by-event")),
            StepSize::up_to::<BranchAndBound>(
                "node",
                phrase!("cover-by-node"),
                &["branch", "infeasible", "bound", "integral"],
            ),
            StepSize::up_to::<BranchAndBound>("cover", phrase!("cover-by-cover"), &["integral"]),
        ];
        STEP_SIZES
    }

    fn marks(&self) -> &'static [Mark] {
        const {
            &[
                Mark::on::<BranchAndBound>("infeasible", Glyph::Cross, Tone::Bad, phrase!("cover-mark-infeasible")),
                Mark::on::<BranchAndBound>("integral", Glyph::Check, Tone::Good, phrase!("cover-mark-better-cover")),
            ]
        }
    }

    fn detail(&self) -> Fields {
        let state = self.timeline.current();
        let detail = Fields::new().with("bound", state.relaxation().map(|point| traced(point.bound)));
        match state.event() {
            Some(BranchEvent::Branch(cell)) => detail.at(cell),
            _ => detail,
        }
    }
}

impl Interaction for Branch {
    type Command = Command;

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        self.setup.adapt(next, context.spec)
    }

    fn act(&mut self, input: Input<Command>, _: Context) -> Reply {
        self.setup.act(&input)
    }
}

impl Background for Branch {
    type Job = NoJob;
}
