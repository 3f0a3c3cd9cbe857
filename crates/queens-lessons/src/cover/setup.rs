//! The model that the keys ask for, and the controls and words about it that all views of the lesson share.

use queens_core::cover::{Family, Model};
use queens_core::internal::cover::{BranchAndBound, lp_file, pyomo_script};
use queens_core::notation::read_board;
use queens_core::{Board, Cell};
use queens_player::keys::BOARD;
use queens_player::lesson::{Input, Reply};
use queens_player::view::{Block, Button, Column, Control, Narration, Pane, View};
use queens_player::{Action, Context, Link, RunSpec};
use queens_scene::theme::Tone;
use queens_tasks::Subject;
use queens_words::text::{commas, sentences};
use queens_words::{Phrase, phrase, say};

use super::command::Command;
use super::problem::CoverProblem;
use super::settings::{ATTACKING, METHOD, Method, N, QUEENS, WITHOUT, place, read_queens};

/// In the order of [`Family::ALL`].
pub const FAMILIES: [Phrase; 5] = [
    phrase!("cover-family-rows"),
    phrase!("cover-family-columns"),
    phrase!("cover-family-diagonals"),
    phrase!("cover-family-anti-diagonals"),
    phrase!("cover-family-covering"),
];

pub struct Setup {
    pub method: Method,
    pub model: Model,
    /// The queens of the key `board`.
    pub given: Option<Vec<Cell>>,
}

impl Setup {
    pub fn new(spec: &RunSpec) -> Result<Self, CoverProblem> {
        let board = match spec.get(&BOARD).trim() {
            "" => None,
            text => Some(read_board(text).map_err(CoverProblem::Unreadable)?),
        };
        if board.as_ref().is_some_and(|board| !board.blocked().is_empty()) {
            return Err(CoverProblem::BlockedCells);
        }
        let n = board.as_ref().filter(|_| !spec.has(&N)).map_or(spec.get(&N), Board::n);
        let mut model = Model::new(n).map_err(CoverProblem::Size)?;
        if spec.get(&ATTACKING) {
            model = model.attacking();
        }
        for word in spec.get(&WITHOUT).split([',', ' ']).filter(|word| !word.is_empty()) {
            let family = Family::ALL.into_iter().find(|family| family.key().eq_ignore_ascii_case(word));
            model = model.without(family.ok_or_else(|| CoverProblem::NoSuchFamily(word.into()))?);
        }
        let method = match spec.given(&METHOD) {
            Some(method) => method,
            None if board.is_some() || spec.has(&QUEENS) => Method::Try,
            None if n > BranchAndBound::MAX_N => Method::Best,
            None => spec.get(&METHOD),
        };
        Ok(Self { method, model, given: board.map(|board| board.queens().to_vec()) })
    }

    /// The lesson's toolbar and options, around these columns.
    pub fn view(&self, columns: Vec<Column>) -> View {
        let mut toolbar = vec![Control::setting_at(&METHOD, self.method)];
        let rule = |label: Phrase, kept: bool| {
            (label.into(), self.switch(|family, on| if family == Family::Covering { on } else { kept }))
        };
        let label = match Family::ALL[..4].iter().filter(|&&family| self.model.has(family)).count() {
            0 => phrase!("cover-attacks-allowed"),
            4 => phrase!("cover-attacks-forbidden"),
            _ => phrase!("cover-attacks-partly"),
        };
        let rules = vec![rule(phrase!("cover-forbid-attacks"), true), rule(ATTACKING.label, false)];
        let mut more = vec![Control::Menu(label.into(), rules)];
        more.extend(self.switches());
        if self.method != Method::Figure {
            toolbar.push(Control::setting_at(&N, self.model.n()));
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
        Action::Set(Link::of(&ATTACKING, false).and(&WITHOUT, &off.join(",")))
    }

    /// A board too large for its view moves to the view that takes it, and a view chosen for too large a board shrinks
    /// the board. Queens that a smaller board has no room for are lifted.
    pub fn adapt(&self, next: &RunSpec, now: &RunSpec) -> Link {
        let (n, method) = (next.given(&N).unwrap_or(self.model.n()), next.given(&METHOD));
        let keys = match method.filter(|method| n > method.most()) {
            Some(method) if method != self.method => Link::of(&N, method.most()),
            Some(_) => Link::of(&METHOD, Method::Best),
            None => Link::default(),
        };
        let n = method.filter(|&method| method != self.method).map_or(n, |method| n.min(method.most()));
        let own = match now.get(&QUEENS) {
            "" => self.given.clone(),
            text => read_queens(text).ok(),
        };
        let mut queens = own.unwrap_or_default();
        let count = queens.len();
        queens.retain(|queen| queen.row.max(queen.col) < n);
        if queens.len() < count { keys.under(&place(&queens)) } else { keys }
    }

    /// A verdict holds under the rules in force, so it names them when they are not the usual ones.
    pub fn qualified(&self, mut narration: Narration) -> Narration {
        if narration.tone == Tone::Good && !Family::ALL.iter().all(|&family| self.model.has(family)) {
            narration.text = sentences([narration.text, self.rules()]);
        }
        narration
    }

    /// Answers the download buttons.
    pub fn act(&self, input: &Input<Command>) -> Reply {
        let (extension, text) = match input {
            Input::Command(Command::SaveLp) => ("lp", lp_file(self.model)),
            Input::Command(Command::SavePyomo) => ("py", pyomo_script(self.model)),
            _ => return Reply::Nothing,
        };
        Reply::download(format!("cover-{}.{extension}", self.model.n()), text)
    }

    /// The problem, and an invitation to watch it solved. `more` is a sentence to go between them.
    pub fn opening(&self, more: Phrase) -> Narration {
        let text = sentences([say!("cover-start"), self.rules(), more.text()]);
        Narration::new(phrase!("cover-start-badge"), Tone::Accent, text).inviting(phrase!("cover-start-invitation"))
    }

    /// A board of its size with these queens, for a question.
    pub fn subject(&self, queens: Vec<Cell>) -> Subject {
        let allows_attacks = self.model == self.model.attacking();
        Subject { allows_attacks, ..Board::new(self.model.n(), queens, Vec::new()).into() }
    }

    /// The rules in force, as a sentence.
    pub fn rules(&self) -> String {
        let off = Family::ALL.into_iter().filter(|&family| !self.model.has(family));
        match off.collect::<Vec<_>>().as_slice() {
            [] => say!("cover-rules-usual"),
            [_, _, _, Family::AtMostOne(_)] => say!("cover-rules-attacking"),
            off => say!("cover-rules-without", families = commas(off.iter().map(|family| FAMILIES[family.index()]))),
        }
    }
}

pub fn downloads() -> Vec<Control> {
    vec![
        Control::button(phrase!("cover-save-lp"), Command::SaveLp),
        Control::button(phrase!("cover-save-pyomo"), Command::SavePyomo),
    ]
}

/// The pane of pseudocode, with this line marked unless the steps go by too fast.
pub fn code(code: Phrase, line: Option<usize>, context: Context) -> Pane {
    let (lines, current) = (code.text().lines().map(String::from).collect(), line.filter(|_| !context.fast));
    Pane::new("code", phrase!("pseudocode-title")).block(Block::Code { lines, current })
}
