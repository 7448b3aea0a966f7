//! Chunks outside a world: generated elsewhere, or taken out to be put back.

use std::{fmt, mem};

use super::contents::{self, Marks};
use super::coord::Position;
use super::node::{CHUNK_SIDE, CHUNK_TIER, CHUNK_TILES, Cells, chunk_area, locate, position_in};
use super::rect::Rect;
use super::source::Source;
use super::tier::Grid;
use super::world::World;

/// The place of a chunk: a tier-3 grid, whose 27×27 tiles are generated, stored and dropped together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct ChunkId(pub(super) Position);

impl ChunkId {
    /// The chunk that holds a tile.
    #[inline]
    pub fn containing(position: Position) -> Self {
        Self(locate(position).0)
    }

    /// The chunk with this [`index`](Self::index), if any of it is on the plane.
    pub fn at(index: Position) -> Option<Self> {
        Grid::at(CHUNK_TIER, index).map(|_| Self(index))
    }

    /// The chunks that overlap `area`, row by row.
    pub fn covering(area: Rect) -> impl Iterator<Item = Self> + Clone {
        area.coarsened::<CHUNK_SIDE>().positions().map(Self)
    }

    /// How many chunks it lies east and south of the one around the origin.
    pub const fn index(self) -> Position {
        self.0
    }

    /// The tiles that it covers, as far as the plane goes.
    pub fn area(self) -> Rect {
        chunk_area(self.0)
    }
}

impl fmt::Display for ChunkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the chunk from {}", self.area())
    }
}

/// The tiles of a chunk that is in no world, and which of them are [changed](World::changes).
///
/// It needs no world to be generated, so that can be done on another thread, with a copy of the source:
///
/// ```
/// use std::{sync::mpsc, thread};
/// use tile_world::{Chunk, ChunkId, Position, Rect, World};
///
/// let mut source = |at: Position| at.x ^ at.y;
/// let mut world = World::new(source);
/// let ahead = Rect::around(Position::new(500, 0), 40);
/// let wanted: Vec<_> = ChunkId::covering(ahead).filter(|&id| !world.has_chunk(id)).collect();
///
/// let (sender, finished) = mpsc::channel();
/// thread::spawn(move || wanted.into_iter().try_for_each(|id| sender.send(Chunk::generate(id, &mut source))));
///
/// // The game goes on, and may even get there first.
/// world.set(Position::new(500, 0), -1);
/// // A game would take what is ready in each frame, with `try_iter`.
/// finished.iter().for_each(|chunk| world.put_chunk(chunk));
/// assert_eq!((world.get(Position::new(500, 0)), world.get(Position::new(540, 1))), (Some(&-1), Some(&541)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk<T> {
    id: ChunkId,
    /// Those that hang over the edge of the plane stay `T::default()`.
    tiles: Box<[T]>,
    changed: Marks,
}

impl<T: Default> Chunk<T> {
    /// The chunk as `source` gives it, with no changes.
    pub fn generate(id: ChunkId, source: &mut impl Source<T>) -> Self {
        let mut chunk = Self::blank(id);
        contents::generate(&mut chunk.tiles, id.0, source);
        chunk
    }

    fn blank(id: ChunkId) -> Self {
        Self { id, tiles: (0..CHUNK_TILES).map(|_| T::default()).collect(), changed: Marks::ZERO }
    }
}

impl<T> Chunk<T> {
    /// Where it belongs.
    pub fn id(&self) -> ChunkId {
        self.id
    }

    /// The tile at a position in the world, if the chunk holds it.
    pub fn get(&self, position: Position) -> Option<&T> {
        self.offset_of(position).map(|offset| &self.tiles[offset])
    }

    /// The tile at a position in the world, if the chunk holds it. From now on it counts as changed.
    pub fn get_mut(&mut self, position: Position) -> Option<&mut T> {
        let offset = self.offset_of(position)?;
        self.changed.set(offset, true);
        Some(&mut self.tiles[offset])
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, &T)> {
        self.id.area().positions().map(|at| (at, &self.tiles[locate(at).1]))
    }

    /// The changed tiles, row by row.
    pub fn changes(&self) -> impl Iterator<Item = (Position, &T)> {
        self.changed.iter_ones().map(|offset| (position_in(self.id.0, offset), &self.tiles[offset]))
    }

    fn offset_of(&self, position: Position) -> Option<usize> {
        let (index, offset) = locate(position);
        (index == self.id.0).then_some(offset)
    }
}

impl<T, S> World<T, S> {
    /// Whether every tile of a chunk exists.
    pub fn has_chunk(&self, id: ChunkId) -> bool {
        self.arena.leaf_at(id.0).is_some_and(|leaf| self.arena.leaves[leaf].occupied == Cells::of_area(id.area()))
    }
}

impl<T: Default, S: Source<T>> World<T, S> {
    /// Takes a chunk out of the world with its changes, if any of it exists. Cursors stay valid.
    ///
    /// The world forgets it, and would generate it afresh. The chunk around the origin always exists, so that one is
    /// generated afresh at once.
    pub fn take_chunk(&mut self, id: ChunkId) -> Option<Chunk<T>> {
        let leaf = self.arena.leaf_at(id.0)?;
        let mut chunk = Chunk::blank(id);
        let (tiles, changed) = self.contents.leaf_mut(leaf);
        chunk.tiles.swap_with_slice(tiles);
        mem::swap(&mut chunk.changed, changed);
        if id.0 == Position::ORIGIN {
            self.contents.regenerate(leaf, id.area(), &mut self.source);
        } else {
            self.drop_leaf(leaf);
        }
        Some(chunk)
    }

    /// Makes all of a chunk exist, with these tiles and changes. The source is not asked for anything.
    ///
    /// A change that the world has made there meanwhile stays, unless the chunk has its own change to that tile.
    pub fn put_chunk(&mut self, chunk: Chunk<T>) {
        let leaf = self.munger().cover_blank(chunk.id.0);
        let (tiles, changed) = self.contents.leaf_mut(leaf);
        for (offset, tile) in chunk.tiles.into_iter().enumerate() {
            if chunk.changed[offset] || !changed[offset] {
                tiles[offset] = tile;
            }
        }
        *changed |= chunk.changed;
        self.contents.note(|news| news.refilled(leaf));
    }

    /// [Takes out](Self::take_chunk) a chunk that is not the one around the origin, and drops it.
    #[cfg(feature = "paging")]
    pub(crate) fn drop_chunk(&mut self, id: ChunkId) {
        if let Some(leaf) = self.arena.leaf_at(id.0) {
            self.drop_leaf(leaf);
        }
    }
}
