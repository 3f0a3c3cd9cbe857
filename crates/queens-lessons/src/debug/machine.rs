//! The panes `stack` and `printed`: the program's calls and variables, and its output so far.

use queens_debug::StackFrame;
use queens_player::Action;
use queens_player::view::{Block, Control, Item, Pane};
use queens_scene::theme::Tone;
use queens_words::say;
use queens_words::text::cut;

use super::narration::signature;
use super::settings::{Large, VIEW};
use super::verdict::variable_menu;
use super::walk::Walk;

/// What the small panes show: calls, variables, and lines of output.
const FEW: (usize, usize, usize) = (3, 8, 2);
/// What the large ones show: calls, variables of each, and lines of output.
const MANY: (usize, usize, usize) = (12, 30, 200);
/// The most letters of a value in the small pane, and of a line of output in the small and the large one.
const LETTERS: (usize, usize, usize) = (22, 48, 300);

/// A pane that can take the room under the verdict, and give it back.
fn enlargeable(pane: Pane, own: Large, large: Large, walk: &Walk) -> Pane {
    match own {
        _ if own != large => pane.control(Control::button(say!("debug-show-all"), Action::set(&VIEW, own))),
        Large::Printed if !walk.has_tree() => pane.grow(),
        _ => pane.grow().control(Control::button(say!("debug-show-less"), Action::set(&VIEW, Large::Tree))),
    }
}

fn name(frame: &StackFrame) -> String {
    if frame.function.is_empty() { say!("debug-stack-top-level") } else { signature(frame) }
}

pub fn stack(walk: &Walk, large: Large) -> Pane {
    let mut pane = Pane::new("stack", say!("debug-stack-title"));
    pane.controls.extend(variable_menu(walk.trial()));
    let pane = enlargeable(pane, Large::Stack, large, walk);
    let mut frames = if walk.is_fast { Vec::new() } else { walk.replay().stack(if pane.grow { MANY.0 } else { 1 }) };
    if walk.has_finished() {
        frames.drain(..frames.len().saturating_sub(1));
    }
    let Some(innermost) = frames.first() else {
        let reason = if walk.is_fast { say!("debug-stack-too-fast") } else { say!("debug-stack-not-started") };
        return pane.block(Block::Chips(vec![Item::new(reason).tone(Tone::Muted)]));
    };
    let outer = |shown: usize| {
        let hidden = frames.len().checked_sub(shown).filter(|&hidden| hidden > 0)?;
        Some(Item::new(say!("debug-stack-outer-calls", calls = hidden)).tone(Tone::Muted))
    };
    if pane.grow {
        let items = frames.iter().take(MANY.0).flat_map(|frame| {
            let variables =
                frame.variables.iter().take(MANY.1).map(|(name, value)| Item::new(format!("    {name} = {value}")));
            let line =
                if frame.line > 0 { say!("debug-stack-line", line = frame.line.to_string()) } else { String::new() };
            std::iter::once(Item::new(name(frame)).tone(Tone::Accent).detail(line)).chain(variables)
        });
        return pane.block(Block::List(items.chain(outer(MANY.0)).collect()));
    }
    let calls = frames.iter().take(FEW.0).rev().map(|frame| Item::new(cut(&name(frame), LETTERS.0)).tone(Tone::Accent));
    let variable =
        |(name, value): &(String, String)| Item::new(format!("{} = {}", cut(name, LETTERS.0), cut(value, LETTERS.0)));
    let variables = innermost.variables.iter().take(FEW.1).map(variable);
    pane.block(Block::Chips(outer(FEW.0).into_iter().chain(calls).chain(variables).collect()))
}

pub fn printed(walk: &Walk, large: Large) -> Pane {
    let pane = enlargeable(Pane::new("printed", say!("debug-printed-title")), Large::Printed, large, walk);
    let (most, letters) = if pane.grow { (MANY.2, LETTERS.2) } else { (FEW.2, LETTERS.1) };
    let mut latest = walk.replay().printed().lines().rev().map(|line| cut(line, letters).replace('\t', "    "));
    let mut lines: Vec<String> = latest.by_ref().take(most).collect();
    lines.reverse();
    let current = lines.len().checked_sub(1).filter(|_| pane.grow);
    let hint = if latest.next().is_some() { say!("debug-printed-hint", lines = most) } else { String::new() };
    // The small pane keeps its height, so that the tree stays still.
    lines.resize(lines.len().max(FEW.2), String::new());
    pane.hint(hint).block(Block::Code { lines, current })
}
