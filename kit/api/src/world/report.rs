//! The state of a game, for the panels beside the picture.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use tile_world::Rect;
use tile_world::game::Game;
use tile_world::terrain::Visibility;
use tile_world::theme::{Colour, Deposit, Effect, Theme};

use super::Point;

/// The state of a game. Numbers of 64 bits are strings.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameReport {
    /// The world's seed.
    pub seed: String,
    /// Whether the player's taste decides its regions.
    pub adaptive: bool,
    /// Where the digger is.
    pub position: Point,
    /// How far it sees, in tiles.
    pub sight: u32,
    /// The theme that it stands in.
    pub underfoot: String,
    /// The actions played.
    pub actions: String,
    /// The encounters with a new region.
    pub encounters: String,
    /// The grids in memory.
    pub grids: String,
    /// The digger's `[column, row]` on each tier, tier 1 first.
    pub slots: Vec<[u8; 2]>,
    /// What it has collected.
    pub bag: Vec<Stock>,
    /// The ore and items in sight by name, since the picture tells them apart mostly by colour.
    pub in_sight: Vec<Stock>,
    /// The effects of items that have not worn off.
    pub effects: Vec<ActiveEffect>,
    /// What the engine believes of each theme.
    pub themes: Vec<ThemeReport>,
    /// Why, in sentences.
    pub explanation: Vec<String>,
    /// The odds of each theme, at up to 66 moments from the start of the game to now. A fixed world has none.
    pub history: Vec<Vec<f64>>,
}

/// Some ore or items of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stock {
    /// The kind.
    pub name: String,
    /// How many.
    pub count: String,
    /// Its colour, as `#rrggbb`.
    #[schemars(with = "Option<String>")]
    pub colour: Option<Colour>,
}

/// An effect that has not worn off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ActiveEffect {
    /// The effect.
    #[schemars(with = "String")]
    pub name: Effect,
    /// The actions that it has left.
    pub left: u64,
}

/// What the engine believes of a theme.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ThemeReport {
    /// The theme.
    pub name: String,
    /// The colour of its floor, as `#rrggbb`.
    #[schemars(with = "String")]
    pub colour: Colour,
    /// Its odds of being chosen next. In a fixed world taste has no say, and this is only its share by weight.
    pub odds: f64,
    /// How the player seems to feel about it.
    pub feeling: String,
    /// How sure that is, from 0 to 0.99.
    pub confidence: f64,
    /// Whether there is enough to go on.
    pub is_known: bool,
    /// The evidence, in words.
    pub evidence: String,
}

impl GameReport {
    pub(super) fn of(game: &Game) -> Self {
        let beliefs = game.beliefs();
        let theme = |theme: &Theme| {
            let belief = beliefs.themes.iter().find(|belief| belief.name == theme.name())?;
            Some(ThemeReport {
                name: theme.name().to_owned(),
                colour: theme.style().palette.floor,
                odds: belief.odds,
                feeling: belief.feeling.to_string(),
                confidence: belief.confidence,
                is_known: belief.is_known,
                evidence: belief.evidence.clone(),
            })
        };
        Self {
            seed: game.seed().to_string(),
            adaptive: game.is_adaptive(),
            position: game.position().into(),
            sight: game.sight().into(),
            underfoot: game.biome().theme().name().to_owned(),
            actions: game.actions().to_string(),
            encounters: game.encounters().to_string(),
            grids: game.world().grid_count().to_string(),
            slots: game.world().slots(game.position()).map(|slot| [slot.column(), slot.row()]).collect(),
            bag: stock(game, game.bag()),
            in_sight: in_sight(game),
            effects: game.effects().map(|(name, left)| ActiveEffect { name, left: left.into() }).collect(),
            themes: game.themes().iter().filter_map(theme).collect(),
            explanation: beliefs.explain(),
            history: if game.is_adaptive() { game.taste().history(game.themes()) } else { Vec::new() },
        }
    }
}

/// The game holds the tiles in sight, whereas [`Game::look`] would generate them again.
fn in_sight(game: &Game) -> Vec<Stock> {
    let mut counts = BTreeMap::new();
    for at in Rect::around(game.position(), game.sight().into()).positions() {
        let tile = game.tile(at);
        if tile.visibility() == Visibility::InSight
            && let Some(deposit) = tile.deposit()
        {
            *counts.entry(deposit.name()).or_default() += 1;
        }
    }
    stock(game, counts.into_iter())
}

fn stock<'a>(game: &Game, counts: impl Iterator<Item = (&'a str, u64)>) -> Vec<Stock> {
    let deposits = || game.themes().iter().flat_map(|theme| theme.ores().iter().chain(theme.items()));
    let colour = |name| deposits().find(|deposit| deposit.name() == name).map(Deposit::colour);
    counts
        .map(|(name, count)| Stock { name: name.to_owned(), count: count.to_string(), colour: colour(name) })
        .collect()
}
