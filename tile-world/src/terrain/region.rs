//! Regions: each chunk has a point that is the heart of one, and a tile belongs to the heart
//! nearest to a point a little way off from it.

use serde::{Deserialize, Serialize};

use super::noise::{Field, SIDE, hash};
use crate::dice::mix;
use crate::{Position, Rect};

/// How far a heart may lie from its chunk's centre. Any further, and neighbouring hearts could squeeze a region to nothing.
const JITTER: i16 = 10;
/// How far noise may push a tile before it looks for the nearest heart. It is what bends the borders.
const WARP: i16 = 8;
/// A tile's own heart is within (13 + 8 + 10) × √2 < 44 tiles of it, and one three chunks off is at least 81 − 31 away.
const REACH: i64 = 2;
/// No point is further than this from a heart, since that of its own chunk is within (13 + 10) × √2.
const FURTHEST: i32 = 33;
/// How far a region's tiles may lie from its chunk's centre.
const EXTENT: u64 = FURTHEST as u64 + 1 + JITTER as u64 + WARP as u64;

/// One region of a world: an area of about 27×27 tiles that is all of one [`Biome`](crate::theme::Biome).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Region(pub(crate) Position);

/// A region's coordinates modulo 16, which tell it from every other within 200 tiles.
pub(crate) type Tag = u8;

impl Region {
    /// The region with this [`index`](Self::index).
    pub const fn at(index: Position) -> Self {
        Self(index)
    }

    /// How many regions it lies east and south of the one near the origin.
    pub const fn index(self) -> Position {
        self.0
    }

    /// A rectangle that holds all of it but for its structures.
    pub(super) fn bounds(self) -> Rect {
        let centre = |index: i64| index.saturating_mul(SIDE as i64);
        Rect::around(Position::new(centre(self.0.x), centre(self.0.y)), EXTENT)
    }

    /// The seed for choosing this region's biome.
    pub(crate) fn seed(self, world_seed: u64) -> u64 {
        hash(mix(world_seed) ^ u64::from_le_bytes(*b"biome   "), self.0.x, self.0.y)
    }

    /// A byte that tells it from every other region within 200 tiles, to count those in sight in a plain array.
    #[inline]
    pub fn tag(self) -> u8 {
        ((self.0.y & 15) << 4 | self.0.x & 15) as Tag
    }

    /// The region with this tag that is near `at`.
    #[inline]
    pub(crate) fn near(at: Position, tag: Tag) -> Self {
        let chunk = at.split::<{ SIDE as i64 }>().0;
        let nearest = |chunk: i64, residue: u8| chunk + ((i64::from(residue) - chunk + 8) & 15) - 8;
        Self(Position::new(nearest(chunk.x, tag & 15), nearest(chunk.y, tag >> 4)))
    }

    /// The heart, in tiles from the top left of `chunk`.
    fn heart(self, key: u64, chunk: Position) -> (i16, i16) {
        let bits = hash(key, self.0.x, self.0.y);
        let along = |chunks: i64, bits: u64| {
            chunks as i16 * SIDE as i16 + SIDE as i16 / 2 + (bits as u32 % (2 * JITTER as u32 + 1)) as i16 - JITTER
        };
        (along(self.0.x - chunk.x, bits), along(self.0.y - chunk.y, bits >> 32))
    }
}

/// The region of each tile of a chunk, row by row.
pub(super) fn tags(key: u64, chunk: Position, warp_x: &Field, warp_y: &Field) -> [Tag; SIDE * SIDE] {
    let (mut xs, mut ys) = ([0; SIDE * SIDE], [0; SIDE * SIDE]);
    for row in 0..SIDE {
        for column in 0..SIDE {
            xs[row * SIDE + column] = warped(column, warp_x[row][column]);
            ys[row * SIDE + column] = warped(row, warp_y[row][column]);
        }
    }
    let range =
        |values: &[i16]| values.iter().fold((i16::MAX, i16::MIN), |(least, most), &v| (least.min(v), most.max(v)));
    let (x_range, y_range) = (range(&xs), range(&ys));
    let gap = |value: i16, (least, most): (i16, i16)| i32::from(value - value.clamp(least, most));
    // A heart at a time over the whole chunk, in 16 bits, so that the compiler can do eight tiles at once.
    let (mut least, mut tags) = ([i16::MAX; SIDE * SIDE], [0i16; SIDE * SIDE]);
    for region in candidates(chunk) {
        let (heart_x, heart_y) = region.heart(key, chunk);
        let tag = i16::from(region.tag());
        // About half of the candidates are too far from the whole chunk to be the nearest anywhere.
        if gap(heart_x, x_range).pow(2) + gap(heart_y, y_range).pow(2) > FURTHEST.pow(2) {
            continue;
        }
        for index in 0..SIDE * SIDE {
            let (dx, dy) = (xs[index].wrapping_sub(heart_x), ys[index].wrapping_sub(heart_y));
            let distance = dx.wrapping_mul(dx).wrapping_add(dy.wrapping_mul(dy));
            tags[index] = if distance < least[index] { tag } else { tags[index] };
            least[index] = least[index].min(distance);
        }
    }
    tags.map(|tag| tag as Tag)
}

/// The region of one tile, as [`tags`] has it.
pub(super) fn of_tile(key: u64, at: Position, warp_x: i32, warp_y: i32) -> Region {
    let (chunk, column, row) = at.split::<{ SIDE as i64 }>();
    let (x, y) = (warped(column, warp_x), warped(row, warp_y));
    let distance = |region: &Region| {
        let (heart_x, heart_y) = region.heart(key, chunk);
        i32::from(x - heart_x).pow(2) + i32::from(y - heart_y).pow(2)
    };
    candidates(chunk).min_by_key(distance).expect("a chunk is a candidate itself")
}

#[inline]
fn warped(offset: usize, warp: i32) -> i16 {
    offset as i16 + ((warp / 64) as i16).clamp(-WARP, WARP)
}

fn candidates(chunk: Position) -> impl Iterator<Item = Region> {
    Rect::around(chunk, REACH as u64).positions().map(Region)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(32))]

        #[test]
        fn a_tile_belongs_to_the_nearest_of_all_hearts(key: u64, x: i32, y: i32, warp_x in -700..700, warp_y in -700..700) {
            let chunk = Position::new(x.into(), y.into());
            let found = tags(key, chunk, &[[warp_x; _]; _], &[[warp_y; _]; _]);
            for (index, tag) in found.into_iter().enumerate() {
                let (column, row) = (index % SIDE, index / SIDE);
                let nearest = Rect::around(chunk, 4).positions().map(Region).min_by_key(|region| {
                    let (x, y) = region.heart(key, chunk);
                    i32::from(x - warped(column, warp_x)).pow(2) + i32::from(y - warped(row, warp_y)).pow(2)
                });
                prop_assert_eq!(Some(Region::near(chunk.join::<27>(column, row), tag)), nearest);
            }
        }
    }
}
