//! Race: two to four strategies on one clock, and a chart of their work against N.

mod chart;
mod entrants;
mod state;
mod track;
mod words;

use queens_core::Cell;
use queens_core::internal::backtrack::Race;
use queens_core::timeline::Timeline;
use queens_player::job::NoJob;
use queens_player::keys::{AXIS, SEED};
use queens_player::lesson::{Appearance, Assessment, Background, Interaction, Playback};
use queens_player::transport::{Mark, StepSize, Transport};
use queens_player::view::{Block, Column, Control, Narration, Pane, View};
use queens_player::{Context, Frame, Link, Opened, RunSpec, Scene};
use queens_scene::draw::marks::Glyph;
use queens_scene::theme::Tone;
use queens_words::{phrase, say};

use super::command::Command;
use super::heat::Heat;
use super::practice;
use super::settings::{self, FIND, MODE, N, size_controls};
use crate::common;
use chart::WorkChart;
use state::Racing;

pub use entrants::RACE;
pub fn open(spec: &RunSpec) -> Opened {
    let entrants = entrants::parse(spec.get(&RACE))?;
    let (board, base) = (common::board(spec, &N)?, settings::options(spec));
    let options: Vec<_> = entrants.iter().map(|entrant| entrant.options(base)).collect();
    let racers =
        options.iter().map(|&options| settings::start(spec.get(&AXIS), &board, options)).collect::<Result<_, _>>()?;
    let (timeline, chart) = (Timeline::new(Race::new(racers)), WorkChart::new(options, board.n()));
    Ok(Box::new(Racing { entrants, timeline, heats: Vec::new(), chart }))
}

impl Appearance for Racing {
    fn view(&self, context: Context) -> View {
        let board = self.racers()[0].start();
        let chart = Pane::new("chart", say!("backtrack-race-chart-title")).hint(say!("backtrack-race-chart-hint"));
        let entrants =
            Pane { blocks: entrants::controls(&self.entrants), ..Pane::new("strategies", say!("backtrack-key-race")) };
        View {
            toolbar: [size_controls(context.spec, board), vec![Control::Setting(&FIND), Control::Setting(&MODE)]]
                .concat(),
            more: vec![Control::Setting(&AXIS), Control::Setting(&SEED)],
            columns: vec![
                Column::new(6.6, vec![Pane::picture(words::standings(self), 1.0)]),
                Column::new(
                    5.4,
                    vec![
                        chart
                            .canvas(say!("backtrack-race-chart-label"), 1.4)
                            .grow()
                            .block(Block::note(say!("backtrack-race-chart-note"))),
                        entrants,
                    ],
                ),
            ],
            ..View::default()
        }
    }

    fn narrate(&self, _: Context) -> Narration {
        words::narrate(self)
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match pane {
            "board" => track::draw(self, frame, scene),
            _ => self.chart.draw(frame, scene, &self.names(|_| true)),
        }
    }

    /// Those of the first racer.
    fn queens(&self) -> Vec<Cell> {
        self.racers()[0].board().queens().to_vec()
    }

    fn describe(&self, _: &str, _: Cell, _: Context) -> String {
        String::new()
    }
}

impl Assessment for Racing {}

impl Playback for Racing {
    fn timeline(&self) -> Option<&dyn Transport> {
        Some(&self.timeline)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(&mut self.timeline)
    }

    fn step_sizes(&self) -> &'static [StepSize] {
        const {
            &[
                StepSize::every_step("cell", phrase!("backtrack-by-tick")),
                StepSize::up_to::<Race>("finish", phrase!("backtrack-by-finish"), &["finish"]),
            ]
        }
    }

    fn marks(&self) -> &'static [Mark] {
        const {
            &[
                Mark::on::<Race>("finish", Glyph::Check, Tone::Good, phrase!("backtrack-mark-finishes")),
                Mark::on::<Race>("done", Glyph::Check, Tone::Good, phrase!("backtrack-mark-last-finish")),
            ]
        }
    }
}

impl Interaction for Racing {
    type Command = Command;

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        practice::adapt(context.spec, next)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        if !context.fast {
            self.heats.clear();
        } else if self.heats.is_empty() {
            self.heats = self.timeline.previous().racers().iter().map(Heat::new).collect();
        }
        self.heats.iter_mut().zip(self.timeline.current().racers()).for_each(|(heat, racer)| heat.observe(racer));
        None
    }
}

impl Background for Racing {
    type Job = NoJob;

    fn work(&mut self) -> bool {
        self.chart.work()
    }
}
