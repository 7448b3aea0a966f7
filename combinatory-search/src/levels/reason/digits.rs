//! What a person can tell from the end of a number: whether it is even, odd or a fraction, and its last digit.

use combinatory_core::{Op, Value};

/// A set of [`EVEN`], [`ODD`] and [`FRACTION`].
pub(super) type Parities = u8;

pub(super) const EVEN: Parities = 1;
pub(super) const ODD: Parities = 2;
pub(super) const FRACTION: Parities = 4;
pub(super) const WHOLE: Parities = EVEN | ODD;

pub(super) fn parity(value: Value) -> Parities {
    match value.is_integer() {
        true if value.numerator() & 1 == 0 => EVEN,
        true => ODD,
        false => FRACTION,
    }
}

/// What `op` can make of one of `values` and one of `tiles`.
pub(super) fn parities_after(op: Op, values: Parities, tiles: Parities) -> Parities {
    if values == 0 || tiles == 0 {
        return 0;
    }
    if op.is_bitwise() || tiles & FRACTION != 0 || (values & FRACTION != 0 && op == Op::Multiply) {
        return WHOLE | FRACTION;
    }
    let when = |condition: bool, parity: Parities| if condition { parity } else { 0 };
    let has = |value: Parities, tile: Parities| values & value != 0 && tiles & tile != 0;
    let alike = has(EVEN, EVEN) || has(ODD, ODD);
    match op {
        Op::Multiply => when((values | tiles) & EVEN != 0, EVEN) | when(has(ODD, ODD), ODD),
        Op::Divide => FRACTION | (values & EVEN) | when(alike, ODD),
        _ => (values & FRACTION) | when(alike, EVEN) | when(has(EVEN, ODD) || has(ODD, EVEN), ODD),
    }
}

/// A set of remainders after dividing by ten, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ANY: Self = Self((1 << 10) - 1);
    /// A person keeps track of this many last digits. With more, they say that any is possible.
    const MOST: u32 = 4;

    pub fn of(value: Value) -> Self {
        match i64::try_from(value.numerator()) {
            Ok(number) if value.is_integer() => Self(1 << number.rem_euclid(10)),
            _ => Self::ANY,
        }
    }

    pub fn union(self, other: Self) -> Self {
        let both = self.0 | other.0;
        if both.count_ones() > Self::MOST { Self::ANY } else { Self(both) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// What `op` can make of these values and one of `tiles`.
    pub fn after(self, op: Op, tiles: Self) -> Self {
        if self == Self::ANY || tiles == Self::ANY {
            return Self::ANY;
        }
        let each = |set: Self| (0..10).filter(move |digit| set.0 >> digit & 1 == 1);
        let mut results = Self::NONE;
        for value in each(self) {
            for tile in each(tiles) {
                let result = match op {
                    Op::Add => value + tile,
                    Op::Subtract => value + 10 - tile,
                    Op::Multiply => value * tile,
                    _ => return Self::ANY,
                };
                results = results.union(Self(1 << (result % 10)));
            }
        }
        results
    }
}
