//! The `generator` key of a pack, which records how it was made.

use std::fmt::Display;

use combinatory_core::Pack;
use serde::{Deserialize, Serialize};

use crate::levels::pack::batch::MAX_LEVELS;
use crate::{Campaign, GENERATOR_VERSION, Recipe};

/// Stored checksums cover this as compact JSON, so the order and the form of its fields must not change.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub version: u32,
    /// Text, since many readers of JSON round numbers past 2⁵³.
    pub seed: String,
    pub count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Version1Options>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Place {
    pub number: usize,
    pub of: usize,
    pub checksum: u32,
}

/// What generator 1 recorded in place of a recipe. It is only compared and checksummed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Version1Options {
    size: Option<usize>,
    hole_percent: u32,
    tiles: Option<(i32, i32)>,
    ops: Option<String>,
    start_tile: String,
    finish: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    whole: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ceiling: Option<String>,
    difficulty: Option<String>,
    unique: bool,
    whole_steps: bool,
    fractional_target: bool,
    min_moves: usize,
}

/// The one key that a record of any version has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn unreadable(cause: impl Display) -> String {
    format!("cannot read the shard's generator record: {cause}")
}

impl Record {
    pub fn of(campaign: &Campaign) -> Self {
        Self {
            version: GENERATOR_VERSION,
            seed: campaign.seed().to_string(),
            count: campaign.recipe().count(),
            recipe: Some(campaign.recipe().as_toml().to_owned()),
            options: None,
            shard: None,
        }
    }

    pub fn read(pack: &Pack) -> Result<Self, String> {
        let json = pack.generator().ok_or("this pack is not a shard: it has no generator record")?;
        let Versioned { version } = serde_json::from_str(json).map_err(unreadable)?;
        if version > GENERATOR_VERSION {
            return Err(format!(
                "this shard is from generator version {version}, which is newer than {GENERATOR_VERSION}"
            ));
        }
        let record: Self = serde_json::from_str(json).map_err(unreadable)?;
        if record.count > MAX_LEVELS {
            return Err(unreadable(format_args!("{} levels is over the limit of {MAX_LEVELS}", record.count)));
        }
        Ok(record)
    }

    /// The campaign that it describes, unless it is from the first generator, which had no recipes.
    pub fn campaign(&self) -> Result<Option<Campaign>, String> {
        if self.version == 1 {
            return Ok(None);
        }
        let text = self.recipe.as_deref().ok_or_else(|| unreadable("it has no recipe"))?;
        let recipe = Recipe::from_stored(text).and_then(|recipe| recipe.with_count(self.count)).map_err(unreadable)?;
        Ok(Some(Campaign::new(self.seed.parse().map_err(unreadable)?, recipe)))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }
}
