//! What a lesson is. The player owns time, history, links and input; a lesson only says what a state looks like.

use queens_core::Cell;
use queens_core::json::Object;
use queens_core::link::Link;
use queens_core::spec::{Key, RunSpec};

use crate::geometry::{Camera, Point, Rect};
use crate::naming::Naming;
use crate::scene::Scene;
use crate::transport::{Mark, Stop, Transport};
use crate::view::{Action, Narration, View};

/// A lesson's entry in the registry.
pub struct Info {
    /// The value of the key `lesson`.
    pub id: &'static str,
    pub title: &'static str,
    /// Its own keys, beyond [`keys::COMMON`](crate::keys::COMMON). Whatever a link must bring back lives in one.
    pub keys: &'static [&'static Key],
    /// The id of every pane that it can show.
    pub panes: &'static [&'static str],
    /// Labels and links. The lesson's defaults should be one of them.
    pub walkthroughs: &'static [(&'static str, &'static str)],
    /// The guided tour: captions and links, usually with a `step`. The last caption is a question to try.
    pub tour: &'static [(&'static str, &'static str)],
    /// Starts a run, quickly. An error is a sentence for the viewer.
    pub open: fn(&RunSpec) -> Opened<dyn Lesson>,
    /// Starts one of the jobs that [`Lesson::jobs`] asks for, usually in a worker.
    pub job: Option<StartJob>,
}

pub type Opened<T> = Result<Box<T>, String>;
pub type StartJob = fn(&str) -> Opened<dyn Job>;

/// Long work that has no trace. Nothing but its input goes in, and nothing but its reports comes out.
pub trait Job {
    /// Works for about a millisecond. Returns whether it has finished.
    fn work(&mut self) -> bool;
    /// Progress so far, or the result. It is read about ten times a second, and at the end.
    fn report(&self) -> Vec<u8>;
}

/// What a job has to say.
pub struct Report<'a> {
    pub input: &'a str,
    pub bytes: &'a [u8],
    pub finished: bool,
    /// Since the job began. For showing speed and time left only: no result may depend on it.
    pub seconds: f64,
}

/// What the viewer hovers over, has tapped last, or has reached by keyboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pointing {
    #[default]
    Nothing,
    /// A cell of this pane's grid.
    Cell(&'static str, Cell),
    /// A hit region or list item.
    Action(Action),
}

/// The circumstances of a picture, beyond the lesson's own state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub spec: &'a RunSpec,
    pub pointing: &'a Pointing,
    /// Whether steps go by too fast to follow, so that the picture should sum them up instead of flickering.
    pub fast: bool,
}

impl Context<'_> {
    pub fn naming(&self, n: u32) -> Naming {
        Naming::new(self.spec, n)
    }

    /// The cell pointed at in `pane`.
    pub fn cell(&self, pane: &str) -> Option<Cell> {
        if let Pointing::Cell(id, cell) = self.pointing { (*id == pane).then_some(*cell) } else { None }
    }

    /// The value of the action pointed at, if it has this name.
    pub fn pointed(&self, name: &str) -> Option<&str> {
        if let Pointing::Action(action) = self.pointing { (action.name == name).then_some(&action.value) } else { None }
    }
}

/// One pane at one instant.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub context: Context<'a>,
    /// The whole pane, with its corner at the origin. It is at least 40 pixels each way.
    pub area: Rect,
    /// How far the latest move or change has played, from 0 to 1, already eased. At 1 the past must not show.
    pub t: f64,
    pub camera: Camera,
    pub scroll: f64,
    /// The cell being dragged, and where the pointer is.
    pub drag: Option<(Cell, Point)>,
}

/// Something that the viewer did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// An [`Action::new`], by name and value.
    Action(&'a str, &'a str),
    /// A click, a tap, Enter or Space on a cell of this pane's grid.
    Cell(&'a str, Cell),
    /// A drag from one cell to another or off the board; by keyboard, Shift and an arrow.
    Drag(&'a str, Cell, Option<Cell>),
}

/// What the player should do about an input.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reply {
    /// Only redraw. A seek that the lesson started on its own timeline is followed up.
    #[default]
    Nothing,
    /// Change these keys. A `step` among them is sought afterwards.
    Set(Link),
    Open(Link),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    /// Show this sentence as an error.
    Refuse(String),
}

impl Reply {
    pub fn set(key: &Key, value: &str) -> Self {
        Self::Set(Link::default().with(key.name, value))
    }
}

/// One open run of a lesson.
pub trait Lesson {
    /// The controls and panes. It is called for every frame, so keep lists short.
    fn view(&self, context: Context) -> View;

    fn narrate(&self, context: Context) -> Narration;

    /// Draws the canvas of one pane.
    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene);

    /// The queens on show, for `el.state`.
    fn queens(&self) -> Vec<Cell>;

    /// What is on a cell of a pane's grid, as a sentence that starts with the cell's name. For hover and screen readers.
    fn describe(&self, pane: &str, cell: Cell, context: Context) -> String;

    /// The run's timeline. A lesson without one has no transport.
    fn timeline(&self) -> Option<&dyn Transport> {
        None
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        None
    }

    /// The ways to step. The first is the default.
    fn stops(&self) -> &'static [Stop] {
        &[]
    }

    /// The value of the key `speed` when it is not given.
    fn speed(&self) -> &'static str {
        crate::keys::SPEED.default
    }

    fn marks(&self) -> &'static [Mark] {
        &[]
    }

    /// The fields of the latest event beyond its name, counted from 1.
    fn detail(&self) -> Object {
        Object::new()
    }

    fn act(&mut self, _input: Input, _context: Context) -> Reply {
        Reply::Nothing
    }

    /// Whether a drag may start on this cell. Touching such a cell does not scroll the page.
    fn is_draggable(&self, _pane: &str, _cell: Cell) -> bool {
        false
    }

    /// Called after opening, after the cursor moves (once a frame when fast) and after a view key changes. Returns how many seconds the change
    /// should take to play, where that is not the usual third of a second; `t` starts again when it returns a time.
    fn changed(&mut self, _context: Context) -> Option<f64> {
        None
    }

    /// What is wrong with a view key that passed its own check. It is asked after the keys change, and shown as an error.
    fn problem(&self) -> Option<String> {
        None
    }

    /// Whether [`work`](Self::work) has yet to finish opening the run. Until then, seeking and playing wait.
    fn is_opening(&self) -> bool {
        false
    }

    /// About a millisecond of the lesson's own background work. Returns whether there was any.
    fn work(&mut self) -> bool {
        false
    }

    /// The inputs of the jobs that should be running now, most urgent first. A job is started when it appears here, as
    /// far as there are cores, and is cancelled when it leaves. Drop a job from the list once it has finished.
    fn jobs(&self, _cores: usize) -> Vec<String> {
        Vec::new()
    }

    fn hear(&mut self, _report: &Report) {}
}
