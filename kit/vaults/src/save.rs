//! An expedition as a save of the digging game, whose attachment is a line that names the format, and then JSON.

use combinatory_search::play::Record;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use tile_world::Position;
use tile_world::game::Game;

use crate::expedition::State;
use crate::vault::FLOOR_SIDE;
use crate::{Expedition, Vault};

const MAGIC: &[u8] = b"combinatory-vaults ";
const FORMAT: &[u8] = b"2\n";
const FORMAT_1: &[u8] = b"1\n";

/// Further out than anybody digs, and so far from the edge of the plane that no sum about a vault overflows.
const MAX_DEPTH: u64 = 1 << 62;

/// Why a save is not an expedition that can go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is a save of another game, such as plain digging.
    #[error("it is not a game of vaults")]
    NoVaults,
    /// It comes from a later release.
    #[error("its vaults come from a later release")]
    NewerFormat,
    /// Its vaults cannot be read, or contradict the rest.
    #[error("its vaults are damaged: {0}")]
    Damaged(String),
}

impl Expedition {
    /// The world, with all else [attached](Game::attachment). Save it as any other [`Game`].
    pub fn to_save(&self) -> Game {
        let mut save = self.world.clone();
        let state = serde_json::to_vec(&self.state).expect("every key is a string");
        save.set_attachment([MAGIC, FORMAT, &state].concat());
        save
    }

    /// Whether a game is what [`to_save`](Self::to_save) gave.
    pub fn is_save(game: &Game) -> bool {
        game.attachment().starts_with(MAGIC)
    }

    /// Goes on from what [`to_save`](Self::to_save) gave, inside a vault too.
    ///
    /// # Errors
    /// If it is not an expedition, comes from a later release, or is damaged.
    pub fn resume(mut world: Game) -> Result<Self, SaveError> {
        let rest = world.attachment().strip_prefix(MAGIC).ok_or(SaveError::NoVaults)?;
        let state = if let Some(json) = rest.strip_prefix(FORMAT) {
            serde_json::from_slice(json)
        } else if let Some(json) = rest.strip_prefix(FORMAT_1) {
            read_format_1(json)
        } else {
            return Err(SaveError::NewerFormat);
        };
        let state = state.map_err(|error| SaveError::Damaged(error.to_string()))?;
        world.set_attachment(Vec::new());
        let mut expedition = Self { world, state, events: Vec::new() };
        expedition.check().map_err(|cause| SaveError::Damaged(cause.to_owned()))?;
        // The switch may have been thrown in the file, by a tool that knows only the digging game.
        expedition.set_learning(expedition.world.taste().is_learning());
        Ok(expedition)
    }

    /// Checks what the rules take on trust.
    fn check(&self) -> Result<(), &'static str> {
        let State { vaults, visit, opened, camp, .. } = &self.state;
        let (hearts, most) = self.hearts();
        let is_in_reach = |at: Position| at.x.unsigned_abs().max(at.y.unsigned_abs()) <= MAX_DEPTH;
        let is_sound = |vault: &Vault| {
            let board = vault.level.board();
            board.rows().max(board.cols()) <= FLOOR_SIDE && vault.level.target().is_some() && is_in_reach(vault.centre)
        };
        if !vaults.iter().all(is_sound) || !is_in_reach(*camp) {
            return Err("a vault has no room for its board, or no target");
        } else if !(1..=most).contains(&hearts) || *opened != vaults.iter().filter(|vault| vault.is_open()).count() {
            return Err("the hearts or the count of open vaults cannot be");
        }
        let Some(visit) = visit else { return Ok(()) };
        let vault = vaults.get(visit.vault).filter(|vault| !vault.is_open()).ok_or("the digger is in no shut vault")?;
        let round = vault.round();
        if round.game().route() != vault.record.route {
            return Err("a move in the vault is illegal");
        }
        if vault.position_of(round.game().cell()) != self.world.position() {
            return Err("the digger is not where its moves lead");
        }
        Ok(())
    }
}

/// Format 1 kept the moves and the last hint in the visit. They belong in the vault's record.
fn read_format_1(json: &[u8]) -> serde_json::Result<State> {
    #[derive(Deserialize)]
    struct OldVisit {
        vault: usize,
        side: Json,
        route: String,
        op: Json,
        bought: Option<OldHint>,
    }
    #[derive(Deserialize)]
    struct OldHint {
        after: String,
        /// The last of them names the move.
        clues: Vec<String>,
        next: String,
    }

    let mut state: Json = serde_json::from_slice(json)?;
    let Some(old) = Option::<OldVisit>::deserialize(&state["visit"])? else { return State::deserialize(state) };
    let mut record = json!({"route": old.route, "op": old.op});
    if let Some(mut hint) = old.bought {
        hint.clues.pop();
        record["hints"] = json!(1);
        record["paid"] = json!([{"after": hint.after, "next": hint.next}]);
        if hint.after == old.route {
            record["shown"] = json!({"after": hint.after, "next": hint.next, "clues": hint.clues});
        }
    }
    state["visit"] = json!({"vault": old.vault, "side": old.side});
    let mut state = State::deserialize(state)?;
    if let Some(vault) = state.vaults.get_mut(old.vault) {
        vault.record = Record::deserialize(record)?;
    }
    Ok(state)
}

/// A level as its share code, which is a tenth of its file and holds no solution.
pub(crate) mod share_code {
    use combinatory_core::Level;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&level.to_share_code())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        Level::from_share_code(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
