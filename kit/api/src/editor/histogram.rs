//! The reachable values, sorted into bars.
//!
//! Most values crowd around zero while products run to millions, so the bars are even on a scale that is linear near
//! zero and logarithmic far from it. Only their edges are chosen with doubles: the counts are exact.

use std::ops::{Bound, RangeBounds};

use combinatory_core::Value;
use combinatory_search::Values;
use schemars::JsonSchema;
use serde::Serialize;

/// As many as can still be told apart, and tapped, at the width of a phone.
const MAX_BARS: u32 = 36;
/// About where the scale turns from linear to logarithmic.
const KNEE: f64 = 20.0;
/// The values that a bar offers as targets.
const PICKS: usize = 6;

/// The reachable values, sorted into bars.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Histogram {
    /// How many there are.
    pub count: u64,
    /// The smallest.
    pub min: Option<Value>,
    /// The largest.
    pub max: Option<Value>,
    /// The bars, ascending.
    pub bars: Vec<Bar>,
}

/// One bar of a histogram.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Bar {
    /// Where it begins.
    pub from: Value,
    /// Where the next begins.
    pub below: Option<Value>,
    /// The values in it.
    pub count: u64,
    /// A few of them, to offer as targets.
    pub picks: Vec<Value>,
    /// Whether the level's target falls in it.
    pub has_target: bool,
}

impl Histogram {
    pub(super) fn of(values: &Values, target: Option<Value>) -> Self {
        let (Some(min), Some(max)) = (values.min(), values.max()) else {
            return Self { count: 0, min: None, max: None, bars: Vec::new() };
        };
        let edges = edges(min, max);
        let mut bars = Vec::new();
        for (index, &from) in edges.iter().enumerate() {
            let below = edges.get(index + 1).copied();
            let range = (Bound::Included(from), below.map_or(Bound::Unbounded, Bound::Excluded));
            // Whole numbers make the better targets.
            let fractions = values.range(range).filter(|value| !value.is_integer());
            let picks = values.integers(range).chain(fractions).take(PICKS).collect();
            let has_target = target.is_some_and(|target| range.contains(&target) && (below.is_some() || target <= max));
            bars.push(Bar { from, below, count: values.count_in(range), picks, has_target });
        }
        Self { count: values.len(), min: Some(min), max: Some(max), bars }
    }
}

/// The whole number at which each bar begins, ascending.
fn edges(min: Value, max: Value) -> Vec<Value> {
    let (first, last) = (min.floor(), max.floor());
    let mut edges = vec![first];
    if last.abs_diff(first) < u128::from(MAX_BARS) {
        edges.extend((first..=last).skip(1));
    } else {
        let [low, high] = [first, last].map(|end| (end as f64 / KNEE).asinh());
        let at = |bar: u32| (low + (high - low) * f64::from(bar) / f64::from(MAX_BARS)).sinh() * KNEE;
        for bar in 1..MAX_BARS {
            let edge = round(at(bar), at(bar + 1) - at(bar));
            if (first..=last).contains(&edge) {
                edges.push(edge);
            }
        }
        edges.sort_unstable();
        edges.dedup();
    }
    edges.into_iter().filter_map(|edge| Value::new(edge, 1)).collect()
}

/// A number with few digits that is near `edge`, as measured by the `width` of its bar.
fn round(edge: f64, width: f64) -> i128 {
    let unit = 10i128.pow((width / 3.0).log10().max(0.0) as u32);
    ((edge / unit as f64).round() as i128).saturating_mul(unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_begin_at_the_least_value_and_rise_within_the_range() {
        let ends = [-i128::MAX, -1_000_003, -36, -1, 0, 1, 35, 36, 999, 1 << 60, (1 << 60) + 99, i128::MAX];
        for (min, max) in ends.into_iter().flat_map(|min| ends.map(|max| (min, max))).filter(|(min, max)| min <= max) {
            let [min, max] = [min, max].map(|end| Value::new(end, 1).unwrap());
            let edges = edges(min, max);
            assert!(edges[0] == min && edges[edges.len() - 1] <= max, "{edges:?}");
            assert!(edges.is_sorted_by(|a, b| a < b) && edges.len() <= MAX_BARS as usize, "{edges:?}");
        }
    }
}
