//! Where tiles fall in a picture.

use super::PictureError;
use super::drawing::{Block, Drawing, Rgba, Shape};
use crate::{Position, Rect};

/// At a pixel for each tile, this is as much as anyone can take in, and its SVG can still be opened.
pub const MAX_PICTURE_TILES: u32 = 2048;

/// A square of this side takes 64 MiB while it is drawn.
pub const MAX_PICTURE_PIXELS: u32 = 4096;

/// Without a scale, the longer side comes to at most this, which fills a page of the docs or a laptop's screen.
const USUAL_PIXELS: u32 = 1000;
const MAX_USUAL_SCALE: u32 = 48;

/// A region and a scale that are within the limits.
#[derive(Clone, Copy, Debug)]
pub struct View {
    area: Rect,
    scale: u32,
}

impl View {
    /// `scale` is the side of a tile in pixels.
    pub fn new(area: Rect, scale: Option<u32>) -> Result<Self, PictureError> {
        let (columns, rows) = (area.width(), area.height());
        if columns.max(rows) > u128::from(MAX_PICTURE_TILES) {
            return Err(PictureError::TooManyTiles { columns, rows });
        }
        let scale = scale.unwrap_or((USUAL_PIXELS / columns.max(rows) as u32).clamp(1, MAX_USUAL_SCALE));
        let (width, height) = (columns * u128::from(scale), rows * u128::from(scale));
        if scale == 0 {
            return Err(PictureError::NoScale);
        } else if width.max(height) > u128::from(MAX_PICTURE_PIXELS) {
            return Err(PictureError::TooManyPixels { width, height });
        }
        Ok(Self { area, scale })
    }

    pub fn area(self) -> Rect {
        self.area
    }

    pub fn scale(self) -> u32 {
        self.scale
    }

    /// The width and height in pixels.
    pub fn size(self) -> (u32, u32) {
        (self.area.width() as u32 * self.scale, self.area.height() as u32 * self.scale)
    }

    /// The pixels of those tiles of `area` that are in view.
    pub fn block(self, area: Rect) -> Option<Block> {
        let part = area.intersection(self.area)?;
        let min = self.area.min();
        Some(Block {
            x: (part.min().x - min.x) as u32 * self.scale,
            y: (part.min().y - min.y) as u32 * self.scale,
            width: part.width() as u32 * self.scale,
            height: part.height() as u32 * self.scale,
        })
    }

    /// The middle of a tile, however far out of view.
    pub fn centre_of(self, tile: Position) -> [f64; 2] {
        let along = |at: i64, min: i64| ((i128::from(at) - i128::from(min)) as f64 + 0.5) * f64::from(self.scale);
        [along(tile.x, self.area.min().x), along(tile.y, self.area.min().y)]
    }

    /// Draws a square for each tile in view.
    pub fn draw_tiles(self, drawing: &mut Drawing, colour: impl FnMut(Position) -> Rgba) {
        let columns = self.area.width() as usize;
        let colours = self.area.positions().map(colour).collect();
        drawing.shapes.push(Shape::Mosaic { corner: (0, 0), side: self.scale, columns, colours });
    }
}
