//! The body of a save of format 2. The order of the fields is the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reader::{Reader, check_bag, ensure};
use crate::game::observe::Observation;
use crate::game::{Gear, State};
use crate::taste::Taste;
use crate::terrain::Kind;
use crate::terrain::stored::LedgerHead;
use crate::theme::Effect;
use crate::{Position, sparse};

/// More than the largest taste, themes, tilesets and structures take together.
const MAX_HEAD_BYTES: usize = 3 << 20;

/// The part that stays small however long the game.
#[derive(Serialize, Deserialize)]
struct Head {
    ledger: LedgerHead,
    /// A profile, as JSON.
    taste: String,
    observation: Observation,
    position: Position,
    blows: Option<(Position, u8)>,
    effects: BTreeMap<Effect, u16>,
    bag: BTreeMap<String, u64>,
    actions: u64,
    encounters: u64,
    gear: Gear,
}

pub(super) fn encode(state: &State, bytes: Vec<u8>) -> Vec<u8> {
    let (ledger, regions) = state.ledger.to_stored();
    let head = Head {
        ledger,
        taste: serde_json::to_string(&state.taste).expect("every key is a string"),
        observation: state.observation.clone(),
        position: state.position,
        blows: state.blows,
        effects: state.effects.clone(),
        bag: state.bag.clone(),
        actions: state.actions,
        encounters: state.encounters,
        gear: state.gear,
    };
    let placed = sparse::Writer(state.placed.iter().map(|(&at, kind)| (at, kind)));
    let dug = sparse::Writer(state.dug.0.iter().map(|(&at, bits)| (at, bits.data)));
    let explored = sparse::Writer(state.explored.0.iter().map(|(&at, page)| (at, (page.grew, page.bits.data))));
    let body = (head, regions, placed, dug, explored, &state.attachment);
    postcard::to_extend(&body, bytes).expect("a vector has room for anything")
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let mut reader = Reader(bytes);
    let head: Head = reader.take_within(MAX_HEAD_BYTES)?;
    let (ledger, table) = head.ledger.check().map_err(|error| error.to_string())?;
    head.observation.check()?;
    let known = |kind| ensure(kind != Kind::Unknown, "a placed tile is of no kind").map(|()| kind);
    let state = State {
        ledger: ledger.with_decided(reader.map(usize::MAX, |entry| table.biome(entry))?),
        placed: reader.map(usize::MAX, known)?,
        dug: reader.dug()?,
        explored: reader.explored()?,
        attachment: reader.take::<&[u8]>()?.to_vec(),
        taste: Taste::from_json(head.taste.as_bytes()).map_err(|error| format!("in its taste, {error}"))?,
        observation: head.observation,
        position: head.position,
        blows: head.blows,
        effects: head.effects,
        bag: check_bag(head.bag)?,
        actions: head.actions,
        encounters: head.encounters,
        gear: head.gear,
    };
    reader.finish().map(|()| state)
}
