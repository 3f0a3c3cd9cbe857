//! A picture as a list of shapes. Every back end paints the same list.

use queens_core::Cell;
use serde::Serialize;

use crate::geometry::{Point, Rect, rect};
use crate::theme::Tone;
use crate::typeset::text_width;

/// Our queen, as SVG path data in a 100×100 box around the origin.
pub const QUEEN_PATH: &str = "M-23 20L-32-15L-16 1L-12-24L0-3L12-24L16 1L32-15L23 20Z\
    M-22 24H22Q25 24 25 27V32Q25 35 22 35H-22Q-25 35-25 32V27Q-25 24-22 24Z\
    M-38-20a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0ZM-17.5-29a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0Z\
    M6.5-29a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0ZM27-20a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0Z";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// With this corner radius.
    Rect(Rect, f64),
    /// Many rectangles in one colour: far cheaper than one shape each.
    Rects(Vec<Rect>),
    Circle(Point, f64),
    /// Joined points, closed or not.
    Path(Vec<Point>, bool),
    /// Many separate lines in one colour.
    Segments(Vec<[Point; 2]>),
    /// One line of text, centred vertically on `at`.
    Text {
        at: Point,
        text: String,
        size: f64,
        align: Align,
        bold: bool,
        mono: bool,
    },
    /// A queen that fits a cell of this side. Her outline is painted behind her.
    Queen(Point, f64),
    /// Confines the shapes that follow to a rectangle, in place of any earlier clip.
    Clip(Option<Rect>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub fill: Option<Tone>,
    /// With its width.
    pub stroke: Option<(Tone, f64)>,
    pub dashed: bool,
    pub alpha: f64,
}

impl Shape {
    pub fn fill(&mut self, tone: Tone) -> &mut Self {
        self.fill = Some(tone);
        self
    }

    pub fn stroke(&mut self, tone: Tone, width: f64) -> &mut Self {
        self.stroke = Some((tone, width));
        self
    }

    pub fn dashed(&mut self) -> &mut Self {
        self.dashed = true;
        self
    }

    /// Multiplies the opacity.
    pub fn alpha(&mut self, alpha: f64) -> &mut Self {
        self.alpha *= alpha.clamp(0.0, 1.0);
        self
    }

    /// Rounds a rectangle's corners.
    pub fn round(&mut self, by: f64) -> &mut Self {
        if let Form::Rect(area, radius) = &mut self.form {
            *radius = by.min(area.w / 2.0).min(area.h / 2.0).max(0.0);
        }
        self
    }

    /// Sets which part of a text stands at its point. The default is its centre.
    pub fn align(&mut self, side: Align) -> &mut Self {
        if let Form::Text { align, .. } = &mut self.form {
            *align = side;
        }
        self
    }

    /// Makes a text smaller, if it would be wider than this. A translation can be half as long again as the English.
    pub fn within(&mut self, width: f64) -> &mut Self {
        if let Form::Text { text, size, .. } = &mut self.form {
            *size = size.min(width.max(1.0) / text_width(text, 1.0));
        }
        self
    }

    pub fn bold(&mut self) -> &mut Self {
        if let Form::Text { bold, .. } = &mut self.form {
            *bold = true;
        }
        self
    }

    pub fn mono(&mut self) -> &mut Self {
        if let Form::Text { mono, .. } = &mut self.form {
            *mono = true;
        }
        self
    }

    /// The lengths of a dash and a gap, for a dashed stroke.
    pub fn dashes(&self) -> Option<[f64; 2]> {
        self.stroke.filter(|_| self.dashed).map(|(_, width)| [width.max(1.5) * 1.2, width.max(1.5) * 2.2])
    }
}

/// A place to click, tap or reach with the arrow keys.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit<A> {
    pub area: Rect,
    pub action: A,
    /// Shown on hover and read out on focus.
    pub label: String,
    /// Where it stands among the others, if they are the nodes of a tree.
    pub lineage: Option<Lineage>,
}

/// What a screen reader says of a node of a tree, beside its label. The numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lineage {
    pub level: usize,
    pub position: usize,
    pub siblings: usize,
    pub has_children: bool,
}

/// Where an `n`×`n` board lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Grid {
    pub area: Rect,
    pub n: u32,
}

impl Grid {
    /// The side of one cell.
    pub fn side(self) -> f64 {
        self.area.w / f64::from(self.n)
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let side = self.side();
        rect(self.area.x + f64::from(cell.col) * side, self.area.y + f64::from(cell.row) * side, side, side)
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.cell(cell).centre()
    }

    /// The rectangle from one cell to another that is not above or left of it.
    pub fn span(self, first: Cell, last: Cell) -> Rect {
        let (first, last) = (self.cell(first), self.cell(last));
        rect(first.x, first.y, last.right() - first.x, last.bottom() - first.y)
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let index = |offset: f64| ((offset / self.side()) as u32).min(self.n - 1);
        self.area.contains(at).then(|| Cell::new(index(at.y - self.area.y), index(at.x - self.area.x)))
    }
}

/// One pane's picture, back to front. `A` is what choosing a hit region does, which a scene only carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene<A> {
    pub shapes: Vec<Shape>,
    /// Later hits lie on top.
    pub hits: Vec<Hit<A>>,
    /// The board whose cells can be pointed at, clicked and read by a screen reader.
    pub grid: Option<Grid>,
    /// The height of the whole picture, if it is taller than the pane. Draw it moved up by the frame's `scroll`.
    pub scroll_height: Option<f64>,
    /// The top and bottom of a part of that whole picture, which is scrolled into sight whenever this changes.
    pub reveal: Option<(f64, f64)>,
    /// The part that the step is about. A pane that has been panned away from it comes back when the step changes.
    pub focus: Option<Rect>,
    /// Whether a picture that keeps its own framing shows less than the whole.
    pub is_zoomed: bool,
    /// The width and height at which it is best printed, if it has an opinion.
    pub paper_size: Option<(f64, f64)>,
}

impl<A> Default for Scene<A> {
    fn default() -> Self {
        Self {
            shapes: Vec::new(),
            hits: Vec::new(),
            grid: None,
            scroll_height: None,
            reveal: None,
            focus: None,
            is_zoomed: false,
            paper_size: None,
        }
    }
}

impl<A> Scene<A> {
    fn add(&mut self, form: Form) -> &mut Shape {
        self.shapes.push_mut(Shape { form, fill: None, stroke: None, dashed: false, alpha: 1.0 })
    }

    pub fn rect(&mut self, area: Rect) -> &mut Shape {
        self.add(Form::Rect(area, 0.0))
    }

    pub fn rects(&mut self, areas: Vec<Rect>) -> &mut Shape {
        self.add(Form::Rects(areas))
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Shape {
        self.add(Form::Circle(centre, radius.max(0.0)))
    }

    pub fn line(&mut self, from: Point, to: Point) -> &mut Shape {
        self.path(vec![from, to])
    }

    pub fn path(&mut self, points: Vec<Point>) -> &mut Shape {
        self.add(Form::Path(points, false))
    }

    pub fn polygon(&mut self, points: Vec<Point>) -> &mut Shape {
        self.add(Form::Path(points, true))
    }

    pub fn segments(&mut self, segments: Vec<[Point; 2]>) -> &mut Shape {
        self.add(Form::Segments(segments))
    }

    /// Centred on `at`, in ink.
    pub fn text(&mut self, at: Point, size: f64, text: &str) -> &mut Shape {
        let (text, align) = (text.into(), Align::Centre);
        self.add(Form::Text { at, text, size, align, bold: false, mono: false }).fill(Tone::Ink)
    }

    pub fn queen(&mut self, centre: Point, side: f64) -> &mut Shape {
        self.add(Form::Queen(centre, side)).fill(Tone::Queen).stroke(Tone::Halo, side * 0.035)
    }

    pub fn clip(&mut self, area: Option<Rect>) {
        self.add(Form::Clip(area));
    }

    pub fn hit(&mut self, area: Rect, action: A, label: String) -> &mut Hit<A> {
        self.hits.push_mut(Hit { area, action, label, lineage: None })
    }

    /// Draws with `draw`, at a fraction of the opacity.
    pub fn faded(&mut self, alpha: f64, draw: impl FnOnce(&mut Self)) {
        let first = self.shapes.len();
        draw(self);
        self.shapes[first..].iter_mut().for_each(|shape| _ = shape.alpha(alpha));
    }
}
