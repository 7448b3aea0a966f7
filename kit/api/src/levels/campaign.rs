//! `campaign` and `dailies`

use combinatory_core::Pack;
use combinatory_search::{self as search, LevelSpec, Recipe};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PackFile;
use crate::{Day, Error, Options, Request, Seed};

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
    /// The pack's name, in place of the recipe's.
    pub name: Option<String>,
}

fn named(pack: Pack, name: Option<String>) -> PackFile {
    match name {
        Some(name) => PackFile::from(&pack.with_name(name)),
        None => PackFile::from(&pack),
    }
}

fn read_recipe(text: &str) -> Result<Recipe, Error> {
    Recipe::from_toml(text).map_err(|error| Error::from(error).in_field("recipe"))
}

impl Request for Campaign {
    const METHOD: &'static str = "campaign";
    type Answer = PackFile;

    fn answer(self, options: &Options) -> Result<PackFile, Error> {
        let mut recipe = match &self.recipe {
            Some(text) => read_recipe(text)?,
            None => Recipe::built_in(),
        };
        if let Some(count) = self.count {
            recipe = recipe.with_count(count)?;
        }
        Ok(named(search::Campaign::new(self.seed.0, recipe).build(options)?, self.name))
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
    /// The pack's name.
    pub name: Option<String>,
}

impl Request for Dailies {
    const METHOD: &'static str = "dailies";
    type Answer = PackFile;

    fn answer(self, options: &Options) -> Result<PackFile, Error> {
        let specs = match &self.recipe {
            Some(text) => read_recipe(text)?.specs(),
            None => vec![LevelSpec::new()],
        };
        let days = self.from.0..=self.to.unwrap_or(self.from).0;
        Ok(named(Pack::new(search::dailies(&self.key, &specs, days, options)?)?, self.name))
    }
}
