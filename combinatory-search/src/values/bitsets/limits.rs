//! The rules `whole`, `floor` and `ceiling`, a row at a time.

use std::cmp::Ordering;

use combinatory_core::{Rules, Value};

use super::class::{Class, Split};
use super::set::{Draft, Row};
use crate::Stop;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    whole: bool,
    floor: Limit,
    ceiling: Limit,
}

/// As a [`Split`], but with any fraction.
#[derive(Clone, Copy, Debug)]
struct Limit {
    whole: i64,
    fraction: Value,
}

impl Limit {
    /// Beyond every value of a bitset, with room for a difference.
    const FAR: i64 = 1 << 61;

    fn new(limit: Value) -> Self {
        let fraction = Value::new(limit.numerator().rem_euclid(limit.denominator()), limit.denominator());
        let whole = limit.floor().clamp((-Self::FAR).into(), Self::FAR.into()) as i64;
        Self { whole, fraction: fraction.expect("a denominator is positive") }
    }

    /// How a class compares with its fraction.
    fn place_of(self, class: Class) -> Ordering {
        if self.fraction.is_zero() {
            class.cmp(&Class::WHOLE)
        } else {
            Split { whole: 0, class }.value().cmp(&self.fraction)
        }
    }
}

impl Limits {
    /// `None` if the rules allow every value.
    pub fn of(rules: &Rules) -> Option<Self> {
        rules.limits_values().then(|| Self {
            whole: rules.whole,
            floor: Limit::new(rules.floor.unwrap_or((-Limit::FAR).into())),
            ceiling: Limit::new(rules.ceiling.unwrap_or(Limit::FAR.into())),
        })
    }

    /// Adds to a draft the values of a row that a move may give.
    pub fn keep(&self, row: Row, all_words: &[u64], into: &mut Draft) -> Result<(), Stop> {
        let Split { whole, class } = row.first;
        if self.whole && class != Class::WHOLE {
            return Ok(());
        }
        let least = self.floor.whole + i64::from(self.floor.place_of(class).is_lt());
        let most = self.ceiling.whole - i64::from(self.ceiling.place_of(class).is_gt());
        into.add_part(row.first, row.words(all_words), least - whole, most - whole)
    }
}
