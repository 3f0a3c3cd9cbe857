//! A pane's text, code and lists as shapes. On screen the browser sets them.

use queens_player::view::{Block, Item};
use queens_player::{RunSpec, Scene};
use queens_scene::geometry::{point, rect};
use queens_scene::scene::{Align, Form, Shape};
use queens_scene::theme::Tone;
use queens_scene::typeset::{is_wide, text_width, wrap};
use queens_words::say;

pub const MARGIN: f64 = 12.0;
const SIZE: f64 = 13.0;
const LINE: f64 = 20.0;
/// The width of a monospaced letter, for a size of 1.
const MONO_WIDTH: f64 = 0.605;
/// An editor may hold megabytes, and a picture shows how they begin.
const MOST_LINES: usize = 24;
const MOST_LETTERS: usize = 400;

/// Blocks set one under another.
pub struct Galley {
    pub scene: Scene,
    pub height: f64,
    /// The bottom of the current line, which must stay in sight.
    pub focus: f64,
    width: f64,
}

impl Galley {
    pub fn new(blocks: &[Block], width: f64, spec: &RunSpec) -> Self {
        let mut galley = Self { scene: Scene::default(), height: 0.0, focus: 0.0, width };
        for block in blocks {
            let top = galley.height;
            galley.block(block, spec);
            galley.height += if galley.height > top { 6.0 } else { 0.0 };
        }
        galley
    }

    fn room(&self) -> f64 {
        self.width - 2.0 * MARGIN
    }

    fn block(&mut self, block: &Block, spec: &RunSpec) {
        match block {
            Block::Text(text, tone) => self.paragraph(text, SIZE, *tone, self.room()),
            Block::Quotation(text) => self.paragraph(text, SIZE, Tone::Ink, self.room()),
            Block::Heading(text, tone) => self.paragraph(text, 17.0, *tone, self.room() * 0.9),
            Block::Rows(rows) => {
                for (label, value) in rows {
                    self.pair(label, Tone::Muted, value, Tone::Ink);
                }
            }
            Block::Code { lines, current } => self.code(lines, *current),
            Block::List(items) | Block::Choices(items) => items.iter().for_each(|item| self.item(item)),
            Block::Chips(items) => self.chips(items),
            Block::Editor { key, placeholder } | Block::Source { key, placeholder, .. }
                if spec.get(*key).is_empty() =>
            {
                self.paragraph(&placeholder.text(), SIZE, Tone::Muted, self.room());
            }
            Block::Editor { key, .. } => {
                let text = spec.get(*key);
                let cut = |line: &str| line.chars().take(MOST_LETTERS).collect::<String>().replace('\t', " ");
                let mut lines: Vec<String> = text.lines().take(MOST_LINES).map(cut).collect();
                if text.lines().nth(MOST_LINES).is_some() {
                    lines.push(say!("export-lines-in-all", lines = text.lines().count()));
                }
                self.code(&lines, None);
            }
            Block::Source { key, current, suspects, .. } => self.source(spec.get(*key), *current, suspects),
            Block::Progress(label, fraction) => {
                self.paragraph(label, SIZE, Tone::Muted, self.room());
                for (part, tone) in [(1.0, Tone::Line), (fraction.unwrap_or(0.0), Tone::Accent)] {
                    self.scene.rect(rect(MARGIN, self.height, self.room() * part, 6.0)).round(3.0).fill(tone);
                }
                self.height += 8.0;
            }
            Block::Controls(_) | Block::Invitation(_) => {}
        }
    }

    /// One line from the left margin, with the pen moved below it.
    fn line(&mut self, text: &str, size: f64, tone: Tone) -> &mut Shape {
        let pitch = (size * 1.5).round();
        self.height += pitch;
        self.scene.text(point(MARGIN, self.height - pitch / 2.0), size, text).fill(tone).align(Align::Left)
    }

    fn paragraph(&mut self, text: &str, size: f64, tone: Tone, room: f64) {
        for line in text.lines().flat_map(|line| wrap(line, size, room)) {
            let shape = self.line(&line, size, tone);
            if size > SIZE {
                shape.bold();
            }
        }
    }

    /// A label with a value on its right, or under it if that is long.
    fn pair(&mut self, label: &str, tone: Tone, value: &str, value_tone: Tone) {
        let left = self.room() - text_width(value, SIZE) * 1.05 - 6.0;
        if left < text_width(label, SIZE).min(self.room() * 0.5) {
            self.paragraph(label, SIZE, tone, self.room());
            return self.paragraph(value, SIZE, value_tone, self.room());
        }
        let (top, at) = (self.height, point(self.width - MARGIN, self.height + LINE / 2.0));
        let shape = self.scene.text(at, SIZE, value).fill(value_tone).align(Align::Right);
        if value_tone == Tone::Ink {
            shape.bold();
        }
        self.paragraph(label, SIZE, tone, left);
        self.height = self.height.max(top + LINE);
    }

    /// Marks what was set from `top` on as current, by a bar as well as a tint.
    fn highlight(&mut self, top: f64) {
        let area = rect(4.0, top, self.width - 8.0, self.height - top);
        self.scene.rect(area).round(3.0).fill(Tone::Accent).alpha(0.14);
        self.scene.rect(rect(area.x, top, 3.0, area.h)).fill(Tone::Accent);
        self.focus = self.height;
    }

    fn item(&mut self, item: &Item) {
        let top = self.height;
        self.pair(&item.text, item.tone, &item.detail, Tone::Muted);
        if item.active {
            self.highlight(top);
        }
    }

    /// A program with its line numbers. Of a long one, the part around the line that matters.
    fn source(&mut self, text: &str, current: Option<u32>, suspects: &[u32]) {
        let middle = current.or(suspects.first().copied()).unwrap_or(0) as usize;
        let skipped = middle.saturating_sub(MOST_LINES / 2).min(text.lines().count().saturating_sub(MOST_LINES));
        let numbered = |(number, line): (u32, &str)| {
            let rank = suspects.iter().position(|&suspect| suspect == number);
            let mark = rank.map_or("  ".into(), |rank| format!("?{}", rank + 1));
            format!("{mark}{number:>4}  {}", line.replace('\t', "    ")).chars().take(MOST_LETTERS).collect()
        };
        let lines: Vec<String> = (1..).zip(text.lines()).skip(skipped).take(MOST_LINES).map(numbered).collect();
        self.code(&lines, current.and_then(|line| (line as usize).checked_sub(skipped + 1)));
    }

    fn code(&mut self, lines: &[String], current: Option<usize>) {
        let longest = lines.iter().map(|line| line.chars().map(mono_width).sum()).fold(0.0, f64::max);
        let size = (self.room() / longest).clamp(9.0, SIZE);
        for (index, line) in lines.iter().enumerate() {
            let top = self.height;
            folded(line, self.room() / size).into_iter().for_each(|part| self.code_line(part, size));
            if current == Some(index) {
                self.highlight(top);
            }
        }
    }

    fn code_line(&mut self, text: &str, size: f64) {
        // A renderer may set the whole of such a line in a Chinese font, whose spaces are too narrow to indent it.
        let words = if text.contains(is_wide) { text.trim_start_matches(' ') } else { text };
        let indent = (text.len() - words.len()) as f64 * MONO_WIDTH * size;
        if let Form::Text { at, .. } = &mut self.line(words, size, Tone::Ink).mono().form {
            at.x += indent;
        }
    }

    fn chips(&mut self, items: &[Item]) {
        let mut left = f64::INFINITY;
        for item in items {
            let text = [&item.text, " ", &item.detail].concat();
            let width = text_width(text.trim(), 12.0) + 12.0;
            if left + width > self.width - MARGIN {
                (left, self.height) = (MARGIN, self.height + LINE + 4.0);
            }
            let area = rect(left, self.height - LINE - 2.0, width, LINE);
            let (edge, weight) = if item.active { (Tone::Accent, 2.0) } else { (Tone::Line, 1.0) };
            self.scene.rect(area).round(5.0).stroke(edge, weight);
            self.scene.text(area.centre(), 12.0, text.trim()).fill(item.tone);
            left += width + 4.0;
        }
    }
}

const fn mono_width(letter: char) -> f64 {
    if is_wide(letter) { 1.0 } else { MONO_WIDTH }
}

/// A line of code in parts no wider than `room`, for a size of 1.
fn folded(line: &str, room: f64) -> Vec<&str> {
    let (mut parts, mut start, mut width) = (Vec::new(), 0, 0.0);
    for (at, letter) in line.char_indices() {
        if at > start && width + mono_width(letter) > room + 0.01 {
            parts.push(&line[start..at]);
            (start, width) = (at, 0.0);
        }
        width += mono_width(letter);
    }
    parts.push(&line[start..]);
    parts
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_is_folded_by_width() {
        assert_eq!(super::folded("abcdefg", 3.1), ["abcde", "fg"]);
        assert_eq!(super::folded("放置皇后 x", 3.1), ["放置皇", "后 x"]);
        assert_eq!(super::folded("", 3.1), [""]);
    }
}
