//! The digging game: a digger in a world that watches where it goes, and makes more of what it likes.
//!
//! It uses the rest of this crate through the public API alone, so it is also an example of how the parts fit. To build
//! on it, wrap it: read its [`Event`]s and [tiles](Game::tile), and answer with [`Game::place`], [`Game::set_gear`] and
//! the like. For other rules or tiles, make [the same call](crate::turn) on each turn as it does.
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
mod host;
mod landing;
mod setup;
mod steer;
mod view;

use std::collections::BTreeMap;

pub use event::{Action, Event};
pub use host::Gear;
pub use setup::Setup;
pub use steer::Press;

use crate::terrain::{Kind, Ledger, Region};
use crate::theme::{Biome, Effect};
use crate::turn::Explorer;
use crate::{Position, PositionSet};

/// A game in progress. It is made by [`Setup`], and played with [`Game::act`].
///
/// The same setup and calls always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    /// The region that the digger stands in.
    here: (Region, Biome),
    events: Vec<Event>,
}

/// All that a save must hold. The rest of a [`Game`] follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// Every region that play has exposed.
    pub ledger: Ledger,
    pub explorer: Explorer,
    /// What has been put in place of the terrain.
    pub placed: BTreeMap<Position, Kind>,
    /// The tiles, generated or placed, that the digger has broken or picked up.
    pub dug: PositionSet,
    pub position: Position,
    /// The tile last struck and not yet entered, and the blows that it has had.
    pub blows: Option<(Position, u8)>,
    /// The actions that each effect has left.
    pub effects: BTreeMap<Effect, u16>,
    pub bag: BTreeMap<String, u64>,
    pub encounters: u64,
    pub gear: Gear,
    pub attachment: Vec<u8>,
}

/// Two games are equal if every action from now on would go the same way in both.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for Game {}
