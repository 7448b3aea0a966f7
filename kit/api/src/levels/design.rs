//! `design`, `campaign` and `dailies`: generator 2

use combinatory_core::{Band, Level, OpBag, Pack, Rules, Value};
use combinatory_search::{self as search, Recipe};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PackFile;
use crate::{Day, Error, Options, Request, Seed};

/// Makes a level that a person can reason through. The same request always gives the same level.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DesignParams")]
#[non_exhaustive]
pub struct Design {
    /// Any whole number from 0.
    pub seed: Seed,
    /// The band that the rating must fall in.
    pub band: Option<Band>,
    /// The rating to come near, from 0 to 100.
    pub rating: Option<u32>,
    /// The fewest and the most moves, from 1 to 8.
    pub moves: Option<[usize; 2]>,
    /// The kinds of operation that the bag is drawn from.
    pub ops: Option<OpBag>,
    /// Operations that the bag must have.
    pub needs: Option<OpBag>,
    /// The whole bag.
    pub bag: Option<OpBag>,
    /// The rules. By default the start tile is consumed, every operation must be spent, and fractions are illegal.
    pub rules: Option<Rules>,
    /// The least and the greatest number on a tile.
    pub tiles: Option<[i32; 2]>,
    /// The shapes that the board may have: `block`, `cross`, `diamond`, `ring`, `corridor`, `mirror` or `pinwheel`.
    #[serde(default)]
    pub shapes: Vec<String>,
    /// A board to fill, a row to a line: `?` is a tile to fill, a number is kept, `.` is a hole, and the start is in
    /// brackets.
    pub sketch: Option<String>,
    /// The target.
    pub target: Option<Value>,
    /// The deduction that it must turn on: `factors`, `size`, `parity`, `sign`, `shape`, `rules` or `meeting`.
    pub insight: Option<String>,
}

impl Design {
    /// Asks for any level.
    pub fn new(seed: Seed) -> Self {
        Self { seed, ..Self::default() }
    }

    /// What it asks of the generator.
    ///
    /// # Errors
    /// If a shape, the sketch or the insight cannot be read.
    pub fn design(&self) -> Result<search::Design, Error> {
        fn parse<T: std::str::FromStr<Err = search::Error>>(field: &'static str, text: &str) -> Result<T, Error> {
            text.parse().map_err(|error| Error::from(error).in_field(field))
        }
        let shapes = self.shapes.iter().map(|shape| parse("shapes", shape)).collect::<Result<Vec<_>, _>>()?;
        let design = self.band.into_iter().fold(search::Design::new().shapes(shapes), search::Design::band);
        let design = self.rating.into_iter().fold(design, search::Design::aim);
        let design = self.moves.into_iter().fold(design, |design, [low, high]| design.moves(low..=high));
        let design = self.ops.into_iter().fold(design, |design, ops| design.ops(ops.kinds()));
        let design = self.needs.into_iter().fold(design, search::Design::needs);
        let design = self.bag.into_iter().fold(design, search::Design::bag);
        let design = self.rules.into_iter().fold(design, search::Design::rules);
        let design = self.tiles.into_iter().fold(design, |design, [low, high]| design.tiles(low..=high));
        let design = self.target.into_iter().fold(design, search::Design::target);
        let design = self
            .sketch
            .iter()
            .try_fold(design, |design, text| parse("sketch", text).map(|sketch| design.sketch(sketch)))?;
        self.insight
            .iter()
            .try_fold(design, |design, text| parse("insight", text).map(|insight| design.insight(insight)))
    }
}

impl Request for Design {
    const METHOD: &'static str = "design";
    type Answer = Level;

    fn answer(self, options: &Options) -> Result<Level, Error> {
        Ok(search::design_level(self.seed.0, &self.design()?, options)?)
    }
}

/// Makes a pack in chapters from a recipe.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CampaignParams")]
#[non_exhaustive]
pub struct Campaign {
    /// Any whole number from 0.
    #[serde(default)]
    pub seed: Seed,
    /// The recipe, as TOML. By default, the built-in one.
    pub recipe: Option<String>,
    /// How many levels to make, if not as many as the recipe has.
    pub count: Option<usize>,
}

fn recipe(text: &str) -> Result<Recipe, Error> {
    Recipe::from_toml(text).map_err(|error| Error::from(error).in_field("recipe"))
}

impl Request for Campaign {
    const METHOD: &'static str = "campaign";
    type Answer = PackFile;

    fn answer(self, options: &Options) -> Result<PackFile, Error> {
        let recipe = self.recipe.as_deref().map_or_else(|| Ok(Recipe::built_in()), recipe)?;
        let recipe = self.count.into_iter().try_fold(recipe, Recipe::with_count)?;
        Ok(PackFile::from(&search::Campaign::new(self.seed.0, recipe).build(options)?))
    }
}

/// Makes a game's own daily levels for a range of dates, as a pack. They are easy on Monday and hardest on Sunday.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DailiesParams")]
#[non_exhaustive]
pub struct Dailies {
    /// Any text. Games with different keys have different levels.
    pub key: String,
    /// The first day.
    pub from: Day,
    /// The last day, if it is not the first.
    pub to: Option<Day>,
    /// A recipe, as TOML, whose chapters the week runs through.
    pub recipe: Option<String>,
}

impl Request for Dailies {
    const METHOD: &'static str = "dailies";
    type Answer = PackFile;

    fn answer(self, options: &Options) -> Result<PackFile, Error> {
        let recipe = self.recipe.as_deref().map(recipe).transpose()?;
        let designs = recipe.map_or_else(|| vec![search::Design::new()], |recipe| recipe.designs());
        let days = self.from.0..=self.to.unwrap_or(self.from).0;
        Ok(PackFile::from(&Pack::new(search::dailies(&self.key, &designs, days, options)?)?))
    }
}
