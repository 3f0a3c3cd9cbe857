//! The solutions found so far, as a strip of thumbnails.

use queens_core::backtrack::{Backtrack, kind};
use queens_core::internal::backtrack::Position;
use queens_core::{Cell, Stepper};
use queens_player::{Action, Frame, Scene};
use queens_scene::geometry::{Rect, point, rect};
use queens_scene::scene::{Align, Grid};
use queens_scene::theme::Tone;
use queens_words::say;

use super::command::Command;
use super::landmarks::Landmark;
use super::walk::Walk;

/// The most thumbnails on show at once.
const PAGE: u64 = 12;
/// The room before the thumbnails, and that room once the solutions number four digits.
const LABEL_WIDTHS: (f64, f64) = (96.0, 128.0);
const ARROW_WIDTH: f64 = 26.0;

#[derive(Default)]
pub struct Strip {
    /// The number of the last solution on show. At high speed it lags, until its thumbnails have been looked up.
    shown: u64,
    /// The number of the last one being looked up.
    coming: u64,
}

impl Strip {
    pub fn follow(&mut self, search: &Backtrack, fast: bool) {
        let found = search.tally().count(kind::SOLUTION);
        self.shown = if fast { self.coming.min(found) } else { found };
        self.coming = found;
    }

    pub fn turn(&mut self, newest: u64) {
        self.shown = newest.min(self.coming);
    }

    pub fn wanted(&self, search: &Backtrack) -> Vec<Landmark> {
        let page = |last: u64| last.saturating_sub(PAGE) + 1..=last.min(search.tally().count(kind::SOLUTION));
        let coming = page(self.coming).filter(|number| *number > self.shown);
        page(self.shown).chain(coming).map(Landmark::Solution).collect()
    }

    pub fn draw(&self, walk: &Walk, frame: &Frame, scene: &mut Scene) {
        let (area, found) = (frame.area, walk.search().tally().count(kind::SOLUTION));
        let side = (area.h - 12.0).min(96.0);
        let label_width = if found < 1000 { LABEL_WIDTHS.0 } else { LABEL_WIDTHS.1 };
        let room = area.trim(label_width, 0.0, 6.0, 0.0);
        let fit = |width: f64| ((width / (side + 7.0)) as u64).clamp(1, PAGE);
        let paged = found > fit(room.w);
        let room = if paged { room.trim(ARROW_WIDTH, 0.0, ARROW_WIDTH, 0.0) } else { room };
        let count = fit(room.w);
        let last = self.shown.max(count.min(self.coming));
        let first = last.saturating_sub(count) + 1;

        let middle = area.centre().y;
        let range = if paged && found < 10_000 {
            say!("backtrack-strip-page", first, last, found)
        } else {
            say!("backtrack-strip-found", found)
        };
        // An arrow leaves the start of its area blank.
        let (title, width) = (say!("backtrack-counter-solutions"), label_width - if paged { 6.0 } else { 14.0 });
        scene.text(point(14.0, middle - 9.0), 14.0, &title).within(width).bold().align(Align::Left);
        scene.text(point(14.0, middle + 10.0), 11.5, &range).within(width).fill(Tone::Muted).align(Align::Left);
        if first > 1 {
            arrow(scene, rect(room.x - ARROW_WIDTH, area.y, ARROW_WIDTH, area.h), -1.0, (first - 1).max(count));
        }
        for number in first..=last {
            let Some(sighting) = walk.landmarks.get(&Landmark::Solution(number)) else { continue };
            let place = rect(room.x + (number - first) as f64 * (side + 7.0) + 3.0, middle - side / 2.0, side, side);
            thumbnail(scene, frame, place, number, &sighting.position, walk.search());
        }
        if last < self.coming && walk.heat.is_none() {
            arrow(scene, rect(room.right(), area.y, ARROW_WIDTH, area.h), 1.0, last + count);
        }
    }
}

fn thumbnail(scene: &mut Scene, frame: &Frame, area: Rect, number: u64, position: &Position, search: &Backtrack) {
    let queens: Vec<Cell> = position.queens().collect();
    let action = Action::from(Command::Solution(number));
    let marked = position == search.position() || frame.context.action() == Some(&action);
    Grid { area, n: position.n() }.miniature(scene, &queens);
    scene.rect(area).round(2.0).stroke(if marked { Tone::Good } else { Tone::Muted }, if marked { 3.0 } else { 1.0 });
    let vector = frame.context.naming(position.n()).vector(&queens, " ");
    scene.hit(area.inset(-3.0), action, say!("backtrack-strip-solution", number, vector));
}

/// A button that turns to the page which ends with solution `newest`.
fn arrow(scene: &mut Scene, area: Rect, direction: f64, newest: u64) {
    let tip = area.centre().moved(3.0 * direction, 0.0);
    scene.path(vec![tip.moved(-6.0 * direction, -7.0), tip, tip.moved(-6.0 * direction, 7.0)]).stroke(Tone::Ink, 2.0);
    scene.hit(
        area,
        Command::Page(newest).into(),
        if direction < 0.0 { say!("backtrack-strip-earlier") } else { say!("backtrack-strip-later") },
    );
}
