//! The state of a game, for the panels beside the picture.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use tile_world::Rect;
use tile_world::game::Game;
use tile_world::terrain::Visibility;
use tile_world::theme::{Deposit, Theme};

use super::Point;
use crate::server::refusal::Refusal;

pub fn game(game: &Game) -> Result<Json, Refusal> {
    let beliefs = game.beliefs();
    let theme = |theme: &Theme| {
        let belief = beliefs.themes.iter().find(|belief| belief.name == theme.name())?;
        let (colour, feeling) = (theme.style().palette.floor, belief.feeling.to_string());
        Some(json!({"name": belief.name, "colour": colour, "odds": belief.odds, "feeling": feeling}))
    };
    let effects = game.effects().map(|(effect, left)| json!({"name": effect, "left": left}));
    Ok(json!({
        "seed": game.seed().to_string(),
        "adaptive": game.is_adaptive(),
        "position": Point::from(game.position()),
        "sight": game.sight(),
        "underfoot": game.biome().theme().name(),
        "actions": game.actions().to_string(),
        "encounters": game.encounters().to_string(),
        "grids": game.world().grid_count().to_string(),
        "slots": game.world().slots(game.position()).map(|slot| [slot.column(), slot.row()]).collect::<Vec<_>>(),
        "bag": stock(game, game.bag()),
        "in_sight": in_sight(game)?,
        "effects": effects.collect::<Json>(),
        "themes": game.themes().iter().filter_map(theme).collect::<Json>(),
        "explanation": beliefs.explain(),
    }))
}

/// The odds of each theme coming next, in the order of the game's themes.
pub fn odds(game: &Game) -> Json {
    let beliefs = game.beliefs().themes;
    let of = |theme: &Theme| beliefs.iter().find(|belief| belief.name == theme.name()).map(|belief| belief.odds);
    game.themes().iter().map(of).collect()
}

/// The ore and items in sight by name, since the picture tells them apart mostly by colour.
fn in_sight(game: &Game) -> Result<Json, Refusal> {
    let scene = game.look(Rect::around(game.position(), game.sight().into()))?;
    let mut counts = BTreeMap::new();
    for deposit in
        scene.tiles().filter(|tile| tile.visibility() == Visibility::InSight).filter_map(|tile| tile.deposit())
    {
        *counts.entry(deposit.name()).or_default() += 1;
    }
    Ok(stock(game, counts.into_iter()))
}

fn stock<'a>(game: &Game, counts: impl Iterator<Item = (&'a str, u64)>) -> Json {
    let deposits = || game.themes().iter().flat_map(|theme| theme.ores().iter().chain(theme.items()));
    let colour = |name| deposits().find(|deposit| deposit.name() == name).map(Deposit::colour);
    counts.map(|(name, count)| json!({"name": name, "count": count.to_string(), "colour": colour(name)})).collect()
}
