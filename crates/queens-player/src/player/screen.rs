//! The player as the element and its host see it.

use queens_scene::theme::Tone;
use queens_tasks::{Ask, words};
use queens_words::number::grouped;

use queens_words::{Phrase, say};

use super::settings::FIXTURES;
use super::state::Player;
use crate::action::{Action, Way};
use crate::exercise;
use crate::fields::Fields;
use crate::key::{Flag, Key, Kind, Text, Typed};
use crate::keys::{LABELS, NOTATION, STOPS, THEME};
use crate::registry::STOP_PANE;
use crate::screen::{self, KeyName, Standing, labelled};
use crate::speed::Speed;
use crate::tour::question::WHY;
use crate::tour::{Marks, Outcome, Stop};
use crate::transport::Transport;
use crate::view::{Block, Button, Control, Narration, Pane, View};

impl Player {
    /// With more than `most_queens`, the queens are left out.
    pub fn state(&self, most_queens: usize) -> screen::State {
        let timeline = self.lesson.timeline();
        let counters = |timeline: &dyn Transport| {
            let events = timeline.events().iter().enumerate();
            events.fold(Fields::new(), |all, (kind, name)| all.with(name, timeline.tally().count(kind)))
        };
        let queens = self.lesson.queens();
        let numbered = || queens.iter().map(|queen| (queen.row + 1, queen.col + 1)).collect();
        screen::State {
            step: self.step(),
            total: self.total(),
            event: timeline.and_then(Transport::event),
            detail: self.lesson.detail(),
            queens: (queens.len() <= most_queens).then(numbered),
            counters: timeline.map(counters).unwrap_or_default(),
            narration: self.narration().text,
            score: self.score(),
            finding: self.has_program().then(|| self.lesson.finding()),
        }
    }

    pub fn screen(&self) -> screen::View {
        let view = self.lesson.view(self.context());
        let panes = self.parts(&view);
        let View { toolbar, mut more, columns, transport, replies, conceal } = view;
        more.extend([
            Control::Setting(&NOTATION),
            Control::Setting(&LABELS),
            Control::setting_at(&THEME, self.theme()),
        ]);
        let options = || screen::Options {
            walkthrough: self.walkthrough(),
            walkthroughs: labelled(self.info.walkthroughs.iter().map(|&(label, link)| (link, label))),
            toolbar: self.controls(toolbar),
            more: self.controls(more),
        };
        let columns = columns.into_iter().filter_map(|column| {
            let shown = column.panes.into_iter().filter(|pane| self.shows(pane.id));
            let panes: Vec<_> = shown.map(|pane| self.pane(pane)).collect();
            (!panes.is_empty()).then_some(screen::Column { weight: column.weight, panes })
        });
        let Narration { badge, tone, text, .. } = self.narration();
        let replies = self.controls(replies);
        screen::View {
            lesson: self.info.id,
            lessons: self.lessons.0.iter().map(|info| (info.id, info.title.text(), info.purpose.text())).collect(),
            revision: self.revision,
            has_program: self.has_program(),
            theme: self.theme(),

            error: self.error(),
            errors: self.refusals,
            tour: self.tour_on_screen(),
            undo: screen::Undo {
                can_undo: self.can_retrace(Way::Undo),
                offer: self.history.offer,
                edition: self.history.edition,
            },
            visits: self.visits,
            options: (self.shows("options") && !self.own_stop().is_some_and(Stop::is_question)).then(options),
            columns: columns.collect(),
            panes,
            narration: screen::Narration { shown: self.shows("narration"), badge, tone, text, replies },
            transport: self.transport(transport, conceal),
        }
    }

    /// The words of the stop on show. A question that its author has not worded gets ours.
    pub fn stop_text(&self) -> Option<String> {
        let place = self.tour_place();
        let tour = (place > 0).then(|| self.tour())?;
        let stop = tour.stop(place)?;
        Some(match (self.lesson.task().filter(|_| self.posed.is_some()), stop.ask()) {
            _ if !stop.text.trim().is_empty() => stop.text.clone(),
            (Some(task), _) => words::question(task, self.context().naming(task.n())),
            (_, Some(Ask::Mend)) => say!("exercise-mend"),
            _ => String::new(),
        })
    }

    fn tour_on_screen(&self) -> screen::Tour {
        let (place, marks) = (self.tour_place(), self.marks());
        let named = (place > 0).then(|| self.tour().stop(place)?.keys.get(STOP_PANE).map(str::to_owned)).flatten();
        let pane = self.info.panes.iter().copied().find(|&pane| named.as_deref() == Some(pane));
        // An exercise has a pane for the author's reason, and a program that is mended has only the caption.
        let is_mended =
            self.own_stop().and_then(Stop::ask) == Some(Ask::Mend) && marks.outcome(place) == Some(Outcome::Right);
        let why = self.own_stop().filter(|_| is_mended).and_then(|stop| stop.keys.get(WHY.name));
        let is_shipped = self.lessons.shipped(self.spec.get(&STOPS)).is_some();
        let own = self.own_tour().map(|tour| screen::OwnTour {
            title: tour.title.clone(),
            is_authors: !is_shipped && self.own_stop().is_some_and(|stop| !stop.text.trim().is_empty()),
            is_shipped,
            score: marks.score(tour),
            open: marks.open(tour).count(),
            resume: marks.open(tour).next().filter(|_| marks != Marks::default()),
            question: self.own_stop().filter(|stop| stop.is_question()).map(|_| match marks.outcome(place) {
                None => Standing::Open,
                Some(Outcome::Right) => Standing::Right,
                Some(Outcome::Wrong) => Standing::Wrong,
                Some(Outcome::Broken) => Standing::Broken,
            }),
        });
        screen::Tour {
            stop: place,
            stops: self.own_tour().map_or(self.info.tour.len(), |tour| tour.stops.len()),
            caption: why.map(str::to_owned).or_else(|| self.stop_text()),
            pane: self.posed.map(|_| exercise::PANE).or(pane),
            own,
        }
    }

    fn transport(&self, controls: Vec<Control>, conceal: bool) -> Option<screen::Transport> {
        let timeline = self.lesson.timeline()?;
        let (from, reach) = self.scrubber();
        let speed = self.clock.speed;
        let unusual = (!Speed::OFFERED.contains(&speed)).then_some(&speed);
        Some(screen::Transport {
            shown: self.shows("transport"),
            step: self.step(),
            from,
            reach,
            step_text: grouped(self.step()),
            reach_text: grouped(reach),
            complete: reach == self.range().1,
            playing: self.is_playing(),
            fast: self.clock.is_fast(),
            seeking: timeline.is_seeking(),
            indexing: timeline.is_indexing(),
            speed: speed.to_string(),
            speeds: Speed::OFFERED.iter().chain(unusual).map(|speed| (speed.to_string(), speed.label())).collect(),
            by: self.step_size().map(|size| size.id),
            sizes: labelled(self.lesson.step_sizes().iter().map(|size| (size.id, size.label))),
            marks: self.lesson.marks().iter().map(|mark| mark.label.text()).collect(),
            conceal,
            controls: self.controls(controls),
        })
    }

    fn parts(&self, view: &View) -> Vec<screen::Part> {
        let panes = view.panes().filter(|pane| pane.id != exercise::PANE);
        let named = panes.map(|pane| (pane.id, pane.name.clone())).chain(labelled(FIXTURES));
        named.map(|(id, title)| screen::Part { id, title, shown: self.shows(id) }).collect()
    }

    fn pane(&self, pane: Pane) -> screen::Pane {
        let Pane { id, title, name, framed, hint, controls, canvas, blocks, grow } = pane;
        let blocks = blocks.into_iter().map(|block| self.block(block)).collect();
        screen::Pane { id, title, name, framed, hint, grow, controls: self.controls(controls), canvas, blocks }
    }

    fn block(&self, block: Block) -> screen::Block {
        match block {
            Block::Text(text, tone) => screen::Block::Text { text, tone },
            Block::Quotation(text) => screen::Block::Quotation { text },
            Block::Invitation(text) => screen::Block::Text { text: text.into(), tone: Tone::Muted },
            Block::Choices(items) => screen::Block::Choices { items },
            Block::Heading(text, tone) => screen::Block::Heading { text, tone },
            Block::Rows(rows) => screen::Block::Rows { rows },
            Block::Code { lines, current } => screen::Block::Code { lines, current },
            Block::List(items) => screen::Block::List { items },
            Block::Chips(items) => screen::Block::Chips { items },
            Block::Controls(controls) => screen::Block::Controls { controls: self.controls(controls) },
            Block::Editor { key, placeholder } => editor(key, placeholder, None),
            Block::Source { key, runner, placeholder, current, suspects } => {
                editor(key, placeholder, Some(screen::Source { runner, current, suspects }))
            }
            Block::Progress(label, fraction) => screen::Block::Progress { label, fraction },
        }
    }

    fn controls(&self, controls: Vec<Control>) -> Vec<screen::Control> {
        let control = |control| match control {
            Control::Setting(key) => self.setting(key, self.spec.spelled(key)),
            Control::SettingAt(key, value) => self.setting(key, &value),
            Control::Menu(label, items) => {
                let chosen = items.iter().position(|(_, action)| self.is_in_force(action));
                screen::Control::Menu { label, items, chosen }
            }
            // Only the player knows all that there is to take back.
            Control::Button(button @ Button { action: Action::Retrace(way), .. }) => {
                screen::Control::Button(button.enabled(self.can_retrace(way)))
            }
            Control::Button(button) => screen::Control::Button(button),
        };
        controls.into_iter().map(control).collect()
    }

    fn is_in_force(&self, action: &Action) -> bool {
        matches!(action, Action::Set(keys) if keys.pairs().all(|(key, value)| self.given(key) == value))
    }

    fn setting(&self, key: &Key, value: &str) -> screen::Control {
        let typed = self.given.get(key.name).filter(|_| !self.problems.is_empty()).unwrap_or(value).to_owned();
        let setting = screen::Setting { key: KeyName(key.name), label: key.label.text(), value: value.into() };
        match key.values.kind() {
            Kind::Whole(least, most) => screen::Control::Number { setting, least, most, typed },
            Kind::Choice(choices) => screen::Control::Choice { setting, choices: labelled(choices) },
            Kind::Flag => screen::Control::Flag { setting, on: Flag.read(value) },
            Kind::Text(_) | Kind::Speed => screen::Control::Field { setting, typed },
        }
    }
}

fn editor(key: &Key<Text>, placeholder: Phrase, source: Option<screen::Source>) -> screen::Block {
    let (label, placeholder, most) = (key.label.text(), placeholder.text(), key.values.most());
    screen::Block::Editor(screen::EditorBlock { key: KeyName(key.name), label, placeholder, most, source })
}
