//! One generated tile, and all that can be asked of it.

use serde::{Deserialize, Serialize};

use super::site::{Drawn, Structures};
use super::{Ground, Kind, Region, Sample, Structure};
use crate::Position;
use crate::theme::{Biome, Colour, Deposit};

/// What the player knows of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Visibility {
    /// Never seen, or seen so long ago that it is forgotten.
    Unexplored,
    /// Seen before.
    Explored,
    /// Seen now.
    InSight,
}

/// What a tile holds by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Content {
    ground: Ground,
    visibility: Visibility,
    is_dug: bool,
    is_slippery: bool,
    grain: u8,
    /// Only of a structure that stands.
    drawn: Option<Drawn>,
}

impl Content {
    pub const UNKNOWN: Self = Self {
        ground: Ground::plain(Kind::Unknown),
        visibility: Visibility::InSight,
        is_dug: false,
        is_slippery: false,
        grain: 0,
        drawn: None,
    };

    #[inline]
    pub fn of(sample: Sample, at: Position, biome: Option<&Biome>, structures: &Structures) -> Self {
        let unknown = Self { grain: sample.grain, ..Self::UNKNOWN };
        let Some(biome) = biome else { return unknown };
        match sample.drawn.and_then(|drawn| structures.kind_of(drawn, biome)) {
            Some(kind) => Self { ground: Ground::placed(kind, biome, sample.grain), drawn: sample.drawn, ..unknown },
            None => Self {
                ground: Ground::of(sample, at, biome),
                is_slippery: Ground::is_slippery(sample, biome),
                ..unknown
            },
        }
    }
}

/// One tile of a terrain. A game makes its own tiles from it, by implementing `From<Tile<'_>>`.
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a> {
    pub(super) content: Content,
    pub(super) position: Position,
    pub(super) region_tag: u8,
    pub(super) biome: Option<&'a Biome>,
    pub(super) structures: &'a Structures,
}

impl<'a> Tile<'a> {
    #[inline]
    pub(super) fn new(
        position: Position,
        sample: Sample,
        biome: Option<&'a Biome>,
        structures: &'a Structures,
    ) -> Self {
        Self {
            content: Content::of(sample, position, biome, structures),
            position,
            region_tag: sample.region,
            biome,
            structures,
        }
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> Kind {
        self.content.ground.kind
    }

    /// Where it is.
    #[inline]
    pub fn position(self) -> Position {
        self.position
    }

    /// The region that it lies in.
    #[inline]
    pub fn region(self) -> Region {
        Region::near(self.position, self.region_tag)
    }

    /// What its region is made of, unless that is undecided.
    #[inline]
    pub fn biome(self) -> Option<&'a Biome> {
        self.biome
    }

    /// Which ore or item it is, if it is one.
    #[inline]
    pub fn deposit(self) -> Option<&'a Deposit> {
        self.content.ground.deposit(self.biome?)
    }

    /// The structure that it is a part of.
    pub fn structure(self) -> Option<&'a Structure> {
        self.structures.get(self.content.drawn?)
    }

    /// The character that it was drawn with, if it is a part of a structure.
    pub fn symbol(self) -> Option<char> {
        self.content.drawn.map(Drawn::symbol)
    }

    /// What the player knows of it.
    #[inline]
    pub fn visibility(self) -> Visibility {
        self.content.visibility
    }

    /// Whether the digger made it floor, by breaking it or picking it up.
    #[inline]
    pub fn is_dug(self) -> bool {
        self.content.is_dug
    }

    /// Whether it is floor that a digger slides across. No structure's floor is.
    #[inline]
    pub fn is_slippery(self) -> bool {
        self.content.is_slippery && self.kind() == Kind::Floor
    }

    /// A random byte that is always the same for this tile, to vary how it is drawn.
    #[inline]
    pub fn grain(self) -> u8 {
        self.content.grain
    }

    /// The one colour that best stands for it, unless it is [`Kind::Unknown`].
    pub fn colour(self) -> Option<Colour> {
        let palette = self.biome()?.style().palette;
        Some(match self.kind() {
            Kind::Rock => palette.rock,
            Kind::Wall => palette.rock.towards(palette.floor, 40),
            Kind::Pool => palette.pool,
            Kind::Flora => palette.flora,
            Kind::Ore | Kind::Item => self.deposit()?.colour(),
            Kind::Floor if self.is_dug() => palette.floor.towards(palette.rock, 30),
            Kind::Floor | Kind::Unknown => palette.floor,
        })
    }

    /// The tile once it has been broken or picked up. One that is neither solid nor an item stays as it is.
    #[inline]
    #[must_use]
    pub fn dug(mut self) -> Self {
        if self.kind().is_solid() || self.kind() == Kind::Item {
            self.content.ground = Ground::plain(Kind::Floor);
            self.content.is_dug = true;
        }
        self
    }

    /// The tile with something else put there, in the look of its biome. Nothing is made unknown, or known.
    #[must_use]
    pub fn with_kind(mut self, kind: Kind) -> Self {
        if let Some(biome) = self.biome.filter(|_| kind != Kind::Unknown) {
            let ground = Ground::placed(kind, biome, self.grain());
            self.content = Content { ground, is_dug: false, is_slippery: false, ..self.content };
        }
        self
    }

    /// The tile as a player knows it.
    #[inline]
    #[must_use]
    pub fn with_visibility(mut self, visibility: Visibility) -> Self {
        self.content.visibility = visibility;
        self
    }
}

impl From<Tile<'_>> for Kind {
    fn from(tile: Tile<'_>) -> Self {
        tile.kind()
    }
}
