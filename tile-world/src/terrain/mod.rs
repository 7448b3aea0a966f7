//! Caves, ore veins, pools, flora, items and the maker's own structures, in regions with organic borders.
//!
//! A tile is a pure function of the seed, the structures, its position and its region's
//! [`Biome`](crate::theme::Biome), in integer arithmetic. So there are no seams, the order of visits changes nothing,
//! and the far reaches are as rich as the origin, on every platform.
//!
//! A [`Terrain`] takes each region's biome from the seed. A [`Ledger`] lets a taste or the game choose. Either is the
//! [`Source`](crate::Source) of a world of any tile type that can be made from a [`Tile`].
//!
//! ```
//! use tile_world::terrain::{Kind, Terrain};
//! use tile_world::theme::Themes;
//! use tile_world::{Position, Rect};
//!
//! let terrain = Terrain::new(7, Themes::built_in());
//! let scene = terrain.look(Rect::around(Position::new(1_000_000_000_000_000, 0), 40))?;
//! assert!(scene.tiles().any(|tile| tile.kind() == Kind::Ore));
//! # Ok::<(), tile_world::AreaTooLarge>(())
//! ```

mod art;
mod find;
mod fixed;
mod ground;
mod ledger;
mod noise;
mod own_art;
mod patterns;
mod region;
mod sample;
mod scene;
mod shapes;
mod site;
mod sought;
mod sprites;
pub(crate) mod stored;
pub(crate) mod structure;
mod tile;

pub use art::{ART_SIDE, Art, VOID};
pub use fixed::Terrain;
use ground::Ground;
pub use ground::Kind;
pub use ledger::Ledger;
pub use region::Region;
pub use sample::Sample;
pub use scene::{MAX_SCENE_SIDE, Scene};
pub use site::{MAX_STRUCTURES, Site};
pub use sought::Sought;
pub use structure::{MAX_STRUCTURE_SIDE, Structure};
pub use tile::{Tile, Visibility};

/// The version of the generator. Any change to the tiles that a seed gives is a new version.
pub const GENERATOR_VERSION: u16 = 1;
