//! What a tile of a tileset stands for, as its class and properties say.

use std::fmt::Write;

use tiled::TileData;

use super::load;
use super::xml::property;
use crate::dice::mix;
use crate::terrain::{Kind, Tile};
use crate::theme::Biome;

/// The properties of a tile that we read. Any others are the game's own.
pub(super) const PROPERTIES: [&str; 4] = ["theme", "name", "dug", "variant"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Look {
    pub kind: Kind,
    pub is_dug: bool,
    pub theme: Option<String>,
    /// Of an ore or an item.
    pub name: Option<String>,
    /// Tells apart the variants of a theme that do not look as it does.
    pub variant: Option<String>,
}

impl Look {
    pub fn of(tile: Tile<'_>, biome: &Biome) -> Self {
        Self {
            kind: tile.kind(),
            is_dug: tile.is_dug(),
            theme: Some(biome.theme().name().into()),
            name: tile.deposit().map(|deposit| deposit.name().into()),
            variant: variant(biome),
        }
    }

    /// What a tile stands for, if its class is a kind.
    pub fn read(tile: &TileData) -> Option<Self> {
        let kind = Kind::from_name(&tile.user_type)?;
        let text = |name| load::property(&tile.properties, name).map(str::to_owned);
        let name = if matches!(kind, Kind::Ore | Kind::Item) { text("name") } else { None };
        let is_dug = kind == Kind::Floor && load::property(&tile.properties, "dug") == Some("true");
        Some(Self { kind, is_dug, theme: text("theme"), name, variant: text("variant") })
    }

    /// Its `tile` element.
    pub fn write(&self, id: usize, text: &mut String) {
        let flag = |name, value: bool| format!(r#"<property name="{name}" type="bool" value="{value}"/>"#);
        let texts = [("theme", &self.theme), ("name", &self.name), ("variant", &self.variant)];
        let texts: String =
            texts.into_iter().filter_map(|(name, value)| Some(property(name, value.as_ref()?))).collect();
        let flags = flag("solid", self.kind.is_solid()) + &if self.is_dug { flag("dug", true) } else { String::new() };
        _ = writeln!(text, r#" <tile id="{id}" type="{}"><properties>{texts}{flags}</properties></tile>"#, self.kind);
    }

    /// What a theme's tileset keeps its picture under.
    pub fn subject(&self) -> String {
        match &self.name {
            Some(name) => format!("{}:{name}", self.kind),
            None if self.is_dug => "dug".into(),
            None => self.kind.name().into(),
        }
    }
}

/// A hash of all in a style that the art depends on. A theme with a tileset looks the same in every variant.
fn variant(biome: &Biome) -> Option<String> {
    let [looks, plain] =
        [biome.style(), biome.theme().style()].map(|style| (style.palette, style.texture, style.flora));
    let has_pictures = biome.theme().tileset().is_some_and(|tileset| tileset.picture_count() > 0);
    (looks != plain && !has_pictures).then(|| {
        let bytes = serde_json::to_vec(&looks).expect("every key is a string");
        format!("{:016x}", bytes.into_iter().fold(0, |hash, byte| mix(hash ^ u64::from(byte))))
    })
}
