//! Where structures stand.
//!
//! Each structure cuts the plane into squares of its spacing, and a hash of the seed, its name and the square gives the
//! square's site. Nothing there depends on a theme or on what has been generated, so every chunk finds the same sites.
//!
//! All of a site's drawn tiles join the region of its centre. So one decision settles whether the structure stands and
//! how it looks, and no tile changes once it has been seen.

use std::cmp::Reverse;
use std::num::NonZeroU8;
use std::sync::Arc;

use super::noise::{SIDE, hash};
use super::sample::{Sampler, Samples};
use super::structure::UNDRAWN;
use super::{Kind, Region, Structure};
use crate::dice::mix;
use crate::theme::{Biome, DataError};
use crate::{ChunkId, Position, Rect};

/// The most structures in one terrain. Each is tried in every chunk.
pub const MAX_STRUCTURES: usize = 64;

/// One place where a [`Structure`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    structure: Arc<Structure>,
    area: Rect,
    region: Region,
}

impl Site {
    /// What stands here.
    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    /// The tiles that its drawing covers. No other site's overlap or touch them.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Its middle tile, or of an even side the one east or south of the middle. It names the site permanently.
    pub fn centre(&self) -> Position {
        centre_of(self.area)
    }

    /// The region that all of it is in.
    pub fn region(&self) -> Region {
        self.region
    }

    /// The tiles that were drawn with `symbol`, row by row.
    pub fn positions_of(&self, symbol: char) -> impl Iterator<Item = Position> {
        self.area.positions().filter(move |&at| char::from(self.structure.symbol_at(self.area, at)) == symbol)
    }
}

/// One tile of a site's drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Drawn {
    structure: u8,
    symbol: NonZeroU8,
}

impl Drawn {
    pub fn symbol(self) -> char {
        self.symbol.get().into()
    }
}

/// The structures of a terrain. Where two sites would meet, a pinned one stays, or else that of the earlier structure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Structures(Arc<[Arc<Structure>]>);

impl Structures {
    pub fn new(structures: impl IntoIterator<Item = Structure>) -> Result<Self, DataError> {
        let mut all: Vec<_> = structures.into_iter().take(MAX_STRUCTURES + 1).map(Arc::new).collect();
        if all.len() > MAX_STRUCTURES {
            return Err(DataError::invalid("structures", format!("they are over the limit of {MAX_STRUCTURES}")));
        }
        all.sort_by(|a, b| (Reverse(a.spacing), a.name()).cmp(&(Reverse(b.spacing), b.name())));
        let mut taken: Vec<(&str, Rect)> = Vec::new();
        for (index, structure) in all.iter().enumerate() {
            if all[..index].iter().any(|other| other.name() == structure.name()) {
                return Err(structure.invalid("it is defined twice"));
            }
            for &pin in &structure.pins {
                let problem = |cause: &str| structure.invalid(format!("at {pin} it would {cause}"));
                let area = area_around(structure, pin).ok_or_else(|| problem("run off the edge of the world"))?;
                if let Some((name, _)) = taken.iter().find(|(_, other)| other.intersection(area.grown(1)).is_some()) {
                    return Err(problem(&format!("touch {name}")));
                }
                taken.push((structure.name(), area));
            }
        }
        Ok(Self(all.into()))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Structure> + Clone {
        self.0.iter().map(Arc::as_ref)
    }

    pub fn get(&self, drawn: Drawn) -> Option<&Structure> {
        self.0.get(usize::from(drawn.structure)).map(Arc::as_ref)
    }

    /// What a drawn tile is, if its structure stands in this biome.
    #[cold]
    pub fn kind_of(&self, drawn: Drawn, biome: &Biome) -> Option<Kind> {
        self.get(drawn).filter(|structure| structure.suits(biome))?.kind_of(drawn.symbol())
    }

    /// How far a site's tiles may lie from its centre.
    pub fn reach(&self) -> u64 {
        self.iter().map(|structure| structure.width().max(structure.height()) / 2).max().unwrap_or(0).into()
    }

    /// The sites that overlap `area`, whether or not their themes let them stand.
    pub fn sites(&self, seed: u64, area: Rect) -> impl Iterator<Item = Site> {
        self.areas(seed, area).map(move |(index, area)| self.site(seed, index, area))
    }

    pub fn site(&self, seed: u64, index: usize, area: Rect) -> Site {
        Site { structure: self.0[index].clone(), area, region: Sampler { seed }.region(centre_of(area)) }
    }

    /// The region of a tile. One that a site has drawn on is in the region of the site's centre.
    pub fn region(&self, seed: u64, at: Position) -> Region {
        let is_drawn = |&(index, area): &(usize, Rect)| self.0[index].symbol_at(area, at) != UNDRAWN as u8;
        let site = self.areas(seed, at.into()).find(is_drawn);
        Sampler { seed }.region(site.map_or(at, |(_, area)| centre_of(area)))
    }

    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The index and area of each of the [`sites`](Self::sites), without the cost of finding its region.
    pub fn areas(&self, seed: u64, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        self.iter().enumerate().flat_map(move |(index, structure)| {
            let is_free = move |site: &Rect| {
                let around = site.grown(1);
                self.iter().all(|other| pinned(other, around).next().is_none())
                    && self.iter().take(index).all(|other| scattered(other, seed, around).next().is_none())
            };
            pinned(structure, area)
                .chain(scattered(structure, seed, area).filter(is_free))
                .map(move |site| (index, site))
        })
    }

    /// Marks the tiles of a chunk that sites have drawn on.
    pub fn draw(&self, seed: u64, chunk: Position, samples: &mut Samples) {
        let Some(bounds) = ChunkId::at(chunk).filter(|_| !self.0.is_empty()).map(ChunkId::area) else { return };
        for (index, area) in self.areas(seed, bounds) {
            let site = self.site(seed, index, area);
            for at in area.intersection(bounds).into_iter().flat_map(Rect::positions) {
                let symbol = NonZeroU8::new(site.structure.symbol_at(area, at));
                if let Some(symbol) = symbol.filter(|symbol| symbol.get() != UNDRAWN as u8) {
                    let (_, column, row) = at.split::<{ SIDE as i64 }>();
                    let sample = &mut samples[row][column];
                    sample.region = site.region.tag();
                    sample.drawn = Some(Drawn { structure: index as u8, symbol });
                }
            }
        }
    }
}

pub(super) fn centre_of(area: Rect) -> Position {
    area.min() + (area.width() as i64 / 2, area.height() as i64 / 2)
}

fn area_around(structure: &Structure, centre: Position) -> Option<Rect> {
    let (width, height) = (structure.width(), structure.height());
    Rect::with_size(centre.offset(-i64::from(width / 2), -i64::from(height / 2)).ok()?, width, height)
}

fn pinned(structure: &Structure, area: Rect) -> impl Iterator<Item = Rect> {
    let sites = structure.pins.iter().filter_map(|&pin| area_around(structure, pin));
    sites.filter(move |site| site.intersection(area).is_some())
}

/// The seeded sites of one structure that overlap `area`, before any gives way to another's.
fn scattered(structure: &Structure, seed: u64, area: Rect) -> impl Iterator<Item = Rect> {
    let start = mix(seed) ^ u64::from_le_bytes(*b"site    ");
    let key = structure.name().bytes().fold(start, |key, byte| mix(key ^ u64::from(byte)));
    let sites = structure.spacing.into_iter().map(i64::from).flat_map(move |spacing| {
        let square = |at: Position| Position::new(at.x.div_euclid(spacing), at.y.div_euclid(spacing));
        Rect::new(square(area.min()), square(area.max())).positions().filter_map(move |square| {
            let bits = hash(key, square.x, square.y);
            // The last row and column of a square stay clear, so that its site does not touch the next.
            let along = |index: i64, side: u32, bits: u64| {
                index.checked_mul(spacing)?.checked_add((bits % (spacing as u64 - u64::from(side))) as i64)
            };
            let (width, height) = (structure.width(), structure.height());
            let corner =
                Position::new(along(square.x, width, bits >> 32)?, along(square.y, height, bits & 0xffff_ffff)?);
            Rect::with_size(corner, width, height).filter(|_| mix(bits) % 100 < structure.chance.into())
        })
    });
    sites.filter(move |site| site.intersection(area).is_some())
}
