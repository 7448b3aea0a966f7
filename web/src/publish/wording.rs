//! The setting `wording`, migrated onto the catalogue. It is how release 2 let a maker replace texts: by key, with
//! `{name}` for a value and no plurals.

use std::collections::{BTreeMap, BTreeSet};

use combinatory_api::Error;
use combinatory_api::words::{Catalogue, Message};

/// Every key with its usual text, as that release printed them. An empty text stood for the engine's own sentence.
const USUAL: &str = include_str!("wording.json");

const DIRECTIONS: [(&str, &str); 4] = [("U", "up"), ("D", "down"), ("L", "left"), ("R", "right")];

/// The keys for what a star needs, in the order in which they were listed, each with its placeholder in the catalogue.
const NEEDS: [(&str, &str); 3] = [("goal_moves", "moves"), ("goal_hints", "hints"), ("goal_value", "score")];

/// The texts that a maker has changed, by key.
type Changed<'a> = BTreeMap<&'a str, Vec<Piece<'a>>>;

enum Piece<'a> {
    Text(&'a str),
    Placeholder(&'a str),
}

/// The catalogue, with the texts that differ from the usual ones laid over it.
pub fn apply(wording: &BTreeMap<String, String>, catalogue: &Catalogue) -> Result<Catalogue, Error> {
    let changed = changed(wording)?;
    if changed.is_empty() {
        return Ok(catalogue.clone());
    }
    let direction = direction_variants(wording, &changed, catalogue);
    let known = Catalogue::placeholders();
    let mut messages = BTreeMap::new();
    for (key, pieces) in &changed {
        for id in ids(key) {
            // The game has no place for a text whose message it has dropped.
            let Some(placeholders) = known.get(&id) else { continue };
            let pattern = to_fluent(pieces, |name| match name {
                "direction" if placeholders.contains(name) => direction.clone(),
                "count" if key.starts_with("advice_") && !placeholders.contains(name) => literal("0"),
                _ if key.starts_with("advice_") && !placeholders.contains(name) => literal(""),
                _ => placeholder(name),
            });
            messages.insert(id, pattern);
        }
    }
    messages.extend(goals(&changed, known));
    messages.extend(hints_taken(&changed));
    let ftl: String = messages.iter().map(|(id, pattern)| format!("{id} = {pattern}\n")).collect();
    catalogue.with_messages(&ftl).map_err(|error| Error::bad_request(format!("the wording: {error}")))
}

fn changed(wording: &BTreeMap<String, String>) -> Result<Changed<'_>, Error> {
    let usual: BTreeMap<String, String> = serde_json::from_str(USUAL).expect("the usual wording is JSON");
    let mut changed = Changed::new();
    for (key, text) in wording {
        let Some(usual) = usual.get(key) else {
            return Err(Error::bad_request(format!("the wording has the key {key:?}, which the game does not use")));
        };
        let is_engines = usual.is_empty() || ids(key).iter().any(|id| id.starts_with("refusal-"));
        if text == usual || (is_engines && text.is_empty()) {
            continue;
        }
        let allowed = placeholders(key, usual);
        let pieces = split(text);
        for piece in &pieces {
            if let Piece::Placeholder(name) = piece
                && !allowed.contains(name)
            {
                let takes =
                    if allowed.is_empty() { "none".to_owned() } else { format!("{{{}}}", allowed.join("}, {")) };
                let cause = format!("the wording of {key:?} has the unknown placeholder {{{name}}}; it takes {takes}");
                return Err(Error::bad_request(cause));
            }
        }
        changed.insert(key, pieces);
    }
    Ok(changed)
}

/// The messages that take a key's text. [`goals`] and [`hints_taken`] make the others.
fn ids(key: &str) -> Vec<String> {
    let ids: &[&str] = match key {
        "U" => &["direction-up"],
        "D" => &["direction-down"],
        "L" => &["direction-left"],
        "R" => &["direction-right"],
        "+" => &["op-add"],
        "-" => &["op-subtract"],
        "*" => &["op-multiply"],
        "/" => &["op-divide"],
        "&" => &["op-and"],
        "|" => &["op-or"],
        "^" => &["op-xor"],
        "<<" => &["op-shift-left"],
        ">>" => &["op-shift-right"],
        "no_tile" | "used" | "not_in_bag" | "not_whole" | "below_floor" | "above_ceiling" | "overflow"
        | "impossible" => {
            return vec![format!("refusal-{}", key.replace('_', "-"))];
        }
        "cannot_end" => &["refusal-end-off-target", "refusal-end-unmoved", "refusal-end-unspent"],
        "no_hint" => &["refusal-hint-stopped", "refusal-hint-failed"],
        "advice_undo" => &["advice-undo", "advice-undo-move", "advice-undo-stop"],
        "goal" => &["goal-win"],
        "goal_moves" | "goal_hints" | "goal_value" | "hint_taken" | "hints_taken" => &[],
        _ => return vec![key.replace('_', "-")],
    };
    ids.iter().map(|&id| id.to_owned()).collect()
}

/// The values that the page filled into a key's text.
fn placeholders<'a>(key: &str, usual: &'a str) -> Vec<&'a str> {
    match key {
        "task" => vec!["target"],
        "won" | "ended" | "stuck" => vec!["value", "earned", "stars"],
        "perfect" | "solved" => vec!["value"],
        "goal_moves" | "goal_hints" | "goal_value" | "hint_taken" => vec!["count"],
        _ if ids(key).iter().any(|id| id.starts_with("refusal-")) => vec!["value", "earned", "stars"],
        _ if key.starts_with("advice_") => vec!["direction", "op", "count"],
        _ if key.starts_with("lesson_") => vec!["value", "target", "op"],
        _ => split(usual).iter().filter_map(Piece::name).collect(),
    }
}

/// A message for each set of needs. Its texts were joined by commas, if the maker had written them all.
fn goals(changed: &Changed, known: BTreeMap<String, BTreeSet<String>>) -> BTreeMap<String, String> {
    let mut goals = BTreeMap::new();
    for (id, placeholders) in known {
        if !id.starts_with("goal-win-") && !id.starts_with("goal-score") {
            continue;
        }
        let needs = NEEDS.iter().filter(|(_, name)| placeholders.contains(*name));
        let parts: Option<Vec<_>> =
            needs.map(|(key, name)| Some(to_fluent(changed.get(key)?, |_| placeholder(name)))).collect();
        if let Some(parts) = parts {
            goals.insert(id, parts.join(", "));
        }
    }
    goals
}

/// One message has the texts of two keys as its variants.
fn hints_taken(changed: &Changed) -> Option<(String, String)> {
    let text = |key| changed.get(key).map(|pieces| to_fluent(pieces, placeholder));
    let (one, other) = match (text("hint_taken"), text("hints_taken")) {
        (Some(one), Some(other)) => (one, other),
        (Some(one), None) => (one, "{ $count } hints taken".to_owned()),
        (None, Some(other)) => (other.clone(), other),
        (None, None) => return None,
    };
    Some(("hints-taken".to_owned(), format!("{{ $count ->\n [1] {one}\n *[other] {other}\n }}")))
}

/// What `{direction}` becomes: the maker's word for each direction, or else the catalogue's.
fn direction_variants(wording: &BTreeMap<String, String>, changed: &Changed, catalogue: &Catalogue) -> String {
    let mut variants = String::new();
    for (key, name) in DIRECTIONS {
        let word = if changed.contains_key(key) {
            wording[key].clone()
        } else {
            catalogue.say(&Message::new(format!("direction-{name}")))
        };
        let default = if name == "right" { "*" } else { "" };
        variants += &format!(" {default}[{name}] {}\n", literal(&word));
    }
    format!("{{ $direction ->\n{variants} }}")
}

/// A placeholder is one word in braces. Any other brace is text.
fn split(text: &str) -> Vec<Piece<'_>> {
    let is_word = |name: &str| !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let mut parts = text.split('{');
    let mut pieces = vec![Piece::Text(parts.next().unwrap_or_default())];
    for part in parts {
        match part.split_once('}') {
            Some((name, rest)) if is_word(name) => pieces.extend([Piece::Placeholder(name), Piece::Text(rest)]),
            _ => pieces.extend([Piece::Text("{"), Piece::Text(part)]),
        }
    }
    pieces
}

impl<'a> Piece<'a> {
    fn name(&self) -> Option<&'a str> {
        match self {
            Self::Placeholder(name) => Some(name),
            Self::Text(_) => None,
        }
    }
}

fn to_fluent(pieces: &[Piece], fill: impl Fn(&str) -> String) -> String {
    let mut pattern = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => pattern += &literal(text),
            Piece::Placeholder(name) => pattern += &fill(name),
        }
    }
    pattern
}

fn placeholder(name: &str) -> String {
    format!("{{ ${name} }}")
}

/// Text that Fluent shows as it is, whatever it holds.
fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if letter.is_ascii_control() || "\"\\{(".contains(letter) {
            escaped += &format!("\\u{:04X}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    format!("{{ \"{escaped}\" }}")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn migrated(wording: serde_json::Value) -> Result<Catalogue, Error> {
        apply(&serde_json::from_value(wording).unwrap(), &Catalogue::english())
    }

    #[test]
    fn every_key_reaches_a_message_with_all_of_its_placeholders() {
        let usual: BTreeMap<String, String> = serde_json::from_str(USUAL).unwrap();
        let english = Catalogue::english();
        for (key, usual) in &usual {
            let slots: String = placeholders(key, usual).iter().map(|name| format!(" {{{name}}}")).collect();
            let wording = BTreeMap::from([(key.clone(), format!("changed{slots}"))]);
            assert_ne!(apply(&wording, &english).unwrap(), english, "{key}");
        }
    }

    #[test]
    fn the_usual_texts_leave_the_catalogue_as_it_is() {
        assert_eq!(migrated(USUAL.parse().unwrap()).unwrap(), Catalogue::english());
    }

    #[test]
    fn sentences_are_put_together_as_they_were() {
        let catalogue = migrated(json!({
            "advice_undo": "{count} zurück, dann {direction} {op}", "R": "rechts",
            "goal_moves": "{count} Züge", "goal_value": "ab {count}",
            "hint_taken": "ein Tipp", "hints_taken": "{count} Tipps",
            "undo": " \"a\" \\u {b c} }\n[d] = e",
        }));
        let catalogue = catalogue.unwrap();
        let advice = Message::new("advice-undo-move").with("count", 2usize).with("direction", "right").with("op", "×");
        let said = [
            (advice, "2 zurück, dann rechts ×"),
            (Message::new("goal-score-moves").with("moves", 3usize).with("score", "9"), "3 Züge, ab 9"),
            (Message::new("goal-win-hints").with("hints", 0usize), "win with no hints"),
            (Message::new("hints-taken").with("count", 1usize), "ein Tipp"),
            (Message::new("hints-taken").with("count", 2usize), "2 Tipps"),
            (Message::new("undo"), " \"a\" \\u {b c} }\n[d] = e"),
        ];
        for (message, text) in said {
            assert_eq!(catalogue.say(&message), text);
        }
    }

    #[test]
    fn an_unknown_placeholder_is_named() {
        let error = migrated(json!({"level": "Niveau {numéro}"})).unwrap_err();
        assert_eq!(
            error.to_string(),
            r#"the wording of "level" has the unknown placeholder {numéro}; it takes {number}"#
        );
    }
}
