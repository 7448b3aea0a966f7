//! Fitting text into a width, and writing numbers and sums.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use combinatory_core::{Step, Value};
use combinatory_words::sign;
use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use crate::shaping::{Line, Shaper};
use crate::{Error, Font};

/// More letters than any line has room for.
const MAX_LETTERS: usize = 300;

/// Sets text. Every width is for a size of 1.
pub(crate) struct Typesetter<'a> {
    shaper: Shaper<'a>,
    is_right_to_left: bool,
    /// Shaping is slow, and most lines are on every page.
    shaped: RefCell<HashMap<(String, bool), Rc<Line>>>,
}

impl<'a> Typesetter<'a> {
    /// `is_right_to_left` is the direction of the sheet's language.
    pub fn new(fonts: &'a [Font], is_right_to_left: bool) -> Self {
        Self { shaper: Shaper::new(fonts), is_right_to_left, shaped: RefCell::default() }
    }

    /// The whole text on one line.
    pub fn line(&self, text: &str) -> Result<Rc<Line>, Error> {
        let text = tidy(text);
        self.shape(&text, self.runs_right_to_left(&text))
    }

    /// The text on one line, cut short with `…` if it is wider than `most`.
    pub fn cut(&self, text: &str, most: f32) -> Result<Rc<Line>, Error> {
        let text = tidy(text);
        let is_right_to_left = self.runs_right_to_left(&text);
        if self.fitting_len(&text, is_right_to_left, most)? == text.len() {
            return self.shape(&text, is_right_to_left);
        }
        let len = self.fitting_len(&text, is_right_to_left, most - self.line("…")?.width)?;
        self.shape(&format!("{}…", text[..len].trim_end()), is_right_to_left)
    }

    /// The text in lines no wider than `most`, or nothing if that takes over `max_lines`.
    pub fn wrap(&self, text: &str, most: f32, max_lines: usize) -> Result<Option<Vec<Rc<Line>>>, Error> {
        let text = tidy(text);
        let is_right_to_left = self.runs_right_to_left(&text);
        let mut lines = Vec::new();
        let mut rest = text.as_str();
        while !rest.is_empty() {
            if lines.len() == max_lines {
                return Ok(None);
            }
            let room = self.fitting_len(rest, is_right_to_left, most)?;
            let breaks = linebreaks(rest).map(|(at, _)| at);
            // A word that is longer than a line is split.
            let len = breaks.take_while(|&at| rest[..at].trim_end().len() <= room).last().unwrap_or(room);
            lines.push(self.shape(rest[..len].trim_end(), is_right_to_left)?);
            rest = &rest[len..];
        }
        Ok(Some(lines))
    }

    /// A maker's text may be in another language than the sheet. On a right-to-left sheet, any right-to-left letter
    /// decides. On any other, the first letter does.
    fn runs_right_to_left(&self, text: &str) -> bool {
        if self.is_right_to_left {
            text.chars().any(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
        } else {
            get_base_direction(text) == Direction::Rtl
        }
    }

    /// The bytes at the start of the text that are no wider than `most`.
    fn fitting_len(&self, text: &str, is_right_to_left: bool, most: f32) -> Result<usize, Error> {
        let letters = text.grapheme_indices(true).take(MAX_LETTERS);
        let ends: Vec<_> = letters.map(|(start, letter)| start + letter.len()).collect();
        let Some(&longest) = ends.last() else { return Ok(0) };
        if self.shape(&text[..longest], is_right_to_left)?.width <= most {
            return Ok(longest);
        }
        let fits = |&end: &usize| self.shape(&text[..end], is_right_to_left).is_ok_and(|line| line.width <= most);
        Ok(ends[..ends.partition_point(fits)].last().copied().unwrap_or(0))
    }

    fn shape(&self, text: &str, is_right_to_left: bool) -> Result<Rc<Line>, Error> {
        let key = (text.to_owned(), is_right_to_left);
        if let Some(line) = self.shaped.borrow().get(&key) {
            return Ok(line.clone());
        }
        let line = Rc::new(self.shaper.shape(text, is_right_to_left)?);
        self.shaped.borrow_mut().insert(key, line.clone());
        Ok(line)
    }
}

/// The text with one space for each run of spaces, tabs and line ends.
fn tidy(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// A value as a decimal, if it has one.
pub(crate) fn number(value: Value) -> String {
    value.to_decimal().unwrap_or_else(|| value.to_string()).replace('-', "−")
}

/// A move as a sum, such as `4 × (−3) = −12`.
pub(crate) fn sum(step: &Step) -> String {
    let tile = if step.tile < Value::ZERO { format!("({})", number(step.tile)) } else { number(step.tile) };
    format!("{} {} {tile} = {}", number(step.before), sign(step.played.op), number(step.after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_between_words_and_loses_no_letter() {
        let fonts = [Font::built_in()];
        let setter = Typesetter::new(&fonts, false);
        let wrap = |text: &str, most: f32| -> Option<Vec<String>> {
            let lines = setter.wrap(text, most, 3).unwrap()?;
            assert!(lines.iter().all(|line| line.width <= most));
            Some(lines.iter().map(|line| line.text.clone()).collect())
        };
        let room = setter.line("один два").unwrap().width;
        assert_eq!(wrap("один два\n три", room).unwrap(), ["один два", "три"]);
        assert_eq!(wrap("Donaudampfschiff", room).unwrap().concat(), "Donaudampfschiff");
        assert_eq!(wrap(&"word ".repeat(10_000), room), None);
        assert_eq!(wrap("a", -1.0), None);
    }

    #[test]
    fn only_text_that_is_too_wide_is_cut() {
        let fonts = [Font::built_in()];
        let setter = Typesetter::new(&fonts, false);
        let room = setter.line("12345").unwrap().width;
        assert_eq!(setter.cut("12345", room).unwrap().text, "12345");
        assert_eq!(setter.cut("123456", room).unwrap().text, "123…");
    }
}
