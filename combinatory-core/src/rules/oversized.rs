//! Judging a result that does not fit a [`Value`].

use std::cmp::Ordering;

use ethnum::I256;

use crate::{Op, Rules, Value};

/// A numerator, and a denominator above zero. It need not be in lowest terms.
type Fraction = (I256, I256);

/// Whether the rules forbid `value OP tile`.
#[cold]
pub(super) fn is_forbidden(rules: &Rules, op: Op, value: Value, tile: Value) -> bool {
    let ((a, b), (c, d)) = (widen(value), widen(tile));
    let result = match op {
        Op::Add => (a * d + c * b, b * d),
        Op::Subtract => (a * d - c * b, b * d),
        Op::Multiply => (a * c, b * d),
        Op::Divide if c != 0 => (a * d * c.signum(), b * c.abs()),
        _ => return false,
    };
    rules.whole && result.0 % result.1 != 0
        || rules.floor.is_some_and(|floor| compare(result, widen(floor)).is_lt())
        || rules.ceiling.is_some_and(|ceiling| compare(result, widen(ceiling)).is_gt())
}

fn widen(value: Value) -> Fraction {
    (value.numerator().into(), value.denominator().into())
}

/// Cross products would take 384 bits. So this compares the whole parts, and then the reciprocals of what is left.
fn compare(mut left: Fraction, mut right: Fraction) -> Ordering {
    loop {
        let (left_whole, left_rest) = left.0.div_rem_euclid(left.1);
        let (right_whole, right_rest) = right.0.div_rem_euclid(right.1);
        if left_whole != right_whole || left_rest == 0 || right_rest == 0 {
            return (left_whole, left_rest).cmp(&(right_whole, right_rest));
        }
        // Taking reciprocals reverses the order, so the two change sides.
        let left_reciprocal = (left.1, left_rest);
        left = (right.1, right_rest);
        right = left_reciprocal;
    }
}
