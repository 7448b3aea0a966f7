//! All that is known about one gene: which samples had each of its levels, and which levels the rule excludes.

use serde::{Deserialize, Serialize};

use super::bits::{BIT, log2};
use super::samples::{MAX_SAMPLES, SampleSet};
use crate::theme::document::whole;

/// Some levels of a gene, with a bit for each.
pub(super) type Levels = u32;

/// The most levels in a column, which only the kinds reach.
pub(super) const MAX_COLUMN_LEVELS: usize = Levels::BITS as usize;
/// The most opinions of a crowd that are kept about one gene.
pub(super) const MAX_OPINIONS: usize = 8;
/// The whole of a crowd.
pub(super) const EVERYONE: u32 = 1000;
/// However sure a crowd is, this many more are imagined who do not care, so that a newcomer can overrule it.
const DISSENT: u32 = 15;
/// The prior cost of caring about a gene at all, and of each level or bound that it takes to say how. So the simplest
/// taste starts at odds of 1 to 180, and a gene is left free unless the player's choices need it.
const COST_OF_CARING: i32 = 7 * BIT / 2;
const COST_OF_DETAIL: i32 = 4 * BIT;
/// A number's second bound costs this much more. Its extremes are seldom met, so chance often suggests one.
const COST_OF_SECOND_BOUND: i32 = 2 * BIT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredColumn", into = "StoredColumn")]
pub(super) struct Column {
    pub name: String,
    pub is_ordered: bool,
    /// The samples at each level. One from before the gene was added is at none.
    pub levels: Vec<SampleSet>,
    pub excluded: Levels,
    /// What the players of a pool excluded.
    pub crowd: Vec<Opinion>,
}

/// The share of a crowd, out of [`EVERYONE`], that excluded these levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an opinion")]
pub(super) struct Opinion {
    #[serde(deserialize_with = "whole")]
    pub excluded: Levels,
    #[serde(deserialize_with = "whole")]
    pub share: u32,
}

impl Column {
    pub fn new(name: &str, is_ordered: bool, levels: usize) -> Self {
        let levels = vec![SampleSet::default(); levels];
        Self { name: name.to_owned(), is_ordered, levels, excluded: 0, crowd: Vec::new() }
    }

    pub fn push(&mut self, level: Option<usize>) {
        for (index, samples) in self.levels.iter_mut().enumerate() {
            samples.push(level == Some(index));
        }
    }

    pub fn level_at(&self, age: usize) -> Option<usize> {
        self.levels.iter().position(|samples| samples.contains(age))
    }

    pub fn every_level(&self) -> Levels {
        ((1u64 << self.levels.len()) - 1) as Levels
    }

    pub fn samples_at(&self, levels: Levels) -> SampleSet {
        each(levels).fold(SampleSet::default(), |all, level| all | self.levels[level])
    }

    /// The samples at a level, and for a number, at those within a fifth of its range.
    pub fn samples_near(&self, level: usize) -> SampleSet {
        let reach = if self.is_ordered { self.levels.len() / 5 } else { 0 };
        let near = level.saturating_sub(reach)..self.levels.len().min(level + reach + 1);
        self.levels[near].iter().fold(SampleSet::default(), |all, &samples| all | samples)
    }

    /// What a rule might exclude in place of `current`: nothing, anything simple, or anything a step from `current`.
    pub fn options(&self, current: Levels) -> Vec<Levels> {
        let every = self.every_level();
        let mut options = Vec::with_capacity(4 * self.levels.len() + MAX_OPINIONS);
        options.extend([0, current]);
        options.extend(self.crowd.iter().map(|opinion| opinion.excluded));
        for level in 0..self.levels.len() {
            let part = if self.is_ordered { (1 << level) - 1 } else { 1 << level };
            options.extend([part, every - part]);
            if current != 0 && self.is_ordered {
                options.extend([current | part, current | (every - part)]);
            } else if current != 0 {
                options.push(current ^ part);
            }
        }
        options.retain(|&excluded| excluded != every || excluded == 0);
        options.sort_unstable();
        options.dedup();
        options
    }

    /// How much less likely it is beforehand that the player excludes these levels than none, in bits. `doubt` is added
    /// to the cost of a crowd's opinion.
    pub fn cost(&self, excluded: Levels, doubt: i32) -> i32 {
        if excluded == 0 {
            return 0;
        }
        let every = self.every_level();
        let details = if self.is_ordered {
            ((excluded ^ (excluded >> 1)) & (every >> 1)).count_ones()
        } else {
            excluded.count_ones().min((every - excluded).count_ones())
        };
        let mut cost = COST_OF_CARING + COST_OF_DETAIL * details as i32;
        if self.is_ordered && details > 1 {
            cost += COST_OF_SECOND_BOUND;
        }
        let Some(opinion) = self.crowd.iter().find(|opinion| opinion.excluded == excluded) else { return cost };
        cost.min(log2(EVERYONE + DISSENT - self.crowd_that_cares()) - log2(opinion.share) + doubt)
    }

    /// Whether some of a crowd excluded just what the rule does.
    pub fn is_crowds_opinion(&self) -> bool {
        self.crowd.iter().any(|opinion| opinion.excluded == self.excluded)
    }

    pub fn crowd_that_cares(&self) -> u32 {
        self.crowd.iter().map(|opinion| opinion.share).fold(0, u32::saturating_add)
    }
}

/// The levels in a set, from the lowest.
pub(super) fn each(mut levels: Levels) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (levels != 0).then_some(levels.trailing_zeros() as usize);
        levels &= levels.wrapping_sub(1);
        lowest
    })
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a gene")]
struct StoredColumn {
    name: String,
    ordered: bool,
    #[serde(deserialize_with = "whole")]
    levels: u8,
    /// Each sample's level as a digit in base 32, or `-`. The latest is last.
    samples: String,
    #[serde(deserialize_with = "whole")]
    excluded: Levels,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crowd: Vec<Opinion>,
}

impl From<Column> for StoredColumn {
    fn from(column: Column) -> Self {
        let digit = |age| column.level_at(age).and_then(|level| char::from_digit(level as u32, 32)).unwrap_or('-');
        let samples: String = (0..MAX_SAMPLES).rev().map(digit).skip_while(|&digit| digit == '-').collect();
        let Column { name, is_ordered, levels, excluded, crowd } = column;
        Self { name, ordered: is_ordered, levels: levels.len() as u8, samples, excluded, crowd }
    }
}

impl TryFrom<StoredColumn> for Column {
    type Error = String;

    fn try_from(stored: StoredColumn) -> Result<Self, String> {
        let levels = usize::from(stored.levels);
        if levels > MAX_COLUMN_LEVELS || stored.samples.len() > MAX_SAMPLES || stored.crowd.len() > MAX_OPINIONS {
            return Err(format!(
                "a gene may have at most {MAX_COLUMN_LEVELS} levels, {MAX_SAMPLES} samples and {MAX_OPINIONS} opinions"
            ));
        }
        let empty = Self::new(&stored.name, stored.ordered, levels);
        let mut column = Self { excluded: stored.excluded, crowd: stored.crowd, ..empty };
        for digit in stored.samples.chars() {
            let level = digit.to_digit(32).map(|level| level as usize).filter(|&level| level < levels);
            if level.is_none() && digit != '-' {
                return Err(format!("{digit:?} is not one of a gene's {levels} levels"));
            }
            column.push(level);
        }
        let leaves_some = |excluded: Levels| excluded == 0 || excluded < column.every_level();
        if !leaves_some(column.excluded) || !column.crowd.iter().all(|opinion| leaves_some(opinion.excluded)) {
            return Err("a gene's `excluded` must leave one of its levels, and name no others".into());
        }
        if column.crowd.iter().any(|opinion| opinion.share == 0) || column.crowd_that_cares() > EVERYONE {
            return Err(format!("the shares of a crowd must be above 0, and add up to at most {EVERYONE}"));
        }
        Ok(column)
    }
}
