//! The Check lesson: the viewer's own boards, judged at once, and the lab's scan walked through.

mod attackers;
mod board;
mod narration;
mod output;
mod overview;
mod panes;
mod settings;

use std::cell::RefCell;
use std::pin::Pin;
use std::sync::Arc;

use queens_core::check::{Attack, Grade, MAX_SCAN, Scan, ScanEvent, Verdict, attacks, grade_paced, is_solution};
use queens_core::json::Object;
use queens_core::notation::{self, Found, ReadError, Reading};
use queens_core::pace::{self, Pace, Pause};
use queens_core::spec::RunSpec;
use queens_core::text::{counted, grouped};
use queens_core::timeline::Timeline;
use queens_core::{Board, Cell};

use crate::keys;
use crate::lesson::{Context, Frame, Info, Input, Lesson, Reply};
use crate::listing::{self, Listing, Programs};
use crate::scene::Scene;
use crate::theme::Tone;
use crate::transport::{Glyph, Mark, Stop, Transport};
use crate::view::{Narration, View};
use attackers::Attackers;
use output::Shelf;
use settings::{BASE, BOARD, FORMAT, ITEM, N};

pub const INFO: Info = Info {
    id: "check",
    title: "Check",
    keys: &[&BOARD, &N, &FORMAT, &BASE, &ITEM, &keys::CODE],
    panes: &["board", "input", "verdict", "output", "code", "indices", "examples"],
    walkthroughs: &[
        ("A valid board", ""),
        ("A column clash", "board=4%0A0 1 0 0%0A0 0 0 1%0A1 0 0 0%0A0 0 0 1"),
        ("A diagonal clash", "board=4%0A1 0 0 0%0A0 0 1 0%0A0 0 0 1%0A0 1 0 0"),
        ("An anti-diagonal clash", "board=4%0A0 0 1 0%0A0 1 0 0%0A0 0 0 1%0A1 0 0 0"),
        ("Too few queens", "board=4%0A0 1 0 0%0A0 0 0 1%0A1 0 0 0%0A0 0 0 0"),
        ("Grade a program with a bug", "board=1 3 0 2%0A1 3 2 0%0A2 0 3 1%0A2 1 3 0%0A3 0 2 1%0A3 1 0 2%0A3 2 1 0"),
    ],
    tour: &[
        ("The scan reads the cells row by row, from the top left, until it finds a queen.", "step=2"),
        ("From her it walks right, one cell at a time, looking for another queen.", "step=3"),
        ("The bounds check ends each walk. Without it the program would read outside its array.", "step=5"),
        (
            "It never walks up, or straight left. A queen there was scanned earlier, and has already walked this way.",
            "step=20",
        ),
        ("The first clash settles the verdict, so the scan stops there.", "board=1 3 4 2&step=26"),
        ("An empty board has no clash at all. Only counting the queens shows that it is no solution.", "n=5&step=26"),
        (
            "Your turn: which one queen must move to make this board valid? Try it on the board.",
            "board=.Q..%0A...Q%0AQ...%0A...Q",
        ),
    ],
    open: |spec| Ok(Box::new(Check::open(spec))),
    job: None,
};

const PROGRAMS: Programs = [
    include_str!("programs/check.txt"),
    include_str!("programs/check.py"),
    include_str!("programs/Check.java"),
    include_str!("programs/check.cpp"),
];

const STOPS: &[Stop] = &[
    Stop::new("cell", "cell", &[]),
    Stop::new("walk", "walk", &["edge", "clash", "count"]),
    Stop::new("queen", "queen", &["queen", "clash", "count"]),
];

const MARKS: &[Mark] = &[
    Mark { event: "queen", glyph: Glyph::Text("Q"), tone: Tone::Accent, label: "queens" },
    Mark { event: "clash", glyph: Glyph::Cross, tone: Tone::Bad, label: "the first clash" },
];

/// How many pairs or boards are listed at a time.
const PAGE: usize = 60;

struct Check {
    /// What will take this lesson's place, while a long text is being read.
    pending: Option<Pin<Box<dyn Future<Output = Self>>>>,
    reading: Result<Reading, ReadError>,
    /// For each board read, whether it is a solution.
    valid: Vec<bool>,
    /// The indices of the boards that are unreadable, invalid or of another size than the rest.
    wrong: Vec<usize>,
    /// Present when there are several boards.
    grade: Option<Result<Grade, String>>,
    shelf: Shelf,
    /// The index of the board on show.
    item: usize,
    /// The value of the key `item`.
    asked: usize,
    /// Absent when that board could not be read.
    shown: Option<Shown>,
}

struct Shown {
    verdict: Verdict,
    /// One page of the attacking pairs, and how many come before it.
    pairs: Vec<Attack>,
    skipped: usize,
    /// Present up to [`MAX_SCAN`].
    timeline: Option<Timeline<Scan>>,
    attackers: RefCell<Attackers>,
}

impl Shown {
    fn new(board: &Board) -> Self {
        let timeline = (board.n() <= MAX_SCAN).then(|| Timeline::new(Scan::new(Arc::new(board.clone()))));
        let verdict = Verdict::of(board);
        let pairs = if verdict.attacking_pairs() > 0 { attacks(board).take(PAGE).collect() } else { Vec::new() };
        Self { verdict, pairs, skipped: 0, timeline, attackers: RefCell::default() }
    }
}

impl Check {
    fn open(spec: &RunSpec) -> Self {
        let unread = ReadError { position: None, cause: "the text is still being read".into(), choices: Vec::new() };
        let mut check = Self { pending: Some(Box::pin(Self::read(spec.clone()))), ..Self::new(Err(unread)) };
        while !settings::is_long(spec.text(&BOARD)) && check.work() {}
        check
    }

    fn new(reading: Result<Reading, ReadError>) -> Self {
        let (valid, wrong, shelf) = Default::default();
        Self { pending: None, reading, valid, wrong, grade: None, shelf, item: usize::MAX, asked: 0, shown: None }
    }

    async fn read(spec: RunSpec) -> Self {
        let (text, hints) = settings::source(&spec);
        let mut check = Self::new(notation::read_paced(&text, hints).await);
        if let Ok(reading) = &check.reading {
            let mut pace = Pace::default();
            if reading.boards.len() > 1 {
                check.grade = Some(grade_paced(reading, &mut pace).await);
            }
            let other_size = check.grade.iter().flatten().next().map_or(&[][..], |grade| &grade.other_size);
            for (index, found) in reading.boards.iter().enumerate() {
                let board = found.as_ref().map(|found| &found.board);
                pace.spend(pace::ITEM + board.map_or(0, |board| board.queens().len())).await;
                check.valid.push(board.is_ok_and(is_solution));
                if !check.valid[index] || other_size.binary_search(&index).is_ok() {
                    check.wrong.push(index);
                }
            }
        }
        Pause::NOW.await;
        check.show(&spec);
        check
    }

    /// Shows the board that `item` names. Without one, the first that is wrong is the most useful.
    fn show(&mut self, spec: &RunSpec) {
        self.asked = spec.int(&ITEM) as usize;
        let named = self.asked.checked_sub(1).filter(|&item| item < self.valid.len());
        let item = named.or(self.wrong.first().copied()).unwrap_or(0);
        if item != self.item {
            self.item = item;
            self.shown = self.found().ok().map(|found| Shown::new(&found.board));
        }
    }

    fn found(&self) -> Result<&Found, &ReadError> {
        self.reading.as_ref()?.boards[self.item].as_ref()
    }

    fn scan(&self) -> Option<&Scan> {
        self.shown.as_ref()?.timeline.as_ref().map(Timeline::current)
    }

    /// The pair that the viewer points at in the list.
    fn pointed_pair(&self, context: Context) -> Option<Attack> {
        self.shown.as_ref()?.pairs.get(context.pointed("pair")?.parse::<usize>().ok()?).copied()
    }

    /// What stands under a board that is not being scanned.
    fn caption(&self) -> String {
        match self.valid.len() {
            1 => "Choose a cell to add or lift a queen".into(),
            count => format!("Board {} of {}", grouped(self.item as u64 + 1), grouped(count as u64)),
        }
    }

    fn toggle(&self, cell: Cell) -> Reply {
        let Ok(found) = self.found() else { return Reply::Nothing };
        if self.valid.len() > 1 {
            return Reply::Refuse("That would replace all your boards with this one. Press “Edit alone” first.".into());
        }
        let others = |cells: &[Cell]| cells.iter().copied().filter(|&other| other != cell).collect::<Vec<_>>();
        let mut queens = others(found.board.queens());
        if !found.board.has_queen(cell) {
            queens.push(cell);
        }
        let board = Board::new(found.board.n(), queens, others(found.board.blocked()));
        Reply::Set(settings::rewrite(&board, found))
    }
}

fn listing(spec: &RunSpec) -> Listing {
    Listing::chosen(&PROGRAMS, spec, &[], &[])
}

impl Lesson for Check {
    fn view(&self, context: Context) -> View {
        panes::view(self, context)
    }

    fn narrate(&self, context: Context) -> Narration {
        narration::narrate(self, context)
    }

    fn draw(&self, pane: &str, frame: &Frame, scene: &mut Scene) {
        match (pane, self.found(), &self.shown) {
            ("board", ..) if output::draw_missing(self, frame, scene) => {}
            ("board", Ok(found), Some(shown)) => {
                let pointed = self.pointed_pair(frame.context);
                match self.scan() {
                    Some(scan) => board::draw(scan, &shown.pairs, pointed, &self.caption(), frame, scene),
                    None => overview::draw(&found.board, &shown.pairs, pointed, frame, scene),
                }
            }
            ("board", ..) => board::draw_unread(frame, scene),
            _ => {}
        }
    }

    fn queens(&self) -> Vec<Cell> {
        self.found().map(|found| found.board.queens().to_vec()).unwrap_or_default()
    }

    fn describe(&self, _: &str, cell: Cell, context: Context) -> String {
        let (Ok(found), Some(shown)) = (self.found(), &self.shown) else { return String::new() };
        narration::describe(&found.board, cell, &mut shown.attackers.borrow_mut(), context)
    }

    fn timeline(&self) -> Option<&dyn Transport> {
        Some(self.shown.as_ref()?.timeline.as_ref()?)
    }

    fn timeline_mut(&mut self) -> Option<&mut dyn Transport> {
        Some(self.shown.as_mut()?.timeline.as_mut()?)
    }

    fn stops(&self) -> &'static [Stop] {
        STOPS
    }

    fn marks(&self) -> &'static [Mark] {
        MARKS
    }

    fn detail(&self) -> Object {
        match self.scan().and_then(Scan::event) {
            Some(ScanEvent::Scan(cell) | ScanEvent::Queen(cell)) => {
                Object::new().with("row", cell.row + 1).with("col", cell.col + 1)
            }
            Some(ScanEvent::Walk(probe) | ScanEvent::Edge(probe) | ScanEvent::Clash(probe)) => {
                let (row, col) = probe.at();
                let place = Object::new().with("row", (row + 1) as u32).with("col", (col + 1) as u32);
                place.with("direction", probe.direction.name())
            }
            Some(ScanEvent::Count { queens }) => Object::new().with("queens", queens),
            Some(ScanEvent::Done { valid }) => Object::new().with("valid", valid),
            None => Object::new(),
        }
    }

    fn act(&mut self, input: Input, context: Context) -> Reply {
        match (input, self.found()) {
            (Input::Cell(_, cell), _) => return self.toggle(cell),
            (Input::Action(listing::DOWNLOAD, _), _) => return listing(context.spec).download(context.spec),
            (Input::Action("alone", _), Ok(found)) => {
                return Reply::Set(settings::rewrite(&found.board, found));
            }
            (Input::Action("copy", id), Ok(found)) => {
                let notation = notation::Notation::ALL.into_iter().find(|notation| notation.id() == id);
                return notation.map_or(Reply::Nothing, |it| Reply::Copy(notation::write(&found.board, it)));
            }
            (Input::Action("pairs", from), Ok(found)) => {
                // Reaching a page costs as much as listing all before it, so it is at most the next one.
                let next = self.shown.as_ref().map_or(0, |shown| shown.skipped + PAGE);
                let Some(skipped) = from.parse().ok().filter(|&skipped| skipped <= next) else { return Reply::Nothing };
                let pairs = attacks(&found.board).skip(skipped).take(PAGE).collect();
                self.shown = self.shown.take().map(|shown| Shown { pairs, skipped, ..shown });
            }
            (Input::Action(name, value), _) => self.shelf.act(name, value),
            _ => {}
        }
        Reply::Nothing
    }

    fn is_opening(&self) -> bool {
        self.pending.is_some()
    }

    fn work(&mut self) -> bool {
        let Some(pending) = &mut self.pending else { return false };
        if let Some(check) = pace::resume(pending.as_mut()) {
            *self = check;
        }
        true
    }

    fn problem(&self) -> Option<String> {
        let count = self.valid.len();
        (self.asked > count && count > 0)
            .then(|| format!("item is {}, but the text has {}.", self.asked, counted(count as u64, "board")))
    }

    fn changed(&mut self, context: Context) -> Option<f64> {
        self.show(context.spec);
        None
    }
}
