//! The answer of a complete search.

use std::fmt;
use std::ops::{Bound, RangeBounds};

use combinatory_core::Value;

use super::bitsets::Listing;
use super::sorted::Ratio;
use crate::Stop;

/// A set of exact values. On an ordinary board it takes less than a byte for each.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op, Value};
/// use combinatory_search::{Options, values};
///
/// let level = Level::new(Board::from_rows([[2, 3, 1, 9]])?, Cell::new(0, 0), Op::parse_list("/+*")?)?;
/// let found = values(&level, &Options::new())?;
/// assert!(found.contains(Value::from(15)));
/// assert_eq!(found.range(Value::from(15)..).next(), Some(Value::from(15)));
/// assert_eq!(found.count_in(..), found.len());
/// # Ok::<(), combinatory_search::Error>(())
/// ```
#[derive(Clone)]
pub struct Values {
    store: Store,
    len: u64,
    stopped: Option<Stop>,
}

/// The values as the search held them, ascending.
#[derive(Clone, Debug)]
pub(super) enum Store {
    Bits(Listing),
    Scaled { numbers: Vec<i64>, scale: i64 },
    Ratios(Vec<Ratio>),
    Fractions(Vec<Value>),
}

impl Default for Store {
    fn default() -> Self {
        Self::Fractions(Vec::new())
    }
}

impl Values {
    pub(super) fn new(store: Store, stopped: Option<Stop>) -> Self {
        let len = match &store {
            Store::Bits(listing) => listing.len(),
            Store::Scaled { numbers, .. } => numbers.len() as u64,
            Store::Ratios(ratios) => ratios.len() as u64,
            Store::Fractions(values) => values.len() as u64,
        };
        Self { store, len, stopped }
    }

    /// Why the search ended early, or `None` if the set is complete. Every value of a partial set is reachable.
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

    /// Whether `value` is one of them.
    pub fn contains(&self, value: Value) -> bool {
        match &self.store {
            Store::Bits(listing) => listing.contains(value),
            _ => self.rank(value).1,
        }
    }

    /// The smallest.
    pub fn min(&self) -> Option<Value> {
        self.nth(0)
    }

    /// The largest.
    pub fn max(&self) -> Option<Value> {
        self.nth(self.len.checked_sub(1)?)
    }

    /// The value that has `index` smaller ones, so that `nth(len() / 2)` is the median.
    pub fn nth(&self, index: u64) -> Option<Value> {
        match &self.store {
            Store::Bits(listing) => listing.nth(index),
            Store::Scaled { numbers, scale } => Some(unscaled(*numbers.get(usize::try_from(index).ok()?)?, *scale)),
            Store::Ratios(ratios) => Some(ratios.get(usize::try_from(index).ok()?)?.value()),
            Store::Fractions(values) => values.get(usize::try_from(index).ok()?).copied(),
        }
    }

    /// Every value, ascending.
    pub fn iter(&self) -> impl Iterator<Item = Value> + '_ {
        self.range(..)
    }

    /// The values in a range, ascending.
    pub fn range(&self, range: impl RangeBounds<Value>) -> impl Iterator<Item = Value> + '_ {
        self.select(range.start_bound().cloned(), range.end_bound().cloned(), false)
    }

    /// The whole numbers in a range, ascending.
    pub fn integers(&self, range: impl RangeBounds<Value>) -> impl Iterator<Item = Value> + '_ {
        self.select(range.start_bound().cloned(), range.end_bound().cloned(), true).filter(|value| value.is_integer())
    }

    /// How many values lie in a range, without visiting each.
    pub fn count_in(&self, range: impl RangeBounds<Value>) -> u64 {
        let below = |value: Value, or_equal: bool| {
            let (below, present) = self.rank(value);
            below + u64::from(present && or_equal)
        };
        let before = match range.start_bound() {
            Bound::Included(&from) => below(from, false),
            Bound::Excluded(&from) => below(from, true),
            Bound::Unbounded => 0,
        };
        let through = match range.end_bound() {
            Bound::Included(&to) => below(to, true),
            Bound::Excluded(&to) => below(to, false),
            Bound::Unbounded => self.len,
        };
        through.saturating_sub(before)
    }

    /// How many values are below `value`, and whether it is one.
    fn rank(&self, value: Value) -> (u64, bool) {
        let place = match &self.store {
            Store::Bits(listing) => return listing.rank(value),
            Store::Scaled { numbers, scale } => {
                numbers.binary_search_by_key(&value, |&number| unscaled(number, *scale))
            }
            Store::Ratios(ratios) => ratios.binary_search_by_key(&value, |ratio| ratio.value()),
            Store::Fractions(values) => values.binary_search(&value),
        };
        (place.unwrap_or_else(|place| place) as u64, place.is_ok())
    }

    /// `integers_only` is a hint, with which fractions may be skipped.
    fn select(&self, from: Bound<Value>, to: Bound<Value>, integers_only: bool) -> impl Iterator<Item = Value> + '_ {
        let near = match from {
            Bound::Included(from) | Bound::Excluded(from) => Some(from),
            Bound::Unbounded => None,
        };
        let skipped = || near.map_or(0, |near| self.rank(near).0 as usize);
        let values: Box<dyn Iterator<Item = Value> + Send> = match &self.store {
            Store::Bits(listing) => Box::new(listing.iter_near(near, integers_only)),
            Store::Scaled { numbers, scale } => Box::new(numbers[skipped()..].iter().map(|&it| unscaled(it, *scale))),
            Store::Ratios(ratios) => Box::new(ratios[skipped()..].iter().map(|ratio| ratio.value())),
            Store::Fractions(values) => Box::new(values[skipped()..].iter().copied()),
        };
        values
            .skip_while(move |value| !(from, Bound::Unbounded).contains(value))
            .take_while(move |value| (Bound::Unbounded, to).contains(value))
    }
}

fn unscaled(number: i64, scale: i64) -> Value {
    Value::new(number.into(), scale.into()).expect("a scale is positive")
}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut summary = f.debug_struct("Values");
        summary.field("len", &self.len).field("min", &self.min()).field("max", &self.max());
        summary.field("stopped", &self.stopped).finish()
    }
}
