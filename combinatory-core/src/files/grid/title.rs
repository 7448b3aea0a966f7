//! Telling a title from a row that has a typo in it.

use crate::Value;

/// What programs and people write where a number is missing. A row of these is a broken row, not a title.
const NOT_NUMBERS: [&str; 12] =
    ["nan", "inf", "infinity", "null", "none", "nil", "na", "n/a", "true", "false", "undefined", "hole"];
/// Letters that are typed for a digit or a hole.
const LOOKALIKES: &str = "OoIlXx";
/// Nobody mistypes a number as one of these, so `Level 1` is a title even above a grid of two columns.
const HEADINGS: [&str; 6] = ["level", "puzzle", "board", "grid", "map", "stage"];

/// Whether a line has a word in it, and is no more than half numbers.
pub(super) fn is_prose(line: &str) -> bool {
    has_word(line) && 2 * pieces(line).filter(|piece| is_number(piece)).count() <= pieces(line).count()
}

/// Whether a line is marked as a comment. It needs a word too, since `# 1 2` may be a row that has `#` for a hole.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with("# ") || line.starts_with("//")) && has_word(line)
}

pub(super) fn has_word(line: &str) -> bool {
    pieces(line).any(is_word)
}

/// Whether a line, split into `cells`, is surely no row of a grid that is `width` wide.
pub(super) fn is_title(line: &str, cells: &[&str], width: usize) -> bool {
    let column_letters = cells.len() > 1 && cells.iter().zip('A'..='Z').all(|(cell, letter)| cell.chars().eq([letter]));
    let heading = pieces(line).next().is_some_and(|word| HEADINGS.contains(&word.to_lowercase().as_str()));
    let numbers = cells.iter().filter(|cell| is_number(cell)).count();
    let could_be_row = numbers > 0 && (is_number(cells[0]) || cells.len() == width || 2 * numbers > cells.len());
    column_letters || is_prose(line) && (!could_be_row || heading && numbers == 1)
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(|next: char| next.is_whitespace() || ",;\"()[]{}".contains(next)).filter(|piece| !piece.is_empty())
}

fn is_number(piece: &str) -> bool {
    piece == "." || piece.replace(',', ".").parse::<Value>().is_ok()
}

fn is_word(piece: &str) -> bool {
    let spreadsheet_error = piece.starts_with('#') && !piece.contains(char::is_lowercase);
    let piece = piece.trim_matches(|next: char| !next.is_alphanumeric());
    let letters = piece.chars().filter(|next| next.is_alphabetic());
    piece.starts_with(char::is_alphabetic)
        && letters.clone().count() >= 2
        && !letters.clone().all(|letter| LOOKALIKES.contains(letter))
        && !NOT_NUMBERS.contains(&piece.to_lowercase().as_str())
        && !spreadsheet_error
}
