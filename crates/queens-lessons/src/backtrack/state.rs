//! The lesson in the modes Watch and Predict: one search, and what its panes keep between steps.

use queens_core::Cell;
use queens_core::backtrack::Backtrack;
use queens_core::timeline::Goal;

use super::predict::Quiz;
use super::solutions::Strip;
use super::spaces::Spaces;
use super::trees::Trees;
use super::walk::Walk;

pub struct Watching {
    pub walk: Walk,
    pub trees: Trees,
    pub strip: Strip,
    /// Present in Predict, where nothing may give the next move away.
    pub quiz: Option<Quiz>,
    /// Present only while its pane is on show, since its count would take the time of the others.
    pub spaces: Option<Spaces>,
    /// With the unexplored tree hidden, the scrubber must not tell what is in it.
    pub hides_future: bool,
}

impl Watching {
    pub fn new(search: Backtrack, quiz: Option<Quiz>) -> Self {
        Self {
            walk: Walk::new(search),
            trees: Trees::new(),
            strip: Strip::default(),
            quiz,
            spaces: None,
            hides_future: false,
        }
    }

    pub fn guess(&mut self, guess: Option<Cell>) {
        if let Some(step) = self.quiz.as_mut().and_then(|quiz| quiz.guess(self.walk.search(), guess)) {
            self.walk.timeline.seek(Goal::Step(step));
        }
    }

    /// Asks for what the tree and the thumbnails need to know about other steps.
    pub fn want_landmarks(&mut self) {
        let mut wanted = self.strip.wanted(self.walk.search());
        wanted.extend(self.trees.wanted(&self.walk));
        self.walk.landmarks.want(wanted);
    }
}
