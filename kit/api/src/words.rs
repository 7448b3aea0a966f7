//! Phrases that every front end says in the same way.

use combinatory_core::{Finish, Level, Star};
pub use combinatory_search::words::{counted, way};

/// How much of a wrong name an error quotes.
const QUOTED_CHARS: usize = 40;

/// A count with commas between its thousands.
pub fn grouped(count: impl Into<u128>) -> String {
    let digits = count.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// What a star asks for, such as `win in 4 moves with no hints`. It leaves out the star's route.
pub fn goal(star: &Star) -> String {
    let score = star.min_value.map_or("win".to_owned(), |least| format!("score at least {least}"));
    let moves = star.max_moves.map(|most| format!(" in {}", counted(most, "move"))).unwrap_or_default();
    let hints = match star.max_hints {
        None => String::new(),
        Some(0) => " with no hints".to_owned(),
        Some(most) => format!(" with at most {}", counted(most, "hint")),
    };
    format!("{score}{moves}{hints}")
}

/// What the player is to do, in a sentence or two.
pub fn task(level: &Level) -> String {
    let rules = level.rules();
    let aim = match (level.target(), rules.finish) {
        (Some(_), Finish::AllOps) => "Spend every operation, and end on the target.",
        (Some(_), Finish::AnyMove) => "Reach the target in as few moves as you can.",
        (None, Finish::AllOps) => "Spend every operation, and end as high as you can.",
        (None, Finish::AnyMove) => "Get as high as you can.",
    };
    let range = match (rules.floor, rules.ceiling) {
        (Some(floor), Some(ceiling)) => format!(" Stay from {floor} to {ceiling}."),
        (Some(floor), None) => format!(" Never go below {floor}."),
        (None, Some(ceiling)) => format!(" Never go above {ceiling}."),
        (None, None) => String::new(),
    };
    format!("{aim}{}{range}", if rules.whole { " No fractions." } else { "" })
}

pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped() {
        assert_eq!([0u64, 999, 1000, 8_163_342].map(grouped), ["0", "999", "1,000", "8,163,342"]);
    }
}
