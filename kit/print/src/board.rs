//! Drawing a board.

use combinatory_core::{Cell, Level, Step};

use crate::canvas::{Area, BLACK, Canvas, LIGHT, Style, WHITE};
use crate::text;

/// Draws the board in the middle of an area, with a route on it, and returns the size of its smallest number.
pub(crate) fn draw(canvas: &mut Canvas, level: &Level, route: &[Step], area: Area, largest_cell: f32) -> f32 {
    let board = level.board();
    let grid = (board.cols(), board.rows());
    let side = largest_cell.min(area.width / grid.0 as f32).min(area.height / grid.1 as f32);
    let area = area.centred(side * grid.0 as f32, side * grid.1 as f32);
    let tile = |cell: Cell| area.part(grid, cell.col, cell.row).inset(side * 0.05);

    let tiles = || board.iter().filter(|&(cell, number)| !number.is_zero() || cell == level.start());
    if !route.is_empty() {
        let cells = [level.start()].into_iter().chain(route.iter().map(|step| step.cell));
        canvas.line(&cells.map(|cell| tile(cell).centre()).collect::<Vec<_>>(), side * 0.62, LIGHT);
    }
    let mut smallest = f32::MAX;
    for (cell, number) in tiles() {
        let is_start = cell == level.start();
        canvas.rounded(tile(cell), side * 0.14, ((side * 0.025).max(0.4), BLACK), is_start.then_some(BLACK));
        let style = Style::bold(side * 0.48).grey(if is_start { WHITE } else { BLACK });
        smallest = smallest.min(canvas.centred_text(&text::number(number), tile(cell).inset(side * 0.06), style));
    }
    smallest
}
