//! Values as whole multiples of one small fraction, when bounds show that 64 bits hold them all.

use combinatory_core::{Error, Op, Value};

use super::Arithmetic;
use crate::values::trails::Tile;
use crate::values::{Problem, Store};

#[derive(Debug)]
pub(in crate::values) struct Scaled<'a> {
    problem: &'a Problem,
    /// A multiple of every denominator that a route can give. A number `n` stands for `n / scale`.
    scale: i64,
}

impl<'a> Scaled<'a> {
    /// Returns `None` if a value might not fit.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let times = |op| problem.bag.count(op) as u32;
        let power_of_lcm = |part: fn(Value) -> i128, power: u32| match power {
            0 => Some(1),
            _ => problem.tiles.iter().try_fold(1, |all, &tile| lcm(all, part(tile).abs()))?.checked_pow(power),
        };
        // Each `*` can bring in a tile's denominator, as can all the `+` and `-` between them, and each `/` a numerator.
        let scale = power_of_lcm(Value::denominator, times(Op::Multiply) + 1)?
            .checked_mul(power_of_lcm(Value::numerator, times(Op::Divide))?)?
            .checked_mul(problem.start.denominator())?;
        let largest_tile = problem.tiles.iter().map(|tile| tile.to_f64().abs()).fold(1.0, f64::max);
        (problem.bound.max(largest_tile) * (scale as f64) < (1u64 << 62) as f64)
            .then_some(Self { problem, scale: scale as i64 })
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
        let tile = self.problem.tiles[usize::from(tile)];
        let (top, bottom) = (tile.numerator() as i64, tile.denominator() as i64);
        match op {
            Op::Add | Op::Subtract => {
                let amount = self.number(if op == Op::Add { tile } else { -tile });
                numbers.iter_mut().for_each(|number| *number += amount);
            }
            Op::Multiply => scale_exactly(numbers, top, bottom),
            Op::Divide => scale_exactly(numbers, bottom, top),
            _ => {
                for number in numbers {
                    *number = op.apply((*number / self.scale).into(), tile)?.numerator() as i64 * self.scale;
                }
            }
        }
        Ok(())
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
    numbers.iter_mut().for_each(|number| *number = (*number >> shift).wrapping_mul(factor));
}

fn lcm(a: i128, b: i128) -> Option<i128> {
    a.checked_mul(Value::new(a, b)?.denominator())
}
