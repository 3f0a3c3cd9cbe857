//! How each idea shrinks the space to search.

use queens_core::backtrack::{Backtrack, Find, Options, kind};
use queens_core::{Axis, Board, Stepper};
use queens_player::view::Pane;
use queens_player::{Frame, Scene};
use queens_scene::geometry::{point, rect};
use queens_scene::scene::Align;
use queens_scene::theme::Tone;
use queens_scene::typeset::text_width;
use queens_words::number::{grouped, roughly, superscript};
use queens_words::say;
use queens_words::text::sentences;

/// Counting the tree's nodes stops after this many steps, which is enough for N = 15.
const BUDGET: u64 = 3_000_000_000;

/// The sizes of four ever smaller spaces. The last is counted by running the plain search.
pub struct Spaces(Backtrack);

impl Spaces {
    pub fn new(axis: Axis, n: u32) -> Option<Self> {
        Backtrack::along(axis, &Board::empty(n), Options { find: Find::All, ..Options::default() }).ok().map(Self)
    }

    fn is_counting(&self) -> bool {
        !self.0.tally().is_done() && self.0.tally().steps() < BUDGET
    }

    pub fn work(&mut self) -> bool {
        let counting = self.is_counting();
        if counting {
            self.0.advance(self.0.quantum());
        }
        counting
    }

    /// Each space's name, its size as text, and that size's logarithm.
    fn sizes(&self) -> [(String, String, f64); 4] {
        let (n, axis) = (u64::from(self.0.position().n()), self.0.axis());
        // The product of k factors over k! is a binomial coefficient, so dividing along the way stays exact.
        let product = |factor: &dyn Fn(u64) -> (u64, u64)| {
            let exact = (1..=n).map(factor).try_fold(1u64, |all, (times, over)| Some(all.checked_mul(times)? / over));
            let log: f64 = (1..=n).map(factor).map(|(times, over)| libm::log10(times as f64 / over as f64)).sum();
            (exact.map_or_else(|| roughly(libm::pow(10.0, log)), grouped), log)
        };
        let nodes = self.0.tally().count(kind::PLACE) + 1;
        let counted = if self.0.tally().is_done() { grouped(nodes) } else { say!("backtrack-space-more-than", nodes) };
        [
            (say!("backtrack-space-any", formula = format!("C({}, {n})", n * n)), product(&|k| (n * n - n + k, k))),
            (
                say!("backtrack-space-vectors", axis, formula = format!("{n}{}", superscript(&n.to_string()))),
                product(&|_| (n, 1)),
            ),
            (say!("backtrack-space-permutations", axis, formula = format!("{n}!")), product(&|k| (k, 1))),
            (say!("backtrack-space-tree"), (counted, libm::log10(nodes as f64))),
        ]
        .map(|(name, (size, log))| (name, size, log))
    }

    pub fn pane(&self) -> Pane {
        let label = sentences(self.sizes().map(|(space, size, _)| say!("backtrack-space-size", space, size)));
        Pane::new("space", say!("backtrack-space-title")).hint(say!("backtrack-space-hint")).canvas(label, 1.9).grow()
    }

    pub fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let (sizes, area) = (self.sizes(), frame.area.trim(14.0, 2.0, 14.0, 8.0));
        let (most, height) = (sizes.iter().map(|size| size.2).fold(1.0, f64::max), area.h / 4.0);
        for (index, (name, size, log)) in sizes.iter().enumerate() {
            let top = area.y + index as f64 * height;
            scene
                .text(point(area.x, top + 11.0), 13.0, name)
                .within(area.w - text_width(size, 13.0) - 8.0)
                .align(Align::Left);
            scene.text(point(area.right(), top + 11.0), 13.0, size).bold().align(Align::Right);
            let bar = rect(area.x, top + 22.0, (area.w * log / most).max(2.0), (height - 27.0).clamp(3.0, 20.0));
            scene.rect(bar).round(3.0).fill(Tone::Accent).alpha(if index == 3 { 1.0 } else { 0.35 });
        }
    }
}
