//! The labels of rows, with the header that names the columns beside them.

use super::aligned::span;
use super::table::Layout;
use super::{Line, series, title};
use crate::Board;
use crate::files::Warning;

/// How far down a header is looked for. Each try reads the whole table.
const MOST_TITLES: usize = 16;

/// A column of labels that was removed.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    /// How many columns of tiles its header names, if it had one.
    pub named_columns: Option<usize>,
}

/// Removes a column that surely holds labels, and its header if it has one.
pub(super) fn remove(lines: &mut Vec<Line>, layout: Layout, warnings: &mut Vec<Warning>) -> Option<Labels> {
    raise_footer(lines);
    let (top, names) = find_labels(lines, layout)?;
    warnings.push(lines[top].source.warning(match names {
        Some(_) => "skipped this line and the first column, as labels",
        None => "skipped the first column, as the labels of the rows",
    }));
    // Only a line with a label is a row, however empty the rest of it.
    let header_lines = usize::from(names.is_some());
    let rows: Vec<_> = lines.drain(top..).skip(header_lines).filter(|line| !line.is_empty()).collect();
    lines.retain(|title| !title.is_empty());
    lines.extend(rows.into_iter().map(|Line { source, cells }| Line { source, cells: cells[1..].to_vec() }));
    Some(Labels { named_columns: names })
}

/// The line at which a labelled table begins, and how many columns that line names if it is a header.
fn find_labels(lines: &[Line], layout: Layout) -> Option<(usize, Option<usize>)> {
    let is_title = |line: &&Line| line.is_empty() || title::has_word(line.source.text);
    let titles = lines.iter().take(MOST_TITLES).take_while(is_title).count();
    for (top, line) in lines.iter().enumerate().take(titles + 1) {
        if line.is_empty() {
            continue;
        }
        let names = named_columns(line, &filled(&lines[top + 1..]), layout);
        if names.is_some() || has_row_names(&filled(&lines[top..])) {
            return Some((top, names));
        }
    }
    None
}

/// A chessboard has its letters below it. They become the header, unless they repeat one.
fn raise_footer(lines: &mut Vec<Line>) {
    fn names<'a>(line: &Line<'a>) -> Vec<&'a str> {
        line.texts().into_iter().filter(|name| !name.is_empty()).collect()
    }
    let top = lines.iter().position(|line| !line.is_empty() && !title::has_word(line.source.text));
    if let Some(top) = top.filter(|top| top + 1 < lines.len())
        && let Some(footer) = lines.pop_if(|last| series::is_lettered(&names(last)))
        && names(&footer) != names(&lines[top])
    {
        lines.insert(top, footer);
    }
}

fn filled<'l, 'a>(lines: &'l [Line<'a>]) -> Vec<&'l Line<'a>> {
    lines.iter().filter(|line| !line.is_empty()).collect()
}

/// The first cell of each line, if no other cell has a word in it.
fn first_column<'a>(body: &[&Line<'a>]) -> Option<Vec<&'a str>> {
    let is_row = |line: &&Line| !line.cells[1..].iter().any(|cell| title::has_word(cell.text));
    (!body.is_empty() && body.iter().all(is_row)).then(|| body.iter().map(|line| line.cells[0].text).collect())
}

/// How many columns `header` names, if it stands over `body` and that begins with a column of labels.
fn named_columns(header: &Line, body: &[&Line], layout: Layout) -> Option<usize> {
    let labels = first_column(body)?;
    let cells = header.texts();
    let width = body.iter().map(|line| line.filled_width()).max()?;
    // With blanks for holes, no row need be as full as the header.
    let is_inset = series::is_lettered(&cells) && is_indented(header, body[0], layout);
    let has_corner = cells[0].is_empty() || cells.len() >= width && !is_inset;
    let (corner, names) = if has_corner { (cells[0], &cells[1..]) } else { ("", &cells[..]) };
    let numbered = series::counts_from(names).is_some();
    let named = !names.is_empty() && names.iter().all(|name| !name.is_empty() && !title::is_number(name));
    if !(numbered || named) || names.len() + 1 < width || title::is_number(corner) {
        return None;
    }
    if !title::is_number(labels[0]) {
        let is_name = |label: &&str| title::has_word(label);
        let fits = names.len() + 1 == width || corner.is_empty() && has_corner;
        return (fits && (series::is_series(&labels) || labels.iter().all(is_name))).then_some(names.len());
    }
    // Numbers are labels only if they count, and the header gives their column no name as it does the others.
    let set_apart = if has_corner {
        !corner.contains(char::is_alphabetic) || numbered || layout.is_boxed && title::names_row_numbers(corner)
    } else {
        numbered || series::is_lettered(names) || stands_over(header, body[0], layout)
    };
    let counts = if numbered { series::counts_from(&labels).is_some() } else { series::is_series(&labels) };
    (set_apart && counts).then_some(names.len())
}

/// Whether each name lies over a cell after the first, as the words of a title would only by chance.
fn stands_over(header: &Line, row: &Line, layout: Layout) -> bool {
    let overlap = |(name, cell)| {
        let (name, cell) = (span(header, name), span(row, cell));
        name.start < cell.end && cell.start < name.end
    };
    is_indented(header, row, layout)
        && header.cells.len() <= Board::MAX_SIDE
        && header.cells.iter().zip(&row.cells[1..]).all(overlap)
}

fn is_indented(header: &Line, row: &Line, layout: Layout) -> bool {
    layout.is_spaced() && span(header, &header.cells[0]).start > span(row, &row.cells[0]).end
}

/// Whether every line is a name and then tiles.
fn has_row_names(body: &[&Line]) -> bool {
    let Some(labels) = first_column(body).filter(|labels| labels.len() > 1) else { return false };
    // A word and one number is likelier a setting, and a word that repeats is no name.
    let is_named = |line: &&Line| {
        let name = line.cells[0].text;
        title::has_word(name) && !title::is_setting(name) && line.cells.len() == body[0].cells.len().max(3)
    };
    series::is_lettered(&labels) || body.iter().all(is_named) && labels[0] != labels[1]
}
