//! Direct search, step by step.

use queens_core::cover::SizeError;
use queens_core::internal::cover::{DirectEvent, DirectSearch, Node, Verdict};
use queens_core::timeline::{Goal, Timeline};
use queens_core::{Cell, Stepper};
use queens_player::job::NoJob;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::transport::{Mark, StepSize, Transport};
use queens_player::view::{Block, Column, Item, Narration, Pane, View};
use queens_player::{Action, Context, Fields, Frame, Scene};
use queens_player::{Link, RunSpec};
use queens_scene::draw::board::Legend;
use queens_scene::draw::chart::placard;
use queens_scene::draw::marks::Glyph;
use queens_scene::draw::tree::{Below, Level, Rung, Visit, tall_ladder};
use queens_scene::naming::Naming;
use queens_scene::theme::Tone;
use queens_tasks::Subject;
use queens_words::number::compact;
use queens_words::text::sentences;
use queens_words::{phrase, say};

use super::command::Command;
use super::picture::{self, covering};
use super::setup::{Setup, code};
use crate::common;

pub struct Direct {
    setup: Setup,
    timeline: Timeline<DirectSearch>,
}

/// `label` is handed the node's name.
fn rung(
    naming: Naming,
    cell: Option<Cell>,
    visit: Visit,
    action: Action,
    label: impl Fn(&str) -> String,
) -> Rung<Action> {
    let (text, name) = match cell {
        Some(cell) => (naming.bare(cell), say!("cover-node-queen", cell = naming.cell(cell))),
        None => (say!("cover-tree-root"), say!("cover-node-root")),
    };
    Rung { text, visit, below: Below::Nothing, action, label: label(&name) }
}

fn visited(naming: Naming, node: &Node, visit: Visit) -> Rung<Action> {
    let with = |below, label: &dyn Fn(&str) -> String| Rung {
        below,
        ..rung(naming, node.fixing.map(|fixing| fixing.cell), visit, Action::Seek(node.step), label)
    };
    let positions = node.size;
    match node.verdict {
        Some(Verdict::Cover) => with(Below::Glyph(Glyph::Check, Tone::Good), &|node| say!("cover-node-cover", node)),
        Some(Verdict::Infeasible) => {
            with(Below::Glyph(Glyph::Cross, Tone::Bad), &|node| say!("cover-node-dead-end", node))
        }
        _ if visit == Visit::OnPath => with(Below::Nothing, &|node| say!("cover-node-on-path", node)),
        _ => with(Below::Wedge(compact(positions), None), &|node| say!("cover-node-failed", node, positions)),
    }
}

impl Direct {
    pub fn new(setup: Setup) -> Result<Self, SizeError> {
        Ok(Self { timeline: Timeline::new(DirectSearch::new(setup.model)?), setup })
    }

    fn draw_tree(&self, frame: &Frame, scene: &mut Scene) {
        let state = self.timeline.current();
        let (path, naming) = (state.trail().path(), frame.context.naming(self.setup.model.n()));
        let Some(root) = path.first() else {
            return placard(scene, frame.area, &say!("cover-tree-empty"));
        };
        let mut levels =
            vec![Level { title: format!("k = {}", state.budget()), nodes: vec![visited(naming, root, Visit::OnPath)] }];
        for (depth, node) in path.iter().enumerate() {
            let mut nodes: Vec<_> = node.children.iter().map(|child| visited(naming, child, Visit::Finished)).collect();
            nodes.extend(path.get(depth + 1).map(|child| visited(naming, child, Visit::OnPath)));
            for cell in state.candidates(depth) {
                let action = Command::Ahead { depth, sibling: nodes.len() }.into();
                nodes.push(rung(naming, Some(cell), Visit::Ahead, action, |node| say!("cover-node-ahead", node)));
            }
            levels.push(Level { title: say!("cover-tree-level", number = depth + 1), nodes });
        }
        let depths = (self.timeline.previous().queens().len(), state.queens().len());
        tall_ladder(scene, &frame.outlook(), &levels, depths, frame.area.h / f64::from(state.budget() + 1));
    }

    fn draw_board(&self, frame: &Frame, scene: &mut Scene) {
        let state = self.timeline.current();
        let grid = picture::board(scene, frame, self.setup.model.n());
        let uncovered = picture::gaps(scene, grid, state.queens());
        picture::rays(scene, grid, state.queens(), 0.7);
        if let Some(cell) = frame.context.cell("board") {
            picture::light(scene, grid, covering(cell));
        }
        for cell in state.candidates(state.queens().len()) {
            grid.badge(scene, cell, Glyph::Text("?"), Tone::CellAccent);
        }
        if let Some(cell) = state.target() {
            grid.outline(scene, cell, cell, Tone::CellAccent);
        }
        if let Some(DirectEvent::DeadEnd(cell)) = state.event() {
            grid.outline(scene, cell, cell, Tone::CellBad);
            grid.badge(scene, cell, Glyph::Cross, Tone::CellBad);
        }
        picture::queens(scene, grid, frame, self.timeline.previous().queens(), state.queens());
        let legend = [Legend::Glyph(Glyph::Text("?"), Tone::Accent, phrase!("cover-legend-to-try"))];
        grid.footer(scene, &uncovered, &legend);
    }

    fn seek_ahead(&mut self, depth: usize, sibling: usize) {
        let Some(parent) = self.timeline.current().trail().path().get(depth).map(|node| node.step) else { return };
        // The goal is passed once the parent has opened that child, or has itself been left.
        self.timeline.seek(Goal::First(Box::new(move |state| {
            let path = state.trail().path();
            match path.get(depth).filter(|node| node.step == parent) {
                Some(node) => node.children.len() + usize::from(path.len() > depth + 1) > sibling,
                None => state.tally().steps() > parent,
            }
        })));
    }

    fn rounds(&self) -> Block {
        let state = self.timeline.current();
        let item = |k: usize, text: String| Item::new(text).action(Command::Round(k));
        let mut items = Vec::new();
        for (k, &positions) in (1..).zip(state.refuted()) {
            let tried = say!("cover-round-positions", positions);
            items.push(item(k, say!("cover-round-too-few", k)).tone(Tone::Bad).detail(tried));
        }
        let k = state.budget() as usize;
        items.extend(match state.event() {
            None => Some(item(1, say!("cover-round-first", k = 1)).tone(Tone::Muted)),
            Some(DirectEvent::Refuted(_)) => None,
            Some(DirectEvent::Cover | DirectEvent::Done) => {
                Some(item(k, say!("cover-round-cover", k)).tone(Tone::Good))
            }
            _ => Some(item(k, say!("cover-round-searching", k)).active(true)),
        });
        Block::List(items)
    }
}

impl Appearance for Direct {
    fn view(&self, context: Context) -> View {
        let line = self.timeline.current().event().and_then(|event| match event {
            DirectEvent::Raise(_) => Some(0),
            DirectEvent::Refuted(_) => Some(1),
            DirectEvent::Cover => Some(3),
            DirectEvent::DeadEnd(_) if self.queens().len() as u32 == self.timeline.current().budget() => Some(4),
            DirectEvent::Pick(_) => Some(5),
            DirectEvent::DeadEnd(_) => Some(6),
            DirectEvent::Place(_) => Some(7),
            DirectEvent::Backtrack(_) => Some(8),
            DirectEvent::Done => None,
        });
        let tree = Pane::new("tree", phrase!("cover-tree-title")).hint(phrase!("cover-tree-hint"));
        self.setup.view(vec![
            Column::new(4.4, vec![Pane::board(self.setup.model.n())]),
            Column::new(5.0, vec![tree.canvas(phrase!("cover-tree-label"), 1.1).zoomable(3.0).grow()]),
            Column::new(
                3.1,
                vec![
                    code(phrase!("cover-direct-code"), line, context),
                    Pane::new("rounds", phrase!("cover-rounds-title")).grow().block(self.rounds()),
                ],
            ),
        ])
    }

    fn narrate(&self, context: Context) -> Narration {
        let (state, naming) = (self.timeline.current(), context.naming(self.setup.model.n()));
        let (queens, cells) = (state.budget(), state.uncovered().len());
        let (badge, tone, text) = match state.event() {
            None => return self.setup.opening(phrase!("cover-direct-start")),
            Some(_) if context.fast && !state.tally().is_done() => return common::at_speed(),
            Some(DirectEvent::Raise(_)) => (phrase!("cover-raise-badge"), Tone::Accent, say!("cover-raise", queens)),
            Some(DirectEvent::Pick(cell)) => {
                let count = state.candidates(state.queens().len()).len();
                (phrase!("cover-pick-badge"), Tone::Accent, say!("cover-pick", cell = naming.cell(cell), count))
            }
            Some(DirectEvent::Place(cell)) => {
                (phrase!("cover-place-badge"), Tone::Accent, say!("cover-place", cell = naming.cell(cell), cells))
            }
            Some(DirectEvent::DeadEnd(_)) if state.queens().len() as u32 == queens => {
                (phrase!("cover-dead-end-badge"), Tone::Bad, say!("cover-dead-end-no-queen", cells))
            }
            Some(DirectEvent::DeadEnd(cell)) => {
                (phrase!("cover-dead-end-badge"), Tone::Bad, say!("cover-dead-end-no-place", cell = naming.cell(cell)))
            }
            Some(DirectEvent::Backtrack(cell)) => {
                (phrase!("cover-backtrack-badge"), Tone::Warn, say!("cover-backtrack", cell = naming.cell(cell)))
            }
            Some(DirectEvent::Refuted(_)) => {
                let tried = say!("cover-refuted-tried", positions = state.refuted().last().unwrap_or(&0));
                (phrase!("cover-refuted-badge"), Tone::Bad, sentences([tried, say!("cover-refuted", queens)]))
            }
            Some(DirectEvent::Cover) if queens == 0 => {
                (phrase!("cover-nothing-to-cover-badge"), Tone::Good, say!("cover-nothing-to-cover"))
            }
            Some(DirectEvent::Cover) => (phrase!("cover-found-badge"), Tone::Good, say!("cover-found", queens)),
            Some(DirectEvent::Done) if state.refuted().is_empty() => {
                (phrase!("cover-proven-badge"), Tone::Good, say!("cover-direct-done-at-once", queens))
            }
            Some(DirectEvent::Done) => (phrase!("cover-proven-badge"), Tone::Good, say!("cover-direct-done", queens)),
        };
        self.setup.qualified(Narration::new(badge, tone, text))
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        if pane == "tree" { self.draw_tree(frame, scene) } else { self.draw_board(frame, scene) }
    }

    fn queens(&self) -> Vec<Cell> {
        let queens = self.timeline.current().queens();
        Cell::all(self.setup.model.n()).filter(|cell| queens.contains(cell)).collect()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let state = self.timeline.current();
        let is_candidate = state.candidates(state.queens().len()).contains(&cell);
        let own = picture::describe(context.naming(self.setup.model.n()), state.queens(), cell);
        let target = (state.target() == Some(cell)).then(|| say!("cover-cell-target"));
        sentences([own].into_iter().chain(target).chain(is_candidate.then(|| say!("cover-cell-candidate"))))
    }
}

impl Assessment for Direct {
    fn subject(&self) -> Option<Subject> {
        Some(self.setup.subject(self.queens()))
    }
}

impl Playback for Direct {
    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.timeline)
    }

    fn step_sizes(&self) -> &'static [StepSize] {
        const STEP_SIZES: &[StepSize] = &[
            StepSize::every_step("step", phrase!("cover-by-event")),
            StepSize::up_to::<DirectSearch>("queen", phrase!("cover-by-queen"), &["place", "refuted", "cover"]),
            StepSize::up_to::<DirectSearch>("round", phrase!("cover-by-round"), &["refuted", "cover"]),
        ];
        STEP_SIZES
    }

    fn marks(&self) -> &'static [Mark] {
        const {
            &[
                Mark::on::<DirectSearch>("refuted", Glyph::Cross, Tone::Bad, phrase!("cover-mark-too-few")),
                Mark::on::<DirectSearch>("cover", Glyph::Check, Tone::Good, phrase!("cover-mark-cover")),
            ]
        }
    }

    fn detail(&self) -> Fields {
        use DirectEvent::{Backtrack, DeadEnd, Pick, Place};
        let state = self.timeline.current();
        let detail = Fields::new().with("k", state.budget());
        match state.event() {
            Some(Pick(cell) | Place(cell) | DeadEnd(cell) | Backtrack(cell)) => detail.at(cell),
            _ => detail,
        }
    }
}

impl Interaction for Direct {
    type Command = Command;

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        self.setup.adapt(next, context.spec)
    }

    fn act(&mut self, input: Input<Command>, _: Context) -> Reply {
        match input {
            Input::Command(Command::Round(k)) => {
                self.timeline.seek(Goal::First(Box::new(move |state| state.refuted().len() >= k)));
            }
            Input::Command(Command::Ahead { depth, sibling }) => self.seek_ahead(depth, sibling),
            _ => return self.setup.act(&input),
        }
        Reply::Nothing
    }
}

impl Background for Direct {
    type Job = NoJob;
}
