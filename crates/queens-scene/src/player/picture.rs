//! What an export needs from a player, without disturbing the viewer.

use queens_core::Tally;
use queens_core::link::Link;

use super::Player;
use super::clock::Speed;
use crate::export::Layout;
use crate::geometry::{Camera, rect};
use crate::keys::{AUTOPLAY, BY, FROM, STEP, TO};
use crate::lesson::{Context, Frame, Pointing};
use crate::scene::Scene;
use crate::theme::Theme;
use crate::transport::Transport;

impl Player {
    /// The whole view: the panes on show, above the narration.
    pub fn svg(&self, theme: Theme) -> String {
        Layout::default().picture(self).svg(theme)
    }

    /// A player of its own for the same run, at the start of the range that `changes` asks for.
    pub(crate) fn fork(&self, changes: &Link) -> Self {
        let mut link = self.link();
        link.remove(STEP.name);
        link.remove(AUTOPLAY.name);
        for key in [FROM.name, TO.name, BY.name] {
            match changes.get(key).map(str::trim) {
                Some("") => link.remove(key),
                Some(value) => link.set(key, value),
                None => {}
            }
        }
        let mut fork = Self::new(&link);
        fork.finish_opening();
        fork
    }

    /// The context with the pointer away.
    pub(crate) fn at_rest(&self) -> Context<'_> {
        Context { pointing: &Pointing::Nothing, ..self.context() }
    }

    /// A pane with its move played out, in its own framing.
    pub(crate) fn still(&self, pane: &str, width: f64, height: f64, scroll: f64) -> Scene {
        let mut scene = Scene::default();
        let (context, area) = (self.at_rest(), rect(0.0, 0.0, width, height));
        if width >= 40.0 && height >= 40.0 {
            let frame = Frame { context, area, t: 1.0, camera: Camera::default(), scroll, drag: None };
            self.lesson.draw(pane, &frame, &mut scene);
        }
        scene
    }

    /// A quantum towards a complete picture at the cursor's goal. Returns whether there was anything left to do.
    pub(crate) fn approach(&mut self) -> bool {
        if self.is_seeking() { self.work() } else { self.lesson.work() }
    }

    /// The timeline, to move without the lesson preparing a picture for each step.
    pub(crate) fn bare_timeline(&mut self) -> Option<&mut dyn Transport> {
        self.lesson.timeline_mut()
    }

    /// How many stops of the kind that `by` names there are in a tally.
    pub(crate) fn stops_in(&self, tally: &Tally) -> u64 {
        match (self.stop().filter(|stop| !stop.events.is_empty()), self.lesson.timeline()) {
            (Some(stop), Some(timeline)) => {
                stop.events.iter().filter_map(|event| timeline.kind(event)).map(|kind| tally.count(kind)).sum()
            }
            _ => tally.steps(),
        }
    }

    /// How long playback stays on each stop.
    pub(crate) fn milliseconds_a_stop(&self) -> u64 {
        if let Speed::PerSecond(rate) = self.clock.speed { (1000.0 / rate) as u64 } else { 0 }
    }
}
