//! The values of either mode that pass a filter, for a host that goes through them itself.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Bound, RangeBounds};

use combinatory_core::Value;
use combinatory_search::{self as search, ClassicValues};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use super::{Mode, Summary, Values};
use crate::{Error, Options, Stop};

/// A value of either mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// From the complete search.
    Exact(Value),
    /// From the classic one.
    Double(f64),
}

/// The values that a search found, and that pass a request's filter.
#[derive(Debug)]
pub struct Selection {
    found: Found,
    range: (Bound<Value>, Bound<Value>),
    integers: bool,
}

#[derive(Debug)]
enum Found {
    Exact(search::Values),
    Doubles(ClassicValues),
}

/// A bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bin {
    /// The whole number at which it begins.
    pub from: Value,
    /// That at which the next begins.
    pub to: Value,
    /// The values in it.
    pub count: u64,
}

impl Values {
    /// Runs the search, and keeps its values.
    ///
    /// # Errors
    /// If the level cannot be read, `min` is above `max`, or a value overflows.
    pub fn select(self, options: &Options) -> Result<Selection, Error> {
        if self.min.zip(self.max).is_some_and(|(min, max)| min > max) {
            return Err(Error::bad_request("min is above max").in_field("min"));
        }
        let level = self.level.read()?;
        let found = match self.mode {
            Mode::Complete => Found::Exact(search::values(&level, options)?),
            Mode::Classic => Found::Doubles(search::classic(&level, options)?),
        };
        let bound = |end: Option<Value>| end.map_or(Bound::Unbounded, Bound::Included);
        Ok(Selection { found, range: (bound(self.min), bound(self.max)), integers: self.integers })
    }
}

impl Selection {
    /// Why the search ended early, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        match &self.found {
            Found::Exact(values) => values.stopped(),
            Found::Doubles(values) => values.stopped(),
        }
    }

    /// Each value, from the smallest.
    pub fn ascending(&self) -> Box<dyn Iterator<Item = Number> + '_> {
        match &self.found {
            Found::Exact(values) if self.integers => Box::new(values.integers(self.range).map(Number::Exact)),
            Found::Exact(values) => Box::new(values.range(self.range).map(Number::Exact)),
            Found::Doubles(values) => Box::new(values.iter().filter(self.keeps_double()).map(Number::Double)),
        }
    }

    /// Their count and their ends. It is `repeatable` unless the caller knows otherwise.
    pub fn summary(&self) -> Summary {
        let (count, min, max) = match &self.found {
            Found::Exact(values) => self.survey_exact(values),
            Found::Doubles(values) => self.survey_doubles(values),
        };
        let max = max.filter(|_| count > 0);
        let stopped = self.stopped();
        Summary { count, finished: stopped.is_none(), max, min, repeatable: true, values: None, stopped }
    }

    /// Up to `most` bars with round edges between the ends of a summary. There are none if an edge would overflow.
    pub fn histogram(&self, summary: &Summary, most: usize) -> Vec<Bin> {
        let [Some(min), Some(max)] = [summary.min, summary.max].map(|end| end?.exact()) else { return Vec::new() };
        let mut bins = bins(min, max, most);
        match &self.found {
            Found::Exact(values) if self.integers => {
                for value in values.integers(self.range) {
                    tally(&mut bins, value.floor());
                }
            }
            Found::Exact(values) => {
                for bin in &mut bins {
                    let to = if max < bin.to { Bound::Included(max) } else { Bound::Excluded(bin.to) };
                    bin.count = values.count_in((Bound::Included(bin.from.max(min)), to));
                }
            }
            Found::Doubles(values) => {
                let edges: Vec<f64> = bins.iter().map(|bin| bin.to.to_f64()).collect();
                for value in values.iter_unordered().filter(self.keeps_double()) {
                    if let Some(bin) = bins.get_mut(edges.iter().filter(|&&edge| edge <= value).count()) {
                        bin.count += 1;
                    }
                }
            }
        }
        bins
    }

    fn survey_exact(&self, values: &search::Values) -> (u64, Option<Number>, Option<Number>) {
        if self.integers {
            let (count, max) =
                values.integers(self.range).fold((0, None), |(count, _), value| (count + 1, Some(value)));
            return (count, self.ascending().next(), max.map(Number::Exact));
        }
        let count = values.count_in(self.range);
        if count == 0 {
            return (0, None, None);
        }
        let end = values.count_in((Bound::Unbounded, self.range.1));
        (count, values.nth(end - count).map(Number::Exact), values.nth(end - 1).map(Number::Exact))
    }

    fn survey_doubles(&self, values: &ClassicValues) -> (u64, Option<Number>, Option<Number>) {
        if self.range == (Bound::Unbounded, Bound::Unbounded) && !self.integers {
            return (values.len(), values.min().map(Number::Double), values.max().map(Number::Double));
        }
        let mut count = 0;
        let mut min = f64::INFINITY;
        let mut max = f64::NEG_INFINITY;
        for value in values.iter_unordered().filter(self.keeps_double()) {
            count += 1;
            if value <= min || value >= max {
                min = std::cmp::min_by(min, value, f64::total_cmp);
                max = std::cmp::max_by(max, value, f64::total_cmp);
            }
        }
        (count, (count > 0).then_some(Number::Double(min)), Some(Number::Double(max)))
    }

    fn keeps_double(&self) -> impl Fn(&f64) -> bool {
        let range = (self.range.0.map(Value::to_f64), self.range.1.map(Value::to_f64));
        move |value| range.contains(value) && (!self.integers || value.fract() == 0.0)
    }
}

impl Number {
    /// An exact value, or the whole part of a double. One past the range of `i128` saturates.
    fn exact(self) -> Option<Value> {
        match self {
            Self::Exact(value) => Some(value),
            Self::Double(double) => Value::new(double.floor() as i128, 1),
        }
    }
}

impl fmt::Display for Number {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(value) => value.fmt(f),
            Self::Double(double) => double.fmt(f),
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for Number {
    fn schema_name() -> Cow<'static, str> {
        "Numeral".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "An exact value or, from the classic search, a double.", "type": "string"})
    }
}

/// Up to `most` empty bins that cover `min..=max`, each 1, 2 or 5 times a power of ten wide. There are none if their
/// edges would overflow.
fn bins(min: Value, max: Value, most: usize) -> Vec<Bin> {
    let widths = (0..38).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)));
    for width in widths {
        let first = min.floor().div_euclid(width);
        let last = max.floor().div_euclid(width);
        if last.abs_diff(first) < most as u128 {
            let bins: Option<Vec<Bin>> = (first..=last).map(|index| bin(index, width)).collect();
            return bins.unwrap_or_default();
        }
    }
    Vec::new()
}

/// The empty bin that begins at `index * width`, or `None` if an edge overflows.
fn bin(index: i128, width: i128) -> Option<Bin> {
    let from = index.checked_mul(width)?;
    let to = from.checked_add(width)?;
    Some(Bin { from: Value::new(from, 1)?, to: Value::new(to, 1)?, count: 0 })
}

/// Counts a value with this whole part in the bin that it falls in.
fn tally(bins: &mut [Bin], whole: i128) {
    if let Some(bin) = bins.get_mut(bins.partition_point(|bin| bin.to.numerator() <= whole)) {
        bin.count += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_are_round_and_cover_both_ends() {
        let mut found = bins("-7/2".parse().unwrap(), Value::from(20), 6);
        [-4, 0, 4, 20].into_iter().for_each(|whole| tally(&mut found, whole));
        let shown: Vec<_> = found.iter().map(|bin| (bin.from.numerator(), bin.count)).collect();
        assert_eq!(shown, [(-5, 1), (0, 2), (5, 0), (10, 0), (15, 0), (20, 1)]);
    }

    #[test]
    fn edges_that_overflow_give_no_bins() {
        let largest = Value::new(i128::MAX, 1).unwrap();
        assert_eq!(bins(-largest, largest, 12), []);
        assert_eq!(bins(largest, largest, 12), []);
    }
}
