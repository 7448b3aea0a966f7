//! `print`

use base64::prelude::{BASE64_STANDARD, Engine};
use combinatory_core::{Level, Route, replay};
use combinatory_print::{Font, Worksheets};
use combinatory_search::{best, solve_shortest};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, Language, Options, PackSource, Request};

/// Lays a pack out as worksheets, with an answer key.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PrintParams")]
#[non_exhaustive]
pub struct Print {
    /// The pack.
    pub pack: PackSource,
    /// `a4`, the default, or `letter`.
    pub paper: Option<String>,
    /// The levels on a page: 1, 2, 4, or by default 6.
    pub per_page: Option<usize>,
    /// The heading of each page, if not the pack's name.
    pub title: Option<String>,
    /// Whether to end with the answer key, as it does by default.
    pub answers: Option<bool>,
    /// Whether the first level of each chapter is filled in as a worked example, as it is by default.
    pub examples: Option<bool>,
    /// The language, if not English.
    pub language: Option<Language>,
    /// Fonts to take each letter from, in order. The built-in one comes last, and has Latin, Greek and Cyrillic.
    #[serde(default)]
    pub fonts: Vec<FontFile>,
}

/// A TrueType or OpenType file, in base 64.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct FontFile(Font);

impl FontFile {
    /// The largest file.
    pub const MAX_BYTES: usize = Font::MAX_BYTES;

    /// Reads a `.ttf` or `.otf` file, or the first font of a `.ttc` file.
    ///
    /// # Errors
    /// If it is no such font, or is too large.
    pub fn new(file: Vec<u8>) -> Result<Self, Error> {
        Font::new(file).map(Self).map_err(Error::bad_request)
    }
}

impl TryFrom<String> for FontFile {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        match BASE64_STANDARD.decode(text) {
            Ok(file) => Self::new(file),
            Err(error) => Err(Error::bad_request(format!("a font must be in base 64: {error}"))),
        }
    }
}

impl From<FontFile> for String {
    fn from(FontFile(font): FontFile) -> Self {
        BASE64_STANDARD.encode(font.as_bytes())
    }
}

/// Worksheets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Printed {
    /// How many pages they have.
    pub pages: usize,
    /// The PDF file, which is all ASCII. Write it as it is.
    pub pdf: String,
}

impl Print {
    /// Asks for six levels to a page of A4, in English, with examples and the answers.
    pub fn new(pack: impl Into<PackSource>) -> Self {
        Self {
            pack: pack.into(),
            paper: None,
            per_page: None,
            title: None,
            answers: None,
            examples: None,
            language: None,
            fonts: Vec::new(),
        }
    }
}

impl Request for Print {
    const METHOD: &'static str = "print";
    type Answer = Printed;

    fn answer(self, options: &Options) -> Result<Printed, Error> {
        let mut pack = self.pack.read()?;
        let mut sheets = Worksheets::default();
        if let Some(paper) = self.paper {
            sheets.paper = paper.parse().map_err(|error| Error::bad_request(error).in_field("paper"))?;
        }
        sheets.per_page = self.per_page.unwrap_or(sheets.per_page);
        sheets.answers = self.answers.unwrap_or(sheets.answers);
        sheets.examples = self.examples.unwrap_or(sheets.examples);
        sheets.title = self.title;
        sheets.catalogue = Language::catalogue(self.language.as_ref())?;
        sheets.fonts = self.fonts.into_iter().map(|FontFile(font)| font).collect();
        sheets.check(&pack).map_err(Error::bad_request)?;
        for (level, number) in pack.levels_mut().iter_mut().zip(1..) {
            // Examples and near twins need solutions too, but are not worth a long search.
            if !sheets.answers && level.ops().len() > Worksheets::MAX_WORKED_MOVES {
                continue;
            }
            match solution(level, options)? {
                Some(route) => *level = level.clone().with_solution(route),
                None if sheets.answers => {
                    return Err(Error::bad_request(format!("level {number} cannot be won, so it has no answer")));
                }
                None => {}
            }
        }
        let printed = sheets.to_pdf(&pack).map_err(Error::bad_request)?;
        Ok(Printed { pages: printed.pages, pdf: printed.file })
    }
}

/// A solution that is right: the level's own, if it can be. For a level with no target, a route to its largest value.
fn solution(level: &Level, options: &Options) -> Result<Option<Route>, Error> {
    if let Some(own) = level.solution()
        && replay(level, own).is_ok_and(|end| end.is_won())
    {
        return Ok(Some(own.clone()));
    }
    let (route, stopped) = if level.target().is_some() {
        let found = solve_shortest(level, options)?;
        (found.clone().solved(), found.stopped())
    } else {
        let found = best(level, options)?;
        (found.max().map(|max| max.route().clone()), found.stopped())
    };
    match stopped {
        Some(stop) => Err(stop.into()),
        None => Ok(route),
    }
}
