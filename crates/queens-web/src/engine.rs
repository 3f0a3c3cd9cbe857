//! One widget's player, as JavaScript sees it.

use queens_core::Cell;
use queens_lessons::LESSONS;
use queens_player::job::{Order, Packed};
use queens_player::keys::{BY, FROM, LANG, PANES, SPEED, STEP, STOPS, TO, TOUR};
use queens_player::problem::HostProblem;
use queens_player::score::Answered;
use queens_player::screen::{State, View};
use queens_player::tour::{Markup, Tour};
use queens_player::{Action, Drafts, Effect, Link, Player, Pointed, Problem};
use queens_scene::geometry::Camera;
use queens_scene::scene::{Grid, Shape};
use queens_scene::theme::Theme;
use queens_words::Language;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{now, receive, send};
use crate::language::Speech;
use crate::painter::{Palette, paint};

#[wasm_bindgen]
pub struct Engine {
    player: Player,
    language: Language,
    /// Changes gathered for the next `load`, `update` or `set`. Long texts cross the boundary once, unencoded.
    staged: Link,
    removed: Vec<String>,
    /// What each canvas shows now, so that an unchanged picture is not painted again.
    painted: Vec<(String, Vec<Shape>)>,
    /// What the latest input has left for the page to do.
    pub(crate) effect: Option<Effect>,
}

/// Each widget of a page has its own language, so whoever reaches for its player makes that the one which is spoken.
impl Engine {
    pub(crate) fn player(&self) -> &Player {
        self.language.choose();
        &self.player
    }

    pub(crate) fn player_mut(&mut self) -> &mut Player {
        self.language.choose();
        &mut self.player
    }
}

/// The keys that the page's own code names.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CommonKey {
    From,
    To,
    Speed,
    By,
    Panes,
    Lang,
}

/// The name of one of those, for `Engine.set` and `Engine.given`.
#[wasm_bindgen(unchecked_return_type = "KeyName")]
pub fn key_name(key: Ts<CommonKey>) -> String {
    receive(key).name().into()
}

impl CommonKey {
    const fn name(self) -> &'static str {
        match self {
            Self::From => FROM.name,
            Self::To => TO.name,
            Self::Speed => SPEED.name,
            Self::By => BY.name,
            Self::Panes => PANES.name,
            Self::Lang => LANG.name,
        }
    }
}

/// What the element must lay over a canvas that has been painted.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Painted {
    grid: Option<Grid>,
    hits: usize,
    scroll_height: Option<f64>,
    /// The top and the bottom of what should be in sight.
    reveal: Option<(f64, f64)>,
    /// Whether the viewer has panned or zoomed.
    moved: bool,
    pointed: Option<Pointed>,
    /// The first hit region, if they are the nodes of a tree.
    root: Option<Pointed>,
}

/// Keys and links.
#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let mut player = Player::new(LESSONS, &Link::default());
        player.seed_chance(js_sys::Math::random().to_bits());
        Self {
            player,
            language: Language::english(),
            staged: Link::default(),
            removed: Vec::new(),
            painted: Vec::new(),
            effect: None,
        }
    }

    /// Stages a key's new value, or without one its removal.
    pub fn stage(&mut self, key: String, value: Option<String>) {
        match value {
            Some(value) => self.staged.set(&key, &value),
            None => self.removed.push(key),
        }
    }

    /// Stages the tour that is written inside the element. Returns whether it differs from the one before.
    pub fn stage_markup(&mut self, markup: Ts<Markup>) -> bool {
        let tour = Some(Tour::of_markup(&receive(markup), LESSONS)).filter(|tour| !tour.stops.is_empty());
        self.player_mut()
            .reside(tour.as_ref())
            .map(|keys| self.staged = std::mem::take(&mut self.staged).under(&keys))
            .is_some()
    }

    /// Starts afresh from a link, with the staged keys where it is silent.
    pub fn load(&mut self, link: &str) {
        let mut keys = std::mem::take(&mut self.staged);
        // The element's own step is for the stops that name none, and must not win over theirs.
        if keys.get(STOPS.name).is_some()
            && keys.read(&TOUR).is_some_and(|place| place > 0)
            && self.player_mut().has_resident()
        {
            keys.remove(STEP.name);
        }
        self.removed.clear();
        self.player_mut().load(&keys.under(&Link::parse(link)));
    }

    /// Applies the staged changes.
    pub fn update(&mut self) {
        let removed = std::mem::take(&mut self.removed);
        let changes = std::mem::take(&mut self.staged);
        self.player_mut().update(&changes, &removed.iter().map(String::as_str).collect::<Vec<_>>());
    }

    /// Changes one key, as its control does.
    pub fn set(&mut self, #[wasm_bindgen(unchecked_param_type = "KeyName")] key: &str, value: &str) {
        self.player_mut().set(&Link::default().with(key, value));
    }

    pub fn given(&self, #[wasm_bindgen(unchecked_param_type = "KeyName")] key: &str) -> String {
        self.player().given(key).into()
    }

    /// The link to this picture, unless its keys hold more than `most` bytes.
    pub fn link(&self, most: usize) -> Option<String> {
        (self.player().spec().link().bytes() <= most).then(|| self.player().link().to_string())
    }

    /// Likewise, for somebody else: without this student's answers.
    pub fn link_to_share(&self, most: usize) -> Option<String> {
        (self.player().spec().link().bytes() <= most).then(|| self.player().link_to_share().to_string())
    }

    /// The keys that bring a student back to their place in a tour, in at most `most` characters.
    pub fn progress(&self, most: usize) -> String {
        self.player().progress(most).to_string()
    }

    pub fn take_answers(&mut self) -> Vec<Ts<Answered>> {
        self.player_mut().take_answers().iter().map(send).collect()
    }

    /// Like `link`, the link to the place that the viewer last left.
    pub fn departure(&self, most: usize) -> Option<String> {
        Some(self.player().departure()).filter(|link| link.bytes() <= most).map(Link::to_string)
    }

    /// Changes a text as its box does while the viewer types.
    pub fn type_text(&mut self, #[wasm_bindgen(unchecked_param_type = "KeyName")] key: &str, text: &str) {
        self.player_mut().type_text(key, text);
    }

    pub fn decline_offer(&mut self) {
        self.player_mut().decline_offer();
    }

    pub fn drafts(&self) -> Ts<Drafts> {
        send(&self.player().drafts())
    }

    pub fn recover(&mut self, drafts: Ts<Drafts>, resume: bool) {
        self.player_mut().recover(&receive(drafts), resume);
    }

    pub fn set_presenting(&mut self, on: bool) {
        self.player_mut().set_presenting(on);
    }

    /// Why the step that was last asked for cannot be shown, if that is so.
    pub fn step_refusal(&self) -> Option<String> {
        let refusal = self.player().problems().iter().find(|problem| matches!(problem, Problem::NoSuchStep { .. }));
        refusal.map(Problem::to_string)
    }

    pub fn refuse(&mut self, problem: Ts<HostProblem>) {
        self.player_mut().refuse(Problem::Host(receive(problem)));
    }

    /// Shows why a worker would not start this job.
    pub fn refuse_job(&mut self, order: Ts<Order>) {
        LESSONS.start(&receive(order)).err().into_iter().for_each(|problem| self.player_mut().refuse(problem));
    }

    pub fn speak(&mut self, speech: &Speech) {
        let before = std::mem::replace(&mut self.language, speech.language.clone());
        if !before.has_words_of(&self.language) {
            self.player_mut().reword();
        }
    }

    pub fn dismiss(&mut self) {
        self.player_mut().dismiss();
    }

    pub fn act(&mut self, action: Ts<Action>) {
        self.effect = self.player_mut().act(receive(action));
    }

    /// What the latest input has left for the page to do, once.
    pub fn take_effect(&mut self) -> Option<Ts<Effect>> {
        self.effect.take().as_ref().map(send)
    }
}

/// Time and work.
#[wasm_bindgen]
impl Engine {
    pub fn play(&mut self) {
        self.player_mut().play();
    }

    pub fn pause(&mut self) {
        self.player_mut().pause();
    }

    pub fn forward(&mut self) {
        self.player_mut().forward();
    }

    pub fn back(&mut self) {
        self.player_mut().back();
    }

    /// Goes to a step as the viewer typed it.
    pub fn go_to(&mut self, step: &str) {
        self.player_mut().go_to(step);
    }

    pub fn go_to_start(&mut self) {
        self.player_mut().go_to_start();
    }

    pub fn go_to_end(&mut self) {
        self.player_mut().go_to_end();
    }

    pub fn set_indexing(&mut self, on: bool) {
        self.player_mut().set_indexing(on);
    }

    pub fn step(&self) -> f64 {
        self.player().step() as f64
    }

    pub fn is_seeking(&self) -> bool {
        self.player().is_seeking()
    }

    /// Whether pausing would stop anything.
    pub fn is_busy(&self) -> bool {
        self.player().is_playing() || self.player().is_seeking()
    }

    /// Returns whether the next frame will differ.
    pub fn tick(&mut self, seconds: f64, still: bool) -> bool {
        self.player_mut().tick(seconds, still)
    }

    /// Works for at most about this many milliseconds. Returns whether there was anything to do.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let deadline = now() + milliseconds;
        let worked = self.player_mut().work();
        while worked && now() < deadline && self.player_mut().work() {}
        worked
    }

    /// Like `work`, but only until the cursor has arrived.
    pub fn arrive(&mut self, milliseconds: f64) {
        let deadline = now() + milliseconds;
        while self.player_mut().is_seeking() && now() < deadline {
            self.player_mut().work();
        }
    }

    /// The jobs that should be running, most urgent first.
    pub fn jobs(&self, cores: usize) -> Vec<Ts<Order>> {
        self.player().jobs(cores).iter().map(send).collect()
    }

    pub fn hear(&mut self, order: Ts<Order>, bytes: &[u8], finished: bool, seconds: f64) {
        self.player_mut().hear(&Packed { order: &receive(order), bytes, finished, seconds });
    }
}

/// Output.
#[wasm_bindgen]
impl Engine {
    pub fn view(&self) -> Ts<View> {
        send(&self.player().screen())
    }

    pub fn state(&self, most_queens: usize) -> Ts<State> {
        send(&self.player().state(most_queens))
    }

    pub fn svg(&self, theme: Ts<Theme>) -> String {
        queens_export::view_svg(self.player(), receive(theme))
    }

    /// Paints a pane. `blank` means that the canvas has lost its picture.
    pub fn paint(
        &mut self,
        pane: &str,
        context: &CanvasRenderingContext2d,
        palette: &Palette,
        width: f64,
        height: f64,
        blank: bool,
    ) -> Result<Ts<Painted>, JsValue> {
        let scene = self.player_mut().show(pane, width, height);
        let before = self.painted.iter().position(|(id, _)| id == pane).map(|index| self.painted.swap_remove(index).1);
        if blank || before.as_ref() != Some(&scene.shapes) {
            context.clear_rect(0.0, 0.0, width + 1.0, height + 1.0);
            paint(context, palette, &scene)?;
        }
        self.painted.push((pane.into(), scene.shapes));
        Ok(send(&Painted {
            grid: scene.grid,
            hits: scene.hits.len(),
            scroll_height: scene.scroll_height,
            reveal: scene.reveal,
            moved: scene.is_zoomed || self.player_mut().camera(pane) != Camera::default(),
            root: scene.hits.first().filter(|hit| hit.lineage.is_some()).map(Pointed::from),
            pointed: self.player_mut().pointed(pane),
        }))
    }

    /// The words for a square of cells, row by row.
    pub fn describe(&self, pane: &str, top: u32, left: u32, side: u32) -> Vec<String> {
        let words = |cell: Cell| self.player().describe(pane, Cell::new(top + cell.row, left + cell.col));
        Cell::all(side).map(words).collect()
    }
}
