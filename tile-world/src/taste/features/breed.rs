//! Breeding variants: to meet the rule or to test it, from a parent that was liked, or unlike all that was not.

use super::column::{Levels, each};
use super::parent::{Parent, is_seldom_liked};
use super::samples::LINGERING;
use super::{Features, KIND, Scale};
use crate::dice::Dice;

/// The chance in percent that a kind comes as a variant, for a player whose choices leave nothing to find out.
const IDLE_VARIETY: u64 = 35;
/// The same for one whose choices differ, and need explaining.
const SEARCHING_VARIETY: u64 = 90;
/// The chance in percent that a variant breaks a part of the rule that is not yet sure, to put it to the test.
const TESTING: u64 = 35;
/// Failing that, the chance that it ignores any one part, so that a wrong rule or a changed mind is noticed.
const EXPLORATION: u64 = 16;
/// The most tries at a variant that looks like nothing that has failed.
const TRIES_AT_NOVELTY: usize = 12;

/// How one gene of a variant is drawn.
struct Draw<'a> {
    scale: &'a Scale<'a>,
    column: Option<usize>,
    /// Its kind's own value.
    own: i32,
    excluded: Levels,
    /// The parent's level, and the chance in percent of taking it.
    inherited: Option<(usize, u64)>,
}

impl Draw<'_> {
    fn allows(&self, value: i32) -> bool {
        self.excluded >> self.scale.level(value) & 1 == 0
    }

    fn value(&self, dice: &mut Dice) -> i32 {
        let mut value = match self.inherited {
            Some((level, heredity)) if dice.chance(heredity) => self.scale.any_at(level, dice),
            _ => self.scale.mutate(self.own, dice),
        };
        while !self.allows(value) {
            value = self.scale.any(dice);
        }
        value
    }

    fn prominent_column(&self) -> Option<usize> {
        self.column.filter(|_| self.scale.is_prominent)
    }
}

impl Features {
    /// The genes of a variant of a kind whose own are `own`, or `None` if it is to come as it was written.
    pub fn breed(&self, kind: &str, scales: &[Scale<'_>], own: &[i32], dice: &mut Dice) -> Option<Vec<i32>> {
        let draw = |(scale, &own)| Draw { scale, column: self.index_of(scale), own, excluded: 0, inherited: None };
        let mut draws: Vec<_> = scales.iter().zip(own).map(draw).collect();

        // A rule that is only a hunch gives way to a parent. One that is trusted is refined by it.
        let is_trusted = self.has_crowd() || self.is_well_founded();
        let candidates = if is_trusted { self.meeting_rule(None) } else { self.all_samples() };
        let prominent: Vec<_> = draws.iter().filter_map(Draw::prominent_column).collect();
        let parent = self.best_parent(candidates, &prominent);
        if let Some(parent) = parent {
            self.inherit(&mut draws, parent);
        }
        if is_trusted || parent.is_none() {
            self.apply_rule(&mut draws, dice);
        }

        let will_do = parent.is_none() && draws.iter().all(|draw| draw.allows(draw.own));
        if will_do && !dice.chance(self.variety(kind)) {
            return None;
        }
        let mut child: Vec<_> = draws.iter().map(|draw| draw.value(dice)).collect();
        if parent.is_none() && self.is_searching() && is_seldom_liked(self.outcomes[LINGERING].count(candidates)) {
            self.make_novel(&mut child, &draws, dice);
        }
        Some(child)
    }

    fn inherit(&self, draws: &mut [Draw<'_>], parent: Parent) {
        for draw in draws {
            let level = draw.column.and_then(|index| self.columns[index].level_at(parent.age));
            draw.inherited = level.map(|level| (level, parent.heredity(draw.scale)));
        }
    }

    /// Holds each gene to the rule, but now and then one.
    fn apply_rule(&self, draws: &mut [Draw<'_>], dice: &mut Dice) {
        let mut ruled = Vec::new();
        for draw in draws {
            if let Some(index) = draw.column.filter(|&index| self.columns[index].excluded != 0) {
                draw.excluded = self.columns[index].excluded;
                ruled.push((draw, index));
            }
        }
        if dice.chance(TESTING) {
            let unsure: Vec<_> = ruled.iter().map(|&(_, index)| u64::from(self.needs_test(index))).collect();
            if let Some(chosen) = dice.weighted(unsure.into_iter()) {
                let (draw, index) = &mut ruled[chosen];
                draw.excluded = self.columns[*index].every_level() - draw.excluded;
                draw.inherited = None;
                return;
            }
        }
        if !ruled.is_empty() && dice.chance(EXPLORATION) {
            let chosen = dice.below(ruled.len() as u64) as usize;
            let (draw, _) = &mut ruled[chosen];
            draw.excluded = 0;
            draw.inherited = None;
        }
    }

    /// Draws the prominent genes again while a look-alike has failed, so that a search does not cover the same ground twice.
    fn make_novel(&self, child: &mut [i32], draws: &[Draw<'_>], dice: &mut Dice) {
        for _ in 0..TRIES_AT_NOVELTY {
            let level = |(draw, &value): (&Draw<'_>, &i32)| Some((draw.prominent_column()?, draw.scale.level(value)));
            let alike = self.look_alikes(draws.iter().zip(&*child).filter_map(level));
            if (alike & self.outcomes[LINGERING].bad).is_empty() {
                return;
            }
            for (draw, value) in draws.iter().zip(&mut *child) {
                if draw.scale.is_prominent {
                    *value = draw.value(dice);
                }
            }
        }
    }

    /// Whether the player's choices differ, and so need explaining.
    fn is_searching(&self) -> bool {
        self.outcomes[self.measure].is_mixed()
    }

    /// Where the rule blames some kinds, only those are varied much, to see whether it is really their looks.
    fn variety(&self, kind: &str) -> u64 {
        let blamed = self.columns.get(KIND).map_or(0, |kinds| kinds.excluded);
        let is_suspect = blamed == 0 || each(blamed).any(|level| self.kinds[level] == kind);
        if is_suspect && self.is_searching() { SEARCHING_VARIETY } else { IDLE_VARIETY }
    }
}
