//! What the pointer and the keyboard do on a widget's pictures. Cells count from 0 here.

use queens_core::Cell;
use queens_player::{Action, Target};
use queens_scene::geometry::point;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{receive, send};
use crate::engine::Engine;

#[wasm_bindgen]
impl Engine {
    pub fn target(&self, pane: &str, x: f64, y: f64) -> Ts<Target> {
        send(&self.player().target(pane, point(x, y)))
    }

    pub fn point(&mut self, pane: &str, x: f64, y: f64) {
        self.player_mut().point(pane, point(x, y));
    }

    pub fn point_cell(&mut self, pane: &str, row: u32, col: u32) {
        self.player_mut().point_cell(pane, Cell::new(row, col));
    }

    pub fn point_action(&mut self, action: Ts<Action>) {
        self.player_mut().point_action(Some(receive(action)));
    }

    pub fn point_away(&mut self) {
        self.player_mut().point_action(None);
    }

    pub fn hop(&mut self, pane: &str, right: f64, down: f64) {
        self.player_mut().hop(pane, right, down);
    }

    pub fn press(&mut self) {
        self.effect = self.player_mut().press();
    }

    pub fn drag(&mut self, pane: &str, from_x: f64, from_y: f64, x: f64, y: f64) {
        self.player_mut().drag(pane, point(from_x, from_y), Some(point(x, y)));
    }

    pub fn cancel_drag(&mut self, pane: &str) {
        self.player_mut().drag(pane, point(0.0, 0.0), None);
    }

    pub fn release(&mut self, pane: &str) {
        self.effect = self.player_mut().release(pane);
    }

    pub fn nudge(&mut self, pane: &str, row: u32, col: u32, to_row: u32, to_col: u32) {
        self.effect = self.player_mut().nudge(pane, Cell::new(row, col), Cell::new(to_row, to_col));
    }

    pub fn pan(&mut self, pane: &str, right: f64, down: f64) {
        self.player_mut().pan(pane, right, down);
    }

    /// Around a point of the pane, if one is given.
    pub fn zoom(&mut self, pane: &str, factor: f64, most: f64, x: Option<f64>, y: Option<f64>) {
        self.player_mut().zoom(pane, factor, x.zip(y).map(|(x, y)| point(x, y)), most);
    }

    pub fn reset_camera(&mut self, pane: &str) {
        self.player_mut().reset_camera(pane);
    }

    pub fn scroll(&mut self, pane: &str, offset: f64) {
        self.player_mut().scroll(pane, offset);
    }
}
