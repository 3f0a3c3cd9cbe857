//! Local search.
