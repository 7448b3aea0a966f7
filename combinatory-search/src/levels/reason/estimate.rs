//! What a person can say of a value without working it out: how large it may be, and whether it is even, odd or whole.

use combinatory_core::{Op, Value};
use smallvec::SmallVec;

pub(super) const EVEN: u8 = 1;
pub(super) const ODD: u8 = 2;
pub(super) const FRACTION: u8 = 4;
const ANY: u8 = EVEN | ODD | FRACTION;

/// Bounds are widened by this share of the numbers that made them, which is far more than doubles round by.
const SLACK: f64 = 1e-12;

/// Which of [`EVEN`], [`ODD`] and [`FRACTION`] a value is.
pub(super) fn kind(value: Value) -> u8 {
    match value.is_integer() {
        true if value.numerator() & 1 == 0 => EVEN,
        true => ODD,
        false => FRACTION,
    }
}

/// A superset of some values. The bounds use only `+ - * /` of doubles, which every platform rounds alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub low: f64,
    pub high: f64,
    pub kinds: u8,
}

/// The tiles that a move may enter.
#[derive(Debug)]
pub(super) struct Tiles {
    /// The least and greatest of each sign. Every operation has its extremes at one of these.
    extremes: SmallVec<[f64; 4]>,
    pub kinds: u8,
}

impl Tiles {
    pub fn new(tiles: impl Iterator<Item = Value>) -> Self {
        let (mut by_sign, mut kinds) = ([Estimate::EMPTY; 2], 0);
        for tile in tiles {
            let (range, number) = (&mut by_sign[usize::from(tile.numerator() < 0)], tile.to_f64());
            (range.low, range.high, kinds) = (range.low.min(number), range.high.max(number), kinds | kind(tile));
        }
        let extremes = by_sign.iter().filter(|range| range.low <= range.high).flat_map(|range| [range.low, range.high]);
        Self { extremes: extremes.collect(), kinds }
    }
}

impl Estimate {
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY, kinds: 0 };
    pub const ALL: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY, kinds: ANY };

    pub fn of(value: Value) -> Self {
        let number = value.to_f64();
        Self { low: number - SLACK * number.abs(), high: number + SLACK * number.abs(), kinds: kind(value) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high), kinds: self.kinds | other.kinds }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high), kinds: self.kinds & other.kinds }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high || self.kinds == 0
    }

    /// What `op` can make of these values and a tile that lies among `tiles` and is of one of `tile_kinds`.
    pub fn after(self, op: Op, tiles: &Tiles, tile_kinds: u8) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        } else if op.is_bitwise() {
            return Self::ALL;
        }
        let mut range = Self { kinds: kinds_after(op, self.kinds, tile_kinds), ..Self::EMPTY };
        for &tile in &tiles.extremes {
            for value in [self.low, self.high] {
                let result = op.apply_f64(value, tile);
                // An infinite bound makes one of these NaN, which `min` and `max` pass over.
                let slack = SLACK * (result.abs() + tile.abs());
                (range.low, range.high) = (range.low.min(result - slack), range.high.max(result + slack));
            }
        }
        range
    }
}

fn kinds_after(op: Op, values: u8, tiles: u8) -> u8 {
    if (values | tiles) & FRACTION != 0 {
        return ANY;
    }
    let when = |condition: bool, kind: u8| if condition { kind } else { 0 };
    let has = |value: u8, tile: u8| values & value != 0 && tiles & tile != 0;
    match op {
        Op::Multiply => when((values | tiles) & EVEN != 0, EVEN) | when(has(ODD, ODD), ODD),
        Op::Divide => FRACTION | values & EVEN | when(has(ODD, ODD) || has(EVEN, EVEN), ODD),
        _ => when(has(EVEN, EVEN) || has(ODD, ODD), EVEN) | when(has(EVEN, ODD) || has(ODD, EVEN), ODD),
    }
}
