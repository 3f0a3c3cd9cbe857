//! What a lesson puts on screen around its pictures: controls, panes and a sentence. The element renders it.

use queens_debug::wire::Runner;
use queens_scene::theme::Tone;
use queens_words::number::grouped;
use queens_words::text::{capitalised, sentences};
use queens_words::{Phrase, say};
use serde::Serialize;

use crate::action::Action;
use crate::key::{Key, Text, Typed};
use crate::spec::RunSpec;

#[derive(Clone, Debug)]
pub enum Control {
    /// A menu, a number with − and +, a check box or a short text field, by the key's kind.
    Setting(&'static Key),
    /// Made by [`Control::setting_at`].
    SettingAt(&'static Key, String),
    Button(Button),
    /// A drop-down list of actions, under a label.
    Menu(String, Vec<(String, Action)>),
}

impl Control {
    /// Like `Setting`, but showing this value: for a key whose default depends on other keys.
    pub fn setting_at<V: Typed>(key: &'static Key<V>, value: V::Value<'_>) -> Self {
        Self::SettingAt(key, key.values.write(value))
    }

    pub fn button(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Button::new(label, action).into()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub enabled: bool,
    pub primary: bool,
    /// For a button that stays down.
    pub pressed: Option<bool>,
    /// A letter that presses it while the element has focus.
    pub shortcut: &'static str,
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { label: label.into(), action: action.into(), enabled: true, primary: false, pressed: None, shortcut: "" }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn shortcut(self, shortcut: &'static str) -> Self {
        Self { shortcut, ..self }
    }
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

/// One entry of a list. With an action it is a button, and hover or focus makes it what the viewer is pointing at.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Item {
    pub text: String,
    /// Set to the right, fainter.
    pub detail: String,
    pub tone: Tone,
    pub active: bool,
    pub action: Option<Action>,
}

impl Item {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), detail: String::new(), tone: Tone::Ink, active: false, action: None }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    pub fn action(self, action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), ..self }
    }
}

/// Real text and controls inside a pane, below its canvas if it has one.
#[derive(Clone, Debug)]
pub enum Block {
    /// A paragraph. Line breaks are kept.
    Text(String, Tone),
    /// A paragraph by the author of a tour, whose language need not be ours.
    Quotation(String),
    /// A note on what to press or choose. Pictures and paper leave it out.
    Invitation(Phrase),
    /// A verdict or a subheading, large and bold.
    Heading(String, Tone),
    /// Labels with their values.
    Rows(Vec<(String, String)>),
    Code {
        lines: Vec<String>,
        current: Option<usize>,
    },
    /// One item a line.
    List(Vec<Item>),
    /// The answers to choose from, each as large as a button.
    Choices(Vec<Item>),
    /// Small items that flow in rows.
    Chips(Vec<Item>),
    Controls(Vec<Control>),
    /// A text box that edits a text key as the user types, pastes, opens or drops a file. It shows `placeholder` while
    /// empty. A lesson with one must open on any text, and say in a pane what is wrong with it.
    Editor {
        key: &'static Key<Text>,
        placeholder: Phrase,
    },
    /// Like `Editor`, for a program. Its lines count from 1, and the marked ones are kept in view.
    Source {
        key: &'static Key<Text>,
        /// The language to highlight and indent.
        runner: Option<Runner>,
        placeholder: Phrase,
        current: Option<u32>,
        /// The likeliest first.
        suspects: Vec<u32>,
    },
    /// A labelled bar. Without a fraction it only shows that work goes on.
    Progress(String, Option<f64>),
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Tone::Ink)
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Tone::Muted)
    }

    pub fn counters<L: Clone + Into<String>>(counters: &[(L, u64)]) -> Self {
        Self::Rows(counters.iter().map(|(label, count)| (label.clone().into(), grouped(*count))).collect())
    }
}

/// A picture that the lesson draws.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Canvas {
    /// What it shows, for a screen reader.
    pub label: String,
    /// Width ÷ height where panes are stacked, and in a pane that does not grow.
    pub aspect: f64,
    /// How far the viewer may zoom in. Above 1 the pane pans and zooms, and the lesson applies the frame's camera.
    pub most_zoom: f64,
}

#[derive(Clone, Debug)]
pub struct Pane {
    /// One of the lesson's [`panes`](crate::Info::panes).
    pub id: &'static str,
    pub title: String,
    /// What it is called in a list of panes, and to a screen reader. It is the title, if there is one.
    pub name: String,
    /// A pane without a title has no frame either, unless it asks for one.
    pub framed: bool,
    pub hint: String,
    /// Small controls beside the title.
    pub controls: Vec<Control>,
    pub canvas: Option<Canvas>,
    pub blocks: Vec<Block>,
    /// Whether it takes a share of its column's spare height, and scrolls inside that. Others are as tall as they need.
    pub grow: bool,
}

impl Pane {
    pub fn new(id: &'static str, title: impl Into<String>) -> Self {
        let title: String = title.into();
        let (framed, hint) = (!title.is_empty(), String::new());
        let name = capitalised(&title);
        Self { id, title, name, framed, hint, controls: Vec::new(), canvas: None, blocks: Vec::new(), grow: false }
    }

    pub fn untitled(id: &'static str, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::new(id, "") }
    }

    /// The frameless pane `board`, with a picture of something else than a plain board.
    pub fn picture(label: impl Into<String>, aspect: f64) -> Self {
        Self::untitled("board", say!("part-board")).canvas(label, aspect).grow()
    }

    /// The frameless pane `board`.
    pub fn board(n: u32) -> Self {
        Self::picture(say!("board-label", n), 0.94)
    }

    pub fn canvas(self, label: impl Into<String>, aspect: f64) -> Self {
        Self { canvas: Some(Canvas { label: label.into(), aspect, most_zoom: 1.0 }), ..self }
    }

    pub fn zoomable(self, most_zoom: f64) -> Self {
        Self { canvas: self.canvas.map(|canvas| Canvas { most_zoom, ..canvas }), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn framed(self) -> Self {
        Self { framed: true, ..self }
    }

    pub fn grow(self) -> Self {
        Self { grow: true, ..self }
    }

    pub fn control(mut self, control: impl Into<Control>) -> Self {
        self.controls.push(control.into());
        self
    }

    pub fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    /// Takes out all that the viewer could act on. A text box becomes a listing of its key's value.
    pub fn make_inert(&mut self, spec: &RunSpec) {
        (self.hint, self.controls) = (String::new(), Vec::new());
        self.blocks.retain(|block| !matches!(block, Block::Controls(_) | Block::Invitation(_)));
        for block in &mut self.blocks {
            match block {
                Block::List(items) | Block::Chips(items) => items.iter_mut().for_each(|item| item.action = None),
                Block::Editor { key, .. } | Block::Source { key, .. } => {
                    let numbered =
                        (1..).zip(spec.get(key).lines()).map(|(number, line)| format!("{number:>2}  {line}"));
                    *block = Block::Code { lines: numbered.collect(), current: None };
                }
                _ => {}
            }
        }
    }
}

/// Panes above one another. Columns share the width by weight, and stack in order on a narrow screen.
#[derive(Clone, Debug)]
pub struct Column {
    pub weight: f64,
    pub panes: Vec<Pane>,
}

impl Column {
    pub const fn new(weight: f64, panes: Vec<Pane>) -> Self {
        Self { weight, panes }
    }
}

/// One plain sentence that says why, after a word or two that says what.
#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub badge: String,
    pub tone: Tone,
    pub text: String,
    /// A sentence more, on what to press or choose. Pictures and paper leave it out.
    pub invitation: String,
}

impl Narration {
    pub fn new(badge: impl Into<String>, tone: Tone, text: impl Into<String>) -> Self {
        Self { badge: badge.into(), tone, text: text.into(), invitation: String::new() }
    }

    pub fn inviting(self, invitation: impl Into<String>) -> Self {
        Self { invitation: invitation.into(), ..self }
    }

    /// With the invitation as part of its text.
    pub fn on_screen(self) -> Self {
        Self { text: sentences([self.text, self.invitation]), invitation: String::new(), ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct View {
    /// Beside the walkthrough menu. Keep it to two or three.
    pub toolbar: Vec<Control>,
    /// Under "More options". Notation and theme are added for every lesson.
    pub more: Vec<Control>,
    pub columns: Vec<Column>,
    /// Beside the transport's own buttons.
    pub transport: Vec<Control>,
    /// Beside the narration, for answering it.
    pub replies: Vec<Control>,
    /// Whether the scrubber must keep the future to itself.
    pub conceal: bool,
}

impl View {
    pub fn panes(&self) -> impl Iterator<Item = &Pane> + Clone {
        self.columns.iter().flat_map(|column| &column.panes)
    }
}
