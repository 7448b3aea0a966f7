//! How heavy the sums along a route are, for someone who does them in their head.

use combinatory_core::{Op, Step, Value};

/// What a step costs on top when it meets a negative number.
const NEGATIVE: u32 = 1;
/// What a step costs on top when it meets a fraction.
const FRACTION: u32 = 3;
/// What a bitwise step costs on top, since it goes through binary and back.
const BINARY: u32 = 2;

/// Adding single digits weighs nothing, and each further digit weighs one. Multiplying weighs one for each pair of
/// digits.
pub(super) fn weight(steps: &[Step]) -> u32 {
    steps.iter().map(step_weight).sum()
}

fn step_weight(step: &Step) -> u32 {
    let numbers = [step.before, step.tile, step.after];
    let size = digits(step.before).max(digits(step.after));
    let sum = match step.played.op {
        Op::Add | Op::Subtract => size.max(digits(step.tile)) - 1,
        Op::Multiply | Op::Divide => size * digits(step.tile),
        _ => size + BINARY,
    };
    let negative = numbers.iter().any(|number| number.numerator() < 0);
    let fraction = numbers.iter().any(|number| !number.is_integer());
    sum + NEGATIVE * u32::from(negative) + FRACTION * u32::from(fraction)
}

fn digits(value: Value) -> u32 {
    value.numerator().unsigned_abs().max(1).ilog10() + 1
}
