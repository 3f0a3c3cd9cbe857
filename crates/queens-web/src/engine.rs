//! One widget's player, as JavaScript sees it. Structured results are JSON, with their types in `www/view.ts`.

use queens_core::Cell;
use queens_core::json::{Json, Object};
use queens_core::link::Link;
use queens_scene::geometry::{Camera, point};
use queens_scene::lesson::Report;
use queens_scene::player::{Effect, Player};
use queens_scene::scene::Shape;
use queens_scene::theme::Theme;
use queens_scene::view::Action;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::now;
use crate::painter::{Palette, paint};

#[wasm_bindgen]
pub struct Engine {
    pub(crate) player: Player,
    /// Changes gathered for the next `load`, `update` or `set`. Long texts cross the boundary once, unencoded.
    staged: Link,
    removed: Vec<String>,
    /// What each canvas shows now, so that an unchanged picture is not painted again.
    painted: Vec<(String, Vec<Shape>)>,
}

fn json(value: &(impl Json + ?Sized)) -> String {
    let mut text = String::new();
    value.write(&mut text);
    text
}

fn effect_json(effect: Option<Effect>) -> Option<String> {
    effect.map(|effect| match effect {
        Effect::Copy(text) => Object::new().with("text", text).text(),
        Effect::Download { name, text } => Object::new().with("name", name).with("text", text).text(),
    })
}

/// Keys and links.
#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self {
            player: Player::new(&Link::default()),
            staged: Link::default(),
            removed: Vec::new(),
            painted: Vec::new(),
        }
    }

    /// Stages a key's new value, or without one its removal.
    pub fn stage(&mut self, key: String, value: Option<String>) {
        match value {
            Some(value) => self.staged.set(&key, &value),
            None => self.removed.push(key),
        }
    }

    /// Starts afresh from a link, with the staged keys where it is silent.
    pub fn load(&mut self, link: &str) {
        let mut keys = std::mem::take(&mut self.staged);
        Link::parse(link).pairs().for_each(|(key, value)| keys.set(key, value));
        self.removed.clear();
        self.player.load(&keys);
    }

    /// Applies the staged changes.
    pub fn update(&mut self) {
        let removed = std::mem::take(&mut self.removed);
        self.player.update(&std::mem::take(&mut self.staged), &removed.iter().map(String::as_str).collect::<Vec<_>>());
    }

    /// Changes one key, as its control does.
    pub fn set(&mut self, key: &str, value: &str) {
        self.player.set(&Link::default().with(key, value));
    }

    pub fn given(&self, key: &str) -> String {
        self.player.given(key).into()
    }

    /// The link to this picture, unless its keys hold more than `most` bytes.
    pub fn link(&self, most: usize) -> Option<String> {
        let bytes: usize = self.player.spec().link().pairs().map(|(_, value)| value.len()).sum();
        (bytes <= most).then(|| self.player.link().to_string())
    }

    pub fn error(&self) -> Option<String> {
        self.player.error().map(String::from)
    }

    pub fn refuse(&mut self, reason: String) {
        self.player.refuse(reason);
    }

    pub fn dismiss(&mut self) {
        self.player.dismiss();
    }

    pub fn act(&mut self, name: &str, value: &str) -> Option<String> {
        effect_json(self.player.act(name, value))
    }
}

/// Time and work.
#[wasm_bindgen]
impl Engine {
    pub fn play(&mut self) {
        self.player.play();
    }

    pub fn pause(&mut self) {
        self.player.pause();
    }

    pub fn forward(&mut self) {
        self.player.forward();
    }

    pub fn back(&mut self) {
        self.player.back();
    }

    pub fn go_to_start(&mut self) {
        self.player.go_to_start();
    }

    pub fn go_to_end(&mut self) {
        self.player.go_to_end();
    }

    pub fn set_indexing(&mut self, on: bool) {
        self.player.set_indexing(on);
    }

    pub fn step(&self) -> f64 {
        self.player.step() as f64
    }

    pub fn is_seeking(&self) -> bool {
        self.player.is_seeking()
    }

    /// Whether pausing would stop anything.
    pub fn is_busy(&self) -> bool {
        self.player.is_playing() || self.player.is_seeking()
    }

    /// Returns whether the next frame will differ.
    pub fn tick(&mut self, seconds: f64, still: bool) -> bool {
        self.player.tick(seconds, still)
    }

    /// Works for at most about this many milliseconds. Returns whether there was anything to do.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let deadline = now() + milliseconds;
        let worked = self.player.work();
        while worked && now() < deadline && self.player.work() {}
        worked
    }

    /// Like `work`, but only until the cursor has arrived.
    pub fn arrive(&mut self, milliseconds: f64) {
        let deadline = now() + milliseconds;
        while self.player.is_seeking() && now() < deadline {
            self.player.work();
        }
    }

    /// The lesson, and the inputs of the jobs that it wants.
    pub fn jobs(&self, cores: usize) -> String {
        json(&(self.player.info().id, self.player.jobs(cores)))
    }

    pub fn hear(&mut self, input: &str, bytes: &[u8], finished: bool, seconds: f64) {
        self.player.hear(&Report { input, bytes, finished, seconds });
    }
}

/// Output.
#[wasm_bindgen]
impl Engine {
    pub fn view(&self) -> String {
        self.player.view_json()
    }

    pub fn state(&self, most_queens: usize) -> String {
        self.player.state_json(most_queens)
    }

    pub fn svg(&self, theme: &str) -> String {
        self.player.svg(Theme::ALL.iter().find(|known| known.1 == theme).map_or(Theme::Light, |known| known.0))
    }

    /// Paints a pane, and says what the element must lay over it. `blank` means that the canvas has lost its picture.
    pub fn paint(
        &mut self,
        pane: &str,
        context: &CanvasRenderingContext2d,
        palette: &Palette,
        width: f64,
        height: f64,
        blank: bool,
    ) -> Result<String, JsValue> {
        let scene = self.player.show(pane, width, height);
        let before = self.painted.iter().position(|(id, _)| id == pane).map(|index| self.painted.swap_remove(index).1);
        if blank || before.as_ref() != Some(&scene.shapes) {
            context.clear_rect(0.0, 0.0, width + 1.0, height + 1.0);
            paint(context, palette, &scene)?;
        }
        self.painted.push((pane.into(), scene.shapes));
        let pointed =
            self.player.pointed(pane).map(|hit| Object::new().with("area", hit.area).with("label", hit.label));
        let painted = Object::new()
            .with("grid", scene.grid.map(|grid| Object::new().with("n", grid.n).with("area", grid.area)))
            .with("hits", scene.hits.len())
            .with("scrollHeight", scene.scroll_height)
            .with("reveal", scene.reveal)
            .with("moved", self.player.camera(pane) != Camera::default())
            .with("pointed", pointed);
        Ok(painted.text())
    }

    /// The words for a square of cells, row by row.
    pub fn describe(&self, pane: &str, top: u32, left: u32, side: u32) -> String {
        let words = |cell: Cell| self.player.describe(pane, Cell::new(top + cell.row, left + cell.col));
        json(&Cell::all(side).map(words).collect::<Vec<_>>())
    }
}

/// Pointer and keyboard. Cells count from 0 here.
#[wasm_bindgen]
impl Engine {
    pub fn target(&self, pane: &str, x: f64, y: f64) -> u8 {
        self.player.target(pane, point(x, y)) as u8
    }

    pub fn point(&mut self, pane: &str, x: f64, y: f64) {
        self.player.point(pane, point(x, y));
    }

    pub fn point_cell(&mut self, pane: &str, row: u32, col: u32) {
        self.player.point_cell(pane, Cell::new(row, col));
    }

    pub fn point_action(&mut self, name: &str, value: &str) {
        self.player.point_action(Some(Action::new(name, value)));
    }

    pub fn point_away(&mut self) {
        self.player.point_action(None);
    }

    pub fn hop(&mut self, pane: &str, right: f64, down: f64) {
        self.player.hop(pane, right, down);
    }

    pub fn press(&mut self) -> Option<String> {
        effect_json(self.player.press())
    }

    pub fn drag(&mut self, pane: &str, from_x: f64, from_y: f64, x: f64, y: f64) {
        self.player.drag(pane, point(from_x, from_y), Some(point(x, y)));
    }

    pub fn cancel_drag(&mut self, pane: &str) {
        self.player.drag(pane, point(0.0, 0.0), None);
    }

    pub fn release(&mut self, pane: &str) -> Option<String> {
        effect_json(self.player.release(pane))
    }

    pub fn nudge(&mut self, pane: &str, row: u32, col: u32, to_row: u32, to_col: u32) -> Option<String> {
        effect_json(self.player.nudge(pane, Cell::new(row, col), Cell::new(to_row, to_col)))
    }

    pub fn pan(&mut self, pane: &str, right: f64, down: f64) {
        let camera = self.player.camera(pane);
        self.player.set_camera(pane, Camera { pan: camera.pan.moved(right, down), ..camera });
    }

    pub fn zoom(&mut self, pane: &str, factor: f64, x: f64, y: f64, most: f64) {
        self.player.zoom(pane, factor, point(x, y), most);
    }

    pub fn reset_camera(&mut self, pane: &str) {
        self.player.set_camera(pane, Camera::default());
    }

    pub fn scroll(&mut self, pane: &str, offset: f64) {
        self.player.scroll(pane, offset);
    }
}
