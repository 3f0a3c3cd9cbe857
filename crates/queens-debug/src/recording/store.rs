//! The tables of a recording, and the questions that they answer.

use std::ops::Range;

use super::value::{Object, Value};
use crate::wire::{Shape, Supply};

/// The index of a record. The state *at* a time includes that record.
pub type Time = u32;

#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// The line that is running. A call's arguments belong to the line of the call.
    pub line: u32,
    pub visit: u32,
    pub what: What,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    Line,
    Call,
    Resume,
    Return(Value),
    Yield(Value),
    Unwind,
    /// The index of an assignment.
    Set(u32),
    /// The object that has changed.
    Object(u32),
    /// The index of a write.
    Write(u32),
    Print,
}

impl What {
    pub const fn is_change(self) -> bool {
        matches!(self, Self::Set(_) | Self::Object(_) | Self::Write(_))
    }
}

/// A stretch during which a frame is on the stack. A generator's frame has several, and visit 0 is the top level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    /// The frame's first visit, which also names the frame.
    pub frame: u32,
    pub function: u32,
    pub caller: u32,
    pub caller_line: u32,
    pub start: Time,
    /// When it left the stack, if it did.
    pub end: Option<Time>,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: u32,
    /// Whether it was ever on the stack twice.
    pub is_recursive: bool,
}

/// One name of one function, in all of its frames.
#[derive(Clone, Debug)]
pub struct Variable {
    pub function: u32,
    pub name: u32,
    pub is_parameter: bool,
    /// In order of time.
    pub assignments: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    pub at: Time,
    pub variable: u32,
    pub frame: u32,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub struct Version {
    pub at: Time,
    pub shape: Shape,
    pub class: u32,
    pub length: u32,
    pub items: Range<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub records: Vec<Record>,
    pub texts: Vec<String>,
    pub functions: Vec<Function>,
    pub visits: Vec<Visit>,
    pub variables: Vec<Variable>,
    pub assignments: Vec<Assignment>,
    /// Each object's versions, in order of time.
    pub objects: Vec<Vec<Version>>,
    pub items: Vec<Value>,
    /// An object and a key.
    pub writes: Vec<(u32, Value)>,
    pub output: String,
    /// When something was printed, and how long the output then was.
    pub prints: Vec<(Time, usize)>,
    /// How the program was first handed N, and when.
    pub supply: Option<(Supply, Time)>,
    /// Whether the program ran on after the recording was full.
    pub is_cut: bool,
    pub lines_run: u32,
}

impl Recording {
    pub const fn end(&self) -> Time {
        self.records.len() as Time
    }

    pub fn record(&self, at: Time) -> Option<&Record> {
        self.records.get(at as usize).or(self.records.last())
    }

    /// The records of a stretch of time, each with its time.
    pub fn during(&self, span: Range<Time>) -> impl DoubleEndedIterator<Item = (Time, &Record)> + Clone {
        (span.start..span.end.min(self.end())).map(|at| (at, &self.records[at as usize]))
    }

    /// 0 if nothing ran.
    pub fn line(&self, at: Time) -> u32 {
        self.record(at).map_or(0, |record| record.line)
    }

    pub fn visit(&self, at: Time) -> Visit {
        self.visits[self.record(at).map_or(0, |record| record.visit as usize)]
    }

    /// The visits on the stack, from the innermost to the top level.
    pub fn stack(&self, at: Time) -> impl Iterator<Item = Visit> + Clone + '_ {
        let outwards = |visit: &Visit| (visit.frame != 0).then(|| self.visits[visit.caller as usize]);
        std::iter::successors(Some(self.visit(at)), outwards)
    }

    /// The calls of a function by itself, among the first visits.
    pub fn recursive_visits(&self) -> impl Iterator<Item = &Visit> {
        let first = self.visits.iter().take(2000);
        first.filter(|visit| visit.frame != 0 && self.visits[visit.caller as usize].function == visit.function)
    }

    pub fn text(&self, id: u32) -> &str {
        &self.texts[id as usize]
    }

    /// It is empty for the top level.
    pub fn function_name(&self, function: u32) -> &str {
        self.text(self.functions[function as usize].name)
    }

    pub fn variable_name(&self, variable: u32) -> &str {
        self.text(self.variables[variable as usize].name)
    }

    pub fn history(&self, variable: u32) -> impl DoubleEndedIterator<Item = Assignment> + Clone + '_ {
        self.variables[variable as usize].assignments.iter().map(|&index| self.assignments[index as usize])
    }

    /// The assignments of a variable up to a time, latest first.
    pub fn history_before(&self, variable: u32, at: Time) -> impl Iterator<Item = Assignment> + '_ {
        let all = &self.variables[variable as usize].assignments;
        let past = all.partition_point(|&index| self.assignments[index as usize].at <= at);
        all[..past].iter().rev().map(|&index| self.assignments[index as usize])
    }

    /// The assignment that gave a variable of this frame the value that it has.
    pub fn binding(&self, variable: u32, frame: u32, at: Time) -> Option<Assignment> {
        let start = self.visits[frame as usize].start;
        self.history_before(variable, at).take_while(|set| set.at >= start).find(|set| set.frame == frame)
    }

    /// The same for the variable that this name means to the running line.
    pub fn look_up(&self, name: &str, at: Time) -> Option<Assignment> {
        let named: Vec<u32> = (0..self.variables.len() as u32).filter(|&id| self.variable_name(id) == name).collect();
        self.stack(at).find_map(|visit| {
            let variable = named.iter().find(|&&id| self.variables[id as usize].function == visit.function)?;
            self.binding(*variable, visit.frame, at)
        })
    }

    pub fn object(&self, value: Value, at: Time) -> Option<Object<'_>> {
        let versions = self.objects.get(value.object()? as usize)?;
        // An object may be described just after the one that holds it.
        let version = versions.get(versions.partition_point(|version| version.at <= at).saturating_sub(1))?;
        Some(self.contents(version))
    }

    pub fn contents(&self, version: &Version) -> Object<'_> {
        let items = &self.items[version.items.start as usize..version.items.end as usize];
        Object { shape: version.shape, class: version.class, length: version.length, items }
    }

    /// What has been printed up to a time.
    pub fn printed(&self, at: Time) -> &str {
        let past = self.prints.partition_point(|print| print.0 <= at);
        &self.output[..past.checked_sub(1).map_or(0, |last| self.prints[last].1)]
    }

    /// When the byte at this offset of the output was printed.
    pub fn printed_at(&self, offset: usize) -> Time {
        self.prints.get(self.prints.partition_point(|print| print.1 <= offset)).map_or(self.end(), |print| print.0)
    }
}
