//! The contents of a save, in postcard. The order of the fields is the format.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Position;
use crate::game::mask::{Explored, MAX_EXPLORED_PAGES, Mask, Page};
use crate::game::{Sighting, State, pair};
use crate::taste::{Observer, Profile, Taste};
use crate::terrain::{Region, Terrain};
use crate::theme::{Biome, Effect, MAX_DOCUMENT_BYTES, MAX_ENTRIES, Style, Theme, Themes, document};

/// More open encounters than this could never be in or near sight at once. Each costs time at every action.
const MAX_OPEN: usize = 256;

/// The part that stays small however long the game. It is read from a bounded slice, which bounds what it allocates.
#[derive(Serialize, Deserialize)]
struct Head {
    seed: u64,
    is_adaptive: bool,
    themes: Vec<Theme>,
    taste: Profile,
    regions: Observer<(i64, i64)>,
    items: Observer<Sighting>,
    position: (i64, i64),
    blows: Option<((i64, i64), u8)>,
    effects: BTreeMap<Effect, u16>,
    bag: BTreeMap<String, u64>,
    actions: u64,
    encounters: u64,
}

#[derive(Serialize, Deserialize)]
struct LedgerEntry {
    /// The index of the theme, in order of name.
    theme: u8,
    variant: Option<Style>,
    drops: [u8; MAX_ENTRIES],
}

/// Values by position, in ascending order, each position written as its offset from the one before.
#[derive(Serialize, Deserialize)]
struct Sparse<T>(Vec<((i64, i64), T)>);

impl<T> Sparse<T> {
    fn new(entries: impl Iterator<Item = (Position, T)>) -> Self {
        let mut last = Position::ORIGIN;
        let offsets = entries.map(|(at, value)| {
            let from = std::mem::replace(&mut last, at);
            ((at.x.wrapping_sub(from.x), at.y.wrapping_sub(from.y)), value)
        });
        Self(offsets.collect())
    }

    fn into_map<K: Ord, V>(
        self,
        mut convert: impl FnMut(Position, T) -> Result<(K, V), String>,
    ) -> Result<BTreeMap<K, V>, String> {
        let mut last: Option<Position> = None;
        let entries = self.0.into_iter().map(|((dx, dy), value)| {
            let from = last.unwrap_or(Position::ORIGIN);
            let at = Position::new(from.x.wrapping_add(dx), from.y.wrapping_add(dy));
            if last.replace(at).is_some_and(|last| last >= at) {
                return Err("its positions are out of order".to_owned());
            }
            convert(at, value)
        });
        entries.collect()
    }
}

pub(super) fn encode(state: &State, bytes: Vec<u8>) -> Vec<u8> {
    let themes = state.terrain.themes();
    let head = Head {
        seed: state.terrain.seed(),
        is_adaptive: state.is_adaptive,
        themes: themes.iter().cloned().collect(),
        taste: state.taste.profile().clone(),
        regions: state.regions.clone(),
        items: state.items.clone(),
        position: pair(state.position),
        blows: state.blows,
        effects: state.effects.clone(),
        bag: state.bag.clone(),
        actions: state.actions,
        encounters: state.encounters,
    };
    let ledger = Sparse::new(state.ledger.iter().map(|(region, biome)| {
        let theme = themes.index_of(biome.theme().name()).expect("the ledger holds the game's own themes") as u8;
        (region.0, LedgerEntry { theme, variant: biome.is_variant().then_some(biome.style), drops: biome.drops })
    }));
    let dug = Sparse::new(state.dug.0.iter().map(|(&at, bits)| (at, bits.data)));
    let explored = Sparse::new(state.explored.0.iter().map(|(&at, page)| (at, (page.grew, page.bits.data))));
    postcard::to_extend(&(head, ledger, dug, explored), bytes).expect("a vector has room for anything")
}

/// Reads a body, and checks all that the game would otherwise take on trust. A checksum is no proof of good faith.
pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let window = &bytes[..bytes.len().min(MAX_DOCUMENT_BYTES)];
    let (head, unread): (Head, _) = take(window)?;
    let (ledger, rest): (Sparse<LedgerEntry>, _) = take(&bytes[window.len() - unread.len()..])?;
    let (dug, rest): (Sparse<[u32; 2]>, _) = take(rest)?;
    let (explored, rest): (Sparse<(u64, [u32; 32])>, _) = take(rest)?;

    ensure(rest.is_empty(), "there are bytes after its last part")?;
    ensure(explored.0.len() <= MAX_EXPLORED_PAGES, "it has too much explored ground")?;
    ensure(head.regions.open().len().max(head.items.open().len()) <= MAX_OPEN, "it has too many open encounters")?;
    ensure(head.themes.is_sorted_by_key(Theme::name), "its themes are out of order")?;
    head.bag.keys().try_for_each(|name| document::check_name(name))?;
    let themes = Themes::new(head.themes).map_err(|error| error.to_string())?;
    Ok(State {
        ledger: ledger.into_map(|at, entry| Ok((Region(at), entry.into_biome(&themes)?)))?,
        dug: Mask(dug.into_map(|at, words| Ok((at, words.into())))?),
        explored: Explored(explored.into_map(|at, (grew, words)| Ok((at, Page { grew, bits: words.into() })))?),
        terrain: Terrain::new(head.seed, themes),
        is_adaptive: head.is_adaptive,
        taste: Taste::from_profile(head.taste).map_err(|error| format!("in its taste, {error}"))?,
        regions: head.regions,
        items: head.items,
        position: head.position.into(),
        blows: head.blows,
        effects: head.effects,
        bag: head.bag,
        actions: head.actions,
        encounters: head.encounters,
    })
}

impl LedgerEntry {
    fn into_biome(self, themes: &Themes) -> Result<Biome, String> {
        ensure(usize::from(self.theme) < themes.len(), "a region is of a theme that it does not have")?;
        let plain = themes.biome_at(self.theme.into());
        let (style, (weights, spare)) =
            (self.variant.unwrap_or(plain.style), self.drops.split_at(plain.theme().items().len()));
        ensure(spare.iter().all(|&weight| weight == 0), "a region has items that its theme does not")?;
        plain.with_style(style).and_then(|biome| biome.with_drops(weights)).map_err(|error| error.to_string())
    }
}

fn take<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), String> {
    postcard::take_from_bytes(bytes).map_err(|error| format!("its contents cannot be read ({error})").to_lowercase())
}

fn ensure(holds: bool, problem: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}
