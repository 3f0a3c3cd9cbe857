//! The probe on its board, the mean as it settles, and the nodes by depth.

use queens_core::Stepper;
use queens_core::internal::backtrack::{PROBES, Probes};
use queens_player::{Frame, Scene};
use queens_scene::draw::board::{FOOTER, Legend};
use queens_scene::draw::chart::{Axis, Chart, placard};
use queens_scene::geometry::{Rect, point, rect};
use queens_scene::scene::{Align, Grid};
use queens_scene::theme::Tone;
use queens_words::say;

use super::state::Estimating;
use super::words::number;

const LABEL: f64 = 11.0;

pub fn board(lesson: &Estimating, frame: &Frame, scene: &mut Scene) {
    let (probes, naming) = (lesson.probes(), frame.context.naming(lesson.n()));
    let grid = Grid::fit(frame.area, lesson.n(), FOOTER);
    let board = |probes: &Probes| probes.search().board();
    let (was, now) = (board(lesson.timeline.previous()), board(probes));
    grid.draw(scene, naming);
    if !frame.context.fast {
        grid.shade(scene, was.queens(), now.queens(), frame.t);
    }
    grid.blocked(scene, now.blocked());
    grid.queens(scene, was.queens(), now.queens(), frame.t, naming);
    if !frame.context.fast && !naming.labels && grid.side() >= 24.0 {
        probes.choices().iter().for_each(|&(cell, among)| grid.tag(scene, cell, &format!("×{among}")));
    }
    let factors: Vec<String> = probes.choices().iter().map(|(_, among)| among.to_string()).collect();
    let legend = if now.blocked().is_empty() { &[Legend::Attacked][..] } else { &[Legend::Blocked, Legend::Attacked] };
    grid.footer(scene, &factors.join(if grid.n > 8 { " " } else { " × " }), legend);
}

/// Each probe's estimate as a dot, their mean as a line, and the true size as a dashed one.
pub fn convergence(lesson: &Estimating, frame: &Frame, scene: &mut Scene) {
    let shown = &lesson.estimates[..lesson.estimates.len().min(lesson.probes().finished() as usize)];
    let Some(&first) = lesson.estimates.first() else {
        return placard(scene, frame.area, &say!("backtrack-estimate-chart-empty"));
    };
    // The scale is that of the whole run, so that it holds still. A huge tree is measured in a power of ten.
    let settled = lesson.estimates.iter().sum::<f64>() / lesson.estimates.len() as f64;
    let power = if settled < 1e9 { 0 } else { format!("{settled:.0}").len() as i32 - 1 };
    let unit = 10f64.powi(power);
    let title = if power == 0 {
        say!("backtrack-estimate-chart-nodes")
    } else {
        say!("backtrack-estimate-chart-scaled-nodes", unit = number(unit))
    };
    let most = (settled * 2.5).max(first.min(settled * 5.0)) / unit;
    let across = say!("backtrack-estimate-chart-probes");
    let chart = Chart::draw(scene, frame.area, Axis::log(&across, 1.0, PROBES as f64), Axis::linear(&title, 0.0, most));

    let dot = |(index, estimate): (usize, &f64)| {
        Rect::around(chart.at(index as f64 + 1.0, (estimate / unit).min(most)), 3.0, 3.0)
    };
    scene.rects(shown.iter().enumerate().map(dot).collect()).fill(Tone::Muted).alpha(0.45);
    let names = [say!("backtrack-estimate-chart-mean"), say!("backtrack-estimate-chart-exact")];
    let mut legend = vec![(names[0].as_str(), Tone::Accent, false)];
    if let Some(exact) = lesson.exact().map(|size| size.nodes() / unit) {
        chart.line(scene, &[(1.0, exact), (PROBES as f64, exact)], Tone::Good).dashed();
        legend.push((&names[1], Tone::Good, true));
    }
    let mut sum = 0.0;
    let mean = |(index, estimate): (usize, &f64)| {
        sum += estimate / unit;
        (index as f64 + 1.0, (sum / (index as f64 + 1.0)).min(most))
    };
    let means: Vec<(f64, f64)> = shown.iter().enumerate().map(mean).collect();
    chart.line(scene, &means, Tone::Accent).stroke(Tone::Accent, 3.0);
    if let Some(&(probes, mean)) = means.last() {
        scene.circle(chart.at(probes, mean), 4.5).fill(Tone::Accent);
    }
    chart.legend(scene, &legend);
}

/// A bar for the mean of each level, or before any probe has finished for the first one's, and a tick for the truth.
pub fn levels(lesson: &Estimating, frame: &Frame, scene: &mut Scene) {
    let probes = lesson.probes();
    if probes.tally().steps() == 0 {
        return placard(scene, frame.area, &say!("backtrack-estimate-levels-empty"));
    }
    let means = if probes.finished() > 0 { probes.mean_levels() } else { probes.levels() };
    let exact = lesson.exact().map_or(&[][..], |size| &size.levels);
    let most = means.iter().chain(exact).copied().fold(1.0, f64::max);
    let depths = lesson.timeline.checkpoints()[0].search().position().empty_levels().count() + 1;
    let plot = frame.area.trim(28.0, 4.0, 84.0, 20.0);
    let pitch = plot.h / depths as f64;
    let every = (LABEL / pitch).ceil() as usize;
    for depth in 0..depths {
        let (band, mean) = (rect(plot.x, plot.y + pitch * depth as f64, plot.w, pitch * 0.82), means.get(depth));
        scene.rect(Rect { w: band.w * mean.unwrap_or(&0.0) / most, ..band }).fill(Tone::Accent).alpha(0.55);
        if let Some(nodes) = exact.get(depth) {
            scene.line(band.at(nodes / most, 0.0), band.at(nodes / most, 1.0)).stroke(Tone::Good, 2.5);
        }
        if depth % every == 0 {
            let y = band.centre().y;
            scene.text(point(plot.x - 6.0, y), LABEL, &depth.to_string()).fill(Tone::Muted).align(Align::Right);
            let text = mean.map_or(String::new(), |&mean| number(mean));
            scene.text(point(frame.area.right() - 8.0, y), LABEL, &text).align(Align::Right);
        }
    }
    let key = say!("backtrack-estimate-levels-key", exact = !exact.is_empty());
    let at = point(frame.area.x + 8.0, frame.area.bottom() - 9.0);
    scene.text(at, LABEL, &key).within(frame.area.w - 12.0).fill(Tone::Muted).align(Align::Left);
}
