//! The registry: one line for each lesson, in the order of the page's tabs.

mod backtrack;
mod check;
mod cover;
mod play;
mod rearrange;
mod repair;
mod solutions;

use crate::lesson::Info;

pub const ALL: &[&Info] =
    &[&backtrack::INFO, &play::INFO, &solutions::INFO, &check::INFO, &cover::INFO, &repair::INFO, &rearrange::INFO];

/// The lesson with this id, in either letter case.
pub fn named(id: &str) -> Option<&'static Info> {
    ALL.iter().copied().find(|info| info.id.eq_ignore_ascii_case(id.trim()))
}
