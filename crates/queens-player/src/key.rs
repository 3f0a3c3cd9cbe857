//! Keys: the settings that links, attributes and controls share, each with the type of its values.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use queens_words::Phrase;

use crate::speed::Speed;

/// A setting: a key in a link, an attribute of the element, and usually a control.
///
/// `V` says which values it takes, and so what reading it gives: a `Key<Flag>` gives a `bool`. A plain `&Key` is any key.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent, and each is set by a method of its name")]
pub struct Key<V: ?Sized = dyn Values> {
    pub name: &'static str,
    pub label: Phrase,
    /// Spelled as a checked value is: lower case, plain digits, `on` or `off`. It is empty if there is none.
    pub default: &'static str,
    /// Other defaults, each for when another key has a certain value.
    pub implied: &'static [Implied],
    /// Whether a change starts a new run at step 0, or only changes how the same run is shown.
    pub restarts: bool,
    /// Whether its value means something in one run only, and is dropped when another starts.
    pub of_run: bool,
    /// Whether it holds something that the viewer makes. Undo then keeps its old values, and the page keeps a draft.
    pub is_work: bool,
    /// Whether it says what a picture is to show, so that a change starts from the picture's own framing.
    pub reframes: bool,
    pub values: V,
}

/// The default of one key while the key named `key` has this `value`.
#[derive(Clone, Copy, Debug)]
pub struct Implied {
    pub key: &'static str,
    pub value: &'static str,
    pub default: &'static str,
}

impl<V: Copy> Key<V> {
    /// A key that defines the run.
    pub const fn run(name: &'static str, label: Phrase, values: V, default: &'static str) -> Self {
        Self { restarts: true, ..Self::view(name, label, values, default) }
    }

    /// A key that leaves the run and the step alone.
    pub const fn view(name: &'static str, label: Phrase, values: V, default: &'static str) -> Self {
        Self {
            name,
            label,
            default,
            implied: &[],
            restarts: false,
            of_run: false,
            is_work: false,
            reframes: false,
            values,
        }
    }

    /// The same key, but dropped when another run starts: the moves of a game, say.
    pub const fn of_run(self) -> Self {
        Self { of_run: true, ..self }
    }

    pub const fn work(self) -> Self {
        Self { is_work: true, ..self }
    }

    pub const fn implying(self, implied: &'static [Implied]) -> Self {
        Self { implied, ..self }
    }

    pub const fn reframing(self) -> Self {
        Self { reframes: true, ..self }
    }
}

impl<V: Values + ?Sized> Key<V> {
    /// `given` in its one proper spelling.
    pub fn check(&self, given: &str) -> Result<String, KeyError> {
        // XHTML has no bare attributes, and spells one as its own name.
        let is_bare = self.values.kind() == Kind::Flag && given.trim().eq_ignore_ascii_case(self.name);
        let spelled = self.values.spell(if is_bare { "" } else { given });
        spelled.ok_or_else(|| KeyError::new(self.name, given, self.values.kind()))
    }
}

/// A value that a key does not take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyError {
    NotAllowed { key: &'static str, given: String, allowed: Kind },
    TooLong { key: &'static str, bytes: usize, most: usize },
}

impl KeyError {
    pub fn new(key: &'static str, given: &str, allowed: Kind) -> Self {
        match allowed {
            Kind::Text(most) => Self::TooLong { key, bytes: given.len(), most },
            allowed => Self::NotAllowed { key, given: given.trim().into(), allowed },
        }
    }
}

/// What a key takes, whatever its type: enough to make a control for it, or to say what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// From the first to the second.
    Whole(u64, u64),
    /// Each value with its label.
    Choice(Vec<(&'static str, Phrase)>),
    Flag,
    /// At most this many bytes.
    Text(usize),
    Speed,
}

/// The values of a key, as text.
pub trait Values: Debug {
    fn kind(&self) -> Kind;
    /// `given` in its one proper spelling, if it is one of the values.
    fn spell(&self, given: &str) -> Option<String>;
}

/// The values of a key, as a type.
pub trait Typed: Values {
    type Value<'a>;

    /// Takes a proper spelling, or the empty text of a key that has no default.
    fn read<'a>(&self, spelled: &'a str) -> Self::Value<'a>;
    fn write(&self, value: Self::Value<'_>) -> String;
}

/// A whole number from the first to the second.
#[derive(Clone, Copy, Debug)]
pub struct Whole<T = u32>(pub T, pub T);

impl<T: Copy + Debug + Into<u64>> Values for Whole<T> {
    fn kind(&self) -> Kind {
        Kind::Whole(self.0.into(), self.1.into())
    }

    fn spell(&self, given: &str) -> Option<String> {
        let number = whole_number(given.trim())?;
        (self.0.into()..=self.1.into()).contains(&number).then(|| number.to_string())
    }
}

impl<T: Copy + Debug + Default + Display + FromStr + Into<u64>> Typed for Whole<T> {
    type Value<'a> = T;

    fn read(&self, spelled: &str) -> T {
        spelled.parse().unwrap_or_default()
    }

    fn write(&self, value: T) -> String {
        value.to_string()
    }
}

/// Digits, plain or grouped in threes as the page prints them in any language.
fn whole_number(word: &str) -> Option<u64> {
    let groups: Vec<&str> = word.split([',', '.', '’', ' ', '_', '\u{a0}', '\u{202f}']).collect();
    let in_threes =
        groups.len() == 1 || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|g| g.len() == 3));
    in_threes.then(|| groups.concat().parse().ok())?
}

/// One of these values, each with its name in a link and its label in a menu.
#[derive(Clone, Copy, Debug)]
pub struct OneOf<T: 'static>(pub &'static [(T, &'static str, Phrase)]);

impl<T: Copy + PartialEq> OneOf<T> {
    /// Every value, in the menu's order.
    pub fn all(self) -> impl Iterator<Item = T> {
        self.0.iter().map(|choice| choice.0)
    }

    pub fn name(self, value: T) -> &'static str {
        self.choice(value).1
    }

    pub fn label(self, value: T) -> Phrase {
        self.choice(value).2
    }

    fn choice(self, value: T) -> &'static (T, &'static str, Phrase) {
        self.0.iter().find(|choice| choice.0 == value).expect("a key lists every value of its type")
    }
}

impl<T: Debug> Values for OneOf<T> {
    fn kind(&self) -> Kind {
        Kind::Choice(self.0.iter().map(|&(_, name, label)| (name, label)).collect())
    }

    fn spell(&self, given: &str) -> Option<String> {
        self.0.iter().map(|choice| choice.1).find(|name| name.eq_ignore_ascii_case(given.trim())).map(String::from)
    }
}

impl<T: Copy + Debug + PartialEq> Typed for OneOf<T> {
    type Value<'a> = T;

    fn read(&self, spelled: &str) -> T {
        self.0.iter().find(|choice| choice.1 == spelled).unwrap_or(&self.0[0]).0
    }

    fn write(&self, value: T) -> String {
        self.name(value).into()
    }
}

/// On or off. A bare attribute is on.
#[derive(Clone, Copy, Debug)]
pub struct Flag;

impl Values for Flag {
    fn kind(&self) -> Kind {
        Kind::Flag
    }

    fn spell(&self, given: &str) -> Option<String> {
        match given.trim().to_ascii_lowercase().as_str() {
            "" | "on" | "true" | "yes" | "1" => Some(self.write(true)),
            "off" | "false" | "no" | "0" => Some(self.write(false)),
            _ => None,
        }
    }
}

impl Typed for Flag {
    type Value<'a> = bool;

    fn read(&self, spelled: &str) -> bool {
        spelled == "on"
    }

    fn write(&self, value: bool) -> String {
        if value { "on" } else { "off" }.into()
    }
}

/// Text of at most this many bytes.
#[derive(Clone, Copy, Debug)]
pub enum Text {
    /// Kept exactly as it was given.
    Exact(usize),
    /// Names of ours, in which letter case and the spaces at the ends mean nothing.
    Names(usize),
}

impl Text {
    pub const fn most(self) -> usize {
        let (Self::Exact(most) | Self::Names(most)) = self;
        most
    }
}

impl Values for Text {
    fn kind(&self) -> Kind {
        Kind::Text(self.most())
    }

    fn spell(&self, given: &str) -> Option<String> {
        (given.len() <= self.most()).then(|| match self {
            Self::Exact(_) => given.into(),
            Self::Names(_) => given.trim().to_ascii_lowercase(),
        })
    }
}

impl Typed for Text {
    type Value<'a> = &'a str;

    fn read<'a>(&self, spelled: &'a str) -> &'a str {
        spelled
    }

    fn write(&self, value: &str) -> String {
        value.into()
    }
}

/// Steps a second, or `max`.
#[derive(Clone, Copy, Debug)]
pub struct Speeds;

impl Values for Speeds {
    fn kind(&self) -> Kind {
        Kind::Speed
    }

    fn spell(&self, given: &str) -> Option<String> {
        Speed::parse(given.trim()).map(|speed| self.write(speed))
    }
}

impl Typed for Speeds {
    type Value<'a> = Speed;

    fn read(&self, spelled: &str) -> Speed {
        Speed::parse(spelled).unwrap_or_default()
    }

    fn write(&self, value: Speed) -> String {
        value.to_string()
    }
}
