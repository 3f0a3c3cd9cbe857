//! The tour that is being made on the page. Stops count from 0 here.

use queens_lessons::LESSONS;
use queens_player::tour::Tour;
use queens_player::{Draft, Outline, Way};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{now, receive, send};
use crate::engine::Engine;

#[wasm_bindgen]
pub struct TourDraft(pub(crate) Draft);

#[wasm_bindgen]
impl TourDraft {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Draft::new(LESSONS))
    }

    /// Replaces it with the text of a file, or with the tour that ships under this name.
    pub fn open(&mut self, text: &str) -> Result<(), JsError> {
        self.0.replace(&Tour::of_stops(text, LESSONS)?);
        Ok(())
    }

    /// Replaces it with what `file` gave earlier, even past a limit, which its maker can then mend.
    pub fn restore(&mut self, file: &str) -> Result<(), JsError> {
        self.0.replace(&Tour::of_any_size(file.as_bytes())?);
        Ok(())
    }

    /// Replaces it with the tour that the lesson on show offers.
    pub fn copy(&mut self, engine: &Engine) {
        self.0.replace(&engine.player().tour());
    }

    pub fn clear(&mut self) {
        self.0.replace(&Tour::default());
    }

    pub fn retrace(&mut self, way: Ts<Way>) {
        self.0.retrace(receive(way));
    }

    pub fn set_title(&mut self, title: &str) {
        self.0.set_title(title);
    }

    pub fn set_hints(&mut self, on: bool) {
        self.0.set_hints(on);
    }

    pub fn add(&mut self, engine: &Engine) -> Result<(), JsError> {
        Ok(self.0.add(engine.player())?)
    }

    pub fn set_view(&mut self, stop: usize, engine: &Engine) {
        self.0.set_view(stop, engine.player());
    }

    pub fn remove(&mut self, stop: usize) {
        self.0.remove(stop);
    }

    pub fn swap(&mut self, stop: usize, other: usize) {
        self.0.swap(stop, other);
    }

    pub fn set_text(&mut self, stop: usize, text: &str) {
        self.0.set_text(stop, text);
    }

    pub fn set_field(&mut self, stop: usize, #[wasm_bindgen(unchecked_param_type = "KeyName")] key: &str, value: &str) {
        self.0.set_field(stop, key, value);
    }

    pub fn set_choices(&mut self, stop: usize, choices: Vec<String>, right: u32) {
        self.0.set_choices(stop, choices, right);
    }

    pub fn preview(&self, stop: u32, engine: &mut Engine) {
        engine.player_mut().preview(self.0.tour(), stop + 1);
    }

    /// Looks for broken stops for about this many milliseconds. Returns whether there is more to do.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let deadline = now() + milliseconds;
        while self.0.work() {
            if now() >= deadline {
                return true;
            }
        }
        false
    }

    pub fn outline(&self) -> Ts<Outline> {
        send(&self.0.outline())
    }

    pub fn file(&self) -> String {
        self.0.tour().file()
    }

    pub fn link(&self) -> String {
        self.0.link().to_string()
    }

    pub fn markup(&self) -> String {
        self.0.tour().markup(LESSONS)
    }
}

/// The most bytes of a tour's file.
#[wasm_bindgen]
pub fn most_tour_bytes() -> usize {
    queens_player::keys::MOST_TOUR
}
