//! `generate` and `daily`

use std::str::FromStr;

use combinatory_core::{Band, Level, OpBag, Rules, Value};
use combinatory_search::{LevelSpec, daily, generate};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Day, Error, Options, Request, Seed};

/// Makes a level that a person can reason through. Within one version, the same request gives the same level. One of
/// more than 8 operations is a random route among random tiles, and has no rating.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "GenerateParams")]
#[non_exhaustive]
pub struct Generate {
    /// Any whole number from 0.
    pub seed: Seed,
    /// The band that the rating must fall in.
    pub band: Option<Band>,
    /// The rating, from 0 to 100. The level's is within 3 of it.
    pub rating: Option<u32>,
    /// The fewest and the most moves in the shortest win, from 1 to 18.
    pub moves: Option<[usize; 2]>,
    /// The whole bag.
    pub ops: Option<OpBag>,
    /// The kinds of operation that the bag is drawn from, if `ops` does not give it.
    pub kinds: Option<OpBag>,
    /// Operations that the bag must have.
    pub needs: Option<OpBag>,
    /// The rules. By default the start tile is consumed, every operation must be spent, and fractions are illegal.
    pub rules: Option<Rules>,
    /// The least and the greatest number on a tile.
    pub tiles: Option<[i32; 2]>,
    /// The only numbers that a tile may have, such as 2, 5 and 10, in place of `tiles`.
    pub tile_set: Option<Vec<i32>>,
    /// Keeps every shortest win within the times tables up to this number: with 10, up to 10 × 10 and 100 ÷ 10.
    pub max_factor: Option<u32>,
    /// The shapes that the board may have: `block`, `cross`, `diamond`, `ring`, `corridor`, `mirror` or `pinwheel`.
    #[serde(default)]
    pub shapes: Vec<String>,
    /// A board to fill, a row to a line: `?` is a tile to fill, a number is kept, `.` is a hole, and the start is in
    /// brackets.
    pub sketch: Option<String>,
    /// The side of a square board with random holes, from 3 to 13.
    pub size: Option<usize>,
    /// The percentage of holes among the cells of a square board that are within reach.
    pub hole_percent: Option<u32>,
    /// The target.
    pub target: Option<Value>,
    /// The deduction that it must turn on: `factors`, `size`, `parity`, `sign`, `shape`, `rules` or `meeting`.
    pub insight: Option<String>,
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
    /// What it asks of the generator.
    ///
    /// # Errors
    /// If a shape, the sketch or the insight cannot be read, or both `ops` and `kinds`, or both `tiles` and `tile_set`,
    /// are given.
    pub fn spec(&self) -> Result<LevelSpec, Error> {
        if self.ops.is_some() && self.kinds.is_some() {
            return Err(Error::bad_request("`ops` is the whole bag, so leave out `kinds`").in_field("kinds"));
        }
        if self.tiles.is_some() && self.tile_set.is_some() {
            return Err(Error::bad_request("`tile_set` lists every tile, so leave out `tiles`").in_field("tiles"));
        }
        let shapes = self.shapes.iter().map(|shape| parse("shapes", shape)).collect::<Result<Vec<_>, _>>()?;
        let mut spec = LevelSpec::new()
            .shapes(shapes)
            .unique(self.unique)
            .whole_steps(self.whole_steps)
            .fractional_target(self.fractional_target);
        if let Some(band) = self.band {
            spec = spec.band(band);
        }
        if let Some(rating) = self.rating {
            spec = spec.rating(rating);
        }
        if let Some([fewest, most]) = self.moves {
            spec = spec.moves(fewest..=most);
        }
        if let Some(fewest) = self.min_moves {
            spec = spec.min_moves(fewest);
        }
        if let Some(bag) = self.ops {
            spec = spec.bag(bag);
        }
        if let Some(kinds) = self.kinds {
            spec = spec.ops(kinds.kinds());
        }
        if let Some(needs) = self.needs {
            spec = spec.needs(needs);
        }
        if let Some(rules) = self.rules {
            spec = spec.rules(rules);
        }
        if let Some([low, high]) = self.tiles {
            spec = spec.tiles(low..=high);
        }
        if let Some(tiles) = &self.tile_set {
            spec = spec.tile_set(tiles.iter().copied());
        }
        if let Some(factor) = self.max_factor {
            spec = spec.max_factor(factor);
        }
        if let Some(sketch) = &self.sketch {
            spec = spec.sketch(parse("sketch", sketch)?);
        }
        if let Some(size) = self.size {
            spec = spec.size(size);
        }
        if let Some(percent) = self.hole_percent {
            spec = spec.hole_percent(percent);
        }
        if let Some(target) = self.target {
            spec = spec.target(target);
        }
        if let Some(insight) = &self.insight {
            spec = spec.insight(parse("insight", insight)?);
        }
        Ok(spec)
    }
}

fn parse<T: FromStr<Err = combinatory_search::Error>>(field: &'static str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|error| Error::from(error).in_field(field))
}

impl Request for Generate {
    const METHOD: &'static str = "generate";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        Ok(generate(self.seed.0, &self.spec()?, options)?)
    }
}

impl Request for Daily {
    const METHOD: &'static str = "daily";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        Ok(daily(self.date.0, options)?)
    }
}
