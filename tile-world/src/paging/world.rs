//! Which chunks are in memory, and when they are read and written.

use std::collections::BTreeSet;
use std::{fmt, io};

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PagingError;
use super::encoding::Encoding;
use super::store::{self, Changes, Key, Store};
use crate::{AreaTooLarge, ChunkId, MAX_AREA_SIDE, News, Position, Rect, Source, World};
#[cfg(feature = "game")]
use crate::{
    terrain::{Ledger, Region, Terrain},
    theme::Biome,
    turn::{Explorer, Outcome, Turn},
};

/// The version of the keys and values.
const FORMAT: u16 = 2;
/// A square of 860 tiles a side, in about 1 MiB for each byte of a tile.
const DEFAULT_CAPACITY: usize = 1024;

/// A [`World`] whose changes are kept in a [`Store`]. Chunks are loaded as they are used, and when there are too many, those
/// used longest ago are written out and dropped.
///
/// Read it through [`world`](Self::world), where a tile exists if its chunk is loaded. Dropping it discards what has not
/// been committed.
pub struct PagedWorld<T, S, K> {
    /// Each chunk that exists here exists whole, with all its changes.
    world: World<T, S>,
    store: K,
    /// When each loaded chunk was last used, but for the one around the origin, which stays.
    last_used: FxHashMap<ChunkId, u64>,
    now: u64,
    capacity: usize,
    /// The loaded chunks that differ from what the store has.
    unwritten: BTreeSet<ChunkId>,
    /// The number of [`Key::Decisions`] in the store.
    decisions: u64,
    has_failed: bool,
}

impl<T: Default + Serialize + DeserializeOwned, S: Source<T>, K: Store> PagedWorld<T, S, K> {
    /// The world that was last committed to `store`, or a new one. The source must be the one that it had.
    ///
    /// Tiles are stored in [MessagePack](https://docs.rs/rmp-serde), by name. So an enum may gain variants, and a struct
    /// may gain fields that have a serde default. A world of format 1 is converted, and the next commit makes that last.
    /// Until then, its tile type must not change.
    pub fn open(mut source: S, mut store: K) -> Result<Self, PagingError> {
        let (format, decisions): (u16, u64) = Key::Head.read(&mut store)?.unwrap_or((FORMAT, 0));
        if !(1..=FORMAT).contains(&format) {
            let problem = format!("it has format {format}, and this version reads formats 1 to {FORMAT}");
            return Err(Key::Head.unreadable(problem));
        }
        // A world of format 2 has old chunks too, if it was committed before its store could list keys.
        store::convert_chunks::<T>(&mut store).map_err(PagingError::Store)?;
        for key in (0..decisions).map(Key::Decisions) {
            let bytes: Vec<u8> = key.read(&mut store)?.ok_or_else(|| key.unreadable("some are missing"))?;
            source.restore_decisions(&bytes).map_err(|problem| key.unreadable(problem))?;
        }
        let mut paged = Self {
            world: World::new(source),
            store,
            last_used: FxHashMap::default(),
            now: 0,
            capacity: DEFAULT_CAPACITY,
            unwritten: BTreeSet::new(),
            decisions,
            has_failed: false,
        };
        paged.read_chunk(ChunkId::containing(Position::ORIGIN))?;
        Ok(paged)
    }

    /// Sets how many chunks stay loaded, which is 1,024 unless told otherwise. One call may still load more.
    ///
    /// Make it twice the chunks that a frame uses. With less, loading one area may drop another that is still in use.
    #[must_use]
    pub fn with_capacity(self, chunks: usize) -> Self {
        Self { capacity: chunks, ..self }
    }

    /// The loaded chunks, to read, draw, walk a cursor over and ask questions of.
    pub fn world(&self) -> &World<T, S> {
        &self.world
    }

    /// Makes every tile of `area` exist in [`world`](Self::world). No side may be over [`MAX_AREA_SIDE`].
    pub fn load(&mut self, area: Rect) -> Result<(), PagingError> {
        AreaTooLarge::check(area, MAX_AREA_SIDE)?;
        self.now += 1;
        for id in ChunkId::covering(area).filter(|id| id.index() != Position::ORIGIN) {
            if !self.last_used.contains_key(&id) {
                self.read_chunk(id)?;
            }
            self.last_used.insert(id, self.now);
        }
        if self.last_used.len() > self.capacity { self.make_room() } else { Ok(()) }
    }

    /// A tile, which is loaded if need be.
    pub fn get(&mut self, position: Position) -> Result<&T, PagingError> {
        self.load(position.into())?;
        Ok(self.world.get(position).expect("it has just been loaded"))
    }

    /// A tile, which is loaded if need be, and from now on counts as changed.
    pub fn get_mut(&mut self, position: Position) -> Result<&mut T, PagingError> {
        self.load(position.into())?;
        self.unwritten.insert(ChunkId::containing(position));
        Ok(self.world.get_mut(position).expect("it has just been loaded"))
    }

    /// Changes a tile, and returns what it was.
    pub fn set(&mut self, position: Position, tile: T) -> Result<T, PagingError> {
        Ok(std::mem::replace(self.get_mut(position)?, tile))
    }

    /// Loads `area` and [reverts](World::revert) it. A chunk with no changes left takes no room in the store.
    pub fn revert(&mut self, area: Rect) -> Result<u64, PagingError> {
        self.load(area)?;
        self.unwritten.extend(ChunkId::covering(area).filter(|id| self.world.changes_in(id.area()).next().is_some()));
        Ok(self.world.revert(area))
    }

    /// The [news](World::take_news) of the loaded chunks. One that is loaded counts as created.
    pub fn take_news(&mut self) -> News {
        self.world.take_news()
    }

    /// What the game last stored under this name.
    pub fn record<V: DeserializeOwned>(&mut self, name: &str) -> Result<Option<V>, PagingError> {
        self.check()?;
        self.store.record(name)
    }

    /// Stores some of the game's own state, such as its players. The next commit makes it last, together with the tiles.
    ///
    /// A value that would not read back is refused.
    pub fn set_record<V: Serialize + DeserializeOwned>(&mut self, name: &str, value: &V) -> Result<(), PagingError> {
        let key = Key::Record(name);
        let encoded = key.encode::<V>(value)?;
        self.change_store(|store| key.write(store, Some(encoded)))
    }

    /// Makes the changes, the records and the source's [decisions](Source::take_decisions) last, all or none.
    pub fn commit(&mut self) -> Result<(), PagingError> {
        while let Some(&id) = self.unwritten.first() {
            self.write_chunk(id)?;
        }
        let decisions = self.world.source_mut().take_decisions();
        if !decisions.is_empty() {
            self.write_own(Key::Decisions(self.decisions), &decisions)?;
            self.decisions += 1;
        }
        self.write_own(Key::Head, &(FORMAT, self.decisions))?;
        self.change_store(K::commit)
    }

    /// Drops the chunks used longest ago, a quarter of the capacity at once, so that finding them costs little.
    fn make_room(&mut self) -> Result<(), PagingError> {
        let mut idle: Vec<_> =
            self.last_used.iter().map(|(&id, &used)| (used, id)).filter(|&(used, _)| used < self.now).collect();
        idle.sort_unstable();
        idle.truncate(self.last_used.len() - (self.capacity - self.capacity / 4));
        for (_, id) in idle {
            if self.unwritten.contains(&id) {
                self.write_chunk(id)?;
            }
            self.world.drop_chunk(id);
            self.last_used.remove(&id);
        }
        Ok(())
    }

    /// Loads a chunk whole, or not at all.
    fn read_chunk(&mut self, id: ChunkId) -> Result<(), PagingError> {
        self.check()?;
        let key = Key::Chunk(id);
        let area = id.area();
        let stored: Changes<T> = key.read(&mut self.store)?.unwrap_or_default();
        if stored.iter().any(|&(column, row, _)| u128::from(column) >= area.width() || u128::from(row) >= area.height())
        {
            return Err(key.unreadable("a tile lies outside it"));
        }
        self.world.munger().cover(area)?;
        self.world
            .extend(stored.into_iter().map(|(column, row, tile)| (area.min() + (column.into(), row.into()), tile)));
        Ok(())
    }

    fn write_chunk(&mut self, id: ChunkId) -> Result<(), PagingError> {
        let key = Key::Chunk(id);
        let corner = id.area().min();
        let changes = self.world.changes_in(id.area());
        let changes: Vec<_> =
            changes.map(|(at, tile)| ((at.x - corner.x) as u8, (at.y - corner.y) as u8, tile)).collect();
        let encoded = if changes.is_empty() { None } else { Some(key.encode::<Changes<T>>(&changes)?) };
        self.change_store(|store| key.write(store, encoded))?;
        self.unwritten.remove(&id);
        Ok(())
    }

    /// Writes one of the world's own values. They are in postcard in every format, so any version can read the head.
    fn write_own(&mut self, key: Key<'_>, value: &impl Serialize) -> Result<(), PagingError> {
        let bytes = postcard::to_allocvec(value).expect("it is numbers or bytes");
        self.change_store(|store| key.write(store, Some((Encoding::Postcard, bytes))))
    }

    /// A store that fails may have dropped its transaction. To go on would be to read old chunks, and commit half a world.
    fn change_store(&mut self, change: impl FnOnce(&mut K) -> io::Result<()>) -> Result<(), PagingError> {
        self.check()?;
        change(&mut self.store).inspect_err(|_| self.has_failed = true).map_err(PagingError::Store)
    }

    fn check(&self) -> Result<(), PagingError> {
        if self.has_failed { Err(PagingError::Abandoned) } else { Ok(()) }
    }
}

#[cfg(feature = "game")]
impl<T: Default + Serialize + DeserializeOwned, S: Source<T> + AsMut<Ledger>, K: Store> PagedWorld<T, S, K> {
    /// Like [`World::turn`], and loads the chunks under the view. A commit stores the regions decided since the last.
    pub fn turn(&mut self, explorer: &mut Explorer, turn: Turn<'_>) -> Result<Outcome, PagingError> {
        let outcome = self.world.turn_without_creating(explorer, turn)?;
        self.load(outcome.chunks_area())?;
        Ok(outcome)
    }

    /// Like [`World::expose`], and loads the area. A commit stores the regions decided since the last.
    pub fn expose(
        &mut self,
        area: Rect,
        choose: impl FnMut(Region, &Terrain) -> Biome,
    ) -> Result<Vec<Region>, PagingError> {
        let regions = self.world.decide(area, choose)?;
        self.load(area).map(|()| regions)
    }
}

impl<T, S, K> fmt::Debug for PagedWorld<T, S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loaded = self.last_used.len() + 1;
        let unwritten = self.unwritten.len();
        f.debug_struct("PagedWorld").field("loaded", &loaded).field("unwritten", &unwritten).finish_non_exhaustive()
    }
}
