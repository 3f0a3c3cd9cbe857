//! A text that no search can start from. The lesson still opens, so that the text can be mended where it is.

use queens_core::internal::repair::{Lines, MAX_ANIMATED, StartError};
use queens_core::notation::{Found, ReadError};
use queens_core::{Axis, Board, Cell};
use queens_player::job::NoJob;
use queens_player::keys::AXIS;
use queens_player::lesson::{Appearance, Assessment, Background, Input, Interaction, Playback, Reply};
use queens_player::view::{Block, Column, Control, Narration, Pane, View};
use queens_player::{Action, Context, Frame, Link, NoCommand, RunSpec, Scene};
use queens_scene::draw::board::FOOTER;
use queens_scene::scene::Grid;
use queens_scene::theme::Tone;
use queens_words::{phrase, say};

use super::settings::N;
use super::{own, panes};
use crate::common;

pub enum Unfit {
    Unreadable(ReadError),
    Board(Found, StartError),
}

impl Unfit {
    const fn found(&self) -> Option<&Found> {
        if let Self::Board(found, _) = self { Some(found) } else { None }
    }

    /// The board, if it was read and is small enough to draw.
    fn board(&self) -> Option<&Board> {
        self.found().map(|found| &found.board).filter(|board| board.n() <= MAX_ANIMATED)
    }

    fn reason(&self, context: Context) -> String {
        let (found, error) = match self {
            Self::Unreadable(error) => return common::unreadable(error),
            Self::Board(found, error) => (found, *error),
        };
        let naming = context.naming(found.board.n());
        match error {
            StartError::Size(n) => say!("repair-unfit-size", most = MAX_ANIMATED, n),
            StartError::Blocked(cell) => say!("repair-unfit-blocked", cell = naming.cell(cell)),
            StartError::Level { level, queens } => {
                say!("repair-unfit-level", level = naming.level(naming.axis.cell(level, 0)), queens, axis = naming.axis)
            }
        }
    }

    fn fault(&self, context: Context) -> Pane {
        let pane = Pane::new("fault", say!("repair-unfit-title")).grow();
        let pane = pane
            .block(Block::Heading(say!("repair-unfit-heading"), Tone::Warn))
            .block(Block::text(self.reason(context)));
        let Self::Board(found, StartError::Level { .. }) = self else { return pane };
        let (other, hint) = match found.how.axis {
            Axis::Rows => (Axis::Columns, phrase!("repair-unfit-invite-rows")),
            Axis::Columns => (Axis::Rows, phrase!("repair-unfit-invite-columns")),
        };
        if Lines::of(&found.board, other).is_err() {
            return pane.block(Block::Invitation(hint));
        }
        let button = Control::button(say!("repair-unfit-change-axis", axis = other), Action::set(&AXIS, other));
        pane.block(Block::text(say!("repair-unfit-other-axis", axis = other))).block(Block::Controls(vec![button]))
    }
}

impl Appearance for Unfit {
    fn view(&self, context: Context) -> View {
        let board = match self.board() {
            Some(board) => Pane::board(board.n()),
            None => Pane::picture(say!("repair-unfit-no-board"), 0.94),
        };
        // The text box keeps its place, and so its focus, while the viewer types through unfit texts.
        let panes = [vec![board], vec![self.fault(context)], vec![own::pane(context.spec, self.found()).grow()]];
        let columns = panes::WIDTHS.into_iter().zip(panes).map(|(weight, panes)| Column::new(weight, panes)).collect();
        let n = self.board().map_or(context.spec.get(&N), Board::n);
        View { columns, ..panes::controls(n, context.spec) }
    }

    fn narrate(&self, context: Context) -> Narration {
        Narration::new(say!("repair-unfit-badge"), Tone::Warn, self.reason(context))
    }

    fn draw(&self, _: &str, frame: &Frame, scene: &mut Scene) {
        let Some(board) = self.board() else { return Grid::fit(frame.area, 8, FOOTER).unknown(scene) };
        let (grid, naming) = (Grid::fit(frame.area, board.n(), FOOTER), frame.context.naming(board.n()));
        grid.draw(scene, naming);
        grid.blocked(scene, board.blocked());
        board.queens().iter().for_each(|&queen| grid.queen(scene, queen, 0.0));
        match *self {
            Self::Board(_, StartError::Blocked(cell)) => grid.outline(scene, cell, cell, Tone::CellBad),
            Self::Board(_, StartError::Level { level, .. }) => {
                grid.outline(scene, naming.axis.cell(level, 0), naming.axis.cell(level, grid.n - 1), Tone::CellBad);
            }
            _ => {}
        }
        if let Some(cell) = frame.context.cell("board") {
            grid.inspect(scene, cell, &[]);
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.board().map(|board| board.queens().to_vec()).unwrap_or_default()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let Some(board) = self.board() else { return String::new() };
        let name = context.naming(board.n()).cell(cell);
        match (board.has_queen(cell), board.is_blocked(cell)) {
            (true, _) => say!("repair-unfit-cell-queen", cell = name),
            (_, true) => say!("repair-unfit-cell-blocked", cell = name),
            _ => say!("repair-unfit-cell-empty", cell = name),
        }
    }
}

impl Assessment for Unfit {}

impl Playback for Unfit {}

impl Interaction for Unfit {
    type Command = NoCommand;

    fn act(&mut self, input: Input<NoCommand>, context: Context) -> Reply {
        let (Input::Cell(_, cell), Some(shown)) = (input, self.board()) else { return Reply::Nothing };
        let board = own::with_queen_on(shown, cell, context.spec.get(&AXIS));
        own::start_from(&board, shown, self.found(), context.spec)
    }

    fn adapt(&self, next: &RunSpec, context: Context) -> Link {
        own::adapt(context.spec, next)
    }
}

impl Background for Unfit {
    type Job = NoJob;
}
