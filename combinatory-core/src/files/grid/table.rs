//! Grids with a row on each line: CSV and its kin, cells copied from a spreadsheet, and numbers typed with spaces.

use super::{Line, decimal_mark, padding, title};
use crate::files::source::Source;
use crate::{Board, Error};

/// Stands for any run of white space.
const SPACES: char = ' ';

pub(super) fn read(source: Source) -> Result<Board, Error> {
    let declared = source.lines().next().and_then(|first| declared(first.text));
    let lines = || source.lines().skip(declared.iter().len()).filter(|line| !title::is_comment(line.text));
    let separator = declared.unwrap_or_else(|| separator(&lines().filter(|line| !line.is_blank()).collect::<Vec<_>>()));
    // Among cells with tabs between them, a line of tabs is not blank but a row of empty cells.
    let lines = lines().filter(|line| !line.is_blank() || separator == '\t' && line.text.contains('\t'));
    let mut lines: Vec<_> = lines.map(|source| Line { source, cells: split(source, separator) }).collect();
    let titled = drop_titles(&mut lines)?;
    padding::trim(&mut lines, titled)?;
    source.board(&decimal_mark::read(&lines, separator)?)
}

/// The separator that a line such as `sep=;` declares to Excel.
fn declared(line: &str) -> Option<char> {
    line.trim_matches('"').strip_prefix("sep=")?.chars().next().filter(|separator| ",;|\t".contains(*separator))
}

/// Semicolons and tabs come before commas, which may then be decimal commas. Titles have no say.
fn separator(lines: &[Source]) -> char {
    let all = lines.iter().map(|line| line.text);
    let only_words = all.clone().all(title::has_word);
    let rows: Vec<String> = all.filter(|line| only_words || !title::has_word(line)).map(outside_quotes).collect();
    let any = |found: fn(&str) -> bool| rows.iter().any(|row| found(row));

    // A tab at the edge of a row is an empty cell, unless it merely indents rows that something else separates.
    let indent = |row: &String| row.len() - row.trim_start_matches('\t').len();
    let indented = any(|row| row.trim().contains([' ', ',']))
        && !any(|row| row.replace(",\t", ",").trim().contains('\t'))
        && rows.iter().all(|row| indent(row) == indent(&rows[0]));
    if any(|row| row.contains(';')) {
        ';'
    } else if any(|row| row.contains('\t')) && !indented {
        '\t'
    } else if any(|row| row.contains(',')) {
        ','
    } else {
        SPACES
    }
}

/// The line with a stand-in for each quoted part.
fn outside_quotes(line: &str) -> String {
    line.split('"').step_by(2).collect::<Vec<_>>().join("0")
}

fn split(line: Source, separator: char) -> Vec<Source> {
    let mut quoted = false;
    let cells = line.text.split(|next: char| {
        quoted ^= next == '"';
        // Spaces that do not break are what some countries write between thousands.
        let is_space = next.is_whitespace() && !matches!(next, '\u{202f}' | '\u{2009}');
        !quoted && (next == separator || separator == SPACES && is_space)
    });
    cells.filter(|cell| separator != SPACES || !cell.is_empty()).map(|cell| line.part(unquote(cell))).collect()
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inner = ['"', '\''].into_iter().find_map(|quote| cell.strip_prefix(quote)?.strip_suffix(quote));
    inner.map_or(cell, str::trim)
}

/// Drops what is written above the grid, and says whether there was any. Empty rows below the last title stay.
fn drop_titles(lines: &mut Vec<Line>) -> Result<bool, Error> {
    // With no line free of words there is no grid below them, and the first wrong cell makes the best message.
    let Some(row) = lines.iter().rfind(|line| !line.is_empty() && !title::has_word(line.source.text)) else {
        return Ok(false);
    };
    let (width, mut titles) = (row.cells.len(), 0);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        let cells: Vec<_> = line.cells.iter().map(|cell| cell.text).collect();
        if title::is_title(line.source.text, &cells, width) {
            titles = index + 1;
        } else if let Some(word) = line.cells.iter().find(|cell| title::has_word(cell.text)) {
            let cause = "this line may be a title or a row with a typo; mend it, or begin a title with \"# \"";
            return Err(word.cannot_read(cause));
        } else {
            break;
        }
    }
    lines.drain(..titles);
    Ok(titles > 0)
}
