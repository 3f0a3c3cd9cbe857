//! The SVG back end.

use std::fmt::Write;

use queens_words::Language;

use crate::geometry::{Point, Rect, rounded};
use crate::scene::{Align, Form, QUEEN_PATH, Scene, Shape};
use crate::theme::{MONO, SANS, Theme};

/// An SVG document, built from scenes placed side by side.
pub struct Svg {
    theme: Theme,
    text: String,
    clips: usize,
}

impl Svg {
    /// `title` is what a screen reader says of the picture.
    pub fn new(width: f64, height: f64, theme: Theme, title: &str) -> Self {
        let (w, h, title) = (number(width), number(height), escaped(title));
        let lang = escaped(Language::current().tag());
        let text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{w}\" height=\"{h}\" viewBox=\"0 0 {w} {h}\" role=\"img\" \
             xml:lang=\"{lang}\" font-family=\"{SANS}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"><title>{title}</title>\n"
        );
        Self { theme, text, clips: 0 }
    }

    /// Adds a scene with its origin at the corner of `area`, and cut to it.
    pub fn place<A>(&mut self, scene: &Scene<A>, area: Rect) {
        _ = writeln!(self.text, "<svg {}><g>", bounds(area));
        for shape in &scene.shapes {
            self.shape(shape);
        }
        self.text.push_str("</g></svg>\n");
    }

    pub fn finish(self) -> String {
        self.text + "</svg>\n"
    }

    fn shape(&mut self, shape: &Shape) {
        let scale = if let Form::Queen(_, side) = shape.form { side / 100.0 } else { 1.0 };
        if shape.alpha <= 0.0 || scale <= 0.0 {
            return;
        }
        let style = self.style(shape, scale);
        let path = |data: String| if data.is_empty() { data } else { format!("<path d=\"{data}\"{style}/>") };
        let element = match &shape.form {
            Form::Rect(area, radius) => format!("<rect {} rx=\"{}\"{style}/>", bounds(*area), number(*radius)),
            Form::Rects(areas) => path(areas.iter().map(|area| outline(&corners(*area), true)).collect()),
            Form::Circle(at, radius) => {
                format!("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{style}/>", number(at.x), number(at.y), number(*radius))
            }
            Form::Path(points, closed) => path(outline(points, *closed)),
            Form::Segments(segments) => path(segments.iter().map(|ends| outline(ends, false)).collect()),
            Form::Text { at, text, size, align, bold, mono } => format!(
                "<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\"{}{}{style}>{}</text>",
                number(at.x),
                number(baseline(*at, *size)),
                number(*size),
                match align {
                    Align::Left => "start",
                    Align::Centre => "middle",
                    Align::Right => "end",
                },
                if *bold { " font-weight=\"600\"" } else { "" },
                if *mono { format!(" font-family=\"{MONO}\" xml:space=\"preserve\"") } else { String::new() },
                escaped(text),
            ),
            Form::Queen(at, _) => format!(
                "<path transform=\"translate({} {}) scale({scale:.4})\" d=\"{QUEEN_PATH}\" paint-order=\"stroke\"{style}/>",
                number(at.x),
                number(at.y),
            ),
            Form::Clip(None) => "</g><g>".into(),
            Form::Clip(Some(area)) => {
                self.clips += 1;
                // The bounds are part of the name, so that pictures inlined in one page cannot use each other's clips.
                let id = format!(
                    "clip{}-{}-{}-{}-{}",
                    self.clips, area.x as i32, area.y as i32, area.w as i32, area.h as i32
                );
                format!("</g><clipPath id=\"{id}\"><rect {}/></clipPath><g clip-path=\"url(#{id})\">", bounds(*area))
            }
        };
        if !element.is_empty() {
            self.text.extend([&element, "\n"]);
        }
    }

    fn style(&self, shape: &Shape, scale: f64) -> String {
        let mut style = format!(" fill=\"{}\"", shape.fill.map_or("none".into(), |tone| tone.colour(self.theme)));
        if let Some((tone, width)) = shape.stroke {
            _ = write!(style, " stroke=\"{}\" stroke-width=\"{}\"", tone.colour(self.theme), number(width / scale));
        }
        if let Some([dash, gap]) = shape.dashes() {
            _ = write!(style, " stroke-dasharray=\"{} {}\"", number(dash), number(gap));
        }
        if shape.alpha < 1.0 {
            _ = write!(style, " opacity=\"{}\"", number(shape.alpha));
        }
        style
    }
}

/// Where text that is centred on `at` has its baseline. Renderers disagree on their own middle, so the back ends use this.
pub fn baseline(at: Point, size: f64) -> f64 {
    at.y + size * 0.36
}

fn corners(area: Rect) -> [Point; 4] {
    [area.at(0.0, 0.0), area.at(1.0, 0.0), area.at(1.0, 1.0), area.at(0.0, 1.0)]
}

fn outline(points: &[Point], closed: bool) -> String {
    let mut data = String::new();
    for at in points {
        let verb = if data.is_empty() { 'M' } else { 'L' };
        _ = write!(data, "{verb}{} {}", number(at.x), number(at.y));
    }
    if closed && !data.is_empty() { data + "Z" } else { data }
}

fn bounds(area: Rect) -> String {
    let [x, y, w, h] = [area.x, area.y, area.w.max(0.0), area.h.max(0.0)].map(number);
    format!("x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\"")
}

/// To two decimals, with no trailing zeros.
pub fn number(value: f64) -> String {
    rounded(value, 2).to_string()
}

/// Text that stays text in XML and HTML, between tags or in an attribute.
pub fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            '\n' | '\t' => out.push(letter),
            // XML has no way at all to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => out.push('\u{fffd}'),
            _ => out.push(letter),
        }
    }
    out
}
