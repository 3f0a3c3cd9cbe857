//! The pseudocode of each method. The templates hold its shape, and each line's words are a message.

use queens_core::internal::repair::{MAX_ANIMATED, Repair, Strategy};
use queens_core::{Axis, Stepper};
use queens_player::Context;
use queens_player::view::{Block, Pane};
use queens_words::number::Decimal;
use queens_words::say;

use super::settings::METHOD;
use super::solver::Progress;
use crate::common;
use crate::listing::Listing;

/// Lines are marked with the names of the events at which they are current.
const STEPS: &str = "\
$scatter ## !own @start @restart
$own_start ## own @start
T = 2 ## anneal
$while
  $survey ## hill @survey
  $if_no_gain ## hill @stuck
  $if_impatient ## repair @stuck
  $if_cold ## anneal @stuck
    $restart ## !own
    $restart_at_random ## own @restart
  $best_move ## hill @move
  $choose ## !hill @choose
  $consider ## repair @consider
  $move_to_fewest ## repair @move @stay
  $cool ## anneal
  $propose ## anneal @propose
  $change ## anneal
  $if_accepted ## anneal @refuse
    $accept ## anneal @accept
$return ## @solution @done";

const LARGE: &str = "\
$entries
$for_draws ## @search
  $draw
  $if_free
    $settle
$for_rest
  $trade
    $until
$verify ## @verify";

pub fn of_steps(search: &Repair, context: Context) -> Pane {
    let mark = search.event().map_or("start", |event| Repair::EVENTS[event.kind()]);
    let start = if common::has_board(context.spec) { "own" } else { "random" };
    let axis = search.lines().axis();
    let lines = [
        ("scatter", say!("repair-code-scatter", axis)),
        ("own_start", say!("repair-code-own-start")),
        ("while", say!("repair-code-while")),
        ("survey", say!("repair-code-survey")),
        ("if_no_gain", say!("repair-code-if-no-gain")),
        ("if_impatient", say!("repair-code-if-impatient")),
        ("if_cold", say!("repair-code-if-cold")),
        ("restart", say!("repair-code-restart")),
        ("restart_at_random", say!("repair-code-restart-at-random")),
        ("best_move", say!("repair-code-best-move")),
        ("choose", say!("repair-code-choose")),
        ("consider", say!("repair-code-consider", axis)),
        ("move_to_fewest", say!("repair-code-move-to-fewest")),
        ("cool", say!("repair-code-cool")),
        ("propose", say!("repair-code-propose", axis)),
        ("change", say!("repair-code-change")),
        ("if_accepted", say!("repair-code-if-accepted")),
        ("accept", say!("repair-code-accept")),
        ("return", say!("repair-code-return")),
    ];
    let listing = Listing::new(STEPS, &[context.spec.spelled(&METHOD), start], &lines);
    let idea = match search.strategy() {
        Strategy::HillClimbing => say!("repair-idea-hill"),
        Strategy::MinConflicts => say!("repair-idea-min-conflicts"),
        Strategy::Annealing => say!("repair-idea-annealing"),
    };
    let code = listing.block(if context.fast { "" } else { mark });
    Pane::new("code", say!("pseudocode-title")).grow().block(code).block(Block::note(idea))
}

pub fn of_large(progress: &Progress, axis: Axis) -> Pane {
    let mark = match progress {
        Progress::Searching { .. } => "search",
        _ => "verify",
    };
    let lines = [
        ("entries", say!("repair-large-code-entries", axis)),
        ("for_draws", say!("repair-large-code-for-draws", factor = Decimal(3.08, 2))),
        ("draw", say!("repair-large-code-draw", axis)),
        ("if_free", say!("repair-large-code-if-free")),
        ("settle", say!("repair-large-code-settle", axis)),
        ("for_rest", say!("repair-large-code-for-rest", axis)),
        ("trade", say!("repair-large-code-trade", axis)),
        ("until", say!("repair-large-code-until")),
        ("verify", say!("repair-large-code-verify")),
    ];
    Pane::new("code", say!("repair-large-code-title"))
        .grow()
        .block(Listing::new(LARGE, &[], &lines).block(mark))
        .block(Block::note(say!("repair-large-code-note", most = MAX_ANIMATED, axis)))
}
