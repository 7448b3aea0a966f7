//! The half of generation that does not depend on themes.
//!
//! An adaptive world generates a chunk before all of its regions are decided. So what is generated and kept is a
//! [`Sample`] of the noise, and a region's biome says what that sample means when somebody looks.

use super::ground::ITEM_RATE;
use super::noise::{Field, Octave, SIDE, hash};
use super::region::{self, Tag};
use super::site::Drawn;
use super::{Region, shapes};
use crate::Position;
use crate::dice::mix;
use crate::theme::Style;

/// What the seed alone says of one tile, before its region has a biome. [`Terrain::tile`](super::Terrain::tile) says
/// what it is in any biome.
///
/// A `World<Sample, Terrain>` never has to be refilled, so it is the quickest way to keep an adaptive world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    /// Low in caverns. Spread about evenly, as is `damp`, so that a threshold on it is a percentage.
    pub(super) cave: u8,
    /// The distance from the line of a tunnel.
    pub(super) tunnel: u8,
    /// The distance from the heart of a vein.
    pub(super) vein: u8,
    /// Low where pools gather and flora thrives. In rock, it picks the ore.
    pub(super) damp: u8,
    /// White noise: which item, whether a plant, and how it is drawn.
    pub(super) grain: u8,
    /// White noise: whether an item, and whether slippery.
    pub(super) luck: u8,
    pub(super) region: Tag,
    /// What a structure has drawn here, should it stand.
    pub(super) drawn: Option<Drawn>,
}

impl Sample {
    /// The region of the tile, which must be the one at `at`.
    #[inline]
    pub fn region(self, at: Position) -> Region {
        Region::near(at, self.region)
    }

    /// The [tag](Region::tag) of its region, which takes no arithmetic.
    #[inline]
    pub fn region_tag(self) -> u8 {
        self.region
    }

    /// Whether the tile at `at` could be an ore or an item in this style. It is far quicker than to find what it is.
    #[inline]
    pub(crate) fn may_have_deposit(self, at: Position, style: &Style) -> bool {
        self.luck < ITEM_RATE || self.is_drawn() || shapes::has_ore(style, self, at)
    }

    /// Whether a site has drawn on it. The structure stands only if its region's theme suits it.
    #[inline]
    pub(crate) fn is_drawn(self) -> bool {
        self.drawn.is_some()
    }
}

/// The samples of one chunk, row by row.
pub(super) type Samples = [[Sample; SIDE]; SIDE];

/// The noise of one seed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sampler {
    pub seed: u64,
}

impl Sampler {
    fn key(self, purpose: u64) -> u64 {
        mix(mix(self.seed).wrapping_add(purpose))
    }

    /// The region of one tile, as [`chunk`](Self::chunk) has it, from only the noise that bends the borders.
    pub fn region(self, at: Position) -> Region {
        let warp_x = 5 * Octave::<19>::at(self.key(7), at) + Octave::<7>::at(self.key(3), at);
        let warp_y = 5 * Octave::<19>::at(self.key(8), at) + Octave::<5>::at(self.key(2), at);
        region::of_tile(self.key(9), at, warp_x, warp_y)
    }

    pub fn chunk(self, chunk: Position) -> Samples {
        let key = |purpose: u64| self.key(purpose);
        // The periods share no factor with each other or with 3, so no lattice lines up with another or with the grids.
        let caverns = Octave::<13>::field(key(1), chunk);
        let bays = Octave::<5>::field(key(2), chunk);
        let bends = Octave::<7>::field(key(3), chunk);
        let tunnels = sum(Octave::<23>::field(key(4), chunk), 5, &bends);
        let veins = sum(Octave::<11>::field(key(5), chunk), 4, &bays);
        let damp = Octave::<17>::field(key(6), chunk);
        // More fine detail than this would fold the plane, and scatter crumbs of one region inside the next.
        let warp_x = sum(Octave::<19>::field(key(7), chunk), 5, &bends);
        let warp_y = sum(Octave::<19>::field(key(8), chunk), 5, &bays);
        let regions = region::tags(key(9), chunk, &warp_x, &warp_y);

        let mut samples = [[Sample::default(); SIDE]; SIDE];
        let white = hash(key(10), chunk.x, chunk.y);
        for (y, row) in samples.iter_mut().enumerate() {
            for (x, sample) in row.iter_mut().enumerate() {
                let [grain, luck, ..] = mix(white.wrapping_add((y * SIDE + x) as u64)).to_le_bytes();
                *sample = Sample {
                    cave: spread((6 * caverns[y][x] + 3 * bays[y][x] + 2 * bends[y][x]) / 7),
                    tunnel: byte(from_zero_line(&tunnels, x, y)),
                    // Veins follow one field's zero line, and pinch out where another is high.
                    vein: byte(from_zero_line(&veins, x, y) + (warp_x[y][x] + 120).max(0) / 5),
                    damp: spread(damp[y][x]),
                    grain,
                    luck,
                    region: regions[y * SIDE + x],
                    drawn: None,
                };
            }
        }
        samples
    }
}

fn sum(mut coarse: Field, weight: i32, fine: &Field) -> Field {
    for (coarse, fine) in coarse.as_flattened_mut().iter_mut().zip(fine.as_flattened()) {
        *coarse = *coarse * weight + fine;
    }
    coarse
}

/// About how far a tile is from the line on which `field` is zero, in 64ths of a tile. Dividing by the slope keeps the
/// line's width even; without that it would swell into a blot wherever the field is flat.
#[inline]
fn from_zero_line(field: &Field, x: usize, y: usize) -> i32 {
    let here = field[y][x];
    let slope = (field[y][x + 1] - here).abs() + (field[y + 1][x] - here).abs();
    here.abs() * 80 / (slope + 1)
}

#[inline]
fn byte(value: i32) -> u8 {
    value.min(255) as u8
}

/// Turns the bell curve of an octave into a nearly even spread over a byte, with a cubic in place of the normal CDF.
#[inline]
fn spread(value: i32) -> u8 {
    /// About 2.2 deviations of an octave.
    const EDGE: i32 = 104;
    // Every tile needs this twice, so the curve is worked out beforehand.
    const CURVE: [u8; 2 * EDGE as usize + 1] = {
        let (mut curve, mut t) = ([0; 2 * EDGE as usize + 1], -EDGE);
        while t <= EDGE {
            let height = 128 + t * (3 * EDGE * EDGE - t * t) / (EDGE * EDGE * EDGE / 64);
            curve[(t + EDGE) as usize] = if height < 255 { height as u8 } else { 255 };
            t += 1;
        }
        curve
    };
    CURVE[(value.clamp(-EDGE, EDGE) + EDGE) as usize]
}
