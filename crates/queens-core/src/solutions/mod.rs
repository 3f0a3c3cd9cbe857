//! All solutions of a size.
