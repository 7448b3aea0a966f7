//! Values as points on evenly spaced lines, and what each operation makes of them.
//!
//! A *class* is the numbers `(n + top/bottom) / grain` for every whole `n`, which is a number's *position* in it. The
//! whole numbers are a class, and so are 1/3, 4/3, 7/3… and, with a grain of 4, the odd eighths.
//!
//! Each denominator is split in one way: `bottom` takes one of each of its primes, and `grain` the rest. So a class has
//! only fractions with one denominator, and has as many of them as even spacing allows: two classes hold all 24 kinds
//! of fraction over 72. And a move that only changes how often a prime divides the denominator changes the grain, and
//! no position. Adding a tile like 0.25 can leave a denominator split in another way, which is slower and still exact.
//!
//! A class is its three numbers, so none is listed beforehand, and a search pays only for those that it meets.

use std::cmp::Ordering;

use combinatory_core::Value;
use num_integer::gcd;

use crate::bits::const_gcd;

const FIELD_BITS: u32 = 21;
/// Every denominator, `bottom * grain`, must be less.
pub(super) const MAX_DENOMINATOR: u32 = 1 << FIELD_BITS;

/// `top/bottom` is from 0 up to 1, in lowest terms. The three numbers share a word, to be compared and hashed at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class(u64);

impl Class {
    pub const WHOLE: Self = Self::new(0, 1, 1);

    #[inline(always)]
    const fn new(top: u32, bottom: u32, grain: u32) -> Self {
        Self((grain as u64) << (2 * FIELD_BITS) | (bottom as u64) << FIELD_BITS | top as u64)
    }

    #[inline(always)]
    fn top(self) -> u32 {
        self.0 as u32 % MAX_DENOMINATOR
    }

    #[inline(always)]
    fn bottom(self) -> u32 {
        (self.0 >> FIELD_BITS) as u32 % MAX_DENOMINATOR
    }

    /// How many of its positions there are from one whole number to the next.
    #[inline(always)]
    pub fn grain(self) -> u32 {
        (self.0 >> (2 * FIELD_BITS)) as u32
    }

    /// Each of its numbers is a multiple of one over this.
    #[inline(always)]
    pub fn denominator(self) -> u32 {
        self.bottom() * self.grain()
    }

    #[inline(always)]
    pub fn with_grain(self, grain: u32) -> Self {
        Self::new(self.top(), self.bottom(), grain)
    }

    /// The class of the same grain whose `top` is 0.
    pub fn without_fraction(self) -> Self {
        Self::WHOLE.with_grain(self.grain())
    }

    /// The class that dividing by a prime gives, if that changes no position.
    #[inline(always)]
    pub fn over_in_place(self, prime: u32) -> Option<Self> {
        self.bottom().is_multiple_of(prime).then(|| self.with_grain(self.grain() * prime))
    }

    /// Cancels what it can of a factor against the grain, which changes no position, and returns the rest of it too.
    #[inline(always)]
    pub fn cancel(self, factor: u32) -> (Self, u32) {
        let (grain, rest) = lowest_terms(self.grain(), factor);
        (self.with_grain(grain), rest)
    }

    /// The class of the quotients of the positions that leave `remainder`.
    #[inline(always)]
    pub fn with_remainder(self, remainder: u32, divisor: u32) -> Self {
        let top = remainder * self.bottom() + self.top();
        // `top` shares no factor with the old bottom, so only the divisor can cancel.
        let (top, divisor) = lowest_terms(top, divisor);
        Self::new(top, self.bottom() * divisor, self.grain())
    }

    /// Orders two classes of one grain as their numbers at any one position.
    pub fn compare(self, other: Self) -> Ordering {
        (u64::from(self.top()) * u64::from(other.bottom())).cmp(&(u64::from(other.top()) * u64::from(self.bottom())))
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.0
    }
}

impl Default for Class {
    fn default() -> Self {
        Self::WHOLE
    }
}

/// A value, as a position in a class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Point {
    pub position: i64,
    pub class: Class,
}

impl Point {
    pub fn whole(position: i64) -> Self {
        Self { position, class: Class::WHOLE }
    }

    /// A value in a class whose grain is 1, so that its position is its whole part.
    pub fn of(value: Value) -> Self {
        if value.is_integer() {
            return Self::whole(value.numerator() as i64);
        }
        let top = value.numerator().rem_euclid(value.denominator()) as u32;
        Self { position: value.floor() as i64, class: Class::new(top, value.denominator() as u32, 1) }
    }

    pub fn value(self) -> Value {
        let [top, bottom, grain] = [self.class.top(), self.class.bottom(), self.class.grain()].map(i128::from);
        Value::new(i128::from(self.position) * bottom + top, bottom * grain).expect("a denominator is positive")
    }

    /// The point so many positions further on.
    #[inline(always)]
    pub fn moved(self, positions: i64) -> Self {
        Self { position: self.position + positions, ..self }
    }

    /// Adds an amount whose grain is 1.
    #[inline(always)]
    pub fn plus(self, amount: Self) -> Self {
        let moved = self.moved(amount.position * i64::from(self.class.grain()));
        if amount.class == Class::WHOLE { moved } else { moved.plus_fraction(amount.class) }
    }

    #[inline(never)]
    fn plus_fraction(self, fraction: Class) -> Self {
        let mine = self.class;
        let theirs = Self { position: 0, class: fraction }.times(self.class.grain());
        let (my_part, their_part) = lowest_terms(mine.bottom(), theirs.class.bottom());
        let top = mine.top() * their_part + theirs.class.top() * my_part;
        let bottom = mine.bottom() * their_part;
        // Only a factor that both bottoms have can cancel.
        let (rest, shared) = lowest_terms(top % bottom, mine.bottom() / my_part);
        let class = Class::new(rest, my_part * their_part * shared, mine.grain());
        Self { position: self.position + theirs.position + i64::from(top >= bottom), class }
    }

    /// Multiplies it, and keeps its grain.
    #[inline(always)]
    pub fn times(self, factor: u32) -> Self {
        let (bottom, rest) = lowest_terms(self.class.bottom(), factor);
        let top = u64::from(self.class.top()) * u64::from(rest);
        let class = Class::new((top % u64::from(bottom)) as u32, bottom, self.class.grain());
        Self { position: self.position * i64::from(factor) + (top / u64::from(bottom)) as i64, class }
    }

    /// Divides it, and keeps its grain.
    #[inline(always)]
    pub fn over(self, divisor: u32) -> Self {
        let class = self.class.with_remainder(self.position.rem_euclid(divisor.into()) as u32, divisor);
        Self { position: self.position.div_euclid(divisor.into()), class }
    }

    pub fn negated(self) -> Self {
        let (top, bottom, grain) = (self.class.top(), self.class.bottom(), self.class.grain());
        Self {
            position: -self.position - i64::from(top != 0),
            class: Class::new((bottom - top) % bottom, bottom, grain),
        }
    }
}

/// Both numbers over their greatest common divisor. `b` is positive.
///
/// It is usually a small tile. A table then saves divisions, and a loop whose length cannot be predicted.
#[inline(always)]
fn lowest_terms(a: u32, b: u32) -> (u32, u32) {
    const SIZE: (usize, usize) = (32, 256);
    /// By `b`, and then by `a`.
    static TABLE: [[[u8; 2]; SIZE.1]; SIZE.0] = {
        let (mut table, mut at) = ([[[0; 2]; SIZE.1]; SIZE.0], SIZE.1);
        while at < SIZE.0 * SIZE.1 {
            let (a, b) = (at % SIZE.1, at / SIZE.1);
            let common = const_gcd(a, b);
            table[b][a] = [(a / common) as u8, (b / common) as u8];
            at += 1;
        }
        table
    };
    let common = match TABLE.get(b as usize) {
        Some(by_a) => match by_a.get(a as usize) {
            Some(&[a, b]) => return (a.into(), b.into()),
            None => b / u32::from(by_a[(a % b) as usize][1]),
        },
        None => gcd(a, b),
    };
    (a / common, b / common)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fractions() -> impl Iterator<Item = Value> {
        [1, 2, 6, 35, 72].into_iter().flat_map(|bottom| (-40..40).filter_map(move |top| Value::new(top, bottom)))
    }

    #[test]
    fn points_do_what_values_do() {
        for (point, grain) in fractions().map(Point::of).flat_map(|point| [1, 4, 9].map(|grain| (point, grain))) {
            let point = Point { class: point.class.with_grain(grain), ..point };
            let value = point.value();
            assert_eq!(point.negated().value(), -value);
            for size in [1, 2, 3, 12, 31, 32, 700] {
                let (class, rest) = point.class.cancel(size);
                assert_eq!(
                    Some(Point { class, ..point }.times(rest).value()),
                    value.checked_mul(i64::from(size).into())
                );
                let in_place = point.class.over_in_place(size).map(|class| Point { class, ..point });
                for quotient in in_place.into_iter().chain([point.over(size)]) {
                    assert_eq!(Some(quotient.value()), value.checked_div(i64::from(size).into()));
                }
            }
            for other in fractions().step_by(7) {
                let sum = point.plus(Point::of(other));
                assert_eq!(Some(sum.value()), value.checked_add(other));
                assert_eq!(gcd(sum.class.top(), sum.class.bottom()), 1);
            }
        }
    }
}
