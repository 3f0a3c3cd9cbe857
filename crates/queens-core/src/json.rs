//! Writing JSON. A serialisation library would be a tenth of the page.

use std::fmt::Write;

use crate::Cell;

/// A value that can be written as JSON.
pub trait Json {
    fn write(&self, out: &mut String);
}

/// A JSON object, built one field at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Object(String);

impl Object {
    pub const fn new() -> Self {
        Self(String::new())
    }

    pub fn with(mut self, name: &str, value: impl Json) -> Self {
        self.field(name, &value);
        self
    }

    fn field(&mut self, name: &str, value: &dyn Json) {
        self.separate();
        name.write(&mut self.0);
        self.0.push(':');
        value.write(&mut self.0);
    }

    /// This object's fields, then those of `other`.
    pub fn and(mut self, other: &Self) -> Self {
        if !other.0.is_empty() {
            self.separate();
            self.0.push_str(&other.0);
        }
        self
    }

    fn separate(&mut self) {
        if !self.0.is_empty() {
            self.0.push(',');
        }
    }

    pub fn text(&self) -> String {
        ["{", &self.0, "}"].concat()
    }
}

impl Json for Object {
    fn write(&self, out: &mut String) {
        out.extend(["{", &self.0, "}"]);
    }
}

impl Json for str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' => out.extend(['\\', letter]),
                '\n' => out.push_str("\\n"),
                ..' ' => _ = write!(out, "\\u{:04x}", letter as u32),
                _ => out.push(letter),
            }
        }
        out.push('"');
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

macro_rules! displayed {
    ($($kind:ty),+) => {$(
        impl Json for $kind {
            fn write(&self, out: &mut String) {
                _ = write!(out, "{self}");
            }
        }
    )+};
}

displayed!(bool, u32, u64, i32, i64, usize);

/// Rounded to four decimals.
impl Json for f64 {
    fn write(&self, out: &mut String) {
        out.push_str(crate::text::decimal(*self, 4).trim_end_matches('0').trim_end_matches('.'));
    }
}

/// `[row, col]`, counted from 1.
impl Json for Cell {
    fn write(&self, out: &mut String) {
        [self.row + 1, self.col + 1].as_slice().write(out);
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn write(&self, out: &mut String) {
        [&self.0 as &dyn Json, &self.1].as_slice().write(out);
    }
}
