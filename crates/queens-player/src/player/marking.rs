//! Keeping a student's marks, and telling the host of each answer.

use queens_tasks::{Ask, Response};

use super::state::Player;
use crate::keys::{ANSWERS, EXPLORE, FORMAT_VERSION, GUESS, HINT, REPLY, STEP, STOPS, TOUR, VARIANT};
use crate::link::Link;
use crate::program::Verdict;
use crate::score::{Answer, Answered, Score};
use crate::tour::{Mark, Marks, Outcome, Stop};

impl Player {
    pub(super) fn marks(&self) -> Marks {
        Marks::parse(self.spec.get(&ANSWERS))
    }

    /// That of an author's tour with questions, or else the lesson's own.
    pub fn score(&self) -> Score {
        let tour = self.own_tour().filter(|tour| tour.stops.iter().any(Stop::is_question));
        tour.map_or_else(|| self.lesson.score(), |tour| self.marks().score(tour))
    }

    /// The answers since the last call.
    pub fn take_answers(&mut self) -> Vec<Answered> {
        std::mem::take(&mut self.answered)
    }

    /// The keys that bring a student back to where they are in a tour, in at most `most` characters.
    pub fn progress(&self, most: usize) -> Link {
        let whole = self.link().only(&[&FORMAT_VERSION, &TOUR, &VARIANT, &ANSWERS, &REPLY]);
        let brief = || whole.clone().without(&[&REPLY]).and(&ANSWERS, &self.marks().without_responses().to_string());
        if whole.to_string().len() <= most { whole } else { brief() }
    }

    /// [`link`](Self::link) for somebody else, who should get neither this student's answers nor their boards.
    pub fn link_to_share(&self) -> Link {
        let link = self.link().without(&[&ANSWERS, &REPLY, &GUESS, &HINT]);
        let is_practice = self.posed.is_none() && self.lesson.task().is_some();
        if self.own.is_some() && !is_practice { link.without(&[&VARIANT, &EXPLORE]) } else { link }
    }

    /// A link from earlier in the same attempt, as Back and the tabs open, has only the marks of that moment. It gets the rest.
    pub(super) fn with_latest_marks(&self, link: Link) -> Link {
        let latest = &self.latest_marks;
        let is_earlier = link.get(STEP.name).is_some()
            && link.get(STOPS.name).is_some_and(|stops| Some(stops) == latest.get(STOPS.name))
            && link.get(VARIANT.name).is_none_or(|variant| Some(variant) == latest.get(VARIANT.name))
            && latest.get(ANSWERS.name).unwrap_or_default().starts_with(link.get(ANSWERS.name).unwrap_or_default());
        if is_earlier { link.under(latest) } else { link }
    }

    pub(super) fn note_answer(&mut self, answer: Answer) {
        if self.posed.is_some() {
            let outcome = if answer.correct { Outcome::Right } else { Outcome::Wrong };
            self.keep_mark(outcome, Response::parse(&answer.answer));
        }
        self.tell(answer);
    }

    /// A program has just been judged. Running it as it was set is a look at its fault, and no answer.
    pub(super) fn note_finding(&mut self) {
        let (place, Some(tour)) = (self.spec.get(&TOUR), self.own_tour()) else { return };
        let Some((stop, finding)) = self.own_stop().zip(self.lesson.finding()) else { return };
        let Some(source) = self.info.keys.iter().find(|key| key.is_work) else { return };
        let (program, correct) = (self.spec.spelled(*source), finding.verdict == Verdict::Correct);
        let view = tour.view(stop);
        let is_as_set = view.get(source.name).or_else(|| view.implied(source)).unwrap_or(source.default) == program;
        let is_answer = correct || finding.verdict == Verdict::Wrong && !is_as_set;
        if stop.ask() == Some(Ask::Mend) && is_answer && self.marks().outcome(place) != Some(Outcome::Right) {
            let answer = Answer { question: place.into(), answer: program.into(), correct };
            self.keep_mark(if correct { Outcome::Right } else { Outcome::Wrong }, None);
            self.tell(answer);
        }
    }

    /// A question that cannot be asked must not keep a student from a full score.
    pub(super) fn note_broken(&mut self) {
        if self.is_at_stop && self.own_stop().is_some_and(Stop::is_question) {
            self.keep_mark(Outcome::Broken, None);
        }
    }

    fn keep_mark(&mut self, outcome: Outcome, response: Option<Response>) {
        let marks = self.marks().with(Mark { place: self.spec.get(&TOUR), outcome, response }).to_string();
        self.spec.set(&ANSWERS, &marks);
        self.given.set(ANSWERS.name, &marks);
        self.latest_marks = self.spec.link().clone().only(&[&STOPS, &ANSWERS, &VARIANT]);
        self.revision += 1;
        self.announce();
    }

    fn tell(&mut self, answer: Answer) {
        self.answered.push(Answered::new(answer, self.score()));
    }
}
