//! The questions of the world view. The server keeps each game, and the page asks for it a frame at a time.

mod picture;
mod report;
mod shelf;
mod tiers;
mod turn;

use axum::Json;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tile_world::Position;
use tile_world::game::{Game, Setup};

use self::picture::View;
pub use self::shelf::Shelf;
use self::turn::Turn;
use super::Shared;
use super::body::{self, Question, Upload};
use super::refusal::Refusal;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    seed: String,
    adaptive: bool,
}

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
    view: View,
}

/// A position, in the strings that carry all 64 bits.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Point {
    x: String,
    y: String,
}

pub async fn new(studio: Shared, Question(origin): Question<Origin>) -> Result<Json<Ticket>, Refusal> {
    let setup = Setup::new(body::seed(&origin.seed)?);
    let game = studio.chores.run(move |_| Ok(if origin.adaptive { setup } else { setup.fixed() }.begin())).await?;
    Ok(Json(Ticket { id: studio.worlds.add(game) }))
}

pub async fn load(studio: Shared, Upload(bytes): Upload) -> Result<Json<Ticket>, Refusal> {
    let refuse = |error| Refusal::bad(format!("cannot load this file: {error}"));
    let game = studio.chores.run(move |_| Game::from_bytes(&bytes).map_err(refuse)).await?;
    Ok(Json(Ticket { id: studio.worlds.add(game) }))
}

pub async fn save(studio: Shared, Question(ticket): Question<Ticket>) -> Result<Vec<u8>, Refusal> {
    let world = studio.worlds.find(&ticket.id)?.lock_owned().await;
    studio.chores.run(move |_| Ok(world.game.to_bytes())).await
}

/// Plays a turn and shows the result: a line of JSON, and then the picture's pixels.
pub async fn frame(studio: Shared, Question(order): Question<FrameOrder>) -> Result<Vec<u8>, Refusal> {
    let mut world = studio.worlds.find(&order.id)?.lock_owned().await;
    let drawn = studio.chores.run(move |_| {
        // The view is checked first, so that a refused frame has played no moves.
        let camera = order.view.camera()?;
        let news = order.turn.play(&mut world)?;
        let (game, area) = (&world.game, camera.area(world.game.position()));
        let head = json!({
            "picture": {
                "origin": Point::from(area.min()),
                "width": area.width() as u32,
                "height": area.height() as u32,
                "scale": camera.scale(),
            },
            "layers": order.view.tiers.then(|| tiers::layers(game, area)),
            "created": news.created.iter().copied().map(tiers::outline).collect::<Vec<_>>(),
            "events": news.events,
            "trend": news.trend,
            "game": report::game(game)?,
        });
        let mut frame = format!("{head}\n").into_bytes();
        camera.paint(game, area, &mut frame)?;
        Ok(frame)
    });
    drawn.await
}

impl Point {
    fn position(&self) -> Result<Position, Refusal> {
        let read = |text: &str| text.parse().map_err(|_| Refusal::bad("a position is two whole numbers of 64 bits"));
        Ok(Position::new(read(&self.x)?, read(&self.y)?))
    }
}

impl From<Position> for Point {
    fn from(Position { x, y }: Position) -> Self {
        Self { x: x.to_string(), y: y.to_string() }
    }
}
