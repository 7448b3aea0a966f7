//! Values as whole multiples of one small fraction, when bounds show that 64 bits hold them all.

use std::ops::Range;

use combinatory_core::{Error, Op, Rules, Value};

use super::{Arithmetic, keep};
use crate::values::problem::lcm_of;
use crate::values::trails::Tile;
use crate::values::{Problem, Store};

/// Every number is nearer to zero than this.
const LIMIT: i64 = 1 << 62;

#[derive(Debug)]
pub(in crate::values) struct Scaled<'a> {
    problem: &'a Problem,
    /// A multiple of every denominator that a route can give. A number `n` stands for `n / scale`.
    scale: i64,
    /// The numbers from the floor to the ceiling.
    allowed: Range<i64>,
}

impl<'a> Scaled<'a> {
    /// Returns `None` if a value might not fit.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let times = |op| problem.bag.count(op) as u32;
        let power_of_lcm = |part: fn(Value) -> i128, power: u32| match power {
            0 => Some(1),
            _ => lcm_of(&problem.tiles, part)?.checked_pow(power),
        };
        // Each `*` can bring in a tile's denominator, as can all the `+` and `-` between them, and each `/` a numerator.
        let scale = power_of_lcm(Value::denominator, times(Op::Multiply) + 1)?
            .checked_mul(power_of_lcm(Value::numerator, times(Op::Divide))?)?
            .checked_mul(problem.start.denominator())?;
        let largest_tile = problem.tiles.iter().map(|tile| tile.to_f64().abs()).fold(1.0, f64::max);
        if problem.bound.max(largest_tile) * scale as f64 >= LIMIT as f64 {
            return None;
        }
        let Rules { floor, ceiling, .. } = problem.rules;
        let allowed = floor.map_or(-LIMIT, |floor| first_where(scale, |value| value >= floor))
            ..ceiling.map_or(LIMIT, |ceiling| first_where(scale, |value| value > ceiling));
        Some(Self { problem, scale: scale as i64, allowed })
    }

    fn number(&self, value: Value) -> i64 {
        (value.numerator() * (i128::from(self.scale) / value.denominator())) as i64
    }
}

impl Arithmetic for Scaled<'_> {
    type Number = i64;
    const APPLY_WORK: u64 = 1;
    const MERGE_WORK: u64 = 2;

    fn start(&self) -> i64 {
        self.number(self.problem.start)
    }

    fn apply(&self, op: Op, tile: Tile, numbers: &mut [i64]) -> Result<(), Error> {
        let tile = self.problem.tile(tile);
        let (top, bottom) = (tile.numerator() as i64, tile.denominator() as i64);
        match op {
            Op::Add | Op::Subtract => {
                let amount = self.number(if op == Op::Add { tile } else { -tile });
                for number in numbers {
                    *number += amount;
                }
            }
            Op::Multiply => scale_exactly(numbers, top, bottom),
            Op::Divide => scale_exactly(numbers, bottom, top),
            _ => {
                for number in &mut *numbers {
                    *number = op.apply((*number / self.scale).into(), tile)?.numerator() as i64 * self.scale;
                }
            }
        }
        Ok(())
    }

    fn apply_by_rules(&self, op: Op, tile: Tile, numbers: &mut [i64]) -> Result<usize, Error> {
        self.apply(op, tile, numbers)?;
        let whole = self.problem.rules.whole;
        Ok(keep(numbers, |number| self.allowed.contains(&number) && (!whole || number % self.scale == 0)))
    }

    fn store(&self, numbers: Vec<i64>) -> Store {
        Store::Scaled { numbers, scale: self.scale }
    }
}

/// Multiplies by `top / bottom`, where `bottom` divides every number. Such a division is a shift, and a product with
/// the inverse of the odd part modulo 2⁶⁴.
fn scale_exactly(numbers: &mut [i64], top: i64, bottom: i64) {
    let shift = bottom.trailing_zeros();
    let odd = bottom >> shift;
    // An odd number is its own inverse in the low three bits, and each step of Newton's method doubles that.
    let inverse = (0..5).fold(odd, |guess, _| guess.wrapping_mul(2i64.wrapping_sub(odd.wrapping_mul(guess))));
    let factor = top.wrapping_mul(inverse);
    for number in numbers {
        *number = (*number >> shift).wrapping_mul(factor);
    }
}

/// The least number whose value has a property that all greater ones share, or [`LIMIT`]. It is found by halving, since
/// a floor or a ceiling times the scale might overflow.
fn first_where(scale: i128, holds: impl Fn(Value) -> bool) -> i64 {
    let (mut low, mut high) = (-LIMIT, LIMIT);
    while low < high {
        let middle = (low + high) >> 1;
        if holds(Value::new(middle.into(), scale).expect("a scale is positive")) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
