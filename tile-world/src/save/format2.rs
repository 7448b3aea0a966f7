//! The head of a save of format 2, which is read and never written. The order of the fields is the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::format1::OpenEncounters;
use super::format3;
use super::reader::BodyReader;
use crate::Position;
use crate::game::{Gear, State};
use crate::taste::{Taste, Watcher};
use crate::terrain::Region;
use crate::terrain::stored::LedgerHead;
use crate::theme::Effect;

/// More than the largest taste, themes, tilesets and structures take together.
const MAX_HEAD_BYTES: usize = 3 << 20;

#[derive(Deserialize)]
struct Head2 {
    ledger: LedgerHead,
    /// A profile, as JSON.
    taste: String,
    _regions: OpenEncounters<Region>,
    watcher: Watcher<Region>,
    position: Position,
    blows: Option<(Position, u8)>,
    effects: BTreeMap<Effect, u16>,
    bag: BTreeMap<String, u64>,
    actions: u64,
    encounters: u64,
    gear: Gear,
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let mut reader = BodyReader(bytes);
    let old: Head2 = reader.take_within(MAX_HEAD_BYTES)?;
    let head = format3::Head {
        ledger: old.ledger,
        taste: Taste::from_json(&old.taste).map_err(|error| format!("in its taste, {error}"))?,
        watcher: old.watcher,
        position: old.position,
        blows: old.blows,
        effects: old.effects,
        bag: old.bag,
        actions: old.actions,
        encounters: old.encounters,
        gear: old.gear,
    };
    format3::decode_lists(head, reader)
}
