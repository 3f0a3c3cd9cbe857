//! The board: the program's queens, and at the fault what is wrong with them.

use std::collections::BTreeSet;

use queens_core::backtrack::Lane;
use queens_core::{Board, Cell, check};
use queens_debug::{Conclusion, Event, Fault};
use queens_player::{Frame, Scene};
use queens_scene::draw::board::{FOOTER, Legend};
use queens_scene::draw::marks::Glyph;
use queens_scene::naming::Naming;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::{Phrase, phrase, say};

use super::walk::Walk;
use crate::search::{Position, Scanning, Search, lane_frame, warmth};

/// A word on a cell needs a cell this wide.
const LEAST_TAGGED: f64 = 36.0;

pub fn draw_empty(n: u32, frame: &Frame, scene: &mut Scene) {
    let grid = Grid::fit(frame.area, n, FOOTER);
    grid.draw(scene, frame.context.naming(n));
    frame.context.cell("board").into_iter().for_each(|cell| grid.inspect(scene, cell, &[]));
}

pub fn draw(walk: &Walk, frame: &Frame, scene: &mut Scene) {
    let (n, t) = (walk.tree().n, if walk.is_fast { 1.0 } else { frame.t });
    let (grid, naming) = (Grid::fit(frame.area, n, FOOTER), frame.context.naming(n).along(walk.axis()));
    let (position, fault) = (position(walk), fault(walk));
    grid.draw(scene, naming);
    if walk.is_fast {
        warmth::draw(grid, scene, &walk.warmth());
    } else {
        grid.shade(scene, &position.before, &position.queens, t);
    }
    position.draw_marks(grid, scene, t);
    position.draw_queens(grid, scene, t, naming);
    if let Some(fault) = fault {
        scene.faded(t, |scene| draw_fault(fault, &position, walk, grid, scene));
    }
    if let Some(cell) = frame.context.cell("board") {
        grid.inspect(scene, cell, &position.queens);
    }
    let mut legend = if walk.is_fast { vec![warmth::LEGEND] } else { vec![Legend::Free, Legend::Attacked] };
    let tried = position.scanning.iter().flat_map(|scanning| &scanning.tried);
    legend.extend(tried.clone().any(|tried| tried.1).then_some(Legend::Tried));
    legend.extend(tried.clone().any(|tried| !tried.1).then_some(Legend::Glyph(
        Glyph::Cross,
        Tone::Bad,
        phrase!("backtrack-legend-rejected"),
    )));
    match exhibit(walk) {
        Some((_, caption)) => grid.footer(scene, &caption.text(), &[]),
        _ if matches!(walk.trial().finding.conclusion.fault(), Some(Fault::Unanswered { .. })) => {}
        _ if walk.trial().style.is_none() => grid.footer(scene, &say!("debug-footer-unfollowed"), &[]),
        _ => grid.footer(scene, &summary(&position.queens, naming), &legend),
    }
}

/// The board as a vector, unless two queens share a line of the axis.
fn summary(queens: &[Cell], naming: Naming) -> String {
    let levels: BTreeSet<u32> = queens.iter().map(|&queen| naming.axis.split(queen).0).collect();
    if levels.len() < queens.len() {
        return say!("debug-footer-queens", queens = queens.len());
    }
    naming.assignment(queens)
}

/// The fault, while the cursor is at it.
fn fault(walk: &Walk) -> Option<&Fault> {
    walk.trial().finding.conclusion.fault().filter(|_| walk.is_at_finding())
}

/// A board that tells more about the verdict than the one that the search has just then, with its caption.
fn exhibit(walk: &Walk) -> Option<(Vec<Cell>, Phrase)> {
    let tree = walk.tree();
    match Some(&walk.trial().finding.conclusion).filter(|_| walk.is_at_finding())? {
        Conclusion::Wrong(Fault::BadBoard { queens }) => Some((queens.clone()?, phrase!("debug-footer-reported"))),
        Conclusion::Right(_) if !tree.is_solution(walk.replay().node()) => {
            let last = tree.nodes.iter().rposition(|node| node.solutions > 0).filter(|_| !walk.trial().is_cut())?;
            Some((tree.queens(last as u32), phrase!("debug-footer-last-solution")))
        }
        _ => None,
    }
}

/// The queens on show.
pub fn queens(walk: &Walk) -> Vec<Cell> {
    let n = walk.tree().n;
    let mut queens = match exhibit(walk) {
        Some((queens, _)) => queens,
        _ if walk.is_fast => walk.tree().queens(walk.shown_node()),
        _ => walk.replay().queens(),
    };
    queens.retain(|queen| queen.row < n && queen.col < n);
    queens
}

fn position(walk: &Walk) -> Position {
    let (replay, tree, queens) = (walk.replay(), walk.tree(), queens(walk));
    if walk.is_fast || exhibit(walk).is_some() {
        let pair = check::attacks(&Board::new(tree.n, queens.clone(), Vec::new())).next().filter(|_| !walk.is_fast);
        let clash = pair.map(|pair| (pair.first, pair.second));
        let is_solved = !walk.is_fast && fault(walk).is_none();
        return Position { before: queens.clone(), queens, clash, is_solved, ..Position::default() };
    }
    let (node, before) = (tree.node(replay.node()), walk.timeline.previous().queens());
    let mut position = Position { before, queens, scanning: scanning(walk), ..Position::default() };
    match (replay.event(), node.attacker) {
        (Some(Event::Place(cell)), Some(attacker)) => position.clash = Some((attacker, cell)),
        (Some(Event::Place(cell)), None) => position.placed = Some(cell),
        (Some(Event::Reject(cell)), _) => position.refused.push(cell),
        (Some(Event::DeadEnd), _) => {
            position.refused.extend(node.rejected.iter().map(|rejected| rejected.0));
            position.dead_end = position.scanning.as_ref().map(|scanning| scanning.lane);
        }
        _ => {}
    }
    position.is_solved = tree.is_solution(replay.node()) && fault(walk).is_none();
    let attack = |&cell: &Cell| Some((*position.queens.iter().find(|queen| queen.attacks(cell))?, cell));
    position.attacks = position.refused.iter().filter_map(attack).collect();
    position
}

/// What has been tried below the current node, in the line that was tried last.
fn scanning(walk: &Walk) -> Option<Scanning> {
    let (tree, step) = (walk.tree(), walk.steps().1);
    let node = tree.node(walk.replay().node());
    let entered = &node.children[..node.children.partition_point(|&child| tree.node(child).first_step <= step)];
    let visited = entered.iter().rev().take(tree.n as usize).map(|&child| (tree.node(child).cell, true));
    let refused = node.rejected.iter().filter(|rejected| rejected.1 <= step).map(|rejected| (rejected.0, false));
    let mut tried: Vec<(Cell, bool)> = visited.chain(refused).collect();
    let lane = Lane::along(tree.axis, tree.axis.split(tried.first()?.0).0);
    tried.retain(|&(cell, _)| lane.contains(cell));
    tried.sort_unstable();
    tried.dedup();
    Some(Scanning { lane, tried }).filter(|_| !walk.is_done() || fault(walk).is_some())
}

fn draw_fault(fault: &Fault, position: &Position, walk: &Walk, grid: Grid, scene: &mut Scene) {
    let mark = |scene: &mut Scene, cell: Cell, tone: Tone, word: Phrase| {
        grid.outline(scene, cell, cell, tone);
        if grid.side() >= LEAST_TAGGED {
            grid.caption(scene, cell, &word.text(), tone);
        }
    };
    let lifted = |scene: &mut Scene, cell: Cell| {
        scene.queen(grid.centre(cell), grid.side() * 0.8).alpha(0.5);
        mark(scene, cell, Tone::CellAccent, phrase!("debug-tag-lifted"));
    };
    let lane = |level: u32| Lane::along(walk.axis(), level);
    match *fault {
        Fault::Attacked { cell, .. } => mark(scene, cell, Tone::CellBad, phrase!("legend-attacked")),
        Fault::Skipped { cell, .. } | Fault::StopsEarly { cell, .. } => {
            if let Fault::Skipped { ghost: Some(ghost), .. } = *fault
                && ghost != cell
            {
                grid.attack(scene, ghost, cell, Tone::CellAccent, 1.0);
                lifted(scene, ghost);
            }
            if !position.refused.contains(&cell) && !position.queens.contains(&cell) {
                grid.badge(scene, cell, Glyph::Text("?"), Tone::CellBad);
            }
            mark(scene, cell, Tone::CellBad, phrase!("legend-free"));
        }
        Fault::NotLifted { queen } => mark(scene, queen, Tone::CellBad, phrase!("debug-tag-still-here")),
        Fault::LiftedTooMany { queen } => lifted(scene, queen),
        Fault::LineMissed { missed, .. } => {
            lane_frame(grid, scene, lane(walk.axis().split(missed).0), Tone::CellBad, 1.0);
        }
        Fault::TooSoon { .. } => {
            let empty = (0..grid.n).map(lane).filter(|lane| !position.queens.iter().any(|&queen| lane.contains(queen)));
            empty.for_each(|lane| lane_frame(grid, scene, lane, Tone::CellBad, 1.0));
        }
        _ => grid.outline(scene, Cell::default(), Cell::new(grid.n - 1, grid.n - 1), Tone::CellBad),
    }
}
