//! Saving a [`Game`](crate::game::Game), so that it resumes exactly and goes on as it would have without the break.
//!
//! ```
//! use tile_world::Direction;
//! use tile_world::game::{Action, Game, Setup};
//!
//! let mut game = Setup::new(7).begin();
//! game.act(Action::Go(Direction::South));
//! let bytes = game.to_bytes();
//! assert_eq!(Game::from_bytes(&bytes)?, game);
//! assert!(Game::from_bytes(&bytes[..bytes.len() - 1]).is_err());
//! # Ok::<(), tile_world::save::SaveError>(())
//! ```
//!
//! A save holds the seed, the themes and structures, the ledger of regions, the taste and the player's changes. Terrain is generated
//! again from those.

#[cfg(not(target_family = "wasm"))]
mod file;
mod format1;
mod format2;
mod format3;
mod frame;
mod reader;

#[cfg(not(target_family = "wasm"))]
pub use file::{FileError, SaveFile, previous_path, unused_path};
pub use frame::{MAX_SAVE_BYTES, SaveError, is_save};
