//! The lessons of Queens Lab: states turned into shapes and sentences.
//!
//! This crate serves the page and the `queens` command, and changes with them. It has no supported interface.

#![doc(hidden)]

pub mod draw;
pub mod export;
pub mod geometry;
pub mod keys;
pub mod lesson;
pub mod lessons;
pub mod listing;
pub mod naming;
pub mod player;
pub mod scene;
pub mod svg;
pub mod theme;
pub mod transport;
pub mod view;
