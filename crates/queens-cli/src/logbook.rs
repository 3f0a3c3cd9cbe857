//! Progress on standard error: a bar for a terminal, and lines for anything else.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this writes nothing.
pub const QUIET: Duration = Duration::from_secs(5);

/// A bar with the text of `template` after it.
pub fn new_bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:24}} {template}"));
    ProgressBar::new(length).with_style(style.expect("the template is ours"))
}

/// Writes a line after [`QUIET`], and then each time that the work has lasted twice as long.
pub struct Logbook {
    began: Instant,
    due: Option<Duration>,
}

impl Logbook {
    pub fn new() -> Self {
        Self { began: Instant::now(), due: (!io::stderr().is_terminal()).then_some(QUIET) }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn note(&mut self, status: impl Display) {
        let elapsed = self.elapsed();
        if self.due.is_some_and(|due| elapsed >= due) {
            // A log that cannot be written is no reason to lose the work.
            _ = writeln!(io::stderr(), "{} s: {status}", elapsed.as_secs());
            self.due = Some(2 * elapsed);
        }
    }
}
