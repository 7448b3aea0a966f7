//! Breeding variants: by mutation, from a parent that was liked, and to meet the rule.

use serde::{Deserialize, Serialize};

use super::bits::{BIT, log2};
use super::column::{Levels, each};
use super::samples::{MEASURES, SampleSet};
use super::{Features, KIND, Scale};
use crate::dice::Dice;
use crate::taste::Cue;
use crate::theme::document::whole;

/// The chance in percent that a kind comes as a variant, for a player whose choices leave nothing to find out.
const IDLE_VARIETY: u64 = 35;
/// The same for one whose choices differ, and need explaining.
const SEARCHING_VARIETY: u64 = 90;
/// The chance in percent that a variant ignores one gene of the rule, so that a wrong rule or a changed mind is noticed.
const EXPLORATION: u64 = 16;
/// A rule that excludes little is seldom broken by chance. So it is broken on purpose, until this many samples have.
const CONTRASTS: u32 = 10;
/// How often a child is liked, in percent, if its parent was liked for a reason.
const LIKED_CHILDREN: u32 = 60;
/// The most often, in percent, that a player may show a liking for it to make a parent.
const SELDOM: u32 = 45;
/// With this much evidence for the rule, there is no need for a parent.
const EXPLAINED: i32 = 50 * BIT;
/// A parent's hold on its children loosens from this age, so that they show which genes matter.
const PRIME: u8 = 10;
/// The percentage points by which it loosens with each sample.
const LOOSENING: u64 = 2;
/// The most samples for which one parent breeds. By then the rule has found what its children have in common.
const PARENT_LIFETIME: u8 = 40;

/// A sample that was liked though few are, and whose children show whether that was chance.
///
/// A taste for three things at once is met so seldom that no rule could be found for it without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a parent")]
pub(super) struct Parent {
    /// The samples since.
    #[serde(deserialize_with = "whole")]
    age: u8,
    /// The one of [`MEASURES`] by which it was liked.
    #[serde(deserialize_with = "whole")]
    measure: usize,
    /// The evidence that it was no chance, in bits. It breeds until none is left.
    #[serde(deserialize_with = "whole")]
    credit: i32,
}

impl Parent {
    pub fn is_sound(self) -> bool {
        self.age < PARENT_LIFETIME && self.measure < MEASURES.len() && (1..1000 * BIT).contains(&self.credit)
    }
}

impl Features {
    /// The genes of a variant of a kind whose own are `own`, or `None` if it is to come as it was written.
    pub fn breed(&self, kind: &str, scales: &[Scale<'_>], own: &[i32], dice: &mut Dice) -> Option<Vec<i32>> {
        let indices: Vec<_> = scales.iter().map(|scale| self.index_of(scale)).collect();
        let mut excluded: Vec<_> = indices.iter().map(|index| index.map_or(0, |i| self.columns[i].excluded)).collect();
        let ruled = excluded.iter().map(|&levels| u64::from(levels != 0));
        let explored = if dice.chance(EXPLORATION) { dice.weighted(ruled) } else { None };
        if let Some(gene) = explored {
            excluded[gene] = indices[gene].map_or(0, |index| self.excluded_in_exploring(index));
        }
        let is_allowed = |gene: usize, value: i32| excluded[gene] >> scales[gene].level(value) & 1 == 0;
        let will_do = self.parent.is_none() && own.iter().enumerate().all(|(gene, &value)| is_allowed(gene, value));
        if will_do && !dice.chance(self.variety(kind)) {
            return None;
        }

        let loosening = LOOSENING * self.parent.map_or(0, |parent| u64::from(parent.age.saturating_sub(PRIME)));
        let mut child = Vec::with_capacity(scales.len());
        for (gene, scale) in scales.iter().enumerate() {
            let inherited = self.parent.and_then(|parent| self.columns[indices[gene]?].level_at(parent.age.into()));
            let mut value = match inherited {
                Some(level) if explored != Some(gene) && dice.chance(scale.heredity.saturating_sub(loosening)) => {
                    scale.any_at(level, dice)
                }
                _ => scale.mutate(own[gene], dice),
            };
            while !is_allowed(gene, value) {
                value = scale.any(dice);
            }
            child.push(value);
        }
        Some(child)
    }

    fn excluded_in_exploring(&self, index: usize) -> Levels {
        let column = &self.columns[index];
        let allowed = column.every_level() - column.excluded;
        let is_untried = || self.sides(index).1.len() < CONTRASTS;
        if allowed.count_ones() > 2 * column.excluded.count_ones() && is_untried() { allowed } else { 0 }
    }

    /// Where the rule blames some kinds, only those are varied much, to see whether it is really their looks.
    fn variety(&self, kind: &str) -> u64 {
        let blamed = self.columns.get(KIND).map_or(0, |kinds| kinds.excluded);
        let is_suspect = blamed == 0 || each(blamed).any(|level| self.kinds[level] == kind);
        if is_suspect && self.outcomes[self.measure].is_mixed() { SEARCHING_VARIETY } else { IDLE_VARIETY }
    }

    /// Judges the parent by the latest sample, or makes that the parent.
    pub(super) fn update_parent(&mut self) {
        let Some(mut parent) = self.parent else {
            self.parent = (0..MEASURES.len()).find_map(|measure| self.as_parent(measure));
            return;
        };
        parent.age += 1;
        // A region may have been decided before the parent was received, and so be no child of it.
        let genes = &self.columns[KIND + 1..];
        let shared = genes.iter().filter(|gene| gene.level_at(0) == gene.level_at(parent.age.into())).count();
        if 5 * shared >= 3 * genes.len() {
            parent.credit += self.credit_for_latest(parent.measure, parent.age);
        }
        self.parent = Some(parent).filter(|parent| parent.is_sound());
    }

    /// The latest sample as a parent, if it showed a deliberate liking that the player seldom shows.
    fn as_parent(&self, measure: usize) -> Option<Parent> {
        let cue = MEASURES[measure].cue;
        let is_deliberate = cue.is_for() && matches!(cue, Cue::Lingered | Cue::Own(_));
        if !is_deliberate || !self.outcomes[measure].good.contains(0) {
            return None;
        }
        if self.usual_percent(measure, 0) > SELDOM || self.evidence_of_rule(measure) >= EXPLAINED {
            return None;
        }
        Some(Parent { age: 0, measure, credit: self.credit_for_latest(measure, 0) })
    }

    /// How much likelier the latest outcome is from a liked parent's child than from anything else, in bits.
    fn credit_for_latest(&self, measure: usize, age: u8) -> i32 {
        let (outcomes, usual) = (&self.outcomes[measure], self.usual_percent(measure, age));
        if outcomes.good.contains(0) {
            log2(LIKED_CHILDREN) - log2(usual)
        } else if outcomes.bad.contains(0) {
            log2(100 - LIKED_CHILDREN) - log2(100 - usual)
        } else {
            0
        }
    }

    /// How often the samples from before one of this age went well. With few to go on, it is taken to be one in two.
    fn usual_percent(&self, measure: usize, age: u8) -> u32 {
        let earlier = SampleSet::latest(self.receptions.len()) - SampleSet::latest(usize::from(age) + 1);
        let count = self.outcomes[measure].count(earlier);
        (100 * (count.good + 3) / (count.all() + 6)).max(1)
    }
}
