//! The worlds in memory.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::StatusCode;
use tile_world::game::Game;
use tile_world::simulate::Player;

use crate::server::limits::MAX_WORLDS;
use crate::server::refusal::Refusal;

pub struct World {
    pub game: Game,
    /// The simulated player, which keeps its plans from one frame to the next.
    pub player: Option<Player>,
}

type Handle = Arc<tokio::sync::Mutex<World>>;

/// Worlds by their ids, with the one last used at the back.
#[derive(Default)]
pub struct Shelf(Mutex<VecDeque<(String, Handle)>>);

impl Shelf {
    pub fn add(&self, game: Game) -> String {
        // Random, so that a page which outlives one server never takes another's world for its own.
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        let mut worlds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if worlds.len() == MAX_WORLDS {
            worlds.pop_front();
        }
        worlds.push_back((id.clone(), Arc::new(World { game, player: None }.into())));
        id
    }

    pub fn find(&self, id: &str) -> Result<Handle, Refusal> {
        let mut worlds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = worlds.iter().position(|(known, _)| known == id).and_then(|place| worlds.remove(place));
        let (id, world) =
            found.ok_or_else(|| Refusal::new(StatusCode::GONE, "the studio no longer holds this world"))?;
        worlds.push_back((id, world.clone()));
        Ok(world)
    }
}
