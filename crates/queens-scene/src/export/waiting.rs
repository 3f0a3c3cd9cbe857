//! Bringing a player's picture to completion, a millisecond at a time, where there are no workers to help.

use queens_core::text::grouped;

use crate::lesson::{Job, Report};
use crate::player::Player;

/// Follows a player's seek, and then runs its lesson's jobs.
#[derive(Default)]
pub struct Waiting {
    job: Option<(String, Box<dyn Job>)>,
}

impl Waiting {
    /// Returns whether there was anything to do. An error is the player's, or a job's.
    pub fn work(&mut self, player: &mut Player) -> Result<bool, String> {
        if let Some(reason) = player.error() {
            return Err(reason.into());
        }
        if player.approach() {
            return Ok(true);
        }
        if self.job.is_none()
            && let (Some(start), Some(input)) = (player.info().job, player.jobs(1).into_iter().next())
        {
            let job = start(&input)?;
            self.job = Some((input, job));
        }
        let Some((_, job)) = &mut self.job else { return Ok(false) };
        if job.work() {
            self.report(player, true);
        }
        Ok(true)
    }

    pub const fn is_on_job(&self) -> bool {
        self.job.is_some()
    }

    /// Ends the running job, and leaves the lesson showing how far it came.
    pub fn give_up(&mut self, player: &mut Player) {
        self.report(player, false);
    }

    fn report(&mut self, player: &mut Player, finished: bool) {
        if let Some((input, job)) = self.job.take() {
            player.hear(&Report { input: &input, bytes: &job.report(), finished, seconds: 0.0 });
        }
    }

    /// What is being waited for.
    pub fn label(player: &Player) -> String {
        match player.lesson().timeline().filter(|timeline| timeline.is_seeking()) {
            Some(timeline) => ["Running the search: step ", &grouped(timeline.frontier_tally().steps())].concat(),
            None => "Working out what the lesson shows".into(),
        }
    }
}
