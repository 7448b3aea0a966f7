//! `join`, `leave` and `profile`

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::taste::{Preferences, Taste};
use tile_world::turn::Explorer;

use super::settings::bad_data;
use super::{State, check_name, not_found};
use crate::{Code, Error};

/// Each takes a few megabytes at most.
const MAX_PLAYERS: usize = 256;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Player {
    pub explorer: Explorer,
    /// By the name of the catalogue, for those that have made an offer.
    pub preferences: BTreeMap<String, Preferences>,
}

/// Adds a player to a world.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct JoinParams {
    /// A name that no other player of the world has.
    player: String,
    /// The text of a profile, to start from what is known of the player or of a crowd.
    profile: Option<String>,
    /// The turns that they take to walk one tile, which is 1 unless the game takes a turn on every frame.
    turns_per_tile: Option<NonZeroU16>,
    /// Whether their taste is learnt and used. It is unless this or their profile says otherwise.
    learning: Option<bool>,
}

/// Names a player.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerParams {
    /// The name that they joined with.
    player: String,
}

/// Asks for the profile of one player's taste for regions, or of the pool of several.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ProfileParams {
    /// Their names.
    players: Vec<String>,
}

impl State {
    pub(super) fn player(&self, name: &str) -> Result<&Player, Error> {
        self.players.get(name).ok_or_else(|| not_found("player", name))
    }

    pub(super) fn join(&mut self, params: JoinParams) -> Result<(), Error> {
        check_name("player", &params.player)?;
        if self.players.contains_key(&params.player) {
            return Err(Error::bad_request(format!("the world already has a player {:?}", params.player)));
        }
        if self.players.len() >= MAX_PLAYERS {
            return Err(Error::new(Code::TooLarge, format!("the world is at the limit of {MAX_PLAYERS} players")));
        }
        let mut taste = match &params.profile {
            Some(text) => Taste::from_json(text).map_err(|error| bad_data("the profile", &error))?,
            None => Taste::new(),
        };
        if let Some(learning) = params.learning {
            taste.set_learning(learning);
        }
        let explorer = Explorer::with_pace(taste, params.turns_per_tile.map_or(1, NonZeroU16::get));
        self.players.insert(params.player, Player { explorer, preferences: BTreeMap::new() });
        Ok(())
    }

    pub(super) fn leave(&mut self, params: PlayerParams) -> Result<(), Error> {
        self.players.remove(&params.player).ok_or_else(|| not_found("player", &params.player))?;
        Ok(())
    }

    pub(super) fn profile(&self, params: ProfileParams) -> Result<String, Error> {
        if !(1..=MAX_PLAYERS).contains(&params.players.len()) {
            return Err(Error::bad_request(format!("a profile is of from 1 to {MAX_PLAYERS} players")));
        }
        let mut tastes = Vec::new();
        for name in &params.players {
            tastes.push(self.player(name)?.explorer.taste());
        }
        Ok(match tastes[..] {
            [only] => only.to_json(),
            _ => Taste::pool(tastes).to_json(),
        })
    }
}
