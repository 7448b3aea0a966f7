//! The game of vaults, for what is drawn over the picture and beside it.

use combinatory_core::{Cell, Op, Value};
use combinatory_search::Clue;
use combinatory_search::play::Round;
use combinatory_vaults::{Expedition, Gain, Vault};
use combinatory_words::{Catalogue, Message};
use schemars::JsonSchema;
use serde::Serialize;
use tile_world::terrain::{Scene, Tile, Visibility};
use tile_world::theme::Colour;
use tile_world::{Position, Rect};

use super::Point;
use crate::play::{Trail, tiles};

/// Hazards are marked this far from the digger, which is past the best lamp and across a usual screen.
const MARKED_RADIUS: u64 = 32;

/// A tile as `[x, y]` from the picture's corner. It may lie outside the picture.
pub type Spot = [i64; 2];

/// The state of a game of vaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct VaultsReport {
    /// What to do now, in English.
    pub prompt: String,
    /// The vaults that have been opened.
    pub opened: usize,
    /// What each vault of the run holds, in order. The run is won when as many are open.
    pub gains: Vec<String>,
    /// The digger's hearts.
    pub hearts: u8,
    /// The most that it can have.
    pub max_hearts: u8,
    /// Its ore, of all kinds.
    pub ore: u64,
    /// The ore that a hint costs.
    pub hint_price: u64,
    /// The centre of the vault that the compass points to.
    pub goal: Point,
    /// The shut vaults that have been seen, and reach into the picture.
    pub floors: Vec<VaultFloor>,
    /// The explored tiles near the digger that would hurt.
    pub hazards: Vec<Spot>,
    /// The puzzle in hand, inside a shut vault.
    pub attempt: Option<AttemptReport>,
    /// What is believed about the player as a solver, in English sentences.
    pub explanation: Vec<String>,
    /// How the run went, once it is won.
    pub result: Option<RunReport>,
    /// All that the player reads, for a catalogue to put into any language.
    pub says: VaultsSay,
}

/// The sentences of a game of vaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct VaultsSay {
    /// What to do now.
    pub prompt: Vec<Message>,
    /// How many vaults are open.
    pub progress: Message,
    /// For each of the run's gains, what it is and does.
    pub gains: Vec<Message>,
    /// What is believed about the player, as a solver and as a digger.
    pub beliefs: Vec<Message>,
}

/// A result to share. It gives away no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RunReport {
    /// A green square for each vault that was opened unaided, and a yellow one for each other.
    pub squares: String,
    /// Its figures, a line each.
    pub says: Vec<Message>,
}

/// The board on a vault's floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct VaultFloor {
    /// The middle of the vault.
    pub centre: Point,
    /// Where the board's top left cell lies.
    pub corner: Spot,
    /// Its tiles as decimals, row by row. A hole is empty.
    pub grid: Vec<Vec<String>>,
    /// Where a route begins.
    pub start: Cell,
    /// The value to finish on.
    pub target: Value,
    /// The whole bag.
    pub ops: Vec<Op>,
    /// How hard it is, from 0 to 100.
    pub rating: u32,
    /// The colour of its theme's rock, as `#rrggbb`.
    #[schemars(with = "Option<String>")]
    pub colour: Option<Colour>,
}

/// The puzzle in hand. It never holds a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AttemptReport {
    /// Its board.
    pub floor: VaultFloor,
    /// The player's value.
    pub value: Value,
    /// The operations not yet spent.
    pub bag: Vec<Op>,
    /// The one that the next step spends.
    pub op: Option<Op>,
    /// The moves so far.
    pub trail: Trail,
    /// Whether the prompt is a hint that has been paid for, so that asking again costs nothing.
    pub has_hint: bool,
    /// The tile that the hint says to step on, once it has told all.
    pub advised: Option<Cell>,
    /// The clue on show, with the cells that it marks and crosses out.
    pub clue: Option<Clue>,
}

impl VaultsReport {
    /// `scene` holds `area`, which is what the picture shows.
    pub(super) fn of(expedition: &Expedition, scene: &Scene, area: Rect, english: &Catalogue) -> Self {
        let (hearts, max_hearts) = expedition.hearts();
        let near = Rect::around(expedition.world().position(), MARKED_RADIUS).intersection(area);
        let hurts = |&tile: &Tile| tile.visibility() != Visibility::Unexplored && expedition.hazard(tile).is_some();
        let hazards = near.into_iter().flat_map(Rect::positions).filter_map(|at| scene.get(at)).filter(hurts);
        let puzzle = expedition.current_vault().zip(expedition.round());
        let shut = expedition.vaults(area).filter(|vault| !vault.is_open());
        let prompt = expedition.prompt();
        let beliefs = expedition.beliefs();
        Self {
            prompt: english.say_all(&prompt),
            opened: expedition.opened(),
            gains: Gain::RUN.iter().map(|gain| gain.name().to_owned()).collect(),
            hearts,
            max_hearts,
            ore: expedition.ore(),
            hint_price: expedition.hint_price(),
            goal: expedition.goal().into(),
            floors: shut.map(|vault| VaultFloor::of(vault, expedition, area)).collect(),
            hazards: hazards.map(|tile| spot(tile.position(), area)).collect(),
            attempt: puzzle.map(|(vault, round)| AttemptReport::of(&round, VaultFloor::of(vault, expedition, area))),
            explanation: beliefs.iter().map(|belief| english.say(belief)).collect(),
            result: expedition.result().map(|result| RunReport { squares: result.squares(), says: result.says() }),
            says: VaultsSay {
                prompt,
                progress: expedition.progress(),
                gains: (0..Gain::RUN.len()).map(|index| Gain::explain(index, expedition.opened())).collect(),
                beliefs: [beliefs, expedition.ground_beliefs()].concat(),
            },
        }
    }
}

impl VaultFloor {
    fn of(vault: &Vault, expedition: &Expedition, area: Rect) -> Self {
        let level = vault.level();
        Self {
            centre: vault.centre().into(),
            corner: spot(vault.position_of(Cell::new(0, 0)), area),
            grid: tiles(level.board()),
            start: level.start(),
            target: level.target().unwrap_or_default(),
            ops: level.bag().iter().collect(),
            rating: vault.rating(),
            colour: expedition.world().tile(vault.centre()).biome().map(|biome| biome.style().palette.rock),
        }
    }
}

impl AttemptReport {
    fn of(round: &Round, floor: VaultFloor) -> Self {
        let game = round.game();
        let hint = round.advice();
        Self {
            floor,
            value: game.value(),
            bag: game.bag().iter().collect(),
            op: round.op(),
            trail: game.into(),
            has_hint: hint.is_some(),
            advised: hint.as_ref().and_then(|hint| hint.cell),
            clue: hint.and_then(|hint| hint.clue),
        }
    }
}

fn spot(at: Position, area: Rect) -> Spot {
    [at.x.saturating_sub(area.min().x), at.y.saturating_sub(area.min().y)]
}
