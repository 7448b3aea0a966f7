//! What a sheet has beside and below its grid: a column of notes, and a row that says it holds totals.

use super::{Line, title};
use crate::files::Warning;

const TOTALS: [&str; 3] = ["total", "totals", "sum"];

pub(super) fn remove(lines: &mut Vec<Line>, warnings: &mut Vec<Warning>) {
    let is_totals =
        |line: &mut Line| TOTALS.iter().any(|word| word.eq_ignore_ascii_case(line.cells[0].text.trim_end_matches(':')));
    if lines.len() > 2
        && let Some(totals) = lines.pop_if(is_totals)
    {
        warnings.push(totals.source.warning("skipped this line, as totals"));
    }
    let Some((column, warning)) = column_of_notes(lines) else { return };
    warnings.push(warning);
    for line in lines.iter_mut().filter(|line| line.cells.len() > column) {
        line.source.text = line.source.before(line.cells[column]);
        line.cells.truncate(column);
    }
}

/// The column in which every row that goes on past its numbers goes on with a word.
fn column_of_notes(lines: &[Line]) -> Option<(usize, Warning)> {
    let has_numbers = |line: &Line| line.cells.iter().take(2).all(|cell| title::is_number(cell.text));
    let word = |line: &Line| line.cells.iter().position(|cell| title::has_word(cell.text));
    let rows = &lines[lines.iter().position(has_numbers)?..];
    let (column, note) = rows.iter().find_map(|line| word(line).map(|column| (column, line.cells[column])))?;
    let fits = |line: &Line| line.filled_width() <= column || word(line) == Some(column);
    if column <= 1 || rows.len() <= 1 || !rows.iter().all(fits) {
        return None;
    }
    Some((column, note.warning(format!("skipped {} and the rest of its column, as notes", note.quoted()))))
}
