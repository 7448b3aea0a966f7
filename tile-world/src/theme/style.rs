use serde::{Deserialize, Serialize};

use super::{Colour, GENES};

/// A theme's looks and physics: the part of it that variants inherit and mutate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Style {
    /// The colours of the ground.
    pub palette: Palette,
    /// The pattern on rock and floor.
    pub texture: Texture,
    /// What grows on the floor.
    pub flora: Flora,
    /// Roughly the percentage of the ground that is cavern.
    pub openness: u8,
    /// The width of the tunnels that wind between caverns, from 0 (none) to 100.
    pub tunnels: u8,
    /// Roughly the percentage of cavern floor that lies under pools.
    pub pools: u8,
    /// Roughly the percentage of dry floor that bears flora.
    pub growth: u8,
    /// The length and thickness of ore veins, from 0 (none) to 100.
    pub richness: u8,
    /// The blows that break a tile of rock, from 1 to 6. Ore takes one more.
    pub hardness: u8,
    /// How many tiles far the digger sees, from 3 to 12.
    pub light: u8,
    /// The percentage of floor tiles that the digger slides across.
    pub slipperiness: u8,
    /// The shape of the caves.
    pub caves: Caves,
    /// How ore lies in the rock.
    pub veins: Veins,
}

/// The four colours of the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a palette")]
#[non_exhaustive]
pub struct Palette {
    /// Open ground.
    pub floor: Colour,
    /// Solid ground.
    pub rock: Colour,
    /// Water, lava or whatever else gathers in hollows.
    pub pool: Colour,
    /// What grows.
    pub flora: Colour,
}

/// The pattern on a theme's rock and floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Texture {
    /// Plates, with the pools' colour showing between them.
    Cracked,
    /// Flat faces that catch the light.
    Faceted,
    /// Wavy layers.
    Strata,
    /// Patches of the flora's colour.
    Mossy,
    /// Rounded stones.
    Pebbled,
}

/// The shape of what grows in a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Flora {
    /// A tongue of fire.
    Flame,
    /// A conifer.
    Pine,
    /// A tree with a round crown.
    Tree,
    /// A cactus with two arms.
    Cactus,
    /// A cluster of crystals.
    Shard,
    /// Branching coral.
    Coral,
    /// A toadstool.
    Mushroom,
}

/// The shape of a theme's caves. `openness` says how much of it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Caves {
    /// Rounded caverns.
    #[default]
    Caverns,
    /// Wide halls with rows of pillars.
    Halls,
    /// Square rooms with doorways.
    Rooms,
    /// A maze of straight passages.
    Maze,
    /// Ring within ring of curving walls.
    Terraces,
    /// Long galleries that run east and west.
    Galleries,
    /// Open ground, strewn with boulders.
    Boulders,
    /// Round chambers, as in a honeycomb.
    Cells,
}

/// How ore lies in a theme's rock. `richness` says how much there is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Veins {
    /// Winding threads.
    #[default]
    Threads,
    /// Single tiles, scattered evenly.
    Nuggets,
    /// Straight, slanting seams.
    Seams,
    /// A few solid lumps.
    Pockets,
}

impl Default for Style {
    /// A plain grey cave.
    fn default() -> Self {
        Self {
            palette: Palette {
                floor: Colour([0x9a, 0x94, 0x8a]),
                rock: Colour([0x45, 0x42, 0x48]),
                pool: Colour([0x3c, 0x78, 0xb4]),
                flora: Colour([0xd8, 0xc8, 0xa0]),
            },
            texture: Texture::Pebbled,
            flora: Flora::Mushroom,
            caves: Caves::Caverns,
            veins: Veins::Threads,
            openness: 45,
            tunnels: 60,
            pools: 15,
            growth: 5,
            richness: 40,
            hardness: 2,
            light: 6,
            slipperiness: 0,
        }
    }
}

impl Style {
    pub(crate) fn check(self) -> Result<(), String> {
        GENES.iter().try_for_each(|gene| match (gene.get(self), &gene.range) {
            (value, range) if range.contains(&value) => Ok(()),
            (value, range) => {
                Err(format!("{} is {value}, and must be from {} to {}", gene.name, range.start(), range.end()))
            }
        })
    }
}
