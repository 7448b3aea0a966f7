//! A rectangle of tiles, ready to draw or export.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sample::{Sampler, offset_in};
use super::{Ground, Kind, Region};
use crate::theme::{Biome, Colour, Deposit};
use crate::{AreaTooLarge, Position, Rect};

/// The longest side of a [`Scene`]. The largest takes 32 MiB, and is more than a map editor cares to open.
pub const MAX_SCENE_SIDE: u32 = 2048;

/// What the player knows of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Visibility {
    /// Never seen, or seen so long ago that it is forgotten.
    Unexplored,
    /// Seen before.
    Explored,
    /// Seen now.
    InSight,
}

/// A copy of a rectangle of the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    area: Rect,
    cells: Vec<Cell>,
    regions: Vec<(Region, Option<Biome>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub ground: Ground,
    pub visibility: Visibility,
    pub is_dug: bool,
    grain: u8,
    /// An index into the scene's regions, of which the largest scene has under 7,000.
    region: u16,
}

/// One tile of a [`Scene`].
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a> {
    cell: Cell,
    region: &'a (Region, Option<Biome>),
}

impl Scene {
    /// `biome_of` is asked once about each region, and answers `None` for one that is undecided.
    pub(crate) fn generate(
        seed: u64,
        area: Rect,
        visibility: Visibility,
        mut biome_of: impl FnMut(Region) -> Option<Biome>,
    ) -> Result<Self, AreaTooLarge> {
        let (width, height) = AreaTooLarge::check(area, MAX_SCENE_SIDE)?;
        let blank = Cell { ground: Ground::plain(Kind::Unknown), visibility, is_dug: false, grain: 0, region: 0 };
        let mut cells = vec![blank; width * height];
        let (mut regions, mut indices) = (Vec::new(), BTreeMap::new());
        Sampler { seed }.runs(area, |start, run| {
            let mut cells = cells[offset_in(area, start)..].iter_mut();
            for stretch in run.chunk_by(|a, b| a.region == b.region) {
                let region = *indices.entry(Region::near(start, stretch[0].region)).or_insert_with_key(|&region| {
                    regions.push((region, biome_of(region)));
                    regions.len() as u16 - 1
                });
                let biome = regions[usize::from(region)].1.as_ref();
                for (&sample, cell) in stretch.iter().zip(&mut cells) {
                    let ground = biome.map_or(blank.ground, |biome| Ground::of(sample, biome));
                    *cell = Cell { ground, grain: sample.grain, region, ..blank };
                }
            }
        });
        Ok(Self { area, cells, regions })
    }

    #[cfg(feature = "game")]
    pub(crate) fn cell_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[offset_in(self.area, at)]
    }

    /// The rectangle that it shows.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.area.width() as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.area.height() as usize
    }

    /// The tile at a position in the world, if the scene holds it.
    pub fn get(&self, at: Position) -> Option<Tile<'_>> {
        self.area.contains(at).then(|| self.tile(self.cells[offset_in(self.area, at)]))
    }

    /// Every tile, row by row, in the order of [`Rect::positions`].
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile<'_>> + Clone {
        self.cells.iter().map(|&cell| self.tile(cell))
    }

    /// The rows, from north to south.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Tile<'_>>> {
        self.cells.chunks_exact(self.width()).map(|row| row.iter().map(|&cell| self.tile(cell)))
    }

    /// The decided regions that reach into the scene.
    pub fn regions(&self) -> impl Iterator<Item = (Region, &Biome)> {
        self.regions.iter().filter_map(|(region, biome)| Some((*region, biome.as_ref()?)))
    }

    fn tile(&self, cell: Cell) -> Tile<'_> {
        Tile { cell, region: &self.regions[usize::from(cell.region)] }
    }
}

impl<'a> Tile<'a> {
    /// What it is.
    pub fn kind(self) -> Kind {
        self.cell.ground.kind
    }

    /// The region that it lies in.
    pub fn region(self) -> Region {
        self.region.0
    }

    /// What its region is made of, unless that is undecided.
    pub fn biome(self) -> Option<&'a Biome> {
        self.region.1.as_ref()
    }

    /// Which ore or item it is, if it is one.
    pub fn deposit(self) -> Option<&'a Deposit> {
        self.cell.ground.deposit(self.biome()?)
    }

    /// What the player knows of it.
    pub fn visibility(self) -> Visibility {
        self.cell.visibility
    }

    /// Whether the digger made it floor, by breaking it or picking it up.
    pub fn is_dug(self) -> bool {
        self.cell.is_dug
    }

    /// A random byte that is always the same for this tile, to vary how it is drawn.
    pub fn grain(self) -> u8 {
        self.cell.grain
    }

    /// The one colour that best stands for it, unless it is [`Kind::Unknown`].
    pub fn colour(self) -> Option<Colour> {
        let palette = self.biome()?.style().palette;
        Some(match self.kind() {
            Kind::Rock => palette.rock,
            Kind::Pool => palette.pool,
            Kind::Flora => palette.flora,
            Kind::Ore | Kind::Item => self.deposit()?.colour(),
            Kind::Floor if self.is_dug() => palette.floor.towards(palette.rock, 30),
            Kind::Floor | Kind::Unknown => palette.floor,
        })
    }
}
