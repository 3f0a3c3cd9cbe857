//! Changes an input of `links` by a whole key or command. Changes of single bytes seldom bring two valid keys together.

use queens_core::internal::rng::Rng;
use queens_lessons::LESSONS;
use queens_player::key::{Key, Kind};
use queens_player::tour::Tour;
use queens_player::{Info, Link};

/// The same input and seed give the same change.
pub fn edit(bytes: &[u8], seed: u64) -> Vec<u8> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    let link = Link::parse(&lines[0]);
    let mut editor = Editor { rng: Rng::new(seed), info: LESSONS.of_link(&link).unwrap_or(LESSONS.first()) };
    let place = 1 + editor.rng.below(lines.len() as u32) as usize;
    match editor.rng.below(16) {
        0..5 => lines[0] = link.under(&editor.setting()).to_string(),
        5 | 6 => lines[0] = link.with("step", &editor.small(1 << 12).to_string()).to_string(),
        7 => lines[0] = link.without(&[editor.key()]).to_string(),
        8 => lines[0] = link.under(&editor.stop()).to_string(),
        9 | 10 if place < lines.len() => _ = lines.remove(place),
        _ => lines.insert(place, editor.command()),
    }
    lines.join("\n").into_bytes()
}

struct Editor {
    rng: Rng,
    /// The lesson that the input opens.
    info: &'static Info,
}

impl Editor {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.below(items.len() as u32) as usize].clone()
    }

    /// A number below `bound`, and more often a low one.
    fn small(&mut self, bound: u32) -> u32 {
        f64::from(bound + 1).powf(self.rng.unit()) as u32 - 1
    }

    /// More often one of the lesson's own.
    fn key(&mut self) -> &'static Key {
        let all: Vec<&Key> = self.info.all_keys().collect();
        if self.rng.below(3) == 0 { self.pick(&all) } else { self.pick(self.info.keys) }
    }

    /// A key with a value that it takes. A text comes from one of the lesson's own links.
    fn setting(&mut self) -> Link {
        let key = self.key();
        let value = match key.values.kind() {
            Kind::Whole(least, most) => {
                let near = (least + u64::from(self.small(16))).min(most);
                self.pick(&[near, near, near, most]).to_string()
            }
            Kind::Choice(choices) => self.pick(&choices).0.into(),
            Kind::Flag => self.pick(&["on", "off"]).into(),
            Kind::Speed => self.pick(&["1", "20", "max"]).into(),
            Kind::Text(_) => {
                let links = self.info.walkthroughs.iter().chain(self.info.tour).map(|(_, link)| Link::parse(link));
                let texts = links.filter_map(|link| link.get(key.name).map(String::from));
                self.pick(&texts.chain([key.default.into()]).collect::<Vec<_>>())
            }
        };
        Link::default().with(key.name, &value)
    }

    /// A stop of a tour that ships: open, answered or being explored.
    fn stop(&mut self) -> Link {
        let tour = &LESSONS.1[self.rng.below(LESSONS.1.len() as u32) as usize];
        let place = 1 + self.rng.below(Tour::shipped(tour).stops.len() as u32);
        let answered = format!("answers={place}:right:none");
        let progress = self.pick(&[String::new(), format!("{answered}&explore=on&step=0"), answered]);
        Link::parse(&format!("stops={}&tour={place}&{progress}", tour.name))
    }

    fn command(&mut self) -> String {
        let cell = |editor: &mut Self| format!("{} {}", editor.small(8), editor.small(8));
        match self
            .pick(&["u", "u", "r", "A", "A", "A", "P", "T", "c", "c", "d", ">", "<", "e", "t", "j", "x", "z", "y"])
        {
            "u" => format!("u {}", self.setting()),
            "r" => format!("r {}", self.key().name),
            letter @ ("A" | "P" | "T") => format!("{letter} {}", self.small(60)),
            "c" => format!("c {}", cell(self)),
            "d" => format!("d {} {}", cell(self), cell(self)),
            letter => letter.into(),
        }
    }
}
