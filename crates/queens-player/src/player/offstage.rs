//! What an export needs from a player, without disturbing the viewer.

use queens_scene::geometry::{Camera, rect};
use queens_words::text::sentences;

use super::state::Player;
use crate::action::Scene;
use crate::context::{Context, Frame, Pointing};
use crate::keys::{AUTOPLAY, BY, FROM, STEP, TO, TOUR};
use crate::link::Link;
use crate::speed::Speed;
use crate::transport::Transport;
use crate::view::Narration;

impl Player {
    /// A player of its own for the same run, at the start of the range that `changes` asks for.
    pub fn fork(&self, changes: &Link) -> Self {
        let mut link = self.link();
        link.remove(STEP.name);
        link.remove(AUTOPLAY.name);
        // Without its step, a stop of a tour would bring back its own keys.
        if self.posed.is_none() {
            link.remove(TOUR.name);
        }
        for key in [FROM.name, TO.name, BY.name] {
            match changes.get(key).map(str::trim) {
                Some("") => link.remove(key),
                Some(value) => link.set(key, value),
                None => {}
            }
        }
        let mut fork = Self::new(self.lessons, &link);
        self.lesson.recording().into_iter().for_each(|recording| fork.lesson.adopt(recording));
        fork.finish_opening();
        if fork.has_program() {
            fork.follow_program();
            fork.go_to_start();
        }
        fork
    }

    /// The narration for a picture or for paper, which invites nobody to press anything. A picture has no tour around it,
    /// so a question's words come first.
    pub fn caption(&self) -> Narration {
        let narration = self.lesson.narrate(self.at_rest());
        let question = self.posed.and_then(|_| self.stop_text()).unwrap_or_default();
        Narration { text: sentences([question, narration.text]), invitation: String::new(), ..narration }
    }

    /// The context with the pointer away.
    pub fn at_rest(&self) -> Context<'_> {
        Context { pointing: &Pointing::Nothing, ..self.context() }
    }

    /// A pane with its move played out, in its own framing.
    pub fn still(&self, pane: &str, width: f64, height: f64, scroll: f64) -> Scene {
        self.draw(pane, &Frame { scroll, ..self.still_frame(width, height) })
    }

    /// Like `still`, for print.
    pub fn figure(&self, pane: &str, width: f64, height: f64) -> Scene {
        self.draw(pane, &Frame { is_figure: true, ..self.still_frame(width, height) })
    }

    fn still_frame(&self, width: f64, height: f64) -> Frame<'_> {
        let (context, area) = (self.at_rest(), rect(0.0, 0.0, width, height));
        Frame {
            context,
            area,
            t: 1.0,
            camera: Camera::default(),
            scroll: 0.0,
            drag: None,
            is_figure: false,
            is_exported: true,
        }
    }

    /// A quantum towards a complete picture at the cursor's goal. Returns whether there was anything left to do.
    pub fn approach(&mut self) -> bool {
        if self.is_seeking() { self.work() } else { self.lessons_work() }
    }

    /// The timeline, to move without the lesson preparing a picture for each step.
    pub fn bare_timeline(&mut self) -> Option<&mut dyn Transport> {
        self.lesson.timeline_mut()
    }

    /// How long playback stays on each picture.
    pub fn milliseconds_a_move(&self) -> u64 {
        if let Speed::PerSecond(rate) = self.clock.speed { (1000.0 / rate) as u64 } else { 0 }
    }
}
