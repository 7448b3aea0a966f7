//! The game's own tile, and how it is made from the library's terrain.

use serde::{Deserialize, Serialize};
use tile_world::terrain::{Kind, Tile};

/// The blows that a built wall takes.
pub const BRICK_STRENGTH: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub land: Land,
    pub thing: Thing,
    /// The blows that it has had.
    pub damage: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Land {
    #[default]
    Moss,
    Frost,
    Cinder,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    /// In a region that nobody has come to.
    #[default]
    Unknown,
    Ground,
    Plant,
    Water,
    Berry,
    Rock {
        strength: u8,
    },
    Ore {
        strength: u8,
    },
    Bricks,
    Flagstones,
    Pillar,
    Brazier {
        is_lit: bool,
    },
}

impl From<Tile<'_>> for Block {
    fn from(tile: Tile<'_>) -> Self {
        let Some(biome) = tile.biome() else { return Self::default() };
        let strength = biome.style().hardness;
        let thing = match (tile.kind(), tile.symbol()) {
            (_, Some('B')) => Thing::Brazier { is_lit: false },
            (Kind::Floor, Some(_)) => Thing::Flagstones,
            (Kind::Wall, _) => Thing::Pillar,
            (Kind::Rock, _) => Thing::Rock { strength },
            (Kind::Ore, _) => Thing::Ore { strength: strength + 1 },
            (Kind::Pool, _) => Thing::Water,
            (Kind::Flora, _) => Thing::Plant,
            (Kind::Item, _) => Thing::Berry,
            _ => Thing::Ground,
        };
        let land = match biome.theme().name() {
            "frost" => Land::Frost,
            "cinder" => Land::Cinder,
            _ => Land::Moss,
        };
        Self { land, thing, damage: 0 }
    }
}

impl Block {
    pub fn is_open(self) -> bool {
        matches!(self.thing, Thing::Ground | Thing::Plant | Thing::Water | Thing::Berry | Thing::Flagstones)
    }

    pub fn is_opaque(self) -> bool {
        !self.is_open() && !matches!(self.thing, Thing::Brazier { .. })
    }

    /// The blows that will break it, if any can.
    pub fn blows_left(self) -> Option<u8> {
        match self.thing {
            Thing::Rock { strength } | Thing::Ore { strength } => Some(strength.saturating_sub(self.damage)),
            Thing::Bricks => Some(BRICK_STRENGTH.saturating_sub(self.damage)),
            _ => None,
        }
    }

    /// The turns that it takes to get into it, by walking or by digging and then walking.
    pub fn turns_to_enter(self) -> Option<u32> {
        if self.is_open() { Some(1) } else { self.blows_left().map(|blows| u32::from(blows) + 1) }
    }

    /// Strikes it once, and returns what it was if it broke.
    pub fn strike(&mut self) -> Option<Thing> {
        self.damage += 1;
        (self.blows_left() == Some(0)).then(|| self.replace(Thing::Ground))
    }

    pub fn replace(&mut self, thing: Thing) -> Thing {
        self.damage = 0;
        std::mem::replace(&mut self.thing, thing)
    }
}
