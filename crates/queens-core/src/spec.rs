//! One checked description of a run. Links, attributes and controls all go through it.

use crate::link::Link;
use crate::text::{grouped, listed, quoted};

/// What a key accepts.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A whole number from the first to the second.
    Int(u64, u64),
    /// One of these values, each with its label.
    Choice(&'static [(&'static str, &'static str)]),
    /// On or off. A bare attribute is on.
    Flag,
    /// Text of at most this many bytes.
    Text(usize),
}

/// A setting: a key in a link, an attribute of the element, and usually a control.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// Spelled as a checked value is: lower case, plain digits, `on` or `off`.
    pub default: &'static str,
    /// Whether a change starts a new run at step 0, or only changes how the same run is shown.
    pub restarts: bool,
    /// Whether its value means something in one run only, and is dropped when another starts.
    pub of_run: bool,
}

impl Key {
    /// A key that defines the run.
    pub const fn run(name: &'static str, label: &'static str, kind: Kind, default: &'static str) -> Self {
        Self { name, label, kind, default, restarts: true, of_run: false }
    }

    /// A key that leaves the run and the step alone.
    pub const fn view(name: &'static str, label: &'static str, kind: Kind, default: &'static str) -> Self {
        Self { name, label, kind, default, restarts: false, of_run: false }
    }

    /// The same key, but dropped when another run starts: the moves of a game, say.
    pub const fn of_run(self) -> Self {
        Self { of_run: true, ..self }
    }

    /// `given` in its one proper spelling, or a sentence that says what is allowed.
    pub fn check(&self, given: &str) -> Result<String, String> {
        let word = given.trim();
        let is = |other: &&str| word.eq_ignore_ascii_case(other);
        let refuse = |allowed: &str| format!("{} must be {allowed}, not {}.", self.name, quoted(word));
        match self.kind {
            Kind::Int(least, most) => whole_number(word)
                .filter(|number| (least..=most).contains(number))
                .map(|number| number.to_string())
                .ok_or_else(|| refuse(&format!("a whole number from {} to {}", grouped(least), grouped(most)))),
            Kind::Choice(choices) => {
                let values: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
                values.iter().copied().find(is).map(String::from).ok_or_else(|| refuse(&listed(&values, "or")))
            }
            Kind::Flag if ["", "on", "true", "yes", "1", self.name].iter().any(is) => Ok("on".into()),
            Kind::Flag if ["off", "false", "no", "0"].iter().any(is) => Ok("off".into()),
            Kind::Flag => Err(refuse("on or off")),
            Kind::Text(most) if given.len() <= most => Ok(given.into()),
            Kind::Text(most) => Err(format!(
                "{} is {} bytes long, and the limit is {}.",
                self.name,
                grouped(given.len() as u64),
                grouped(most as u64)
            )),
        }
    }
}

/// Digits, plain or grouped in threes as the page prints them.
fn whole_number(word: &str) -> Option<u64> {
    let groups: Vec<&str> = word.split([',', ' ', '_', '\u{a0}', '\u{202f}']).collect();
    let in_threes =
        groups.len() == 1 || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|g| g.len() == 3));
    in_threes.then(|| groups.concat().parse().ok())?
}

/// The values that were given for some keys, all valid. A key that was not given has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunSpec(Link);

impl RunSpec {
    /// Checks the values of `keys`, and ignores every other key of the link.
    pub fn new(link: &Link, keys: &[&Key]) -> Result<Self, String> {
        let mut checked = Link::default();
        for key in keys {
            if let Some(given) = link.get(key.name) {
                checked.set(key.name, &key.check(given)?);
            }
        }
        Ok(Self(checked))
    }

    pub const fn link(&self) -> &Link {
        &self.0
    }

    /// Whether `key` was given at all.
    pub fn has(&self, key: &Key) -> bool {
        self.0.get(key.name).is_some()
    }

    pub fn text(&self, key: &Key) -> &str {
        self.0.get(key.name).unwrap_or(key.default)
    }

    /// The value of a [`Kind::Int`]. A default that is no number reads as 0.
    pub fn int(&self, key: &Key) -> u64 {
        self.text(key).parse().unwrap_or(0)
    }

    pub fn flag(&self, key: &Key) -> bool {
        self.text(key) == "on"
    }

    /// The index of a [`Kind::Choice`]'s value.
    pub fn choice(&self, key: &Key) -> usize {
        let Kind::Choice(choices) = key.kind else { return 0 };
        choices.iter().position(|choice| choice.0 == self.text(key)).unwrap_or(0)
    }
}
