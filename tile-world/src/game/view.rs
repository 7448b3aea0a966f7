//! Reading a game. Nothing here changes it, so looking never decides a region.

use super::{Event, Game};
use crate::taste::{Beliefs, Taste};
use crate::terrain::{Ground, Kind, Region, Scene, Visibility};
use crate::theme::{Biome, Effect, Themes};
use crate::{AreaTooLarge, Position, Rect, World};

impl Game {
    /// The tiles of `area` as they now are, each with what the player knows of it.
    ///
    /// In an adaptive world, the regions that play has not exposed are [`Kind::Unknown`]. No side may be over
    /// [`MAX_SCENE_SIDE`](crate::terrain::MAX_SCENE_SIDE).
    pub fn look(&self, area: Rect) -> Result<Scene, AreaTooLarge> {
        let state = &self.state;
        let mut scene = Scene::generate(self.seed(), area, Visibility::Unexplored, |region| {
            state.ledger.get(&region).cloned().or_else(|| (!state.is_adaptive).then(|| state.terrain.biome(region)))
        })?;
        for cell in state.dug.within(area) {
            let cell = scene.cell_mut(cell);
            if cell.ground.kind.is_solid() || cell.ground.kind == Kind::Item {
                (cell.ground, cell.is_dug) = (Ground::plain(Kind::Floor), true);
            }
        }
        for at in state.explored.within(area) {
            scene.cell_mut(at).visibility =
                if self.sight.contains(at) { Visibility::InSight } else { Visibility::Explored };
        }
        Ok(scene)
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
        self.state.terrain.seed()
    }

    /// The world's themes.
    pub fn themes(&self) -> &Themes {
        self.state.terrain.themes()
    }

    /// Whether the player's taste decides new regions, rather than the seed alone.
    pub fn is_adaptive(&self) -> bool {
        self.state.is_adaptive
    }

    /// What has been learnt about the player.
    pub fn taste(&self) -> &Taste {
        &self.state.taste
    }

    /// The taste, to reset, switch off or replace. Regions that have been exposed stay as they are.
    pub fn taste_mut(&mut self) -> &mut Taste {
        &mut self.state.taste
    }

    /// What the engine believes about the player.
    pub fn beliefs(&self) -> Beliefs {
        self.state.taste.beliefs(self.themes())
    }

    /// The encounters that await a verdict, oldest first, each with the number of its tiles visited so far.
    pub fn open_encounters(&self) -> impl Iterator<Item = (Region, &Biome, usize)> {
        self.state.regions.open().filter_map(|(&region, visited)| {
            let region = Region(region.into());
            Some((region, self.state.ledger.get(&region)?, visited))
        })
    }

    /// Every region that play has exposed.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = (Region, &Biome)> {
        self.state.ledger.iter().map(|(&region, biome)| (region, biome))
    }

    /// The actions taken so far.
    pub fn actions(&self) -> u64 {
        self.state.actions
    }

    /// The encounters so far.
    pub fn encounters(&self) -> u64 {
        self.state.encounters
    }

    /// The tiles that the digger has broken or picked up. It counts them afresh each time.
    pub fn tiles_changed(&self) -> u64 {
        self.state.dug.len()
    }

    /// The smallest rectangle around all that the player remembers seeing.
    pub fn explored_bounds(&self) -> Rect {
        self.state.explored.bounds().unwrap_or(self.position().into())
    }

    /// The container under the game, for its tiers: [`World::slots`], [`World::grids`] and the like.
    ///
    /// Grids are made as the digger sees them and evicted when it is far away, and they are no part of a save.
    pub fn world(&self) -> &World<impl Sized + use<>, impl Sized + use<>> {
        &self.world
    }
}
