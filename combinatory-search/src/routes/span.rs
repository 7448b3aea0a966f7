//! Ranges of numbers in doubles, rounded outwards: a span may admit a value that is not there, but never refuses one that
//! is. Doubles only choose where to look, and every answer is checked in exact fractions.

use combinatory_core::Op;

/// The relative padding of a bound: several times what one operation and the rounding of its tile can lose.
const PADDING: f64 = 8.0 * f64::EPSILON;

/// An end of the number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Low,
    High,
}

impl Side {
    /// Whether `a` lies strictly further to this side than `b`.
    pub(super) fn is_past<T: PartialOrd>(self, a: T, b: T) -> bool {
        if self == Self::High { a > b } else { a < b }
    }

    /// The side that a move takes to this one.
    #[inline]
    pub(super) fn before(self, op: Op, tile: f64) -> Self {
        match (self, reverses(op, tile)) {
            (Self::High, false) | (Self::Low, true) => Self::High,
            (Self::Low, false) | (Self::High, true) => Self::Low,
        }
    }
}

/// A closed range of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    /// It stays empty under [`Span::after`], so the loops that carry spans need not test for it.
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    pub fn point(at: f64) -> Self {
        Self { low: at, high: at }
    }

    /// A span that holds the exact number of which this is a rounding.
    #[inline]
    pub fn around(near: f64) -> Self {
        let pad = near.abs() * PADDING;
        Self { low: near - pad, high: near + pad }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    #[inline]
    pub fn width(self) -> f64 {
        self.high - self.low
    }

    #[inline]
    pub fn contains(self, number: f64) -> bool {
        (self.low <= number) & (number <= self.high)
    }

    /// False only if the exact number of which this is a rounding lies outside.
    #[inline]
    pub fn may_contain(self, near: f64) -> bool {
        !self.meet(Self::around(near)).is_empty()
    }

    /// False only if the exact result of `value OP tile` lies outside, given doubles that are near to the two.
    #[inline(always)]
    pub fn may_contain_result(self, value: f64, op: Op, tile: f64) -> bool {
        let result = op.apply_f64(value, tile);
        let error =
            PADDING * if matches!(op, Op::Add | Op::Subtract) { value.abs() + tile.abs() } else { result.abs() };
        (self.low <= result + error) & (result - error <= self.high)
    }

    /// Its image under one of `+ - * /`, not yet padded.
    #[inline(always)]
    pub fn after(self, op: Op, tile: f64) -> Self {
        let (low, high) = (op.apply_f64(self.low, tile), op.apply_f64(self.high, tile));
        if reverses(op, tile) { Self { low: high, high: low } } else { Self { low, high } }
    }

    /// The numbers that one of `+ - * /` takes into it.
    #[inline(always)]
    pub fn before(self, op: Op, tile: f64) -> Self {
        let is_sum = matches!(op, Op::Add | Op::Subtract);
        self.after(inverse(op), tile).padded(if is_sum { tile.abs() } else { 0.0 })
    }

    // No bound is ever NaN, so these two need not pay for the care that `f64::min` takes.
    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        Self {
            low: if other.low < self.low { other.low } else { self.low },
            high: if other.high > self.high { other.high } else { self.high },
        }
    }

    #[inline(always)]
    pub fn meet(self, other: Self) -> Self {
        Self {
            low: if other.low > self.low { other.low } else { self.low },
            high: if other.high < self.high { other.high } else { self.high },
        }
    }

    /// Widens it by the rounding error of one move with a tile of up to this size.
    #[inline(always)]
    pub fn padded(self, tile_size: f64) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        // A bound that overflowed inwards comes back to a finite number, so that padding it cannot give NaN.
        let Self { low, high } = self.join(Self { low: f64::MAX, high: f64::MIN });
        // The last term covers underflow, and is itself far from the doubles that processors are slow with.
        let pad = |bound: f64| (bound.abs() + tile_size + 1e-200) * PADDING;
        Self { low: low - pad(low), high: high + pad(high) }
    }
}

/// Whether a move turns the number line round.
#[inline(always)]
pub(super) fn reverses(op: Op, tile: f64) -> bool {
    matches!(op, Op::Multiply | Op::Divide) && tile < 0.0
}

/// The operation that undoes one of `+ - * /`.
#[inline(always)]
pub(super) fn inverse(op: Op) -> Op {
    match op {
        Op::Add => Op::Subtract,
        Op::Subtract => Op::Add,
        Op::Multiply => Op::Divide,
        Op::Divide => Op::Multiply,
        _ => unreachable!("{op} has no inverse"),
    }
}
