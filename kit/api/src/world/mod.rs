//! The tile world. A game of it is too large to go with each request, so the host keeps a [`WorldSession`], and asks it
//! for a frame at a time.

mod adventure;
mod picture;
mod point;
mod region;
mod report;
mod tiers;
mod turn;
mod vaults;

use std::fmt::Display;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::AreaTooLarge;
use tile_world::game::{Game, Setup};
use tile_world::simulate::Player;
use tile_world::terrain::Terrain;
use tile_world::theme::Themes;

pub use self::adventure::{Adventure, Line};
pub use self::picture::Viewport;
pub use self::point::Point;
pub use self::region::{Region, Tiles};
pub use self::report::{ActiveEffect, GameReport, Stock, ThemeReport};
pub use self::tiers::{Layer, Outline};
pub use self::turn::{Errand, Turn};
pub use self::vaults::{AttemptReport, Spot, VaultFloor, VaultsReport};
use crate::{Code, Error, Seed, entry};

/// Actions in one world's life, which bounds its memory and keeps its save within 16 MiB.
pub const MAX_WORLD_ACTIONS: u64 = 5_000_000;
/// Actions in one frame: a few milliseconds of play, so that a frame needs no cancelling.
pub const MAX_FRAME_ACTIONS: usize = 2_000;
/// The side of a frame's picture, in pixels: 16 MiB at most.
pub const MAX_FRAME_SIDE: u32 = 2048;

/// How a world begins.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Origin {
    /// Any whole number from 0.
    pub seed: Seed,
    /// Whether the player's taste decides its regions. If not, the seed alone does.
    pub adaptive: bool,
    /// Whether it is the game of puzzle vaults, rather than plain digging.
    #[serde(default)]
    pub vaults: bool,
}

/// A world in play.
#[derive(Debug)]
pub struct WorldSession {
    adventure: Adventure,
    /// The simulated player, which keeps its plans from one frame to the next.
    player: Option<Player>,
}

/// What a turn led to.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Frame {
    /// What the pixels show.
    pub picture: Picture,
    /// The grids of each tier, if they were asked for.
    pub layers: Option<Vec<Layer>>,
    /// The grids that the turn created near the digger.
    pub created: Vec<Outline>,
    /// The last few things that happened, in English.
    pub events: Vec<String>,
    /// The moves that lead to the tile asked about, or as near as sight allows. Play them all, and ask again.
    pub way: Option<String>,
    /// The state of the game.
    pub game: GameReport,
    /// The state of the vaults, in a world that has them.
    pub vaults: Option<VaultsReport>,
    /// The picture as RGBA, row by row.
    #[serde(skip)]
    pub pixels: Vec<u8>,
}

/// The tiles that a frame shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Picture {
    /// The top left one.
    pub origin: Point,
    /// How many there are across.
    pub width: u32,
    /// How many there are down.
    pub height: u32,
    /// The side of each, in pixels.
    pub scale: usize,
}

impl WorldSession {
    /// A new world.
    pub fn new(origin: &Origin) -> Self {
        let terrain = Terrain::new(origin.seed.0, Themes::built_in());
        let adjust = |setup: Setup| if origin.adaptive { setup } else { setup.fixed() };
        Adventure::begin(terrain, origin.vaults, adjust).expect("no structure is in a vault's way").into()
    }

    /// Takes up a save.
    ///
    /// # Errors
    /// If it is damaged, or comes from a later release.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |error: &dyn Display| Error::new(Code::BadFile, format!("cannot load this file: {error}"));
        let game = Game::from_bytes(bytes).map_err(|error| refuse(&error))?;
        Adventure::resume(game).map(Self::from).map_err(|error| refuse(&error))
    }

    /// The whole game as a save, with its vaults if it has any.
    pub fn save(&self) -> Vec<u8> {
        self.adventure.to_save().to_bytes()
    }

    /// The digging game, to look into.
    pub fn game(&self) -> &Game {
        self.adventure.world()
    }

    /// Plays a turn and shows the result.
    ///
    /// # Errors
    /// If the turn or the view is wrong or past a limit. No move has then been played.
    pub fn frame(&mut self, turn: &Turn, view: &Viewport) -> Result<Frame, Error> {
        let camera = view.camera()?;
        let news = turn.play(self)?;
        let (game, expedition) = (self.game(), self.adventure.expedition());
        let (area, mut pixels) = (camera.area(game.position()), Vec::new());
        let lit: Vec<_> = expedition.iter().flat_map(|all| all.vaults(area)).map(|vault| vault.room()).collect();
        camera.paint(game, area, &lit, &mut pixels)?;
        let (width, height) = (area.width() as u32, area.height() as u32);
        Ok(Frame {
            picture: Picture { origin: area.min().into(), width, height, scale: camera.scale() },
            layers: view.tiers.then(|| tiers::layers(game, area)),
            created: news.created.into_iter().map(tiers::outline).collect(),
            events: news.events.into(),
            way: view.towards.map(|goal| self.adventure.way_to(goal.into()).into_iter().map(turn::letter).collect()),
            game: GameReport::of(game)?,
            vaults: expedition.map(|expedition| VaultsReport::of(expedition, area)).transpose()?,
            pixels,
        })
    }
}

impl From<Game> for WorldSession {
    fn from(game: Game) -> Self {
        Adventure::Digging(game).into()
    }
}

impl From<Adventure> for WorldSession {
    fn from(adventure: Adventure) -> Self {
        Self { adventure, player: None }
    }
}

impl Frame {
    /// A line of JSON, and then the pixels.
    pub fn to_bytes(&self) -> Vec<u8> {
        [entry::to_json(self).as_bytes(), b"\n", &self.pixels].concat()
    }
}

impl From<AreaTooLarge> for Error {
    fn from(error: AreaTooLarge) -> Self {
        Self::new(Code::TooLarge, error)
    }
}
