//! The body of a save of format 1, which is read and never written. The order of the fields is the format.
//!
//! Its themes and styles are in the first packed layout, which [`Theme`] and [`Style`] read. Its taste is rewritten as a
//! profile of format 1, so that one migration serves profiles and saves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reader::{BodyReader, check_bag, ensure};
use crate::Position;
use crate::game::{Gear, State};
use crate::taste::{Taste, Watcher};
use crate::terrain::stored::{StoredBiome, ThemeTable};
use crate::terrain::{Ledger, Region, Terrain};
use crate::theme::{Effect, MAX_DOCUMENT_BYTES, MAX_ENTRIES, Style, Theme, Themes};
use crate::turn::Explorer;

/// Each thing in or near sight, the tiles visited in it, and the actions since it was seen. Nothing was learnt from
/// these, so they are read and dropped.
pub(super) type OpenEncounters<T> = Vec<(T, Vec<(i64, i64)>, u8)>;

#[derive(Deserialize)]
struct Head1 {
    seed: u64,
    is_adaptive: bool,
    themes: Vec<Theme>,
    taste: Profile1,
    _regions: OpenEncounters<Region>,
    _items: OpenEncounters<(Position, Region, String)>,
    position: Position,
    blows: Option<(Position, u8)>,
    effects: BTreeMap<Effect, u16>,
    bag: BTreeMap<String, u64>,
    actions: u64,
    encounters: u64,
}

#[derive(Deserialize)]
struct StoredBiome1 {
    theme: u8,
    variant: Option<Style>,
    drops: [u8; MAX_ENTRIES],
}

#[derive(Serialize, Deserialize)]
struct Profile1 {
    format: u64,
    learning: bool,
    encounters: u64,
    themes: BTreeMap<String, Tally1>,
    traits: BTreeMap<String, Tally1>,
    items: BTreeMap<String, Tally1>,
    variants: Vec<Variant1>,
}

#[derive(Serialize, Deserialize)]
struct Variant1 {
    theme: String,
    style: Style,
    tally: Tally1,
}

#[derive(Serialize, Deserialize)]
struct Tally1 {
    score: u16,
    verdicts: u32,
    retreats: u32,
    last: u64,
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let mut reader = BodyReader(bytes);
    let head: Head1 = reader.take_within(MAX_DOCUMENT_BYTES)?;
    ensure(head.themes.is_sorted_by_key(Theme::name), "its themes are out of order")?;
    let themes = Themes::new(head.themes).map_err(|error| error.to_string())?;
    let table = ThemeTable::new(&themes, Vec::new()).map_err(|error| error.to_string())?;
    let terrain = Terrain::new(head.seed, themes);
    let ledger = if head.is_adaptive { Ledger::new(terrain) } else { Ledger::fixed(terrain) };
    let biome = |old: StoredBiome1| {
        table.biome(StoredBiome { theme: old.theme.into(), variant: old.variant, drops: old.drops, ores: None })
    };
    let profile = serde_json::to_string(&head.taste).expect("every key is a string");
    let taste = Taste::from_json(&profile).map_err(|error| format!("in its taste, {error}"))?;
    let state = State {
        ledger: ledger.with_decided(reader.map(usize::MAX, biome)?),
        dug: reader.dug()?,
        explorer: Explorer::from_parts(taste, Watcher::default(), reader.explored()?, head.actions),
        placed: BTreeMap::new(),
        position: head.position,
        blows: head.blows,
        effects: head.effects,
        bag: check_bag(head.bag)?,
        encounters: head.encounters,
        gear: Gear::default(),
        attachment: Vec::new(),
    };
    reader.finish()?;
    Ok(state)
}
