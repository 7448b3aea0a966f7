//! `targets`

use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request};

/// How many targets are given unless the request says.
const USUAL_LIMIT: usize = 10;

/// Ranks a board's whole targets by how good a puzzle each makes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "TargetsParams")]
#[non_exhaustive]
pub struct Targets {
    /// The level. Its own target, if it has one, plays no part.
    pub level: LevelSource,
    /// How many of the best to give: 10 by default.
    pub limit: Option<usize>,
}

impl Request for Targets {
    const METHOD: &'static str = "targets";
    type Answer = search::TargetRanking;

    fn answer(self, options: &Options) -> Result<Self::Answer, Error> {
        Ok(search::rank_targets(&self.level.read()?, self.limit.unwrap_or(USUAL_LIMIT), options)?)
    }
}
