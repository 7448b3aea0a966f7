//! The fractional part of a value, and what each operation makes of it.
//!
//! A class is the fraction itself, so none is listed beforehand, and a search pays only for those that it meets.

use std::cmp::Ordering;

use combinatory_core::Value;

/// A fraction from 0 up to 1, in lowest terms. Its two halves share a word, which is compared and hashed at once.
/// The search starts only if every denominator will fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class(u64);

/// A value as the sum of a whole number and a class: -2.25 is -3 and 3/4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Split {
    pub whole: i64,
    pub class: Class,
}

impl Split {
    /// Splits `numerator / denominator`, where the denominator is positive.
    pub fn new(numerator: i64, denominator: u32) -> Self {
        let rest = numerator.rem_euclid(denominator.into()) as u32;
        let common = gcd(rest, denominator);
        let class = Class::new(rest / common, denominator / common);
        Self { whole: numerator.div_euclid(denominator.into()), class }
    }

    pub fn of(value: Value) -> Self {
        let top = value.numerator().rem_euclid(value.denominator()) as u32;
        Self { whole: value.floor() as i64, class: Class::new(top, value.denominator() as u32) }
    }

    pub fn value(self) -> Value {
        let (top, bottom) = (i128::from(self.class.top()), i128::from(self.class.bottom()));
        Value::new(i128::from(self.whole) * bottom + top, bottom).expect("a denominator is positive")
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let whole = self.whole + other.whole;
        if other.class == Class::WHOLE { Self { whole, ..self } } else { self.class.plus(other.class, whole) }
    }

    #[inline(always)]
    pub fn times(self, factor: u32) -> Self {
        let common = gcd(self.class.bottom(), factor);
        let (top, bottom) = (u64::from(self.class.top()) * u64::from(factor / common), self.class.bottom() / common);
        let class = Class::new((top % u64::from(bottom)) as u32, bottom);
        Self { whole: self.whole * i64::from(factor) + (top / u64::from(bottom)) as i64, class }
    }

    #[inline(always)]
    pub fn over(self, divisor: u32) -> Self {
        let remainder = self.whole.rem_euclid(divisor.into()) as u32;
        Self { whole: self.whole.div_euclid(divisor.into()), class: self.class.with_remainder(remainder, divisor) }
    }

    pub fn negated(self) -> Self {
        match (self.class.top(), self.class.bottom()) {
            (0, _) => Self { whole: -self.whole, ..self },
            (top, bottom) => Self { whole: -self.whole - 1, class: Class::new(bottom - top, bottom) },
        }
    }
}

impl Class {
    pub const WHOLE: Self = Self::new(0, 1);

    #[inline(always)]
    const fn new(top: u32, bottom: u32) -> Self {
        Self((bottom as u64) << 32 | top as u64)
    }

    #[inline(always)]
    fn top(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn bottom(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// The class of `(remainder + self) / divisor`, for a remainder below the divisor.
    #[inline(always)]
    pub fn with_remainder(self, remainder: u32, divisor: u32) -> Self {
        let top = remainder * self.bottom() + self.top();
        // `top` shares no factor with the old denominator, so only the divisor can cancel.
        let common = gcd(top, divisor);
        Self::new(top / common, self.bottom() * (divisor / common))
    }

    /// Both halves in one word, for hashing.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The sum of two classes and a whole number.
    fn plus(self, other: Self, whole: i64) -> Split {
        let shared = gcd(self.bottom(), other.bottom());
        let (mine, theirs) = (u64::from(self.bottom() / shared), u64::from(other.bottom() / shared));
        let (top, bottom) =
            (u64::from(self.top()) * theirs + u64::from(other.top()) * mine, mine * u64::from(other.bottom()));
        // Only a factor that both denominators have can cancel.
        let common = u64::from(gcd((top % u64::from(shared)) as u32, shared));
        let class = Self::new((top % bottom / common) as u32, (bottom / common) as u32);
        Split { whole: whole + i64::from(top >= bottom), class }
    }
}

impl Default for Class {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl Ord for Class {
    fn cmp(&self, other: &Self) -> Ordering {
        (u64::from(self.top()) * u64::from(other.bottom())).cmp(&(u64::from(other.top()) * u64::from(self.bottom())))
    }
}

impl PartialOrd for Class {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `b` is positive, and usually a small tile. A table then saves a loop whose length cannot be predicted.
#[inline(always)]
fn gcd(a: u32, b: u32) -> u32 {
    const SIZE: usize = 32;
    static TABLE: [[u8; SIZE]; SIZE] = {
        let (mut table, mut at) = ([[0; SIZE]; SIZE], 0);
        while at < SIZE * SIZE {
            table[at / SIZE][at % SIZE] = euclid((at / SIZE) as u32, (at % SIZE) as u32) as u8;
            at += 1;
        }
        table
    };
    if (b as usize) < SIZE { TABLE[b as usize][(a % b) as usize].into() } else { euclid(a, b) }
}

const fn euclid(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { euclid(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_do_what_values_do() {
        let splits =
            || [1, 2, 6, 35, 72].into_iter().flat_map(|bottom| (-75..75).map(move |top| Split::new(top, bottom)));
        for split in splits() {
            let value = split.value();
            assert_eq!(split.negated(), Split::of(-value));
            for size in [1, 2, 9, 12, 31, 32, 700] {
                assert_eq!(Some(split.times(size)), value.checked_mul(i64::from(size).into()).map(Split::of));
                assert_eq!(Some(split.over(size)), value.checked_div(i64::from(size).into()).map(Split::of));
            }
            for other in splits().step_by(7) {
                assert_eq!(Some(split.plus(other)), value.checked_add(other.value()).map(Split::of));
            }
        }
    }
}
