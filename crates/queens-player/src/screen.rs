//! What the element renders: a lesson's [`view`](crate::view), with the keys' values and the player's own parts.
//!
//! The page's TypeScript types are generated from these.

use queens_debug::wire::Runner;
use queens_scene::theme::Tone;
use queens_words::Phrase;
use serde::Serialize;

use crate::action::{Action, Way};
use crate::fields::Fields;
use crate::keys::ThemeChoice;
use crate::program::Summary;
use crate::score::Score;
use crate::view::{Button, Canvas, Item};

/// The entries of a menu, with their labels in words.
pub(crate) fn labelled(entries: impl IntoIterator<Item = (&'static str, Phrase)>) -> Vec<(&'static str, String)> {
    entries.into_iter().map(|(value, label)| (value, label.text())).collect()
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub lesson: &'static str,
    /// Each lesson's id, title and purpose.
    pub lessons: Vec<(&'static str, String, String)>,
    /// Goes up whenever the keys change, and when a program starts or ends.
    pub revision: u32,
    /// Whether the lesson runs a program of the viewer's.
    pub has_program: bool,
    pub theme: ThemeChoice,

    pub error: Option<String>,
    /// Goes up with every error, so that the same one twice is reported twice.
    pub errors: u32,
    pub tour: Tour,
    pub undo: Undo,
    /// Goes up whenever the viewer goes somewhere else: to a lesson, a walkthrough, or into or out of a tour.
    pub visits: u32,
    pub options: Option<Options>,
    pub columns: Vec<Column>,
    /// Every part that could be shown or hidden now.
    pub panes: Vec<Part>,
    pub narration: Narration,
    pub transport: Option<Transport>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Undo {
    pub can_undo: bool,
    /// The way back to work that has just been put aside.
    pub offer: Option<Way>,
    /// Goes up whenever the drafts may have changed.
    pub edition: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Tour {
    /// Counted from 1. It is 0 outside the tour.
    pub stop: u32,
    pub stops: usize,
    pub caption: Option<String>,
    /// The pane that the caption is about.
    pub pane: Option<&'static str>,
    /// Present when the tour is not the lesson's own.
    pub own: Option<OwnTour>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnTour {
    pub title: String,
    /// Whether the caption is in somebody else's words than ours.
    pub is_authors: bool,
    /// Whether the tour comes with the product, and so is in the language that is spoken.
    pub is_shipped: bool,
    pub score: Score,
    /// How many of its questions have yet to be answered.
    pub open: usize,
    /// The first of those, once any other has been answered.
    pub resume: Option<u32>,
    /// How the question on show stands, if there is one.
    pub question: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Open,
    Right,
    Wrong,
    Broken,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Options {
    /// The link of the one on show.
    pub walkthrough: Option<&'static str>,
    /// Links and labels.
    pub walkthroughs: Vec<(&'static str, String)>,
    pub toolbar: Vec<Control>,
    pub more: Vec<Control>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Column {
    pub weight: f64,
    pub panes: Vec<Pane>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Part {
    pub id: &'static str,
    pub title: String,
    pub shown: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Pane {
    pub id: &'static str,
    pub title: String,
    pub name: String,
    pub framed: bool,
    pub hint: String,
    pub grow: bool,
    pub controls: Vec<Control>,
    pub canvas: Option<Canvas>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Block {
    Text { text: String, tone: Tone },
    Quotation { text: String },
    Heading { text: String, tone: Tone },
    Rows { rows: Vec<(String, String)> },
    Code { lines: Vec<String>, current: Option<usize> },
    List { items: Vec<Item> },
    Choices { items: Vec<Item> },
    Chips { items: Vec<Item> },
    Controls { controls: Vec<Control> },
    Editor(EditorBlock),
    Progress { label: String, fraction: Option<f64> },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct EditorBlock {
    pub key: KeyName,
    pub label: String,
    pub placeholder: String,
    /// The most bytes that the key takes.
    pub most: usize,
    /// If the text is a program.
    pub source: Option<Source>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Source {
    pub runner: Option<Runner>,
    /// Lines count from 1.
    pub current: Option<u32>,
    pub suspects: Vec<u32>,
}

/// The name of a control's key. A script cannot make one up: it can only hand back one that it was given.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(type = "string & { readonly fromEngine: true }"))]
pub struct KeyName(pub &'static str);

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Control {
    /// A field goes on showing what was `typed` into it, even if that was refused.
    Number {
        setting: Setting,
        least: u64,
        most: u64,
        typed: String,
    },
    Field {
        setting: Setting,
        typed: String,
    },
    Choice {
        setting: Setting,
        choices: Vec<(&'static str, String)>,
    },
    Flag {
        setting: Setting,
        on: bool,
    },
    Menu {
        label: String,
        items: Vec<(String, Action)>,
        /// The first item that would set only what is so already.
        chosen: Option<usize>,
    },
    Button(Button),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Setting {
    pub key: KeyName,
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Narration {
    pub shown: bool,
    pub badge: String,
    pub tone: Tone,
    pub text: String,
    pub replies: Vec<Control>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact that the element shows")]
pub struct Transport {
    pub shown: bool,
    pub step: u64,
    pub from: u64,
    /// The right end of the scrubber: the last step, or the frontier of the index.
    pub reach: u64,
    /// `step` and `reach`, as the language writes them.
    pub step_text: String,
    pub reach_text: String,
    pub complete: bool,
    pub playing: bool,
    pub fast: bool,
    pub seeking: bool,
    pub indexing: bool,
    /// As the key `speed` spells it.
    pub speed: String,
    /// Each speed on offer, and its label.
    pub speeds: Vec<(String, String)>,
    /// The id of the step size in use.
    pub by: Option<&'static str>,
    /// Each step size's id and label.
    pub sizes: Vec<(&'static str, String)>,
    pub marks: Vec<String>,
    pub conceal: bool,
    pub controls: Vec<Control>,
}

/// The run at its current step: `el.state`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct State {
    pub step: u64,
    pub total: Option<u64>,
    pub event: Option<&'static str>,
    pub detail: Fields,
    /// Rows and columns, counted from 1. They are left out where there are more than was asked for.
    pub queens: Option<Vec<(u32, u32)>>,
    #[cfg_attr(target_family = "wasm", tsify(type = "Record<string, number>"))]
    pub counters: Fields,
    pub narration: String,
    pub score: Score,
    /// Absent from a lesson that runs no program, and null until there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_family = "wasm", tsify(type = "Summary | null"))]
    pub finding: Option<Option<Summary>>,
}
