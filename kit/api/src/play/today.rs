//! A game's own level of the day.

use combinatory_core::{Level, Pack};
use combinatory_search::{Design, dailies};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::without_solutions;
use crate::{Day, Error, Options, PackSource, Request};

/// Makes a game's own level for a day, in the manner of its pack: easy on Monday, and hardest on Sunday. It is ready to
/// be played, and holds no solution.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "TodayParams")]
#[non_exhaustive]
pub struct Today {
    /// The pack whose operations, tiles and rules it is to have.
    pub pack: PackSource,
    /// What tells this game's levels from any other's.
    pub key: String,
    /// The day. The host says which, since there is no clock here.
    pub date: Day,
}

impl Today {
    /// Asks for the level of this day.
    pub fn new(pack: Pack, key: impl Into<String>, date: Day) -> Self {
        Self { pack: pack.into(), key: key.into(), date }
    }
}

impl Request for Today {
    const METHOD: &'static str = "today";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        let (design, Day(date)) = (Design::like(self.pack.read()?.levels()), self.date);
        Ok(without_solutions(&dailies(&self.key, &[design], date..=date, options)?[0]))
    }
}
