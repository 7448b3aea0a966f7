//! Exact values in the form that the inner loop wants.

use std::num::NonZeroI64;

use combinatory_core::{Op, Value};
use num_integer::gcd;

use crate::bits::const_gcd;
use crate::dice::mix;

/// The work of trying each operation with one tile: a small whole one, any other, and with a value of over 64 bits.
const SMALL_WORK: u64 = 30;
const LARGE_WORK: u64 = 100;
const WIDE_WORK: u64 = 1500;

/// A [`Value`] that lives in two registers whenever it can, and only then. Any move that the quick arithmetic here
/// cannot make goes to [`Op::apply`], which the tests hold it to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    /// A numerator and a positive denominator, in lowest terms.
    Narrow(i64, NonZeroI64),
    Wide(Box<Value>),
}

/// A tile, in each form that a move needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub exact: Value,
    pub near: f64,
    /// Its numerator and denominator, if both are small.
    pub parts: Option<(i32, i32)>,
    /// What a bitwise move cuts it to.
    pub whole: i32,
}

impl From<Value> for Tile {
    fn from(exact: Value) -> Self {
        let parts = exact.numerator().try_into().ok().zip(exact.denominator().try_into().ok());
        let whole = Op::Or.apply(Value::ZERO, exact).map_or(0, |whole| whole.numerator() as i32);
        Self { exact, near: exact.to_f64(), parts, whole }
    }
}

impl Tile {
    /// The work of trying each operation with it.
    pub fn work(&self) -> u64 {
        if self.is_small() { SMALL_WORK } else { LARGE_WORK }
    }

    /// Whether it is a whole number of the size that most boards have.
    pub fn is_small(&self) -> bool {
        matches!(self.parts, Some((top, 1)) if top.unsigned_abs() < TABLED as u32)
    }
}

impl From<Value> for Number {
    #[inline]
    fn from(value: Value) -> Self {
        let narrow = || Self::narrow(value.numerator().try_into().ok()?, value.denominator().try_into().ok()?);
        narrow().unwrap_or_else(|| Self::Wide(Box::new(value)))
    }
}

impl Number {
    #[inline]
    pub fn to_value(&self) -> Value {
        match self {
            Self::Narrow(top, bottom) => Value::new((*top).into(), bottom.get().into()).expect("64 bits fit"),
            Self::Wide(value) => **value,
        }
    }

    /// A double within two roundings of it.
    #[inline]
    pub fn near(&self) -> f64 {
        match self {
            Self::Narrow(top, bottom) => *top as f64 / bottom.get() as f64,
            Self::Wide(value) => value.to_f64(),
        }
    }

    /// Its denominator, or `None` if that is over 64 bits.
    #[inline]
    pub fn denominator(&self) -> Option<u64> {
        match self {
            Self::Narrow(_, bottom) => Some(bottom.get().cast_unsigned()),
            Self::Wide(value) => value.denominator().try_into().ok(),
        }
    }

    /// Itself, if a bitwise move could give it.
    #[inline]
    pub fn to_i32(&self) -> Option<i32> {
        match *self {
            Self::Narrow(top, bottom) if bottom.get() == 1 => top.try_into().ok(),
            _ => None,
        }
    }

    /// The work of trying each operation on it, given that of the tile.
    #[inline]
    pub fn work(&self, tile_work: u64) -> u64 {
        if matches!(self, Self::Wide(_)) { WIDE_WORK } else { tile_work }
    }

    /// Well mixed, and the same on every platform.
    #[inline]
    pub fn hash(&self) -> u64 {
        let (top, bottom) = match self {
            Self::Narrow(top, bottom) => (*top, bottom.get()),
            Self::Wide(value) => (value.numerator() as i64, value.denominator() as i64),
        };
        mix(top.cast_unsigned() ^ mix(bottom.cast_unsigned()))
    }

    /// `self OP tile`, or `None` if that does not fit a [`Value`].
    #[inline(always)]
    pub fn apply(&self, op: Op, tile: &Tile) -> Option<Self> {
        self.apply_quickly(op, tile).or_else(|| self.apply_in_full(op, tile))
    }

    #[inline(always)]
    fn apply_quickly(&self, op: Op, tile: &Tile) -> Option<Self> {
        let (&Self::Narrow(top, bottom), Some((tile_top, tile_bottom))) = (self, tile.parts) else { return None };
        let bottom = bottom.get();
        let tile_top = i64::from(tile_top);
        let tile_bottom = i64::from(tile_bottom);
        let times = |up: i64, down: i64| {
            let ((top, down), (bottom, up)) = (cancel(top, down), cancel(bottom, up));
            Self::narrow(top.checked_mul(up)?, bottom.checked_mul(down)?)
        };
        let plus = |tile_top: i64| {
            // Adding a whole number keeps a fraction in lowest terms.
            if tile_bottom == 1 {
                return Self::narrow(top.checked_add(tile_top.checked_mul(bottom)?)?, bottom);
            }
            // Only what the two denominators share can cancel.
            let (own, tiles) = cancel(bottom, tile_bottom);
            let sum = top.checked_mul(tiles)?.checked_add(tile_top.checked_mul(own)?)?;
            let (sum, shared) = cancel(sum, tile_bottom / tiles);
            Self::narrow(sum, own.checked_mul(tiles * shared)?)
        };
        match op {
            Op::Add => plus(tile_top),
            Op::Subtract => plus(-tile_top),
            Op::Multiply => times(tile_top, tile_bottom),
            Op::Divide => times(tile_bottom * tile_top.signum(), tile_top.abs()),
            // These see only the whole part.
            _ => {
                let whole = if bottom == 1 { top } else { top / bottom };
                Self::narrow(op.apply_f64(whole as f64, tile.whole.into()) as i64, 1)
            }
        }
    }

    #[inline(never)]
    fn apply_in_full(&self, op: Op, tile: &Tile) -> Option<Self> {
        op.apply(self.to_value(), tile.exact).ok().map(Self::from)
    }

    /// From parts that are in lowest terms.
    #[inline]
    pub fn narrow(top: i64, bottom: i64) -> Option<Self> {
        Some(Self::Narrow(top, NonZeroI64::new(bottom)?))
    }
}

/// The tiles of most boards are under this, so their common divisors come from a table of 1 KiB.
const TABLED: usize = 32;

static COMMON_DIVISORS: [[u8; TABLED]; TABLED] = {
    let (mut table, mut index) = ([[0; TABLED]; TABLED], 0);
    while index < TABLED * TABLED {
        table[index / TABLED][index % TABLED] = const_gcd(index / TABLED, index % TABLED) as u8;
        index += 1;
    }
    table
};

/// Divides a number and part of a tile, which is not zero, by their greatest common divisor.
#[inline(always)]
fn cancel(number: i64, part: i64) -> (i64, i64) {
    let size = part.unsigned_abs();
    if size == 1 {
        return (number, part);
    }
    let rest = number.unsigned_abs() % size;
    let common =
        if size < TABLED as u64 { COMMON_DIVISORS[size as usize][rest as usize].into() } else { gcd(size, rest) };
    if common == 1 { (number, part) } else { (number / common as i64, part / common as i64) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_agrees_with_the_rules() {
        let numbers = "1 -1 6 -9 31 32 -96 0.25 -1.5 0.3 2147483647 -2147483648 2147483648 3e18 9223372036854775807 \
                       -9223372036854775808 9223372036854775808 1e-18 -7e-19 1e37";
        let tiles: Vec<Value> = numbers.split_whitespace().map(|text| text.parse().unwrap()).collect();
        let quotients = tiles.iter().flat_map(|top| tiles.iter().filter_map(|&bottom| top.checked_div(bottom)));
        for value in quotients.chain([Value::ZERO]) {
            for (&tile, op) in tiles.iter().flat_map(|tile| Op::ALL.map(|op| (tile, op))) {
                let expected = op.apply(value, tile).ok().map(Number::from);
                assert_eq!(Number::from(value).apply(op, &tile.into()), expected, "{value} {op} {tile}");
            }
        }
    }
}
