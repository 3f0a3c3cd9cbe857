//! One stop or task of a sheet, as HTML. The style sheet numbers them.

use std::fmt::Write;

use queens_core::internal::rng::Rng;
use queens_core::{Board, Cell};
use queens_player::Player;
use queens_player::tour::Stop;
use queens_player::tour::question::WHY;
use queens_scene::geometry::rect;
use queens_scene::naming::Naming;
use queens_scene::svg::escaped;
use queens_scene::theme::Tone;
use queens_tasks::picture::{Showing, Stage};
use queens_tasks::variation::TURNS_BACK;
use queens_tasks::{Ask, Response, Task, tree, turn, words};
use queens_words::say;
use queens_words::text::sentences;

use super::plan::{Item, Role};
use crate::format::Format;
use crate::layout::{Layout, Purpose};
use crate::paper;
use crate::picture::Picture;
use crate::request::Request;

/// Articles are inline blocks because browsers break the rows of a grid across pages.
pub const STYLE: &str = "section{counter-reset:task}section+section{break-before:page}header{margin-bottom:4mm}\
    article{display:inline-block;box-sizing:border-box;width:50%;margin:0 0 4mm;padding-right:5mm;vertical-align:top;\
    break-inside:avoid;overflow-wrap:anywhere;counter-increment:task}article.wide{width:100%}\
    h2{margin:0 0 1mm;font-size:10pt}h2::before{content:counter(task) '. '}h2.caption{font-weight:400}\
    article p{margin:1mm 0}.rules{font-size:8.5pt}.line{margin-top:6mm}\
    svg{width:58mm;max-width:100%;height:auto;vertical-align:top}.second svg{width:116mm}.scratch svg{width:27mm}\
    ol{margin:1mm 0;padding-left:7mm}pre{margin:2mm 0;font-size:9pt;white-space:pre-wrap}";

const BOARD: (f64, f64) = (260.0, 280.0);

pub struct Article {
    pub html: String,
    pub picture: Option<Picture>,
}

struct Writer<'a> {
    player: &'a Player,
    request: &'a Request,
    is_key: bool,
    is_wide: bool,
    body: String,
    picture: Option<Picture>,
}

/// `shuffle` is the seed of the order of a choice's answers.
pub fn write(item: &Item, player: &Player, request: &Request, shuffle: Option<u64>) -> Article {
    let is_key = request.format == Format::Key;
    let mut writer = Writer { player, request, is_key, is_wide: false, body: String::new(), picture: None };
    let (stop, role) = match item {
        Item::Stop { stop, role, .. } => (Some(stop), *role),
        Item::Practice(_) => (None, Role::AsWritten),
    };
    let mut heading = player.stop_text().unwrap_or_default();
    match (item.problem(player), player.lesson().task()) {
        (Some(problem), _) => heading = problem.to_string(),
        (_, Some(task)) => {
            let naming = player.context().naming(task.n());
            heading = if heading.is_empty() { words::question(task, naming) } else { heading };
            writer.task(task, naming, shuffle);
        }
        _ if stop.and_then(Stop::ask) == Some(Ask::Mend) => writer.program(),
        _ if role == Role::Open => {
            writer.view(1);
            writer.answer(&say!("export-open-question"));
        }
        _ => writer.view(2),
    }
    if let Some(why) = stop.and_then(|stop| stop.keys.get(WHY.name)).filter(|_| is_key) {
        writer.paragraph("", why);
    }
    let is_caption = role == Role::AsWritten && stop.is_some_and(|stop| !stop.is_question());
    let html = format!(
        "<article{}><h2{}>{}</h2>{}</article>",
        if writer.is_wide { " class=\"wide\"" } else { "" },
        if is_caption { " class=\"caption\"" } else { "" },
        escaped(&heading),
        writer.body,
    );
    Article { html, picture: writer.picture }
}

impl Writer<'_> {
    fn paragraph(&mut self, class: &str, text: &str) {
        if !text.is_empty() {
            _ = write!(self.body, "<p class=\"{class}\">{}</p>", escaped(text));
        }
    }

    fn figure(&mut self, class: &str, picture: Picture) {
        _ = write!(self.body, "<span class=\"{class}\">{}</span>", picture.svg(self.request.theme));
        self.picture.get_or_insert(picture);
    }

    /// The key's words, or else a line to write on.
    fn answer(&mut self, key: &str) {
        if self.is_key {
            _ = write!(self.body, "<p><b>{}</b></p>", escaped(key));
        } else {
            self.body.push_str(&paper::answer_line());
        }
    }

    /// The first pictures of the lesson that are on show.
    fn view(&mut self, most: usize) {
        let view = self.player.lesson().view(self.player.at_rest());
        let shown = view.panes().filter(|pane| pane.canvas.is_some() && pane.grow && self.player.shows(pane.id));
        for (index, pane) in shown.take(most).enumerate() {
            let picture =
                Layout { pane: Some(pane.id), purpose: Purpose::Handout, ..Layout::default() }.picture(self.player);
            let title = pane.canvas.as_ref().map(|canvas| canvas.label.clone()).unwrap_or_default();
            self.is_wide |= index > 0;
            self.figure(if index > 0 { "second" } else { "" }, Picture { title, ..picture });
        }
    }

    fn program(&mut self) {
        let source =
            self.player.info().keys.iter().find(|key| key.is_work).map_or("", |key| self.player.spec().spelled(*key));
        self.is_wide = true;
        self.body.push_str("<pre>");
        for (number, line) in (1..).zip(source.lines()) {
            _ = writeln!(self.body, "{number:>2}  {}", escaped(line));
        }
        self.body.push_str("</pre>");
        if !self.is_key {
            self.paragraph("rules", &say!("export-mend-line"));
            self.body.push_str(&paper::answer_line());
        }
    }

    fn task(&mut self, task: &Task, naming: Naming, shuffle: Option<u64>) {
        self.paragraph("rules", &sentences(words::rules(task).into_iter().chain([words::on_paper(task)])));
        let key = task.key();
        let (response, stage) = if self.is_key { (&key, Stage::Marked) } else { (&Response::default(), Stage::Asked) };
        match task {
            Task::Choice { choices, right } => {
                self.view(1);
                return self.choices(choices, *right as usize - 1, shuffle);
            }
            Task::Search(start) => {
                self.is_wide = true;
                self.figure(
                    "",
                    board_picture(&Showing { task, response: &Response::default(), stage: Stage::Asked, naming }),
                );
                let mut picture = Picture::new(520.0, 280.0, Tone::Panel, say!("export-search-tree"));
                let area = rect(0.0, 0.0, picture.width, picture.height);
                tree::draw(picture.layer(area), area.inset(6.0), start, naming, self.is_key);
                self.figure("second", picture);
                self.body.push_str("<div>");
                self.scratch(start.start(), turn::leaves(start), naming);
                self.body.push_str("</div>");
            }
            _ if task.board().is_some() => self.figure("", board_picture(&Showing { task, response, stage, naming })),
            _ => self.paragraph("rules", &self.run_name()),
        }
        if self.is_key || matches!(task, Task::Number { .. }) {
            self.answer(&words::key(task, naming));
        }
    }

    /// For a run that has no board to show.
    fn run_name(&self) -> String {
        sentences([say!("export-lesson", lesson = self.player.info().title), paper::settings(self.player)])
    }

    /// A small board for each leaf of the search. Their number says nothing, since a worksheet has some to spare.
    fn scratch(&mut self, start: &Board, leaves: Vec<Vec<Cell>>, naming: Naming) {
        let spare = leaves.len().next_multiple_of(*TURNS_BACK.end());
        let boards = if self.is_key { leaves } else { vec![start.queens().to_vec(); spare] };
        for queens in boards {
            let task = Task::Clash(Board::new(start.n(), queens, start.blocked().to_vec()));
            self.figure(
                "scratch",
                board_picture(&Showing { task: &task, response: &Response::default(), stage: Stage::Asked, naming }),
            );
        }
    }

    fn choices(&mut self, choices: &[String], right: usize, shuffle: Option<u64>) {
        let mut order: Vec<usize> = (0..choices.len()).collect();
        shuffle.into_iter().for_each(|seed| Rng::new(seed).shuffle(&mut order));
        self.body.push_str("<ol type=\"A\">");
        for &index in &order {
            _ = write!(self.body, "<li>{}</li>", escaped(&choices[index]));
        }
        self.body.push_str("</ol>");
        let letter = ('A'..).zip(order).find(|&(_, index)| index == right).map_or('A', |found| found.0);
        self.answer(&say!("export-right-letter", letter = letter.to_string()));
    }
}

fn board_picture(showing: &Showing) -> Picture {
    let n = showing.task.n();
    let mut picture = Picture::new(BOARD.0, BOARD.1, Tone::Panel, say!("board-label", n));
    let area = rect(0.0, 0.0, BOARD.0, BOARD.1);
    showing.draw(picture.layer(area), area);
    picture
}
