use std::collections::BTreeMap;

use super::sight::Sight;
use super::{Game, State};
use crate::taste::{Observer, Taste};
use crate::terrain::{Region, Sampler, Terrain};
use crate::theme::Themes;
use crate::{Position, World};

/// How a [`Game`] starts. Unless told otherwise: an adaptive world of the built-in themes, at the origin, for a player
/// of whom nothing is known.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    seed: u64,
    themes: Option<Themes>,
    taste: Taste,
    is_adaptive: bool,
    start: Position,
}

impl Setup {
    /// A game in the world of this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, themes: None, taste: Taste::new(), is_adaptive: true, start: Position::ORIGIN }
    }

    /// Sets the themes.
    pub fn themes(self, themes: Themes) -> Self {
        Self { themes: Some(themes), ..self }
    }

    /// Starts from what is already known of the player, or of a pool of players.
    pub fn taste(self, taste: Taste) -> Self {
        Self { taste, ..self }
    }

    /// Makes it the fixed world of [`Terrain`]. The player's taste is still observed, but decides nothing.
    pub fn fixed(self) -> Self {
        Self { is_adaptive: false, ..self }
    }

    /// Sets where the digger starts. If that is in rock, the tile is cleared for it.
    pub fn start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Starts the game. The regions in its opening view are decided, but they are not encounters: nobody dug to them.
    pub fn begin(self) -> Game {
        let mut game = Game::resume(State {
            terrain: Terrain::new(self.seed, self.themes.unwrap_or_else(Themes::built_in)),
            is_adaptive: self.is_adaptive,
            taste: self.taste,
            ledger: BTreeMap::new(),
            dug: Default::default(),
            explored: Default::default(),
            regions: Observer::new(),
            items: Observer::new(),
            position: self.start,
            blows: None,
            effects: BTreeMap::new(),
            bag: BTreeMap::new(),
            actions: 0,
            encounters: 0,
        });
        game.clear_start();
        game
    }
}

impl Game {
    /// Builds the rest of a game around its state. What a saved game could see is in its state already, so for one of
    /// those, looking around changes nothing.
    pub(crate) fn resume(mut state: State) -> Self {
        let mut world = World::new(Sampler { seed: state.terrain.seed() });
        let mut digger = world.digger();
        digger.jump_to(&mut world, state.position);
        let region = Region::near(state.position, digger.tile(&mut world).region);
        state.expose(region, None);
        let here = (region, state.ledger[&region].clone());
        let mut game = Self { state, world, digger, sight: Sight::blind(), here, events: Vec::new() };
        game.look_around(false);
        game
    }

    #[cfg(feature = "save")]
    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}
