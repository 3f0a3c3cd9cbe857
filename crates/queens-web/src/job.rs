//! A lesson's long job, in a worker or in slices on the main thread.

use queens_scene::lessons;
use wasm_bindgen::prelude::*;

use crate::now;

#[wasm_bindgen]
pub struct Job(Box<dyn queens_scene::lesson::Job>);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str, input: &str) -> Result<Self, JsError> {
        let start = lessons::named(lesson).and_then(|info| info.job).ok_or_else(|| JsError::new("No such job."))?;
        start(input).map(Self).map_err(|reason| JsError::new(&reason))
    }

    /// Works for this many milliseconds, or until finished. Returns whether it has finished.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let deadline = now() + milliseconds;
        while !self.0.work() {
            if now() >= deadline {
                return false;
            }
        }
        true
    }

    pub fn report(&self) -> Vec<u8> {
        self.0.report()
    }
}
