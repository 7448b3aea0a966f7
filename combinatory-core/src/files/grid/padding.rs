//! Empty cells, which are holes inside a grid and mere padding around it.
//!
//! The game's boards are square, so where a whole row or column is empty, the reading that gives a square wins.

use super::Line;
use crate::Error;
use crate::files::Warning;

/// Removes the padding. Every empty cell that stays is a hole.
pub(super) fn trim(lines: &mut Vec<Line>, titled: bool, warnings: &mut Vec<Warning>) -> Result<(), Error> {
    let (Some(top), Some(bottom)) =
        (lines.iter().position(|line| !line.is_empty()), lines.iter().rposition(|line| !line.is_empty()))
    else {
        lines.clear();
        return Ok(());
    };
    let filled = || lines.iter().filter(|line| !line.is_empty());
    let height = filled().count();
    let width = filled().map(Line::filled_width).max().unwrap_or(0);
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
    let is_square = square_as_written && (height != width || top > 0 && !titled);
    let has_margin = filled().all(|line| line.cells[0].text.is_empty());
    let is_oversized = height < lines.len() || width < lines[top].cells.len();
    if has_margin || is_square && is_oversized {
        warnings.push(lines[0].source.warning("an empty row or column at the edge is read as holes"));
    }
    if is_square {
        return Ok(());
    }
    // One separator at the end of each line is a habit of many programs, and no column.
    if top > 0 && !titled || bottom + 1 < lines.len() || even && lines[top].cells.len() > width + 1 {
        warnings.push(lines[top].source.warning("skipped the empty cells around the grid; write 0 for a hole"));
    }
    lines.retain(|line| !line.is_empty());
    for line in lines {
        // Where only some rows end in a separator, an empty last cell cannot be trusted to be a hole.
        line.cells.truncate(if even { width } else { line.filled_width() });
    }
    Ok(())
}
