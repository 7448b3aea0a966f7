//! Telling a title from a row that has a typo in it.

use super::series;
use crate::Value;
use crate::files::Warning;
use crate::files::source::Source;

/// What programs and people write where a number is missing. A row of these is a broken row, not a title.
const NOT_NUMBERS: [&str; 12] =
    ["nan", "inf", "infinity", "null", "none", "nil", "na", "n/a", "true", "false", "undefined", "hole"];
/// Letters that are typed for a digit or a hole.
const LOOKALIKES: &str = "OoIlXx";
/// Nobody mistypes a number as one of these, so `Level 1` is a title even above a grid of two columns.
const HEADINGS: [&str; 6] = ["level", "puzzle", "board", "grid", "map", "stage"];
const SETTINGS: [&str; 10] =
    ["target", "goal", "start", "ops", "operations", "bag", "rules", "finish", "floor", "ceiling"];
const ROW_NUMBERS: [&str; 5] = ["row", "index", "idx", "id", "no"];

/// Whether a line has a word in it, and is no more than half numbers.
pub(super) fn is_prose(line: &str) -> bool {
    has_word(line) && 2 * pieces(line).filter(|piece| is_number(piece)).count() <= pieces(line).count()
}

/// Says that these lines were skipped.
pub(super) fn report(lines: &[Source], warnings: &mut Vec<Warning>) {
    let (settings, titles): (Vec<&Source>, _) = lines.iter().partition(|line| is_setting(line.text));
    let kinds = [(titles, ", as a title"), (settings, ": a bare grid holds only tiles, so give the rest beside it")];
    for (lines, why) in kinds {
        let Some(first) = lines.first() else { continue };
        let more = match lines.len() - 1 {
            0 => String::new(),
            1 => " and 1 more line".to_owned(),
            more => format!(" and {more} more lines"),
        };
        warnings.push(first.warning(format!("skipped {}{more}{why}", first.quoted())));
    }
}

/// Whether a line begins with the name of some other part of a level.
pub(super) fn is_setting(line: &str) -> bool {
    let word = line.split(|next: char| !next.is_alphabetic()).find(|word| !word.is_empty());
    word.is_some_and(|word| SETTINGS.iter().any(|setting| setting.eq_ignore_ascii_case(word)))
}

pub(super) fn names_row_numbers(name: &str) -> bool {
    ROW_NUMBERS.iter().any(|known| known.eq_ignore_ascii_case(name.trim_matches(['.', '(', ')'])))
}

pub(super) fn has_word(line: &str) -> bool {
    pieces(line).any(is_word)
}

/// Whether a line, split into `cells`, is surely no row of a grid that is `width` wide.
pub(super) fn is_title(line: &str, cells: &[&str], width: usize) -> bool {
    let names: Vec<_> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let heading = pieces(line).next().is_some_and(|word| HEADINGS.contains(&word.to_lowercase().as_str()));
    let numbers = cells.iter().filter(|cell| is_number(cell)).count();
    let could_be_row = numbers > 0 && (is_number(cells[0]) || cells.len() == width || 2 * numbers > cells.len());
    let sets = is_setting(line) && line.contains([':', '=']);
    sets || series::is_lettered(&names)
        || is_prose(line) && has_word(&names.join(" ")) && (!could_be_row || heading && numbers == 1)
}

fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(|next: char| next.is_whitespace() || ",;\"()[]{}".contains(next)).filter(|piece| !piece.is_empty())
}

pub(super) fn is_number(piece: &str) -> bool {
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
