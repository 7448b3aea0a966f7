//! The patterns that textures are made of. Each is a function of a pixel's place in the world.

use crate::dice::mix;

/// The pixels from one cell to the next. It is more than a tile's side, so a tile meets at most two cells each way.
const PITCH: i32 = 9;
/// Those two, and one on either side.
const NEAR: usize = 4;

pub(super) fn noise(x: i32, y: i32) -> u64 {
    mix(u64::from(x as u32) << 32 | u64::from(y as u32))
}

/// `y`, bent into gentle waves along `x`.
pub(super) fn wavy(x: i32, y: i32) -> i32 {
    let wave = |period: i32| (x % period - period / 2).abs();
    y + wave(46) / 4 + wave(106) / 7
}

/// A mosaic of irregular cells, near one tile.
pub(super) struct Cells {
    /// The column and the row of the first.
    first: (i32, i32),
    centres: [[(i32, i32); NEAR]; NEAR],
    noises: [[u64; NEAR]; NEAR],
}

impl Cells {
    /// For the tile whose top left pixel is given.
    pub fn around(left: i32, top: i32) -> Self {
        let first = (left / PITCH - 1, top / PITCH - 1);
        let mut cells = Self { first, centres: Default::default(), noises: Default::default() };
        for dy in 0..NEAR {
            for dx in 0..NEAR {
                let (column, row) = (first.0 + dx as i32, first.1 + dy as i32);
                let bits = noise(column, row);
                let offset = |bits: u64| i32::from(bits as u8) % PITCH;
                cells.centres[dy][dx] = (column * PITCH + offset(bits >> 16), row * PITCH + offset(bits >> 32));
                cells.noises[dy][dx] = bits;
            }
        }
        cells
    }

    /// The noise of the cell at a pixel of the tile, and a measure of how far its border is.
    pub fn at(&self, x: i32, y: i32) -> (u64, i32) {
        let (left, top) = ((x / PITCH - 1 - self.first.0) as usize, (y / PITCH - 1 - self.first.1) as usize);
        let (mut nearest, mut second) = ((i32::MAX, 0), i32::MAX);
        for row in top..top + 3 {
            for column in left..left + 3 {
                let (centre_x, centre_y) = self.centres[row][column];
                let distance = (centre_x - x).pow(2) + (centre_y - y).pow(2);
                second = second.min(distance.max(nearest.0));
                nearest = nearest.min((distance, self.noises[row][column]));
            }
        }
        (nearest.1, second - nearest.0)
    }
}
