//! Sliding coloured queens apart.
