//! A finished picture, for any back end to paint.

use crate::geometry::{Rect, rect};
use crate::scene::Scene;
use crate::svg::Svg;
use crate::theme::{Theme, Tone};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    /// What a screen reader says of it.
    pub title: String,
    /// Back to front. Each scene has its origin at the corner of its rectangle, and is cut to it.
    pub layers: Vec<(Scene, Rect)>,
}

impl Picture {
    pub(super) fn new(width: f64, height: f64, ground: Tone, title: String) -> Self {
        let mut picture = Self { width, height, title, layers: Vec::new() };
        let whole = rect(0.0, 0.0, width, height);
        picture.layer(whole).rect(whole).fill(ground);
        picture
    }

    /// A new, empty layer on top.
    pub(super) fn layer(&mut self, area: Rect) -> &mut Scene {
        &mut self.layers.push_mut((Scene::default(), area)).0
    }

    pub(super) fn pixels(&self, scale: u64) -> (u32, u32) {
        (self.width as u32 * scale as u32, self.height as u32 * scale as u32)
    }

    pub fn svg(&self, theme: Theme) -> String {
        let mut svg = Svg::new(self.width, self.height, theme, &self.title);
        self.layers.iter().for_each(|(scene, area)| svg.place(scene, *area));
        svg.finish()
    }
}
