//! `queens render`.

mod args;
mod language;
mod raster;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use queens_core::internal::text::{listed, quoted};
use queens_export::{Export, ExportError, Format, Gif, Progress, Turn, Waiting};
use queens_lessons::LESSONS;
use queens_player::keys::{FORMAT_VERSION, LESSON};
use queens_player::{Link, Player, Problem};
use queens_words::Language;

use crate::logbook::{Logbook, new_bar};
use crate::outcome::{Answer, Failure, Outcome};
use crate::save;
pub use args::Args;
use raster::Raster;

/// Only the calls that make the result speak its language, so errors and progress are worded in English.
pub fn run(args: &Args) -> Outcome {
    let format = args.format()?;
    let (link, request) = (args.link(format)?, args.request(format)?);
    let language = language::choose(args.lang(&link), args.messages.as_deref(), warn)?;
    let mut player = language.speak(|| Player::new(LESSONS, &link));
    language.speak(|| player.finish_opening());
    // The pages of a tour name a broken stop in its place, and the others still count.
    if !(format.is_sheet_of(&player) && matches!(player.problems(), [Problem::BrokenStop { .. }])) {
        check_keys(&player, &link)?;
    }
    let to_file = args.output != Path::new("-");
    if to_file {
        check_place(&args.output)?;
    }
    let mut meter = Meter::new(args.wait);
    if !format.is_series() {
        arrive(&mut player, args, &language, &mut meter)?;
    }
    let mut export = language.speak(|| Export::new(&player, &request))?;
    let raster = Raster::new(!args.no_system_fonts, language.tag());
    if to_file {
        // Nothing is written until all is ready, so a refusal or Ctrl-C leaves an existing file as it was.
        let mut contents = Vec::new();
        write(&mut export, format, &language, &raster, &mut contents, &mut meter)?;
        save::replace(&args.output, &contents).map_err(|error| unwritable(&args.output, &error.to_string()))?;
    } else {
        let mut out = BufWriter::new(io::stdout().lock());
        write(&mut export, format, &language, &raster, &mut out, &mut meter)?;
        out.flush()?;
    }
    drop(meter);
    export.broken_stops().iter().for_each(|problem| warn(&problem.to_string()));
    Ok(Answer::Yes)
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        Self::Input(error.to_string())
    }
}

fn warn(message: &str) {
    _ = writeln!(io::stderr(), "warning: {message}");
}

/// The page passes over keys that it does not know. Here they are more likely to be slips.
fn check_keys(player: &Player, link: &Link) -> Result<(), Failure> {
    ExportError::check(player)?;
    let own = player.info().all_keys().map(|key| key.name);
    let known: Vec<&str> = own.chain([LESSON.name, FORMAT_VERSION.name]).collect();
    let unknown: Vec<String> =
        link.pairs().filter(|(key, _)| !known.contains(key)).map(|(key, _)| quoted(key)).collect();
    if !unknown.is_empty() {
        let (title, unknown, known) = (player.info().title, listed(&unknown, "or"), listed(&known, "and"));
        warn(&format!("{title} has no key {unknown}. It has {known}."));
    }
    Ok(())
}

fn unwritable(path: &Path, reason: &str) -> Failure {
    Failure::Input(format!("cannot write {}: {reason}", path.display()))
}

fn check_place(path: &Path) -> Result<(), Failure> {
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        _ if path.is_dir() => Err(unwritable(path, "it is a folder")),
        Some(folder) if !folder.is_dir() => Err(unwritable(path, &format!("there is no folder {}", folder.display()))),
        _ => Ok(()),
    }
}

/// Takes the player to its step, and gives its lesson's jobs their time.
fn arrive(player: &mut Player, args: &Args, language: &Language, meter: &mut Meter) -> Result<(), Failure> {
    if args.last {
        language.speak(|| player.go_to_end());
    }
    let (mut waiting, mut jobs_began) = (Waiting::default(), None);
    while language.speak(|| waiting.work(player))? {
        meter.show(|| Waiting::progress(player));
        if waiting.is_on_job() {
            meter.restart();
        } else {
            meter.check(|| Waiting::progress(player))?;
        }
        if waiting.is_on_job() && jobs_began.get_or_insert_with(Instant::now).elapsed().as_secs() >= args.wait {
            language.speak(|| waiting.give_up(player));
            let note = format!("the lesson is drawn still at work after {} s. --wait gives it longer.", args.wait);
            meter.bar.suspend(|| warn(&note));
            break;
        }
    }
    Ok(())
}

fn write(
    export: &mut Export,
    format: Format,
    language: &Language,
    raster: &Raster,
    out: &mut impl Write,
    meter: &mut Meter,
) -> Result<(), Failure> {
    let mut animation = None;
    meter.restart();
    loop {
        let turn = language.speak(|| export.work())?;
        let is_busy = matches!(turn, Turn::Busy);
        match turn {
            Turn::Busy => {}
            Turn::Text(text) => out.write_all(text.as_bytes())?,
            Turn::Frame(delay) if format == Format::Gif => {
                let animation = match &mut animation {
                    Some(animation) => animation,
                    None => animation.insert(Gif::new(export.pixels()).map_err(io::Error::other)?),
                };
                animation.add(language.speak(|| raster.draw(export))?.take(), delay).map_err(io::Error::other)?;
            }
            Turn::Frame(_) => {
                out.write_all(&language.speak(|| raster.draw(export))?.encode_png().map_err(io::Error::other)?)?;
            }
            Turn::Done => break,
        }
        meter.show(|| export.progress());
        if is_busy {
            meter.check(|| export.progress())?;
        } else {
            meter.restart();
        }
    }
    if let Some(animation) = animation {
        out.write_all(&animation.finish().map_err(io::Error::other)?)?;
    }
    Ok(())
}

/// A progress bar on a terminal or lines in a log, and the limit on waiting for a step. Quick work shows nothing.
struct Meter {
    bar: ProgressBar,
    due: Instant,
    logbook: Logbook,
    limit: Duration,
    waiting_since: Instant,
}

impl Meter {
    const LENGTH: u64 = 1000;
    const PAUSE: Duration = Duration::from_millis(250);

    fn new(wait: u64) -> Self {
        let bar = new_bar(Self::LENGTH, "{msg} (Ctrl-C cancels)");
        // `--wait 0` skips a lesson's jobs, and must still reach its step.
        let (now, limit) = (Instant::now(), Duration::from_secs(wait.max(1)));
        Self { bar, due: now + Self::PAUSE, logbook: Logbook::new(), limit, waiting_since: now }
    }

    fn restart(&mut self) {
        self.waiting_since = Instant::now();
    }

    fn check(&self, progress: impl FnOnce() -> Progress) -> Result<(), Failure> {
        if self.waiting_since.elapsed() < self.limit {
            return Ok(());
        }
        let (seconds, activity) = (self.limit.as_secs(), progress().activity);
        Err(Failure::Undecided(format!(
            "the step to draw was not reached within the limit of {seconds} s ({activity}). --wait gives it longer"
        )))
    }

    fn show(&mut self, progress: impl FnOnce() -> Progress) {
        if Instant::now() >= self.due {
            let Progress { activity, fraction } = progress();
            self.logbook.note(activity);
            self.bar.set_message(activity.to_string());
            self.bar.set_position((fraction.unwrap_or(0.0) * Self::LENGTH as f64) as u64);
            self.due = Instant::now() + Self::PAUSE;
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
