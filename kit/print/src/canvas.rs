//! Drawing on one page, in points from its top left corner.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use crate::text::{self, Font};

pub(crate) const BLACK: f32 = 0.0;
pub(crate) const DARK: f32 = 0.35;
pub(crate) const LIGHT: f32 = 0.75;
pub(crate) const WHITE: f32 = 1.0;

/// How far along a quarter circle's tangents its Bézier handles lie.
const HANDLE: f32 = 0.5523;
/// The height of Helvetica's digits, at a size of 1.
const DIGIT_HEIGHT: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Takes a strip off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let top = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        top
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.y + self.height, height, ..*self }
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.x + self.width, width, ..*self }
    }

    /// One of `cols` by `rows` equal parts.
    pub fn part(self, (cols, rows): (usize, usize), col: usize, row: usize) -> Self {
        let (width, height) = (self.width / cols as f32, self.height / rows as f32);
        Self { x: self.x + width * col as f32, y: self.y + height * row as f32, width, height }
    }

    /// The area of this size that has the same centre.
    pub fn centred(self, width: f32, height: f32) -> Self {
        let (x, y) = self.centre();
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }
}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub font: Font,
    pub size: f32,
    pub grey: f32,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { font: Font::Plain, size, grey: BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { font: Font::Bold, ..Self::plain(size) }
    }

    pub fn grey(self, grey: f32) -> Self {
        Self { grey, ..self }
    }
}

pub(crate) struct Canvas(Content);

/// Hundredths of a point are finer than any printer, and keep the file short.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl Canvas {
    pub fn new(page_height: f32) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page_height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self(content)
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().to_vec()
    }

    fn put(&mut self, text: &str, x: f32, middle: f32, style: Style) {
        let baseline = middle + style.size * DIGIT_HEIGHT / 2.0;
        self.0.set_fill_gray(style.grey).begin_text().set_font(style.font.name(), round(style.size));
        self.0
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, round(x), round(baseline)])
            .show(Str(&text::encode(text)))
            .end_text();
    }

    /// Writes a line from the left of an area, cut short if need be.
    pub fn text(&mut self, text: &str, area: Area, style: Style) {
        self.put(&text::cut(text, area.width / style.size), area.x, area.centre().1, style);
    }

    /// Writes a line in the middle of an area, smaller if need be, and returns its size.
    pub fn centred_text(&mut self, text: &str, area: Area, style: Style) -> f32 {
        let (size, (x, y)) = (style.size.min(area.width / text::width(text)), area.centre());
        self.put(text, x - size * text::width(text) / 2.0, y, Style { size, ..style });
        size
    }

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, grey: f32) {
        self.0.set_line_width(round(width)).set_stroke_gray(grey).move_to(round(points[0].0), round(points[0].1));
        for &(x, y) in &points[1..] {
            self.0.line_to(round(x), round(y));
        }
        self.0.stroke();
    }

    /// Draws a box with round corners, and fills it if `fill` is given.
    pub fn rounded(&mut self, area: Area, radius: f32, (width, grey): (f32, f32), fill: Option<f32>) {
        let (left, top, right, bottom) = (area.x, area.y, area.x + area.width, area.y + area.height);
        self.0.set_line_width(round(width)).set_stroke_gray(grey).set_fill_gray(fill.unwrap_or(WHITE));
        self.0.move_to(round(left + radius), round(top));
        // Each corner, with the way that the outline comes to it. It leaves a quarter turn further round.
        for (x, y, dx, dy) in
            [(right, top, 1.0, 0.0), (right, bottom, 0.0, 1.0), (left, bottom, -1.0, 0.0), (left, top, 0.0, -1.0)]
        {
            let before = |by: f32| (round(x - dx * by), round(y - dy * by));
            let after = |by: f32| (round(x - dy * by), round(y + dx * by));
            let handle = radius * (1.0 - HANDLE);
            let (from, one, other, to) = (before(radius), before(handle), after(handle), after(radius));
            self.0.line_to(from.0, from.1).cubic_to(one.0, one.1, other.0, other.1, to.0, to.1);
        }
        if fill.is_some() {
            self.0.close_fill_nonzero_and_stroke()
        } else {
            self.0.close_and_stroke()
        };
    }
}
