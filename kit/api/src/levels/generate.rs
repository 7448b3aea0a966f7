//! `generate` and `daily`

use combinatory_core::{Band, Level, OpBag, Rules};
use combinatory_search::{Date, LevelSpec, daily, generate};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Day, Error, Options, Request, Seed};

/// Makes a solvable, graded level. The same request always gives the same level.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "GenerateParams")]
#[non_exhaustive]
pub struct Generate {
    /// Any whole number from 0.
    pub seed: Seed,
    /// The band that the score must fall in.
    pub band: Option<Band>,
    /// The side of the board, from 3 to 13.
    pub size: Option<usize>,
    /// The percentage of holes among the cells within reach.
    pub hole_percent: Option<u32>,
    /// The least and the greatest number on a tile.
    pub tiles: Option<[i32; 2]>,
    /// The bag.
    pub ops: Option<OpBag>,
    /// The rules. By default the start tile is consumed, and every operation must be spent.
    pub rules: Option<Rules>,
    /// Only one route may win.
    #[serde(default)]
    pub unique: bool,
    /// The solution stands on a whole number after every move.
    #[serde(default)]
    pub whole_steps: bool,
    /// The target may be a fraction.
    #[serde(default)]
    pub fractional_target: bool,
    /// No solution has fewer moves than this.
    pub min_moves: Option<usize>,
}

/// Makes the level of a day, which is the same for everyone.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DailyParams")]
#[non_exhaustive]
pub struct Daily {
    /// The day. The host says which, since there is no clock here.
    pub date: Day,
}

impl Generate {
    /// Asks for any level.
    pub fn new(seed: Seed) -> Self {
        Self { seed, ..Self::default() }
    }

    fn spec(&self) -> LevelSpec {
        let spec = LevelSpec::new().unique(self.unique).whole_steps(self.whole_steps);
        let spec = spec.fractional_target(self.fractional_target);
        let spec = self.band.into_iter().fold(spec, LevelSpec::band);
        let spec = self.size.into_iter().fold(spec, LevelSpec::size);
        let spec = self.hole_percent.into_iter().fold(spec, LevelSpec::hole_percent);
        let spec = self.tiles.into_iter().fold(spec, |spec, [low, high]| spec.tiles(low..=high));
        let spec = self.ops.into_iter().fold(spec, LevelSpec::bag);
        let spec = self.rules.into_iter().fold(spec, LevelSpec::rules);
        self.min_moves.into_iter().fold(spec, LevelSpec::min_moves)
    }
}

impl Request for Generate {
    const METHOD: &'static str = "generate";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        Ok(generate(self.seed.0, &self.spec(), options)?)
    }
}

impl Daily {
    /// Asks for the level of this day.
    pub fn new(date: Date) -> Self {
        Self { date: Day(date) }
    }
}

impl Request for Daily {
    const METHOD: &'static str = "daily";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        Ok(daily(self.date.0, options)?)
    }
}
