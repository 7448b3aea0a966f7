//! Arithmetic as a schoolbook prints it, which is the same in every language.

use std::fmt;

use combinatory_core::{Op, Value};
use combinatory_words::sign;

use super::Choice;

/// A longer decimal is harder to read than its fraction.
const LONGEST_DECIMAL: usize = 8;

/// Writes `−2.5` or `1/3`.
pub(super) fn number(value: Value) -> String {
    let decimal = value.to_decimal().filter(|decimal| decimal.len() <= LONGEST_DECIMAL);
    decimal.unwrap_or_else(|| value.to_string()).replace('-', "−")
}

/// Writes a tile that follows an operation's sign: `9` or `(−9)`.
pub(super) fn operand(tile: Value) -> String {
    if tile < Value::ZERO { format!("({})", number(tile)) } else { number(tile) }
}

/// Writes `× 9`.
pub(super) fn operation(op: Op, tile: Value) -> String {
    format!("{} {}", sign(op), operand(tile))
}

/// Writes `35 × 9 = 315`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} = {}", number(self.before), operation(self.op, self.tile), number(self.after))
    }
}
