//! What to export: its keys, beside `theme`, `from`, `to` and `by`, and their checked values.

use queens_player::key::{Flag, Key, KeyError, Kind, OneOf, Text, Whole};
use queens_player::keys::{SEED, THEME};
use queens_player::{Link, Player, RunSpec};
use queens_scene::theme::Theme;
use queens_words::Phrase;

use crate::error::ExportError;
use crate::format::Format;
use crate::layout::{Layout, Purpose};

/// Browsers show a GIF's frame for much longer if it asks for less.
const LEAST_DELAY: u64 = 20;
/// The value of `pane` for the whole view.
const VIEW: &str = "view";

pub const FORMAT: Key<OneOf<Format>> = Key::view("format", Phrase::NONE, Format::CHOICES, "svg");
pub const PANE: Key<Text> = Key::view("pane", Phrase::NONE, Text::Exact(100), "");
pub const SCALE: Key<Whole<u64>> = Key::view("scale", Phrase::NONE, Whole(1, 8), "1");
pub const CAPTION: Key<Flag> = Key::view("caption", Phrase::NONE, Flag, "off");
pub const DELAY: Key<Whole<u64>> = Key::view("delay", Phrase::NONE, Whole(LEAST_DELAY, 60_000), "");

pub const TITLE: Key<Text> = Key::view("title", Phrase::NONE, Text::Exact(400), "");
/// How many different worksheets to make of a tour or of practice. The key `seed` chooses their boards.
pub const VARIANTS: Key<Whole> = Key::view("variants", Phrase::NONE, Whole(1, 100), "1");

pub(crate) struct Request {
    /// The teacher's, or else empty.
    pub title: String,
    pub variants: u32,
    pub seed: Option<u32>,
    pub format: Format,
    pub layout: Layout,
    pub theme: Theme,
    pub scale: u64,
    /// Milliseconds a frame, in the hundredths of a second that a GIF counts.
    pub delay: u64,
}

impl Request {
    pub fn new(player: &Player, keys: &Link) -> Result<Self, ExportError> {
        let spec = RunSpec::new(keys, &[&FORMAT, &PANE, &THEME, &SCALE, &CAPTION, &DELAY, &TITLE, &VARIANTS, &SEED])?;
        let format = spec.get(&FORMAT);
        let pane =
            if format.is_trace() || format.is_sheet_of(player) { None } else { pane(player, format, spec.get(&PANE))? };
        let layout = Layout {
            pane,
            caption: spec.get(&CAPTION) && matches!(format, Format::Svg | Format::Png | Format::Gif),
            purpose: match format {
                Format::Svg | Format::Png | Format::Tikz => Purpose::Figure,
                Format::Handout | Format::Key => Purpose::Handout,
                Format::Worksheet => Purpose::Worksheet,
                _ => Purpose::Screen,
            },
            size: None,
        };
        // Paper is white, whatever the screen is.
        let on_paper = format.is_printed() || format == Format::Tikz;
        let theme = if spec.has(&THEME) || on_paper { &spec } else { player.spec() }.get(&THEME);
        let theme = theme.fixed().unwrap_or(Theme::Light);
        let delay = spec.given(&DELAY).unwrap_or_else(|| player.milliseconds_a_move().max(LEAST_DELAY));
        let of_tour = player.own_tour().filter(|_| format.is_sheet_of(player)).map(|tour| tour.title.trim());
        let title =
            Some(spec.get(&TITLE).trim()).filter(|title| !title.is_empty()).or(of_tour).unwrap_or_default().into();
        let (variants, seed) = (spec.get(&VARIANTS), spec.given(&SEED));
        Ok(Self { title, variants, seed, format, layout, theme, scale: spec.get(&SCALE), delay: (delay + 5) / 10 * 10 })
    }

    /// A word for the file's name.
    pub fn subject(&self) -> &'static str {
        match self.format {
            format if format.is_trace() => "trace",
            format if format.is_printed() => format.name(),
            _ => self.layout.pane.unwrap_or(VIEW),
        }
    }
}

/// The canvas that `wanted` names, or `None` for the whole view.
fn pane(player: &Player, format: Format, wanted: &str) -> Result<Option<&'static str>, ExportError> {
    let view = player.lesson().view(player.at_rest());
    let panes = view.panes();
    let mut known: Vec<&str> = panes.filter(|pane| pane.canvas.is_some()).map(|pane| pane.id).collect();
    let board = known.iter().find(|id| **id == "board").or(known.first()).copied();
    if !matches!(format, Format::Tikz | Format::Worksheet) {
        known.push(VIEW);
    }
    let chosen = match wanted.trim() {
        "" if format == Format::Tikz || format.is_printed() => board.ok_or(ExportError::NoBoard)?,
        "" => VIEW,
        wanted => known.iter().find(|id| id.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            KeyError::new(PANE.name, wanted, Kind::Choice(known.iter().map(|&id| (id, Phrase::Name(id))).collect()))
        })?,
    };
    Ok(Some(chosen).filter(|id| *id != VIEW))
}
