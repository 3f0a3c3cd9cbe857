//! From keys as given to an open lesson, and back to a link.

use queens_core::link::{Link, VERSION};
use queens_core::spec::{Key, RunSpec};
use queens_core::text::{grouped, listed, quoted};

use super::Player;
use super::clock::{Clock, Speed};
use crate::keys::{self, AUTOPLAY, BY, FROM, PANES, SPEED, STEP, TO, TOUR};
use crate::lesson::{Info, Pointing};
use crate::lessons;

/// The parts around a lesson's own panes, which `panes` names too.
pub const FIXTURES: [&str; 3] = ["options", "narration", "transport"];

fn all_keys(info: &Info) -> impl Iterator<Item = &'static Key> + Clone {
    info.keys.iter().chain(keys::COMMON).copied()
}

fn pane_names(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split([',', ' ']).filter(|name| !name.is_empty())
}

/// A value in its proper spelling. Some keys take more checking than their kind says.
fn check(info: &Info, key: &Key, given: &str) -> Result<String, String> {
    let value = key.check(given)?;
    let word = || value.trim().to_ascii_lowercase();
    match key.name {
        name if name == SPEED.name => Speed::parse(&word()).map(|_| word()),
        name if name == BY.name => Ok(word()),
        name if name == TOUR.name && value.parse().is_ok_and(|stop: usize| stop > info.tour.len()) => {
            Err(format!("tour must be a whole number from 0 to {}, not {value}.", info.tour.len()))
        }
        name if name == PANES.name => {
            let known = [info.panes, &FIXTURES].concat();
            match pane_names(&word()).find(|name| !known.contains(&name.trim_start_matches('-'))) {
                Some(name) => {
                    Err(format!("panes has no {}. {} has {}.", quoted(name), info.title, listed(&known, "and")))
                }
                None => Ok(word()),
            }
        }
        _ => Ok(value),
    }
}

fn check_version(link: &Link) -> Result<(), String> {
    match link.get("v").map(|given| (given, given.trim().parse::<u64>())) {
        Some((_, Ok(later))) if later > VERSION.into() => Err(format!(
            "This link is in format {later}, from a later Queens Lab. This copy reads format {VERSION}: open the link in a newer one."
        )),
        Some((given, Err(_) | Ok(0))) => Err(format!("v must be {VERSION}, not {}.", quoted(given))),
        _ => Ok(()),
    }
}

/// A link that names a stop of the tour and no step gets that stop's keys, where it does not give its own.
fn with_tour_stop(link: &Link) -> Link {
    let stop = || {
        let info = link.get("lesson").map_or(Some(lessons::ALL[0]), lessons::named)?;
        info.tour.get(link.get(TOUR.name)?.trim().parse::<usize>().ok()?.checked_sub(1)?)
    };
    match stop().filter(|_| link.get(STEP.name).is_none()) {
        Some((_, keys)) => link.pairs().fold(Link::parse(keys), |keys, (key, value)| keys.with(key, value)),
        None => link.clone(),
    }
}

impl Player {
    /// Starts afresh from a link, and from nothing else.
    pub fn load(&mut self, link: &Link) {
        match link.check_size().and_then(|()| check_version(link)) {
            Ok(()) => self.apply(with_tour_stop(link), true),
            Err(reason) => {
                self.apply(Link::default(), true);
                self.refuse(reason);
            }
        }
    }

    /// Opens a link from inside a lesson. The viewer's preferences come along.
    pub fn open(&mut self, link: &Link) {
        let mut link = link.clone();
        let lesson = link.get("lesson").unwrap_or(self.info.id).to_owned();
        let same_lesson = (lesson == self.info.id).then_some(&PANES);
        for key in keys::LASTING.iter().copied().chain(same_lesson) {
            if let (None, Some(value)) = (link.get(key.name), self.given.get(key.name)) {
                link.set(key.name, value);
            }
        }
        self.load(&link.with("lesson", &lesson));
    }

    /// Returns to a link from earlier, with the preferences of now.
    pub(super) fn resume(&mut self, mut link: Link) {
        keys::LASTING.iter().for_each(|key| link.remove(key.name));
        self.open(&link);
    }

    /// Goes to a stop of the guided tour, counted from 1. Stop 0 leaves the tour and stays in place.
    pub(super) fn visit(&mut self, stop: &str) {
        match stop.parse::<usize>().ok().and_then(|stop| self.info.tour.get(stop.checked_sub(1)?)) {
            Some((_, link)) => self.open(&Link::parse(link).with(TOUR.name, stop)),
            None => self.set(&Link::default().with(TOUR.name, stop)),
        }
    }

    /// Changes keys as a control does. A range of steps belongs to one run, so a new run drops it.
    pub fn set(&mut self, changes: &Link) {
        let restarts = all_keys(self.info).any(|key| key.restarts && changes.get(key.name).is_some());
        self.update(changes, if restarts { &[FROM.name, TO.name] } else { &[] });
    }

    /// Removes some keys and changes others. The rest, and the step if the run is the same, stay.
    pub fn update(&mut self, changes: &Link, removed: &[&str]) {
        if let Err(reason) = changes.check_size() {
            return self.refuse(reason);
        }
        let mut given = self.given.clone();
        let is_changed =
            |name| removed.contains(&name) || changes.get(name).is_some_and(|new| Some(new) != self.given.get(name));
        if is_changed("lesson") || all_keys(self.info).any(|key| key.restarts && is_changed(key.name)) {
            all_keys(self.info).filter(|key| key.of_run).for_each(|key| given.remove(key.name));
        }
        removed.iter().for_each(|key| given.remove(key));
        changes.pairs().for_each(|(key, value)| given.set(key, value));
        self.apply(given, false);
    }

    /// Clears the error, and forgets the values that caused it.
    pub fn dismiss(&mut self) {
        self.error = None;
        self.given = self.spec.link().clone().with("lesson", self.info.id);
        self.revision += 1;
    }

    /// The text of a key as it was given, or its default.
    pub fn given(&self, name: &str) -> &str {
        let default = || all_keys(self.info).find(|key| key.name == name).map_or("", |key| key.default);
        self.given.get(name).unwrap_or_else(default)
    }

    /// The link that brings back this picture.
    pub fn link(&self) -> Link {
        let mut link = Link::default().with("v", &VERSION.to_string()).with("lesson", self.info.id);
        for key in all_keys(self.info).filter(|key| self.spec.has(key) && key.name != AUTOPLAY.name) {
            let value = self.spec.text(key);
            // A lesson may treat a key that is left out differently, so only the common keys drop their defaults.
            let default = if key.name == SPEED.name { self.lesson.speed() } else { key.default };
            if value != default || !keys::COMMON.iter().any(|common| common.name == key.name) {
                link.set(key.name, value);
            }
        }
        match self.clock.wanted.unwrap_or_else(|| self.step()) {
            0 if self.spec.int(&TOUR) == 0 => link,
            step => link.with(STEP.name, &step.to_string()),
        }
    }

    pub fn speed(&self) -> &str {
        self.spec.link().get(SPEED.name).unwrap_or_else(|| self.lesson.speed())
    }

    /// Whether `panes` lets a pane or fixture show. It lists those to show, or with a `-` those to hide.
    pub fn shows(&self, pane: &str) -> bool {
        let names = pane_names(self.spec.text(&PANES));
        let hidden = names.clone().any(|name| name.strip_prefix('-') == Some(pane));
        !hidden && (names.clone().any(|name| name == pane) || names.clone().all(|name| name.starts_with('-')))
    }

    /// The label of the walkthrough that is on show: it has the same run, and the same of whatever walkthroughs set.
    pub(super) fn walkthrough(&self) -> Option<&'static str> {
        let links: Vec<Link> = self.info.walkthroughs.iter().map(|(_, link)| Link::parse(link)).collect();
        let telling = |key: &&&Key| key.restarts || links.iter().any(|link| link.get(key.name).is_some());
        let matches = |link: &Link| {
            self.info
                .keys
                .iter()
                .filter(telling)
                .all(|key| link.get(key.name).unwrap_or(key.default) == self.spec.text(key))
        };
        links.iter().position(matches).map(|index| self.info.walkthroughs[index].0)
    }

    fn apply(&mut self, mut given: Link, fresh: bool) {
        let mut errors = Vec::new();
        let info = given.get("lesson").map_or(Some(lessons::ALL[0]), lessons::named).unwrap_or_else(|| {
            let ids: Vec<&str> = lessons::ALL.iter().map(|info| info.id).collect();
            let name = quoted(given.get("lesson").unwrap_or(""));
            errors.push(format!("lesson must be {}, not {name}.", listed(&ids, "or")));
            if fresh { lessons::ALL[0] } else { self.info }
        });
        let fresh = fresh || info.id != self.info.id;
        let before = if fresh { RunSpec::default() } else { self.spec.clone() };

        // A bad value leaves its key as it was.
        let (mut good, mut bad_step) = (Link::default(), None);
        for key in all_keys(info) {
            match given.get(key.name).map(|value| check(info, key, value)) {
                Some(Ok(value)) => good.set(key.name, &value),
                Some(Err(_)) if key.name == STEP.name => bad_step = given.get(key.name).map(|step| quoted(step.trim())),
                Some(Err(reason)) => {
                    errors.push(reason);
                    copy(&before, key, &mut good);
                }
                None => {}
            }
        }
        let step = good.get(STEP.name).and_then(|step| step.parse().ok());
        good.remove(STEP.name);
        given.remove(STEP.name);

        let restarted = self.reopen(info, good, &before, fresh, &mut errors);
        self.given = given;
        self.revision += 1;
        if restarted {
            (self.clock, self.pointing, self.surfaces) = (Clock::default(), Pointing::Nothing, Vec::new());
        }
        self.clock.speed = Speed::parse(self.speed()).unwrap_or_default();
        self.error = None;
        let play = self.spec.flag(&AUTOPLAY) && (restarted || !before.flag(&AUTOPLAY));
        let is_sound = self.follow_keys(step, play, errors);
        if let Some(step) = bad_step.filter(|_| is_sound) {
            // Most runs are short enough to know their last step after a moment.
            self.lesson.timeline_mut().into_iter().for_each(|timeline| (0..4).for_each(|_| _ = timeline.work()));
            self.refuse_step(&step);
        }
    }

    /// Does what the keys ask of the lesson, and does it again once a slow one has opened. Returns whether all was well.
    pub(super) fn follow_keys(&mut self, step: Option<u64>, play: bool, mut errors: Vec<String>) -> bool {
        errors.extend(self.check_against_lesson());
        self.announce();
        errors.extend(self.lesson.problem());

        let (from, to) = self.range();
        let outside = !(from..=to).contains(&self.step());
        let has_steps = self.lesson.timeline().is_some() || self.lesson.is_opening();
        if let Some(step) = step.filter(|_| has_steps).or(outside.then_some(from)) {
            self.seek(step);
        }
        if play {
            self.play();
        }
        if !errors.is_empty() {
            self.refuse(errors.join(" "));
        }
        errors.is_empty()
    }

    /// Takes on the checked keys, and starts a new run if they describe one. Returns whether it did.
    fn reopen(
        &mut self,
        info: &'static Info,
        mut good: Link,
        before: &RunSpec,
        fresh: bool,
        errors: &mut Vec<String>,
    ) -> bool {
        let keys: Vec<&Key> = all_keys(info).collect();
        let run_keys = || keys.iter().filter(|key| key.restarts);
        // If the lesson refuses the new run, the second round falls back on the old one, or on the defaults.
        for _ in 0..2 {
            let spec = RunSpec::new(&good, &keys).unwrap_or_default();
            if !fresh && run_keys().all(|key| spec.link().get(key.name) == before.link().get(key.name)) {
                self.spec = spec;
                return false;
            }
            match (info.open)(&spec) {
                Ok(lesson) => {
                    (self.info, self.spec, self.lesson) = (info, spec, lesson);
                    return true;
                }
                Err(reason) if !errors.contains(&reason) => errors.push(reason),
                Err(_) => {}
            }
            run_keys().for_each(|key| copy(before, key, &mut good));
        }
        false
    }

    /// The checks that need the open lesson, or two keys at once.
    fn check_against_lesson(&self) -> Option<String> {
        let stops: Vec<&str> = self.lesson.stops().iter().map(|stop| stop.id).collect();
        let (by, from, to) = (self.spec.text(&BY), self.spec.int(&FROM), self.spec.int(&TO));
        if self.spec.has(&TO) && from > to {
            return Some(format!("from ({}) must not be after to ({}).", grouped(from), grouped(to)));
        }
        (!by.is_empty() && !stops.is_empty() && !stops.contains(&by))
            .then(|| format!("by must be {}, not {}.", listed(&stops, "or"), quoted(by)))
    }
}

fn copy(from: &RunSpec, key: &Key, to: &mut Link) {
    match from.link().get(key.name) {
        Some(value) => to.set(key.name, value),
        None => to.remove(key.name),
    }
}
