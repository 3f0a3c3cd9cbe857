//! The ways in which a viewer or a host changes the keys. Each goes through Undo's memory.

use super::state::Player;
use super::undo::Cause;
use crate::key::Key;
use crate::keys::{self, ANSWERS, BY, FROM, LESSON, PANES, STOPS, TO, TOUR, VARIANT};
use crate::link::Link;
use crate::rewrite::Rewrite;
use crate::spec::RunSpec;

impl Player {
    /// Starts afresh from a host's link, and from nothing else.
    pub fn load(&mut self, link: &Link) {
        self.before_tour = None;
        self.remembering(Cause::Host, |player| player.load_keys(link));
    }

    /// Removes some keys and changes others, as a host's attributes do. The step stays if the run is the same.
    /// Another stop of an author's tour is gone to.
    pub fn update(&mut self, changes: &Link, removed: &[&str]) {
        let names_stop = changes.get(TOUR.name).is_some() || removed.contains(&TOUR.name);
        let drops_tour = removed.contains(&STOPS.name) && self.own.is_some();
        if changes.get(STOPS.name).is_some() || drops_tour {
            let stale: &[&Key] = if drops_tour { keys::OF_STUDENT } else { &[&ANSWERS, &VARIANT] };
            let kept = self.given.clone().without(stale).filtered(|name| !removed.contains(&name));
            return self.load(&kept.under(changes));
        }
        if names_stop && self.own_tour().is_some() {
            let place = if removed.contains(&TOUR.name) { Some(0) } else { changes.read(&TOUR) };
            if let Some(place) = place.filter(|&place| place as usize <= self.tour().stops.len()) {
                self.visit(place);
                let others = changes.clone().without(&[&TOUR]);
                let removed: Vec<&str> = removed.iter().copied().filter(|&name| name != TOUR.name).collect();
                if others != Link::default() || !removed.is_empty() {
                    self.update(&others, &removed);
                }
                return;
            }
        }
        if self.posed.is_none() {
            return self.remembering(Cause::Host, |player| player.change_keys(changes, removed));
        }
        // A question has the keys of its stop, as it would after a reload.
        let link = self.link().filtered(|name| !removed.contains(&name)).under(&changes.clone().without(&[&TOUR]));
        self.remembering(Cause::Host, |player| player.load_keys(&link));
        if names_stop {
            // There is no such stop, and this says so.
            self.change_keys(&changes.clone().only(&[&TOUR]), &[]);
        }
    }

    /// Opens a link from inside a lesson, such as a walkthrough.
    pub fn open(&mut self, link: &Link) {
        self.before_tour = None;
        self.depart();
        self.remembering(Cause::Control, |player| player.open_keys(link));
    }

    /// Returns to where a lesson was left. The page keeps the place that it leaves, so Undo need not.
    pub(super) fn resume(&mut self, link: &Link) {
        self.before_tour = None;
        self.history.set_offer(None);
        self.history.typed = None;
        self.return_to(link);
    }

    /// Changes keys as a control does.
    pub fn set(&mut self, changes: &Link) {
        let changes = self.take_for_talk(changes);
        self.set_by(Cause::Control, &changes);
    }

    /// Changes a text as its box does while the viewer types.
    pub fn type_text(&mut self, key: &str, text: &str) {
        let rewrite = Rewrite::between(self.given(key), text);
        self.set_by(Cause::Typing(rewrite), &Link::default().with(key, text));
    }

    pub(super) fn set_by(&mut self, cause: Cause, changes: &Link) {
        let changes = self.adaptations(changes).under(changes);
        // A range of steps belongs to one run.
        let restarts = self.info.all_keys().any(|key| key.restarts && changes.get(key.name).is_some());
        let mut removed = if restarts { vec![FROM.name, TO.name] } else { Vec::new() };
        if self.outgrows_tour(&changes) {
            self.before_tour = None;
            removed.push(TOUR.name);
        }
        self.remembering(cause, |player| {
            player.change_keys(&changes, &removed);
            // A step size belongs to one kind of run.
            if changes.get(BY.name).is_none() && !player.knows_step_size() {
                player.change_keys(&Link::default(), &[BY.name]);
            }
        });
    }

    /// What the lesson wants changed along with `changes`.
    fn adaptations(&self, changes: &Link) -> Link {
        let next = RunSpec::new(&self.spec.link().clone().under(changes), self.info.keys);
        next.map(|next| self.lesson.adapt(&next, self.context())).unwrap_or_default()
    }

    /// Goes to a link from earlier, with the preferences of now.
    pub(super) fn return_to(&mut self, link: &Link) {
        if link.get(LESSON.name).is_some_and(|lesson| lesson != self.info.id) {
            self.depart();
        }
        let mut link = link.clone();
        keys::LASTING.iter().for_each(|key| link.remove(key.name));
        // Marks are never taken back, and a place from before an author's tour has no part in it.
        match link.get(STOPS.name) {
            None if self.resident.is_none() && self.own.is_some() => link.set(STOPS.name, ""),
            stops if stops == self.given.get(STOPS.name) => link.remove(ANSWERS.name),
            _ => {}
        }
        self.open_keys(&link);
    }

    /// Opens a link, in this lesson unless it names another. The viewer's preferences come along, and so do an
    /// author's tour and its marks.
    pub(super) fn open_keys(&mut self, link: &Link) {
        let lesson = link.get(LESSON.name).unwrap_or(self.info.id);
        let lasting = keys::LASTING.iter().map(|key| key.name).chain((lesson == self.info.id).then_some(PANES.name));
        let mut link = link.clone().and(&LESSON, lesson);
        let stays = self.own_tour().is_some()
            && link.get(STOPS.name).is_none_or(|stops| Some(stops) == self.given.get(STOPS.name));
        for key in lasting.chain([STOPS.name, ANSWERS.name, VARIANT.name].into_iter().filter(|_| stays)) {
            if let (None, Some(value)) = (link.get(key), self.given.get(key)) {
                link.set(key, value);
            }
        }
        if link.get(STOPS.name) == Some("") {
            link.remove(STOPS.name);
        }
        self.load_keys(&link);
    }

    /// Notes that the viewer is about to go somewhere else, which on the page makes an entry in the browser's history.
    pub(super) fn depart(&mut self) {
        self.visits += 1;
        self.departure = self.link();
    }

    /// The place that the viewer last left, as it was at that moment.
    pub const fn departure(&self) -> &Link {
        &self.departure
    }
}
