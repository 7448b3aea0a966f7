//! The record that a campaign keeps of how it was made. A shard is a pack whose record says which shard it is.

use combinatory_core::{Level, Pack};
use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::levels::batch::{self, Part};
use crate::levels::design::VERSION;
use crate::{Error, Recipe};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: u32,
    /// Text, since many readers of JSON round numbers past 2⁵³.
    seed: String,
    count: usize,
    recipe: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<Place>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    number: usize,
    of: usize,
    checksum: u32,
}

/// The first draws of every `of`th level of a campaign, from the `number`th.
pub(super) struct CampaignShard {
    pub campaign: Campaign,
    pub number: usize,
    pub of: usize,
    pub levels: Vec<Level>,
}

impl Campaign {
    pub(super) fn record(&self) -> String {
        self.record_at(None)
    }

    fn record_at(&self, shard: Option<Place>) -> String {
        let Self { seed, recipe } = self;
        let record = Record {
            version: VERSION,
            seed: seed.to_string(),
            count: recipe.count,
            recipe: recipe.text.clone(),
            shard,
        };
        serde_json::to_string(&record).expect("a record is plain data")
    }

    /// The campaign that made a pack or a shard, if one did and the pack has not been edited by [`PackEdit`](crate::PackEdit).
    pub fn of(pack: &Pack) -> Option<Self> {
        read(pack).ok().map(|(campaign, _)| campaign)
    }
}

fn bad(cause: impl Into<String>) -> Error {
    Error::BadShard { index: None, cause: cause.into() }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    bad(format!("cannot read the shard's generator record: {cause}"))
}

fn read(pack: &Pack) -> Result<(Campaign, Option<Place>), Error> {
    let json = crate::levels::pack::record_of(pack, VERSION)?;
    let record: Record = serde_json::from_str(json).map_err(unreadable)?;
    let recipe = Recipe::from_toml(&record.recipe).and_then(|recipe| recipe.with_count(record.count));
    Ok((Campaign::new(record.seed.parse().map_err(unreadable)?, recipe.map_err(unreadable)?), record.shard))
}

impl CampaignShard {
    pub fn to_pack(&self) -> Result<Pack, Error> {
        Ok(Pack::new(self.levels.iter().cloned())?.with_generator(&self.record(self.checksum()))?)
    }

    pub fn from_pack(pack: &Pack) -> Result<Self, Error> {
        let (campaign, place) = read(pack)?;
        let Place { number, of, checksum } = place.ok_or_else(|| bad("this is a whole pack, not a shard"))?;
        let expected = batch::indices(campaign.recipe.count, number, of).map_err(unreadable)?.len();
        let shard = Self { campaign, number, of, levels: pack.levels().to_vec() };
        if shard.levels.len() != expected {
            Err(bad(format!("shard {number} of {of} should have {expected} levels, but has {}", shard.levels.len())))
        } else if shard.checksum() != checksum {
            Err(bad(format!("shard {number} of {of} has been changed: its checksum does not match")))
        } else {
            Ok(shard)
        }
    }

    fn record(&self, checksum: u32) -> String {
        self.campaign.record_at(Some(Place { number: self.number, of: self.of, checksum }))
    }

    fn checksum(&self) -> u32 {
        crate::levels::pack::checksum(&self.record(0), &self.levels)
    }
}

impl Part for CampaignShard {
    fn place(&self) -> (usize, usize) {
        (self.number, self.of)
    }

    fn levels(&self) -> &[Level] {
        &self.levels
    }

    fn difference(&self, others: &Self) -> Option<String> {
        let (own, theirs) = (&self.campaign, &others.campaign);
        if own.seed != theirs.seed {
            Some(format!("its seed is {}, not {}", own.seed, theirs.seed))
        } else if own.recipe.text != theirs.recipe.text {
            Some("its recipe differs".to_owned())
        } else {
            (own.recipe.count != theirs.recipe.count)
                .then(|| format!("its count is {}, not {}", own.recipe.count, theirs.recipe.count))
        }
    }
}
