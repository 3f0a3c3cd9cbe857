//! Files made from a run: pictures, animations, handouts and traces. The page and `queens render` share all of it but
//! the turning of a [`Picture`] into pixels.
//!
//! An [`Export`] copies what it needs when it is made, so nothing that the viewer does afterwards can reach it.

mod blocks;
mod handout;
mod layout;
mod picture;
mod request;
mod series;
mod tikz;
mod trace;
mod waiting;

use queens_core::link::Link;
use queens_core::text::grouped;

use crate::player::Player;
use crate::theme::Theme;
pub(crate) use layout::Layout;
pub use picture::Picture;
pub use request::Format;
use request::Request;
use series::Series;
pub use waiting::Waiting;

/// Phones refuse a larger canvas.
const MOST_PIXELS: u64 = 4096 * 4096;

/// What a piece of work yields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Busy,
    /// The next part of a text file.
    Text(String),
    /// [`Export::picture`] is the next image, to be shown for this many milliseconds.
    Frame(u64),
    Done,
}

/// How far an export has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub label: String,
    pub fraction: Option<f64>,
}

pub struct Export {
    request: Request,
    name: String,
    picture: Picture,
    /// Absent from an export of one step.
    series: Option<Series>,
    /// All there is to an export of one step, until it is taken.
    single: Option<Turn>,
    /// The length of its text, if it is text.
    length: Option<u64>,
}

impl Export {
    /// `keys` are `format`, `pane`, `theme`, `scale`, `caption`, `delay`, `from`, `to` and `by`. An error is a sentence.
    pub fn new(player: &Player, keys: &Link) -> Result<Self, String> {
        let request = Request::new(player, keys)?;
        let Request { format, layout, theme, .. } = &request;
        let picture = if format.is_trace() { Picture::default() } else { layout.picture(player) };
        let name = format!("queens-{}-{}", player.info().id, request.subject());
        let (name, series, single) = if format.is_series() {
            (name, Some(Series::new(player.fork(keys))?), None)
        } else {
            let single = match format {
                Format::Svg => Turn::Text(picture.svg(*theme)),
                Format::Tikz => Turn::Text(tikz::write(&picture, *theme)?),
                _ => pixels(&picture, request.scale).map(|_| Turn::Frame(0))?,
            };
            let step = if player.lesson().timeline().is_some() { format!("-{}", player.step()) } else { String::new() };
            (name + &step, None, Some(single))
        };
        let length = if let Some(Turn::Text(text)) = &single { Some(text.len() as u64) } else { None };
        Ok(Self { request, name, picture, series, single, length })
    }

    /// Works for a millisecond or so, or for as long as one picture takes to draw.
    pub fn work(&mut self) -> Result<Turn, String> {
        match &mut self.series {
            Some(series) => series.work(&mut self.request, &mut self.picture),
            None => Ok(self.single.take().unwrap_or(Turn::Done)),
        }
    }

    /// The latest frame. Before the first, it is a sample: the step that the viewer was at.
    pub const fn picture(&self) -> &Picture {
        &self.picture
    }

    /// The width and height of [`picture`](Self::picture) in a PNG or GIF.
    pub fn pixels(&self) -> (u32, u32) {
        self.picture.pixels(self.request.scale)
    }

    pub const fn theme(&self) -> Theme {
        self.request.theme
    }

    pub fn file_name(&self) -> String {
        [&self.name, ".", self.request.format.extension()].concat()
    }

    /// What the file will hold, once that is known and found to be within the limits. Nothing is yielded before.
    pub fn size(&self) -> Option<String> {
        match (&self.series, self.length) {
            (Some(series), _) => series.size.clone(),
            (_, Some(length)) => Some(bytes(length)),
            _ => Some(dimensions(self.pixels())),
        }
    }

    pub fn progress(&self) -> Progress {
        let single = || Progress { label: "Drawing".into(), fraction: None };
        self.series.as_ref().map_or_else(single, |series| series.progress(self.request.format))
    }
}

/// How many pixels a picture has at a scale, if that is not too many.
fn pixels(picture: &Picture, scale: u64) -> Result<u64, String> {
    let size = picture.pixels(scale);
    match u64::from(size.0) * u64::from(size.1) {
        count @ ..=MOST_PIXELS => Ok(count),
        _ => Err(too_large(&dimensions(size), &dimensions((4096, 4096)), "a smaller scale, or SVG")),
    }
}

fn too_large(size: &str, limit: &str, remedy: &str) -> String {
    format!("Too large: this would be {size}, and the limit is {limit}. Choose {remedy}.")
}

fn dimensions((width, height): (u32, u32)) -> String {
    format!("{width}×{height} pixels")
}

fn bytes(count: u64) -> String {
    let (unit, name) = if count < 10_000_000 { (1000, " KB") } else { (1_000_000, " MB") };
    grouped(count.div_ceil(unit)) + name
}
