//! Worksheets of number-tile puzzles as PDF, with an answer key. They are in black and grey, for any copier.
//!
//! ```
//! use combinatory_core::{Board, Cell, Level, Op, Pack};
//! use combinatory_print::{Paper, Worksheets};
//!
//! let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?;
//! let pack = Pack::new([level.with_target(7).with_solution("R* R+".parse()?)])?;
//! let mut sheets = Worksheets::default();
//! sheets.paper = Paper::Letter;
//! assert_eq!(sheets.to_pdf(&pack)?.pages, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The built-in font is [DejaVu Sans](https://dejavu-fonts.github.io/), from the crate `dejavu`. It is © Bitstream, Inc.
//! and Tavmjong Bah, under their free licences, and the DejaVu project's changes are in the public domain.

mod area;
mod board;
mod canvas;
mod card;
mod document;
mod font;
mod pages;
mod paging;
mod shaping;
mod text;

use std::str::FromStr;

use combinatory_core::Pack;
use combinatory_words::{Catalogue, Message};

pub use crate::font::Font;

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Its width and height in points.
    const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// Reads `a4` or `letter`, in any case.
impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named =
            [("a4", Self::A4), ("letter", Self::Letter)].into_iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
        named.map(|(_, paper)| paper).ok_or(Error::Paper)
    }
}

/// How a pack is laid out. By default: A4, six levels to a page, in English, with examples and the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worksheets {
    /// The paper.
    pub paper: Paper,
    /// The levels on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// The heading of each page, if not the pack's name.
    pub title: Option<String>,
    /// Whether to end with the answer key, which shows each level's own solution.
    pub answers: bool,
    /// Whether the first level of each chapter, or of a pack without chapters, is filled in as a worked example. It is
    /// not if it is alone there, lacks a solution, or has over [`Worksheets::MAX_WORKED_MOVES`] operations.
    pub examples: bool,
    /// The language.
    pub catalogue: Catalogue,
    /// A letter comes from the first of these that has it, or else from DejaVu Sans.
    pub fonts: Vec<Font>,
}

/// A PDF file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pdf {
    /// Its bytes, which are all ASCII. Equal packs give equal bytes.
    pub file: String,
    /// How many pages it has.
    pub pages: usize,
}

/// Why a pack cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No paper has that name.
    #[error("the paper is a4 or letter")]
    Paper,
    /// There is no layout for that many levels to a page.
    #[error("a page holds 1, 2, 4 or 6 levels, not {0}")]
    PerPage(usize),
    /// The pack is empty, or past [`Worksheets::MAX_LEVELS`].
    #[error("worksheets hold 1 to {most} levels, not {0}", most = Worksheets::MAX_LEVELS)]
    Count(usize),
    /// The level with this number, from 1, would be too small to read.
    #[error("level {0} would be too small to read; put fewer levels on a page, or leave it out")]
    TooSmall(usize),
    /// The level with this number, from 1, has no legal solution for the answer key.
    #[error("level {0} has no legal solution for the answer key")]
    NoSolution(usize),
    /// A paragraph that begins with this text would leave too little of the page.
    #[error("the text that begins {0:?} is too long for the top of a page; shorten it")]
    TooLong(String),
    /// No font has a letter.
    #[error("no font has the letter {letter:?} (U+{code:04X}) in {text:?}; give a font that has it", code = u32::from(*letter))]
    MissingLetter {
        /// The letter.
        letter: char,
        /// The start of the line that it is in.
        text: String,
    },
    /// A file is not a font that can be used.
    #[error("this is not a TrueType or OpenType font with outlines (.ttf, .otf or .ttc)")]
    NotAFont,
    /// A font is past [`Font::MAX_BYTES`].
    #[error("the font is over the limit of {} MiB", Font::MAX_BYTES >> 20)]
    FontTooLarge,
    /// The file could not be put together, for this reason.
    #[error("cannot write the PDF: {0}")]
    Pdf(String),
}

impl Worksheets {
    /// The most levels in one file.
    pub const MAX_LEVELS: usize = 2000;
    /// The most operations in a level that has a line for each move's working.
    pub const MAX_WORKED_MOVES: usize = 9;

    /// Refuses what [`Worksheets::to_pdf`] would for the number of levels, before any are solved.
    ///
    /// # Errors
    /// If there are too many or too few, in the pack or to a page.
    pub fn check(&self, pack: &Pack) -> Result<(), Error> {
        pages::grids(self.per_page)?;
        let count = pack.levels().len();
        if (1..=Self::MAX_LEVELS).contains(&count) { Ok(()) } else { Err(Error::Count(count)) }
    }

    /// Lays the pack out, in its own order. Each chapter begins a page, and so does a level whose
    /// [near twin](combinatory_search::are_near_twins) is on the page in hand.
    ///
    /// # Errors
    /// As [`Worksheets::check`], for a level that would be too small to read or has no solution for the key, and for
    /// a letter that no font has.
    pub fn to_pdf(&self, pack: &Pack) -> Result<Pdf, Error> {
        self.check(pack)?;
        let title = match self.title.as_deref().or(pack.name()) {
            Some(title) => title.to_owned(),
            None => self.catalogue.say(&Message::new("sheet-title")),
        };
        let pages = pages::lay_out(self, &title, pack)?;
        Ok(Pdf { pages: pages.len(), file: document::write(self, &title, &pages)? })
    }
}

impl Default for Worksheets {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_page: 6,
            title: None,
            answers: true,
            examples: true,
            catalogue: Catalogue::english(),
            fonts: Vec::new(),
        }
    }
}
