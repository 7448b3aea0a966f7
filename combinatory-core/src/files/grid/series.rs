//! Labels that count: `0 1 2`, `A B C`, `row 1` and `row 2`.

use super::title;

/// The stem that single letters share. No label has it, since a stem begins with a letter.
const LETTERS: &str = "@";

/// Whether the labels count up or down by one from any start. A lone label must be a first one.
pub(super) fn is_series(labels: &[&str]) -> bool {
    let Some(ordinals) = labels.iter().map(|label| ordinal(label)).collect::<Option<Vec<_>>>() else { return false };
    let steps_by = |step| ordinals.array_windows().all(|[a, b]| a.0 == b.0 && a.1 + step == b.1);
    match ordinals[..] {
        [] => false,
        [(_, only)] => only <= 1,
        _ => steps_by(1) || steps_by(-1),
    }
}

/// Whether two or more labels count, and none of them could be a tile.
pub(super) fn is_lettered(labels: &[&str]) -> bool {
    labels.len() > 1 && !title::is_number(labels[0]) && is_series(labels)
}

/// The first of two or more plain numbers that count up from 0 or 1.
pub(super) fn counts_from(labels: &[&str]) -> Option<usize> {
    let from = |&first: &usize| labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number));
    [0, 1].into_iter().find(from).filter(|_| labels.len() > 1)
}

/// What a label shares with the rest of its series, and its place in it.
fn ordinal(label: &str) -> Option<(&str, i64)> {
    let label = if title::is_number(label) { label } else { label.trim_matches(|next: char| !next.is_alphanumeric()) };
    if let [letter] = label.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some((LETTERS, i64::from(letter.to_ascii_lowercase() - b'a') + 1));
    }
    let stem = label.trim_end_matches(|next: char| next.is_ascii_digit());
    let number: u32 = label[stem.len()..].parse().ok()?;
    (stem.is_empty() || stem.starts_with(char::is_alphabetic)).then_some((stem, number.into()))
}
