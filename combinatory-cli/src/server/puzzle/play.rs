//! Playing a level. Each question carries the route so far, and is answered by replaying it.

use axum::Json;
use combinatory_core::{Direction, Game, Level, Route, Star};
use combinatory_search::Outcome;
use serde::Deserialize;
use serde_json::{Value, json};

use super::sheet::{Place, Sheet};
use crate::commands::analyze::goal;
use crate::json::answers;
use crate::server::Shared;
use crate::server::body::Question;
use crate::server::refusal::Refusal;
use crate::stars;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    sheet: Sheet,
    route: String,
    hints: usize,
}

/// The sheet to play from: this one, with stars proposed if it has none.
pub async fn round(studio: Shared, Question(sheet): Question<Sheet>) -> Result<Json<Sheet>, Refusal> {
    let starred = studio.searches.run(move |options| {
        let level = sheet.level()?;
        let stars = stars::to_play_for(&level, options);
        Ok(Sheet::from(&level.with_stars(stars)))
    });
    starred.await.map(Json)
}

pub async fn position(studio: Shared, Question(attempt): Question<Attempt>) -> Result<Json<Value>, Refusal> {
    let described = studio.chores.run(move |_| {
        let game = play(&attempt.sheet.level()?, &attempt.route.parse()?)?;
        let star = |star: &Star| {
            let mut unspoilt = star.clone();
            unspoilt.route = None;
            json!({"goal": goal(&unspoilt), "earned": star.is_earned(&game, attempt.hints)})
        };
        let exit = |direction: Direction| {
            let cell = game.level().board().neighbour(game.cell(), direction)?;
            let is_legal = game.moves().any(|legal| legal.direction == direction);
            is_legal.then(|| json!({"direction": direction.letter(), "cell": Place::from(cell)}))
        };
        Ok(json!({
            "cell": Place::from(game.cell()),
            "value": game.value().to_string(),
            "bag": game.bag().iter().map(|op| op.symbol()).collect::<Value>(),
            "exits": Direction::ALL.into_iter().filter_map(exit).collect::<Value>(),
            "trail": trail(&game),
            "won": game.is_won(),
            "may_finish": game.may_finish(),
            "stars": game.level().stars().iter().map(star).collect::<Value>(),
        }))
    });
    described.await.map(Json)
}

/// A hint towards the target, or else towards the score of the best star.
pub async fn hint(studio: Shared, Question(attempt): Question<Attempt>) -> Result<Json<Value>, Refusal> {
    let found = studio.searches.run(move |options| {
        let level = attempt.sheet.level()?;
        let aim = level.target().or_else(|| level.stars().iter().filter_map(|star| star.min_value).max());
        let aim = aim.ok_or_else(|| Refusal::bad("this level has no target to hint at"))?;
        let outcome = combinatory_search::hint(play(&level.with_target(aim), &attempt.route.parse()?)?, options)?;
        let mut answer = answers::hint(&outcome);
        if let Outcome::Unknown(stop) = outcome {
            answer["stopped"] = stop.to_string().into();
        }
        Ok(answer)
    });
    found.await.map(Json)
}

pub fn play(level: &Level, route: &Route) -> Result<Game, Refusal> {
    let mut game = Game::new(level);
    for &played in route {
        game.play(played)?;
    }
    Ok(game)
}

/// The moves so far, with all that the page needs to draw them and to write out their arithmetic.
pub fn trail(game: &Game) -> Value {
    let written = |tile: combinatory_core::Value| tile.to_decimal().unwrap_or_else(|| tile.to_string());
    let steps = game.steps().iter().map(|step| {
        json!({
            "move": step.played.to_string(),
            "op": step.played.op.symbol(),
            "cell": Place::from(step.cell),
            "tile": written(step.tile),
            "value": step.after.to_string(),
        })
    });
    let level = game.level();
    json!({"start": Place::from(level.start()), "first": written(level.start_value()), "steps": steps.collect::<Value>()})
}
