//! The half of generation that depends on the theme: what a sample means in a biome.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Sample, shapes};
use crate::Position;
use crate::theme::{Biome, Caves, Deposit};

/// Dry floor tiles in 256 that hold an item: two or three to a region.
pub(super) const ITEM_RATE: u8 = 2;

/// What a tile is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// In a region that play has not yet decided.
    #[default]
    Unknown,
    /// Open ground, whether natural or dug.
    Floor,
    /// Solid, until it is broken.
    Rock,
    /// Solid, and collected when it is broken.
    Ore,
    /// Open, but slow to wade into.
    Pool,
    /// Open ground on which something grows.
    Flora,
    /// Open ground with something on it to pick up.
    Item,
    /// Solid, and never broken. Only a structure or a game puts one anywhere.
    Wall,
}

impl Kind {
    /// Every kind that a decided tile can be.
    pub const DECIDED: &[Self] = &[Self::Floor, Self::Rock, Self::Ore, Self::Pool, Self::Flora, Self::Item, Self::Wall];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Floor => "floor",
            Self::Rock => "rock",
            Self::Ore => "ore",
            Self::Pool => "pool",
            Self::Flora => "flora",
            Self::Item => "item",
            Self::Wall => "wall",
        }
    }

    /// The decided kind with this [`name`](Self::name).
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::DECIDED.iter().copied().find(|kind| kind.name() == name)
    }

    /// The names of the decided kinds, for a message.
    pub(crate) fn list() -> String {
        Self::DECIDED.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
    }

    /// Whether it stands in the digger's way.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Ore | Self::Wall)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A tile's kind, and for an ore or an item, its row in the theme's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ground {
    pub kind: Kind,
    row: u8,
}

/// For each percentage, the bound that the sum of two evenly spread bytes stays under that often.
const WATERLINES: [u32; 101] = {
    let mut lines = [0; 101];
    let mut percent = 0;
    while percent <= 50 {
        lines[percent] = (2 * 256 * 256 * percent as u32 / 100).isqrt();
        lines[100 - percent] = 512 - lines[percent];
        percent += 1;
    }
    lines
};

impl Ground {
    pub const fn plain(kind: Kind) -> Self {
        Self { kind, row: 0 }
    }

    #[inline]
    pub fn of(sample: Sample, at: Position, biome: &Biome) -> Self {
        let (style, theme) = (biome.style(), biome.theme());
        let (cave, damp) = (u32::from(sample.cave), u32::from(sample.damp));
        // `wall` is the least `cave` that is solid. Full tunnels would leave little of a shape's thin walls.
        let (wall, tunnels) = match style.caves {
            Caves::Caverns => (u32::from(style.openness) * 256 / 100, style.tunnels),
            _ => (if shapes::is_open(style, sample, at) { 256 } else { 0 }, style.tunnels / 3),
        };
        if cave >= wall && sample.tunnel >= tunnels {
            if !shapes::has_ore(style, sample, at) || theme.ores().is_empty() {
                return Self::plain(Kind::Rock);
            }
            // `damp` changes slowly, so a vein keeps to one ore for a stretch.
            return Self { kind: Kind::Ore, row: pick(biome.ores.into_iter(), sample.damp) };
        }
        // Pools lie where it is damp and far from the walls: `cave / wall + damp` is low.
        if cave < wall && cave * 256 + damp * wall < WATERLINES[usize::from(style.pools)] * wall {
            Self::plain(Kind::Pool)
        } else if sample.luck < ITEM_RATE && !theme.items().is_empty() {
            Self { kind: Kind::Item, row: pick(biome.drops.into_iter(), sample.grain) }
        } else if u32::from(sample.grain) * 100 < u32::from(style.growth) * 2 * (280 - damp) {
            Self::plain(Kind::Flora)
        } else {
            Self::plain(Kind::Floor)
        }
    }

    /// A tile that somebody has put here. `roll` picks the ore or item. A theme that has none gives rock or floor.
    pub fn placed(kind: Kind, biome: &Biome, roll: u8) -> Self {
        match kind {
            Kind::Ore if biome.theme().ores().is_empty() => Self::plain(Kind::Rock),
            Kind::Item if biome.theme().items().is_empty() => Self::plain(Kind::Floor),
            Kind::Ore => Self { kind, row: pick(biome.ores.into_iter(), roll) },
            Kind::Item => Self { kind, row: pick(biome.drops.into_iter(), roll) },
            _ => Self::plain(kind),
        }
    }

    /// Whether the digger would slide across this tile, were it floor.
    #[inline]
    pub fn is_slippery(sample: Sample, biome: &Biome) -> bool {
        u32::from(sample.luck) * 100 < u32::from(biome.style().slipperiness) * 256
    }

    pub fn deposit(self, biome: &Biome) -> Option<&Deposit> {
        match self.kind {
            Kind::Ore => biome.theme().ores().get(usize::from(self.row)),
            Kind::Item => biome.theme().items().get(usize::from(self.row)),
            _ => None,
        }
    }
}

/// The row that a byte falls on, when the rows share its range by weight.
fn pick(weights: impl Iterator<Item = u8> + Clone, roll: u8) -> u8 {
    let mark = u32::from(roll) * weights.clone().map(u32::from).sum::<u32>() / 256;
    let mut passed = 0;
    let before = weights.take_while(|&weight| {
        passed += u32::from(weight);
        passed <= mark
    });
    before.count() as u8
}
