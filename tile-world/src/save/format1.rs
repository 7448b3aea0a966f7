//! The body of a save of format 1, which is read and never written. The order of the fields is the format.
//!
//! Its themes and taste are rewritten as JSON documents of format 1, so that one migration serves those and saves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reader::{Reader, check_bag, ensure};
use crate::Position;
use crate::game::{Gear, State};
use crate::taste::{Taste, Watcher};
use crate::terrain::stored::{StoredBiome, ThemeTable};
use crate::terrain::{Ledger, Region, Terrain};
use crate::theme::{Colour, Effect, Flora, MAX_DOCUMENT_BYTES, MAX_ENTRIES, Palette, Style, Texture, Themes};

/// Each thing in or near sight, the tiles visited in it, and the actions since it was seen. Nothing was learnt from
/// these, so they are read and dropped.
pub(super) type OpenEncounters<T> = Vec<(T, Vec<(i64, i64)>, u8)>;

#[derive(Deserialize)]
struct Head1 {
    seed: u64,
    is_adaptive: bool,
    themes: Vec<Theme1>,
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
    variant: Option<Style1>,
    drops: [u8; MAX_ENTRIES],
}

impl From<StoredBiome1> for StoredBiome {
    fn from(StoredBiome1 { theme, variant, drops }: StoredBiome1) -> Self {
        Self { theme: theme.into(), variant: variant.map(Style::from), drops, ores: None }
    }
}

#[derive(Serialize, Deserialize)]
struct Theme1 {
    name: String,
    traits: Vec<String>,
    style: Style1,
    ores: Vec<Deposit1>,
    items: Vec<Deposit1>,
}

#[derive(Serialize, Deserialize)]
struct Deposit1 {
    name: String,
    colour: Colour,
    weight: u8,
    effect: Option<Effect>,
}

#[derive(Serialize, Deserialize)]
struct Style1 {
    palette: Palette,
    texture: Texture,
    flora: Flora,
    openness: u8,
    tunnels: u8,
    pools: u8,
    growth: u8,
    richness: u8,
    hardness: u8,
    light: u8,
    slipperiness: u8,
}

impl From<Style1> for Style {
    fn from(old: Style1) -> Self {
        let Style1 {
            palette,
            texture,
            flora,
            openness,
            tunnels,
            pools,
            growth,
            richness,
            hardness,
            light,
            slipperiness,
        } = old;
        Self {
            palette,
            texture,
            flora,
            openness,
            tunnels,
            pools,
            growth,
            richness,
            hardness,
            light,
            slipperiness,
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
struct ThemeFile1 {
    format: u64,
    themes: Vec<Theme1>,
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
    style: Style1,
    tally: Tally1,
}

#[derive(Serialize, Deserialize)]
struct Tally1 {
    score: u16,
    verdicts: u32,
    retreats: u32,
    last: u64,
}

fn json(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("every key is a string")
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let mut reader = Reader(bytes);
    let head: Head1 = reader.take_within(MAX_DOCUMENT_BYTES)?;
    ensure(head.themes.is_sorted_by_key(|theme| &theme.name), "its themes are out of order")?;
    let themes =
        Themes::from_json(&json(&ThemeFile1 { format: 1, themes: head.themes })).map_err(|error| error.to_string())?;
    let table = ThemeTable::new(&themes, Vec::new()).map_err(|error| error.to_string())?;
    let terrain = Terrain::new(head.seed, themes);
    let ledger = if head.is_adaptive { Ledger::new(terrain) } else { Ledger::fixed(terrain) };
    let state = State {
        ledger: ledger.with_decided(reader.map(usize::MAX, |stored: StoredBiome1| table.biome(stored.into()))?),
        dug: reader.dug()?,
        explored: reader.explored()?,
        placed: BTreeMap::new(),
        taste: Taste::from_json(&json(&head.taste)).map_err(|error| format!("in its taste, {error}"))?,
        watcher: Watcher::default(),
        position: head.position,
        blows: head.blows,
        effects: head.effects,
        bag: check_bag(head.bag)?,
        actions: head.actions,
        encounters: head.encounters,
        gear: Gear::default(),
        attachment: Vec::new(),
    };
    reader.finish().map(|()| state)
}
