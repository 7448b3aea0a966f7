//! `best`

use combinatory_core::{Route, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request, Stop};

/// Finds the largest and the smallest value, each with a route.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "BestParams")]
#[non_exhaustive]
pub struct Best {
    /// The level.
    pub level: LevelSource,
    /// The moves played so far.
    #[serde(default)]
    pub route: Route,
}

impl Best {
    /// Asks about the position after `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route }
    }
}

/// The largest and the smallest value. Both are null if no route finishes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Extremes {
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The largest.
    pub max: Option<Reached>,
    /// The smallest.
    pub min: Option<Reached>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// A value, with a route that finishes on it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reached {
    /// The route, from the start of the level.
    pub route: Route,
    /// The value.
    pub value: Value,
}

impl Request for Best {
    const METHOD: &'static str = "best";
    type Answer = Extremes;

    fn answer(self, options: &Options) -> Result<Extremes, Error> {
        let best = combinatory_search::best(self.level.after(&self.route)?, options)?;
        Ok(Extremes {
            finished: best.stopped().is_none(),
            max: best.max().map(Reached::of),
            min: best.min().map(Reached::of),
            stopped: best.stopped(),
        })
    }
}

impl Reached {
    pub(super) fn of(reached: &combinatory_search::Reached) -> Self {
        Self { route: reached.route().clone(), value: reached.value() }
    }
}
