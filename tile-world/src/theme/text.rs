//! How styles and themes are written in formats for people, such as JSON.

use serde::{Deserialize, Serialize};

use super::definition::USUAL_WEIGHT;
use super::document::whole;
use super::{Caves, Deposit, Flora, Palette, Style, Texture, Theme, Tileset, Veins};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Style", default = "Style::default", deny_unknown_fields, expecting = "a style")]
pub(super) struct StyleText {
    palette: Palette,
    texture: Texture,
    flora: Flora,
    #[serde(skip_serializing_if = "is_default")]
    caves: Caves,
    #[serde(skip_serializing_if = "is_default")]
    veins: Veins,
    #[serde(deserialize_with = "whole")]
    openness: u8,
    #[serde(deserialize_with = "whole")]
    tunnels: u8,
    #[serde(deserialize_with = "whole")]
    pools: u8,
    #[serde(deserialize_with = "whole")]
    growth: u8,
    #[serde(deserialize_with = "whole")]
    richness: u8,
    #[serde(deserialize_with = "whole")]
    hardness: u8,
    #[serde(deserialize_with = "whole")]
    light: u8,
    #[serde(deserialize_with = "whole")]
    slipperiness: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Theme", deny_unknown_fields, expecting = "a theme")]
pub(super) struct ThemeText {
    name: String,
    #[serde(default = "usual_weight", skip_serializing_if = "is_usual_weight", deserialize_with = "whole")]
    weight: u16,
    #[serde(default)]
    traits: Vec<String>,
    #[serde(default)]
    style: Style,
    #[serde(default)]
    ores: Vec<Deposit>,
    #[serde(default)]
    items: Vec<Deposit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tileset: Option<Tileset>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn usual_weight() -> u16 {
    USUAL_WEIGHT
}

fn is_usual_weight(weight: &u16) -> bool {
    *weight == USUAL_WEIGHT
}
