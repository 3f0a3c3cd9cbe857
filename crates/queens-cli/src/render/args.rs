//! The flags of `queens render`, and the link and request that they make.

use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens_core::internal::text::{listed, quoted};
use queens_export::Format;
use queens_export::request::{CAPTION, DELAY, FORMAT, PANE, SCALE, TITLE, VARIANTS};
use queens_player::Link;
use queens_player::key::Typed;
use queens_player::keys::{AUTOPLAY, BOARD, BY, FROM, LANG, SEED, STEP, STOPS, THEME, TO, TOUR};
use queens_player::tour::Tour;

use crate::input;
use crate::outcome::Failure;

/// Make a picture, an animation, a handout or a trace of a link from the page.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens render 'n=4&step=18' -o step.png --scale 2
  queens render 'n=4&find=all' --last --pane tree -o tree.svg
  queens render 'n=8' --to 60 --by placement --pane board --caption -o search.gif
  queens render 'n=4' --by placement -o handout.html
  queens render 'n=4' --by placement --format worksheet -o worksheet.html
  queens render --tour week3.json --format worksheet --variants 30 -o sheets.html
  queens render --tour week3.json --format key --variants 30 -o keys.html
  queens render 'n=4' --by placement --lang es -o apuntes.html
  queens render 'n=4&step=18' --messages mine.ftl -o step.svg
  queens render 'lesson=check' --board mine.txt -o board.tex
  queens render 'lesson=repair&seed=7' --format csv -o - | head")]
pub struct Args {
    /// A link from the page, or only its keys. Quote it, since a shell acts on &
    #[arg(value_hint = ValueHint::Other, required_unless_present = "tour")]
    link: Option<String>,
    /// Where to write: .svg, .png, .tex, .gif, .html, .jsonl or .csv, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// What to write, where the file's extension does not say
    #[arg(long, ignore_case = true, value_parser = formats())]
    format: Option<Format>,
    /// One canvas, such as board or tree, or view for everything [default: view; board for tikz and handouts]
    #[arg(long)]
    pane: Option<String>,
    /// The colours [default: the link's; light for tikz and handouts]
    #[arg(long, ignore_case = true, value_parser = themes())]
    theme: Option<String>,
    /// Pixels for each unit of a PNG or GIF, from 1 to 8 [default: 1]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    scale: Option<String>,
    /// Put the narration under a lone pane
    #[arg(long)]
    caption: bool,
    /// Read the link's board from a file, or with - from standard input
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The language of the result, as a BCP 47 tag: en, es, fr or zh-Hans [default: the link's, or en]
    #[arg(long, value_name = "TAG", value_hint = ValueHint::Other)]
    lang: Option<String>,
    /// Read your own wording or translation from a Fluent file, or with - from standard input
    #[arg(long, value_name = "FILE")]
    pub messages: Option<PathBuf>,
    /// Use only the built-in font, so that every machine draws the same pixels
    #[arg(long)]
    pub no_system_fonts: bool,
    /// How long to wait for a distant step, or for a count or another search that has no steps
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub wait: u64,

    /// Draw the last step, in place of the link's
    #[arg(long, help_heading = "One step (svg, png, tikz)")]
    pub last: bool,

    /// The first step [default: the link's, or 0]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true, help_heading = RANGE)]
    from: Option<String>,
    /// The last step [default: the link's, or the end]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true, help_heading = RANGE)]
    to: Option<String>,
    /// Draw only the steps of one kind, such as placement or solution
    #[arg(long, value_name = "KIND", help_heading = RANGE)]
    by: Option<String>,
    /// Milliseconds for each frame of a GIF, from 20 to 60000 [default: as the link's speed]
    #[arg(long, value_name = "MS", allow_negative_numbers = true, help_heading = RANGE)]
    delay: Option<String>,

    /// Read a tour from its file, or with - from standard input
    #[arg(long, value_name = "FILE", help_heading = PAPER)]
    tour: Option<PathBuf>,
    /// The heading of the pages [default: the tour's title]
    #[arg(long, help_heading = PAPER)]
    title: Option<String>,
    /// How many different worksheets or keys to make of a tour or of practice, from 1 to 100 [default: 1]
    #[arg(long, value_name = "K", allow_negative_numbers = true, help_heading = PAPER)]
    variants: Option<String>,
    /// Chooses their boards. A worksheet and its key need the same [default: 1]
    #[arg(long, allow_negative_numbers = true, help_heading = PAPER)]
    seed: Option<String>,
}

const PAPER: &str = "Tours and paper (handout, worksheet, key)";

const RANGE: &str = "A range of steps (gif, handout, worksheet, key, jsonl, csv)";

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(Format::CHOICES.all().map(Format::name));
    names.map(|name| Format::CHOICES.read(&name.to_ascii_lowercase()))
}

/// A file has no viewer whose system could choose, so `auto` is not among them.
fn themes() -> PossibleValuesParser {
    let fixed = THEME.values.all().filter(|choice| choice.fixed().is_some());
    PossibleValuesParser::new(fixed.map(|choice| THEME.values.name(choice)))
}

impl Args {
    pub fn format(&self) -> Result<Format, Failure> {
        let extension = self.output.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let extension = match extension.as_str() {
            "htm" => "html",
            "ndjson" => "jsonl",
            other => other,
        };
        let fits = |format: &Format| format.extension() == extension || format.name() == extension;
        self.format.or(Format::CHOICES.all().find(fits)).ok_or_else(|| {
            let mut known: Vec<_> = Format::CHOICES.all().map(|format| format!(".{}", format.extension())).collect();
            known.dedup();
            let name = quoted(&self.output.to_string_lossy());
            Failure::Input(format!(
                "{name} does not say what to write. End it in {}, or give --format.",
                listed(&known, "or")
            ))
        })
    }

    /// The link, with the flags that stand for its keys.
    pub fn link(&self, format: Format) -> Result<Link, Failure> {
        let text = self.link.as_deref().unwrap_or_default();
        if !text.contains('=') && !text.trim().is_empty() {
            return Err(Failure::Input(format!("{} has no keys. A link looks like 'n=4&step=18'.", quoted(text))));
        }
        let mut link = Link::parse(text);
        link.remove(AUTOPLAY.name);
        if format.is_series() || self.last {
            link.remove(STEP.name);
        }
        for (key, value) in [(FROM.name, &self.from), (TO.name, &self.to), (BY.name, &self.by), (LANG.name, &self.lang)]
        {
            value.iter().for_each(|value| link.set(key, value));
        }
        if let Some(path) = &self.board {
            link.set(BOARD.name, &input::read_text(Some(path))?);
        }
        if let Some(path) = &self.tour {
            let tour = Tour::parse(&input::read_text(Some(path))?);
            link.set(
                STOPS.name,
                &tour.map_err(|error| Failure::Input(format!("{}: {error}", path.display())))?.packed(),
            );
        }
        if link.get(STOPS.name).is_some() && link.get(TOUR.name).is_none() {
            link = link.and(&TOUR, 1);
        }
        Ok(link)
    }

    /// The tag that is asked for. In a link, an empty one asks for none.
    pub fn lang<'a>(&'a self, link: &'a Link) -> Option<&'a str> {
        self.lang.as_deref().or(link.get(LANG.name).filter(|tag| !tag.trim().is_empty()))
    }

    /// The keys of the export. A flag that belongs to other formats is refused.
    pub fn request(&self, format: Format) -> Result<Link, Failure> {
        let (series, pictured) = (format.is_series(), !format.is_trace());
        let flags = [
            ("pane", self.pane.is_some(), pictured),
            ("theme", self.theme.is_some(), pictured),
            ("scale", self.scale.is_some(), matches!(format, Format::Png | Format::Gif)),
            ("caption", self.caption, pictured && format != Format::Tikz),
            ("last", self.last, !series),
            ("from", self.from.is_some(), series),
            ("to", self.to.is_some(), series),
            ("by", self.by.is_some(), series && pictured),
            ("delay", self.delay.is_some(), format == Format::Gif),
            ("title", self.title.is_some(), format.is_printed()),
            ("variants", self.variants.is_some(), matches!(format, Format::Worksheet | Format::Key)),
            ("seed", self.seed.is_some(), format.is_printed()),
        ];
        if let Some((flag, ..)) = flags.iter().find(|(_, given, applies)| *given && !applies) {
            return Err(Failure::Input(format!("--{flag} does not apply to the format {}.", format.name())));
        }
        let mut keys = Link::of(&FORMAT, format).and(&CAPTION, self.caption);
        let given = [
            (PANE.name, &self.pane),
            (THEME.name, &self.theme),
            (SCALE.name, &self.scale),
            (DELAY.name, &self.delay),
            (TITLE.name, &self.title),
            (VARIANTS.name, &self.variants),
            (SEED.name, &self.seed),
        ];
        for (key, value) in given {
            value.iter().for_each(|value| keys.set(key, value));
        }
        Ok(keys)
    }
}
