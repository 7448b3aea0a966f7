//! The body of a save of format 3: a head in JSON, then the lists that grow with the game.
//!
//! The head can gain a field that has a serde default. The lists are in postcard, where the order of the fields is the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reader::{BodyReader, check_bag, ensure};
use crate::game::{Gear, State};
use crate::taste::{Taste, Watcher};
use crate::terrain::stored::LedgerHead;
use crate::terrain::{Kind, Region};
use crate::theme::Effect;
use crate::turn::Explorer;
use crate::{Position, sparse};

/// More than the largest taste, themes, tilesets and structures take together.
const MAX_HEAD_BYTES: usize = 8 << 20;

/// The part that stays small however long the game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Head {
    pub ledger: LedgerHead,
    pub taste: Taste,
    pub watcher: Watcher<Region>,
    pub position: Position,
    pub blows: Option<(Position, u8)>,
    pub effects: BTreeMap<Effect, u16>,
    pub bag: BTreeMap<String, u64>,
    pub actions: u64,
    pub encounters: u64,
    pub gear: Gear,
}

pub(super) fn encode(state: &State, bytes: Vec<u8>) -> Vec<u8> {
    let (ledger, regions) = state.ledger.to_stored();
    let head = Head {
        ledger,
        taste: state.explorer.taste.clone(),
        watcher: state.explorer.watcher.clone(),
        position: state.position,
        blows: state.blows,
        effects: state.effects.clone(),
        bag: state.bag.clone(),
        actions: state.explorer.turns,
        encounters: state.encounters,
        gear: state.gear,
    };
    let head = serde_json::to_string(&head).expect("every key is a string");
    let placed = sparse::Writer(state.placed.iter().map(|(&at, kind)| (at, kind)));
    let dug = sparse::Writer(state.dug.0.iter().map(|(&at, bits)| (at, bits.data)));
    let body = (head, regions, placed, dug, &state.explorer.explored, &state.attachment);
    postcard::to_extend(&body, bytes).expect("a vector has room for anything")
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let mut reader = BodyReader(bytes);
    let head: &str = reader.take_within(MAX_HEAD_BYTES)?;
    // The parser's message can quote the file.
    let head = serde_json::from_str(head).map_err(|error| error.to_string().replace(char::is_control, "?"))?;
    decode_lists(head, reader)
}

/// Reads all that follows the head, which is the same in format 2.
pub(super) fn decode_lists(head: Head, mut reader: BodyReader<'_>) -> Result<State, String> {
    let (ledger, table) = head.ledger.check().map_err(|error| error.to_string())?;
    let known = |kind| ensure(kind != Kind::Unknown, "a placed tile is of no kind").map(|()| kind);
    let state = State {
        ledger: ledger.with_decided(reader.map(usize::MAX, |stored| table.biome(stored))?),
        placed: reader.map(usize::MAX, known)?,
        dug: reader.dug()?,
        explorer: Explorer::from_parts(head.taste, head.watcher, reader.explored()?, head.actions),
        attachment: reader.take::<&[u8]>()?.to_vec(),
        position: head.position,
        blows: head.blows,
        effects: head.effects,
        bag: check_bag(head.bag)?,
        encounters: head.encounters,
        gear: head.gear,
    };
    reader.finish()?;
    Ok(state)
}
