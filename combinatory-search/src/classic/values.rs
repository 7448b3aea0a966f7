//! The answer of a classic search.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::OnceLock;

use crate::Stop;

/// A set of doubles, in which `-0.0` is another value than `0.0` and comes before it.
///
/// It is sorted the first time that order is asked for, so counting and the two ends cost no sort.
#[derive(Clone)]
pub struct ClassicValues {
    unordered: Vec<f64>,
    sorted: OnceLock<Vec<f64>>,
    stopped: Option<Stop>,
}

impl ClassicValues {
    pub(super) fn new(unordered: Vec<f64>, stopped: Option<Stop>) -> Self {
        Self { unordered, sorted: OnceLock::new(), stopped }
    }

    /// Why the search ended early, or `None` if it ran to its end.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// How many values there are.
    pub fn len(&self) -> u64 {
        self.unordered.len() as u64
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.unordered.is_empty()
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
        self.unordered.iter().copied()
    }

    /// The values in a range, ascending.
    pub fn range(&self, range: impl RangeBounds<f64>) -> impl Iterator<Item = f64> + '_ {
        let (from, to) = (range.start_bound().cloned(), range.end_bound().cloned());
        let skipped = self.sorted().partition_point(|value| !(from, Bound::Unbounded).contains(value));
        self.sorted()[skipped..].iter().copied().take_while(move |value| (Bound::Unbounded, to).contains(value))
    }

    fn sorted(&self) -> &[f64] {
        self.sorted.get_or_init(|| {
            let mut sorted = self.unordered.clone();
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
