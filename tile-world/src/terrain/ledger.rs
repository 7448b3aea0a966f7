//! Adaptive terrain: regions that are chosen as play comes to them.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::scene::offset_in;
use super::{MAX_SCENE_SIDE, Region, Scene, Terrain, Tile};
use crate::theme::Biome;
use crate::{AreaTooLarge, Position, Rect, Source, World};

/// A terrain, and the biome that has been decided for each of its regions so far. A decision is never changed.
///
/// It is the [`Source`] of a world of any tile type that can be made from a [`Tile`], and serde can store it. It knows
/// no player, so any number can share it, each with a taste of their own: whoever comes to a region first decides it.
///
/// ```
/// use tile_world::terrain::{Kind, Ledger, Terrain, Tile};
/// use tile_world::theme::Themes;
/// use tile_world::{Position, Rect, World};
///
/// #[derive(Debug, Default, PartialEq)]
/// enum Block {
///     #[default]
///     Fog,
///     Air,
///     Stone { hardness: u8 },
/// }
///
/// impl From<Tile<'_>> for Block {
///     fn from(tile: Tile<'_>) -> Self {
///         match tile.biome() {
///             None => Self::Fog,
///             Some(biome) if tile.kind().is_solid() => Self::Stone { hardness: biome.style().hardness },
///             Some(_) => Self::Air,
///         }
///     }
/// }
///
/// let mut world: World<Block, _> = World::new(Ledger::new(Terrain::new(7, Themes::built_in())));
/// assert_eq!(world.get(Position::ORIGIN), Some(&Block::Fog));
///
/// // To have a player's taste choose, use `world.turn` instead.
/// let by_depth = |region: tile_world::terrain::Region, terrain: &Terrain| {
///     terrain.themes().biome(if region.index().y > 3 { "fire" } else { "ice" }).unwrap()
/// };
/// world.expose(Rect::around(Position::ORIGIN, 10), by_depth)?;
/// assert_ne!(world.get(Position::ORIGIN), Some(&Block::Fog));
/// # Ok::<(), tile_world::AreaTooLarge>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ledger {
    pub(super) terrain: Terrain,
    pub(super) is_fixed: bool,
    /// By the index of the region.
    pub(super) decided: BTreeMap<Position, Biome>,
    /// The regions decided since [`Source::take_decisions`]. Until that is first used, it is all of them.
    pub(super) untaken: Option<BTreeSet<Position>>,
}

impl Ledger {
    /// An adaptive world, in which a region is [`Kind::Unknown`](super::Kind) until it is decided.
    pub fn new(terrain: Terrain) -> Self {
        Self { terrain, is_fixed: false, decided: BTreeMap::new(), untaken: None }
    }

    /// The fixed world of the terrain, in which a region that is not decided has the biome that the seed gives it.
    pub fn fixed(terrain: Terrain) -> Self {
        Self { is_fixed: true, ..Self::new(terrain) }
    }

    /// The seed, themes and structures.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Whether it was made by [`Ledger::fixed`].
    pub fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    /// The region that a position is in, decided or not. It is as cheap as [`Terrain::region`].
    pub fn region(&self, at: Position) -> Region {
        self.terrain.region(at)
    }

    /// What a region is made of, unless that is unknown.
    #[inline]
    pub fn biome(&self, region: Region) -> Option<&Biome> {
        self.decided.get(&region.index()).or_else(|| self.is_fixed.then(|| self.terrain.biome_of(region)))
    }

    /// The decided regions, in order.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = (Region, &Biome)> + Clone {
        self.decided.iter().map(|(&index, biome)| (Region::at(index), biome))
    }

    /// Has `choose` decide a region, and returns its choice, unless the region was decided before. The biome need not be
    /// of the terrain's themes, so a game can keep a theme for places of its own choosing.
    ///
    /// A world that holds some of the region's tiles must then [refill](World::refill) its [`bounds`](Self::bounds).
    /// [`World::expose`] does both.
    pub fn decide(&mut self, region: Region, choose: impl FnOnce(Region, &Terrain) -> Biome) -> Option<&Biome> {
        let Entry::Vacant(entry) = self.decided.entry(region.index()) else { return None };
        let biome = entry.insert(choose(region, &self.terrain));
        if let Some(untaken) = &mut self.untaken {
            untaken.insert(region.index());
        }
        Some(biome)
    }

    /// A rectangle that holds every tile of a region.
    pub fn bounds(&self, region: Region) -> Rect {
        region.bounds().grown(self.terrain.structures.reach())
    }

    /// Generates the tiles of `area`, and decides nothing. No side may be over [`MAX_SCENE_SIDE`].
    pub fn look(&self, area: Rect) -> Result<Scene, AreaTooLarge> {
        Scene::generate(&self.terrain, area, |region| self.biome(region).cloned())
    }

    /// Generates one tile, which costs about as much as to [`look`](Self::look) at its whole chunk.
    pub fn tile(&self, at: Position) -> Tile<'_> {
        let sample = self.terrain.sample(at);
        self.terrain.tile(at, sample, self.biome(sample.region(at)))
    }
}

impl PartialEq for Ledger {
    fn eq(&self, other: &Self) -> bool {
        (&self.terrain, self.is_fixed, &self.decided) == (&other.terrain, other.is_fixed, &other.decided)
    }
}

impl Eq for Ledger {}

/// A source of your own that holds a ledger implements this too, to have [`World::expose`].
impl AsMut<Self> for Ledger {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl<T: for<'a> From<Tile<'a>>> Source<T> for Ledger {
    fn fill(&mut self, area: Rect, tiles: &mut [T]) {
        let biome_of = |region| self.biome(region);
        self.terrain.visit(area, biome_of, |tile| tiles[offset_in(area, tile.position())] = tile.into());
    }

    fn take_decisions(&mut self) -> Vec<u8> {
        self.write_untaken()
    }

    fn restore_decisions(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.read_taken(bytes)
    }
}

impl<T: Default, S: Source<T> + AsMut<Ledger>> World<T, S> {
    /// Brings `area` into play: has `choose` decide each of its regions that is new, in order, and creates its tiles.
    /// Returns those regions. Tiles of theirs that existed are generated again, but for those that were changed.
    ///
    /// It is for a game that chooses biomes itself; [`World::turn`] chooses by a player's taste. No side may be over [`MAX_SCENE_SIDE`].
    pub fn expose(
        &mut self,
        area: Rect,
        choose: impl FnMut(Region, &Terrain) -> Biome,
    ) -> Result<Vec<Region>, AreaTooLarge> {
        let regions = self.decide(area, choose)?;
        self.munger().cover(area).map(|()| regions)
    }

    /// Exposes `area`, but creates nothing.
    pub(crate) fn decide(
        &mut self,
        area: Rect,
        mut choose: impl FnMut(Region, &Terrain) -> Biome,
    ) -> Result<Vec<Region>, AreaTooLarge> {
        AreaTooLarge::check(area, MAX_SCENE_SIDE)?;
        let ledger = self.source_mut().as_mut();
        let mut regions = BTreeSet::new();
        ledger.terrain.runs(area, |_, region, _| _ = regions.insert(region));
        let new: Vec<_> = regions.into_iter().filter(|&region| ledger.decide(region, &mut choose).is_some()).collect();
        self.refill_regions(new.iter().copied());
        Ok(new)
    }

    /// Generates again the unchanged tiles of regions that have just been decided.
    pub(crate) fn refill_regions(&mut self, regions: impl Iterator<Item = Region>) {
        let ledger = self.source_mut().as_mut();
        if let Some(stale) = regions.map(|region| ledger.bounds(region)).reduce(Rect::union) {
            self.refill(stale);
        }
    }
}
