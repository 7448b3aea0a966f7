//! Columns that are lined up with spaces, in which a blank is a hole.

use std::ops::Range;

use super::Line;
use crate::Board;
use crate::files::Warning;
use crate::files::source::Source;

/// Gives each blank an empty cell, where the columns line up and that is the likelier reading. Says whether it did.
pub(super) fn fill_blanks(lines: &mut [Line], warnings: &mut Vec<Warning>) -> bool {
    let fits = |line: &Line| line.cells.len() <= Board::MAX_SIDE && !line.source.text.contains('\t');
    if !(2..=Board::MAX_SIDE).contains(&lines.len()) || !lines.iter().all(fits) {
        return false;
    }
    let columns = columns(lines);
    let Some(places) = lines.iter().map(|line| places(line, &columns)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let Some(first) = places.iter().position(|row| row.len() < columns.len()) else {
        warnings.extend(empty_column(&lines[0], &columns));
        return false;
    };
    let is_ragged = lines.iter().any(|line| line.cells.len() != lines[0].cells.len());
    let is_padded = lines.iter().all(|line| line.source.text.chars().count() >= columns[columns.len() - 1].end);
    // A row that merely ends early has more likely lost a tile.
    let has_gap = places.iter().any(|row| row.last().is_some_and(|&last| last >= row.len()));
    let is_square = columns.len() == lines.len() && lines.len() > 2;
    if !(is_padded || has_gap && (is_ragged || is_square)) {
        if !is_ragged {
            let doubt =
                "the spaces line up as if blanks were holes, but they are read as separators; write 0 for a hole";
            warnings.push(lines[first].source.warning(doubt));
        }
        return false;
    }
    warnings.push(lines[first].source.warning("the columns line up, so each blank in them is read as a hole"));
    for (line, places) in lines.iter_mut().zip(places) {
        let mut cells = vec![line.source.part(&line.source.text[..0]); columns.len()];
        for (place, &cell) in places.into_iter().zip(&line.cells) {
            cells[place] = cell;
        }
        line.cells = cells;
    }
    true
}

/// The characters of its line that a cell covers.
pub(super) fn span(line: &Line, cell: &Source) -> Range<usize> {
    let start = line.source.before(*cell).chars().count();
    start..start + cell.text.chars().count()
}

/// The runs of characters that some line fills.
fn columns(lines: &[Line]) -> Vec<Range<usize>> {
    let mut spans: Vec<_> = lines.iter().flat_map(|line| line.cells.iter().map(|cell| span(line, cell))).collect();
    spans.sort_by_key(|span| span.start);
    let mut columns: Vec<Range<usize>> = Vec::new();
    for span in spans {
        match columns.last_mut() {
            Some(column) if span.start <= column.end => column.end = column.end.max(span.end),
            _ => columns.push(span),
        }
    }
    columns
}

/// The column of each cell, unless two share one.
fn places(line: &Line, columns: &[Range<usize>]) -> Option<Vec<usize>> {
    let starts = line.cells.iter().map(|cell| span(line, cell).start);
    let places: Vec<_> = starts.map(|start| columns.partition_point(|column| column.end < start)).collect();
    places.is_sorted_by(|left, right| left < right).then_some(places)
}

/// A warning if evenly set columns leave room for exactly one more, or several.
fn empty_column(first: &Line, columns: &[Range<usize>]) -> Option<Warning> {
    let pitches: Vec<_> = columns.array_windows().map(|[left, right]| right.end - left.end).collect();
    let least = *pitches.iter().min()?;
    let is_even = columns.iter().all(|column| column.len() < least) && pitches.iter().all(|pitch| pitch % least == 0);
    let doubt = "a wide gap between two columns is not read as a column of holes; write 0 for a hole";
    (is_even && pitches.iter().any(|&pitch| pitch > least)).then(|| first.source.warning(doubt))
}
