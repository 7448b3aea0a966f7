//! Bare grids, as people save and paste them.
//!
//! Nothing is skipped or guessed in silence, except what is marked as a comment or drawn as a border. Where one
//! reading is the likelier, it is taken with a warning. Where none is, the text is refused with both named.

mod aligned;
mod array;
mod decimal_mark;
mod doubts;
mod labels;
mod markup;
mod notes;
mod padding;
mod series;
mod table;
mod title;

use super::Warning;
use super::source::Source;
use crate::{Board, Error};

/// A row as it was written, before its numbers are read.
#[derive(Clone, Debug)]
struct Line<'a> {
    source: Source<'a>,
    /// Without quotes or spaces around them.
    cells: Vec<Source<'a>>,
}

impl<'a> Line<'a> {
    fn is_empty(&self) -> bool {
        self.filled_width() == 0
    }

    fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }

    /// Its cells, up to the last that holds anything.
    fn texts(&self) -> Vec<&'a str> {
        self.cells[..self.filled_width()].iter().map(|cell| cell.text).collect()
    }
}

/// Each kind of warning is given once at most, since finding a line's number takes a pass over the text.
pub(super) fn read(source: Source, warnings: &mut Vec<Warning>) -> Result<Board, Error> {
    let lines = || source.lines().filter(|line| !line.is_blank());
    let first = lines().enumerate().find(|(_, line)| array::opens(line.text) || !is_above_the_grid(line.text));
    match first {
        Some((above, first)) if array::opens(first.text) && !is_labelled(first.text) => {
            let titles: Vec<_> = lines().take(above).filter(|line| !markup::is_comment(line.text)).collect();
            title::report(&titles, warnings);
            match array::matrix_rows(source.from(first)) {
                Some(rows) => table::read_lines(source, rows, None, warnings),
                None => array::read(source.from(first), warnings),
            }
        }
        _ => table::read(source, warnings),
    }
}

fn is_above_the_grid(line: &str) -> bool {
    title::is_prose(line) || markup::is_comment(line)
}

fn is_labelled(line: &str) -> bool {
    markup::is_column_indices(line) || markup::is_numbered_in_brackets(line)
}
