//! Where tiles fall on the screen.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout;
use tile_world::Position;

/// A character is about twice as tall as it is wide, so two make a square.
const COLUMNS_PER_SQUARE: u16 = 2;

/// A map of squares around a centre. Each is a tile, or a whole grid when the map is zoomed out.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub area: layout::Rect,
    /// The position of the tile in the middle, or the index of the grid there.
    pub centre: Position,
}

impl Viewport {
    /// Lets `paint` change the two characters of each square that is on the plane.
    pub fn paint(self, buffer: &mut Buffer, mut paint: impl FnMut(Position, &mut [Cell])) {
        let area = self.area.intersection(buffer.area);
        let columns = area.width / COLUMNS_PER_SQUARE;
        let rows = area.height;
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let dx = i64::from(column) - i64::from(columns / 2);
            let dy = i64::from(row) - i64::from(rows / 2);
            if let Ok(position) = self.centre.offset(dx, dy) {
                let first = buffer.index_of(area.x + column * COLUMNS_PER_SQUARE, area.y + row);
                paint(position, &mut buffer.content[first..][..COLUMNS_PER_SQUARE.into()]);
            }
        }
    }
}
