//! Where Tiled draws a tile or an object.

use tiled::{FillMode, LayerTile, Map, ObjectAlignment, ObjectData, ObjectShape, TileRenderSize, Tileset};

/// A point or a size, in pixels.
pub(super) type Pixels = (f64, f64);

/// A rectangle that may be rotated.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stamp {
    pub centre: Pixels,
    size: Pixels,
    /// The sine and cosine of its clockwise rotation.
    rotation: (f64, f64),
}

impl Stamp {
    /// The tile in a cell of a layer. It stands on the cell's bottom left corner, whatever its size.
    pub fn of_cell(map: &Map, tile: LayerTile<'_>, (column, row): (i32, i32), offset: Pixels) -> Self {
        let tileset = tile.get_tileset();
        let grid = grid(map);
        let natural = natural_size(tileset, tile.id());
        let frame = if tileset.tile_render_size == TileRenderSize::Grid { grid } else { natural };
        let (mut size, shift) = fit(tileset, natural, frame);
        let mut half = (frame.0 / 2.0, frame.1 / 2.0);
        if tile.flip_d {
            size = (size.1, size.0);
            half = (half.1, half.0);
        }
        let left = offset.0 + f64::from(column) * grid.0;
        let bottom = offset.1 + (f64::from(row) + 1.0) * grid.1;
        Self { centre: (left + half.0 + shift.0, bottom - half.1 + shift.1), size, rotation: (0.0, 1.0) }
    }

    /// An object, with the tileset and id of the tile that it shows, if any. It turns about its own position.
    pub fn of_object(object: &ObjectData, tile: Option<(&Tileset, u32)>, offset: Pixels) -> Self {
        let mut frame = match object.shape {
            ObjectShape::Rect { width, height } => (f64::from(width), f64::from(height)),
            _ => (0.0, 0.0),
        };
        let mut size = frame;
        let mut shift = (0.0, 0.0);
        let mut anchor = (0.0, 0.0);
        if let Some((tileset, id)) = tile {
            let natural = natural_size(tileset, id);
            if frame.0 == 0.0 {
                frame.0 = natural.0;
            }
            if frame.1 == 0.0 {
                frame.1 = natural.1;
            }
            (size, shift) = fit(tileset, natural, frame);
            anchor = anchor_of(tileset.object_alignment);
        }
        let across = (0.5 - anchor.0) * frame.0 + shift.0;
        let down = (0.5 - anchor.1) * frame.1 + shift.1;
        let (sin, cos) = sin_cos(f64::from(object.rotation));
        let x = offset.0 + f64::from(object.x) + across * cos - down * sin;
        let y = offset.1 + f64::from(object.y) + across * sin + down * cos;
        Self { centre: (x, y), size: (size.0.abs(), size.1.abs()), rotation: (sin, cos) }
    }

    /// How far it reaches from its centre, along each axis.
    pub fn reach(&self) -> Pixels {
        let (sin, cos) = (self.rotation.0.abs(), self.rotation.1.abs());
        ((self.size.0 * cos + self.size.1 * sin) / 2.0, (self.size.0 * sin + self.size.1 * cos) / 2.0)
    }

    pub fn covers(&self, (x, y): Pixels) -> bool {
        // A point on a border belongs to the pixel to its right and below it.
        let dx = x + 1e-3 - self.centre.0;
        let dy = y + 1e-3 - self.centre.1;
        let (sin, cos) = self.rotation;
        (dx * cos + dy * sin).abs() < self.size.0 / 2.0 && (dy * cos - dx * sin).abs() < self.size.1 / 2.0
    }
}

/// The size of a map's cells.
pub(super) fn grid(map: &Map) -> Pixels {
    (f64::from(map.tile_width), f64::from(map.tile_height))
}

/// Rounded, so that right angles are exact, and platforms agree in spite of their last bits.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let round = |value: f64| (value * 1e9).round() / 1e9;
    let (sin, cos) = degrees.to_radians().sin_cos();
    (round(sin), round(cos))
}

/// The size of a tile's picture.
fn natural_size(tileset: &Tileset, id: u32) -> Pixels {
    match tileset.get_tile(id).and_then(|tile| tile.image_rect) {
        Some(rect) if rect.width > 0 && rect.height > 0 => (f64::from(rect.width), f64::from(rect.height)),
        _ => (f64::from(tileset.tile_width), f64::from(tileset.tile_height)),
    }
}

/// The size at which a picture is drawn in a frame, and the tileset's drawing offset at that scale.
fn fit(tileset: &Tileset, natural: Pixels, frame: Pixels) -> (Pixels, Pixels) {
    let mut scale = (frame.0 / natural.0, frame.1 / natural.1);
    if tileset.fill_mode == FillMode::PreserveAspectFit {
        let least = scale.0.min(scale.1);
        scale = (least, least);
    }
    let size = (natural.0 * scale.0, natural.1 * scale.1);
    (size, (f64::from(tileset.offset_x) * scale.0, f64::from(tileset.offset_y) * scale.1))
}

/// The point of a tile object that is at its position, as fractions of its width and height.
fn anchor_of(alignment: ObjectAlignment) -> (f64, f64) {
    match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    }
}
