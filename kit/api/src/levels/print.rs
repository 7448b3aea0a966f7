//! `print`

use combinatory_core::{Level, replay};
use combinatory_print::Worksheets;
use combinatory_search::{best, solve_shortest};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, Options, PackSource, Request};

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
    /// Asks for six levels to a page of A4, and the answers.
    pub fn new(pack: impl Into<PackSource>) -> Self {
        Self { pack: pack.into(), paper: None, per_page: None, title: None, answers: None }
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
        sheets.title = self.title;
        sheets.check(&pack).map_err(Error::bad_request)?;
        if sheets.answers {
            for (level, number) in pack.levels_mut().iter_mut().zip(1..) {
                *level = solved(level, number, options)?;
            }
        }
        let printed = sheets.to_pdf(&pack).map_err(Error::bad_request)?;
        Ok(Printed { pages: printed.pages, pdf: printed.file })
    }
}

/// The level with a solution that is right. One that has no target gets a route to its largest value.
fn solved(level: &Level, number: usize, options: &Options) -> Result<Level, Error> {
    if level.solution().is_some_and(|route| replay(level, route).is_ok_and(|end| end.is_won())) {
        return Ok(level.clone());
    }
    let (route, stopped) = if level.target().is_some() {
        let found = solve_shortest(level, options)?;
        (found.clone().solved(), found.stopped())
    } else {
        let found = best(level, options)?;
        (found.max().map(|max| max.route().clone()), found.stopped())
    };
    if let Some(stop) = stopped {
        return Err(stop.into());
    }
    let route =
        route.ok_or_else(|| Error::bad_request(format!("level {number} cannot be won, so it has no answer")))?;
    Ok(level.clone().with_solution(route))
}
