//! The keys and controls that all views of the lesson share.

use queens_core::cover::{Family, Model, lp_file, pyomo_script};
use queens_core::notation::read_board;
use queens_core::spec::{Key, Kind, RunSpec};
use queens_core::text::quoted;
use queens_core::{Board, Cell};

use crate::keys::BOARD;
use crate::lesson::{Input, Reply};
use crate::view::{Action, Block, Button, Column, Control, View};

pub const N: Key = Key::run("n", "N", Kind::Int(1, Model::MAX_N as u64), "4");
const METHOD: Key = Key::run("method", "View", Kind::Choice(METHODS), "branch");
const ATTACKING: Key = Key::run("attacking", "Queens may attack", Kind::Flag, "off");
const WITHOUT: Key = Key::run("without", "Families left out", Kind::Text(60), "");
/// The viewer's own queens, as `1,3/3,9`.
pub const QUEENS: Key = Key::view("queens", "Queens", Kind::Text(8192), "");
pub const PICK: Key = Key::view("cover", "Cover", Kind::Int(1, u32::MAX as u64), "1").of_run();
pub const REVEAL: Key = Key::view("reveal", "Show our cover", Kind::Flag, "off").of_run();
pub const KEYS: &[&Key] = &[&METHOD, &N, &ATTACKING, &WITHOUT, &BOARD, &QUEENS, &REVEAL, &PICK];

const METHODS: &[(&str, &str)] = &[
    ("model", "The model"),
    ("branch", "Branch and bound"),
    ("direct", "Direct search"),
    ("try", "Try it yourself"),
    ("best", "Best cover"),
    ("gallery", "All minimum covers"),
    ("figure", "Side by side"),
];

/// In the order of [`METHODS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Model,
    Branch,
    Direct,
    Try,
    Best,
    Gallery,
    Figure,
}

/// In the order of [`Family::ALL`].
pub const FAMILIES: [&str; 5] = ["Rows", "Columns", "Diagonals", "Anti-diagonals", "Covering"];

pub struct Setup {
    pub method: Method,
    pub model: Model,
    /// The queens of the key `board`.
    pub given: Option<Vec<Cell>>,
}

impl Setup {
    pub fn new(spec: &RunSpec) -> Result<Self, String> {
        let board = match spec.text(&BOARD).trim() {
            "" => None,
            text => Some(read_board(text).map_err(|error| error.to_string())?),
        };
        if board.as_ref().is_some_and(|board| !board.blocked().is_empty()) {
            return Err("Cover takes no blocked cells. Remove them from the board.".into());
        }
        let n = board.as_ref().filter(|_| !spec.has(&N)).map_or(spec.int(&N) as u32, Board::n);
        let mut model = Model::new(n).map_err(|error| format!("{error}."))?;
        if spec.flag(&ATTACKING) {
            model = model.attacking();
        }
        for word in spec.text(&WITHOUT).split([',', ' ']).filter(|word| !word.is_empty()) {
            let family = Family::ALL.into_iter().find(|family| family.key().eq_ignore_ascii_case(word));
            let unknown = || format!("without must list row, col, diag, anti or cover, not {}.", quoted(word));
            model = model.without(family.ok_or_else(unknown)?);
        }
        let method = match spec.choice(&METHOD) {
            _ if !spec.has(&METHOD) && (board.is_some() || spec.has(&QUEENS)) => Method::Try,
            _ if !spec.has(&METHOD) && n > queens_core::cover::BranchAndBound::MAX_N => Method::Best,
            0 => Method::Model,
            1 => Method::Branch,
            2 => Method::Direct,
            3 => Method::Try,
            4 => Method::Best,
            5 => Method::Gallery,
            _ => Method::Figure,
        };
        Ok(Self { method, model, given: board.map(|board| board.queens().to_vec()) })
    }

    /// The lesson's toolbar and options, around these columns.
    pub fn view(&self, columns: Vec<Column>) -> View {
        let mut toolbar = vec![Control::SettingAt(&METHOD, METHODS[self.method as usize].0.into())];
        let rule = |label: &str, kept: bool| {
            (label.into(), self.switch(|family, on| if family == Family::Covering { on } else { kept }))
        };
        let label = match Family::ALL[..4].iter().filter(|&&family| self.model.has(family)).count() {
            0 => "Attacks: allowed",
            4 => "Attacks: forbidden",
            _ => "Attacks: partly allowed",
        };
        let rules = vec![rule("No two queens may attack", true), rule(ATTACKING.label, false)];
        let mut more = vec![Control::Menu(label.into(), rules)];
        more.extend(self.switches());
        if self.method != Method::Figure {
            toolbar.push(Control::SettingAt(&N, self.model.n().to_string()));
            more.extend(downloads());
        }
        View { toolbar, more, columns, ..View::default() }
    }

    /// A button for each family, which stays down while the family is on.
    pub fn switches(&self) -> Vec<Control> {
        let button = |own: Family| {
            let action = self.switch(|family, on| on != (family == own));
            Button::new(FAMILIES[own.index()], action).pressed(self.model.has(own)).into()
        };
        Family::ALL.into_iter().map(button).collect()
    }

    /// The action that leaves on the families that `keep` wants, given whether each is on now.
    fn switch(&self, keep: impl Fn(Family, bool) -> bool) -> Action {
        let off = Family::ALL.into_iter().filter(|&family| !keep(family, self.model.has(family)));
        let off: Vec<&str> = off.map(Family::key).collect();
        Action::set(format!("attacking=off&without={}", off.join(",")))
    }

    /// Answers the download buttons.
    pub fn act(&self, input: Input) -> Reply {
        let (extension, text) = match input {
            Input::Action("save", "lp") => ("lp", lp_file(self.model)),
            Input::Action("save", _) => ("py", pyomo_script(self.model)),
            _ => return Reply::Nothing,
        };
        Reply::Download { name: format!("cover-{}.{extension}", self.model.n()), text }
    }

    /// The problem, and an invitation to watch it solved. `more` is a sentence to go between them.
    pub fn opening(&self, more: &str) -> String {
        format!(
            "How few queens can guard every cell, by standing on it or attacking it? {} {more} Press play.",
            self.rules()
        )
    }

    /// The rules in force, as a sentence.
    pub fn rules(&self) -> String {
        let off = Family::ALL.into_iter().filter(|&family| !self.model.has(family));
        match off.map(|family| FAMILIES[family.index()]).collect::<Vec<_>>().as_slice() {
            [] => "No two queens may attack each other.".into(),
            [_, _, _, "Anti-diagonals"] => "Queens may attack each other.".into(),
            off => format!("Switched off: {}.", off.join(", ")),
        }
    }
}

pub fn downloads() -> Vec<Control> {
    vec![
        Control::button("Save LP file", Action::new("save", "lp")),
        Control::button("Save Pyomo script", Action::new("save", "py")),
    ]
}

/// Pseudocode, with this line marked.
pub fn code(text: &str, current: Option<usize>) -> Block {
    Block::Code { lines: text.lines().map(String::from).collect(), current }
}
