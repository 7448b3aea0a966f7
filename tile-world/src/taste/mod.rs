//! A model of what a player likes, learnt from their choices alone. It works with any map, or with none.
//!
//! 1. A [`Watcher`] follows the player's positions, and gives a [`Reception`] of each region: whether they turned away
//!    from it, made a detour, lingered, mined or came back.
//! 2. [`Taste`] weighs each reception against how the same player receives everything else, and chooses each new
//!    region's [`Biome`](crate::theme::Biome) by the result: its theme, and a variant with the features that are liked.
//!    [`Preferences`] do the same for a game's own kinds.
//! 3. [`Beliefs`] say what has been concluded, how surely, and on what evidence.
//!
//! ```
//! use tile_world::taste::{Reception, Taste};
//! use tile_world::theme::Themes;
//!
//! let (themes, mut taste) = (Themes::built_in(), Taste::new());
//! for room in 0..60 {
//!     let biome = taste.choose(&themes, None, room);
//!     let is_desert = biome.theme().name() == "desert";
//!     taste.learn_region(&biome, if is_desert { Reception::TURNED_AWAY } else { Reception::ACCEPTED });
//! }
//! let least_liked = taste.beliefs(&themes).themes.pop().unwrap();
//! assert_eq!(least_liked.name, "desert");
//! assert!(least_liked.odds < 0.05 && least_liked.confidence > 0.9);
//! ```
//!
//! A game that knows what the player thinks can rate regions itself, with an [`Engagement`].
//!
//! All arithmetic that decides anything is on integers, so the same play gives the same choices on every platform.

mod belief;
mod beliefs;
mod cue;
mod engagement;
mod features;
mod journal;
mod leaning;
mod model;
mod odds;
mod own;
mod own_cue;
mod profile;
mod reception;
mod regions;
mod styles;
mod tally;
mod watch;
mod words;

pub use belief::{Belief, Feeling, Sign};
pub use beliefs::Beliefs;
pub use cue::{Cue, Rate};
pub use engagement::Engagement;
pub use features::FeatureBelief;
pub use own::{Catalogue, Gene, Kind, Offer, Opinions, Preferences};
pub use own_cue::OwnCue;
pub use reception::Reception;
pub use regions::Taste;
pub use watch::{Evidence, Scales, Watcher};

/// The most tallies that a taste keeps of themes, of traits and of items: enough for the largest set of themes.
pub const MAX_TALLIES: usize = crate::theme::MAX_THEMES * crate::theme::MAX_ENTRIES;
