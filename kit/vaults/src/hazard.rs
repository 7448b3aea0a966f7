//! Ground that hurts.

use tile_world::terrain::{Kind, Tile};
use tile_world::theme::Flora;

/// Ground that hurts. It follows a theme's traits and plants, so a game's own themes have hazards too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hazard {
    /// A pool in a theme that is `hot` and `glowing`.
    Lava,
    /// A pool in a theme that is `cold`.
    IcyWater,
    /// The plant `flame`.
    Flame,
    /// The plant `cactus`.
    Cactus,
    /// The plant `shard`.
    Shard,
}

impl Hazard {
    pub(crate) fn of(tile: Tile<'_>) -> Option<Self> {
        let biome = tile.biome()?;
        let is = |wanted: &str| biome.theme().traits().iter().any(|name| name == wanted);
        match (tile.kind(), biome.style().flora) {
            (Kind::Pool, _) if is("hot") && is("glowing") => Some(Self::Lava),
            (Kind::Pool, _) if is("cold") => Some(Self::IcyWater),
            (Kind::Flora, Flora::Flame) => Some(Self::Flame),
            (Kind::Flora, Flora::Cactus) => Some(Self::Cactus),
            (Kind::Flora, Flora::Shard) => Some(Self::Shard),
            _ => None,
        }
    }

    /// The hearts that it takes from a digger with no cloak.
    pub(crate) fn harm(self) -> u8 {
        if self == Self::Lava { 2 } else { 1 }
    }

    /// Its key in the catalogue.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Lava => "lava",
            Self::IcyWater => "icy-water",
            Self::Flame => "flame",
            Self::Cactus => "cactus",
            Self::Shard => "shard",
        }
    }
}
