//! The tiles themselves, a brick at a time, and which of them the game has changed.

use std::ops::Range;

use bitvec::BitArr;

use super::coord::Position;
use super::news::Journal;
use super::node::{BRICK_ROW, BRICK_TILES, Brick, brick_area, locate};
use super::pool::{Id, heap_bytes, reserve_gently};
use super::rect::Rect;
use super::source::Source;

/// A bit for each tile of a brick.
pub(crate) type Marks = BitArr!(for BRICK_TILES, in u32);

/// Runs parallel to the arena's pool of bricks.
#[derive(Clone)]
pub(crate) struct Store<T> {
    tiles: Vec<T>,
    changed: Vec<Marks>,
    /// There is none until the game first asks for news.
    pub journal: Option<Box<Journal>>,
}

impl<T> Store<T> {
    pub fn new() -> Self {
        Self { tiles: Vec::new(), changed: Vec::new(), journal: None }
    }

    #[inline]
    pub fn note(&mut self, write: impl FnOnce(&mut Journal)) {
        if let Some(journal) = &mut self.journal {
            write(journal);
        }
    }

    #[inline]
    pub fn tile(&self, brick: Id<Brick>, offset: usize) -> &T {
        &self.tiles[brick.index() * BRICK_TILES + offset]
    }

    #[inline]
    pub fn tile_mut(&mut self, brick: Id<Brick>, offset: usize) -> &mut T {
        self.changed[brick.index()].data[offset / 32] |= 1 << (offset % 32);
        self.note(|journal| journal.changed(brick, offset..offset + 1));
        &mut self.tiles[brick.index() * BRICK_TILES + offset]
    }

    #[inline]
    pub fn brick(&self, brick: Id<Brick>) -> &[T] {
        &self.tiles[span(brick)]
    }

    /// Some tiles of a brick, which now count as changed.
    pub fn run_mut(&mut self, brick: Id<Brick>, run: Range<usize>) -> &mut [T] {
        self.changed[brick.index()][run.clone()].fill(true);
        self.note(|journal| journal.changed(brick, run.clone()));
        &mut self.tiles[span(brick)][run]
    }

    pub fn changed_offsets(&self, brick: Id<Brick>) -> impl Iterator<Item = usize> {
        self.changed[brick.index()].iter_ones()
    }

    pub fn is_touched(&self, brick: Id<Brick>) -> bool {
        self.changed[brick.index()].data != Marks::ZERO.data
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.tiles) + heap_bytes(&self.changed) + self.journal.as_deref().map_or(0, Journal::heap_bytes)
    }

    /// All of a brick. The caller answers for the journal.
    pub fn contents_mut(&mut self, brick: Id<Brick>) -> (&mut [T], &mut Marks) {
        (&mut self.tiles[span(brick)], &mut self.changed[brick.index()])
    }
}

impl<T: Default> Store<T> {
    /// Makes room for a brick that is new. Its tiles are `T::default()`.
    pub fn allocate(&mut self, brick: Id<Brick>, index: Position) {
        if brick.index() == self.changed.len() {
            reserve_gently(&mut self.changed, 1);
            self.changed.push(Marks::ZERO);
            reserve_gently(&mut self.tiles, BRICK_TILES);
            self.tiles.resize_with(self.tiles.len() + BRICK_TILES, T::default);
        }
        self.note(|journal| journal.created(brick, index));
    }

    /// Has `source` fill a brick that has just been allocated.
    pub fn generate(&mut self, brick: Id<Brick>, index: Position, source: &mut impl Source<T>) {
        generate(&mut self.tiles[span(brick)], index, source);
    }

    /// Has `source` fill a part of a brick, and keeps the changed tiles.
    pub fn regenerate(&mut self, brick: Id<Brick>, part: Rect, source: &mut impl Source<T>) {
        let (tiles, changed) = self.contents_mut(brick);
        for (offset, tile) in supply(part, source).filter(|&(offset, _)| !changed[offset]) {
            tiles[offset] = tile;
        }
        self.note(|journal| journal.refilled(brick));
    }

    /// Drops the tiles of a brick, with whatever they own.
    pub fn clear(&mut self, brick: Id<Brick>, index: Position) {
        self.tiles[span(brick)].fill_with(T::default);
        self.changed[brick.index()] = Marks::ZERO;
        self.note(|journal| journal.dropped(brick, index));
    }
}

/// Has `source` fill the default tiles of the brick with this index, as far as the plane goes.
pub(crate) fn generate<T: Default>(tiles: &mut [T], index: Position, source: &mut impl Source<T>) {
    let area = brick_area(index);
    if area.width() * area.height() == BRICK_TILES as u128 {
        source.fill(area, tiles);
    } else {
        supply(area, source).for_each(|(offset, tile)| tiles[offset] = tile);
    }
}

/// What `source` gives for a rectangle that lies within one brick, each tile with its offset there.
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
fn span(brick: Id<Brick>) -> Range<usize> {
    brick.index() * BRICK_TILES..(brick.index() + 1) * BRICK_TILES
}

/// The offsets of each row of a rectangle that lies within one brick.
#[inline]
pub(crate) fn runs(part: Rect) -> impl Iterator<Item = Range<usize>> {
    let (first, width) = (locate(part.min()).1, part.width() as usize);
    (0..part.height() as usize).map(move |row| first + row * BRICK_ROW).map(move |start| start..start + width)
}
