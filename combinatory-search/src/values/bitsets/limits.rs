//! The rules `whole`, `floor` and `ceiling`, a set at a time.

use std::cmp::Ordering;

use combinatory_core::{Rules, Value};

use super::class::{Class, Point};
use super::set::{Bitset, Row};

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

    /// With the floor raised and the ceiling lowered by `margin`.
    pub fn narrowed(mut self, margin: i64) -> Self {
        if let Some(floor) = &mut self.floor {
            floor.whole += margin;
        }
        if let Some(ceiling) = &mut self.ceiling {
            ceiling.whole -= margin;
        }
        self
    }

    /// Leaves a set only the values that a move may give, at the front of its words. Returns how many words they take.
    pub fn keep(&self, set: &mut Bitset) -> usize {
        let Bitset { rows, words, .. } = set;
        let mut used = 0;
        rows.retain_mut(|row| {
            let Some((from, to)) = self.allowed_bits(*row) else { return false };
            let (first_word, last_word) = (row.start as usize + from / 64, row.start as usize + to / 64);
            words[first_word] &= u64::MAX << (from % 64);
            words[last_word] &= u64::MAX >> (63 - to % 64);
            if first_word != used {
                words.copy_within(first_word..=last_word, used);
            }
            let skipped = from / 64 * 64;
            *row = Row { first: row.first.moved(skipped as i64), width: (to + 1 - skipped) as u32, start: used as u32 };
            used += row.len();
            true
        });
        used
    }

    /// The first and the last bit of a row that are allowed, unless none is.
    fn allowed_bits(&self, row: Row) -> Option<(usize, usize)> {
        let Point { position, class } = row.first;
        // One move from a set of whole numbers, or from the start, no other class has any.
        if self.whole && class != Class::WHOLE {
            return None;
        }
        let least = self.floor.map_or(-FAR, |floor| floor.first_where(class, Ordering::is_ge));
        let beyond = self.ceiling.map_or(FAR, |ceiling| ceiling.first_where(class, Ordering::is_gt));
        let from = (least - position).max(0);
        let to = (beyond - position).min(row.width.into()) - 1;
        (from <= to).then_some((from as usize, to as usize))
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
        let mut low = 0;
        let mut high = i64::from(class.grain());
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
