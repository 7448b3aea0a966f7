//! The answer of a classic search.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::OnceLock;

use super::run::Run;
use crate::Stop;

/// A set of doubles, in which `-0.0` is another value than `0.0` and comes before it.
///
/// It is sorted the first time that order is asked for, so counting and the two ends cost no sort.
#[derive(Clone)]
pub struct ClassicValues {
    runs: Vec<Run>,
    len: u64,
    sorted: OnceLock<Vec<f64>>,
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
        self.sorted().binary_search_by(|other| other.total_cmp(&value)).is_ok()
    }

    /// The smallest.
    pub fn min(&self) -> Option<f64> {
        self.iter_unordered().min_by(f64::total_cmp)
    }

    /// The largest.
    pub fn max(&self) -> Option<f64> {
        self.iter_unordered().max_by(f64::total_cmp)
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
        let skipped = self.sorted().partition_point(|value| !(from, Bound::Unbounded).contains(value));
        self.sorted()[skipped..].iter().copied().take_while(move |value| (Bound::Unbounded, to).contains(value))
    }

    fn sorted(&self) -> &[f64] {
        self.sorted.get_or_init(|| {
            let mut sorted = Vec::with_capacity(self.len as usize);
            sorted.extend(self.iter_unordered());
            sorted.sort_unstable_by(f64::total_cmp);
            sorted
        })
    }
}

impl fmt::Debug for ClassicValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassicValues").field("len", &self.len()).field("stopped", &self.stopped).finish()
    }
}
