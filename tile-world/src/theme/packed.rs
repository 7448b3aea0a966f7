//! How styles and themes are stored in formats that name no fields, such as postcard.
//!
//! Games keep their own ledgers and styles in such formats, so this layout is fixed. It has two versions, told apart by the
//! tag in the texture's place. Tags 0 to 4 are version 1, which is only read. Tag 5 is version 2, with its further fields.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::definition::USUAL_WEIGHT;
use super::text::{StyleText, ThemeText};
use super::{Caves, Deposit, Flora, Palette, Style, Texture, Theme, Tileset, Veins};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Texture", rename_all = "lowercase")]
enum TextureAnd<More> {
    Cracked,
    Faceted,
    Strata,
    Mossy,
    Pebbled,
    More(Texture, Caves, Veins, More),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Style")]
struct PackedStyle<More> {
    palette: Palette,
    texture: TextureAnd<More>,
    flora: Flora,
    openness: u8,
    tunnels: u8,
    pools: u8,
    growth: u8,
    richness: u8,
    hardness: u8,
    light: u8,
    slipperiness: u8,
}

/// What format 2 added to a theme.
#[derive(Serialize, Deserialize)]
struct ThemeExtras {
    weight: u16,
    tileset: Option<Tileset>,
}

impl Default for ThemeExtras {
    fn default() -> Self {
        Self { weight: USUAL_WEIGHT, tileset: None }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Theme")]
struct PackedTheme {
    name: String,
    traits: Vec<String>,
    style: PackedStyle<ThemeExtras>,
    ores: Vec<Deposit>,
    items: Vec<Deposit>,
}

impl<More: Default> PackedStyle<More> {
    fn pack(style: Style, more: More) -> Self {
        let Style {
            palette,
            texture,
            flora,
            caves,
            veins,
            openness,
            tunnels,
            pools,
            growth,
            richness,
            hardness,
            light,
            slipperiness,
        } = style;
        let texture = TextureAnd::More(texture, caves, veins, more);
        Self { palette, texture, flora, openness, tunnels, pools, growth, richness, hardness, light, slipperiness }
    }

    fn unpack(self) -> (Style, More) {
        let Self { palette, texture, flora, openness, tunnels, pools, growth, richness, hardness, light, slipperiness } =
            self;
        let alone = |texture| (texture, Caves::default(), Veins::default(), More::default());
        let (texture, caves, veins, more) = match texture {
            TextureAnd::Cracked => alone(Texture::Cracked),
            TextureAnd::Faceted => alone(Texture::Faceted),
            TextureAnd::Strata => alone(Texture::Strata),
            TextureAnd::Mossy => alone(Texture::Mossy),
            TextureAnd::Pebbled => alone(Texture::Pebbled),
            TextureAnd::More(texture, caves, veins, more) => (texture, caves, veins, more),
        };
        (
            Style {
                palette,
                texture,
                flora,
                caves,
                veins,
                openness,
                tunnels,
                pools,
                growth,
                richness,
                hardness,
                light,
                slipperiness,
            },
            more,
        )
    }
}

impl Serialize for Style {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return StyleText::serialize(self, serializer);
        }
        PackedStyle::pack(*self, ()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Style {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return StyleText::deserialize(deserializer);
        }
        Ok(PackedStyle::<()>::deserialize(deserializer)?.unpack().0)
    }
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return ThemeText::serialize(self, serializer);
        }
        let Self { name, weight, traits, style, ores, items, tileset } = self.clone();
        PackedTheme { name, traits, style: PackedStyle::pack(style, ThemeExtras { weight, tileset }), ores, items }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Theme {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return ThemeText::deserialize(deserializer);
        }
        let PackedTheme { name, traits, style, ores, items } = PackedTheme::deserialize(deserializer)?;
        let (style, ThemeExtras { weight, tileset }) = style.unpack();
        Ok(Self { name, weight, traits, style, ores, items, tileset })
    }
}
