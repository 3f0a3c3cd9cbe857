//! The pictures and sentences of the activities that have no search to show: comparing, moving by hand and editing.

use queens_core::Cell;
use queens_core::rearrange::{Move, Plan, Puzzle, referee};
use queens_core::text::{counted, decimal};

use super::Rearrange;
use super::attempt::Attempt;
use super::narration::{fill, pairs, sum};
use super::pieces::Painter;
use crate::lesson::Frame;
use crate::theme::Tone;
use crate::view::Narration;

/// The board after `plan`, with an arrow for each move.
pub fn ending(paint: &mut Painter, puzzle: &Puzzle, plan: &Plan) {
    let mut board = puzzle.clone();
    paint.plan(&mut board, &plan.moves, 0.9);
    paint.attacks(&board.queens(), 0.8);
    for (cell, colour) in board.queens() {
        paint.queen(paint.grid.centre(cell), colour, 1.0);
    }
}

/// The viewer's position, with the cells that the queen in hand can reach and what each would cost.
pub fn hand(paint: &mut Painter, puzzle: &Puzzle, attempt: &Attempt, frame: &Frame) {
    let (grid, queens) = (paint.grid, attempt.board.queens());
    paint.plan(&mut puzzle.clone(), &attempt.plan.moves, 0.3);
    paint.attacks(&queens, 0.8);
    if let Some(from) = frame.drag.map(|drag| drag.0).or(attempt.picked) {
        paint.ring(from, Tone::CellAccent, true);
        for to in Cell::all(grid.n).filter(|&to| referee::judge(&attempt.board, Move { from, to }).is_ok()) {
            paint.ring(to, Tone::CellAccent, false);
            paint.note(to, &decimal(Move { from, to }.cost(), 1), Tone::Queen);
        }
    }
    for (cell, colour) in queens {
        let at = match (frame.drag, attempt.latest) {
            (Some((from, pointer)), _) if from == cell => pointer,
            (_, Some(slide)) if slide.to == cell => grid.centre(slide.from).towards(grid.centre(cell), frame.t),
            _ => grid.centre(cell),
        };
        paint.queen(at, colour, 1.0);
    }
}

/// The viewer's score against the computer's.
pub fn verdict(lesson: &Rearrange) -> Narration {
    let (attempt, n) = (&lesson.attempt, lesson.puzzle().n());
    let score = attempt.plan.score;
    if let Some(fault) = attempt.fault(lesson.naming) {
        return Narration::new(if attempt.illegal.is_some() { "Illegal" } else { "Unreadable" }, Tone::Bad, fault);
    }
    if let Some(cell) = attempt.picked {
        let text =
            fill("The queen on {} is in hand. Choose the cell that she slides to.", &[&lesson.naming.short(cell)]);
        return Narration::new("Picked up", Tone::Accent, text);
    }
    let computer = lesson.rivals.score();
    let (badge, tone, text) = match computer.map(|computer| score.total - computer) {
        None => ("Your score", Tone::Ink, "You score {}. The computer is still searching."),
        Some(..-1e-6) => ("You win", Tone::Good, "You score {}. That beats the computer's {}."),
        Some(..1e-6) => ("A tie", Tone::Good, "You score {}. That equals the computer's {}."),
        _ => ("Your score", Tone::Ink, "You score {}. The computer scores {}, and lower is better."),
    };
    Narration::new(badge, tone, fill(text, &[&sum(score, n), &decimal(computer.unwrap_or(0.0), 2)]))
}

pub fn comparison(lesson: &Rearrange) -> Narration {
    if lesson.rivals.score().is_none() {
        return Narration::new(
            "Searching",
            Tone::Muted,
            "Both methods are searching this board, for as many rounds each.",
        );
    }
    let [pipeline, best] = [0, 1].map(|method| lesson.rivals.0[method].plan.score.total);
    let text = match best - pipeline {
        ..-1e-6 => "The pipeline scores {} and joint annealing scores {}, which is {}% less.",
        ..1e-6 => "Both methods score {} on this board.",
        _ => "The pipeline scores {}, and this time that beats joint annealing's {}.",
    };
    let saving = decimal(100.0 * (1.0 - best / pipeline.max(1.0)), 0);
    Narration::new("Compared", Tone::Accent, fill(text, &[&decimal(pipeline, 2), &decimal(best, 2), &saving]))
}

pub fn editing(lesson: &Rearrange) -> Narration {
    if let Some(fault) = &lesson.fault {
        return Narration::new("Unreadable", Tone::Bad, fault);
    }
    let queens = lesson.puzzle().queens();
    let (count, attacks) = (counted(queens.len() as u64, "queen"), referee::attacking_pairs(&queens).len() as u32);
    let text = "This board has {} and {}. When it is ready, choose “Watch the search” or “Move by hand”.";
    Narration::new("Edit", Tone::Accent, fill(text, &[&count, &pairs(attacks)]))
}
