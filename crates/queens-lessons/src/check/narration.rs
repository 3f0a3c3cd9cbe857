//! What each step of the scan does, and why.

use queens_core::check::{Attack, Grade, Verdict};
use queens_core::internal::check::{Direction, MAX_SCAN, Probe, Scan, ScanEvent};
use queens_core::notation::ReadError;
use queens_core::{Board, Cell, Stepper};
use queens_player::Context;
use queens_player::view::Narration;
use queens_scene::naming::Naming;
use queens_scene::theme::Tone;
use queens_words::text::{and, sentences};
use queens_words::{Phrase, phrase, reader, say};

use super::attackers::{Attackers, MOST_NAMED};
use super::settings;
use super::state::Check;
use crate::common;

/// `[1][3]`: a cell as the program indexes it, from 0.
pub fn index((row, col): (i32, i32)) -> String {
    format!("[{row}][{col}]")
}

pub fn index_of(cell: Cell) -> String {
    index((cell.row as i32, cell.col as i32))
}

/// What one step does to the indices.
pub const fn arithmetic(direction: Direction) -> &'static str {
    ["col++", "row++", "row++, col++", "row++, col--"][direction as usize]
}

/// `[1][3] to [2][4]: row++, col++`.
pub fn step(probe: Probe) -> String {
    say!("check-move", from = index(probe.previous()), to = index(probe.at()), code = arithmetic(probe.direction))
}

/// The part of the bounds check that fails, or all of it. `row` and `col` are the program's variables.
fn bounds_test(probe: Probe, n: u32) -> String {
    match probe.at() {
        (row, _) if row >= n as i32 => format!("row {row} < {n}"),
        (_, col) if col < 0 => format!("col {col} ≥ 0"),
        (_, col) if col >= n as i32 => format!("col {col} < {n}"),
        (row, col) => {
            say!("check-bounds-hold", row_test = format!("{row} < {n}"), column_test = format!("0 ≤ {col} < {n}"))
        }
    }
}

/// The bounds check, and whether it fails.
pub fn bounds(probe: Probe, n: u32) -> String {
    let test = bounds_test(probe, n);
    if probe.cell(n).is_some() { test } else { say!("check-bounds-fail", test) }
}

pub fn reason(verdict: Verdict, naming: Naming) -> String {
    reader::sentence(&reader::reason(verdict.reason(), |cell| naming.short(cell)))
}

/// A grade in two words, and its colour.
pub fn standing(grade: &Grade) -> (Phrase, Tone) {
    if grade.is_perfect() {
        (phrase!("check-badge-right-output"), Tone::Good)
    } else if grade.is_right_count() {
        (phrase!("check-badge-right-count"), Tone::Good)
    } else if grade.is_cut {
        (phrase!("check-badge-cut"), Tone::Warn)
    } else {
        (phrase!("check-badge-wrong-output"), Tone::Bad)
    }
}

pub fn narrate(check: &Check, context: Context) -> Narration {
    if let Some(grade) = check.boardless_grade().filter(|_| check.scan().is_none_or(|scan| scan.event().is_none())) {
        let (badge, tone) = standing(grade);
        return Narration::new(badge, tone, reader::grade(grade));
    }
    if check.pending.is_some() {
        return Narration::new(say!("check-badge-reading"), Tone::Muted, say!("check-reading"));
    }
    if let Err(error) = check.found() {
        return unread(check, error);
    }
    // Until the viewer turns to one board of a list, the news is whether the list is right.
    if let Some(Ok(grade)) = &check.grade
        && check.asked == 0
        && check.scan().is_some_and(|scan| scan.event().is_none())
    {
        let (badge, tone) = standing(grade);
        let printed = say!("check-boards-in-text", count = check.valid.len() - grade.echoes);
        // On a phone the pane with the diagnosis is out of sight.
        let pointer = if grade.diagnoses.is_empty() { String::new() } else { say!("check-see-diagnosis") };
        return Narration::new(badge, tone, sentences([reader::grade(grade), printed, pointer]));
    }
    let is_valid = check.valid[check.item];
    let reason =
        check.shown.as_ref().map(|shown| reason(shown.verdict, context.naming(shown.verdict.n))).unwrap_or_default();
    match check.scan() {
        None => judged(is_valid, sentences([reason, say!("check-too-large-to-scan", most = MAX_SCAN)])),
        Some(scan) => match scan.event() {
            Some(_) if context.fast && !scan.tally().is_done() => common::at_speed(),
            Some(event) => explain(event, scan, context.naming(scan.board().n())),
            None if settings::is_example(context.spec) => {
                Narration::new(say!("check-badge-start"), Tone::Accent, "").inviting(say!("check-invite-example"))
            }
            None => judged(is_valid, reason).inviting(say!("check-invite-play")),
        },
    }
}

fn unread(check: &Check, error: &ReadError) -> Narration {
    if check.recognised.is_some() {
        Narration::new(say!("check-badge-not-a-board"), Tone::Warn, say!("check-not-a-board"))
    } else if error.choices().is_empty() {
        Narration::new(say!("check-badge-unreadable"), Tone::Bad, reader::sentence(&reader::error(error)))
    } else {
        Narration::new(say!("check-badge-ambiguous"), Tone::Warn, reader::sentence(&reader::cause(&error.cause)))
    }
}

fn judged(is_valid: bool, text: String) -> Narration {
    Narration::new(reader::verdict(is_valid), if is_valid { Tone::Good } else { Tone::Bad }, text)
}

fn explain(event: ScanEvent, scan: &Scan, naming: Naming) -> Narration {
    let n = scan.board().n();
    match event {
        ScanEvent::Scan(cell) => {
            Narration::new(say!("check-badge-scan"), Tone::Muted, say!("check-step-scan", index = index_of(cell)))
        }
        ScanEvent::Queen(cell) => {
            Narration::new(say!("check-badge-queen"), Tone::Accent, say!("check-step-queen", index = index_of(cell)))
        }
        ScanEvent::Walk(probe) => {
            let (direction, test) = (probe.direction.name(), bounds_test(probe, n));
            let text = say!("check-step-walk", direction, indices = step(probe), test);
            Narration::new(say!("check-badge-walk"), Tone::Accent, text)
        }
        ScanEvent::Edge(probe) => {
            let (direction, test) = (probe.direction.name(), bounds_test(probe, n));
            let text = say!("check-step-edge", direction, indices = step(probe), test);
            Narration::new(say!("check-badge-edge"), Tone::Warn, text)
        }
        ScanEvent::Clash(probe) => {
            let text = say!("check-step-clash", direction = probe.direction.name(), indices = step(probe));
            Narration::new(say!("check-badge-clash"), Tone::Bad, text)
        }
        ScanEvent::Count { queens } => {
            Narration::new(say!("check-badge-count"), Tone::Accent, say!("check-step-count", queens, n))
        }
        ScanEvent::Done { valid } => {
            let text = match scan.clash() {
                Some(Attack { first, second, line }) => {
                    say!(
                        "check-end-clash",
                        first = naming.short(first),
                        second = naming.short(second),
                        along = line.name()
                    )
                }
                None if valid => say!("check-end-valid", n),
                None => say!("check-end-too-few", queens = scan.queens(), n),
            };
            judged(valid, text)
        }
    }
}

pub fn describe(board: &Board, cell: Cell, attackers: &mut Attackers, context: Context) -> String {
    let naming = context.naming(board.n());
    let content = match (board.has_queen(cell), board.is_blocked(cell)) {
        (true, _) => "queen",
        (_, true) => "blocked",
        _ => "empty",
    };
    let ((count, named), cell) = (attackers.of(board, cell), naming.cell(cell));
    match count as usize {
        0 => say!("check-cell", cell, content),
        1..=MOST_NAMED => {
            say!("check-cell-attacked", cell, content, attackers = and(named.iter().map(|&queen| naming.short(queen))))
        }
        _ => say!("check-cell-attacked-by-many", cell, content, count),
    }
}
