//! One step of arithmetic as a person sees it, in this game or in the Game of 24.

use combinatory_core::{Op, Value};
use libm::{exp, log};

use super::weights::WEIGHTS;

/// How many things are noted about a step.
pub const FEATURES: usize = WEIGHTS.len();

/// `left OP right = result`, on the way to `target`.
#[derive(Clone, Copy, Debug)]
pub struct Sum<'a> {
    /// The first operand.
    pub left: Value,
    /// The operation.
    pub op: Op,
    /// The second operand.
    pub right: Value,
    /// What they give.
    pub result: Value,
    /// The value to finish on.
    pub target: Value,
    /// The numbers that the next step could join to the result.
    pub at_hand: &'a [Value],
}

/// About the number of binary digits, over 4. It is held to what people were seen to handle.
fn size(value: Value) -> f64 {
    const LARGEST: f64 = 1e4;
    log(1.0 + value.to_f64().abs().min(LARGEST)) / log(16.0)
}

/// Whether `factor` is a whole number above 1 that goes into `product`.
fn divides(factor: Value, product: Value) -> bool {
    factor.is_integer()
        && product.is_integer()
        && factor.numerator() > 1
        && product.numerator() % factor.numerator() == 0
}

impl Sum<'_> {
    /// What is noted about it, in the order of the fitted weights.
    pub fn features(&self) -> [f64; FEATURES] {
        let &Self { left, op, right, result, target, at_hand } = self;
        let one = Value::from(1);
        let flag = |is: bool| f64::from(u8::from(is));
        let (is_sum, is_product) = (matches!(op, Op::Add | Op::Subtract), matches!(op, Op::Multiply | Op::Divide));
        let finishes_by = |last: Op| flag(at_hand.iter().any(|&next| last.apply(result, next) == Ok(target)));
        let units = |value: Value| value.numerator().rem_euclid(10);
        let carries = if op == Op::Add { units(left) + units(right) >= 10 } else { units(left) < units(right) };
        let whole_operands = left.is_integer() && right.is_integer();
        // Distances count against the size of the target, which is always 24 in the data and seldom so here.
        let scale = size(target).max(size(Value::from(24)));
        let smaller = |one: Value, other: Value| size(one).min(size(other));
        [
            flag(op == Op::Add),
            flag(op == Op::Subtract),
            flag(op == Op::Multiply),
            // No times are known for bitwise steps, so they count as the least favoured of the four.
            flag(op == Op::Divide || op.is_bitwise()),
            flag(!result.is_integer()),
            flag(result < Value::ZERO),
            flag(result.is_zero()),
            flag(result == one),
            flag(result == target),
            flag(result != target && divides(result, target)),
            flag(is_sum && divides(result, target)),
            flag(result > target && divides(target, result)),
            size(result),
            (size(result) - size(target)).max(0.0),
            result.checked_sub(target).map_or(1.0, |gap| size(gap) / scale),
            flag(left == right),
            flag(is_product && (left == one || right == one)),
            flag(divides(left, target) || divides(right, target)),
            flag(!whole_operands),
            flag(left < Value::ZERO || right < Value::ZERO),
            flag(is_sum && whole_operands && carries),
            if is_sum { smaller(left, right) } else { 0.0 },
            if is_product { smaller(if op == Op::Multiply { left } else { result }, right) } else { 0.0 },
            flag(at_hand.iter().any(|&next| divides(next, target))),
            flag(at_hand.contains(&one)),
            flag(at_hand.contains(&result)),
            finishes_by(Op::Add),
            finishes_by(Op::Subtract),
            finishes_by(Op::Multiply),
            finishes_by(Op::Divide),
        ]
    }

    /// How a person takes to it, by the fitted weights.
    pub fn appeal(&self) -> Appeal {
        let (mut draw, mut ease) = (0.0, 0.0);
        for (feature, (_, draw_weight, ease_weight)) in self.features().into_iter().zip(WEIGHTS) {
            draw += feature * draw_weight;
            ease += feature * ease_weight;
        }
        Appeal { draw: exp(draw), ease: 1.0 / (1.0 + exp(-ease)) }
    }
}

/// How a person takes to a step.
#[derive(Clone, Copy, Debug)]
pub struct Appeal {
    /// They pick among the possible steps in proportion to this.
    pub draw: f64,
    /// The chance that, having picked it, they work it out and follow it up.
    pub ease: f64,
}
