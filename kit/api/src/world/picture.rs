//! The part of the world that a frame shows, as pixels. How well each tile is known is in their alpha.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::terrain::{ART_SIDE, Scene, Tile, Visibility};
use tile_world::theme::{Colour, Theme, Themes, Tileset};
use tile_world::{Position, Rect};

use super::art_cache::ArtCache;
use super::{MAX_FRAME_SIDE, Point};
use crate::{Code, Error};

/// Remembered ground stays easy to read, yet clearly apart from what is in sight.
const EXPLORED_ALPHA: u8 = 170;
/// Ground that is decided but unseen is a ghost: just enough to tell it from the void of undecided regions.
const UNEXPLORED_ALPHA: u8 = 56;

/// The part of the world to show, and how.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Viewport {
    /// The tile in the middle. With none, the picture follows the digger.
    pub centre: Option<Point>,
    /// The tiles to show to the left of the centre, and to its right.
    pub reach_x: u16,
    /// Likewise, above and below.
    pub reach_y: u16,
    /// Pixel art, rather than one pixel a tile.
    pub art: bool,
    /// The most pixels along a tile's art. With none it has 8. A world gets only as many as its themes' own art has.
    pub detail: Option<u8>,
    /// Fade what is out of sight.
    pub fog: bool,
    /// List the grids of each tier.
    pub tiers: bool,
    /// Plan a way to this tile.
    pub towards: Option<Point>,
}

impl Viewport {
    pub(super) fn check(&self) -> Result<(), Error> {
        let least_scale = if self.art { ART_SIDE } else { 1 };
        if self.tiles_across() * least_scale > MAX_FRAME_SIDE as usize {
            let cause = format!("the picture is past the limit of {MAX_FRAME_SIDE} pixels a side");
            return Err(Error::new(Code::TooLarge, cause));
        }
        Ok(())
    }

    /// Along the longer side.
    fn tiles_across(&self) -> usize {
        2 * usize::from(self.reach_x.max(self.reach_y)) + 1
    }

    /// Pixels to a tile. For art it is a multiple of [`ART_SIDE`], so that the built-in art stays even beside a theme's own.
    pub(super) fn scale(&self, themes: &Themes) -> usize {
        if !self.art {
            return 1;
        }
        let drawn = themes.iter().filter_map(Theme::tileset).map(Tileset::side).max().unwrap_or(0) as usize;
        let room = usize::from(self.detail.unwrap_or(0)).min(MAX_FRAME_SIDE as usize / self.tiles_across());
        drawn.next_multiple_of(ART_SIDE).min(room / ART_SIDE * ART_SIDE).max(ART_SIDE)
    }

    pub(super) fn area(&self, digger: Position) -> Rect {
        let Position { x, y } = self.centre.map_or(digger, Position::from);
        let (across, down) = (self.reach_x.into(), self.reach_y.into());
        let corner = |step: fn(i64, i64) -> i64| Position::new(step(x, across), step(y, down));
        Rect::new(corner(i64::saturating_sub), corner(i64::saturating_add))
    }

    /// The picture of `area` as RGBA, row by row. No fog lies on what is `lit`.
    pub(super) fn paint(&self, scene: Scene, area: Rect, scale: usize, lit: &[Rect], cache: &mut ArtCache) -> Vec<u8> {
        let tiles = area.positions().map(|at| scene.get(at).expect("the scene holds the area"));
        if !self.art {
            let pixel = |tile: Tile| match tile.colour() {
                Some(Colour([r, g, b])) => [r, g, b, self.alpha(tile, lit)],
                None => [0; 4],
            };
            return tiles.flat_map(pixel).collect();
        }

        let alphas: Vec<u8> = tiles.map(|tile| self.alpha(tile, lit)).collect();
        let art = cache.draw(scene, area, scale);
        let columns = area.width() as usize;
        let mut pixels = vec![[0; 4]; art.len() * scale * scale];
        for (index, (art, alpha)) in art.iter().zip(alphas).enumerate() {
            let Some(art) = art else { continue };
            let left = index % columns * scale;
            let top = index / columns * scale;
            for (y, colours) in art.chunks(scale).enumerate() {
                let start = (top + y) * columns * scale + left;
                for (pixel, &Colour([r, g, b])) in pixels[start..start + scale].iter_mut().zip(colours) {
                    *pixel = [r, g, b, alpha];
                }
            }
        }
        pixels.into_flattened()
    }

    fn alpha(&self, tile: Tile, lit: &[Rect]) -> u8 {
        match tile.visibility() {
            _ if lit.iter().any(|room| room.contains(tile.position())) => u8::MAX,
            Visibility::Explored if self.fog => EXPLORED_ALPHA,
            Visibility::Unexplored if self.fog => UNEXPLORED_ALPHA,
            _ => u8::MAX,
        }
    }
}
