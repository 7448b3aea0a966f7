//! Drawing a board.

use combinatory_core::{Cell, Level, Step};

use crate::area::Area;
use crate::canvas::{BLACK, Canvas, LIGHT, Pen, Style, WHITE};
use crate::{Error, text};

/// Draws the board in the middle of an area, with a route on it, and returns the size of its smallest number.
pub(crate) fn draw(
    canvas: &mut Canvas,
    level: &Level,
    route: &[Step],
    area: Area,
    largest_cell: f32,
) -> Result<f32, Error> {
    let board = level.board();
    let grid = (board.cols(), board.rows());
    let side = largest_cell.min(area.width / grid.0 as f32).min(area.height / grid.1 as f32);
    let area = area.centred(side * grid.0 as f32, side * grid.1 as f32).left_to_right();
    let tile = |cell: Cell| area.part(grid, cell.col, cell.row).inset(side * 0.05);

    if !route.is_empty() {
        let cells = [level.start()].into_iter().chain(route.iter().map(|step| step.cell));
        canvas.path(cells.map(|cell| tile(cell).centre()).collect(), Pen { width: side * 0.62, grey: LIGHT });
    }
    let outline = Pen { width: (side * 0.025).max(0.4), grey: BLACK };
    let mut smallest = f32::MAX;
    for (cell, number) in board.iter() {
        let is_start = cell == level.start();
        if number.is_zero() && !is_start {
            continue;
        }
        canvas.rounded_box(tile(cell), side * 0.14, outline, is_start.then_some(BLACK));
        let style = Style::bold(side * 0.46).grey(if is_start { WHITE } else { BLACK });
        smallest = smallest.min(canvas.centred_text(&text::number(number), tile(cell).inset(side * 0.06), style)?);
    }
    Ok(smallest)
}
