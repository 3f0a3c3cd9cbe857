//! The panes on show as one SVG picture.

use super::Player;
use crate::geometry::{point, rect};
use crate::scene::{Align, Scene, wrap};
use crate::svg::Svg;
use crate::theme::{Theme, Tone};

const HEIGHT: f64 = 460.0;
const GAP: f64 = 12.0;

impl Player {
    /// Every canvas on show, side by side, above the narration.
    pub fn svg(&self, theme: Theme) -> String {
        let view = self.lesson.view(self.context());
        let panes = view.columns.iter().flat_map(|column| &column.panes).filter(|pane| self.shows(pane.id));
        let mut width = GAP;
        let mut pictures = Vec::new();
        for (id, canvas) in panes.filter_map(|pane| Some((pane.id, pane.canvas.as_ref()?))) {
            let area = rect(width, GAP, (HEIGHT * canvas.aspect).round(), HEIGHT);
            pictures.push((self.scene(id, area.w, area.h), area));
            width += area.w + GAP;
        }
        let (width, narration) = (width.max(HEIGHT * 0.9), self.narration().text);
        let lines = if self.shows("narration") { wrap(&narration, 17.0, width - 2.0 * GAP) } else { Vec::new() };
        let whole = rect(0.0, 0.0, width, HEIGHT + 2.0 * GAP + 25.0 * lines.len() as f64);
        let mut ground = Scene::default();
        ground.rect(whole).fill(Tone::Panel);
        for (index, line) in lines.iter().enumerate() {
            ground.text(point(GAP, HEIGHT + 2.3 * GAP + 25.0 * index as f64), 17.0, line).align(Align::Left);
        }
        let mut svg = Svg::new(whole.w, whole.h, theme, &narration);
        svg.place(&ground, whole);
        pictures.iter().for_each(|(scene, area)| svg.place(scene, *area));
        svg.finish()
    }
}
