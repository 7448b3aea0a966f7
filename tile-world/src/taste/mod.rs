//! A model of what a player likes, learnt from play alone. It needs no map, so any game can use it.
//!
//! [`Taste`] chooses each new region's [`Biome`](crate::theme::Biome) and learns from how the region was received.
//! [`Observer`] works that out from where the player goes; a game with its own measure can do without it.
//!
//! ```
//! use tile_world::taste::{Engagement, Taste};
//! use tile_world::theme::Themes;
//!
//! let (themes, mut taste) = (Themes::built_in(), Taste::new());
//! for room in 0..60 {
//!     let biome = taste.choose(&themes, None, room);
//!     let tiles_visited = if biome.theme().name() == "desert" { 0 } else { 25 };
//!     taste.observe(&biome, Engagement::from_visits(tiles_visited));
//! }
//! let least_liked = taste.beliefs(&themes).themes.pop().unwrap();
//! assert_eq!(least_liked.name, "desert");
//! assert!(least_liked.odds < 0.05);
//! ```
//!
//! All arithmetic that decides anything is on integers, so the same play gives the same choices on every platform.

mod beliefs;
mod breed;
mod model;
mod observer;
mod odds;
mod profile;
mod tally;

pub use beliefs::{Belief, Beliefs, Feeling, VariantBelief};
#[cfg(feature = "save")]
pub(crate) use model::Profile;
pub use model::Taste;
pub use observer::{Engagement, Observer, Verdict};

/// The most variants that a taste remembers: about five a theme, each met often enough for its score to mean something.
pub const MAX_VARIANTS: usize = 32;
/// The most tallies that a taste keeps of themes, of traits and of items: enough for the largest set of themes.
pub const MAX_TALLIES: usize = crate::theme::MAX_THEMES * crate::theme::MAX_ENTRIES;
