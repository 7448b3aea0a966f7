//! How large or small a value may be, as a person judges it: from the largest and smallest tiles in sight.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

/// Bounds are widened by this share of the numbers that made them, which is far more than doubles round by.
const SLACK: f64 = 1e-12;

/// Bounds on some values. They use only `+ - * /` of doubles, which every platform rounds alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    pub low: f64,
    pub high: f64,
}

/// The least and the greatest tile of each sign. Every operation has its extremes at one of these.
#[derive(Debug)]
pub(super) struct Extremes(SmallVec<[f64; 4]>);

impl Extremes {
    pub fn new(tiles: impl Iterator<Item = Value>) -> Self {
        let mut by_sign = [Range::EMPTY; 2];
        for tile in tiles {
            let number = tile.to_f64();
            let range = &mut by_sign[usize::from(number < 0.0)];
            *range = range.union(Range { low: number, high: number });
        }
        let present = by_sign.iter().filter(|range| range.low <= range.high);
        Self(present.flat_map(|range| [range.low, range.high]).collect())
    }
}

impl Range {
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };
    pub const ALL: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    pub fn of(value: Value) -> Self {
        let number = value.to_f64();
        Self { low: number - SLACK * number.abs(), high: number + SLACK * number.abs() }
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn contains(self, number: f64) -> bool {
        self.low <= number && number <= self.high
    }

    /// What `op` can make of these values and a tile.
    pub fn after(self, op: Op, tiles: &Extremes) -> Self {
        if self.low > self.high {
            return Self::EMPTY;
        }
        if op.is_bitwise() {
            return Self::ALL;
        }
        let mut range = Self::EMPTY;
        for &tile in &tiles.0 {
            for value in [self.low, self.high] {
                let result = op.apply_f64(value, tile);
                // An infinite bound makes one of these NaN, which `min` and `max` pass over.
                let slack = SLACK * (result.abs() + tile.abs());
                range = range.union(Self { low: result - slack, high: result + slack });
            }
        }
        range
    }
}
