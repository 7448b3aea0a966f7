//! Smooth integer noise, a chunk at a time.
//!
//! Each point of a lattice has a hashed height and slope, and a tile blends the four around it. Only the offset within
//! a lattice cell enters the arithmetic, so nothing loses precision far from the origin.

use crate::Position;
use crate::dice::mix;

/// The side of a chunk, which is what the container asks its source for.
pub(super) const SIDE: usize = 27;

/// A field reaches one tile past its chunk to the east and south, so that every tile has a slope.
const SPAN: usize = SIDE + 1;

/// A value for each tile of a chunk, row by row. One octave has a mean of 0 and a deviation of about 45.
pub(super) type Field = [[i32; SPAN]; SPAN];

/// Offsets within a lattice cell, and blending weights, are fractions of this.
const ONE: i32 = 256;

/// The hash of a point, under a key that stands for the seed and the purpose.
#[inline]
pub(super) fn hash(key: u64, x: i64, y: i64) -> u64 {
    mix(mix(key ^ y as u64).wrapping_add((x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// The height and slopes at a lattice point.
#[derive(Clone, Copy)]
struct Corner {
    height: i32,
    east: i32,
    south: i32,
}

impl Corner {
    fn at(key: u64, x: i64, y: i64) -> Self {
        let [height, east, south, ..] = hash(key, x, y).to_le_bytes().map(|byte| i32::from(byte as i8));
        Self { height: height * ONE / 4, east, south }
    }
}

/// One octave, whose lattice points are `PERIOD` tiles apart.
pub(super) struct Octave<const PERIOD: usize>;

impl<const PERIOD: usize> Octave<PERIOD> {
    /// For each tile across a cell: its offset, and the smoothstep of that.
    const STEPS: [(i32, i32); PERIOD] = {
        let mut steps = [(0, 0); PERIOD];
        let mut index = 0;
        while index < PERIOD {
            let t = (2 * index as i32 + 1) * ONE / (2 * PERIOD as i32);
            steps[index] = (t, t * t * (3 * ONE - 2 * t) / (ONE * ONE));
            index += 1;
        }
        steps
    };

    /// The noise over one chunk.
    ///
    /// Blending along a lattice row is done once for all the tile rows beside it, which leaves one blend a tile.
    pub fn field(key: u64, chunk: Position) -> Field {
        let ((left, column), (mut y, mut step)) = (Self::start(chunk.x), Self::start(chunk.y));
        let (mut above, mut below) = (Self::edge(key, left, column, y), Self::edge(key, left, column, y + 1));
        // Built from its rows, so that it is not cleared first.
        std::array::from_fn(|_| {
            if step == PERIOD {
                y += 1;
                step = 0;
                above = below;
                below = Self::edge(key, left, column, y + 1);
            }
            let (t, fade) = Self::STEPS[step];
            let mut row = [0; SPAN];
            for (x, value) in row.iter_mut().enumerate() {
                *value = blend(above.0[x] + above.1[x] * t, below.0[x] + below.1[x] * (t - ONE), fade) >> 7;
            }
            step += 1;
            row
        })
    }

    /// The noise at one tile, as [`field`](Self::field) has it.
    pub fn at(key: u64, at: Position) -> i32 {
        let split =
            |value: i64| (value.div_euclid(PERIOD as i64), Self::STEPS[value.rem_euclid(PERIOD as i64) as usize]);
        let (x, (tx, fade_x)) = split(at.x);
        let (y, (ty, fade_y)) = split(at.y);
        let along = |y, ty| {
            let (west, east) = (Corner::at(key, x, y), Corner::at(key, x + 1, y));
            blend(west.height + west.east * tx, east.height + east.east * (tx - ONE), fade_x)
                + blend(west.south, east.south, fade_x) * ty
        };
        blend(along(y, ty), along(y + 1, ty - ONE), fade_y) >> 7
    }

    /// The lattice cell of a chunk's first tile, and the tile's offset in it. The last chunk overhangs `i64`.
    fn start(chunk: i64) -> (i64, usize) {
        let first = i128::from(chunk) * SIDE as i128 - SIDE as i128 / 2;
        (first.div_euclid(PERIOD as i128) as i64, first.rem_euclid(PERIOD as i128) as usize)
    }

    /// The heights and southward slopes along lattice row `y`, at each column of the chunk.
    fn edge(key: u64, mut x: i64, mut step: usize, y: i64) -> ([i32; SPAN], [i32; SPAN]) {
        let (mut west, mut east) = (Corner::at(key, x, y), Corner::at(key, x + 1, y));
        let (mut heights, mut slopes) = ([0; SPAN], [0; SPAN]);
        for (height, slope) in heights.iter_mut().zip(&mut slopes) {
            if step == PERIOD {
                x += 1;
                step = 0;
                west = east;
                east = Corner::at(key, x + 1, y);
            }
            let (t, fade) = Self::STEPS[step];
            *height = blend(west.height + west.east * t, east.height + east.east * (t - ONE), fade);
            *slope = blend(west.south, east.south, fade);
            step += 1;
        }
        (heights, slopes)
    }
}

#[inline]
fn blend(from: i32, to: i32, fade: i32) -> i32 {
    from + (((to - from) * fade) >> 8)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn chunks_agree_with_single_tiles(key: u64, x in coordinate(), y in coordinate()) {
            let at = Position::new(x, y);
            let (chunk, column, row) = at.split::<{ SIDE as i64 }>();
            prop_assert_eq!(Octave::<4>::field(key, chunk)[row][column], Octave::<4>::at(key, at));
            prop_assert_eq!(Octave::<31>::field(key, chunk)[row][column], Octave::<31>::at(key, at));
        }
    }

    fn coordinate() -> impl Strategy<Value = i64> {
        prop_oneof![-60..60i64, any::<i64>(), i64::MIN..i64::MIN + 30, i64::MAX - 30..=i64::MAX]
    }
}
