//! `grade`

use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request};

/// Rates how hard people should find a level.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "GradeParams")]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: LevelSource,
}

impl Request for Grade {
    const METHOD: &'static str = "grade";
    type Answer = search::Grade;

    fn answer(self, options: &Options) -> Result<Self::Answer, Error> {
        Ok(search::grade(&self.level.read()?, options)?)
    }
}
