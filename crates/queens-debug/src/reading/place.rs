//! Where a board may be kept, and the moments at which it may have changed.

use std::ops::Range;

use queens_core::internal::pace::Pace;

use crate::recording::{Recording, Time, Value, What};
use crate::wire::Shape;

/// A variable, or something nested in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub variable: u32,
    /// The keys that lead from the variable to the board.
    pub path: Vec<Value>,
}

/// A moment at which a place may have changed.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    pub at: Time,
    pub value: Value,
    /// The key that was assigned to, if just one was.
    pub written: Option<Value>,
    /// The value of the variable that says how much of a vector counts.
    pub bound: Option<i32>,
}

/// The value of a variable in each frame that has it. The latest assigned counts, and outlasts the last frame.
#[derive(Default)]
struct Bindings {
    frames: Vec<(u32, Value)>,
    latest: Option<Value>,
}

impl Bindings {
    /// Each returns whether the value has changed.
    fn assign(&mut self, frame: u32, value: Value) -> bool {
        self.frames.retain(|binding| binding.0 != frame);
        // Abandoned generators never return.
        if self.frames.len() > 200 {
            self.frames.remove(0);
        }
        self.frames.push((frame, value));
        self.latest.replace(value) != Some(value)
    }

    fn end(&mut self, frame: u32) -> bool {
        self.frames.retain(|binding| binding.0 != frame);
        self.frames.last().is_some_and(|&(_, value)| self.latest.replace(value) != Some(value))
    }
}

impl Place {
    /// Every place that holds an object or a string at some time in `span`.
    pub fn all(recording: &Recording, span: &Range<Time>) -> Vec<Self> {
        let mut places = Vec::new();
        for variable in 0..recording.variables.len() as u32 {
            let history = recording.history(variable).take_while(|set| set.at < span.end).take(2000);
            let held = history.filter(|set| matches!(set.value, Value::Object(_) | Value::String(_)));
            for set in held.clone().next().into_iter().chain(held.last()) {
                Self { variable, path: Vec::new() }.explore(recording, set.value, span.end, &mut places);
            }
        }
        places
    }

    fn explore(self, recording: &Recording, value: Value, at: Time, places: &mut Vec<Self>) {
        let holder = recording.object(value, at).filter(|_| self.path.len() < 2);
        let is_record = |shape, length| shape == Shape::Tuple && length <= 6 || shape == Shape::Instance;
        let inner = holder.into_iter().flat_map(|holder| {
            let is_named = move |key| matches!(key, Value::String(_)) || is_record(holder.shape, holder.length);
            holder.entries().filter(move |&(key, item)| is_named(key) && item.object().is_some()).take(12)
        });
        for (key, item) in inner {
            Self { variable: self.variable, path: [&self.path[..], &[key]].concat() }
                .explore(recording, item, at, places);
        }
        if !places.contains(&self) {
            places.push(self);
        }
    }

    /// With dots for fields and keys that are words, and brackets for numbers: `self.board`, `boards[0]`.
    pub fn name(&self, recording: &Recording) -> String {
        let keys = self.path.iter().map(|&key| match key {
            Value::String(field) => format!(".{}", recording.text(field)),
            key => format!("[{}]", key.whole().unwrap_or_default()),
        });
        recording.variable_name(self.variable).to_owned() + &keys.collect::<String>()
    }

    /// What the place holds, and in `watched` the objects whose change would change that.
    fn resolve(&self, recording: &Recording, held: Value, at: Time, watched: &mut Vec<u32>) -> Option<Value> {
        watched.clear();
        let mut value = held;
        for &key in &self.path {
            watched.extend(value.object());
            value = recording.object(value, at)?.get(key)?;
        }
        watched.extend(value.object());
        let items = recording.object(value, at).map_or(&[][..], |object| object.items);
        watched.extend(items.iter().take(128).filter_map(|item| item.object()));
        Some(value)
    }

    /// At most `most` glimpses. A change of the variable `bound` makes one too.
    pub async fn glimpses(
        &self,
        bound: Option<u32>,
        recording: &Recording,
        (span, most): (Range<Time>, usize),
        pace: &mut Pace,
    ) -> Vec<Glimpse> {
        let (mut held, mut bounds) = (Bindings::default(), Bindings::default());
        let (mut glimpses, mut watched, mut writes) = (Vec::new(), Vec::new(), Vec::new());
        let mut changed = None;
        if let Some(set) = recording.history_before(self.variable, span.start).next().filter(|set| set.frame == 0) {
            held.assign(set.frame, set.value);
            changed = Some(span.start);
        }
        let function = recording.variables[self.variable as usize].function;
        for (at, record) in recording.during(span.clone()) {
            if at % 256 == 0 {
                pace.spend(32).await;
            }
            let has_changed = match record.what {
                What::Set(index) => match recording.assignments[index as usize] {
                    set if set.variable == self.variable => held.assign(set.frame, set.value),
                    set => Some(set.variable) == bound && bounds.assign(set.frame, set.value),
                },
                What::Return(_) | What::Unwind => {
                    let visit = recording.visits[record.visit as usize];
                    (visit.function == function && held.end(visit.frame)) | bounds.end(visit.frame)
                }
                What::Object(id) => watched.contains(&id),
                What::Write(index) => {
                    let write = recording.writes[index as usize];
                    writes.extend(watched.contains(&write.0).then_some(write));
                    watched.contains(&write.0)
                }
                _ => false,
            };
            changed = if has_changed { Some(at) } else { changed };
            // All that one line changes is seen at once.
            let is_settled =
                at + 1 >= span.end.min(recording.end()) || !recording.records[at as usize + 1].what.is_change();
            let Some(at) = changed.take_if(|_| is_settled) else { continue };
            if let Some(value) = held.latest.and_then(|held| self.resolve(recording, held, at, &mut watched)) {
                let mut own = writes.iter().filter(|write| Some(write.0) == value.object()).map(|write| write.1);
                let written = own.next().filter(|_| own.next().is_none());
                glimpses.push(Glimpse { at, value, written, bound: bounds.latest.and_then(Value::whole) });
                pace.spend(4).await;
            }
            writes.clear();
            if glimpses.len() == most {
                break;
            }
        }
        glimpses
    }
}
