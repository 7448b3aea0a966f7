//! Simulated players, who act only through [`Game::act`](crate::game::Game::act) and know only what they have seen.
//!
//! ```
//! use tile_world::game::Setup;
//! use tile_world::simulate::Player;
//!
//! let mut game = Setup::new(7).begin();
//! let mut player = Player::new("avoid:desert".parse()?, 7);
//! player.play_until(&mut game, 100);
//! assert_eq!(game.beliefs().themes.last().unwrap().name, "desert");
//! # Ok::<(), tile_world::simulate::UnknownPersona>(())
//! ```

mod experiment;
mod footprints;
mod persona;
mod player;
mod plot;
mod spiral;
mod visits;
mod walker;
mod wish;

pub use experiment::{Experiment, Outcome, Stuck};
pub use persona::{Persona, UnknownPersona};
pub use player::Player;
pub use wish::Wish;
