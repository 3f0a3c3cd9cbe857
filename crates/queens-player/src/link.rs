//! Keys and values as they come from a link, an element's attributes or flags, before anything is checked.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use crate::key::{Key, Typed};

/// The format that this release writes.
pub const VERSION: u32 = 1;

/// The most keys that a link may have, known or not. Looking one up takes time in proportion to their number.
pub const MAX_KEYS: usize = 200;

/// Keys and values in the order given. It displays as the fragment of a link, without the `#`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(type = "string"))]
#[serde(from = "String", into = "String")]
pub struct Link(Vec<(String, String)>);

impl Link {
    /// Reads a fragment, or a whole address with one. A stray `%` stands for itself, as it does in browsers.
    /// Reading stops at the first key past [`MAX_KEYS`], which is enough for [`is_too_long`](Self::is_too_long).
    pub fn parse(text: &str) -> Self {
        let mut link = Self::default();
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
        for pair in fragment.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Links are pasted out of HTML source with their ampersands still escaped.
            let key = decode(key.strip_prefix("amp;").unwrap_or(key)).to_ascii_lowercase();
            link.set(&key, &decode(value));
            if link.is_too_long() {
                break;
            }
        }
        link
    }

    /// One key with its value.
    pub fn of<V: Typed>(key: &Key<V>, value: V::Value<'_>) -> Self {
        Self::default().and(key, value)
    }

    pub fn and<V: Typed>(self, key: &Key<V>, value: V::Value<'_>) -> Self {
        self.with(key.name, &key.values.write(value))
    }

    /// These keys, with those of `other` laid over them.
    pub fn under(self, other: &Self) -> Self {
        other.pairs().fold(self, |link, (key, value)| link.with(key, value))
    }

    /// The length of all its values.
    pub fn bytes(&self) -> usize {
        self.pairs().map(|(_, value)| value.len()).sum()
    }

    pub const fn is_too_long(&self) -> bool {
        self.0.len() > MAX_KEYS
    }

    /// The value given last for `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// For a name and a value that come from outside. Our own keys go through [`and`](Self::and).
    pub fn set(&mut self, key: &str, value: &str) {
        self.remove(key);
        self.0.push((key.into(), value.into()));
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.set(key, value);
        self
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(name, _)| name != key);
    }

    /// The same link with only the keys whose names pass.
    pub fn filtered(mut self, keeps: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|(name, _)| keeps(name));
        self
    }

    pub fn only(self, keys: &[&Key]) -> Self {
        self.filtered(|name| keys.iter().any(|key| key.name == name))
    }

    pub fn without(self, keys: &[&Key]) -> Self {
        self.filtered(|name| keys.iter().all(|key| key.name != name))
    }

    /// The value of `key`, if a valid one is given.
    pub fn read<V, T>(&self, key: &Key<V>) -> Option<T>
    where
        V: for<'a> Typed<Value<'a> = T>,
    {
        Some(key.values.read(&key.values.spell(self.get(key.name)?)?))
    }

    /// The default that this link's other keys give to `key` in place of its usual one.
    pub fn implied(&self, key: &Key) -> Option<&'static str> {
        let has = |name, value| self.get(name).is_some_and(|given| given.trim().eq_ignore_ascii_case(value));
        key.implied.iter().find(|implied| has(implied.key, implied.value)).map(|implied| implied.default)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}

impl From<String> for Link {
    fn from(text: String) -> Self {
        Self::parse(&text)
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.pairs().enumerate() {
            if index > 0 {
                f.write_char('&')?;
            }
            encode(key, f)?;
            f.write_char('=')?;
            encode(value, f)?;
        }
        Ok(())
    }
}

fn encode(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.bytes().try_for_each(|byte| match byte {
        b'-' | b'.' | b'_' | b',' | b'/' | b':' => f.write_char(byte.into()),
        _ if byte.is_ascii_alphanumeric() => f.write_char(byte.into()),
        b' ' => f.write_char('+'),
        _ => write!(f, "%{byte:02X}"),
    })
}

fn decode(text: &str) -> String {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let Some((&byte, tail)) = rest.split_first() {
        rest = tail;
        match (byte, tail) {
            (b'%', [high, low, after @ ..]) if let (Some(high), Some(low)) = (hex(*high), hex(*low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = after;
            }
            (b'+', _) => bytes.push(b' '),
            _ => bytes.push(byte),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
