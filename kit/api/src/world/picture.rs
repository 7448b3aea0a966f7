//! The part of the world that a frame shows, as pixels. How well each tile is known is in their alpha.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::terrain::{ART_SIDE, Scene, Tile, Visibility};
use tile_world::theme::Colour;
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
    /// Fade what is out of sight.
    pub fog: bool,
    /// List the grids of each tier.
    pub tiers: bool,
    /// Plan a way to this tile.
    pub towards: Option<Point>,
}

/// A view that is within the limits.
pub struct Camera<'a> {
    view: &'a Viewport,
    centre: Option<Position>,
}

impl Viewport {
    pub(super) fn camera(&self) -> Result<Camera<'_>, Error> {
        let camera = Camera { view: self, centre: self.centre.map(Position::from) };
        let tiles = 2 * usize::from(self.reach_x.max(self.reach_y)) + 1;
        if tiles * camera.scale() > MAX_FRAME_SIDE as usize {
            return Err(Error::new(
                Code::TooLarge,
                format!("the picture is past the limit of {MAX_FRAME_SIDE} pixels a side"),
            ));
        }
        Ok(camera)
    }
}

impl Camera<'_> {
    /// Pixels to a tile.
    pub fn scale(&self) -> usize {
        if self.view.art { ART_SIDE } else { 1 }
    }

    pub fn area(&self, digger: Position) -> Rect {
        let Position { x, y } = self.centre.unwrap_or(digger);
        let (across, down) = (self.view.reach_x.into(), self.view.reach_y.into());
        let corner = |step: fn(i64, i64) -> i64| Position::new(step(x, across), step(y, down));
        Rect::new(corner(i64::saturating_sub), corner(i64::saturating_add))
    }

    /// The picture of `area` as RGBA, row by row. No fog lies on what is `lit`.
    pub fn paint(&self, scene: Scene, area: Rect, lit: &[Rect], cache: &mut ArtCache) -> Vec<u8> {
        let tiles = area.positions().map(|at| scene.get(at).expect("the scene holds the area"));
        if !self.view.art {
            let pixel = |tile: Tile| match tile.colour() {
                Some(Colour([r, g, b])) => [r, g, b, self.alpha(tile, lit)],
                None => [0; 4],
            };
            return tiles.flat_map(pixel).collect();
        }

        let alphas: Vec<u8> = tiles.map(|tile| self.alpha(tile, lit)).collect();
        let art = cache.draw(scene, area);
        let columns = area.width() as usize;
        let mut pixels = vec![[0; 4]; art.len() * ART_SIDE * ART_SIDE];
        for (index, (art, alpha)) in art.iter().zip(alphas).enumerate() {
            let Some(art) = art else { continue };
            let left = index % columns * ART_SIDE;
            let top = index / columns * ART_SIDE;
            for (y, colours) in art.iter().enumerate() {
                let start = (top + y) * columns * ART_SIDE + left;
                for (pixel, &Colour([r, g, b])) in pixels[start..start + ART_SIDE].iter_mut().zip(colours) {
                    *pixel = [r, g, b, alpha];
                }
            }
        }
        pixels.into_flattened()
    }

    fn alpha(&self, tile: Tile, lit: &[Rect]) -> u8 {
        match tile.visibility() {
            _ if lit.iter().any(|room| room.contains(tile.position())) => u8::MAX,
            Visibility::Explored if self.view.fog => EXPLORED_ALPHA,
            Visibility::Unexplored if self.view.fog => UNEXPLORED_ALPHA,
            _ => u8::MAX,
        }
    }
}
