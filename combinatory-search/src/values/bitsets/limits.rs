//! The rules `whole`, `floor` and `ceiling`, a row at a time.

use std::cmp::Ordering;

use combinatory_core::{Rules, Value};

use super::class::{Class, Point};
use super::draft::Draft;
use super::set::Row;
use crate::Stop;

/// Beyond the position of every value, with room for a difference.
const FAR: i64 = 1 << 61;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    whole: bool,
    floor: Option<Limit>,
    ceiling: Option<Limit>,
}

impl Limits {
    /// `None` if the rules allow every value.
    pub fn of(rules: &Rules) -> Option<Self> {
        let (floor, ceiling) = (rules.floor.map(Limit::new), rules.ceiling.map(Limit::new));
        rules.limits_values().then_some(Self { whole: rules.whole, floor, ceiling })
    }

    /// Adds to a draft the values of a row that a move may give.
    pub fn keep(&self, row: Row, words: &[u64], into: &mut Draft) -> Result<(), Stop> {
        let Point { position, class } = row.first;
        // One move from a set of whole numbers, or from the start, no other class has any.
        if self.whole && class != Class::WHOLE {
            return Ok(());
        }
        let least = self.floor.map_or(-FAR, |floor| floor.first_where(class, Ordering::is_ge));
        let beyond = self.ceiling.map_or(FAR, |ceiling| ceiling.first_where(class, Ordering::is_gt));
        into.add_part(row.first, row.words(words), least - position, beyond - 1 - position)
    }
}

/// A value as its whole part and the rest, which can be any fraction.
#[derive(Clone, Copy, Debug)]
struct Limit {
    whole: i64,
    rest: Value,
}

impl Limit {
    fn new(limit: Value) -> Self {
        let rest = Value::new(limit.numerator().rem_euclid(limit.denominator()), limit.denominator());
        let whole = limit.floor().clamp((-FAR).into(), FAR.into()) as i64;
        Self { whole, rest: rest.expect("a denominator is positive") }
    }

    /// The first position of a class whose value compares with the limit as `is_past` wants.
    fn first_where(self, class: Class, is_past: impl Fn(Ordering) -> bool) -> i64 {
        let (mut low, mut high) = (0, i64::from(class.grain()));
        if self.rest.is_zero() {
            low = (!is_past(class.compare(Class::WHOLE))).into();
            high = low;
        }
        while low < high {
            let position = low.midpoint(high);
            if is_past(Point { position, class }.value().cmp(&self.rest)) {
                high = position;
            } else {
                low = position + 1;
            }
        }
        self.whole.saturating_mul(class.grain().into()).clamp(-FAR, FAR) + low
    }
}
