//! An export in progress. It owns all that it needs, so the engine that it came from may change or go.

use queens_core::json::Object;
use queens_core::link::Link;
use queens_scene::export::{self, Turn};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::engine::Engine;
use crate::now;
use crate::painter::{Palette, paint};

#[wasm_bindgen]
pub struct Export {
    export: Result<export::Export, String>,
    text: String,
}

#[wasm_bindgen]
impl Export {
    /// `keys` are written as in a link. A refusal comes from `work`.
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &Engine, keys: &str) -> Self {
        Self { export: export::Export::new(&engine.player, &Link::parse(keys)), text: String::new() }
    }

    /// Works for this many milliseconds, or up to the next frame, and says how things stand. See `www/page/export/task.ts`.
    pub fn work(&mut self, milliseconds: f64) -> Result<String, JsError> {
        let export = self.export.as_mut().map_err(|reason| JsError::new(reason))?;
        let deadline = now() + milliseconds;
        let turn = loop {
            let turn = export.work().map_err(|reason| JsError::new(&reason))?;
            match &turn {
                Turn::Text(text) => self.text.push_str(text),
                Turn::Busy => {}
                _ => break turn,
            }
            if now() >= deadline {
                break turn;
            }
        };
        let progress = export.progress();
        let status = Object::new()
            .with("name", export.file_name())
            .with("size", export.size())
            .with("label", progress.label)
            .with("fraction", progress.fraction)
            .with("pixels", export.pixels())
            .with("frame", if let Turn::Frame(delay) = turn { Some(delay) } else { None })
            .with("done", turn == Turn::Done);
        Ok(status.text())
    }

    /// The text that has been written since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Paints the latest picture, `width` pixels wide.
    pub fn paint(&self, context: &CanvasRenderingContext2d, palette: &Palette, width: f64) -> Result<(), JsValue> {
        let Ok(export) = &self.export else { return Ok(()) };
        let scale = width / export.picture().width;
        for (scene, area) in &export.picture().layers {
            context.save();
            context.transform(scale, 0.0, 0.0, scale, area.x * scale, area.y * scale)?;
            context.begin_path();
            context.rect(0.0, 0.0, area.w, area.h);
            context.clip();
            paint(context, palette, scene)?;
            context.restore();
        }
        Ok(())
    }
}
