//! `grade`

use combinatory_core::{Band, Value};
use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request, Stop};

/// Rates how hard people should find a level.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "GradeParams")]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: LevelSource,
}

/// A grade. Its band, rating and reasoning are null if the level is impossible or too large to reason out, or a budget
/// ran out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Graded {
    /// The band that the rating falls in.
    pub band: Option<Band>,
    /// Whether the search ran to its end.
    pub finished: bool,
    /// How hard people are expected to find it, from 0 to 100.
    pub rating: Option<u32>,
    /// What the reasoner found.
    pub reasoning: Option<Reasoning>,
    /// Whether any route wins.
    pub solvable: Option<bool>,
    /// The value that was aimed at: the level's target, or else its largest value.
    pub target: Option<Value>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// What it takes to reason a level out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reasoning {
    /// The positions that a person must try, because no deduction rules them out.
    pub effort: u32,
    /// The end to work from: `start` or `target`.
    pub end: String,
    /// The deduction that the level turns on.
    pub key: Option<String>,
}

impl Grade {
    /// Asks for a level's grade.
    pub fn new(level: impl Into<LevelSource>) -> Self {
        Self { level: level.into() }
    }
}

impl Request for Grade {
    const METHOD: &'static str = "grade";
    type Answer = Graded;

    fn answer(self, options: &Options) -> Result<Graded, Error> {
        let grade = search::grade(&self.level.read()?, options)?;
        let reasoning = grade.reasoning().map(|found| Reasoning {
            effort: found.effort(),
            end: found.end().to_string(),
            key: found.key().map(|key| key.to_string()),
        });
        Ok(Graded {
            band: grade.difficulty().map(|difficulty| difficulty.band),
            finished: grade.stopped().is_none(),
            rating: grade.difficulty().and_then(|difficulty| difficulty.rating),
            reasoning,
            solvable: grade.is_solvable(),
            target: grade.target(),
            stopped: grade.stopped(),
        })
    }
}
