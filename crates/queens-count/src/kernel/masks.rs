//! A list that is written past its end.

use std::ops::Deref;

/// A list of masks with spare room after it. A kernel writes every candidate there and moves on only if it is good,
/// which is how it avoids a branch.
pub struct Masks {
    store: Vec<u64>,
    len: usize,
}

impl Masks {
    pub fn with_capacity(room: usize) -> Self {
        Self { store: Vec::with_capacity(room), len: 0 }
    }

    /// Room for `most` more masks, and for a vector store that starts at the last of them.
    #[inline]
    pub(super) fn room(&mut self, most: usize) -> &mut [u64] {
        let end = self.len + most + 4;
        if self.store.len() < end {
            self.store.resize(end, 0);
        }
        &mut self.store[self.len..end]
    }

    /// Adds the first `count` masks of the room to the list.
    pub(super) fn keep(&mut self, count: usize) {
        self.len += count;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl Deref for Masks {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.store[..self.len]
    }
}
