//! The routes of the world view. The server keeps each game, and the page asks for it a frame at a time.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use axum::Json;
use axum::http::StatusCode;
use combinatory_api::world::{Origin, Turn, Viewport, WorldSession};
use serde::{Deserialize, Serialize};

use super::Shared;
use super::body::{Question, Upload};
use super::limits::MAX_WORLDS;
use super::refusal::Refusal;

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    id: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameOrder {
    id: String,
    turn: Turn,
    view: Viewport,
}

pub async fn new(studio: Shared, Question(origin, _held): Question<Origin>) -> Result<Json<Ticket>, Refusal> {
    let world = studio.chores.run(move |_| Ok(WorldSession::new(&origin))).await?;
    Ok(Json(Ticket { id: studio.worlds.add(world) }))
}

pub async fn load(studio: Shared, Upload(bytes, _held): Upload) -> Result<Json<Ticket>, Refusal> {
    let world = studio.chores.run(move |_| WorldSession::load(&bytes)).await?;
    Ok(Json(Ticket { id: studio.worlds.add(world) }))
}

pub async fn save(studio: Shared, Question(ticket, _held): Question<Ticket>) -> Result<Vec<u8>, Refusal> {
    let world = studio.worlds.find(&ticket.id)?.lock_owned().await;
    studio.chores.run(move |_| Ok(world.save())).await
}

pub async fn frame(studio: Shared, Question(order, _held): Question<FrameOrder>) -> Result<Vec<u8>, Refusal> {
    let mut world = studio.worlds.find(&order.id)?.lock_owned().await;
    studio.chores.run(move |_| Ok(world.frame(&order.turn, &order.view)?.to_bytes())).await
}

type Handle = Arc<tokio::sync::Mutex<WorldSession>>;

/// Worlds by their ids, with the one last used at the back.
#[derive(Default)]
pub struct Worlds(Mutex<VecDeque<(String, Handle)>>);

impl Worlds {
    fn add(&self, world: WorldSession) -> String {
        // Random, so that a page which outlives one server never takes another's world for its own.
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        let mut worlds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if worlds.len() == MAX_WORLDS {
            worlds.pop_front();
        }
        worlds.push_back((id.clone(), Arc::new(world.into())));
        id
    }

    fn find(&self, id: &str) -> Result<Handle, Refusal> {
        let mut worlds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = worlds.iter().position(|(known, _)| known == id).and_then(|place| worlds.remove(place));
        let (id, world) =
            found.ok_or_else(|| Refusal::new(StatusCode::GONE, "the studio no longer holds this world"))?;
        worlds.push_back((id, world.clone()));
        Ok(world)
    }
}
