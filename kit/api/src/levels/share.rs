//! `share` and `show`

use combinatory_core::Level;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, Request};

/// Writes a puzzle as one word. The code leaves out the solution, stars, difficulty, id, name and meta.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ShareParams")]
#[non_exhaustive]
pub struct Share {
    /// The level.
    pub level: LevelSource,
}

/// A puzzle as one word.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ShareCode {
    /// What to give as `level` in any request.
    pub code: String,
}

/// Gives the level file of a share code, an example or another file.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ShowParams")]
#[non_exhaustive]
pub struct Show {
    /// The level.
    pub level: LevelSource,
}

impl Share {
    /// Asks for a level's code.
    pub fn new(level: impl Into<LevelSource>) -> Self {
        Self { level: level.into() }
    }
}

impl Request for Share {
    const METHOD: &'static str = "share";
    type Answer = ShareCode;

    fn answer(self, _: &Options) -> Result<ShareCode, Error> {
        Ok(ShareCode { code: self.level.read()?.to_share_code() })
    }
}

impl Request for Show {
    const METHOD: &'static str = "show";
    type Answer = Level;

    fn answer(self, _: &Options) -> Result<Level, Error> {
        self.level.read()
    }
}
