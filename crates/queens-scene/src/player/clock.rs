//! Playing, stepping and seeking.

use queens_core::Tally;
use queens_core::text::{grouped, quoted};
use queens_core::timeline::LAST_STEP;

use super::Player;
use crate::keys::{BY, FROM, LOOP, STEP, TO};
use crate::transport::{Stop, Transport};

const TWEEN_SECONDS: f64 = 0.35;
/// How long the last picture of a loop stays.
const REST_SECONDS: f64 = 1.5;
/// Above this many stops a second, single moves can no longer be followed.
const FOLLOWABLE: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(f64),
    /// As fast as the machine goes.
    Most,
}

impl Default for Speed {
    fn default() -> Self {
        Self::PerSecond(2.0)
    }
}

impl Speed {
    /// The menu's choices. A link may give any speed in the range.
    pub const OFFERED: [&str; 11] = ["0.5", "1", "2", "5", "10", "20", "100", "1000", "100000", "10000000", "max"];

    pub fn parse(text: &str) -> Result<Self, String> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = [whole, fraction].concat().parse::<u64>();
        match digits.map(|digits| fraction.bytes().fold(digits as f64, |value, _| value / 10.0)) {
            Ok(rate) if (0.099..=1e9).contains(&rate) => Ok(Self::PerSecond(rate)),
            _ if text == "max" => Ok(Self::Most),
            _ => Err(format!("speed must be from 0.1 to 1000000000 steps a second, or max, not {}.", quoted(text))),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Clock {
    pub playing: bool,
    pub speed: Speed,
    /// How far the latest move has played, from 0 to 1.
    pub t: f64,
    /// The step that was asked for by number and is not yet reached.
    pub wanted: Option<u64>,
    tween_seconds: f64,
    /// Stops that are due and not yet taken.
    due: f64,
    rested: f64,
    moves_seen: u64,
    end_seen: bool,
    /// At high speed the lesson hears of the cursor's moves once a frame.
    unannounced: bool,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            playing: false,
            speed: Speed::default(),
            t: 1.0,
            wanted: None,
            tween_seconds: TWEEN_SECONDS,
            due: 0.0,
            rested: 0.0,
            moves_seen: 0,
            end_seen: false,
            unannounced: false,
        }
    }
}

impl Clock {
    pub fn is_fast(&self) -> bool {
        self.playing && !matches!(self.speed, Speed::PerSecond(rate) if rate <= FOLLOWABLE) && self.rested == 0.0
    }

    /// Starts a tween, short enough to end before the next stop is due.
    pub fn animate(&mut self, seconds: f64) {
        self.tween_seconds = match self.speed {
            Speed::PerSecond(rate) if self.playing => seconds.min(0.9 / rate),
            _ => seconds,
        };
        self.t = if self.is_fast() || seconds <= 0.0 { 1.0 } else { 0.0 };
    }

    pub fn stop(&mut self) {
        (self.playing, self.wanted) = (false, None);
    }
}

impl Player {
    pub fn step(&self) -> u64 {
        self.lesson.timeline().map_or(0, |timeline| timeline.tally().steps())
    }

    /// The last step of the run, once it is known.
    pub fn total(&self) -> Option<u64> {
        self.lesson.timeline().map_or(Some(0), Transport::total)
    }

    /// Holds up the caller until the lesson has opened, for hosts that can wait.
    pub fn finish_opening(&mut self) {
        while self.lesson.is_opening() {
            self.work();
        }
    }

    /// The steps that `from` and `to` allow.
    pub fn range(&self) -> (u64, u64) {
        let to = if self.spec.has(&TO) { self.spec.int(&TO) } else { LAST_STEP };
        let to = self.total().map_or(to, |total| to.min(total));
        (self.spec.int(&FROM).min(to), to)
    }

    pub const fn is_playing(&self) -> bool {
        self.clock.playing
    }

    pub fn is_seeking(&self) -> bool {
        self.lesson.is_opening() || self.lesson.timeline().is_some_and(Transport::is_seeking)
    }

    pub fn is_at_end(&self) -> bool {
        self.step() >= self.range().1
    }

    pub fn play(&mut self) {
        // A lesson that is still opening starts to play once it is open.
        self.clock.playing |= self.lesson.is_opening();
        if self.lesson.timeline().is_none() || self.clock.playing {
            return;
        }
        let again = self.is_at_end() && !self.is_seeking();
        if again {
            self.head_for(self.range().0);
        }
        // The first step follows the press at once, unless a new picture has to be seen first.
        self.clock.due = if self.is_seeking() { 0.0 } else { 1.0 };
        (self.clock.playing, self.clock.rested) = (true, 0.0);
    }

    /// Stops playing, and gives up a seek that has not arrived.
    pub fn pause(&mut self) {
        let was_fast = self.clock.is_fast();
        self.clock.stop();
        if let Some(timeline) = self.lesson.timeline_mut() {
            timeline.cancel_seek();
        }
        if was_fast {
            self.announce();
        }
    }

    /// Goes to the next stop.
    pub fn forward(&mut self) {
        self.pause();
        self.advance(1);
    }

    /// Goes to the previous stop.
    pub fn back(&mut self) {
        self.pause();
        let (from, step, count) = (self.range().0, self.step(), self.stop_counter());
        let Some(timeline) = self.lesson.timeline_mut().filter(|_| step > from) else { return };
        let Some(count) = count else { return timeline.seek_step(step - 1) };
        let mut alone = Tally::default();
        timeline.tally().last().into_iter().for_each(|kind| alone.record(kind));
        let wanted = count(timeline.tally()) - count(&alone);
        timeline.seek_tally(Box::new(move |tally| tally.steps() >= from && count(tally) >= wanted));
    }

    pub fn go_to_start(&mut self) {
        self.pause();
        self.head_for(self.range().0);
    }

    pub fn go_to_end(&mut self) {
        self.pause();
        self.head_for(self.range().1);
    }

    /// Goes to a step as the viewer typed it, and stops there.
    pub fn go_to(&mut self, text: &str) {
        self.pause();
        match STEP.check(text).map(|step| step.parse()) {
            Ok(Ok(step)) => self.seek(step),
            _ => self.refuse_step(&quoted(text.trim())),
        }
    }

    /// Heads for a step. One outside the run is an error, now or when the run turns out to be shorter.
    pub fn seek(&mut self, step: u64) {
        if self.lesson.is_opening() {
            self.clock.wanted = Some(step);
            return;
        }
        let (from, to) = self.range();
        if !(from..=to).contains(&step) {
            self.refuse_step(&grouped(step));
            if !(from..=to).contains(&self.step()) {
                self.head_for(from);
            }
        } else if self.lesson.timeline().is_some() {
            self.error.take_if(|error| error.starts_with(STEP.name));
            self.head_for(step);
            self.clock.wanted = Some(step);
        }
    }

    pub fn set_indexing(&mut self, on: bool) {
        if let Some(timeline) = self.lesson.timeline_mut() {
            timeline.set_indexing(on);
        }
    }

    /// Lets time pass. With `still` set, moves show without a tween. Returns whether the next frame will differ.
    pub fn tick(&mut self, seconds: f64, still: bool) -> bool {
        let clock = &mut self.clock;
        clock.t = if still { 1.0 } else { (clock.t + seconds / clock.tween_seconds.max(1e-3)).min(1.0) };
        if std::mem::take(&mut self.clock.unannounced) {
            self.announce();
        }
        if self.clock.playing && !self.is_seeking() {
            if self.is_at_end() {
                self.rest(seconds);
            } else if let Speed::PerSecond(rate) = self.clock.speed {
                self.clock.due += seconds * rate;
                let stops = self.clock.due.floor();
                self.clock.due -= stops;
                self.advance(stops as u64);
            }
        }
        self.clock.playing || self.clock.t < 1.0
    }

    /// At top speed the cursor moves whenever there is time to work, not only once a frame.
    pub(super) fn race_ahead(&mut self) {
        if self.clock.playing && self.clock.speed == Speed::Most && !self.is_seeking() {
            let quantum = self.lesson.timeline().map_or(0, Transport::quantum);
            self.head_for(self.step().saturating_add(quantum).min(self.range().1));
        }
    }

    /// Notices that the cursor has arrived, or that the end of the run has come into sight.
    pub(super) fn follow_timeline(&mut self) {
        let Some(timeline) = self.lesson.timeline() else { return };
        let (moves, total, seeking) = (timeline.moves(), timeline.total(), timeline.is_seeking());
        if let Some(total) = total.filter(|_| !std::mem::replace(&mut self.clock.end_seen, total.is_some()))
            && let Some(key) = [&FROM, &TO].into_iter().find(|key| self.spec.int(key) > total)
        {
            let given = grouped(self.spec.int(key));
            self.refuse(format!("{} must be from 0 to {} in this run, not {given}.", key.name, grouped(total)));
        }
        if let Some(wanted) = self.clock.wanted.take_if(|_| !seeking).filter(|&wanted| wanted != self.step())
            && self.error.is_none()
        {
            self.refuse_step(&grouped(wanted));
        }
        if moves == std::mem::replace(&mut self.clock.moves_seen, moves) {
            return;
        }
        let (from, to) = self.range();
        if !(from..=to).contains(&self.step()) {
            // The lesson has sent the cursor somewhere that this widget does not show.
            self.head_for(self.step().clamp(from, to));
        } else if self.clock.is_fast() {
            self.clock.unannounced = true;
        } else {
            // A run that has just been opened has no past to move from.
            let opening = moves == 1 && self.step() > 1;
            self.clock.animate(if opening { 0.0 } else { TWEEN_SECONDS });
            self.announce();
        }
    }

    pub(super) fn stop(&self) -> Option<&'static Stop> {
        let stops = self.lesson.stops();
        stops.iter().find(|stop| stop.id == self.spec.text(&BY)).or(stops.first())
    }

    /// A function that counts the stops in a tally, unless every step is one.
    fn stop_counter(&self) -> Option<impl Fn(&Tally) -> u64 + 'static> {
        let timeline = self.lesson.timeline()?;
        let kinds: Vec<usize> = self.stop()?.events.iter().filter_map(|event| timeline.kind(event)).collect();
        (!kinds.is_empty()).then_some(move |tally: &Tally| kinds.iter().map(|&kind| tally.count(kind)).sum())
    }

    fn advance(&mut self, stops: u64) {
        let (to, step, count) = (self.range().1, self.step(), self.stop_counter());
        let Some(timeline) = self.lesson.timeline_mut().filter(|_| stops > 0 && step < to) else { return };
        let Some(count) = count else { return timeline.seek_step(to.min(step + stops)) };
        let wanted = count(timeline.tally()) + stops;
        timeline.seek_tally(Box::new(move |tally| tally.steps() >= to || count(tally) >= wanted));
    }

    fn head_for(&mut self, target: u64) {
        self.clock.wanted = None;
        match self.lesson.timeline_mut() {
            Some(timeline) if timeline.tally().steps() == target => timeline.cancel_seek(),
            Some(timeline) => timeline.seek_step(target),
            None => {}
        }
    }

    fn rest(&mut self, seconds: f64) {
        if !self.spec.flag(&LOOP) {
            return self.pause();
        }
        let was_fast = self.clock.is_fast();
        self.clock.rested += seconds;
        if was_fast {
            self.announce();
        }
        if self.clock.rested >= REST_SECONDS {
            (self.clock.rested, self.clock.due) = (0.0, 0.0);
            self.head_for(self.range().0);
        }
    }

    pub(super) fn refuse_step(&mut self, given: &str) {
        let (from, to) = self.range();
        self.refuse(format!("step must be a whole number from {} to {}, not {given}.", grouped(from), grouped(to)));
    }
}
