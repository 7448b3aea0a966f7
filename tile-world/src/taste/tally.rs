use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Engagement, MAX_TALLIES, Reception};
use crate::theme::document::{self, DataError, whole};

/// The highest score, and full engagement.
pub(super) const FULL: u16 = 1024;
/// The score of something that nothing is known about.
pub(super) const NEUTRAL: u16 = FULL / 2;
/// The score from which a thing is liked.
pub(super) const LIKED: u16 = 640;
/// The score up to which it is disliked.
pub(super) const DISLIKED: u16 = FULL - LIKED;
/// A score remembers about its last eight verdicts, so in a pool no player's tally counts for more than that.
const MEMORY: u32 = 8;

/// How one theme, trait or item has been rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tally")]
pub(super) struct Tally {
    #[serde(deserialize_with = "whole")]
    pub score: u16,
    #[serde(deserialize_with = "whole")]
    pub verdicts: u32,
    #[serde(deserialize_with = "whole")]
    pub retreats: u32,
    /// The number of encounters when this last came up.
    #[serde(deserialize_with = "whole")]
    pub last: u64,
}

impl Tally {
    pub fn new(score: u16, now: u64) -> Self {
        Self { score, verdicts: 0, retreats: 0, last: now }
    }

    /// Moves the score a quarter of the way to the engagement.
    pub fn learn(&mut self, engagement: Engagement) {
        self.score = (3 * self.score + engagement.get() + 2) / 4;
        self.verdicts = self.verdicts.saturating_add(1);
        self.retreats = self.retreats.saturating_add(engagement.is_retreat().into());
    }

    /// The mean of several players' tallies, by the evidence behind each.
    pub fn pool(tallies: &[Self], now: u64) -> Self {
        let say = |tally: &Self| u64::from(tally.verdicts.min(MEMORY));
        let total: u64 = tallies.iter().map(say).sum();
        let sum: u64 = tallies.iter().map(|tally| say(tally) * u64::from(tally.score)).sum();
        Self {
            score: (sum + total / 2).checked_div(total).map_or(NEUTRAL, |mean| mean as u16),
            verdicts: tallies.iter().map(|tally| tally.verdicts).fold(0, u32::saturating_add),
            retreats: tallies.iter().map(|tally| tally.retreats).fold(0, u32::saturating_add),
            last: now,
        }
    }

    /// The tally of a variant in formats 1 and 2, as one reception of its features. Its score is only a mean, and
    /// repeating that would pass for a player who always does the same, and so make chance look like a taste.
    pub fn as_reception(self) -> Option<Reception> {
        (self.verdicts > 0).then(|| Engagement::new(self.score).as_reception())
    }

    pub fn check(&self, now: u64) -> Result<(), String> {
        if self.score > FULL {
            Err(format!("its score is {}, and must be from 0 to {FULL}", self.score))
        } else if self.retreats > self.verdicts {
            Err("it has more retreats than verdicts".into())
        } else if self.last > now {
            Err(format!("it last came up at encounter {}, of only {now}", self.last))
        } else {
            Ok(())
        }
    }
}

/// How strongly a score draws a choice. The cube makes a clear feeling tell; the 256 leaves the least liked a chance.
pub(super) fn weight(score: u16) -> u64 {
    (u64::from(score) + 256).pow(3)
}

/// At most [`MAX_TALLIES`] tallies, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Tallies(pub BTreeMap<String, Tally>);

impl Tallies {
    /// The score, if there has been a verdict.
    pub fn score(&self, name: &str) -> Option<u16> {
        self.0.get(name).filter(|tally| tally.verdicts > 0).map(|tally| tally.score)
    }

    /// The tally of `name`. To make room for a new one, the one that came up longest ago is culled.
    pub fn entry(&mut self, name: &str, now: u64) -> &mut Tally {
        if self.0.len() >= MAX_TALLIES
            && !self.0.contains_key(name)
            && let Some((oldest, _)) = self.0.iter().min_by_key(|(_, tally)| tally.last)
        {
            self.0.remove(&oldest.clone());
        }
        self.0.entry(name.to_owned()).or_insert(Tally::new(NEUTRAL, now))
    }

    pub fn learn(&mut self, name: &str, engagement: Engagement, now: u64) {
        let tally = self.entry(name, now);
        tally.learn(engagement);
        tally.last = now;
    }

    /// Moves a score an eighth of the way to neutral, to make room for what the player's own choices show.
    pub fn fade(&mut self, name: &str) {
        if let Some(Tally { score, .. }) = self.0.get_mut(name) {
            let step = score.abs_diff(NEUTRAL).div_ceil(8);
            *score = if *score > NEUTRAL { *score - step } else { *score + step };
        }
    }

    /// Several players' tables as one. If there are too many names, the best attested stay.
    pub fn pool<'a>(tables: impl Iterator<Item = &'a Self>, now: u64) -> Self {
        let mut groups = BTreeMap::<&String, Vec<Tally>>::new();
        for (name, tally) in tables.flat_map(|table| &table.0) {
            groups.entry(name).or_default().push(*tally);
        }
        let mut pooled: Vec<_> = groups.into_iter().map(|(name, group)| (name, Tally::pool(&group, now))).collect();
        pooled.sort_by_key(|(_, tally)| Reverse(tally.verdicts));
        Self(pooled.into_iter().take(MAX_TALLIES).map(|(name, tally)| (name.clone(), tally)).collect())
    }

    pub fn check(&self, kind: &str, now: u64) -> Result<(), DataError> {
        if self.0.len() > MAX_TALLIES {
            return Err(DataError::invalid(format!("{kind}s"), format!("over the limit of {MAX_TALLIES}")));
        }
        self.0.iter().try_for_each(|(name, tally)| {
            let checked = document::check_name(name).and_then(|()| tally.check(now));
            checked.map_err(|problem| DataError::invalid(document::place(kind, name), problem))
        })
    }
}
