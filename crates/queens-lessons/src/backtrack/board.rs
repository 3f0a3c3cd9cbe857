//! The board.

use queens_player::{Frame, Scene};
use queens_scene::draw::board::{FOOTER, Legend};
use queens_scene::draw::marks::Glyph;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::phrase;

use super::predict::Quiz;
use super::walk::Walk;
use super::{domains, position, removals};
use crate::search::{lane_frame, warmth};

pub fn draw(walk: &Walk, quiz: Option<&Quiz>, frame: &Frame, scene: &mut Scene) {
    let (search, naming) = (walk.search(), frame.context.naming(walk.n()));
    let grid = Grid::fit(frame.area, walk.n(), FOOTER);
    grid.draw(scene, naming);
    let (queens, mut legend) = if let Some(heat) = &walk.heat {
        heat.draw(grid, scene, naming);
        (heat.settled_queens(), vec![warmth::LEGEND])
    } else {
        position::draw(grid, scene, (walk.timeline.previous(), search), frame.t, naming, quiz.is_none());
        let mut legend = vec![
            Legend::Free,
            Legend::Attacked,
            Legend::Glyph(Glyph::Cross, Tone::Bad, phrase!("backtrack-legend-rejected")),
        ];
        let shows_costs = quiz.is_none() && removals::has_room_for_costs(grid);
        if shows_costs {
            scene.faded(frame.t, |scene| removals::draw_costs(grid, scene, search));
        }
        if position::has_returned(search) {
            legend.insert(2, Legend::Tried);
        }
        legend.splice(2..2, removals::legend(search, shows_costs));
        (search.board().queens().to_vec(), legend)
    };
    if let Some(quiz) = quiz {
        quiz.draw(grid, scene, search);
        legend.retain(|entry| !matches!(entry, Legend::Free | Legend::Attacked));
    }
    if let Some(cell) = frame.context.cell("board") {
        grid.inspect(scene, cell, if quiz.is_some() { &[] } else { &queens });
    }
    if let Some(lane) = domains::pointed(walk, frame.context) {
        lane_frame(grid, scene, lane, Tone::CellAccent, 1.0);
    }
    if !search.start().blocked().is_empty() {
        legend.insert(0, Legend::Blocked);
    }
    grid.footer(scene, &naming.assignment(&queens), &legend);
}
