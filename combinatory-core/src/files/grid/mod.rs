//! Bare grids, as people save and paste them.
//!
//! A wrong board is worse than no board. So wherever a text has two likely readings, it is refused with both named.

mod array;
mod decimal_mark;
mod padding;
mod table;
mod title;

use super::source::Source;
use crate::{Board, Error};

/// A row as it was written, before its numbers are read.
#[derive(Clone, Debug)]
struct Line<'a> {
    source: Source<'a>,
    /// Without quotes or spaces around them.
    cells: Vec<Source<'a>>,
}

impl Line<'_> {
    fn is_empty(&self) -> bool {
        self.filled_width() == 0
    }

    fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }
}

pub(super) fn read(source: Source) -> Result<Board, Error> {
    let mut lines = source.lines().filter(|line| !line.is_blank());
    match lines.find(|line| array::opens(line.text) || !title::is_prose(line.text)) {
        Some(first) if array::opens(first.text) => array::read(source.from(first)),
        _ => table::read(source),
    }
}
