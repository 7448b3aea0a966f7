//! `analyze`

use combinatory_core::Route;
use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request};

/// Flags a level's faults, and proposes its stars.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "AnalyzeParams")]
#[non_exhaustive]
pub struct Analyze {
    /// The level.
    pub level: LevelSource,
    /// The moves played so far.
    #[serde(default)]
    pub route: Route,
}

impl Request for Analyze {
    const METHOD: &'static str = "analyze";
    type Answer = search::Analysis;

    fn answer(self, options: &Options) -> Result<Self::Answer, Error> {
        Ok(search::analyze(self.level.after(&self.route)?, options)?)
    }
}
