//! The work between frames: seeking, indexing, the lesson's own, and its jobs.

use super::state::Player;
use crate::job::{Order, Packed};
use crate::transport::Transport;

impl Player {
    /// About a millisecond of whatever is most urgent. Returns whether there was anything to do.
    pub fn work(&mut self) -> bool {
        if self.lesson.is_opening() {
            self.lesson.work();
            if !self.lesson.is_opening() {
                let (step, play) = (self.clock.wanted.take(), std::mem::take(&mut self.clock.playing));
                self.follow_keys(step, play, Vec::new());
            }
            return true;
        }
        // The lesson and the timeline take turns, so that a long task of one does not stall the other.
        self.lessons_turn = !self.lessons_turn;
        if self.lessons_turn && if self.is_seeking() { self.lesson.assist() } else { self.lessons_work() } {
            return true;
        }
        self.race_ahead();
        let worked = self.lesson.timeline_mut().is_some_and(Transport::work);
        self.follow_timeline();
        worked || (!self.lessons_turn && self.lessons_work())
    }

    pub(super) fn lessons_work(&mut self) -> bool {
        let worked = self.lesson.work();
        self.follow_program();
        worked
    }

    /// Holds up the caller until the lesson has opened, for hosts that can wait.
    pub fn finish_opening(&mut self) {
        while self.lesson.is_opening() {
            self.work();
        }
    }

    /// Works until the cursor has arrived and the picture is complete, without waiting for the index or for jobs.
    pub fn settle(&mut self) {
        while self.is_seeking() {
            self.work();
        }
        while self.lessons_work() {}
        // That work may have brought a new timeline.
        if self.has_program() && self.is_seeking() {
            return self.settle();
        }
        self.clock.t = 1.0;
    }

    /// The jobs that should be running now, most urgent first.
    pub fn jobs(&self, cores: usize) -> Vec<Order> {
        self.lesson.jobs(cores).into_iter().map(|input| Order { lesson: self.info.id.into(), input }).collect()
    }

    pub fn hear(&mut self, report: &Packed) {
        // A report may be on its way while the lesson changes.
        if report.order.lesson == self.info.id {
            self.lesson.hear(report);
        }
    }

    /// Runs the lesson's jobs here and now, to their end. Like `settle`, it is for tests, which can wait.
    pub fn run_jobs(&mut self) {
        while let Some(order) = self.jobs(1).first() {
            match self.lessons.start(order) {
                Ok(mut job) => {
                    while !job.work() {}
                    self.hear(&Packed { order, bytes: &job.pack(), finished: true, seconds: 0.0 });
                }
                Err(problem) => return self.refuse(problem),
            }
        }
    }
}
