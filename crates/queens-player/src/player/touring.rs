//! The guided tour.

use std::rc::Rc;

use queens_tasks::Ask;

use super::state::Player;
use super::undo::Cause;
use crate::action::Way;
use crate::keys::{self, ANSWERS, STEP, STOPS, TOUR, VARIANT};
use crate::link::Link;
use crate::tour::{Stop, Tour};

impl Player {
    /// The place of the stop on show, counted from 1. It is 0 outside the tour.
    pub(super) fn tour_place(&self) -> u32 {
        let number = self.spec.get(&TOUR);
        if self.own.is_some() { number } else { self.info.tour_place(number) }
    }

    /// Goes to the stop at this place. Place 0 closes the tour.
    pub(super) fn visit(&mut self, place: u32) {
        let tour = self.tour();
        let Some(stop) = tour.stop(place) else { return self.close_tour() };
        if self.tour_place() == 0 {
            self.depart();
            self.before_tour = Some(self.link());
        }
        if self.own_tour().is_some() {
            let link = self.way_to_stop(place);
            return self.remembering(Cause::Control, |player| player.load_keys(&link));
        }
        let link = tour.view(stop).and(&TOUR, self.info.tour_number(place));
        self.remembering(Cause::Control, |player| player.open_keys(&link));
    }

    /// The keys that the viewer takes from stop to stop. What one stop sets for itself is not among them.
    pub fn preferences(&self) -> Link {
        let is_stops_own = |name: &str| self.own_stop().is_some_and(|stop| stop.keys.get(name).is_some());
        self.spec.link().clone().only(keys::LASTING).filtered(|name| !is_stops_own(name))
    }

    /// The link to a stop of an author's tour, with the student's marks and whatever program they left there.
    fn way_to_stop(&mut self, place: u32) -> Link {
        let here = self.spec.link().clone();
        let is_mending = self.own_stop().and_then(Stop::ask) == Some(Ask::Mend);
        let work = self.link().without(keys::OF_STUDENT).without(keys::OF_VIEWER);
        let link = self.preferences().under(&here.only(&[&STOPS, &ANSWERS, &VARIANT])).and(&TOUR, place);
        let (left, Some(own)) = (self.spec.get(&TOUR), &mut self.own) else { return link };
        if is_mending {
            own.mended.retain(|mended| mended.0 != left);
            // The badge of the stop on show brings back the program as it was set.
            own.mended.extend((left != place).then_some((left, work)));
        }
        match own.mended.iter().find(|mended| mended.0 == place) {
            Some((_, work)) => link.under(work).and(&STEP, 0),
            None => link,
        }
    }

    pub(super) fn retake(&mut self) {
        let link = self.way_to_stop(1).without(&[&ANSWERS, &VARIANT, &STEP]);
        self.own.iter_mut().for_each(|own| own.mended.clear());
        self.depart();
        self.remembering(Cause::Control, |player| player.load_keys(&link));
    }

    /// Opens a stop of a tour that is being made. Closing it returns to what is on show now.
    pub fn preview(&mut self, tour: &Tour, place: u32) {
        let before = self.before_tour.take().filter(|_| self.tour_place() > 0).unwrap_or_else(|| self.link());
        let link = self.spec.link().clone().only(keys::OF_VIEWER).and(&STOPS, &tour.packed()).and(&TOUR, place);
        self.depart();
        self.remembering(Cause::Control, |player| player.load_keys(&link));
        self.before_tour = Some(before);
    }

    /// Takes the tour that is written inside the widget. If that has changed, returns the keys that open it.
    pub fn reside(&mut self, tour: Option<&Tour>) -> Option<Link> {
        let before = std::mem::replace(&mut self.resident, tour.map(Tour::packed));
        (before != self.resident).then(|| Link::of(&STOPS, self.resident.as_deref().unwrap_or_default()))
    }

    /// Says again, in the language that is now spoken, what is kept in words: a tour that ships, and a question.
    pub fn reword(&mut self) {
        if let Some(own) = &mut self.own
            && let Some(shipped) = self.lessons.shipped(&own.given)
        {
            own.tour = Ok(Rc::new(Tour::shipped(shipped)));
        }
        // All that a student has done in an exercise is in its keys.
        if self.posed.is_some() || self.lesson.task().is_some() {
            self.load_keys(&self.link().under(&self.given));
        }
        self.revision += 1;
    }

    pub const fn has_resident(&self) -> bool {
        self.resident.is_some()
    }

    /// Returns to what was there before the tour. A tour that a link opened has nothing before it, and stays in place,
    /// unless that is a question, whose lesson would show the answer.
    fn close_tour(&mut self) {
        let outside = || {
            let tour = self.own_tour().filter(|_| self.posed.is_some())?;
            Some(tour.view(&Stop::default()).under(&self.spec.link().clone().only(&[&STOPS])))
        };
        let before = self.before_tour.clone().or_else(outside);
        self.before_tour = None;
        let Some(before) = before else {
            let limit = self.own_stop().filter(|stop| stop.keys.get(keys::TO.name).is_none()).map(|_| keys::TO.name);
            let removed: Vec<&str> = limit.into_iter().chain([TOUR.name]).collect();
            return self.change_keys(&Link::default(), &removed);
        };
        self.depart();
        let offered = self.history.offer.and_then(|way| self.history.latest(way, self.info.id));
        if offered.is_some_and(|entry| *entry.place == before) {
            self.history.pop(Way::Undo, self.info.id);
            self.history.set_offer(None);
            return self.return_to(&before);
        }
        self.remembering(Cause::Control, |player| player.return_to(&before));
    }

    /// Whether the caption on show would no longer be true after these changes. The last stop invites the viewer to try
    /// things, so there only the settings that it names count, and not the work.
    pub(super) fn outgrows_tour(&self, changes: &Link) -> bool {
        let (tour, place) = (self.tour(), self.tour_place());
        let Some(stop) = tour.stop(place).filter(|stop| stop.ask() != Some(Ask::Mend)) else { return false };
        let (stop, is_last) = (&stop.keys, place as usize == tour.stops.len());
        let keys = self.info.keys.iter();
        let mut changed = keys.filter(|key| changes.get(key.name).is_some_and(|new| new != self.spec.spelled(**key)));
        changed.any(
            |key| if is_last { !key.is_work && stop.get(key.name).is_some() && key.restarts } else { key.restarts },
        )
    }
}
