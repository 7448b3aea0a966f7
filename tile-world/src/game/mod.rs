//! The digging game: a digger in a world that watches where it goes, and makes more of what it likes.
//!
//! ```
//! use tile_world::game::{Action, Setup};
//! use tile_world::terrain::{Kind, Visibility};
//! use tile_world::{Direction, Position, Rect};
//!
//! let mut game = Setup::new(7).begin();
//! for _ in 0..200 {
//!     game.act(Action::Go(Direction::East));
//! }
//! let scene = game.look(Rect::around(game.position(), 100))?;
//! assert_eq!(scene.get(game.position()).unwrap().visibility(), Visibility::InSight);
//! // Nobody has been this way, so what lies here is still to be decided.
//! assert_eq!(scene.get(Position::new(game.position().x, 100)).unwrap().kind(), Kind::Unknown);
//! # Ok::<(), tile_world::AreaTooLarge>(())
//! ```

mod act;
mod event;
pub(crate) mod mask;
mod setup;
mod sight;
mod view;

use std::collections::BTreeMap;

pub use event::{Action, Event};
use mask::{Explored, Mask};
pub use setup::Setup;
use sight::Sight;

use crate::taste::{Observer, Taste};
use crate::terrain::{Region, Sample, Sampler, Terrain};
use crate::theme::{Biome, Effect};
use crate::{Digger, Position, World};

/// A game in progress. It is made by [`Setup`], and changed only by [`Game::act`] and through [`Game::taste_mut`].
///
/// The same setup and actions always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    /// The samples near the digger. Nothing is ever written to it, so all of it can be evicted.
    world: World<Sample, Sampler>,
    digger: Digger,
    sight: Sight,
    /// The region that the digger stands in.
    here: (Region, Biome),
    events: Vec<Event>,
}

/// All that a save must hold. The rest of a [`Game`] follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub terrain: Terrain,
    pub is_adaptive: bool,
    pub taste: Taste,
    /// Every region that play has exposed. An entry is never changed or removed.
    pub ledger: BTreeMap<Region, Biome>,
    /// The tiles that the digger has broken or picked up.
    pub dug: Mask,
    pub explored: Explored,
    /// The open encounters with regions.
    pub regions: Observer<(i64, i64)>,
    /// The items that have been seen, and neither picked up nor left behind yet.
    pub items: Observer<Sighting>,
    pub position: Position,
    /// The tile last struck and not yet entered, and the blows that it has had.
    pub blows: Option<((i64, i64), u8)>,
    /// The actions that each effect has left.
    pub effects: BTreeMap<Effect, u16>,
    pub bag: BTreeMap<String, u64>,
    pub actions: u64,
    pub encounters: u64,
}

/// An item that has come into sight.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Sighting {
    at: (i64, i64),
    region: (i64, i64),
    name: String,
}

/// The form in which positions are stored, since the container's types do not depend on serde.
pub(crate) fn pair(at: Position) -> (i64, i64) {
    (at.x, at.y)
}

/// Two games are equal if every action from now on would go the same way in both.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for Game {}
