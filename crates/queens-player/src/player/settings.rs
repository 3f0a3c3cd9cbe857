//! From keys as given to an open lesson, and back to a link.

use queens_scene::geometry::Camera;
use queens_words::{Phrase, phrase};

use super::clock::Clock;
use super::state::Player;
use crate::context::Pointing;
use crate::exercise;
use crate::key::{Key, KeyError, Kind, Typed};
use crate::keys::{
    self, ANSWERS, AUTOPLAY, BY, FORMAT_VERSION, FROM, LESSON, PANES, SPEED, STEP, STOPS, TO, TOUR, VARIANT, pane_names,
};
use crate::link::{Link, VERSION};
use crate::problem::{GivenStep, Problem};
use crate::registry::{Info, Registry};
use crate::spec::RunSpec;
use crate::speed::Speed;

/// The parts around a lesson's own panes, which `panes` names too.
pub const FIXTURES: [(&str, Phrase); 3] = [
    ("options", phrase!("part-options")),
    ("narration", phrase!("part-narration")),
    ("transport", phrase!("part-transport")),
];

/// A value in its proper spelling. What `panes` may be depends on the lesson, and `tour` on the number of `stops`.
fn check(info: &Info, stops: u32, key: &Key, given: &str) -> Result<String, Problem> {
    let value = key.check(given)?;
    if key.name == TOUR.name && TOUR.values.read(&value) > stops {
        return Err(KeyError::new(TOUR.name, given, Kind::Whole(0, stops.into())).into());
    }
    if key.name == PANES.name {
        let known = [info.panes, &FIXTURES.map(|(id, _)| id)].concat();
        if let Some(name) = pane_names(&value).find(|name| !known.contains(&name.trim_start_matches('-'))) {
            return Err(Problem::NoSuchPane { given: name.into(), lesson: info.title, known });
        }
    }
    Ok(value)
}

/// Whether the link can be read at all.
fn check_link(link: &Link) -> Result<(), Problem> {
    if link.is_too_long() {
        return Err(Problem::TooManyKeys);
    }
    let Some(given) = link.get(FORMAT_VERSION.name) else { return Ok(()) };
    match given.trim().parse::<u64>() {
        Ok(later) if later > VERSION.into() => Err(Problem::LaterFormat(later)),
        _ => FORMAT_VERSION.check(given).map(drop).map_err(Problem::from),
    }
}

/// The lesson that a link names, or else the first.
fn lesson_of(lessons: Registry, link: &Link) -> Result<&'static Info, KeyError> {
    let Some(given) = link.get(LESSON.name) else { return Ok(lessons.first()) };
    let known = || Kind::Choice(lessons.0.iter().map(|info| (info.id, info.title)).collect());
    lessons.named(given).ok_or_else(|| KeyError::new(LESSON.name, given, known()))
}

impl Player {
    /// Starts afresh from a link, and from nothing else.
    pub(super) fn load_keys(&mut self, link: &Link) {
        let refusal = check_link(link).err();
        let resident = self.resident.as_ref().map(|stops| Link::of(&STOPS, stops)).unwrap_or_default();
        let mut link = if refusal.is_some() { resident } else { self.with_latest_marks(resident.under(link)) };
        self.read_stops(&link);
        let slips = if self.own_tour().is_some() { take_viewers_slips(&mut link) } else { Vec::new() };
        let (link, is_at_stop) = self.with_stop(&link);
        self.is_at_stop = is_at_stop;
        if self.own.is_some() && link.get(ANSWERS.name).is_none() {
            self.latest_marks = Link::default();
        }
        self.apply(link, true);
        if !is_at_stop && self.posed_stop(&self.spec).is_some() {
            self.return_to_question();
        }
        refusal.into_iter().for_each(|problem| self.refuse(problem));
        self.refuse_viewers(slips);
    }

    /// Removes some keys and changes others. The rest, and the step if the run is the same, stay.
    pub(super) fn change_keys(&mut self, changes: &Link, removed: &[&str]) {
        if changes.is_too_long() {
            return self.refuse(Problem::TooManyKeys);
        }
        let mut given = self.given.clone();
        let is_changed =
            |name| removed.contains(&name) || changes.get(name).is_some_and(|new| Some(new) != self.given.get(name));
        if is_changed(LESSON.name) || self.info.all_keys().any(|key| key.restarts && is_changed(key.name)) {
            self.info.all_keys().filter(|key| key.of_run).for_each(|key| given.remove(key.name));
        }
        removed.iter().for_each(|key| given.remove(key));
        let given = given.under(changes);
        self.is_at_stop = false;
        self.read_stops(&given);
        let was_posed = self.posed.is_some();
        self.apply(given, false);
        if !was_posed && self.posed_stop(&self.spec).is_some() {
            self.return_to_question();
        }
    }

    /// Clears the error, and forgets the values that caused it.
    pub fn dismiss(&mut self) {
        self.problems.clear();
        self.given = self.spec.link().clone().and(&LESSON, self.info.id);
        self.read_stops(&self.given.clone());
        self.revision += 1;
    }

    /// The text of a key as it was given, or its default.
    pub fn given(&self, name: &str) -> &str {
        let default = || self.info.all_keys().find(|key| key.name == name).map_or("", |key| self.spec.spelled(key));
        self.talk_value(name).or_else(|| self.given.get(name)).unwrap_or_else(default)
    }

    /// The link that brings back this picture.
    pub fn link(&self) -> Link {
        let mut link = Link::of(&FORMAT_VERSION, VERSION).and(&LESSON, self.info.id);
        for key in self.info.all_keys().filter(|key| self.spec.has(key) && key.name != AUTOPLAY.name) {
            let value = self.spec.spelled(key);
            let is_default =
                if key.name == SPEED.name { self.speed() == self.info.speed } else { value == key.default };
            // A lesson may treat a key that is left out differently, so only the common keys drop their defaults.
            if !is_default || !keys::COMMON.iter().any(|common| common.name == key.name) {
                link.set(key.name, value);
            }
        }
        // Without a step, a stop of the tour would go to its own, and a program to its finding.
        let is_recorded = self.has_program() && self.lesson.timeline().is_some();
        let spells_zero = self.spec.get(&TOUR) > 0 || is_recorded || self.clock.awaited.is_some();
        match self.clock.awaited.or(self.clock.wanted).unwrap_or_else(|| self.step()) {
            0 if !spells_zero => link,
            step => link.and(&STEP, step),
        }
    }

    fn speed(&self) -> Speed {
        self.spec.given(&SPEED).unwrap_or(self.info.speed)
    }

    /// Whether `panes` lets a pane or fixture show. It lists those to show, or with a `-` those to hide.
    pub fn shows(&self, pane: &str) -> bool {
        // Nobody could answer without these.
        if self.lesson.task().is_some() && [exercise::PANE, "narration"].contains(&pane) {
            return true;
        }
        let names = pane_names(self.talk_value(PANES.name).unwrap_or_else(|| self.spec.get(&PANES)));
        let hidden = names.clone().any(|name| name.strip_prefix('-') == Some(pane));
        !hidden && (names.clone().any(|name| name == pane) || names.clone().all(|name| name.starts_with('-')))
    }

    /// The link of the walkthrough that is on show: it has the same run, and the same of whatever walkthroughs set.
    pub(super) fn walkthrough(&self) -> Option<&'static str> {
        let links: Vec<Link> = self.info.walkthroughs.iter().map(|(_, link)| Link::parse(link)).collect();
        let telling = |key: &&&Key| key.restarts || links.iter().any(|link| link.get(key.name).is_some());
        let matches = |link: &Link| {
            self.info
                .keys
                .iter()
                .filter(telling)
                .all(|key| link.get(key.name).unwrap_or(key.default) == self.spec.spelled(*key))
        };
        links.iter().position(matches).map(|index| self.info.walkthroughs[index].1)
    }

    pub(super) fn apply(&mut self, mut given: Link, fresh: bool) {
        let mut problems = Vec::new();
        let info = lesson_of(self.lessons, &given).unwrap_or_else(|error| {
            problems.push(error.into());
            if fresh { self.lessons.first() } else { self.info }
        });
        let is_other_lesson = info.id != self.info.id;
        let fresh = fresh || is_other_lesson;
        if let Some(talk) = self.talk.as_mut().filter(|_| is_other_lesson) {
            talk.remove(PANES.name);
        }
        let before = if fresh { RunSpec::default() } else { self.spec.clone() };

        // A bad value leaves its key as it was.
        let (mut good, mut bad_step) = (Link::default(), None);
        let stops = self.own_tour().map_or(info.tour.len(), |tour| tour.stops.len()) as u32;
        let is_unread = self.own.as_ref().is_some_and(|own| own.tour.is_err());
        for key in info.all_keys().filter(|key| !is_unread || ![TOUR.name, STOPS.name].contains(&key.name)) {
            match given.get(key.name).map(|value| check(info, stops, key, value)) {
                Some(Ok(value)) => good.set(key.name, &value),
                Some(Err(_)) if key.name == STEP.name => {
                    bad_step = given.get(key.name).map(|step| GivenStep::Text(step.trim().into()));
                }
                Some(Err(problem)) => {
                    problems.push(problem);
                    copy(&before, key, &mut good);
                }
                None => {}
            }
        }
        for key in info.keys {
            if let (None, Some(default)) = (good.get(key.name), good.implied(key)) {
                good.set(key.name, default);
            }
        }
        let step = good.get(STEP.name).map(|step| STEP.values.read(step));
        good.remove(STEP.name);
        given.remove(STEP.name);

        let restarted = self.reopen(info, good, &before, fresh, &mut problems);
        problems.extend(self.tour_problem());
        self.guard_exploring();
        self.given = self.spec.link().clone().only(&[&VARIANT]).under(&given);
        self.revision += 1;
        let mut changed = self.info.keys.iter().filter(|key| self.spec.spelled(**key) != before.spelled(**key));
        self.history.edition += u32::from(restarted || changed.clone().next().is_some());
        if restarted {
            (self.clock, self.pointing, self.surfaces) = (Clock::default(), Pointing::Nothing, Vec::new());
        } else if changed.any(|key| key.reframes) {
            self.surfaces.iter_mut().for_each(|surface| surface.camera = Camera::default());
        }
        self.clock.speed = self.speed();
        self.problems.clear();
        let play = self.spec.get(&AUTOPLAY) && (restarted || !before.get(&AUTOPLAY));
        let is_sound = self.follow_keys(step, play, problems);
        if let Some(step) = bad_step.filter(|_| is_sound) {
            // Most runs are short enough to know their last step after a moment.
            self.lesson.timeline_mut().into_iter().for_each(|timeline| (0..4).for_each(|_| _ = timeline.work()));
            self.refuse_step(step);
            self.note_broken();
        }
    }

    /// Does what the keys ask of the lesson, and does it again once a slow one has opened. Returns whether all was well.
    pub(super) fn follow_keys(&mut self, step: Option<u64>, play: bool, mut problems: Vec<Problem>) -> bool {
        problems.extend(self.check_against_lesson());
        self.announce();
        self.follow_program();
        problems.extend(self.lesson.problem());

        let (from, to) = self.range();
        let outside = !(from..=to).contains(&self.step());
        let has_steps = self.lesson.timeline().is_some() || self.lesson.is_opening() || self.has_program();
        if let Some(step) = step.filter(|_| has_steps).or(outside.then_some(from)) {
            self.seek(step);
        }
        if play {
            self.play();
        }
        let is_sound = problems.is_empty();
        if !is_sound {
            self.refuse_all(problems);
            self.note_broken();
        }
        is_sound
    }

    /// Takes on the checked keys, and starts a new run if they describe one. Returns whether it did.
    fn reopen(
        &mut self,
        info: &'static Info,
        mut good: Link,
        before: &RunSpec,
        fresh: bool,
        problems: &mut Vec<Problem>,
    ) -> bool {
        let keys: Vec<&Key> = info.all_keys().collect();
        let run_keys = || keys.iter().filter(|key| key.restarts);
        // If the lesson refuses the new run, the second round falls back on the old one, or on the defaults.
        for is_fallback in [false, true] {
            let mut spec = RunSpec::new(&good, &keys).unwrap_or_default();
            if !fresh && run_keys().all(|key| spec.link().get(key.name) == before.link().get(key.name)) {
                self.spec = spec;
                return false;
            }
            let (mut opened, mut posed) = self.open_lesson(info, &spec, problems.is_empty());
            if matches!(opened, Err(Problem::NeedsVariant)) {
                spec.set(&VARIANT, self.chance.below(1_000_000));
                (opened, posed) = self.open_lesson(info, &spec, problems.is_empty());
            }
            match opened {
                Ok(lesson) => {
                    (self.info, self.spec, self.lesson, self.posed) = (info, spec, lesson, posed);
                    self.openings += 1;
                    return true;
                }
                Err(_) if is_fallback => {}
                Err(problem) => problems.push(problem),
            }
            run_keys().for_each(|key| copy(before, key, &mut good));
        }
        false
    }

    /// Whether the key `by` means something in the open run.
    pub(super) fn knows_step_size(&self) -> bool {
        let (by, sizes) = (self.spec.get(&BY), self.lesson.step_sizes());
        by.is_empty() || sizes.is_empty() || sizes.iter().any(|size| size.id == by)
    }

    /// The checks that need the open lesson, or two keys at once.
    fn check_against_lesson(&self) -> Option<Problem> {
        let (by, from) = (self.spec.get(&BY), self.spec.get(&FROM));
        if let Some(to) = self.spec.given(&TO).filter(|&to| from > to) {
            return Some(Problem::BackwardRange { from, to });
        }
        let sizes = self.lesson.step_sizes();
        let known = || Kind::Choice(sizes.iter().map(|size| (size.id, size.label)).collect());
        (!self.knows_step_size()).then(|| KeyError::new(BY.name, by, known()).into())
    }
}

/// Takes out the bad values of the keys that a viewer brings to a stop.
fn take_viewers_slips(link: &mut Link) -> Vec<Problem> {
    let keys = [keys::LASTING, keys::OF_STUDENT].concat();
    let slip = |key: &Key| {
        let error = key.check(link.get(key.name)?).err()?;
        link.remove(key.name);
        Some(error.into())
    };
    keys.into_iter().filter(|key| ![TOUR.name, STOPS.name].contains(&key.name)).filter_map(slip).collect()
}

fn copy(from: &RunSpec, key: &Key, to: &mut Link) {
    match from.link().get(key.name) {
        Some(value) => to.set(key.name, value),
        None => to.remove(key.name),
    }
}
