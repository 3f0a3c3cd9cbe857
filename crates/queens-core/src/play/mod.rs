//! Placing queens by hand.
