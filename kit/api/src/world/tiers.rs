//! The grids in memory, as layers to draw over the picture.

use schemars::JsonSchema;
use serde::Serialize;
use tile_world::game::Game;
use tile_world::{Grid, Rect};

use super::Point;

/// A tier with room for more grids than this in the picture is too fine to make out, and is left off.
const MAX_GRIDS_IN_LAYER: u128 = 4096;

/// The grids of one tier, each as `[x, y, width, height]` in tiles from the picture's corner. They are cut off just
/// outside the picture, so the numbers stay small on every tier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Layer {
    /// The tier, from 1.
    pub tier: u8,
    /// Those in memory.
    pub grids: Vec<[i64; 4]>,
    /// The one that the digger is in.
    pub current: Option<[i64; 4]>,
}

/// A grid, by its corners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Outline {
    /// Its tier.
    pub tier: u8,
    /// Its top left tile.
    pub min: Point,
    /// Its bottom right tile.
    pub max: Point,
}

pub fn layers(game: &Game, area: Rect) -> Vec<Layer> {
    let clip = |grid: Grid| {
        let part = grid.area().intersection(area.grown(1))?;
        let (corner, origin) = (part.min(), area.min());
        Some([corner.x - origin.x, corner.y - origin.y, part.width() as i64, part.height() as i64])
    };
    let is_legible =
        |&tier: &u8| area.width() * area.height() / 9u128.saturating_pow(tier.into()) <= MAX_GRIDS_IN_LAYER;
    let layer = |tier| Layer {
        tier,
        grids: game.world().grids(tier, area).filter_map(clip).collect(),
        current: clip(Grid::containing(game.position(), tier)),
    };
    tiers(game).filter(is_legible).map(layer).collect()
}

pub fn outline(grid: Grid) -> Outline {
    Outline { tier: grid.tier(), min: grid.area().min().into(), max: grid.area().max().into() }
}

pub fn all_grids(game: &Game, area: Rect) -> impl Iterator<Item = Grid> {
    tiers(game).flat_map(move |tier| game.world().grids(tier, area))
}

fn tiers(game: &Game) -> impl Iterator<Item = u8> + use<> {
    1..=game.world().tiers()
}
