//! Phrases that every front end says in the same way.

use combinatory_core::{Finish, Level, Star};
pub use combinatory_search::words::counted;
pub use combinatory_words::{Catalogue, Error as CatalogueError, Message, Table};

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
pub fn goal(star: &Star) -> Message {
    let id = match (star.min_value.is_some(), star.max_moves.is_some(), star.max_hints.is_some()) {
        (false, false, false) => "goal-win",
        (false, true, false) => "goal-win-moves",
        (false, false, true) => "goal-win-hints",
        (false, true, true) => "goal-win-moves-hints",
        (true, false, false) => "goal-score",
        (true, true, false) => "goal-score-moves",
        (true, false, true) => "goal-score-hints",
        (true, true, true) => "goal-score-moves-hints",
    };
    let mut goal = Message::new(id);
    if let Some(score) = star.min_value {
        goal = goal.with("score", score);
    }
    if let Some(moves) = star.max_moves {
        goal = goal.with("moves", moves);
    }
    if let Some(hints) = star.max_hints {
        goal = goal.with("hints", hints);
    }
    goal
}

/// What the player is to do, and then the [`rules`].
pub fn task(level: &Level) -> Vec<Message> {
    let finish = match level.rules().finish {
        Finish::AllOps => "all-ops",
        Finish::AnyMove => "any-move",
    };
    let aim = match level.target() {
        Some(target) => Message::new("task").with("target", target),
        None => Message::new("task-score"),
    };
    let mut sentences = vec![aim.with("finish", finish)];
    sentences.extend(rules(level));
    sentences
}

/// The rules that limit the player's value, a sentence each.
pub fn rules(level: &Level) -> Vec<Message> {
    let rules = level.rules();
    let mut sentences = Vec::new();
    if level.may_refuse_fractions() {
        sentences.push(Message::new("rule-whole"));
    }
    match (rules.floor, rules.ceiling) {
        (Some(floor), Some(ceiling)) => {
            sentences.push(Message::new("rule-range").with("floor", floor).with("ceiling", ceiling));
        }
        (Some(floor), None) => sentences.push(Message::new("rule-floor").with("floor", floor)),
        (None, Some(ceiling)) => sentences.push(Message::new("rule-ceiling").with("ceiling", ceiling)),
        (None, None) => {}
    }
    sentences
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

    #[test]
    fn fractions_are_mentioned_only_where_a_move_could_make_one() {
        for (tile, ops, whole, count) in
            [(3.0, "+*", true, 0), (3.0, "+/", true, 1), (2.5, "+*", true, 1), (3.0, "+/", false, 0)]
        {
            let file =
                format!(r#"{{"format": 2, "grid": [[2, 2, {tile}]], "ops": "{ops}", "rules": {{"whole": {whole}}}}}"#);
            assert_eq!(rules(&Level::from_json(&file).unwrap()).len(), count, "{file}");
        }
    }
}
