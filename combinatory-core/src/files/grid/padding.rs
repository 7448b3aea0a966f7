//! Empty cells, which are holes inside a grid and mere padding around it.
//!
//! The game's boards are square, so where a whole row or column is empty, the reading that gives a square wins.

use super::Line;
use crate::Error;

/// Takes the padding off. Every empty cell that stays is a hole.
pub(super) fn trim(lines: &mut Vec<Line>, titled: bool) -> Result<(), Error> {
    let (Some(top), Some(bottom)) =
        (lines.iter().position(|line| !line.is_empty()), lines.iter().rposition(|line| !line.is_empty()))
    else {
        lines.clear();
        return Ok(());
    };
    refuse_labels(&lines[top..=bottom])?;
    let filled = || lines.iter().filter(|line| !line.is_empty());
    let (height, width) = (filled().count(), filled().map(Line::filled_width).max().unwrap_or(0));
    let even = filled().all(|line| line.cells.len() == lines[top].cells.len());

    let square_as_written = lines.iter().all(|line| line.cells.len() == lines.len());
    let gap = lines[top..bottom].iter().find(|line| line.is_empty());

    // An empty row that has rows below it decides where they lie, and one at the bottom may move the centre.
    let doubtful = if height == width {
        let two_centres = square_as_written && top == 0 && height % 2 == 1 && lines.len() % 2 == 1;
        lines.get(bottom + 1).filter(|_| two_centres)
    } else {
        lines[..top].first().filter(|_| titled == square_as_written).or(gap)
    };
    if let Some(line) = doubtful {
        return Err(line.source.error("this empty row may be holes or only a gap; write 0 for a hole, or remove it"));
    }
    if square_as_written && (height != width || top > 0 && !titled) {
        return Ok(());
    }
    lines.retain(|line| !line.is_empty());
    for line in lines {
        // Where only some rows end in a separator, an empty last cell cannot be trusted to be a hole.
        line.cells.truncate(if even { width } else { line.filled_width() });
    }
    Ok(())
}

/// Refuses a table whose first row and column count up from an empty corner, as pandas writes one.
fn refuse_labels(lines: &[Line]) -> Result<(), Error> {
    let counts_up = |labels: Vec<&str>| {
        let from = |first: usize| labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number));
        labels.len() > 1 && (from(0) || from(1))
    };
    let (corner, across) = lines[0].cells.split_first().expect("the first line is not empty");
    if corner.text.is_empty()
        && counts_up(across.iter().map(|cell| cell.text).collect())
        && counts_up(lines[1..].iter().filter_map(|line| Some(line.cells.first()?.text)).collect())
    {
        return Err(corner.error("the first row and column look like labels; remove them, or write 0 in this corner"));
    }
    Ok(())
}
