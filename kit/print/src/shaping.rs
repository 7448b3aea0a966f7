//! Turning a line of text into glyphs: in the order that they are seen, each from a font that has it.

use std::ops::Range;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{BufferFlags, Direction, Face, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Error, Font};

/// A line that is ready to draw. Its widths are for a size of 1.
#[derive(Debug)]
pub(crate) struct Line {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
}

/// Glyphs of one font and direction, from left to right.
#[derive(Debug)]
pub(crate) struct Run {
    pub font: krilla::text::Font,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

/// Text that can be shaped in one piece.
struct Span {
    range: Range<usize>,
    font: usize,
    script: Option<Script>,
}

pub(crate) struct Shaper<'a> {
    /// The first that has a letter draws it.
    fonts: &'a [Font],
    faces: Vec<Face<'a>>,
}

impl<'a> Shaper<'a> {
    pub fn new(fonts: &'a [Font]) -> Self {
        Self { fonts, faces: fonts.iter().map(Font::face).collect() }
    }

    /// Shapes one line of a paragraph that runs in the given direction.
    pub fn shape(&self, text: &str, is_right_to_left: bool) -> Result<Line, Error> {
        let mut runs = Vec::new();
        if !text.is_empty() {
            let bidi = ParagraphBidiInfo::new(text, Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }));
            let (levels, ranges) = bidi.visual_runs(0..text.len());
            for range in ranges {
                let is_reversed = levels[range.start].is_rtl();
                let mut spans = self.spans(text, range);
                if is_reversed {
                    spans.reverse();
                }
                for span in spans {
                    runs.push(self.shape_span(text, &span, is_reversed)?);
                }
            }
        }
        runs.retain(|run| !run.glyphs.is_empty());
        let width = runs.iter().map(|run| run.width).sum();
        Ok(Line { text: text.to_owned(), runs, width })
    }

    /// Splits a range of the text wherever the font or the script changes.
    fn spans(&self, text: &str, range: Range<usize>) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        for (offset, grapheme) in text[range.clone()].grapheme_indices(true) {
            let start = range.start + offset;
            let end = start + grapheme.len();
            let font = self.font_for(grapheme);
            let script = script_of(grapheme);
            match spans.last_mut() {
                Some(last)
                    if last.font == font && (script.is_none() || last.script.is_none() || last.script == script) =>
                {
                    last.range.end = end;
                    last.script = last.script.or(script);
                }
                _ => spans.push(Span { range: start..end, font, script }),
            }
        }
        spans
    }

    /// The font that lacks the least of a letter and its accents. Having the letter itself counts most.
    fn font_for(&self, grapheme: &str) -> usize {
        let lacks = |&font: &usize| {
            let is_missing = |letter: char| self.faces[font].glyph_index(letter).is_none();
            (grapheme.starts_with(is_missing), grapheme.matches(is_missing).count())
        };
        (0..self.faces.len()).min_by_key(lacks).expect("there is always the built-in font")
    }

    fn shape_span(&self, text: &str, span: &Span, is_reversed: bool) -> Result<Run, Error> {
        let face = &self.faces[span.font];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[span.range.clone()]);
        buffer.set_direction(if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let shaped = rustybuzz::shape(face, &[], buffer);

        // A glyph stands for the text from its cluster up to the next, which is what a reader copies.
        let mut starts: Vec<_> =
            shaped.glyph_infos().iter().map(|info| span.range.start + info.cluster as usize).collect();
        starts.sort_unstable();
        let scaled = |units: i32| units as f32 / face.units_per_em() as f32;
        let mut glyphs = Vec::new();
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = span.range.start + info.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(span.range.end);
            if info.glyph_id == 0 {
                return Err(missing_letter(face, text, start..end));
            }
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(info.glyph_id),
                scaled(place.x_advance),
                scaled(place.x_offset),
                scaled(place.y_offset),
                scaled(place.y_advance),
                start..end,
                None,
            ));
        }
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
        Ok(Run { font: self.fonts[span.font].embedded.clone(), glyphs, width })
    }
}

/// The script of a letter. Digits, spaces and punctuation have none.
fn script_of(grapheme: &str) -> Option<Script> {
    let script = grapheme.chars().next()?.script();
    if matches!(script, Script::Common | Script::Inherited | Script::Unknown) { None } else { Some(script) }
}

fn missing_letter(face: &Face, text: &str, cluster: Range<usize>) -> Error {
    let letter = text[cluster].chars().find(|&letter| face.glyph_index(letter).is_none());
    Error::MissingLetter {
        letter: letter.unwrap_or(char::REPLACEMENT_CHARACTER),
        text: text.chars().take(40).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text of each glyph from left to right, and the glyphs' numbers.
    fn seen(text: &str, is_right_to_left: bool) -> (String, Vec<u32>) {
        let fonts = [Font::built_in()];
        let line = Shaper::new(&fonts).shape(text, is_right_to_left).unwrap();
        let glyphs = || line.runs.iter().flat_map(|run| &run.glyphs);
        let letters = glyphs().map(|glyph| &text[glyph.text_range.clone()]).collect();
        (letters, glyphs().map(|glyph| glyph.glyph_id.to_u32()).collect())
    }

    #[test]
    fn right_to_left_text_is_reversed_but_not_its_numbers_or_latin() {
        assert_eq!(seen("אב 12 גד xy", true).0, "xy דג 12 בא");
        assert_eq!(seen("xy אב", false).0, "xy בא");
        assert_eq!(seen("אב \u{2068}−7\u{2069}", true).1, [seen("−7 ", false).1, seen("אב", true).1].concat());
    }

    #[test]
    fn arabic_letters_join_even_beside_another_script() {
        let alone = seen("ب", true).1;
        let joined = seen("ببب", true).1;
        assert!(joined.len() == 3 && !joined.contains(&alone[0]));
        assert!(seen("אב ببب", true).1.starts_with(&joined));
    }

    #[test]
    fn an_accent_stays_with_its_letter() {
        assert_eq!(seen("z\u{301}", false).1, seen("ź", false).1);
    }

    #[test]
    fn a_letter_comes_from_the_first_font_that_has_it() {
        let fonts = [Font::new(dejavu::serif::regular().to_vec()).unwrap(), Font::built_in()];
        let line = Shaper::new(&fonts).shape("aא", false).unwrap();
        let used: Vec<_> = line.runs.iter().map(|run| run.font.clone()).collect();
        assert_eq!(used, [fonts[0].embedded.clone(), fonts[1].embedded.clone()]);
    }
}
