//! The tiles themselves, a leaf at a time, and which of them the game has changed.

use std::ops::Range;

use bitvec::BitArr;

use super::coord::Position;
use super::news::PendingNews;
use super::node::{CHUNK_ROW, CHUNK_TILES, Leaf, chunk_area, locate};
use super::pool::{Id, heap_bytes, reserve_gently};
use super::rect::Rect;
use super::source::Source;

/// A bit for each tile of a leaf.
pub(crate) type Marks = BitArr!(for CHUNK_TILES, in u32);

/// Runs parallel to the arena's pool of leaves.
#[derive(Clone)]
pub(crate) struct Contents<T> {
    tiles: Vec<T>,
    changed: Vec<Marks>,
    /// There is none until the game first asks for news.
    pub news: Option<Box<PendingNews>>,
}

impl<T> Contents<T> {
    pub fn new() -> Self {
        Self { tiles: Vec::new(), changed: Vec::new(), news: None }
    }

    #[inline]
    pub fn note(&mut self, write: impl FnOnce(&mut PendingNews)) {
        if let Some(news) = &mut self.news {
            write(news);
        }
    }

    #[inline]
    pub fn tile(&self, leaf: Id<Leaf>, offset: usize) -> &T {
        &self.tiles[leaf.index() * CHUNK_TILES + offset]
    }

    #[inline]
    pub fn tile_mut(&mut self, leaf: Id<Leaf>, offset: usize) -> &mut T {
        self.changed[leaf.index()].data[offset / 32] |= 1 << (offset % 32);
        self.note(|news| news.changed(leaf, offset..offset + 1));
        &mut self.tiles[leaf.index() * CHUNK_TILES + offset]
    }

    #[inline]
    pub fn leaf(&self, leaf: Id<Leaf>) -> &[T] {
        &self.tiles[span(leaf)]
    }

    /// Some tiles of a leaf, which now count as changed.
    pub fn run_mut(&mut self, leaf: Id<Leaf>, run: Range<usize>) -> &mut [T] {
        self.changed[leaf.index()][run.clone()].fill(true);
        self.note(|news| news.changed(leaf, run.clone()));
        &mut self.tiles[span(leaf)][run]
    }

    pub fn changed_offsets(&self, leaf: Id<Leaf>) -> impl Iterator<Item = usize> {
        self.changed[leaf.index()].iter_ones()
    }

    pub fn is_touched(&self, leaf: Id<Leaf>) -> bool {
        self.changed[leaf.index()].data != Marks::ZERO.data
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.tiles) + heap_bytes(&self.changed) + self.news.as_deref().map_or(0, PendingNews::heap_bytes)
    }

    /// All of a leaf. The caller answers for the news.
    pub fn leaf_mut(&mut self, leaf: Id<Leaf>) -> (&mut [T], &mut Marks) {
        (&mut self.tiles[span(leaf)], &mut self.changed[leaf.index()])
    }
}

impl<T: Default> Contents<T> {
    /// Makes room for a leaf that is new. Its tiles are `T::default()`.
    pub fn allocate(&mut self, leaf: Id<Leaf>, index: Position) {
        if leaf.index() == self.changed.len() {
            reserve_gently(&mut self.changed, 1);
            self.changed.push(Marks::ZERO);
            reserve_gently(&mut self.tiles, CHUNK_TILES);
            self.tiles.resize_with(self.tiles.len() + CHUNK_TILES, T::default);
        }
        self.note(|news| news.created(leaf, index));
    }

    /// Has `source` fill a leaf that has just been allocated.
    pub fn generate(&mut self, leaf: Id<Leaf>, index: Position, source: &mut impl Source<T>) {
        generate(&mut self.tiles[span(leaf)], index, source);
    }

    /// Has `source` fill a part of a leaf, and keeps the changed tiles.
    pub fn regenerate(&mut self, leaf: Id<Leaf>, part: Rect, source: &mut impl Source<T>) {
        let (tiles, changed) = self.leaf_mut(leaf);
        for (offset, tile) in supply(part, source).filter(|&(offset, _)| !changed[offset]) {
            tiles[offset] = tile;
        }
        self.note(|news| news.refilled(leaf));
    }

    /// Drops the tiles of a leaf, with whatever they own.
    pub fn clear(&mut self, leaf: Id<Leaf>, index: Position) {
        self.tiles[span(leaf)].fill_with(T::default);
        self.changed[leaf.index()] = Marks::ZERO;
        self.note(|news| news.dropped(leaf, index));
    }
}

/// Has `source` fill the default tiles of the leaf with this index, as far as the plane goes.
pub(crate) fn generate<T: Default>(tiles: &mut [T], index: Position, source: &mut impl Source<T>) {
    let area = chunk_area(index);
    if area.width() * area.height() == CHUNK_TILES as u128 {
        source.fill(area, tiles);
    } else {
        supply(area, source).for_each(|(offset, tile)| tiles[offset] = tile);
    }
}

/// What `source` gives for a rectangle that lies within one leaf, each tile with its offset there.
pub(crate) fn supply<T: Default, S: Source<T>>(
    part: Rect,
    source: &mut S,
) -> impl Iterator<Item = (usize, T)> + use<T, S> {
    let mut fresh = Vec::new();
    fresh.resize_with((part.width() * part.height()) as usize, T::default);
    source.fill(part, &mut fresh);
    runs(part).flatten().zip(fresh)
}

#[inline]
fn span(leaf: Id<Leaf>) -> Range<usize> {
    leaf.index() * CHUNK_TILES..(leaf.index() + 1) * CHUNK_TILES
}

/// The offsets of each row of a rectangle that lies within one leaf.
#[inline]
pub(crate) fn runs(part: Rect) -> impl Iterator<Item = Range<usize>> {
    let first = locate(part.min()).1;
    let width = part.width() as usize;
    (0..part.height() as usize).map(move |row| first + row * CHUNK_ROW).map(move |start| start..start + width)
}
