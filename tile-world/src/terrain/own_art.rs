//! Drawing a tile from its theme's tileset, at any size.

use super::{ART_SIDE, Art, Kind, Scene, Tile};
use crate::Position;
use crate::theme::{Colour, MAX_TILE_PIXELS};

impl Scene {
    /// Like [`art`](Self::art), but `side` pixels wide and row by row, so that a theme's tileset loses no detail. `side`
    /// is held to the range from 1 to [`MAX_TILE_PIXELS`].
    pub fn pixels(&self, at: Position, side: u32) -> Option<Vec<Colour>> {
        let side = side.clamp(1, MAX_TILE_PIXELS) as usize;
        self.get(at)?.own_pixels(side).or_else(|| Some(resized(&self.art(at)?, side)))
    }
}

#[cfg(feature = "tiled")]
impl super::Sample {
    /// A sample for a tile whose kind will be set. The grain picks its ore or item.
    pub(crate) fn of_grain(grain: u8) -> Self {
        Self { grain, ..Self::default() }
    }
}

impl Tile<'_> {
    /// Like [`art`](Self::art), but of any size.
    #[cfg(feature = "tiled")]
    pub(crate) fn pixels(self, side: usize) -> Vec<Colour> {
        self.own_pixels(side).unwrap_or_else(|| resized(&self.art(), side))
    }

    /// The tile's art, if its theme has a picture of it.
    pub(super) fn own_art(self) -> Option<Art> {
        let pixels = self.own_pixels(ART_SIDE)?;
        Some(std::array::from_fn(|y| std::array::from_fn(|x| pixels[y * ART_SIDE + x])))
    }

    fn own_pixels(self, side: usize) -> Option<Vec<Colour>> {
        let (picture, own_side) = self.own_picture()?;
        let under = self.with_kind(if self.kind().is_solid() { Kind::Rock } else { Kind::Floor });
        let (ground, colour) = (under.own_picture(), under.colour()?);
        let pixel = |x: usize, y: usize| {
            let layers = ground.map(|(ground, _)| ground).into_iter().chain([picture]);
            layers.fold(colour, |below, layer| over(below, layer.as_chunks().0[y * own_side + x]))
        };
        Some(resample(own_side, side, pixel))
    }

    /// The most particular picture that there is of it, and that picture's side.
    fn own_picture(&self) -> Option<(&[u8], usize)> {
        let tileset = self.biome()?.theme().tileset()?;
        let named = self.deposit().map(|deposit| format!("{}:{}", self.kind(), deposit.name()));
        let subjects = named.as_deref().into_iter().chain(self.is_dug().then_some("dug")).chain([self.kind().name()]);
        let mut pictures = subjects.map(|subject| tileset.pictures(subject)).find(|pictures| pictures.len() > 0)?;
        Some((pictures.nth(usize::from(self.grain()) % pictures.len())?, tileset.side() as usize))
    }
}

fn over(Colour(below): Colour, pixel: [u8; 4]) -> Colour {
    let opacity = u32::from(pixel[3]);
    Colour(
        [0, 1, 2].map(|i| ((u32::from(pixel[i]) * opacity + u32::from(below[i]) * (255 - opacity) + 127) / 255) as u8),
    )
}

fn resized(art: &Art, side: usize) -> Vec<Colour> {
    if side == ART_SIDE { art.as_flattened().into() } else { resample(ART_SIDE, side, |x, y| art[y][x]) }
}

/// Each new pixel is the mean of the old ones that begin in it, or else the one that it lies in.
fn resample(from: usize, to: usize, pixel: impl Fn(usize, usize) -> Colour) -> Vec<Colour> {
    let span = |index: usize| index * from / to..((index + 1) * from / to).max(index * from / to + 1);
    let mean = |index: usize| {
        let (columns, rows) = (span(index % to), span(index / to));
        let count = columns.len() * rows.len();
        let pixels = rows.flat_map(|y| columns.clone().map(move |x| (x, y))).map(|(x, y)| pixel(x, y));
        let sum = pixels.fold([0; 3], |sum, Colour(rgb)| [0, 1, 2].map(|i| sum[i] + usize::from(rgb[i])));
        Colour(sum.map(|channel| ((channel + count / 2) / count) as u8))
    };
    (0..to * to).map(mean).collect()
}
