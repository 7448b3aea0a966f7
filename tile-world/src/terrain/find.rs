//! Finders. They generate what they search and keep none of it, and they decide nothing.

use std::collections::BTreeMap;

use super::noise::SIDE;
use super::site::centre_of;
use super::{Kind, Ledger, MAX_SCENE_SIDE, Region, Site, Tile};
use crate::theme::Biome;
use crate::{AreaTooLarge, ChunkId, Position, Rect, query};

/// The open tiles that a place to spawn must lead to: a small cavern.
const ROOM: u16 = 60;
/// How far to look for one. It is several regions, so only a world of solid themes has none.
const SPAWN_RADIUS: u16 = 200;

/// Each finder measures in a straight line, and of two as near takes the lesser [`Position`].
impl Ledger {
    /// The nearest tile within `radius` that `is_wanted`. Unknown tiles are not offered.
    ///
    /// ```
    /// use tile_world::terrain::{Kind, Ledger, Terrain};
    /// use tile_world::{Position, theme::Themes};
    ///
    /// let world = Ledger::fixed(Terrain::new(7, Themes::built_in()));
    /// let gold = world.nearest_tile(Position::ORIGIN, 500, |tile| tile.deposit().is_some_and(|ore| ore.name() == "gold"));
    /// assert_eq!(world.tile(gold.unwrap()).kind(), Kind::Ore);
    ///
    /// let (_, ice) = world.nearest_region(Position::ORIGIN, 500, |biome| biome.theme().name() == "ice").unwrap();
    /// assert_eq!(world.tile(ice).biome().unwrap().theme().name(), "ice");
    /// ```
    pub fn nearest_tile(
        &self,
        from: Position,
        radius: u16,
        is_wanted: impl FnMut(Tile<'_>) -> bool,
    ) -> Option<Position> {
        self.search(from, radius, |_| true, is_wanted).map(Tile::position)
    }

    /// The nearest region within `radius` tiles whose biome `is_wanted`, and its nearest tile.
    pub fn nearest_region(
        &self,
        from: Position,
        radius: u16,
        is_wanted: impl Fn(&Biome) -> bool,
    ) -> Option<(Region, Position)> {
        let found = self.search(from, radius, &is_wanted, |tile| tile.biome().is_some_and(&is_wanted));
        found.map(|tile| (tile.region(), tile.position()))
    }

    /// Searches ring after ring of chunks, but only those that a region which `may_hold` a find could reach into.
    fn search(
        &self,
        from: Position,
        radius: u16,
        may_hold: impl Fn(&Biome) -> bool,
        mut is_wanted: impl FnMut(Tile<'_>) -> bool,
    ) -> Option<Tile<'_>> {
        let mut limit = u64::from(radius).pow(2);
        let mut best = None::<Tile<'_>>;
        let margin = (self.bounds(Region::at(Position::ORIGIN)).max().x as u64 + SIDE as u64 / 2) / SIDE as u64;
        for ring in (0..).take_while(|&ring| ring <= i64::from(radius) / SIDE as i64 + 1) {
            if ((ring - 1).max(0) as u64 * SIDE as u64).pow(2) > limit {
                break;
            }
            for chunk in query::ring(ChunkId::containing(from).index(), ring).filter_map(ChunkId::at) {
                let area = chunk.area();
                let mut near = Rect::around(chunk.index(), margin).positions();
                let closest =
                    Position::new(from.x.clamp(area.min().x, area.max().x), from.y.clamp(area.min().y, area.max().y));
                if from.distance_squared(closest) > limit
                    || !near.any(|at| self.biome(Region::at(at)).is_some_and(&may_hold))
                {
                    continue;
                }
                self.terrain.visit(
                    area,
                    |region| self.biome(region),
                    |tile| {
                        let distance = from.distance_squared(tile.position());
                        let is_nearer = distance < limit
                            || distance == limit && best.is_none_or(|best| tile.position() < best.position());
                        if is_nearer && tile.kind() != Kind::Unknown && is_wanted(tile) {
                            limit = distance;
                            best = Some(tile);
                        }
                    },
                );
            }
        }
        best
    }

    /// The place to start that is nearest to `near`: dry, open ground that leads to 60 tiles of the same, within 200 tiles.
    /// In an adaptive world, [expose](crate::World::expose) some ground first.
    pub fn spawn(&self, near: Position) -> Option<Position> {
        let mut chunks = BTreeMap::new();
        query::spawn(near, SPAWN_RADIUS, ROOM, |at| {
            let chunk = ChunkId::containing(at);
            let scene = chunks.entry(chunk).or_insert_with(|| self.look(chunk.area()).ok());
            let tile = scene.as_ref().and_then(|scene| scene.get(at));
            tile.is_some_and(|tile| matches!(tile.kind(), Kind::Floor | Kind::Flora | Kind::Item))
        })
    }

    /// The sites that overlap `area`, and whose structures are known to stand. No side may be over [`MAX_SCENE_SIDE`].
    ///
    /// A structure that names no themes is known to stand before its region is decided, so a game can point to it.
    pub fn sites(&self, area: Rect) -> Result<impl Iterator<Item = Site>, AreaTooLarge> {
        AreaTooLarge::check(area, MAX_SCENE_SIDE)?;
        Ok(self.terrain.structures.sites(self.terrain.seed(), area).filter(|site| self.stands(site)))
    }

    /// Of the [`sites`](Self::sites) that are wanted, the one whose centre is nearest, within `radius`.
    pub fn nearest_site(&self, from: Position, radius: u16, mut is_wanted: impl FnMut(&Site) -> bool) -> Option<Site> {
        let (structures, seed) = (&self.terrain.structures, self.terrain.seed());
        // Each band reaches twice as far as the last, so all of them together cost little more than the widest.
        let mut inner = None;
        let mut outer = u64::from(radius).min(SIDE as u64);
        loop {
            let mut band: Vec<_> = (structures.areas(seed, Rect::around(from, outer)))
                .map(|(index, area)| (from.distance_squared(centre_of(area)), centre_of(area), index, area))
                .filter(|&(distance, ..)| Some(distance) > inner && distance <= outer * outer)
                .collect();
            band.sort_unstable_by_key(|&(distance, centre, ..)| (distance, centre));
            let mut sites = band.into_iter().map(|(.., index, area)| structures.site(seed, index, area));
            let found = sites.find(|site| self.stands(site) && is_wanted(site));
            if found.is_some() || outer == u64::from(radius) {
                return found;
            }
            inner = Some(outer * outer);
            outer = (2 * outer).min(radius.into());
        }
    }

    fn stands(&self, site: &Site) -> bool {
        let structure = site.structure();
        structure.themes().is_empty() || self.biome(site.region()).is_some_and(|biome| structure.suits(biome))
    }
}
