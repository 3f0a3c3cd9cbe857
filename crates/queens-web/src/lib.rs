//! The WebAssembly boundary: thin wrappers that the element calls, and the canvas painter.

#![doc(hidden)]

mod engine;
mod export;
mod job;
mod painter;

use queens_core::json::Object;
use queens_scene::theme::{MONO, SANS, Theme, Tone};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds, in a window or a worker.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The tones' names in the order that [`painter::Palette`] takes them, each theme's colours, and the fonts.
#[wasm_bindgen]
pub fn themes() -> String {
    let colours = |theme| Tone::ALL.iter().map(|tone| tone.colour(theme)).collect::<Vec<_>>();
    let themes = Theme::ALL.iter().fold(Object::new(), |all, &(theme, name)| all.with(name, colours(theme)));
    Object::new().with("tones", Tone::ALL).with("themes", themes).with("sans", SANS).with("mono", MONO).text()
}

/// The text of a file, whatever ordinary encoding it was saved in.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsError> {
    queens_core::notation::decode(bytes).map_err(|error| JsError::new(&error.to_string()))
}
