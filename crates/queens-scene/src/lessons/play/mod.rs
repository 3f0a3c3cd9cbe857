//! The Play lesson: queens placed by hand, with advice on the position.
//!
//! The key `moves` is the whole game. An input only proposes a new value for it, so a link always holds what is shown.

mod board;
mod moves;
mod panes;
mod position;
mod words;

use queens_core::link::Link;
use queens_core::notation::{read_board, write_compact};
use queens_core::play::{Advice, Game, MAX_N, Move};
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::{Board, Cell};

use crate::keys::BOARD;
use crate::lesson::{Context, Frame, Info, Input, Lesson, Opened, Reply};
use crate::scene::Scene;
use crate::view::{Narration, View};
use position::Position;

const N: Key = Key::run("n", "N", Kind::Int(1, MAX_N as u64), "8");
const MOVES: Key = Key::view("moves", "Moves", Kind::Text(16_000), "").of_run();
const TOOL: Key =
    Key::view("tool", "Tool", Kind::Choice(&[("queen", "Place queens"), ("block", "Block cells")]), "queen");
const ATTACKED: Key = Key::view("attacked", "Shade attacked cells", Kind::Flag, "on");
const ADVICE: Key = Key::view("advice", "Answer after every move", Kind::Flag, "on");
const COUNTS: Key = Key::view("counts", "Completions on each cell", Kind::Flag, "off");

pub const INFO: Info = Info {
    id: "play",
    title: "Play",
    keys: &[&N, &BOARD, &MOVES, &TOOL, &ATTACKED, &ADVICE, &COUNTS],
    panes: &["board", "advice", "counters", "help", "moves"],
    walkthroughs: &[
        ("Eight queens", "n=8"),
        ("Four queens", "n=4"),
        ("Six queens: where to start?", "n=6&counts=on"),
        ("Nauck's puzzle of 1850", "board=8/8/8/3Q4/1Q6/8/8/8"),
        ("Blocked cells", "board=x6x/1x4x1/2x2x2/3xx3/3xx3/2x2x2/1x4x1/x6x"),
    ],
    tour: &[
        ("Place eight queens so that no two share a row, a column or a diagonal.", "n=8"),
        ("A queen rules out every shaded cell. The next one needs a free cell.", "n=8&moves=1,1"),
        ("Two queens on one line clash. Drag one away, or choose her to lift her.", "n=8&moves=1,1+4,4"),
        ("No clash and plenty of room, yet the position has been lost since move 2.", "n=8&moves=1,1+2,3+3,5"),
        ("Each number says how many solutions are left if a queen goes there.", "n=8&moves=1,1&counts=on"),
        ("A hint is part of a whole solution, so it never leads to a dead end.", "n=8&moves=1,1+2,5+hint"),
        ("On 6×6, which cells of the top row lose at once? Guess, then try them.", "n=6"),
    ],
    open,
    job: None,
};

struct Play {
    start: Board,
    /// The value of [`MOVES`] that `game` was read from.
    written: String,
    game: Game,
    wants_hint: bool,
    position: Position,
    advice: Advice,
    /// The queens before the latest change, for animating it.
    before: Vec<Cell>,
    /// Whether the viewer has carried the queen to her cell, so that she need not slide there again.
    carried: bool,
    /// Why the latest input was not played.
    notice: Option<String>,
    /// Why the game stops short of the end of [`MOVES`].
    fault: Option<String>,
}

fn open(spec: &RunSpec) -> Opened<dyn Lesson> {
    let start = match spec.text(&BOARD).trim() {
        "" => Board::empty(spec.int(&N) as u32),
        _ => read_board(spec.text(&BOARD)).map_err(|error| format!("The board cannot be read: {error}"))?,
    };
    match start.n() {
        size if spec.has(&N) && u64::from(size) != spec.int(&N) => {
            Err(format!("n is {}, but the board is {size}×{size}. Leave n out.", spec.int(&N)))
        }
        1..=MAX_N => Ok(Box::new(Play::new(start, spec.text(&MOVES)))),
        n => Err(format!("Play takes boards from 1×1 to {MAX_N}×{MAX_N}, not {n}×{n}.")),
    }
}

impl Play {
    fn new(start: Board, written: &str) -> Self {
        let moves::Record { game, wants_hint, fault } = moves::read(&start, written);
        let mut advice = Advice::new(&game);
        // One slice answers most positions, which spares the first picture a flash of "searching".
        advice.work();
        Self {
            start,
            written: written.into(),
            position: Position::of(game.board()),
            before: game.board().queens().to_vec(),
            game,
            wants_hint,
            advice,
            carried: false,
            notice: None,
            fault,
        }
    }

    const fn board(&self) -> &Board {
        self.game.board()
    }

    /// Whether the viewer wants to know if the position can be completed.
    fn advises(&self, context: Context) -> bool {
        self.wants_hint || context.spec.flag(&ADVICE)
    }

    fn play(&mut self, next: Move, target: Cell, context: Context) -> Reply {
        let mut game = self.game.clone();
        if game.play(next) {
            return Reply::set(&MOVES, &moves::write(&game, false));
        }
        self.notice = Some(words::taken(self.board(), target, context.naming(self.board().n())));
        Reply::Nothing
    }

    /// Undoes or redoes until `count` moves are played.
    fn go(&self, count: usize) -> Reply {
        let mut game = self.game.clone();
        while game.played().len() > count && game.undo().is_some() {}
        while game.played().len() < count && game.redo().is_some() {}
        Reply::set(&MOVES, &moves::write(&game, false))
    }

    /// The link to Backtrack with these queens pinned.
    fn continuation(&self) -> Link {
        let link = Link::default().with("lesson", "backtrack").with(BOARD.name, &write_compact(self.board()));
        // Row by row, a large board can take billions of steps to decide.
        let link = if self.board().n() > 12 { link.with("prune", "fewest") } else { link };
        link.with("autoplay", "on")
    }
}

impl Lesson for Play {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
    }

    fn narrate(&self, context: Context) -> Narration {
        words::narrate(self, context)
    }

    fn draw(&self, _: &str, frame: &Frame, scene: &mut Scene) {
        board::draw(self, frame, scene);
    }

    fn queens(&self) -> Vec<Cell> {
        self.board().queens().to_vec()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        words::describe(self, cell, context)
    }

    fn act(&mut self, input: Input, context: Context) -> Reply {
        self.notice = None;
        match input {
            Input::Cell(_, cell) => {
                let next = match (context.spec.text(&TOOL), self.board().is_blocked(cell)) {
                    _ if self.board().has_queen(cell) => Move::Lift(cell),
                    ("block", true) => Move::Unblock(cell),
                    ("block", false) => Move::Block(cell),
                    _ => Move::Place(cell),
                };
                self.play(next, cell, context)
            }
            Input::Drag(_, from, to) => {
                let next = to.map_or(Move::Lift(from), |to| Move::Shift { from, to });
                let reply = self.play(next, to.unwrap_or(from), context);
                self.carried = reply != Reply::Nothing;
                reply
            }
            Input::Action("go", count) => count.parse().map_or(Reply::Nothing, |count| self.go(count)),
            // These count from the game itself, since a key can be pressed twice before the buttons are drawn again.
            Input::Action("undo", _) => self.go(self.game.played().len().saturating_sub(1)),
            Input::Action("redo", _) => self.go(self.game.played().len() + 1),
            Input::Action("hint", _) => match self.advice.hint().filter(|_| self.wants_hint) {
                Some(cell) => self.play(Move::Place(cell), cell, context),
                None => Reply::set(&MOVES, &moves::write(&self.game, true)),
            },
            Input::Action("continue", _) => Reply::Open(self.continuation()),
            Input::Action(..) => Reply::Nothing,
        }
    }

    fn is_draggable(&self, _: &str, cell: Cell) -> bool {
        self.board().has_queen(cell)
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.notice = None;
        let written = context.spec.text(&MOVES);
        if written == self.written {
            return None;
        }
        let old = std::mem::replace(self, Self::new(self.start.clone(), written));
        if !old.carried {
            self.before = old.queens();
        }
        if old.game.played() == self.game.played() {
            self.advice = old.advice;
        }
        Some(0.25)
    }

    fn problem(&self) -> Option<String> {
        self.fault.clone()
    }

    fn work(&mut self) -> bool {
        let busy = !self.advice.is_final();
        self.advice.work();
        busy
    }
}
