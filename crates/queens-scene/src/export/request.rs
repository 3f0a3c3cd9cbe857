//! What to export, checked.

use queens_core::link::Link;
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::text::{listed, quoted};

use super::Layout;
use crate::keys::THEME;
use crate::player::Player;
use crate::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Tikz,
    Gif,
    Handout,
    Worksheet,
    JsonLines,
    Csv,
}

impl Format {
    pub const ALL: [Self; 8] =
        [Self::Svg, Self::Png, Self::Tikz, Self::Gif, Self::Handout, Self::Worksheet, Self::JsonLines, Self::Csv];

    /// Names and extensions, in the order of [`ALL`](Self::ALL).
    const NAMES: &[(&str, &str)] = &[
        ("svg", "svg"),
        ("png", "png"),
        ("tikz", "tex"),
        ("gif", "gif"),
        ("handout", "html"),
        ("worksheet", "html"),
        ("jsonl", "jsonl"),
        ("csv", "csv"),
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub const fn extension(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// Whether it holds a range of steps, and not one.
    pub const fn is_series(self) -> bool {
        !matches!(self, Self::Svg | Self::Png | Self::Tikz)
    }

    pub const fn is_trace(self) -> bool {
        matches!(self, Self::JsonLines | Self::Csv)
    }

    pub const fn is_printed(self) -> bool {
        matches!(self, Self::Handout | Self::Worksheet)
    }
}

/// Browsers show a GIF's frame for much longer if it asks for less.
const LEAST_DELAY: u64 = 20;
/// The value of `pane` for the whole view.
const VIEW: &str = "view";

const FORMAT: Key = Key::view("format", "", Kind::Choice(Format::NAMES), "svg");
const PANE: Key = Key::view("pane", "", Kind::Text(100), "");
const SCALE: Key = Key::view("scale", "", Kind::Int(1, 8), "1");
const CAPTION: Key = Key::view("caption", "", Kind::Flag, "off");
const DELAY: Key = Key::view("delay", "", Kind::Int(LEAST_DELAY, 60_000), "");

pub struct Request {
    pub format: Format,
    pub layout: Layout,
    pub theme: Theme,
    pub scale: u64,
    /// Milliseconds a frame, in the hundredths of a second that a GIF counts.
    pub delay: u64,
}

impl Request {
    pub fn new(player: &Player, keys: &Link) -> Result<Self, String> {
        let spec = RunSpec::new(keys, &[&FORMAT, &PANE, &THEME, &SCALE, &CAPTION, &DELAY])?;
        let format = Format::ALL[spec.choice(&FORMAT)];
        let pane = if format.is_trace() { None } else { pane(player, format, spec.text(&PANE))? };
        let layout = Layout {
            pane,
            caption: spec.flag(&CAPTION) && matches!(format, Format::Svg | Format::Png | Format::Gif),
            blank: format == Format::Worksheet,
            compact: format.is_printed(),
            size: None,
        };
        // Paper is white, whatever the screen is.
        let on_paper = format.is_printed() || format == Format::Tikz;
        let theme = if spec.has(&THEME) || on_paper { &spec } else { player.spec() }.text(&THEME);
        let theme = Theme::ALL.iter().find(|known| known.1 == theme).map_or(Theme::Light, |known| known.0);
        let delay = if spec.has(&DELAY) { spec.int(&DELAY) } else { player.milliseconds_a_stop().max(LEAST_DELAY) };
        Ok(Self { format, layout, theme, scale: spec.int(&SCALE), delay: (delay + 5) / 10 * 10 })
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
fn pane(player: &Player, format: Format, wanted: &str) -> Result<Option<&'static str>, String> {
    let view = player.lesson().view(player.at_rest());
    let panes = view.columns.iter().flat_map(|column| &column.panes);
    let mut known: Vec<&str> = panes.filter(|pane| pane.canvas.is_some()).map(|pane| pane.id).collect();
    let board = known.iter().find(|id| **id == "board").or(known.first()).copied();
    if !matches!(format, Format::Tikz | Format::Worksheet) {
        known.push(VIEW);
    }
    let chosen = match wanted.trim() {
        "" if format == Format::Tikz || format.is_printed() => board.ok_or("There is no board to draw.")?,
        "" => VIEW,
        wanted => known
            .iter()
            .find(|id| id.eq_ignore_ascii_case(wanted))
            .ok_or_else(|| format!("pane must be {}, not {}.", listed(&known, "or"), quoted(wanted)))?,
    };
    Ok(Some(chosen).filter(|id| *id != VIEW))
}
