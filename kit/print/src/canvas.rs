//! Collecting what is drawn on one page.

use std::rc::Rc;

use combinatory_words::{Catalogue, Message};

use crate::Error;
use crate::area::Area;
use crate::shaping::Line;
use crate::text::Typesetter;

pub(crate) const BLACK: u8 = 0;
pub(crate) const DARK: u8 = 80;
pub(crate) const LIGHT: u8 = 191;
pub(crate) const WHITE: u8 = 255;

/// The height of digits at a size of 1, which differs little between fonts.
const DIGIT_HEIGHT: f32 = 0.72;
/// How far text shrinks before it is cut short.
const MOST_SHRINKING: f32 = 0.7;

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub size: f32,
    pub grey: u8,
    pub is_bold: bool,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { size, grey: BLACK, is_bold: false }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub fn grey(self, grey: u8) -> Self {
        Self { grey, ..self }
    }
}

/// How a line or an outline looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub width: f32,
    pub grey: u8,
}

/// One thing on a page.
#[derive(Debug)]
pub(crate) enum Mark {
    Text { line: Rc<Line>, left: f32, baseline: f32, style: Style },
    Path { points: Vec<(f32, f32)>, pen: Pen },
    RoundedBox { area: Area, radius: f32, pen: Pen, fill: Option<u8> },
}

pub(crate) struct Canvas<'a> {
    pub setter: &'a Typesetter<'a>,
    pub catalogue: &'a Catalogue,
    pub marks: Vec<Mark>,
}

impl Canvas<'_> {
    /// A message that has no arguments, in the sheet's language.
    pub fn say(&self, id: &str) -> String {
        self.catalogue.say(&Message::new(id))
    }

    pub fn width(&self, text: &str, style: Style) -> Result<f32, Error> {
        Ok(self.setter.line(text)?.width * style.size)
    }

    /// Writes a line from the start of an area.
    pub fn line_of_text(&mut self, line: Rc<Line>, mut area: Area, style: Style) {
        let place = area.take_start(line.width * style.size);
        let baseline = place.centre().1 + style.size * DIGIT_HEIGHT / 2.0;
        self.marks.push(Mark::Text { line, left: place.x, baseline, style });
    }

    /// Writes text from the start of an area. If need be it is a little smaller, and then cut short.
    pub fn text(&mut self, text: &str, area: Area, style: Style) -> Result<(), Error> {
        let line = self.setter.cut(text, area.width / (style.size * MOST_SHRINKING))?;
        let size = style.size.min(area.width / line.width);
        self.line_of_text(line, area, Style { size, ..style });
        Ok(())
    }

    /// Writes text in the middle of an area, as small as need be, and returns its size.
    pub fn centred_text(&mut self, text: &str, area: Area, style: Style) -> Result<f32, Error> {
        let line = self.setter.line(text)?;
        let size = style.size.min(area.width / line.width);
        let place = area.centred(size * line.width, area.height);
        self.line_of_text(line, place, Style { size, ..style });
        Ok(size)
    }

    pub fn path(&mut self, points: Vec<(f32, f32)>, pen: Pen) {
        self.marks.push(Mark::Path { points, pen });
    }

    /// Draws a line along the bottom of an area, to write on.
    pub fn underline(&mut self, area: Area, grey: u8) {
        let y = area.bottom() - 2.0;
        self.path(vec![(area.x, y), (area.right(), y)], Pen { width: 0.5, grey });
    }

    /// Draws a box with round corners, and fills it if `fill` is given.
    pub fn rounded_box(&mut self, area: Area, radius: f32, pen: Pen, fill: Option<u8>) {
        self.marks.push(Mark::RoundedBox { area, radius, pen, fill });
    }
}
