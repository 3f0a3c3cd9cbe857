//! Going through a sheet's items, one variant after another.

use queens_core::Board;
use queens_core::internal::rng::Rng;
use queens_player::keys::{TOUR, VARIANT};
use queens_player::{Link, Player, Problem, Registry};
use queens_scene::svg::escaped;
use queens_tasks::Response;
use queens_words::{Phrase, phrase, say};

use super::article::{self, Article};
use super::plan::{Item, Role, plan};
use crate::error::{ExportError, Limit};
use crate::format::Format;
use crate::paper;
use crate::picture::Picture;
use crate::progress::{Size, Turn, Unit};
use crate::request::Request;
use crate::waiting::Waiting;

const MOST_TASKS: u64 = 2000;
/// The quanta that one item gets. A picture is then drawn with what has been found.
const PATIENCE: u32 = 6000;

/// An item whose lesson is on its way to what it shows.
struct Opening {
    player: Player,
    waiting: Waiting,
    is_varied: bool,
    quanta: u32,
}

pub struct Sheet {
    lessons: Registry,
    subject: Phrase,
    /// The viewer's notation, and the like.
    preferences: Link,
    items: Vec<Item>,
    /// The seed of each variant. The first is the one that was asked for.
    seeds: Vec<u32>,
    /// The articles of each variant so far.
    variants: Vec<Vec<String>>,
    opening: Option<Opening>,
    /// The board and the key of the latest question of ours.
    latest: Option<(Option<Board>, Response)>,
    /// How many finished variants have been handed over.
    written: usize,
    /// What is wrong with the stops that are broken.
    pub broken: Vec<Problem>,
}

impl Sheet {
    pub fn new(player: &Player, request: &Request) -> Result<Self, ExportError> {
        let (items, is_practice) = (plan(player, request.format), player.spec().get(&TOUR) == 0);
        let tasks = items.len() as u64 * u64::from(request.variants);
        if tasks > MOST_TASKS {
            return Err(ExportError::TooLarge(Size::Items(tasks, Unit::Task), Limit::Tasks(MOST_TASKS)));
        }
        let first = request.seed.or(player.spec().given(&VARIANT).filter(|_| is_practice)).unwrap_or(1);
        let mut rng = Rng::new(first.into());
        let seeds = [first].into_iter().chain((1..request.variants).map(|_| rng.next_u64() as u32)).collect();
        let subject = if player.own_tour().is_some() && !is_practice {
            phrase!("export-tour-subject")
        } else {
            player.info().title
        };
        Ok(Self {
            lessons: player.lessons(),
            subject,
            preferences: player.preferences(),
            items,
            seeds,
            variants: vec![Vec::new()],
            opening: None,
            latest: None,
            written: 0,
            broken: Vec::new(),
        })
    }

    fn is_made(&self) -> bool {
        self.variants.len() > self.seeds.len()
    }

    pub fn size(&self) -> Option<Size> {
        self.is_made().then(|| Size::Items((self.items.len() * self.seeds.len()) as u64, Unit::Task))
    }

    pub fn fraction(&self) -> f64 {
        (self.variants.len() - 1) as f64 / self.seeds.len() as f64
    }

    /// `sample` becomes the first picture of the sheet.
    pub fn work(&mut self, request: &Request, sample: &mut Picture) -> Result<Turn, ExportError> {
        if self.is_made() {
            return Ok(self.write(request));
        }
        let (variant, index) = (self.variants.len() - 1, self.variants[self.variants.len() - 1].len());
        if index == self.items.len() {
            match &self.variants[..] {
                [first] if first.is_empty() => return Err(ExportError::NoTasks),
                [first, others @ ..]
                    if variant + 1 == self.seeds.len() && variant > 0 && others.iter().all(|other| other == first) =>
                {
                    return Err(ExportError::NothingVaries);
                }
                _ => self.variants.push(Vec::new()),
            }
            return Ok(Turn::Busy);
        }
        let Some(opening) = &mut self.opening else {
            self.open(index, variant > 0 && !self.items.iter().any(Item::varies));
            return Ok(Turn::Busy);
        };
        opening.quanta += 1;
        if opening.quanta < PATIENCE
            && (opening.player.approach() || opening.waiting.work(&mut opening.player).unwrap_or(false))
        {
            return Ok(Turn::Busy);
        }
        let Some(Opening { mut player, mut waiting, is_varied, .. }) = self.opening.take() else {
            return Ok(Turn::Busy);
        };
        waiting.give_up(&mut player);
        let is_broken = !player.problems().is_empty();
        if is_broken && is_varied {
            self.open(index, false);
            return Ok(Turn::Busy);
        }
        let shuffle = (variant > 0).then(|| u64::from(self.seeds[variant]) << 8 | index as u64);
        let Article { html, picture } = article::write(&self.items[index], &player, request, shuffle);
        let is_made = matches!(self.items[index], Item::Stop { role: Role::Made, .. });
        // Neighbouring stops often show the same position.
        let task = player.lesson().task().map(|task| (task.board(), task.key()));
        if is_made && variant == 0 && (is_broken || std::mem::replace(&mut self.latest, task.clone()) == task) {
            match self.items[index].fallback().filter(|_| is_broken) {
                Some(other) => self.items[index] = other,
                None => _ = self.items.remove(index),
            }
            return Ok(Turn::Busy);
        }
        if let Some(picture) = picture.filter(|_| sample.title.is_empty()) {
            *sample = picture;
        }
        self.broken.extend(self.items[index].problem(&player).filter(|_| variant == 0));
        self.variants[variant].push(html);
        Ok(Turn::Busy)
    }

    fn open(&mut self, index: usize, is_varied: bool) {
        let link = self.items[index].link(self.seeds[self.variants.len() - 1], is_varied);
        let player = Player::new(self.lessons, &self.preferences.clone().under(&link));
        self.opening = Some(Opening { player, waiting: Waiting::default(), is_varied, quanta: 0 });
    }

    /// One variant, with what comes before the first and after the last.
    fn write(&mut self, request: &Request) -> Turn {
        let Some(articles) = self.variants.get(self.written).filter(|_| self.written < self.seeds.len()) else {
            return Turn::Done;
        };
        self.written += 1;
        let title = paper::title(request, self.subject);
        let head = if self.written == 1 { paper::head(&title, article::STYLE) } else { String::new() };
        let variant = match self.seeds.len() {
            1 => String::new(),
            variants => {
                let text = say!("export-variant", variant = self.written, variants, seed = self.seeds[0].to_string());
                format!("<p>{}</p>", escaped(&text))
            }
        };
        let name = if request.format == Format::Worksheet { paper::name_line() } else { String::new() };
        let end = if self.written == self.seeds.len() { "</body>\n</html>\n" } else { "" };
        Turn::Text(format!(
            "{head}<section><header><h1>{title}</h1>{variant}{name}</header>\n{}</section>\n{end}",
            articles.concat()
        ))
    }
}
