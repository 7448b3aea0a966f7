//! The files of the [Tiled](https://www.mapeditor.org) map editor: maps to open in it, and structures and art from it.
//!
//! They are read through the [`tiled`](https://docs.rs/tiled) crate. Nothing here touches a file. Where one file names
//! another, you give a function that reads it. Its path is relative to the folder of the first file, unless it is absolute.
//!
//! ```
//! use tile_world::terrain::Terrain;
//! use tile_world::theme::Themes;
//! use tile_world::tiled::{self, SharedTileset};
//! use tile_world::{Position, Rect};
//!
//! let terrain = Terrain::new(7, Themes::built_in());
//! let mut tileset = SharedTileset::new(terrain.themes(), "world.png");
//! let map = tileset.map(&terrain.look(Rect::around(Position::ORIGIN, 4))?, "world.tsx")?;
//! // The three files are `map`, `tileset.text()` and `tileset.image()`.
//!
//! // A map that has been edited comes back as a structure.
//! let room = tiled::read_structure(&map, "room", |_| Ok(tileset.text().into()))?;
//! assert_eq!((room.width(), room.height()), (9, 9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod art;
mod canvas;
mod filter;
mod image;
mod layer_data;
mod load;
mod look;
mod map;
mod shared;
mod stamp;
mod structure;
mod xml;

pub use art::load_tilesets;
pub use shared::SharedTileset;
pub use structure::read_structure;

/// The most bytes in a map, a tileset or an image that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;
