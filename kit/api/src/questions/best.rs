//! `best`

use combinatory_core::Route;
use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request};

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

impl Request for Best {
    const METHOD: &'static str = "best";
    type Answer = search::Best;

    fn answer(self, options: &Options) -> Result<Self::Answer, Error> {
        Ok(search::best(self.level.after(&self.route)?, options)?)
    }
}
