//! The tile world. A game of it is too large to go with each request, so the host keeps a [`WorldSession`], and asks it
//! for a frame at a time.

mod adventure;
mod art_cache;
mod content;
pub(crate) mod own;
mod params;
mod picture;
mod point;
mod region;
mod report;
mod tiers;
mod turn;
mod vaults;
mod walk;

use std::fmt::Display;

use combinatory_vaults::NoWay;
use combinatory_words::{Catalogue, Message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::AreaTooLarge;
use tile_world::game::Game;
use tile_world::simulate::Player;

pub use self::adventure::{Adventure, Line};
use self::art_cache::ArtCache;
pub use self::content::Content;
pub use self::own::TileWorld;
pub use self::params::read_params;
pub use self::picture::Viewport;
pub use self::point::Point;
pub use self::region::{Region, Tiles};
pub use self::report::{ActiveEffect, GameReport, Stock, ThemeReport};
pub use self::tiers::{Layer, Outline};
pub use self::turn::{Simulation, Turn};
pub use self::vaults::{AttemptReport, RunReport, Spot, VaultFloor, VaultsReport, VaultsSay};
use self::walk::Walk;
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
    walk: Walk,
    art: ArtCache,
    english: Catalogue,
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
    /// The same, for a catalogue to put into any language.
    pub says: Vec<Message>,
    /// The next moves on the way to the tile asked about. Play them all, and ask again. In the game of vaults none of them
    /// hurts, and if there are none short of the tile, `events` says why.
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
        Content::default().begin(origin).expect("no structure is in a vault's way").into()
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
        view.check()?;
        let mut news = turn.play(self)?;
        let way = view.towards.map(|goal| self.plan_way(goal, turn, &mut news));

        let game = self.adventure.world();
        let expedition = self.adventure.expedition();
        let area = view.area(game.position());
        let scale = view.scale(game.themes());
        // A tile's art depends on its neighbours.
        let scene = game.look(if view.art { area.grown(1) } else { area })?;
        let rooms: Vec<_> = expedition.iter().flat_map(|all| all.vaults(area)).map(|vault| vault.room()).collect();
        let (width, height) = (area.width() as u32, area.height() as u32);
        Ok(Frame {
            picture: Picture { origin: area.min().into(), width, height, scale },
            layers: view.tiers.then(|| tiers::layers(game, area)),
            created: news.created.into_iter().map(tiers::outline).collect(),
            events: news.events.iter().map(|message| self.english.say(message)).collect(),
            says: news.events.into(),
            way,
            game: GameReport::of(game),
            vaults: expedition.map(|expedition| VaultsReport::of(expedition, &scene, area, &self.english)),
            pixels: view.paint(scene, area, scale, &rooms, &mut self.art),
        })
    }

    /// The letters of the next moves towards `goal`. If there is no way, the news says why.
    fn plan_way(&mut self, goal: Point, turn: &Turn, news: &mut turn::News) -> String {
        match self.adventure.way_to(goal.into()) {
            Ok(moves) => {
                self.walk.plan(self.adventure.world().position(), goal.into(), &moves);
                return moves.into_iter().map(turn::letter).collect();
            }
            // The walk has just led through a door, and needs no excuse.
            Err(NoWay::InVault) if !turn.moves.is_empty() => {}
            Err(reason) => news.tell([reason.says()]),
        }
        String::new()
    }
}

impl From<Game> for WorldSession {
    fn from(game: Game) -> Self {
        Adventure::Digging(game).into()
    }
}

impl From<Adventure> for WorldSession {
    fn from(adventure: Adventure) -> Self {
        Self { adventure, player: None, walk: Walk::default(), art: ArtCache::default(), english: Catalogue::english() }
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
