//! The marks above the scrubber.

use super::Player;
use crate::draw::marks::glyph;
use crate::geometry::{Rect, point, rect};
use crate::scene::Scene;

const GLYPH: f64 = 8.0;
/// The scrubber's thumb stops this far from each end.
const THUMB: f64 = 11.0;

impl Player {
    /// The steps at the two ends of the scrubber. While the total is unknown it ends at the frontier.
    pub(super) fn scrubber(&self) -> (u64, u64) {
        let (from, to) = self.range();
        (from, self.lesson.timeline().map_or(0, |timeline| timeline.frontier_tally().steps()).clamp(from, to))
    }

    pub(super) fn draw_marks(&self, scene: &mut Scene, area: Rect) {
        let Some(timeline) = self.lesson.timeline() else { return };
        let (from, to) = self.scrubber();
        let track = area.trim(THUMB, 0.0, THUMB, 0.0);
        let across = |step: u64| track.w * (step - from) as f64 / (to - from).max(1) as f64;
        let samples = timeline.samples();
        let mut strips = 0.0;
        let mut glyphs = Vec::new();
        for mark in self.lesson.marks() {
            let Some(kind) = timeline.kind(mark.event) else { continue };
            let gains = samples.windows(2).map(|pair| (pair[1].steps(), pair[1].count(kind) - pair[0].count(kind)));
            let gains: Vec<(u64, u64)> =
                gains.filter(|&(step, gain)| gain > 0 && (from..=to).contains(&step)).collect();
            if gains.iter().map(|&(_, gain)| gain as f64).sum::<f64>() * GLYPH * 1.5 <= track.w {
                glyphs.extend(gains.iter().map(|&(step, _)| (mark, across(step))));
                continue;
            }
            // Too many to tell apart: a strip of their density, with the glyph beside it.
            let mut buckets = vec![0u64; (track.w / 3.0) as usize + 1];
            for (step, gain) in gains {
                buckets[(across(step) / 3.0) as usize] += gain;
            }
            let most = buckets.iter().copied().max().unwrap_or(1) as f64;
            let bottom = area.bottom() - strips * 8.0;
            let bar = |(index, &count): (usize, &u64)| {
                let height = 2.0 + 4.0 * count as f64 / most;
                (count > 0).then(|| rect(track.x + index as f64 * 3.0 - 1.0, bottom - height, 2.0, height))
            };
            scene.rects(buckets.iter().enumerate().filter_map(bar).collect()).fill(mark.tone).alpha(0.7);
            glyph(scene, mark.glyph, point(area.x + 4.0, bottom - 3.5), 5.5, mark.tone);
            strips += 1.0;
        }
        let y = (area.bottom() - strips * 8.0 - GLYPH * 0.8).max(GLYPH * 0.7);
        for (mark, x) in glyphs {
            glyph(scene, mark.glyph, point(track.x + x, y), GLYPH, mark.tone);
        }
    }
}
