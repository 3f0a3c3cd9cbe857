//! The lessons of Queens Lab: states turned into shapes and sentences. Each has a folder, and a line in [`LESSONS`].
//!
//! This crate serves the page and the `queens` command, and changes with them. It has no supported interface.

#![doc(hidden)]

pub mod backtrack;
pub mod check;
pub mod cover;
pub mod debug;
pub mod play;
pub mod rearrange;
pub mod repair;
pub mod solutions;

mod common;
mod listed;
mod listing;
mod neighbours;
mod search;
mod template;
mod unit;
mod window;

use queens_player::Registry;

/// In the order of the page's tabs.
pub const LESSONS: Registry = Registry(
    &[
        &backtrack::INFO,
        &play::INFO,
        &solutions::INFO,
        &check::INFO,
        &debug::INFO,
        &cover::INFO,
        &repair::INFO,
        &rearrange::INFO,
    ],
    unit::TOURS,
);
