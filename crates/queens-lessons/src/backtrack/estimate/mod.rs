//! Estimate: how big a search tree is, found by random probes instead of by searching it.

mod pictures;
mod state;
mod words;

use queens_core::Cell;
use queens_core::internal::backtrack::{ProbeEvent, Probes};
use queens_player::job::News;
use queens_player::keys::{AXIS, SEED};
use queens_player::lesson::{Appearance, Assessment, Background, Interaction, Playback};
use queens_player::transport::{StepSize, Transport};
use queens_player::view::{Column, Control, Narration, Pane, View};
use queens_player::{Context, Fields, Frame, Link, NoCommand, Opened, RunSpec, Scene};
use queens_words::{phrase, say};

use super::settings::{self, MODE, N, PRUNE, size_controls};
use super::surveyor::{Survey, Surveyor};
use super::{cells, practice};
use crate::common;
use state::Estimating;

pub fn open(spec: &RunSpec) -> Opened {
    let search = settings::start(spec.get(&AXIS), &common::board(spec, &N)?, settings::options(spec))?;
    Ok(Box::new(Estimating::new(&search, spec)))
}

impl Appearance for Estimating {
    fn view(&self, context: Context) -> View {
        let chart =
            Pane::new("chart", say!("backtrack-estimate-chart-title")).hint(say!("backtrack-estimate-chart-hint"));
        let levels = Pane::new("levels", say!("backtrack-estimate-levels-title"));
        View {
            toolbar: [size_controls(context.spec, self.probes().search().start()), vec![Control::Setting(&MODE)]]
                .concat(),
            more: vec![Control::Setting(&AXIS), Control::Setting(&PRUNE), Control::Setting(&SEED)],
            columns: vec![
                Column::new(4.4, vec![Pane::board(self.n())]),
                Column::new(4.6, vec![chart.canvas(say!("backtrack-estimate-chart-label"), 1.2).grow()]),
                Column::new(
                    3.3,
                    vec![
                        levels.canvas(words::levels(self), 1.0).grow(),
                        Pane::new("counters", say!("backtrack-estimate-counters-title")).block(words::counters(self)),
                    ],
                ),
            ],
            ..View::default()
        }
    }

    fn narrate(&self, context: Context) -> Narration {
        words::narrate(self, context)
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "board" => pictures::board(self, frame, scene),
            "chart" => pictures::convergence(self, frame, scene),
            _ => pictures::levels(self, frame, scene),
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.probes().search().board().queens().to_vec()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        cells::describe(self.probes().search(), cell, context.naming(self.n()))
    }
}

impl Assessment for Estimating {}

impl Playback for Estimating {
    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.timeline)
    }

    fn step_sizes(&self) -> &'static [StepSize] {
        const {
            &[
                StepSize::every_step("cell", phrase!("backtrack-by-queen")),
                StepSize::up_to::<Probes>("probe", phrase!("backtrack-by-probe"), &["estimate"]),
            ]
        }
    }

    fn detail(&self) -> Fields {
        let probes = self.probes();
        match probes.event() {
            Some(ProbeEvent::Choose { cell, among }) => Fields::new().at(cell).with("among", among),
            Some(ProbeEvent::Estimate) => Fields::new().with("nodes", probes.levels().iter().sum::<f64>()),
            _ => Fields::new(),
        }
    }
}

impl Interaction for Estimating {
    type Command = NoCommand;

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        practice::adapt(context.spec, next)
    }
}

impl Background for Estimating {
    type Job = Surveyor;

    fn work(&mut self) -> bool {
        self.record() || (self.census.is_within_reach() && self.census.work())
    }

    fn jobs(&self, cores: usize) -> Vec<Survey> {
        if self.census.is_within_reach() { self.tree.surveys(&self.census, cores) } else { Vec::new() }
    }

    fn hear(&mut self, news: News<Surveyor>) {
        if let Some(sizes) = news.report {
            self.tree.deliver(&mut self.census, &news.input, &sizes);
        }
    }
}
