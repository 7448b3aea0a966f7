//! A rectangle of tiles, ready to draw or export.

use std::collections::BTreeMap;

use super::site::Structures;
use super::tile::Content;
use super::{Region, Site, Terrain, Tile};
use crate::theme::Biome;
use crate::{AreaTooLarge, Position, Rect};

/// The longest side of a [`Scene`]. The largest takes 40 MiB, and is more than a map editor cares to open.
pub const MAX_SCENE_SIDE: u32 = 2048;

/// A copy of a rectangle of the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    area: Rect,
    /// Each with an index into `regions`, of which the largest scene has under 7,000.
    cells: Vec<(Content, u16)>,
    regions: Vec<(Region, Option<Biome>)>,
    structures: Structures,
    seed: u64,
}

impl Scene {
    /// `biome_of` is asked once about each region, and answers `None` for one that is undecided.
    pub(super) fn generate(
        terrain: &Terrain,
        area: Rect,
        mut biome_of: impl FnMut(Region) -> Option<Biome>,
    ) -> Result<Self, AreaTooLarge> {
        let (width, height) = AreaTooLarge::check(area, MAX_SCENE_SIDE)?;
        let mut cells = vec![(Content::UNKNOWN, 0); width * height];
        let (mut regions, mut indices) = (Vec::new(), BTreeMap::new());
        terrain.runs(area, |start, region, run| {
            let index = *indices.entry(region).or_insert_with(|| {
                regions.push((region, biome_of(region)));
                regions.len() as u16 - 1
            });
            let biome = regions[usize::from(index)].1.as_ref();
            for ((&sample, cell), dx) in run.iter().zip(&mut cells[offset_in(area, start)..]).zip(0..) {
                *cell = (Content::of(sample, start + (dx, 0), biome, &terrain.structures), index);
            }
        });
        Ok(Self { area, cells, regions, structures: terrain.structures.clone(), seed: terrain.seed() })
    }

    /// The rectangle that it shows.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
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
    #[inline]
    pub fn get(&self, at: Position) -> Option<Tile<'_>> {
        self.area.contains(at).then(|| self.tile(at, self.cells[offset_in(self.area, at)]))
    }

    /// Changes a tile, if the scene holds it, so that a game can show what was dug, built and seen in our art.
    #[inline]
    pub fn edit(&mut self, at: Position, change: impl FnOnce(Tile<'_>) -> Tile<'_>) {
        if let Some(content) = self.get(at).map(|tile| change(tile).content) {
            self.cells[offset_in(self.area, at)].0 = content;
        }
    }

    /// Every tile, row by row, in the order of [`Rect::positions`].
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile<'_>> + Clone {
        let (corner, width) = (self.area.min(), self.width());
        let position = move |index| corner + ((index % width) as i64, (index / width) as i64);
        self.cells.iter().enumerate().map(move |(index, &cell)| self.tile(position(index), cell))
    }

    /// The rows, from north to south.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Tile<'_>>> {
        self.cells.chunks_exact(self.width()).enumerate().map(move |(dy, row)| {
            row.iter().enumerate().map(move |(dx, &cell)| self.tile(self.area.min() + (dx as i64, dy as i64), cell))
        })
    }

    /// The decided regions that reach into the scene.
    pub fn regions(&self) -> impl Iterator<Item = (Region, &Biome)> {
        self.regions.iter().filter_map(|(region, biome)| Some((*region, biome.as_ref()?)))
    }

    /// The structures that stand in the scene's decided regions, and reach into it.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        let biomes: BTreeMap<_, _> = self.regions().collect();
        let sites = self.structures.sites(self.seed, self.area);
        sites.filter(move |site| biomes.get(&site.region()).is_some_and(|biome| site.structure().suits(biome)))
    }

    #[inline]
    fn tile(&self, position: Position, (content, region): (Content, u16)) -> Tile<'_> {
        let (region, biome) = &self.regions[usize::from(region)];
        Tile { content, position, region_tag: region.tag(), biome: biome.as_ref(), structures: &self.structures }
    }
}

/// The index of `at` among the tiles of `area`, row by row.
#[inline]
pub(super) fn offset_in(area: Rect, at: Position) -> usize {
    (at.y - area.min().y) as usize * area.width() as usize + (at.x - area.min().x) as usize
}
