//! The pane that grades a program's whole output.

use queens_core::check::Grade;
use queens_core::notation::{self, MAX_BOARDS};
use queens_core::text::grouped;

use super::panes::pager;
use super::{Check, PAGE, board};
use crate::lesson::{Context, Frame};
use crate::scene::Scene;
use crate::theme::Tone;
use crate::view::{Action, Block, Button, Item, Pane};

const LISTS: [&str; 4] = ["All", "Wrong", "Repeated", "Missing"];

/// Which of [`LISTS`] is open, and how far into it.
#[derive(Default)]
pub struct Shelf {
    list: usize,
    skipped: usize,
}

impl Shelf {
    pub fn act(&mut self, name: &str, value: &str) {
        match (name, value.parse()) {
            ("list", Ok(list @ 0..4)) => *self = Self { list, skipped: 0 },
            ("boards", Ok(skipped @ ..MAX_BOARDS)) => self.skipped = skipped,
            _ => {}
        }
    }
}

fn graded(check: &Check) -> Option<&Grade> {
    check.grade.as_ref()?.as_ref().ok()
}

pub fn pane(check: &Check, context: Context) -> Option<Pane> {
    let mut pane = Pane::new("output", "The whole output").grow();
    match check.grade.as_ref()? {
        Ok(grade) => {
            pane = pane.block(Block::Text(grade.summary(), if grade.is_perfect() { Tone::Good } else { Tone::Bad }));
            pane.blocks.extend(grade.bugs.iter().map(|bug| Block::text(format!("Likely bug: {bug}"))));
            if grade.echoes > 0 {
                pane = pane.block(Block::note("A board shown as a list and again as a grid counts once."));
            }
        }
        Err(reason) => pane = pane.block(Block::note(super::narration::sentence(reason))),
    }

    let (repeats, missing) = graded(check).map_or((&[][..], &[][..]), |grade| (&grade.repeats, &grade.missing));
    let Shelf { list, skipped } = check.shelf;
    let counts = [check.valid.len(), check.wrong.len(), repeats.len(), missing.len()];
    let tabs = (0..4).filter(|&tab| counts[tab] > 0).map(|tab| {
        let label = format!("{} {}", LISTS[tab], grouped(counts[tab] as u64));
        Button::new(&label, Action::new("list", tab)).pressed(tab == list).into()
    });
    pane = pane.block(Block::Controls(tabs.collect()));

    if list == 3 {
        pane = pane.block(Block::note("Each row's column, as the board labels them. Point at one to see it."));
    }
    let page = (skipped..counts[list]).take(PAGE);
    pane = pane.block(match list {
        0 => Block::Chips(page.map(|index| chip(check, index)).collect()),
        1 => Block::Chips(page.map(|index| chip(check, check.wrong[index])).collect()),
        2 => {
            let item = |(again, first): (usize, usize)| Item {
                text: format!("Board {} repeats board {}", again + 1, first + 1),
                ..chip(check, again)
            };
            Block::List(page.map(|index| item(repeats[index]).tone(Tone::Ink)).collect())
        }
        _ => {
            let item = |index: usize| {
                let text = context.naming(missing[index].n()).vector(missing[index].queens(), " ");
                Item::new(text).action(Action::new("missing", index))
            };
            Block::Chips(page.map(item).collect())
        }
    });
    pane.blocks.extend(pager("boards", skipped, counts[list] as u64));
    Some(pane)
}

fn chip(check: &Check, index: usize) -> Item {
    let found = check.reading.as_ref().ok().and_then(|reading| reading.boards[index].as_ref().ok());
    let other_size = |found: &&notation::Found| graded(check).is_some_and(|grade| grade.n != found.board.n());
    let (word, tone) = match (found, found.filter(other_size)) {
        (None, _) => ("unreadable", Tone::Warn),
        (_, Some(_)) if check.valid[index] => ("other size", Tone::Warn),
        _ if check.valid[index] => ("valid", Tone::Good),
        _ => ("invalid", Tone::Bad),
    };
    let action = Action::set(format!("item={}&step=0", index + 1));
    Item::new(format!("#{} {word}", index + 1)).tone(tone).active(index == check.item).action(action)
}

/// Draws the missing solution that the viewer points at, if there is one.
pub fn draw_missing(check: &Check, frame: &Frame, scene: &mut Scene) -> bool {
    let pointed = frame.context.pointed("missing").and_then(|index| index.parse::<usize>().ok());
    let Some(missing) = pointed.and_then(|index| graded(check)?.missing.get(index)) else { return false };
    let (grid, naming) = (board::fit(frame.area, missing.n()), frame.context.naming(missing.n()));
    grid.squares(scene);
    grid.coordinates(scene, naming);
    grid.queens(scene, &[], missing.queens(), 1.0, naming);
    scene.rect(grid.area).stroke(Tone::Warn, 3.0).dashed();
    board::footer(grid, scene, &format!("Missing: {}", naming.vector(missing.queens(), " ")), &[]);
    true
}
