//! What a variable or an item holds.

use crate::wire::Shape;

/// How each language writes what a function gives that comes to its end.
pub const NOTHING: [&str; 2] = ["None", "undefined"];

/// Texts and objects are numbered by their [`Recording`](super::store::Recording). Equal texts have one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Whole(i32),
    String(u32),
    Object(u32),
    Other(u32),
}

impl Value {
    pub const fn whole(self) -> Option<i32> {
        if let Self::Whole(number) = self { Some(number) } else { None }
    }

    pub const fn object(self) -> Option<u32> {
        if let Self::Object(id) = self { Some(id) } else { None }
    }
}

/// An object as it stood at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object<'a> {
    pub shape: Shape,
    pub class: u32,
    /// Its true size, of which `items` may be only the start.
    pub length: u32,
    pub items: &'a [Value],
}

impl<'a> Object<'a> {
    /// Whether its items are keys and values in turn.
    pub const fn is_keyed(self) -> bool {
        matches!(self.shape, Shape::Dictionary | Shape::Instance)
    }

    /// Each item with its key, or with its index where it has none.
    pub fn entries(self) -> impl Iterator<Item = (Value, Value)> + 'a {
        let width = if self.is_keyed() { 2 } else { 1 };
        (0..).zip(self.items.chunks_exact(width)).map(|(index, entry)| match *entry {
            [key, value] => (key, value),
            _ => (Value::Whole(index), entry[0]),
        })
    }

    pub fn get(self, key: Value) -> Option<Value> {
        self.entries().find(|entry| entry.0 == key).map(|entry| entry.1)
    }
}
