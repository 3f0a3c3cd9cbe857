//! The player as JSON: `el.state` for hosts, and the view that the element renders. `www/view.ts` has the types.

use queens_core::json::{Json, Object};
use queens_core::spec::{Key, Kind};
use queens_core::text::capitalised;

use super::Player;
use super::clock::Speed;
use super::settings::FIXTURES;
use crate::geometry::Rect;
use crate::keys::{LABELS, NOTATION, THEME, TOUR};
use crate::lessons;
use crate::theme::Tone;
use crate::view::{Action, Block, Control, Item, Pane, View};

impl Json for Tone {
    fn write(&self, out: &mut String) {
        self.name().write(out);
    }
}

impl Json for Action {
    fn write(&self, out: &mut String) {
        (&self.name, &self.value).write(out);
    }
}

impl Json for Rect {
    fn write(&self, out: &mut String) {
        [self.x, self.y, self.w, self.h].as_slice().write(out);
    }
}

impl Json for Item {
    fn write(&self, out: &mut String) {
        let item = Object::new().with("text", &self.text).with("detail", &self.detail).with("tone", self.tone);
        item.with("active", self.active).with("action", &self.action).write(out);
    }
}

fn tagged(kind: &str) -> Object {
    Object::new().with("kind", kind)
}

impl Player {
    /// With more than `most_queens`, `queens` is null.
    pub fn state_json(&self, most_queens: usize) -> String {
        let timeline = self.lesson.timeline();
        let names = timeline.map_or(&[][..], |timeline| timeline.events());
        let count = |kind| timeline.map_or(0, |timeline| timeline.tally().count(kind));
        let counters = names.iter().enumerate().fold(Object::new(), |all, (kind, name)| all.with(name, count(kind)));
        Object::new()
            .with("step", self.step())
            .with("total", self.total())
            .with("event", timeline.and_then(|timeline| timeline.tally().last()).map(|kind| names[kind]))
            .with("detail", self.lesson.detail())
            .with("queens", Some(self.lesson.queens()).filter(|queens| queens.len() <= most_queens))
            .with("counters", counters)
            .with("narration", self.narration().text)
            .text()
    }

    pub fn view_json(&self) -> String {
        let mut view = self.lesson.view(self.context());
        view.more.extend([&NOTATION, &LABELS, &THEME].map(Control::Setting));
        let narration = self.narration();
        let narration = Object::new()
            .with("badge", narration.badge)
            .with("tone", narration.tone)
            .with("text", narration.text)
            .with("replies", self.controls(&view.replies));
        let options = Object::new()
            .with("walkthrough", self.walkthrough())
            .with("walkthroughs", self.info.walkthroughs)
            .with("toolbar", self.controls(&view.toolbar))
            .with("more", self.controls(&view.more));
        let stop = self.spec.int(&TOUR) as usize;
        let caption = stop.checked_sub(1).and_then(|index| self.info.tour.get(index)).map(|stop| stop.0);
        Object::new()
            .with("lesson", self.info.id)
            .with("lessons", lessons::ALL.iter().map(|info| (info.id, info.title)).collect::<Vec<_>>())
            .with("revision", self.revision)
            .with("theme", self.spec.text(&THEME))
            .with("error", &self.error)
            .with("errors", self.errors)
            .with("tour", Object::new().with("stop", stop).with("stops", self.info.tour.len()).with("caption", caption))
            .with("options", self.shows("options").then_some(options))
            .with("columns", self.columns(&view))
            .with("panes", self.pane_choices(&view))
            .with("narration", narration.with("shown", self.shows("narration")))
            .with("transport", self.transport(&view))
            .text()
    }

    fn transport(&self, view: &View) -> Option<Object> {
        let timeline = self.lesson.timeline()?;
        let (from, reach) = self.scrubber();
        let speed = self.speed();
        let mut speeds = Speed::OFFERED.to_vec();
        speeds.extend((!speeds.contains(&speed)).then_some(speed));
        let transport = Object::new()
            .with("shown", self.shows("transport"))
            .with("step", self.step())
            .with("from", from)
            .with("reach", reach)
            .with("complete", reach == self.range().1)
            .with("playing", self.is_playing())
            .with("fast", self.clock.is_fast())
            .with("seeking", timeline.is_seeking())
            .with("indexing", timeline.is_indexing())
            .with("speed", speed)
            .with("speeds", speeds)
            .with("by", self.stop().map(|stop| stop.id))
            .with("stops", self.lesson.stops().iter().map(|stop| (stop.id, stop.label)).collect::<Vec<_>>())
            .with("marks", self.lesson.marks().iter().map(|mark| mark.label).collect::<Vec<_>>())
            .with("conceal", view.conceal)
            .with("controls", self.controls(&view.transport));
        Some(transport)
    }

    fn columns(&self, view: &View) -> Vec<Object> {
        let columns = view.columns.iter().filter_map(|column| {
            let panes: Vec<_> = column.panes.iter().filter(|pane| self.shows(pane.id)).map(|p| self.pane(p)).collect();
            (!panes.is_empty()).then(|| Object::new().with("weight", column.weight).with("panes", panes))
        });
        columns.collect()
    }

    /// Every part that could be shown or hidden now.
    fn pane_choices(&self, view: &View) -> Vec<Object> {
        let panes = view.columns.iter().flat_map(|column| &column.panes).map(|pane| (pane.id, pane.title.as_str()));
        let choice = |(id, title): (&str, &str)| {
            let title = capitalised(if title.is_empty() { id } else { title });
            Object::new().with("id", id).with("title", title).with("shown", self.shows(id))
        };
        panes.chain(FIXTURES.map(|id| (id, ""))).map(choice).collect()
    }

    fn pane(&self, pane: &Pane) -> Object {
        let canvas = pane.canvas.as_ref().map(|canvas| {
            Object::new().with("label", &canvas.label).with("aspect", canvas.aspect).with("mostZoom", canvas.most_zoom)
        });
        Object::new()
            .with("id", pane.id)
            .with("title", &pane.title)
            .with("framed", pane.framed)
            .with("hint", &pane.hint)
            .with("grow", pane.grow)
            .with("controls", self.controls(&pane.controls))
            .with("canvas", canvas)
            .with("blocks", pane.blocks.iter().map(|block| self.block(block)).collect::<Vec<_>>())
    }

    fn block(&self, block: &Block) -> Object {
        match block {
            Block::Text(text, tone) => tagged("text").with("text", text).with("tone", tone),
            Block::Heading(text, tone) => tagged("heading").with("text", text).with("tone", tone),
            Block::Rows(rows) => tagged("rows").with("rows", rows),
            Block::Code { lines, current } => tagged("code").with("lines", lines).with("current", current),
            Block::List(items) => tagged("list").with("items", items),
            Block::Chips(items) => tagged("chips").with("items", items),
            Block::Controls(controls) => tagged("controls").with("controls", self.controls(controls)),
            Block::Editor { key, placeholder } => {
                let most = if let Kind::Text(most) = key.kind { most } else { 0 };
                let editor = tagged("editor").with("key", key.name).with("label", key.label);
                editor.with("placeholder", placeholder).with("most", most)
            }
            Block::Progress(label, fraction) => tagged("progress").with("label", label).with("fraction", fraction),
        }
    }

    fn controls(&self, controls: &[Control]) -> Vec<Object> {
        let control = |control: &Control| match control {
            Control::Setting(key) => self.setting(key, self.spec.text(key)),
            Control::SettingAt(key, value) => self.setting(key, value),
            Control::Menu(label, items) => tagged("menu").with("label", label).with("items", items),
            Control::Button(button) => tagged("button")
                .with("label", &button.label)
                .with("action", &button.action)
                .with("enabled", button.enabled)
                .with("primary", button.primary)
                .with("pressed", button.pressed)
                .with("shortcut", button.shortcut),
        };
        controls.iter().map(control).collect()
    }

    fn setting(&self, key: &Key, value: &str) -> Object {
        // A field goes on showing what was typed into it, even if that was refused.
        let typed = self.given.get(key.name).filter(|_| self.error.is_some()).unwrap_or(value);
        let setting = match key.kind {
            Kind::Int(least, most) => tagged("number").with("least", least).with("most", most).with("typed", typed),
            Kind::Choice(choices) => tagged("choice").with("choices", choices),
            Kind::Flag => tagged("flag"),
            Kind::Text(_) => tagged("field").with("typed", typed),
        };
        setting.with("key", key.name).with("label", key.label).with("value", value)
    }
}
