//! Grids with a row on each line: CSV and its kin, cells copied from a spreadsheet, and numbers typed with spaces.

use super::{Line, aligned, decimal_mark, doubts, labels, markup, notes, padding, title};
use crate::files::Warning;
use crate::files::source::{Row, Source};
use crate::{Board, Error};

/// Stands for any run of white space.
const SPACES: char = ' ';
/// Stands for any of [`markup::BARS`].
const BAR: char = '|';

/// What is known of a table's layout.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub separator: char,
    /// Whether the table shows that its separator is one, by declaring it or by using it in a header.
    pub is_certain: bool,
    pub is_boxed: bool,
    pub is_titled: bool,
    /// Whether a line that may name the columns was skipped.
    pub has_header: bool,
    /// Whether that line left the first column without a name.
    pub has_unnamed_column: bool,
    /// Whether the labels of rows were skipped.
    pub has_labels: bool,
}

impl Layout {
    pub fn is_spaced(self) -> bool {
        self.separator == SPACES
    }
}

pub(super) fn read(source: Source, warnings: &mut Vec<Warning>) -> Result<Board, Error> {
    let declared = source.lines().next().and_then(|first| declared(first.text));
    let lines = source.lines().skip(usize::from(declared.is_some())).filter(|line| !markup::is_comment(line.text));
    read_lines(source, lines.map(markup::without_comment).collect(), declared, warnings)
}

pub(super) fn read_lines<'a>(
    source: Source<'a>,
    lines: Vec<Source<'a>>,
    declared: Option<char>,
    warnings: &mut Vec<Warning>,
) -> Result<Board, Error> {
    let (mut lines, mut layout) = split_lines(lines, declared, warnings);
    notes::remove(&mut lines, warnings);
    let labels = labels::remove(&mut lines, layout, warnings);
    let named_columns = labels.and_then(|labels| labels.named_columns);
    layout.has_labels = labels.is_some();

    let titles = take_titles(&mut lines)?;
    title::report(&titles.iter().map(|line| line.source).collect::<Vec<_>>(), warnings);
    let width = lines.iter().map(Line::filled_width).max().unwrap_or(0);
    let header = titles.last().filter(|line| line.filled_width() == width && width > 1);
    layout.has_header = header.is_some() || named_columns.is_some();
    layout.has_unnamed_column = header.is_some_and(|line| line.cells[0].text.is_empty());
    layout.is_titled = !titles.is_empty();
    layout.is_certain |= layout.has_header;

    let is_aligned = layout.is_spaced() && aligned::fill_blanks(&mut lines, warnings);
    match named_columns {
        Some(width) => {
            for line in &mut lines {
                line.cells.truncate(width);
            }
        }
        None if is_aligned || layout.is_boxed => {}
        None => padding::trim(&mut lines, layout.is_titled, warnings)?,
    }
    let rows = decimal_mark::read(&lines, layout.separator)?;
    let board = source.board(&rows).map_err(|error| explain_ragged(error, &rows, layout))?;
    warnings.extend(doubts::of_table(&rows, layout));
    Ok(board)
}

fn split_lines<'a>(
    mut lines: Vec<Source<'a>>,
    declared: Option<char>,
    warnings: &mut Vec<Warning>,
) -> (Vec<Line<'a>>, Layout) {
    let mut layout = Layout { is_certain: declared.is_some(), ..Layout::default() };
    // Among cells with tabs between them, a line of tabs is not blank but a row of empty cells.
    let tab_rows: Vec<_> =
        lines.extract_if(.., |line| line.is_blank()).filter(|line| line.text.contains('\t')).collect();
    if declared.is_none() {
        layout.is_boxed = markup::remove_borders(&mut lines);
        markup::remove_list_marks(&mut lines, warnings);
    }
    layout.separator = declared.unwrap_or_else(|| separator(&lines));
    if layout.separator == '\t' {
        lines.extend(tab_rows);
        lines.sort_by_key(|line| line.text.as_ptr());
    }
    let mut rows = Vec::new();
    for source in lines {
        let mut cells = split(source, layout.separator);
        // A box around one column still has a cell in each row.
        if cells.is_empty() {
            cells.push(source.part(&source.text[..0]));
        }
        rows.push(Line { source, cells });
    }
    (rows, layout)
}

/// Adds the likely cause to the refusal of rows that differ in length.
fn explain_ragged(error: Error, rows: &[Row], layout: Layout) -> Error {
    let is_ragged = rows.iter().any(|(_, tiles)| tiles.len() != rows[0].1.len());
    if is_ragged
        && let Error::File(error) = &error
        && let Some(doubt) = doubts::of_ragged(rows, layout)
    {
        return error.clone().with_note(doubt).into();
    }
    error
}

/// The separator that a line such as `sep=;` declares to Excel.
fn declared(line: &str) -> Option<char> {
    line.trim_matches('"').strip_prefix("sep=")?.chars().next().filter(|separator| ",;|\t".contains(*separator))
}

/// Semicolons and tabs come before commas, which may then be decimal commas. Titles are ignored.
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
    if any(|row| row.contains(markup::BARS)) {
        BAR
    } else if any(|row| row.contains(" & ")) {
        '&'
    } else if any(|row| row.contains(';')) {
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
        !quoted
            && (next == separator
                || separator == SPACES && is_space
                || separator == BAR && markup::BARS.contains(&next))
    });
    cells.filter(|cell| separator != SPACES || !cell.is_empty()).map(|cell| line.part(unquote(cell))).collect()
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inner = ["\"", "'", "**", "`"].into_iter().find_map(|quote| cell.strip_prefix(quote)?.strip_suffix(quote));
    inner.map_or(cell, str::trim)
}

/// Removes what is written above the grid. Empty rows below the last title stay.
fn take_titles<'a>(lines: &mut Vec<Line<'a>>) -> Result<Vec<Line<'a>>, Error> {
    let has_word = |line: &Line| line.cells.iter().any(|cell| title::has_word(cell.text));
    // With no line free of words there is no grid below them, and the first wrong cell makes the best message.
    let Some(row) = lines.iter().rfind(|line| !line.is_empty() && !has_word(line)) else { return Ok(Vec::new()) };
    let width = row.cells.len();
    let mut titles = 0;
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
    Ok(lines.drain(..titles).filter(|line| !line.is_empty()).collect())
}
