//! Reading a game. Nothing here changes it, so looking never decides a region.

use super::{Event, Game};
use crate::taste::{Beliefs, Taste};
use crate::terrain::{Ledger, Region, Sample, Scene, Terrain, Tile, Visibility};
use crate::theme::{Biome, Effect, Themes};
use crate::{AreaTooLarge, Position, Rect, World};

impl Game {
    /// The tiles of `area` as they now are, each with what the player knows of it.
    ///
    /// In an adaptive world, the regions that play has not exposed are [`Kind::Unknown`](crate::terrain::Kind::Unknown). No side may be over
    /// [`MAX_SCENE_SIDE`](crate::terrain::MAX_SCENE_SIDE).
    pub fn look(&self, area: Rect) -> Result<Scene, AreaTooLarge> {
        let state = &self.state;
        let mut scene = state.ledger.look(area)?;
        for x in area.min().x..=area.max().x {
            for (&at, &kind) in state.placed.range(Position::new(x, area.min().y)..=Position::new(x, area.max().y)) {
                scene.edit(at, |tile| tile.with_kind(kind));
            }
        }
        state.dug.within(area).for_each(|at| scene.edit(at, |tile| tile.dug()));
        area.positions().for_each(|at| scene.edit(at, |tile| tile.with_visibility(Visibility::Unexplored)));
        state.explorer.seen_within(area).for_each(|at| scene.edit(at, |tile| tile.with_visibility(self.seen(at))));
        Ok(scene)
    }

    /// One tile, as [`look`](Self::look) shows it. It is quick for tiles that have lately been in sight.
    pub fn tile(&self, at: Position) -> Tile<'_> {
        self.ground_at(at).with_visibility(self.state.explorer.visibility(at))
    }

    /// What a tile is, whatever the player knows of it.
    #[inline]
    pub(crate) fn ground_at(&self, at: Position) -> Tile<'_> {
        let sample = self.samples().get(at).copied().unwrap_or_else(|| self.terrain().sample(at));
        let region = sample.region(at);
        self.state.tile(
            at,
            sample,
            if region == self.here.0 { Some(&self.here.1) } else { self.ledger().biome(region) },
        )
    }

    /// The region of a tile in sight.
    pub(crate) fn region_at(&self, at: Position) -> (Region, &Biome) {
        let tile = self.ground_at(at);
        (tile.region(), tile.biome().expect("what is in sight is decided"))
    }

    /// The visibility of an explored tile.
    pub(super) fn seen(&self, at: Position) -> Visibility {
        if self.state.explorer.sees(at) { Visibility::InSight } else { Visibility::Explored }
    }

    /// The terrain and its decided regions, with the finders. It knows nothing of what has been dug or placed.
    pub fn ledger(&self) -> &Ledger {
        &self.state.ledger
    }

    fn terrain(&self) -> &Terrain {
        self.ledger().terrain()
    }

    /// What came of the last action.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Where the digger stands.
    pub fn position(&self) -> Position {
        self.state.position
    }

    /// What the region underfoot is made of.
    pub fn biome(&self) -> &Biome {
        &self.here.1
    }

    /// How many of each ore and item have been collected, in order of name.
    pub fn bag(&self) -> impl ExactSizeIterator<Item = (&str, u64)> {
        self.state.bag.iter().map(|(name, &count)| (name.as_str(), count))
    }

    /// The effects in force, each with the actions that it has left.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = (Effect, u16)> {
        self.state.effects.iter().map(|(&effect, &left)| (effect, left))
    }

    /// The world's seed.
    pub fn seed(&self) -> u64 {
        self.terrain().seed()
    }

    /// The world's themes.
    pub fn themes(&self) -> &Themes {
        self.terrain().themes()
    }

    /// Whether the player's taste decides new regions, rather than the seed alone.
    pub fn is_adaptive(&self) -> bool {
        !self.ledger().is_fixed()
    }

    /// What has been learnt about the player.
    pub fn taste(&self) -> &Taste {
        self.state.explorer.taste()
    }

    /// The taste, to reset, switch off or replace. Regions that have been exposed stay as they are.
    pub fn taste_mut(&mut self) -> &mut Taste {
        self.state.explorer.taste_mut()
    }

    /// What the engine believes about the player.
    pub fn beliefs(&self) -> Beliefs {
        if self.is_adaptive() {
            self.taste().beliefs(self.themes())
        } else {
            self.taste().beliefs_in_fixed_world(self.themes())
        }
    }

    /// Whether any tile of a nearby region is in sight.
    pub(crate) fn is_in_sight(&self, region: Region) -> bool {
        self.state.explorer.sees_region(region)
    }

    /// Every region that play has exposed.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = (Region, &Biome)> {
        self.ledger().regions()
    }

    /// The actions taken so far.
    pub fn actions(&self) -> u64 {
        self.state.explorer.turns()
    }

    /// The encounters so far.
    pub fn encounters(&self) -> u64 {
        self.state.encounters
    }

    /// The tiles that the digger has broken or picked up. It counts them afresh each time.
    pub fn tiles_changed(&self) -> u64 {
        self.state.dug.count()
    }

    /// The smallest rectangle around all that the player remembers seeing.
    pub fn explored_bounds(&self) -> Rect {
        self.state.explorer.seen_bounds().unwrap_or(self.position().into())
    }

    /// The container under the game, for its tiers: [`World::slots`], [`World::grids`] and the like.
    ///
    /// Grids are made as the digger sees them and evicted when it is far away, and they are no part of a save.
    pub fn world(&self) -> &World<impl Sized + use<>, impl Sized + use<>> {
        self.samples()
    }

    #[inline]
    fn samples(&self) -> &World<Sample, Terrain> {
        self.state.explorer.samples().expect("a game begins with a turn")
    }
}
