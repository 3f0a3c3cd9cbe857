//! Arranging one pane, or the whole view, as a picture.

use queens_player::view::{Block, Pane, View};
use queens_player::{Player, Scene};
use queens_scene::draw::board::FOOTER;
use queens_scene::geometry::{Rect, point, rect};
use queens_scene::scene::{Align, Grid};
use queens_scene::theme::Tone;
use queens_scene::typeset::{text_width, wrap};
use queens_words::number::percent;
use queens_words::say;

use crate::blocks::{Galley, MARGIN};
use crate::picture::Picture;

const VIEW_WIDTH: f64 = 1280.0;
/// Columns are as tall as their contents, within these bounds.
const COLUMN_HEIGHT: (f64, f64) = (500.0, 1000.0);
const GAP: f64 = 12.0;
const HEADER: f64 = 32.0;
const CAPTION: f64 = 84.0;
/// A pane that scrolls is drawn whole if it is no taller than this.
const MOST_HEIGHT: f64 = 2000.0;

/// What a picture is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Screen,
    /// To stand alone in print, where a tree has no cursor.
    Figure,
    Handout,
    /// A handout whose board is left for the reader to fill in.
    Worksheet,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// Without one, the whole view.
    pub pane: Option<&'static str>,
    /// Whether a lone pane has the narration under it.
    pub caption: bool,
    pub purpose: Purpose,
    /// The width and height, where all frames of an animation must share them.
    pub size: Option<(f64, f64)>,
}

impl Layout {
    pub fn picture(&self, player: &Player) -> Picture {
        let view = player.lesson().view(player.at_rest());
        match self.pane {
            Some(id) => self.lone_pane(player, &view, id),
            None => self.whole_view(player, &view),
        }
    }

    /// For a small place on a page, lettering is larger in proportion, and the narration is left to the page.
    const fn is_compact(&self) -> bool {
        matches!(self.purpose, Purpose::Handout | Purpose::Worksheet)
    }

    fn lone_pane(&self, player: &Player, view: &View, id: &str) -> Picture {
        // A lesson may show a pane at some steps only.
        let pane = view.panes().find(|pane| pane.id == id);
        let canvas = pane.and_then(|pane| pane.canvas.as_ref());
        let (aspect, zooms) = canvas.map_or((1.0, false), |canvas| (canvas.aspect, canvas.most_zoom > 1.0));
        let footer = if self.caption { CAPTION } else { 0.0 };
        // What the viewer would zoom into gets more room.
        let side = if self.is_compact() { 300.0 } else { 480.0 } * if zooms { 1.4 } else { 1.0 };
        let width = (side * aspect.clamp(0.75, 1.75)).round();
        let usual = (width, (width / aspect).round());
        let wanted =
            (self.purpose == Purpose::Figure).then(|| player.figure(id, usual.0, usual.1).paper_size).flatten();
        let (width, height) = wanted.unwrap_or(usual);
        let natural = (width.round() + 2.0 * GAP, height.round() + 2.0 * GAP + footer);
        let (width, mut height) = self.size.unwrap_or(natural);
        let mut area = rect(0.0, 0.0, width, height - footer).inset(GAP);
        let whole = canvas.and_then(|_| player.still(id, area.w, area.h, 0.0).scroll_height);
        if let Some(whole) = whole.filter(|&whole| self.size.is_none() && (area.h..=MOST_HEIGHT).contains(&whole)) {
            height += whole.ceil() - area.h;
            area.h = whole.ceil();
        }
        let label = canvas.map_or("", |canvas| &canvas.label);
        let title = if self.purpose == Purpose::Worksheet || wanted.is_some() {
            label.into()
        } else {
            say!("export-picture-title", label, narration = player.caption().text)
        };
        let mut picture = Picture::new(width, height, Tone::Panel, title);
        if self.purpose == Purpose::Worksheet {
            picture.layers.push((blanked(player, player.still(id, area.w, area.h, 0.0), area), area));
        } else if wanted.is_some() {
            picture.layers.push((player.figure(id, area.w, area.h), area));
        } else if canvas.is_some() {
            draw_canvas(&mut picture, player, id, area);
        }
        if self.caption {
            narration(&mut picture, player, rect(0.0, height - CAPTION - 4.0, width, CAPTION), 15.0);
        }
        picture
    }

    fn whole_view(&self, player: &Player, view: &View) -> Picture {
        let (mut all, mut shown) = (0.0, 0.0);
        let mut columns = Vec::new();
        for column in &view.columns {
            let panes: Vec<&Pane> =
                column.panes.iter().filter(|pane| player.shows(pane.id) && has_content(pane)).collect();
            all += column.weight;
            if !panes.is_empty() {
                shown += column.weight;
                columns.push((column.weight, panes));
            }
        }
        let width = self.size.map_or((VIEW_WIDTH * shown / all).round().max(480.0), |size| size.0);
        let room = width - GAP * (columns.len() + 1) as f64;
        let stacks: Vec<Vec<Card>> = columns
            .iter()
            .map(|(weight, panes)| {
                panes.iter().map(|pane| Card::new(player, pane, (room * weight / shown).floor())).collect()
            })
            .collect();
        let footer = if player.shows("narration") && !self.is_compact() { CAPTION + GAP } else { 0.0 };
        let needed = stacks.iter().map(|cards| stack_height(cards)).fold(COLUMN_HEIGHT.0, f64::max);
        let height = self.size.map_or(needed.min(COLUMN_HEIGHT.1).ceil() + 2.0 * GAP + footer, |size| size.1);

        let mut picture = Picture::new(width, height, Tone::Page, player.caption().text);
        let mut left = GAP;
        for cards in stacks {
            let area = rect(left, GAP, cards[0].width, height - 2.0 * GAP - footer);
            draw_stack(&mut picture, player, cards, area);
            left = area.right() + GAP;
        }
        if footer > 0.0 {
            let area = rect(GAP, height - footer, width - 2.0 * GAP, CAPTION);
            frame(&mut picture, area);
            narration(&mut picture, player, area, 19.0);
        }
        picture
    }
}

/// Controls and invitations have no place in a picture.
fn has_content(pane: &Pane) -> bool {
    pane.canvas.is_some() || pane.blocks.iter().any(|block| !matches!(block, Block::Controls(_) | Block::Invitation(_)))
}

/// A pane of the whole view, measured.
struct Card<'a> {
    pane: &'a Pane,
    width: f64,
    header: f64,
    /// The least height of its canvas.
    canvas: f64,
    galley: Galley,
}

impl<'a> Card<'a> {
    fn new(player: &Player, pane: &'a Pane, width: f64) -> Self {
        let natural = pane.canvas.as_ref().map_or(0.0, |canvas| (width / canvas.aspect).max(48.0).ceil());
        Self {
            pane,
            width,
            header: if pane.title.is_empty() { 4.0 } else { HEADER },
            canvas: if pane.grow { natural.min(220.0) } else { natural },
            galley: Galley::new(&pane.blocks, width, player.spec()),
        }
    }

    fn draw(self, picture: &mut Picture, player: &Player, area: Rect) {
        if self.pane.framed {
            frame(picture, area);
        }
        if !self.pane.title.is_empty() {
            let title = picture.layer(area).text(point(MARGIN, 18.0), 14.0, &self.pane.title);
            title.within(area.w - 2.0 * MARGIN).bold().align(Align::Left);
        }
        let body = area.trim(0.0, self.header, 0.0, 4.0);
        let canvas = if self.canvas > 0.0 { (body.h - self.galley.height).max(self.canvas).min(body.h) } else { 0.0 };
        if canvas > 0.0 {
            draw_canvas(picture, player, self.pane.id, Rect { h: canvas, ..body }.trim(4.0, 0.0, 4.0, 0.0));
        }
        let Galley { mut scene, height, focus, .. } = self.galley;
        let text = body.trim(0.0, canvas, 0.0, 0.0);
        let scroll = (focus + 30.0 - text.h).min(height - text.h).max(0.0);
        if height > text.h + 6.0 {
            // The layer starts above the pane, by as much as has scrolled out of it.
            scene.clip(Some(rect(0.0, scroll, text.w, text.h)));
            scene.shapes.rotate_right(1);
            picture.layers.push((scene, text.trim(0.0, -scroll, 0.0, 0.0)));
            note_cut(picture, text, height);
        } else if height > 0.0 {
            picture.layers.push((scene, text));
        }
    }
}

fn stack_height(cards: &[Card]) -> f64 {
    cards.iter().map(|card| card.header + card.canvas + card.galley.height + 4.0 + GAP).sum::<f64>() - GAP
}

/// Spare height goes to the panes that grow. A shortfall comes out of their text, or else out of all text.
fn draw_stack(picture: &mut Picture, player: &Player, cards: Vec<Card>, area: Rect) {
    let spare = area.h - stack_height(&cards);
    let give: f64 = cards.iter().filter(|card| card.pane.grow).map(|card| card.galley.height * 0.8).sum();
    let share = |card: &Card| match card.pane.grow {
        grow if spare >= 0.0 => f64::from(u8::from(grow)),
        false if give >= -spare => 0.0,
        true if give >= -spare => card.galley.height,
        _ => card.galley.height + card.canvas,
    };
    let shares = cards.iter().map(share).sum::<f64>().max(1.0);
    let mut top = area.y;
    for card in cards {
        let height = (card.header + card.canvas + card.galley.height + 4.0 + spare * share(&card) / shares).floor();
        card.draw(picture, player, rect(area.x, top, area.w, height));
        top += height + GAP;
    }
}

fn frame(picture: &mut Picture, area: Rect) {
    let inside = rect(0.5, 0.5, area.w - 1.0, area.h - 1.0);
    picture.layer(area).rect(inside).round(9.0).fill(Tone::Panel).stroke(Tone::Line, 1.0);
}

/// A canvas, scrolled to what it wants to be seen.
fn draw_canvas(picture: &mut Picture, player: &Player, id: &str, area: Rect) {
    let mut scene = player.still(id, area.w, area.h, 0.0);
    let whole = scene.scroll_height.filter(|&whole| whole > area.h + 1.0);
    if let (Some(whole), Some((top, bottom))) = (whole, scene.reveal) {
        scene = player.still(id, area.w, area.h, (bottom + 24.0 - area.h).min(top).min(whole - area.h).max(0.0));
    }
    picture.layers.push((scene, area));
    if let Some(whole) = whole {
        note_cut(picture, area, whole);
    }
}

/// A picture has no scroll bar to say that there is more.
fn note_cut(picture: &mut Picture, area: Rect, whole: f64) {
    let note = match (area.h / whole * 100.0) as u64 {
        0 => say!("export-pane-cut-under", percent = percent(0.01, 0)),
        shown => say!("export-pane-cut", percent = percent(shown as f64 / 100.0, 0)),
    };
    let (scene, strip) = (picture.layer(area), rect(4.0, area.h - 16.0, area.w - 8.0, 16.0));
    scene.rect(strip).fill(Tone::Panel);
    scene.text(strip.centre(), 11.0, &note).within(strip.w).fill(Tone::Muted);
}

/// The badge and the step, over the sentence at the largest size that fits.
fn narration(picture: &mut Picture, player: &Player, area: Rect, mut size: f64) {
    let (narration, scene) = (player.caption(), picture.layer(area));
    let step = player.lesson().timeline().map(|_| say!("export-step", step = player.step()));
    let step_width = step.as_ref().map_or(0.0, |step| text_width(step, 13.0).min(area.w / 2.0));
    let badge_width = (text_width(&narration.badge, 13.0) + 22.0).min(area.w - 3.0 * MARGIN - step_width);
    let badge = rect(MARGIN, 9.0, badge_width, 22.0);
    if !narration.badge.is_empty() {
        scene.rect(badge).round(11.0).fill(narration.tone);
        scene.text(badge.centre(), 13.0, &narration.badge).within(badge.w - 12.0).fill(Tone::Panel).bold();
    }
    if let Some(step) = step {
        scene
            .text(point(area.w - MARGIN, 20.0), 13.0, &step)
            .within(area.w / 2.0)
            .fill(Tone::Muted)
            .align(Align::Right);
    }
    let room = area.h - 38.0;
    let lines = loop {
        let lines = wrap(&narration.text, size, area.w - 2.0 * MARGIN);
        if lines.len() as f64 * size * 1.2 <= room || size <= 8.0 {
            break lines;
        }
        size -= 1.0;
    };
    for (index, line) in lines.iter().enumerate() {
        let down = (index as f64 + 0.5 - lines.len() as f64 / 2.0) * size * 1.2;
        scene.text(point(MARGIN, 34.0 + room / 2.0 + down), size, line).align(Align::Left);
    }
}

/// The board of a scene with nothing on it but its walls, in lines that take a pencil. Without a board, an empty box.
fn blanked(player: &Player, drawn: Scene, area: Rect) -> Scene {
    let mut scene = Scene::default();
    let grid = drawn.grid.unwrap_or_else(|| Grid::fit(rect(0.0, 0.0, area.w, area.h), 1, FOOTER));
    if drawn.grid.is_some() {
        scene.faded(0.45, |scene| grid.squares(scene));
        grid.coordinates(&mut scene, player.context().naming(grid.n));
        scene.clip(Some(grid.area));
        scene.shapes.extend(drawn.shapes.into_iter().filter(|shape| shape.fill == Some(Tone::Wall)));
        scene.clip(None);
    }
    scene.rect(grid.area).stroke(Tone::Muted, 1.0);
    scene
}
