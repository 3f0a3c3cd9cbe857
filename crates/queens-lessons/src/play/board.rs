//! The board.

use queens_core::Cell;
use queens_core::internal::play::{Loss, Move, Verdict};
use queens_player::{Frame, Scene};
use queens_scene::draw::board::{FOOTER, Legend};
use queens_scene::draw::marks::{self, Glyph};
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::number::compact;
use queens_words::{phrase, say};

use super::settings::{ATTACKED, shows_counts};
use super::state::Play;

pub fn draw(play: &Play, frame: &Frame, scene: &mut Scene) {
    let (board, context) = (play.board(), frame.context);
    let (grid, naming) = (Grid::fit(frame.area, board.n(), FOOTER), context.naming(board.n()));
    // A queen in the hand attacks nothing, which shows where she could land.
    let in_hand = frame.drag.map(|(from, _)| from);
    let standing: Vec<Cell> = board.queens().iter().copied().filter(|&queen| Some(queen) != in_hand).collect();
    let mut legend = Vec::new();
    if play.wants_hint && play.advice.hint().is_some() {
        legend.push(Legend::Swatch(Tone::CellAccent, phrase!("play-legend-hint")));
    }
    let numbered = shows_counts(context.spec);
    if numbered {
        legend.push(Legend::Note(phrase!("play-legend-counts")));
    }

    grid.draw(scene, naming);
    if context.spec.get(&ATTACKED) {
        let before = if in_hand.is_none() { &play.before } else { &standing };
        grid.shade(scene, before, &standing, frame.t);
        legend.extend([Legend::Free, Legend::Attacked]);
    }
    if !board.blocked().is_empty() {
        grid.blocked(scene, board.blocked());
        legend.push(Legend::Blocked);
    }
    let clashing = clashes(play, grid, in_hand, scene);
    if let Some(cell) = context.cell("board").filter(|_| in_hand.is_none()) {
        grid.inspect(scene, cell, if context.spec.get(&ATTACKED) { &standing } else { &[] });
    }
    if let Some((from, at)) = frame.drag {
        grid.queens(scene, &standing, &standing, 1.0, naming);
        grid.queen(scene, from, 0.0);
        grid.tint(scene, &[from], Tone::LightCell, 0.75);
        if let Some(target) = grid.cell_at(at) {
            grid.inspect(scene, target, &standing);
        }
        scene.queen(at, grid.side() * 1.1);
    } else {
        advise(play, grid, frame, scene);
        queens(play, grid, frame, scene);
    }
    for &queen in &clashing {
        corner(scene, grid, queen, Glyph::Cross);
    }
    if !clashing.is_empty() {
        legend.push(Legend::Glyph(Glyph::Cross, Tone::Bad, phrase!("play-legend-clash")));
    } else if let Some(cell) = culprit(play).filter(|_| play.advises(context) && in_hand.is_none()) {
        corner(scene, grid, cell, Glyph::Text("!"));
        legend.push(Legend::Glyph(Glyph::Text("!"), Tone::Bad, phrase!("play-lost-here")));
    }
    let one_a_row = board.queens().windows(2).all(|pair| pair[0].row != pair[1].row);
    // The key to the numbers needs the room of the vector.
    let vector = if one_a_row && !numbered { naming.assignment(board.queens()) } else { String::new() };
    grid.footer(scene, &vector, &legend);
}

/// Joins the queens that attack each other, and returns them.
fn clashes(play: &Play, grid: Grid, in_hand: Option<Cell>, scene: &mut Scene) -> Vec<Cell> {
    let (mut clashing, mut segments) = (Vec::new(), Vec::new());
    for &(queen, other, _) in
        play.position.links.iter().filter(|link| in_hand != Some(link.0) && in_hand != Some(link.1))
    {
        segments.push([grid.centre(queen), grid.centre(other)]);
        clashing.extend([queen, other]);
    }
    clashing.sort_unstable();
    clashing.dedup();
    grid.tint(scene, &clashing, Tone::CellBad, 0.3);
    let width = (grid.side() * 0.06).clamp(2.0, 5.0);
    scene.segments(segments.clone()).stroke(Tone::Halo, width + 2.0);
    scene.segments(segments).stroke(Tone::CellBad, width);
    clashing
}

/// Everything that says where to go next, or that there is nowhere to go.
fn advise(play: &Play, grid: Grid, frame: &Frame, scene: &mut Scene) {
    let position = &play.position;
    if position.solved {
        grid.tint(scene, play.board().queens(), Tone::CellGood, 0.3 * frame.t);
        grid.outline(scene, Cell::default(), Cell::new(grid.n - 1, grid.n - 1), Tone::CellGood);
    } else if let Some((first, last)) = position.starved.filter(|_| position.clashes == 0) {
        grid.outline(scene, first, last, Tone::CellBad);
    }
    let hint = play.advice.hint().filter(|_| play.wants_hint);
    if shows_counts(frame.context.spec) {
        for &cell in position.free.iter().filter(|&&cell| Some(cell) != hint) {
            let count = match play.advice.verdict() {
                Verdict::Lost(_) => Some(0),
                _ => play.advice.completions_through(cell),
            };
            let Some(count) = count else { break };
            let text = compact(count.into());
            let size = (grid.side() * if count > 99 { 0.28 } else { 0.4 }).clamp(9.0, 24.0);
            if count > 0 {
                scene.circle(grid.centre(cell), grid.side() * 0.38).fill(Tone::Halo);
                scene.text(grid.centre(cell), size, &text).fill(Tone::CellGood).bold();
            } else {
                scene.text(grid.centre(cell), size, &text).fill(Tone::Queen).alpha(0.75);
            }
        }
    }
    if let Some(cell) = hint {
        grid.tint(scene, &[cell], Tone::Halo, 0.7);
        grid.outline(scene, cell, cell, Tone::CellAccent);
        // Where the cell has room, the queen stands above the word.
        let is_named = grid.side() >= 40.0;
        let (down, size) = if is_named { (0.37, 0.62) } else { (0.5, 0.8) };
        scene.queen(grid.cell(cell).at(0.5, down), grid.side() * size).fill(Tone::CellAccent).alpha(frame.t);
        if is_named {
            let (at, word) = (grid.cell(cell).at(0.5, 0.8), say!("play-legend-hint"));
            scene.text(at, grid.side() * 0.22, &word).within(grid.side() * 0.9).fill(Tone::Queen).bold();
        }
    }
}

/// One queen gone and one come is a queen that slides. Otherwise they drop in and lift off.
fn queens(play: &Play, grid: Grid, frame: &Frame, scene: &mut Scene) {
    let (before, now, naming) = (&play.before[..], play.board().queens(), frame.context.naming(grid.n));
    let only_in = |these: &[Cell], those: &[Cell]| -> Vec<Cell> {
        these.iter().copied().filter(|queen| frame.t < 1.0 && !those.contains(queen)).collect()
    };
    if let ([from], [to]) = (&only_in(before, now)[..], &only_in(now, before)[..]) {
        let others = only_in(now, &[*to]);
        grid.queens(scene, &others, &others, 1.0, naming);
        scene.queen(grid.centre(*from).towards(grid.centre(*to), frame.t), grid.side() * 0.92);
    } else {
        grid.queens(scene, before, now, frame.t, naming);
    }
}

/// The cell of the move that lost the position, if what it put there is still there.
fn culprit(play: &Play) -> Option<Cell> {
    let Verdict::Lost(Loss::ByMove(index)) = play.advice.verdict() else { return None };
    match play.game.played()[index] {
        Move::Place(cell) | Move::Shift { to: cell, .. } => play.board().has_queen(cell).then_some(cell),
        Move::Block(cell) => play.board().is_blocked(cell).then_some(cell),
        Move::Lift(_) | Move::Unblock(_) => None,
    }
}

fn corner(scene: &mut Scene, grid: Grid, cell: Cell, glyph: Glyph) {
    let (at, radius) = (grid.cell(cell).at(0.82, 0.18), (grid.side() * 0.15).clamp(5.0, 12.0));
    scene.circle(at, radius).fill(Tone::CellBad).stroke(Tone::Halo, 1.5);
    marks::glyph(scene, glyph, at, radius, Tone::Halo);
}
