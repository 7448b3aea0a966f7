//! Values as pairs of 64-bit numbers, when bounds show that those hold them all.
//!
//! The pairs are not reduced, so a move takes no greatest common divisor. Comparing two takes two products.

use std::cmp::Ordering;

use combinatory_core::{Error, Op, Value};

use super::{Arithmetic, keep};
use crate::values::problem::lcm_of;
use crate::values::trails::Tile;
use crate::values::{Problem, Store};

/// Both parts of every ratio are nearer to zero than this.
const LIMIT: f64 = (1u64 << 62) as f64;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::values) struct Ratio {
    top: i64,
    /// A positive multiple of every tile's denominator.
    bottom: i64,
}

impl Ratio {
    pub fn value(self) -> Value {
        Value::new(self.top.into(), self.bottom.into()).expect("a denominator is positive")
    }
}

impl Ord for Ratio {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (i128::from(self.top) * i128::from(other.bottom)).cmp(&(i128::from(other.top) * i128::from(self.bottom)))
    }
}

impl PartialOrd for Ratio {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ratio {}

#[derive(Debug)]
pub(in crate::values) struct Ratios<'a> {
    problem: &'a Problem,
    /// The least common multiple of the tiles' denominators.
    unit: i64,
}

impl<'a> Ratios<'a> {
    /// Returns `None` if a value might not fit.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let largest_tile = problem.tiles.iter().map(|tile| tile.to_f64().abs()).fold(1.0, f64::max);
        let unit = lcm_of(&problem.tiles, Value::denominator)?;
        let fits = problem.bound.max(largest_tile) * problem.largest_denominator < LIMIT;
        fits.then_some(Self { problem, unit: unit as i64 })
    }

    fn ratio(&self, value: Value) -> Ratio {
        Ratio { top: value.numerator() as i64 * self.unit, bottom: value.denominator() as i64 * self.unit }
    }
}

impl Arithmetic for Ratios<'_> {
    type Number = Ratio;
    const APPLY_WORK: u64 = 1;
    const MERGE_WORK: u64 = 4;

    fn start(&self) -> Ratio {
        self.ratio(self.problem.start)
    }

    fn apply(&self, op: Op, tile: Tile, numbers: &mut [Ratio]) -> Result<(), Error> {
        let tile = self.problem.tile(tile);
        let (top, bottom) = (tile.numerator() as i64, tile.denominator() as i64);
        match op {
            Op::Add | Op::Subtract => {
                let top = if op == Op::Add { top } else { -top };
                for number in numbers {
                    number.top += top * if bottom == 1 { number.bottom } else { number.bottom / bottom };
                }
            }
            Op::Multiply | Op::Divide => {
                let (top, bottom) = if op == Op::Multiply { (top, bottom) } else { (bottom * top.signum(), top.abs()) };
                for number in numbers {
                    *number = Ratio { top: number.top * top, bottom: number.bottom * bottom };
                }
            }
            _ => {
                for number in numbers {
                    *number = self.ratio(op.apply((number.top / number.bottom).into(), tile)?);
                }
            }
        }
        Ok(())
    }

    fn apply_by_rules(&self, op: Op, tile: Tile, numbers: &mut [Ratio]) -> Result<usize, Error> {
        self.apply(op, tile, numbers)?;
        Ok(keep(numbers, |number| self.problem.rules.allows(number.value())))
    }

    fn store(&self, numbers: Vec<Ratio>) -> Store {
        Store::Ratios(numbers)
    }
}
