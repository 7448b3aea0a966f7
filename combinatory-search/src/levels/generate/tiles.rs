//! The numbers that a spec allows on tiles, and in products and quotients.

use std::ops::RangeInclusive;

use combinatory_core::{Op, Value};

/// The numbers that tiles are drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tiles {
    Range(RangeInclusive<i32>),
    /// In order, each once.
    Set(Vec<i32>),
}

impl Tiles {
    /// The numbers in order, without zero, which is a hole.
    pub fn numbers(&self) -> Vec<i32> {
        match self {
            Self::Range(range) => range.clone().filter(|&number| number != 0).collect(),
            Self::Set(numbers) => numbers.clone(),
        }
    }

    pub fn has_negatives(&self) -> bool {
        match self {
            Self::Range(range) => *range.start() < 0,
            Self::Set(numbers) => numbers.iter().any(|&number| number < 0),
        }
    }
}

/// Whether `before op tile = after` keeps to the times tables up to `max_factor`, if there is such a limit.
pub(super) fn is_in_tables(max_factor: Option<u32>, before: Value, op: Op, tile: Value, after: Value) -> bool {
    let Some(max_factor) = max_factor else { return true };
    let is_factor = |value: Value| value.is_integer() && value.numerator().unsigned_abs() <= u128::from(max_factor);
    match op {
        Op::Multiply => is_factor(before) && is_factor(tile),
        Op::Divide => is_factor(after) && is_factor(tile),
        _ => true,
    }
}
