//! `create`

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use tile_world::terrain::{Ledger, Structure, Terrain};
use tile_world::theme::{DataError, Themes};

use super::State;
use super::tiles::TilePosition;
use crate::world::params::without_position;
use crate::{Code, Error, Seed};

/// What a world for a game's own rules is made from.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TileWorldSettings {
    /// Any whole number from 0.
    seed: Seed,
    /// A list of themes, or a theme file as an object or as text. Without it, the world has the built-in themes.
    themes: Option<Json>,
    /// Whether the built-in themes are added to yours.
    #[serde(default)]
    built_in: bool,
    /// The text of each structure.
    #[serde(default)]
    structures: Vec<String>,
    /// Whether the seed alone decides the regions. Players' tastes are then still learnt, but decide nothing.
    #[serde(default)]
    fixed: bool,
}

/// A world that has just been created or opened.
#[derive(Serialize, JsonSchema)]
pub(super) struct TileWorldSummary {
    /// Its seed.
    seed: String,
    /// The names of its themes.
    themes: Vec<String>,
    /// Each player, and where their last turn left them, if they have had one.
    players: BTreeMap<String, Option<TilePosition>>,
}

impl State {
    pub(super) fn create(settings: TileWorldSettings) -> Result<Self, Error> {
        let themes = match settings.themes {
            Some(themes) => read_themes(themes, settings.built_in).map_err(|error| bad_data("themes", &error))?,
            None => Themes::built_in(),
        };
        let mut structures = Vec::new();
        for (index, text) in settings.structures.iter().enumerate() {
            let refuse = |error| bad_data(&format!("structure {}", index + 1), &error);
            structures.push(text.parse::<Structure>().map_err(refuse)?);
        }
        let terrain = Terrain::new(settings.seed.0, themes).with_structures(structures);
        let terrain = terrain.map_err(|error| bad_data("structures", &error))?;
        Ok(Self {
            ledger: if settings.fixed { Ledger::fixed(terrain) } else { Ledger::new(terrain) },
            edits: BTreeMap::new(),
            players: BTreeMap::new(),
            catalogues: BTreeMap::new(),
            offers: 0,
        })
    }

    pub(super) fn summary(&self) -> TileWorldSummary {
        let terrain = self.ledger.terrain();
        let mut players = BTreeMap::new();
        for (name, player) in &self.players {
            players.insert(name.clone(), player.explorer.position().map(TilePosition::from));
        }
        TileWorldSummary {
            seed: terrain.seed().to_string(),
            themes: terrain.themes().iter().map(|theme| theme.name().to_owned()).collect(),
            players,
        }
    }
}

fn read_themes(source: Json, with_built_in: bool) -> Result<Themes, DataError> {
    let themes = match source {
        Json::String(text) => Themes::from_json(&text)?,
        Json::Array(list) => read_tree(&json!({"format": 2, "themes": list}))?,
        file if file.get("format").or(file.get("themes")).is_some() => read_tree(&file)?,
        _ => return Err(DataError::Syntax("expected a list of themes, or a theme file".into())),
    };
    if with_built_in { Themes::built_in().with(&themes) } else { Ok(themes) }
}

/// The caller never sees this text, so a line and a column would mislead.
fn read_tree(file: &Json) -> Result<Themes, DataError> {
    Themes::from_json(&file.to_string()).map_err(|error| match error {
        DataError::Syntax(message) => DataError::Syntax(without_position(&message).to_owned()),
        error => error,
    })
}

/// The error for a theme file, a structure or a profile that is refused.
pub(super) fn bad_data(what: &str, error: &DataError) -> Error {
    let code = match error {
        DataError::TooLarge => Code::TooLarge,
        DataError::Format(1..) => Code::NewerFormat,
        _ => Code::BadFile,
    };
    Error::new(code, format!("cannot use {what}: {error}"))
}
