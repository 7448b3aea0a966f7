//! Following up a liking that no rule explains yet.
//!
//! A taste for three things at once is met too seldom for chance meetings to show it. So a liked sample becomes a parent,
//! for as long as its *look-alikes* are liked too. Those are the samples that resemble it in every prominent gene.

use super::bits::{BIT, log2};
use super::samples::{Count, MEASURES, SampleSet};
use super::{Features, Scale};
use crate::taste::Cue;

/// How often a look-alike is liked, in percent, if its parent was liked for a reason.
const LIKED_CHILDREN: u32 = 75;
/// The most often, in percent, that a player may show a liking for it to be worth following up.
const SELDOM: u32 = 45;
/// The samples that are unlike a parent, or break a trusted rule, must have this many more failures than likings. Its
/// children add little to them, so a few unlucky ones would otherwise hold a player who likes everything to one parent.
const CLEAR_FAILURES: u32 = 4;
/// With less credit than this, something untried is the better bet.
const LEAST_CREDIT: i32 = BIT;
/// The latest samples, among which a parent is looked for. An older one has failed, or has children among these.
const FERTILE: usize = 64;
/// With more credit than this, a parent's children vary, to show which of its genes matter.
const CONFIRMED: i32 = 4 * BIT;
/// The percentage points of heredity that each further bit of credit takes away.
const LOOSENING: i32 = 8;
/// The least heredity of a prominent gene, and of a detail, in percent.
const LEAST_HEREDITY: (i32, i32) = (85, 40);

#[derive(Clone, Copy, Debug)]
pub(super) struct Parent {
    /// The samples since.
    pub age: usize,
    /// The evidence that it was not liked by chance, in bits.
    credit: i32,
}

impl Parent {
    /// The chance in percent that a child inherits a gene.
    pub fn heredity(self, scale: &Scale<'_>) -> u64 {
        let least = if scale.is_prominent { LEAST_HEREDITY.0 } else { LEAST_HEREDITY.1 };
        let bits_over = (self.credit - CONFIRMED).max(0) / BIT;
        (100 - LOOSENING * bits_over).max(least) as u64
    }
}

impl Features {
    /// The samples that are near each of some levels, which are given with their columns.
    pub(super) fn look_alikes(&self, levels: impl Iterator<Item = (usize, usize)>) -> SampleSet {
        let mut samples = self.all_samples();
        for (index, level) in levels {
            samples = samples & self.columns[index].samples_near(level);
        }
        samples
    }

    /// The one of `candidates` with the most credit, and of equals the oldest. `prominent` has the columns of those genes.
    pub(super) fn best_parent(&self, candidates: SampleSet, prominent: &[usize]) -> Option<Parent> {
        let mut best: Option<Parent> = None;
        for (measure, outcomes) in MEASURES.iter().zip(&self.outcomes) {
            let is_deliberate = measure.cue.is_for() && matches!(measure.cue, Cue::Lingered | Cue::Own(_));
            if !is_deliberate || !outcomes.is_mixed() {
                continue;
            }
            let every = outcomes.count(self.all_samples());
            let among_candidates = outcomes.count(candidates);
            let liked = outcomes.good & candidates;
            for age in (0..FERTILE).filter(|&age| liked.contains(age)) {
                let levels = prominent.iter().filter_map(|&index| Some((index, self.columns[index].level_at(age)?)));
                let alike = outcomes.count(candidates & self.look_alikes(levels));
                let unlike = every - alike;
                if unlike.bad < unlike.good + CLEAR_FAILURES {
                    continue;
                }
                let credit = credit(alike, among_candidates - alike);
                if credit >= best.map_or(LEAST_CREDIT, |best| best.credit) {
                    best = Some(Parent { age, credit });
                }
            }
        }
        best
    }
}

/// Whether few enough of these samples were liked for a liking to stand out.
pub(super) fn is_seldom_liked(samples: Count) -> bool {
    percent_liked(samples) <= SELDOM
}

/// With few samples to go on, it is taken to be one in six.
fn percent_liked(samples: Count) -> u32 {
    (100 * (samples.good + 1) / (samples.all() + 6)).max(1)
}

/// How much likelier the look-alikes' outcomes are if their parent was liked for a reason, than if they are like the rest.
fn credit(alike: Count, rest: Count) -> i32 {
    if !is_seldom_liked(rest) {
        return 0;
    }
    let usual = percent_liked(rest);
    let for_each_good = const { log2(LIKED_CHILDREN) } - log2(usual);
    let for_each_bad = const { log2(100 - LIKED_CHILDREN) } - log2(100 - usual);
    alike.good as i32 * for_each_good + alike.bad as i32 * for_each_bad
}
