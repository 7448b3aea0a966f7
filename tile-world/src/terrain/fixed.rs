//! All that follows from a seed, themes and structures.

use std::sync::Arc;

use super::noise::SIDE;
use super::sample::{Sampler, Samples};
use super::scene::offset_in;
use super::site::Structures;
use super::{Region, Sample, Scene, Structure, Tile};
use crate::theme::{Biome, DataError, Themes};
use crate::{AreaTooLarge, Position, Rect, Source};

/// A fixed world: one that takes every region's theme from its seed. Cloning is cheap.
///
/// ```
/// use tile_world::terrain::{Kind, Terrain};
/// use tile_world::theme::Themes;
/// use tile_world::{Position, World};
///
/// let terrain = Terrain::new(7, Themes::built_in());
/// let world: World<Kind, _> = World::new(terrain);
/// assert_ne!(world.get(Position::ORIGIN), Some(&Kind::Unknown));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    seed: u64,
    themes: Themes,
    /// Each theme as it was written, to lend.
    plain: Arc<[Biome]>,
    pub(super) structures: Structures,
}

impl Terrain {
    /// The world of this seed and these themes.
    pub fn new(seed: u64, themes: Themes) -> Self {
        let plain = (0..themes.len()).map(|index| themes.biome_at(index)).collect();
        Self { seed, themes, plain, structures: Structures::default() }
    }

    /// The same seed and structures, with other themes.
    #[must_use]
    pub fn with_themes(self, themes: Themes) -> Self {
        Self { structures: self.structures, ..Self::new(self.seed, themes) }
    }

    /// Sets the structures. Their order changes nothing, and the ground outside their sites is as it is without them.
    ///
    /// It refuses two of one name, two that are pinned on top of each other, and one that names an unknown theme.
    pub fn with_structures(self, structures: impl IntoIterator<Item = Structure>) -> Result<Self, DataError> {
        let structures = Structures::new(structures)?;
        for structure in structures.iter() {
            if let Some(error) = structure.themes().iter().find_map(|name| self.themes.find(name).err()) {
                return Err(structure.invalid(error.to_string()));
            }
        }
        Ok(Self { structures, ..self })
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The themes.
    pub fn themes(&self) -> &Themes {
        &self.themes
    }

    /// The structures, the rarest first.
    pub fn structures(&self) -> impl ExactSizeIterator<Item = &Structure> + Clone {
        self.structures.iter()
    }

    /// The region that a position is in. It generates no chunk, so it is cheap enough to ask on every frame.
    pub fn region(&self, at: Position) -> Region {
        self.structures.region(self.seed, at)
    }

    /// Whether it was cloned from `other`, which is quicker to tell than whether they are equal.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.plain, &other.plain) && self.structures.is_clone_of(&other.structures)
    }

    /// What a region is made of. Each theme comes up in proportion to its weight.
    pub fn biome(&self, region: Region) -> Biome {
        self.biome_of(region).clone()
    }

    pub(super) fn biome_of(&self, region: Region) -> &Biome {
        &self.plain[self.themes.draw_index(self.region_seed(region))]
    }

    /// A number that is always the same for this seed and region, with which to choose its biome.
    pub fn region_seed(&self, region: Region) -> u64 {
        region.seed(self.seed)
    }

    /// Generates the tiles of `area`, all of them in sight. No side may be over [`MAX_SCENE_SIDE`](super::MAX_SCENE_SIDE).
    pub fn look(&self, area: Rect) -> Result<Scene, AreaTooLarge> {
        Scene::generate(self, area, |region| Some(self.biome(region)))
    }

    /// The sample of one tile. It costs as much as those of the tile's whole chunk, so keep many in a `World`.
    pub fn sample(&self, at: Position) -> Sample {
        let (chunk, column, row) = at.split::<{ SIDE as i64 }>();
        self.samples(chunk)[row][column]
    }

    /// What the tile at `at`, which has this sample, is in a biome. With none it is [`Kind::Unknown`](super::Kind).
    #[inline]
    pub fn tile<'a>(&'a self, at: Position, sample: Sample, biome: Option<&'a Biome>) -> Tile<'a> {
        Tile::new(at, sample, biome, &self.structures)
    }

    fn samples(&self, chunk: Position) -> Samples {
        let mut samples = Sampler { seed: self.seed }.chunk(chunk);
        self.structures.draw(self.seed, chunk, &mut samples);
        samples
    }

    /// Calls `visit` with each run of `area` that lies in one row of one chunk and in one region, and its first position.
    pub(super) fn runs(&self, area: Rect, mut visit: impl FnMut(Position, Region, &[Sample])) {
        self.rows(area, |mut start, row| {
            for run in row.chunk_by(|a, b| a.region == b.region) {
                visit(start, run[0].region(start), run);
                start += (run.len() as i64, 0);
            }
        });
    }

    /// Calls `visit` with each part of `area` that lies in one row of one chunk, and its first position.
    fn rows(&self, area: Rect, mut visit: impl FnMut(Position, &[Sample])) {
        const CHUNK: i64 = SIDE as i64;
        let ((first, left, top), (last, right, bottom)) = (area.min().split::<CHUNK>(), area.max().split::<CHUNK>());
        for chunk in Rect::new(first, last).positions() {
            let span = |index, first, from, last, to| {
                (if index == first { from } else { 0 }, if index == last { to } else { SIDE - 1 })
            };
            let (left, right) = span(chunk.x, first.x, left, last.x, right);
            let (top, bottom) = span(chunk.y, first.y, top, last.y, bottom);
            for (row, samples) in self.samples(chunk).iter().enumerate().take(bottom + 1).skip(top) {
                visit(chunk.join::<CHUNK>(left, row), &samples[left..=right]);
            }
        }
    }

    /// Calls `visit` with each tile of `area`, chunk by chunk.
    pub(super) fn visit<'a>(
        &'a self,
        area: Rect,
        biome_of: impl Fn(Region) -> Option<&'a Biome>,
        mut visit: impl FnMut(Tile<'a>),
    ) {
        self.runs(area, |start, region, run| {
            let biome = biome_of(region);
            run.iter().zip(0..).for_each(|(&sample, dx)| visit(self.tile(start + (dx, 0), sample, biome)));
        });
    }
}

impl Source<Sample> for Terrain {
    fn fill(&mut self, area: Rect, tiles: &mut [Sample]) {
        self.rows(area, |start, row| tiles[offset_in(area, start)..][..row.len()].copy_from_slice(row));
    }
}

impl<T: for<'a> From<Tile<'a>>> Source<T> for Terrain {
    fn fill(&mut self, area: Rect, tiles: &mut [T]) {
        let biome_of = |region| Some(self.biome_of(region));
        self.visit(area, biome_of, |tile| tiles[offset_in(area, tile.position())] = tile.into());
    }
}
