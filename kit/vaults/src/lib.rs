//! A game of puzzle vaults in an endless cave. Both the ground and the puzzles follow the player.
//!
//! It is built on the public API of `tile-world` and `combinatory-search` alone. A front end passes each [`Action`] to an
//! [`Expedition`], and draws its [world](Expedition::world), its [`Vault`]s and the [puzzle in play](Expedition::round).
//! All that a player reads is a [`Message`](combinatory_words::Message), for the front end to put into their language.
//!
//! ```
//! use combinatory_search::{Options, solve};
//! use combinatory_vaults::{Action, Expedition};
//! use tile_world::Direction;
//!
//! let mut expedition = Expedition::new(7);
//! while expedition.round().is_none() {
//!     expedition.act(Action::Go(Direction::East));
//! }
//! let route = solve(expedition.round().unwrap().game(), &Options::new())?.solved().unwrap();
//! for action in route.iter().flat_map(|&next| Action::to_play(next)) {
//!     expedition.act(action);
//! }
//! assert_eq!((expedition.opened(), expedition.world().gear().pick), (1, 1));
//! # Ok::<(), combinatory_search::Error>(())
//! ```

mod action;
mod beliefs;
mod digging;
mod event;
mod expedition;
mod gain;
mod guide;
mod hazard;
pub mod names;
mod result;
mod save;
mod solving;
mod tuning;
mod vault;
mod walk;

pub use action::Action;
pub use event::Event;
pub use expedition::Expedition;
pub use gain::Gain;
pub use hazard::Hazard;
pub use result::RunResult;
pub use save::SaveError;
pub use vault::Vault;
pub use walk::NoWay;
