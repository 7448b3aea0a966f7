//! The world and its file.

use std::path::Path;

use tile_world::Position;
use tile_world::paging::{Database, PagedWorld, Store};
use tile_world::terrain::{Ledger, Terrain};
use tile_world::theme::Themes;

use crate::block::Block;

/// Our own blocks over adaptive terrain, with every edit paged to a file.
pub type Caves = PagedWorld<Block, Ledger, Database>;

/// A frame uses at most 16 chunks. So few stay loaded that a short walk shows the paging at work.
const LOADED_CHUNKS: usize = 40;

/// The caves in a file, which are those of `seed` if it is new.
pub fn open(path: &Path, seed: u64) -> anyhow::Result<Caves> {
    let mut store = Database::open(path)?;
    let seed = store.record("seed")?.unwrap_or(seed);
    let themes = Themes::from_json(include_str!("../content/themes.json"))?;
    let terrain = Terrain::new(seed, themes).with_structures([include_str!("../content/shrine.txt").parse()?])?;
    let mut caves = PagedWorld::open(Ledger::new(terrain), store)?.with_capacity(LOADED_CHUNKS);
    caves.set_record("seed", &seed)?;
    Ok(caves)
}

/// A block, which is unknown if it is not loaded.
pub fn block(caves: &Caves, at: Position) -> Block {
    caves.world().get(at).copied().unwrap_or_default()
}
