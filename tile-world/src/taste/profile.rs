//! A taste as a document, and the pooling of several.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::model::{Profile, Variant};
use super::tally::{Tallies, Tally};
use super::{MAX_TALLIES, MAX_VARIANTS, Taste};
use crate::theme::document::{self, DataError};

impl Taste {
    /// Reads a profile that [`Taste::to_json`] wrote.
    pub fn from_json(bytes: &[u8]) -> Result<Self, DataError> {
        Self::from_profile(document::read(bytes)?)
    }

    /// Writes the taste as a profile, to keep between worlds or to pool with other players'.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self.profile()).expect("every key is a string") + "\n"
    }

    /// The taste of a crowd, as a start for a new player. The order of `tastes` changes nothing.
    ///
    /// Each score is a mean by the evidence behind it, in which no player counts for more than eight verdicts. Where
    /// there are too many tallies to keep, the best attested stay, and of the variants, the best liked.
    pub fn pool<'a>(tastes: impl IntoIterator<Item = &'a Self>) -> Self {
        let profiles: Vec<&Profile> = tastes.into_iter().map(Self::profile).collect();
        let encounters = profiles.iter().map(|profile| profile.encounters).fold(0, u64::saturating_add);
        let pool_table = |table: fn(&Profile) -> &Tallies| {
            let mut pooled = pool_by_key(profiles.iter().flat_map(|profile| &table(profile).0), encounters);
            pooled.sort_by_key(|(_, tally)| Reverse(tally.verdicts));
            Tallies(pooled.into_iter().take(MAX_TALLIES).map(|(name, tally)| (name.clone(), tally)).collect())
        };

        let variants = profiles.iter().flat_map(|profile| &profile.variants);
        let mut variants = pool_by_key(variants.map(|v| ((&v.theme, v.style), &v.tally)), encounters);
        variants.sort_by_key(|(_, tally)| Reverse(tally.score));
        variants.truncate(MAX_VARIANTS);

        let profile = Profile {
            encounters,
            themes: pool_table(|profile| &profile.themes),
            traits: pool_table(|profile| &profile.traits),
            items: pool_table(|profile| &profile.items),
            variants: variants
                .into_iter()
                .map(|((theme, style), tally)| Variant { theme: theme.clone(), style, tally })
                .collect(),
            ..Self::new().profile
        };
        Self { profile }
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(crate) fn from_profile(profile: Profile) -> Result<Self, DataError> {
        if profile.format != document::FORMAT {
            return Err(DataError::Format(profile.format));
        }
        let check = |kind, name: &str, tally: &Tally| {
            let checked = document::check_name(name).and_then(|()| tally.check(profile.encounters));
            checked.map_err(|problem| DataError::invalid(document::place(kind, name), problem))
        };
        for (kind, Tallies(table)) in [("theme", &profile.themes), ("trait", &profile.traits), ("item", &profile.items)]
        {
            if table.len() > MAX_TALLIES {
                return Err(DataError::invalid(format!("{kind}s"), format!("over the limit of {MAX_TALLIES}")));
            }
            table.iter().try_for_each(|(name, tally)| check(kind, name, tally))?;
        }
        if profile.variants.len() > MAX_VARIANTS {
            return Err(DataError::invalid("variants", format!("over the limit of {MAX_VARIANTS}")));
        }
        for Variant { theme, style, tally } in &profile.variants {
            check("a variant of", theme, tally)?;
            style.check().map_err(|problem| DataError::invalid(document::place("a variant of", theme), problem))?;
        }
        Ok(Self { profile })
    }
}

/// Pools the tallies that share a key, in order of key.
fn pool_by_key<'a, K: Ord>(tallies: impl Iterator<Item = (K, &'a Tally)>, now: u64) -> Vec<(K, Tally)> {
    let mut groups = BTreeMap::<K, Vec<Tally>>::new();
    for (key, tally) in tallies {
        groups.entry(key).or_default().push(*tally);
    }
    groups.into_iter().map(|(key, group)| (key, Tally::pool(&group, now))).collect()
}
