//! The answer of a classic search.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::OnceLock;

use super::run::Run;
use crate::Stop;
use crate::bits::ones;

/// A set of doubles, in which `-0.0` is another value than `0.0` and comes before it.
///
/// It is sorted the first time that order is asked for, so counting and the two ends cost no sort.
#[derive(Clone)]
pub struct ClassicValues {
    /// None is empty.
    runs: Vec<Run>,
    len: u64,
    /// The same runs, by base.
    sorted: OnceLock<Vec<Run>>,
    stopped: Option<Stop>,
}

impl ClassicValues {
    pub(super) fn new(runs: Vec<Run>, stopped: Option<Stop>) -> Self {
        let len = runs.iter().map(|run| u64::from(run.bits.count_ones())).sum();
        Self { runs, len, sorted: OnceLock::new(), stopped }
    }

    /// Why the search ended early, or `None` if it ran to its end.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// How many values there are.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `value` is one of them, bit for bit.
    pub fn contains(&self, value: f64) -> bool {
        let (sought, runs) = (Run::of(value), self.sorted());
        runs.binary_search_by(|run| run.base.total_cmp(&sought.base)).is_ok_and(|at| runs[at].bits & sought.bits != 0)
    }

    /// The smallest.
    pub fn min(&self) -> Option<f64> {
        self.runs.iter().map(|run| run.ends()[0]).min_by(f64::total_cmp)
    }

    /// The largest.
    pub fn max(&self) -> Option<f64> {
        self.runs.iter().map(|run| run.ends()[1]).max_by(f64::total_cmp)
    }

    /// Every value, ascending.
    pub fn iter(&self) -> impl Iterator<Item = f64> + '_ {
        self.range(..)
    }

    /// Every value, in no particular order.
    pub fn iter_unordered(&self) -> impl Iterator<Item = f64> + '_ {
        self.runs.iter().flat_map(|run| run.values())
    }

    /// The values in a range, ascending.
    pub fn range(&self, range: impl RangeBounds<f64>) -> impl Iterator<Item = f64> + '_ {
        let (from, to) = (range.start_bound().cloned(), range.end_bound().cloned());
        let is_early = move |value: &f64| !(from, Bound::Unbounded).contains(value);
        let skipped = self.sorted().partition_point(|run| is_early(&(run.base + 64.0)));
        let values = self.sorted()[skipped..].chunk_by(|a, b| a.interleaves(*b)).flat_map(ascending);
        values.skip_while(is_early).take_while(move |value| (Bound::Unbounded, to).contains(value))
    }

    fn sorted(&self) -> &[Run] {
        self.sorted.get_or_init(|| {
            let mut sorted = self.runs.clone();
            sorted.sort_unstable_by(|a, b| a.base.total_cmp(&b.base));
            sorted
        })
    }
}

/// The values of sorted runs that interleave.
fn ascending(runs: &[Run]) -> impl Iterator<Item = f64> {
    let any = runs.iter().fold(0, |any, run| any | run.bits);
    // Below zero, a higher bit is a lower value.
    let (any, flip) = if runs[0].base.is_sign_negative() { (any.reverse_bits(), 63) } else { (any, 0) };
    ones(any)
        .map(move |bit| bit ^ flip)
        .flat_map(move |bit| runs.iter().filter(move |run| run.bits >> bit & 1 == 1).map(move |run| run.value(bit)))
}

impl fmt::Debug for ClassicValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassicValues").field("len", &self.len()).field("stopped", &self.stopped).finish()
    }
}
