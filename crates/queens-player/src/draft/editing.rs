//! The changes that a teacher makes to a tour, and their Undo.

use queens_tasks::Ask;

use super::checking::Checker;
use super::outline::Outline;
use crate::action::Way;
use crate::keys::{self, AUTOPLAY, FORMAT_VERSION, HINTS, MOST_TOUR, STOPS, TO, TOUR};
use crate::link::{Link, VERSION};
use crate::player::Player;
use crate::registry::Registry;
use crate::tour::question::{self, ANSWER, ASK};
use crate::tour::{MOST_STOPS, Stop, Tour, TourError};

const MOST_UNDONE: usize = 100;

pub struct Draft {
    lessons: Registry,
    tour: Tour,
    earlier: Vec<Tour>,
    later: Vec<Tour>,
    /// The box that the latest change was typed in. A run of typing in one box is one change.
    typing: Option<TextBox>,
    checker: Checker,
}

/// All but the title are of the stop at an index.
#[derive(PartialEq, Eq)]
enum TextBox {
    Title,
    Text(usize),
    Key(usize, String),
    Choice(usize, usize),
}

/// What a stop keeps of the view on show.
fn view_of(player: &Player) -> Link {
    let link =
        player.link().without(keys::OF_STUDENT).without(keys::OF_VIEWER).without(&[&FORMAT_VERSION, &HINTS, &AUTOPLAY]);
    // In an author's tour this is the player's own guard of an open question.
    if player.own_tour().is_some() { link.without(&[&TO]) } else { link }
}

impl Draft {
    pub fn new(lessons: Registry) -> Self {
        Self {
            lessons,
            tour: Tour::default(),
            earlier: Vec::new(),
            later: Vec::new(),
            typing: None,
            checker: Checker::default(),
        }
    }

    pub const fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The keys that open it at its first stop.
    pub fn link(&self) -> Link {
        Link::of(&FORMAT_VERSION, VERSION).and(&TOUR, 1).and(&STOPS, &self.tour.packed())
    }

    /// The tour, for a change that Undo takes back.
    fn change(&mut self) -> &mut Tour {
        (self.later, self.typing) = (Vec::new(), None);
        self.earlier.push(self.tour.clone());
        if self.earlier.len() > MOST_UNDONE {
            self.earlier.remove(0);
        }
        &mut self.tour
    }

    fn type_in(&mut self, text_box: TextBox) -> &mut Tour {
        if self.typing.as_ref() != Some(&text_box) {
            self.change();
            self.typing = Some(text_box);
        }
        &mut self.tour
    }

    pub fn retrace(&mut self, way: Way) {
        let (from, to) = match way {
            Way::Undo => (&mut self.earlier, &mut self.later),
            Way::Redo => (&mut self.later, &mut self.earlier),
        };
        to.extend(from.pop().map(|tour| std::mem::replace(&mut self.tour, tour)));
        self.typing = None;
    }

    /// Each stop gets all its keys, so that one which is added later owes nothing to the others.
    pub fn replace(&mut self, tour: &Tour) {
        let others = Tour { keys: tour.keys.clone().without(&[&HINTS]), ..Tour::default() };
        let whole = |stop: &Stop| others.whole(stop, self.lessons);
        let (title, keys) = (tour.title.clone(), tour.keys.clone().only(&[&HINTS]));
        let tour = Tour { title, keys, stops: tour.stops.iter().map(whole).collect() };
        if self.tour == Tour::default() && self.earlier.is_empty() && self.later.is_empty() {
            self.tour = tour;
        } else {
            *self.change() = tour;
        }
    }

    pub fn set_title(&mut self, title: &str) {
        self.type_in(TextBox::Title).title = title.into();
    }

    pub fn set_hints(&mut self, on: bool) {
        self.change().keys = if on { Link::default() } else { Link::of(&HINTS, false) };
    }

    /// Adds what `player` shows as the last stop.
    pub fn add(&mut self, player: &Player) -> Result<(), TourError> {
        if self.tour.stops.len() >= MOST_STOPS {
            return Err(TourError::TooManyStops { stops: MOST_STOPS + 1, most: MOST_STOPS });
        }
        let keys = view_of(player);
        if keys.bytes() + self.tour.file().len() > MOST_TOUR {
            return Err(TourError::TooLarge { most: MOST_TOUR });
        }
        self.change().stops.push(Stop { keys, ..Stop::default() });
        Ok(())
    }

    /// Gives a stop the view that `player` shows, and keeps its words and its question.
    pub fn set_view(&mut self, index: usize, player: &Player) {
        let stop = &mut self.change().stops[index];
        (stop.keys, stop.is_malformed) = (view_of(player).under(&stop.keys.clone().only(question::KEYS)), false);
    }

    pub fn remove(&mut self, index: usize) {
        self.change().stops.remove(index);
    }

    pub fn swap(&mut self, index: usize, other: usize) {
        self.change().stops.swap(index, other);
    }

    pub fn set_text(&mut self, index: usize, text: &str) {
        self.type_in(TextBox::Text(index)).stops[index].text = text.into();
    }

    /// Sets one of a question's keys. An empty value takes it out.
    pub fn set_field(&mut self, index: usize, key: &str, value: &str) {
        let stop = &mut if key == ASK.name { self.change() } else { self.type_in(TextBox::Key(index, key.into())) }
            .stops[index];
        if value.is_empty() {
            stop.keys.remove(key);
        } else {
            stop.keys.set(key, value);
        }
        if stop.ask() == Some(Ask::Choice) && stop.choices.is_empty() {
            stop.choices = vec![String::new(); 2];
        }
    }

    /// `right` is the place of the right answer from 1, or 0.
    pub fn set_choices(&mut self, index: usize, choices: Vec<String>, right: u32) {
        let before = &self.tour.stops[index].choices;
        let typed = before.iter().zip(&choices).position(|(old, new)| old != new);
        let tour = match typed.filter(|_| choices.len() == before.len()) {
            Some(choice) => self.type_in(TextBox::Choice(index, choice)),
            None => self.change(),
        };
        let stop = &mut tour.stops[index];
        (stop.keys, stop.choices) = (stop.keys.clone().and(&ANSWER, right), choices);
    }

    /// A quantum of looking for broken stops. Returns whether there was any to do.
    pub fn work(&mut self) -> bool {
        self.checker.work(&self.tour, self.lessons)
    }

    pub fn outline(&self) -> Outline {
        let (can_undo, can_redo) = (!self.earlier.is_empty(), !self.later.is_empty());
        Outline { can_undo, can_redo, ..Outline::of(&self.tour, &self.checker, self.lessons) }
    }
}
