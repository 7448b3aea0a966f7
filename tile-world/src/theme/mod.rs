//! Themes: how a region looks, how it plays and what is found there. A theme is data, and a game may add its own.
//!
//! ```
//! use tile_world::theme::Themes;
//!
//! let ours = Themes::from_json(r#"{"format": 2, "themes": [{"name": "bog", "traits": ["wet", "dark"]}]}"#)?;
//! let themes = Themes::built_in().with(&ours)?;
//! assert_eq!(themes.len(), 7);
//! assert_eq!(themes.find("bog")?.traits(), ["dark", "wet"]);
//! # Ok::<(), tile_world::theme::DataError>(())
//! ```

mod biome;
mod colour;
pub(crate) mod definition;
pub(crate) mod document;
mod genes;
pub(crate) mod naming;
mod packed;
mod set;
mod style;
mod text;
pub(crate) mod tileset;
pub(crate) mod tint;

pub use biome::Biome;
pub use colour::Colour;
pub use definition::{Deposit, Effect, Theme};
pub use document::DataError;
pub(crate) use genes::GENES;
pub use set::Themes;
pub use style::{Caves, Flora, Palette, Style, Texture, Veins};
pub use tileset::{MAX_TILE_PIXELS, MAX_TILESET_BYTES, Tileset};

/// The most themes in one set. Each is owed a turn and a share of the odds, and past this neither means much.
pub const MAX_THEMES: usize = 64;
/// The most traits, ores or items in one theme, so that a region's drop table is one machine word.
pub const MAX_ENTRIES: usize = 8;
/// The greatest weight of a theme: ten times the usual 100.
pub const MAX_WEIGHT: u16 = 1000;
/// The most characters in a name, so that it fits a panel.
pub const MAX_NAME_CHARS: usize = 24;
/// The most bytes in a theme file or a taste profile: several times what the largest valid one needs.
pub const MAX_DOCUMENT_BYTES: usize = 1 << 20;
