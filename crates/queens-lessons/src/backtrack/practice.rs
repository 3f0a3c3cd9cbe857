//! Practice: a student carries out a whole search by hand, on a board that is drawn for them.

use queens_core::Board;
use queens_player::keys::{AXIS, BOARD, VARIANT};
use queens_player::view::Control;
use queens_player::{Exercise, Link, Opened, Problem, RunSpec};
use queens_tasks::variation::{SIZES, vary};
use queens_tasks::{Ask, Subject, Task};

use super::settings::{self, MODE, Mode, N, ORDER, PRUNE};
use crate::common;

const USUAL_N: u32 = 5;

pub fn open(spec: &RunSpec) -> Opened {
    let start = |board: &Board| settings::start(spec.get(&AXIS), board, settings::options(spec));
    let mut board = common::board(spec, &N)?;
    if !common::has_board(spec) {
        let seed = spec.given(&VARIANT).ok_or(Problem::NeedsVariant)?;
        let drawn = vary(Ask::Search, Some(&Subject::from(&start(&board)?)), seed.into())?;
        board = drawn.map_or(board, |drawn| drawn.board);
    }
    let task = Task::search(Some(&Subject::from(&start(&board)?)))?;
    let model = spec.link().clone().only(&[&AXIS, &ORDER, &PRUNE]).and(&BOARD, &common::board_text(&board));
    let toolbar = [settings::size_controls(spec, &board), vec![Control::Setting(&MODE)]].concat();
    Ok(Box::new(Exercise::practice(task, model, toolbar, spec)))
}

/// The `adapt` of each mode from which the viewer can turn to Practice, whose boards are drawn in a few sizes only.
pub fn adapt(now: &RunSpec, next: &RunSpec) -> Link {
    let cells = common::keep_cells(now, next);
    let is_unfit = next.get(&MODE) == Mode::Practice && !common::has_board(next) && !SIZES.contains(&next.get(&N));
    if is_unfit { cells.and(&N, USUAL_N) } else { cells }
}
