//! One Undo for everything that a viewer makes. All of that is in keys, so a place to return to is a link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::history::Entry;
use super::state::Player;
use crate::action::Way;
use crate::keys::LESSON;
use crate::link::Link;
use crate::registry::Info;
use crate::rewrite::Rewrite;
use crate::tour::Tour;

/// What brought a change about, which decides how it is remembered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A control, a walkthrough or a tour. It may replace work as a whole.
    Control,
    /// A click on the work itself.
    Edit,
    Typing(Rewrite),
    /// An edit that the lesson takes back itself.
    Move,
    /// A link or an attribute from the page around the player.
    Host,
}

/// What a page must keep of one lesson to lose nothing on a reload. A long text is not encoded as a link would have it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Drafts {
    /// The keys of the place on show, if it holds work of the viewer's own. What a link brought is still in that link.
    pub current: Option<Vec<(String, String)>>,
    /// Those of the work that Undo is offering to bring back.
    pub aside: Option<Vec<(String, String)>>,
    /// Those of the work that another tab had stored. Only the page can know of it.
    #[serde(default)]
    pub other: Option<Vec<(String, String)>>,
}

/// The values of a place's work keys. It is empty for what a walkthrough or a stop of a tour shows.
fn work<'a>(info: &Info, tour: Option<&Rc<Tour>>, place: &'a Link) -> Vec<(&'static str, &'a str)> {
    fn values<'a>(info: &Info, link: &'a Link) -> Vec<(&'static str, &'a str)> {
        let given = info.keys.iter().filter(|key| key.is_work).filter_map(|key| Some((key.name, link.get(key.name)?)));
        given.filter(|(_, value)| !value.trim().is_empty()).collect()
    }
    let own = values(info, place);
    let built_in = info.walkthroughs.iter().chain(info.tour).map(|(_, link)| Link::parse(link));
    let authors = tour.into_iter().flat_map(|tour| tour.stops.iter().map(|stop| tour.view(stop)));
    if own.is_empty() || built_in.chain(authors).any(|link| values(info, &link) == own) { Vec::new() } else { own }
}

fn link_of(keys: &[(String, String)]) -> Link {
    keys.iter().fold(Link::default(), |link, (key, value)| link.with(key, value))
}

impl Player {
    /// Makes a change, and remembers the place before it if the work is not the same afterwards.
    pub(super) fn remembering(&mut self, cause: Cause, change: impl FnOnce(&mut Self)) {
        let (before, was, tour) = (Rc::new(self.link()), self.info, self.own_tour().cloned());
        change(self);
        let (lesson, had, has) =
            (self.info.id, work(was, tour.as_ref(), &before), work(self.info, self.own_tour(), self.spec.link()));
        let keeps_work = was.id == lesson && had == has;
        let is_lost = had.iter().any(|value| was.id != lesson || !has.contains(value));
        let is_click = matches!(cause, Cause::Edit | Cause::Move);
        if keeps_work && !is_click {
            return;
        }
        // A host that drives the widget replaces its own boards, and nobody wants those back.
        let was_touched = self.history.touched.contains(was.id);
        let discarded = match cause {
            Cause::Control => is_lost,
            Cause::Host => is_lost && was_touched,
            Cause::Typing(rewrite) => is_lost && rewrite.discards(),
            Cause::Edit | Cause::Move => false,
        };
        let earlier = self.history.typed.take();
        let is_new_entry = match cause {
            Cause::Control => discarded || (was.id == lesson && !has.is_empty()),
            Cause::Host => discarded,
            Cause::Typing(rewrite) => {
                self.history.typed = (!discarded).then_some(rewrite);
                discarded || !earlier.is_some_and(|earlier| rewrite.continues(earlier))
            }
            Cause::Edit => true,
            Cause::Move => false,
        };
        if is_new_entry {
            self.history.push(Way::Undo, Entry { place: before, lesson, discarded });
        }
        if cause == Cause::Host {
            self.history.touched.remove(lesson);
        } else {
            self.history.branch(lesson);
        }
        self.history.set_offer(discarded.then_some(Way::Undo));
    }

    /// Whether Undo or Redo would do anything.
    pub fn can_retrace(&self, way: Way) -> bool {
        self.history.latest(way, self.info.id).is_some() || self.lesson.retrace(way).is_some()
    }

    /// Work that has just been put aside comes first, then the lesson's own moves, then the earlier changes.
    pub(super) fn retrace(&mut self, way: Way) {
        self.history.typed = None;
        if let Some(keys) = self.lesson.retrace(way).filter(|_| self.history.offer != Some(way)) {
            self.history.set_offer(None);
            return self.change_keys(&keys, &[]);
        }
        let Some(Entry { place, discarded, .. }) = self.history.pop(way, self.info.id) else { return };
        let (left, was) = (Rc::new(self.link()), self.info);
        let discarded = discarded && !work(was, self.own_tour(), &left).is_empty();
        self.return_to(&place);
        self.history.push(way.opposite(), Entry { place: left, lesson: self.info.id, discarded });
        self.history.touched.insert(self.info.id);
        self.history.set_offer(discarded.then_some(way.opposite()));
    }

    /// Takes the offer off the screen. Undo itself still works.
    pub fn decline_offer(&mut self) {
        self.revision += u32::from(self.history.offer.is_some());
        self.history.set_offer(None);
    }

    pub fn drafts(&self) -> Drafts {
        let keys = |place: &Link| place.pairs().map(|(key, value)| (key.into(), value.into())).collect();
        let offered = self.history.offer.and_then(|way| self.history.latest(way, self.info.id));
        let aside = offered.map(|entry| &*entry.place).filter(|place| place.get(LESSON.name) == Some(self.info.id));
        let is_own = self.history.touched.contains(self.info.id)
            && !work(self.info, self.own_tour(), self.spec.link()).is_empty();
        Drafts { current: is_own.then(|| keys(&self.link())), aside: aside.map(keys), other: None }
    }

    /// Takes in the drafts that a page has kept of the open lesson. With `resume` it goes to the latest of them. Any
    /// that is not then on show is offered.
    pub fn recover(&mut self, drafts: &Drafts, resume: bool) {
        let places = [&drafts.aside, &drafts.other, &drafts.current].map(|keys| keys.as_deref().map(link_of));
        let mut places: Vec<Link> = places.into_iter().flatten().collect();
        places.retain(|place| place.get(LESSON.name) == Some(self.info.id));
        if resume
            && drafts.current.is_some()
            && let Some(latest) = places.pop()
        {
            self.return_to(&latest);
            self.history.touched.insert(self.info.id);
        }
        for place in places {
            let (kept, on_show) =
                (work(self.info, self.own_tour(), &place), work(self.info, self.own_tour(), self.spec.link()));
            if kept == on_show {
                self.history.touched.insert(self.info.id);
                continue;
            }
            let latest = self.history.latest(Way::Undo, self.info.id);
            if latest.is_none_or(|entry| work(self.info, self.own_tour(), &entry.place) != kept) {
                self.history.push(Way::Undo, Entry { place: Rc::new(place), lesson: self.info.id, discarded: true });
            }
            self.history.set_offer(Some(Way::Undo));
            self.revision += 1;
        }
    }
}
