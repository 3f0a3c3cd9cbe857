//! The lesson's sentences.

use queens_core::internal::play::{Loss, Move, Verdict};
use queens_core::{Board, Cell};
use queens_player::Context;
use queens_player::view::Narration;
use queens_scene::naming::Naming;
use queens_scene::theme::Tone;
use queens_words::say;
use queens_words::text::{and, sentences};

use super::settings::{TOOL, Tool, shows_counts};
use super::state::Play;

/// A move in a few words, for the list.
pub fn label(next: Move, naming: Naming) -> String {
    match next {
        Move::Place(cell) => say!("play-move-place", short_cell = naming.short(cell)),
        Move::Lift(cell) => say!("play-move-lift", short_cell = naming.short(cell)),
        Move::Shift { from, to } => {
            say!("play-move-shift", from_short_cell = naming.short(from), to_short_cell = naming.short(to))
        }
        Move::Block(cell) => say!("play-move-block", short_cell = naming.short(cell)),
        Move::Unblock(cell) => say!("play-move-unblock", short_cell = naming.short(cell)),
    }
}

/// Why no queen can go on `cell`.
fn taken(board: &Board, cell: Cell, naming: Naming) -> String {
    let name = naming.cell(cell);
    if board.is_blocked(cell) {
        say!("play-refused-blocked", cell = name)
    } else {
        say!("play-refused-taken", cell = name)
    }
}

pub fn describe(play: &Play, cell: Cell, context: Context) -> String {
    let (board, naming) = (play.board(), context.naming(play.board().n()));
    let (name, short_cells) = (naming.cell(cell), and(board.attackers(cell).map(|queen| naming.short(queen))));
    match (board.has_queen(cell), short_cells.is_empty()) {
        (true, true) => say!("play-cell-queen", cell = name),
        (true, false) => say!("play-cell-queen-attacked", cell = name, short_cells),
        _ if board.is_blocked(cell) => say!("play-cell-blocked", cell = name),
        (false, false) => say!("play-cell-attacked", cell = name, short_cells),
        _ if play.wants_hint && play.advice.hint() == Some(cell) => say!("play-cell-hint", cell = name),
        _ => match play.advice.completions_through(cell).filter(|_| shows_counts(context.spec)) {
            Some(completions) => say!("play-cell-counted", cell = name, completions),
            None => say!("play-cell-free", cell = name),
        },
    }
}

/// Since when the position has been lost.
pub fn loss(play: &Play, loss: Loss, naming: Naming) -> String {
    let n = play.board().n();
    match loss {
        Loss::Tracing => say!("play-loss-tracing"),
        Loss::Untraced => say!("play-loss-untraced"),
        Loss::ByMove(index) => {
            say!("play-loss-by-move", number = index + 1, label = label(play.game.played()[index], naming))
        }
        Loss::FromTheStart if !queens_core::repair::is_solvable(n) => say!("play-loss-no-solution", n),
        Loss::FromTheStart => say!("play-loss-from-the-start"),
    }
}

pub fn narrate(play: &Play, context: Context) -> Narration {
    let (position, n) = (&play.position, play.board().n());
    let naming = context.naming(n);
    if let Some(cell) = play.refused {
        return Narration::new(say!("play-badge-refused"), Tone::Warn, taken(play.board(), cell, naming));
    }
    if position.solved {
        return Narration::new(say!("play-badge-solved"), Tone::Good, say!("play-solved", n));
    }
    if play.wants_hint {
        return Narration::new(say!("play-badge-hint"), Tone::Accent, hint(play, naming));
    }
    if let Some(&(queen, other, line)) = position.links.last() {
        let (short_cell, other_short_cell) = (naming.short(queen), naming.short(other));
        let text = say!("play-clash", short_cell, other_short_cell, line = line.name());
        return Narration::new(say!("play-badge-clash"), Tone::Bad, text);
    }
    if let Some((first, last)) = position.starved {
        let level = if first.row == last.row { naming.row(first.row) } else { naming.col(first.col) };
        return Narration::new(say!("play-badge-dead-end"), Tone::Bad, say!("play-dead-end", level));
    }
    let free = position.free.len();
    let turn = |text| Narration::new(say!("play-badge-turn"), Tone::Accent, text);
    match (play.advice.verdict(), play.game.played().last()) {
        (Verdict::Lost(since), _) if play.advises(context) => {
            let text = sentences([say!("play-lost", free), loss(play, since, naming)]);
            Narration::new(say!("play-badge-lost"), Tone::Bad, text)
        }
        (Verdict::Completable { completions, exact: true }, Some(&latest)) if play.advises(context) => {
            turn(moved(latest, free, Some(completions), naming))
        }
        (_, Some(&latest)) => turn(moved(latest, free, None, naming)),
        _ if context.spec.get(&TOOL) == Tool::Block => {
            turn(say!("play-about-blocking")).inviting(say!("play-invite-block"))
        }
        _ if shows_counts(context.spec) => turn(sentences([goal(play.board()), say!("play-about-counts")])),
        _ => turn(goal(play.board())).inviting(say!("play-invite-place")),
    }
}

fn goal(board: &Board) -> String {
    match board.queens().len() {
        0 => say!("play-goal", queens = board.n()),
        given => say!("play-goal-more", queens = (board.n() as usize).saturating_sub(given)),
    }
}

/// What the latest move did, and what it leaves.
fn moved(latest: Move, free: usize, completions: Option<u64>, naming: Naming) -> String {
    let (kind, cell) = match latest {
        Move::Place(cell) => ("place", cell),
        Move::Lift(cell) => ("lift", cell),
        Move::Shift { to, .. } => ("shift", to),
        Move::Block(cell) => ("block", cell),
        Move::Unblock(cell) => ("unblock", cell),
    };
    let (counted, completions) = (completions.is_some(), completions.unwrap_or(0));
    say!("play-moved", kind, cell = naming.cell(cell), free, counted, completions)
}

fn hint(play: &Play, naming: Naming) -> String {
    match (play.advice.hint(), play.advice.verdict()) {
        (Some(cell), _) => match play.advice.completions_through(cell) {
            Some(completions) => say!("play-hint-counted", cell = naming.cell(cell), completions),
            None => say!("play-hint-uncounted", cell = naming.cell(cell)),
        },
        (_, Verdict::Lost(since)) => sentences([say!("play-hint-lost"), loss(play, since, naming)]),
        (_, Verdict::Undecided) => say!("play-hint-undecided"),
        _ => say!("play-hint-searching"),
    }
}
