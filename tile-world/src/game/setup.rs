use std::collections::BTreeMap;

use super::{Game, Gear, State};
use crate::Position;
use crate::taste::Taste;
use crate::terrain::{Ledger, Terrain};
use crate::theme::Themes;
use crate::turn::{Explorer, Motion};

/// How a [`Game`] starts. Unless told otherwise: an adaptive world of the built-in themes, at the origin, for a player
/// of whom nothing is known.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    terrain: Terrain,
    taste: Taste,
    is_adaptive: bool,
    start: Position,
}

impl Setup {
    /// A game in the world of this seed.
    pub fn new(seed: u64) -> Self {
        Self::with_terrain(Terrain::new(seed, Themes::built_in()))
    }

    /// A game with the seed, themes and structures of this terrain.
    pub fn with_terrain(terrain: Terrain) -> Self {
        Self { terrain, taste: Taste::new(), is_adaptive: true, start: Position::ORIGIN }
    }

    /// Sets the themes.
    pub fn themes(self, themes: Themes) -> Self {
        Self { terrain: self.terrain.with_themes(themes), ..self }
    }

    /// Starts from what is already known of the player, or of a pool of players.
    pub fn taste(self, taste: Taste) -> Self {
        Self { taste, ..self }
    }

    /// Makes it the fixed world of [`Terrain`]. The player's taste is still observed, but decides nothing.
    pub fn fixed(self) -> Self {
        Self { is_adaptive: false, ..self }
    }

    /// Sets where the digger starts. If that is in rock, the tile is cleared for it. If it is in a wall, the digger
    /// starts on the nearest open ground outside the structure.
    pub fn start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Starts the game. The regions in its opening view are decided, but they are not encounters: nobody dug to them.
    pub fn begin(self) -> Game {
        let mut state = State {
            ledger: if self.is_adaptive { Ledger::new(self.terrain) } else { Ledger::fixed(self.terrain) },
            explorer: Explorer::new(self.taste),
            placed: BTreeMap::new(),
            dug: Default::default(),
            position: self.start,
            blows: None,
            effects: BTreeMap::new(),
            bag: BTreeMap::new(),
            encounters: 0,
            gear: Gear::default(),
            attachment: Vec::new(),
        };
        state.position = state.landing(self.start);
        let mut game = Game::resume(state);
        game.clear_underfoot();
        game
    }
}

impl Game {
    /// Builds the rest of a game around its state. What a saved game could see is in its state already, so for one of
    /// those, looking around changes nothing.
    pub(crate) fn resume(mut state: State) -> Self {
        let region = state.ledger.region(state.position);
        let here = (region, state.explorer.decide(&mut state.ledger, region).clone());
        let mut game = Self { state, here, events: Vec::new() };
        game.report(game.turn(Motion::Placed));
        game
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}
