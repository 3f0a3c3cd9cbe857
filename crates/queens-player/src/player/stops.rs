//! From the keys `stops` and `tour` to the keys of one stop, and to the question that stands in for its lesson.

use std::rc::Rc;

use queens_tasks::Ask;

use super::state::{OwnTour, Player};
use crate::exercise::Exercise;
use crate::key::Key;
use crate::keys::{self, ANSWERS, AUTOPLAY, EXPLORE, FROM, LESSON, PANES, STEP, STOPS, TO, TOUR};
use crate::link::Link;
use crate::problem::Problem;
use crate::registry::{Info, Opened};
use crate::spec::RunSpec;
use crate::tour::question::VARY;
use crate::tour::{Marks, Stop, Tour, TourError};

/// Whether the stop's question stands in for its lesson. A program is mended in the lesson itself.
fn is_posed(stop: &Stop, place: u32, link: &Link) -> bool {
    let is_answered = || Marks::parse(link.get(ANSWERS.name).unwrap_or_default()).get(place).is_some();
    stop.is_question() && stop.ask() != Some(Ask::Mend) && !(link.read(&EXPLORE) == Some(true) && is_answered())
}

impl Player {
    /// An author's tour, if one is loaded.
    pub fn own_tour(&self) -> Option<&Rc<Tour>> {
        self.own.as_ref()?.tour.as_ref().ok()
    }

    /// The tour on offer: an author's, or else the lesson's own.
    pub fn tour(&self) -> Rc<Tour> {
        self.own_tour().cloned().unwrap_or_else(|| Rc::new(Tour::built_in(self.info)))
    }

    /// The stop of an author's tour that is on show.
    pub(super) fn own_stop(&self) -> Option<&Stop> {
        self.own_tour()?.stop(self.spec.get(&TOUR))
    }

    /// The stop whose question stands in for the lesson under these keys, and its tour.
    pub(super) fn posed_stop(&self, spec: &RunSpec) -> Option<(&Tour, &Stop)> {
        let (tour, place) = (self.own_tour()?, spec.get(&TOUR));
        Some((&**tour, tour.stop(place).filter(|stop| is_posed(stop, place, spec.link()))?))
    }

    /// Reads the tour of the key `stops`, unless it is the one that was read last.
    pub(super) fn read_stops(&mut self, link: &Link) {
        let given = link.get(STOPS.name).filter(|given| !given.trim().is_empty());
        if given != self.own.as_ref().map(|own| own.given.as_str()) {
            let read = |given| Tour::of_stops(given, self.lessons).map(Rc::new);
            self.own = given.map(|given| OwnTour { given: given.into(), tour: read(given), mended: Vec::new() });
        }
    }

    /// A link that names a stop and no step gets that stop's keys. So does one that names a question, whatever else it
    /// says. Returns whether the keys are now those of an author's stop.
    pub(super) fn with_stop(&self, link: &Link) -> (Link, bool) {
        let (number, has_step) = (link.read(&TOUR).unwrap_or(0), link.get(STEP.name).is_some());
        let Some(tour) = self.own_tour() else {
            let info = self.lessons.of_link(link);
            let stop = info.and_then(|info| info.tour.get((info.tour_place(number) as usize).checked_sub(1)?));
            let stop = stop.filter(|_| !has_step && self.own.is_none());
            return (stop.map_or_else(|| link.clone(), |(_, keys)| Link::parse(keys).under(link)), false);
        };
        let Some(stop) = tour.stop(number) else { return (link.clone(), false) };
        // Without a step the stop starts afresh, which ends any exploring.
        let is_posed = is_posed(stop, number, &if has_step { link.clone() } else { link.clone().without(&[&EXPLORE]) });
        if has_step && !is_posed {
            // Step 0 only says that the link is whole. Once it has been run, a program should be shown at its fault.
            let is_unrun = stop.ask() == Some(Ask::Mend) && link.read(&STEP) == Some(0);
            return (if is_unrun { link.clone().without(&[&STEP]) } else { link.clone() }, false);
        }
        let mut keys = link.clone().only(keys::LASTING).under(&tour.view(stop));
        if is_posed {
            keys = keys.without(&[&FROM, &TO, &AUTOPLAY]);
            keys = if matches!(stop.ask(), Some(Ask::Choice | Ask::Number)) { keys } else { keys.without(&[&PANES]) };
        }
        let keys = keys.under(&link.clone().only(keys::OF_STUDENT).without(&[&EXPLORE]));
        let shows_run = !is_posed || stop.ask() == Some(Ask::Choice);
        let guard = self.guard(tour, number, &keys).filter(|_| shows_run);
        (guard.map(|last| Link::of(&TO, last)).unwrap_or_default().under(&keys), true)
    }

    /// Ends the run that is being explored, whichever it has become, before it shows the answer to an open question.
    pub(super) fn guard_exploring(&mut self) {
        if !self.spec.get(&EXPLORE) || self.spec.has(&TO) {
            return;
        }
        let last = self.own_tour().zip(self.own_stop()).and_then(|(tour, stop)| {
            let view = self.spec.link().clone().and(&LESSON, self.info.id);
            self.guard(tour, self.spec.get(&TOUR), &view.and(&STEP, tour.view(stop).read(&STEP).unwrap_or(0)))
        });
        last.into_iter().for_each(|last| self.spec.set(&TO, last));
    }

    /// A question has come back because a change or a refused run ended the exploring. It gets the keys of its stop.
    pub(super) fn return_to_question(&mut self) {
        let problems = std::mem::take(&mut self.problems);
        let (link, _) = self.with_stop(&self.link());
        self.is_at_stop = true;
        self.apply(link, true);
        self.refuse_viewers(problems);
    }

    /// Names what the viewer got wrong, unless the stop is broken. It is not its author's doing, and does not break it.
    pub(super) fn refuse_viewers(&mut self, problems: Vec<Problem>) {
        if !problems.is_empty() && self.problems.is_empty() {
            self.is_at_stop = false;
            self.refuse_all(problems);
        }
    }

    fn info_of(&self, link: &Link) -> &'static Info {
        self.lessons.of_link(link).unwrap_or(self.lessons.first())
    }

    /// The last step of `view`, which is on show at this place, that shows the answer to no open question.
    fn guard(&self, tour: &Tour, place: u32, view: &Link) -> Option<u64> {
        let (info, marks) = (self.info_of(view), Marks::parse(view.get(ANSWERS.name).unwrap_or_default()));
        let is_same_run = |other: &Link| {
            let value = |link: &Link, key: &Key| {
                link.get(key.name).and_then(|value| key.check(value).ok()).unwrap_or(key.default.into())
            };
            let mut keys = info.keys.iter().filter(|key| key.restarts);
            self.info_of(other).id == info.id && keys.all(|key| value(other, key) == value(view, key))
        };
        let is_about_run = |stop: &Stop| {
            matches!(stop.ask(), Some(Ask::Next | Ask::Mover | Ask::Search | Ask::Number))
                && stop.keys.read(&VARY) != Some(true)
        };
        let open = tour.places().filter(|&(other, stop)| marks.get(other).is_none() && is_about_run(stop));
        let own = view.read(&STEP).unwrap_or(0);
        let last_safe = |(other, stop): (u32, &Stop)| {
            let step = Some(tour.view(stop)).filter(is_same_run)?.read(&STEP).unwrap_or(0);
            // A number is about the whole run, whatever step it is asked at.
            (step >= own || other > place && stop.ask() == Some(Ask::Number)).then_some(step.max(own))
        };
        open.filter_map(last_safe).min()
    }

    /// Opens the lesson, or the question that stands in for it. `is_sound` says that none of the keys was refused.
    pub(super) fn open_lesson(&self, info: &'static Info, spec: &RunSpec, is_sound: bool) -> (Opened, Option<u64>) {
        let Some((tour, stop)) = self.posed_stop(spec) else { return ((info.open)(spec), None) };
        let (place, view) = (spec.get(&TOUR), tour.view(stop));
        let step = view.read(&STEP).unwrap_or(0);
        // A step is refused only later, when the run can say how many it has.
        let is_sound = is_sound && view.get(STEP.name).is_none_or(|given| STEP.check(given).is_ok());
        let exercise = match tour.question(stop, self.lessons) {
            Ok(Some(question)) if is_sound => Exercise::question(info, spec, (place, step), question),
            _ => Ok(Exercise::broken(None, spec)),
        };
        (exercise.map(|exercise| Box::new(exercise) as _), Some(step))
    }

    /// What is wrong with the author's tour, or with its stop on show, beyond the values of the lesson's keys.
    pub(super) fn tour_problem(&self) -> Option<Problem> {
        let tour = match &self.own.as_ref()?.tour {
            Ok(tour) => tour,
            Err(error) => return Some(error.clone().into()),
        };
        let stop = self.own_stop().filter(|_| self.is_at_stop)?;
        let lacks_program = stop.ask() == Some(Ask::Mend) && !self.has_program();
        tour.question(stop, self.lessons).err().or_else(|| lacks_program.then(|| TourError::NoProgram.into()))
    }
}
