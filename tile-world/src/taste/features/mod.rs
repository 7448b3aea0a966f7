//! Which features a player likes across all kinds, and the breeding of variants that have them.
//!
//! A taste is modelled as a *rule* that excludes some levels of some genes: "square rooms or halls, and not orange". The
//! player mostly takes to what meets it, and mostly not to the rest. After each reception, a rule is drawn by how well it
//! explains the latest ones, and variants are bred to meet it. So a hunch is tried out, and dropped if it was wrong.
//!
//! The kind is a gene of the rule too. So a dislike of deserts is not blamed on orange, unless orange ice is disliked too.

mod belief;
mod bits;
mod breed;
mod column;
mod parent;
mod pool;
mod rule;
mod samples;
mod scale;

use serde::{Deserialize, Serialize};

pub use belief::FeatureBelief;
pub(super) use belief::Names;
use column::{Column, MAX_COLUMN_LEVELS};
use samples::{MAX_SAMPLES, MEASURES, Outcomes, SampleSet};
pub(super) use scale::{Scale, Variation};

use super::Reception;
use crate::dice::Dice;
use crate::theme::document::{self, DataError, whole};

/// The index of the column of kinds, which comes before those of the genes.
const KIND: usize = 0;
/// The most columns: the kinds, and more genes than a style or a catalogue has.
const MAX_COLUMNS: usize = 16;
/// The genes whose part of the rule is drawn afresh after each reception, in turn. More cost time, and gain little.
const REDRAWN: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "what is known of features")]
pub(super) struct Features {
    /// The receptions so far, which seed the draws.
    #[serde(deserialize_with = "whole")]
    count: u64,
    /// The latest of them, oldest first.
    receptions: Vec<Reception>,
    /// The kind at each level of its column. The last level stands for any more kinds too.
    kinds: Vec<String>,
    #[serde(rename = "genes")]
    columns: Vec<Column>,
    /// The one of [`MEASURES`] in which the rule is taken to show.
    #[serde(deserialize_with = "whole")]
    measure: usize,
    /// These follow from the receptions.
    #[serde(skip)]
    outcomes: [Outcomes; MEASURES.len()],
}

impl Features {
    /// Takes in how a thing of some kind was received, given its value of each gene.
    pub fn learn(&mut self, kind: &str, scales: &[Scale<'_>], values: &[i32], reception: Reception) {
        self.align(scales);
        let level = self.level_of_kind(kind);
        self.columns[KIND].push(Some(level));
        for ((column, scale), &value) in self.columns[KIND + 1..].iter_mut().zip(scales).zip(values) {
            column.push(Some(scale.level(value)));
        }
        self.receptions.drain(..self.receptions.len().saturating_sub(MAX_SAMPLES - 1));
        self.receptions.push(reception);
        for (outcomes, measure) in self.outcomes.iter_mut().zip(MEASURES) {
            outcomes.push(measure, reception);
        }
        self.count = self.count.wrapping_add(1);

        self.notice_change_of_mind();
        let columns = self.columns.len();
        let first = (self.count % columns as u64) as usize * REDRAWN;
        let in_turn = (first..first + REDRAWN.min(columns)).map(|index| index % columns);
        self.redraw_rule(in_turn, &mut Dice::new(self.count));
    }

    fn all_samples(&self) -> SampleSet {
        SampleSet::latest(self.receptions.len())
    }

    /// Whether the player started from a pool.
    fn has_crowd(&self) -> bool {
        self.columns.iter().any(|column| !column.crowd.is_empty())
    }

    /// Gives each gene a column, in order. A catalogue may have changed since the last reception.
    fn align(&mut self, scales: &[Scale<'_>]) {
        let is_aligned = self.columns.len() == scales.len() + 1
            && self.columns[KIND + 1..].iter().zip(scales).all(|(column, scale)| is_column_of(column, scale));
        if is_aligned {
            return;
        }
        let mut columns = vec![self.columns.first().cloned().unwrap_or_else(|| Column::new("kind", false, 0))];
        for scale in scales {
            let known = self.index_of(scale).map(|index| self.columns[index].clone());
            columns.push(known.unwrap_or_else(|| Column::new(scale.name, scale.is_ordered(), scale.levels())));
        }
        self.columns = columns;
    }

    fn index_of(&self, scale: &Scale<'_>) -> Option<usize> {
        (KIND + 1..self.columns.len()).find(|&index| is_column_of(&self.columns[index], scale))
    }

    fn level_of_kind(&mut self, kind: &str) -> usize {
        if let Some(level) = self.kinds.iter().position(|known| known == kind) {
            return level;
        }
        if self.kinds.len() < MAX_COLUMN_LEVELS {
            self.kinds.push(kind.to_owned());
            self.columns[KIND].levels.push(Default::default());
        }
        self.kinds.len() - 1
    }

    /// Checks features that have been read, and works out what was not stored.
    pub fn restored(mut self) -> Result<Self, DataError> {
        let invalid = |problem: String| DataError::invalid("features", problem);
        if self.receptions.len() > MAX_SAMPLES || self.columns.len() > MAX_COLUMNS {
            return Err(invalid(format!("there may be at most {MAX_SAMPLES} receptions and {MAX_COLUMNS} genes")));
        }
        for name in self.kinds.iter().chain(self.columns.iter().map(|column| &column.name)) {
            document::check_name(name).map_err(invalid)?;
        }
        let genes = self.columns.get(KIND + 1..).unwrap_or_default();
        for (index, gene) in genes.iter().enumerate() {
            if genes[..index].iter().any(|earlier| earlier.name == gene.name) {
                return Err(invalid(format!("the gene {:?} is there twice", gene.name)));
            }
        }
        if self.kinds.len() != self.columns.first().map_or(0, |kinds| kinds.levels.len()) {
            return Err(invalid("the first gene must have a level for each of the kinds".into()));
        }
        if self.measure >= MEASURES.len() {
            return Err(invalid("the measure is out of range".into()));
        }
        self.outcomes = rule::outcomes_of(&self.receptions);
        Ok(self)
    }
}

fn is_column_of(column: &Column, scale: &Scale<'_>) -> bool {
    column.name == scale.name && column.is_ordered == scale.is_ordered() && column.levels.len() == scale.levels()
}
