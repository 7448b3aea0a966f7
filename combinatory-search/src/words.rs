//! English words that clues, hints and front ends share.

use combinatory_core::{Direction, Op};

/// `1 move`, or `3 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `up`, `down`, `left` or `right`.
pub fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

/// An operation as it is printed in a schoolbook.
pub(crate) fn symbol(op: Op) -> &'static str {
    match op {
        Op::Subtract => "−",
        Op::Multiply => "×",
        Op::Divide => "÷",
        other => other.symbol(),
    }
}
