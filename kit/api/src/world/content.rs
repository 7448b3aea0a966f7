//! A maker's themes, structures and starting taste, as a published game carries them.
//!
//! They travel as a save that has not been played. That format already holds all three, with the themes' art, and every
//! later release reads it.

use tile_world::game::{Game, Setup};
use tile_world::taste::Taste;
use tile_world::terrain::{Structure, Terrain};
use tile_world::theme::{DataError, Themes};

use super::{Adventure, Origin};
use crate::{Code, Error};

/// What a world is made of, whatever its seed. By default, the built-in themes alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    /// Its themes.
    pub themes: Themes,
    /// The structures that stand in it.
    pub structures: Vec<Structure>,
    /// What is believed of a new player.
    pub taste: Taste,
}

impl Default for Content {
    fn default() -> Self {
        Self { themes: Themes::built_in(), structures: Vec::new(), taste: Taste::new() }
    }
}

impl Content {
    /// The names of the themes that are not built in.
    pub fn own_themes(&self) -> Vec<&str> {
        let built_in = Themes::built_in();
        self.themes.iter().map(|theme| theme.name()).filter(|name| built_in.find(name).is_err()).collect()
    }

    /// The save that [`Content::from_save`] reads.
    ///
    /// # Errors
    /// If a game of vaults cannot begin with it.
    pub fn to_save(&self) -> Result<Vec<u8>, Error> {
        self.begin(&Origin { seed: crate::Seed(0), adaptive: true, vaults: true })?;
        let mut game = Setup::with_terrain(self.terrain(0)?).fixed().begin();
        *game.taste_mut() = self.taste.clone();
        // A profile may have been saved with learning off, and a published game has no switch for it.
        game.taste_mut().set_learning(true);
        Ok(game.to_bytes())
    }

    /// Reads what [`Content::to_save`] wrote.
    ///
    /// # Errors
    /// If it is damaged, or comes from a later release.
    pub fn from_save(bytes: &[u8]) -> Result<Self, Error> {
        let game = Game::from_bytes(bytes).map_err(|error| Error::new(Code::BadFile, error))?;
        Ok(Self {
            themes: game.themes().clone(),
            structures: game.ledger().terrain().structures().cloned().collect(),
            taste: game.taste().clone(),
        })
    }

    /// Begins a game.
    ///
    /// # Errors
    /// If the structures clash with each other, or with the vaults.
    pub fn begin(&self, origin: &Origin) -> Result<Adventure, Error> {
        let adjust = |setup: Setup| {
            let setup = setup.taste(self.taste.clone());
            if origin.adaptive { setup } else { setup.fixed() }
        };
        Adventure::begin(self.terrain(origin.seed.0)?, origin.vaults, adjust).map_err(refusal)
    }

    fn terrain(&self, seed: u64) -> Result<Terrain, Error> {
        Terrain::new(seed, self.themes.clone()).with_structures(self.structures.iter().cloned()).map_err(refusal)
    }
}

fn refusal(error: DataError) -> Error {
    Error::new(Code::BadFile, error)
}
