use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Colour;
use super::document::whole;

/// A theme's looks and physics: the part of it that variants inherit and mutate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a style")]
#[non_exhaustive]
pub struct Style {
    /// The colours of the ground.
    pub palette: Palette,
    /// The pattern on rock and floor.
    pub texture: Texture,
    /// What grows on the floor.
    pub flora: Flora,
    /// Roughly the percentage of the ground that is cavern.
    #[serde(deserialize_with = "whole")]
    pub openness: u8,
    /// The width of the tunnels that wind between caverns, from 0 (none) to 100.
    #[serde(deserialize_with = "whole")]
    pub tunnels: u8,
    /// Roughly the percentage of cavern floor that lies under pools.
    #[serde(deserialize_with = "whole")]
    pub pools: u8,
    /// Roughly the percentage of dry floor that bears flora.
    #[serde(deserialize_with = "whole")]
    pub growth: u8,
    /// The length and thickness of ore veins, from 0 (none) to 100.
    #[serde(deserialize_with = "whole")]
    pub richness: u8,
    /// The blows that break a tile of rock, from 1 to 6. Ore takes one more.
    #[serde(deserialize_with = "whole")]
    pub hardness: u8,
    /// How many tiles far the digger sees, from 3 to 12.
    #[serde(deserialize_with = "whole")]
    pub light: u8,
    /// The percentage of floor tiles that the digger slides across.
    #[serde(deserialize_with = "whole")]
    pub slipperiness: u8,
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

/// One of the numbers in a [`Style`].
pub(crate) struct Gene {
    pub name: &'static str,
    pub range: RangeInclusive<u8>,
    /// The most that one mutation moves it: enough to feel, too little to make another theme of it.
    #[cfg_attr(not(feature = "taste"), expect(dead_code))]
    pub step: u8,
    pub of: fn(&mut Style) -> &mut u8,
}

pub(crate) const GENES: [Gene; 8] = [
    Gene { name: "openness", range: 0..=100, step: 8, of: |style| &mut style.openness },
    Gene { name: "tunnels", range: 0..=100, step: 12, of: |style| &mut style.tunnels },
    Gene { name: "pools", range: 0..=100, step: 8, of: |style| &mut style.pools },
    Gene { name: "growth", range: 0..=100, step: 5, of: |style| &mut style.growth },
    Gene { name: "richness", range: 0..=100, step: 10, of: |style| &mut style.richness },
    Gene { name: "hardness", range: 1..=6, step: 1, of: |style| &mut style.hardness },
    Gene { name: "light", range: 3..=12, step: 1, of: |style| &mut style.light },
    Gene { name: "slipperiness", range: 0..=100, step: 8, of: |style| &mut style.slipperiness },
];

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
    pub(crate) fn check(mut self) -> Result<(), String> {
        GENES.iter().try_for_each(|Gene { name, range, of, .. }| match *of(&mut self) {
            value if range.contains(&value) => Ok(()),
            value => Err(format!("{name} is {value}, and must be from {} to {}", range.start(), range.end())),
        })
    }
}
