//! Keys and values as they come from a link, an element's attributes or flags, before anything is checked.

use std::fmt::{self, Write};

/// The format that this release writes.
pub const VERSION: u32 = 1;

/// The most keys that a link may have, known or not. Looking one up takes time in proportion to their number.
pub const MAX_KEYS: usize = 200;

/// Keys and values in the order given. It displays as the fragment of a link, without the `#`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Vec<(String, String)>);

impl Link {
    /// Reads a fragment, or a whole address with one. A stray `%` stands for itself, as it does in browsers.
    /// Reading stops at the first key past [`MAX_KEYS`], which is enough for [`check_size`](Self::check_size) to refuse it.
    pub fn parse(text: &str) -> Self {
        let mut link = Self::default();
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
        for pair in fragment.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Links are pasted out of HTML source with their ampersands still escaped.
            let key = decode(key.strip_prefix("amp;").unwrap_or(key)).to_ascii_lowercase();
            link.set(&key, &decode(value));
            if link.0.len() > MAX_KEYS {
                break;
            }
        }
        link
    }

    /// Refuses a link with too many keys, in a sentence.
    pub fn check_size(&self) -> Result<(), String> {
        if self.0.len() > MAX_KEYS { Err(format!("There are more keys than the limit of {MAX_KEYS}.")) } else { Ok(()) }
    }

    /// The value given last for `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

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

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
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
