//! The tiles themselves, a brick at a time, and which of them the game has changed.

use std::mem;
use std::ops::Range;

use bitvec::BitArr;

use super::coord::Position;
use super::node::{BRICK_ROW, BRICK_TILES, Brick, brick_area, locate};
use super::pool::{Id, heap_bytes, reserve_gently};
use super::rect::Rect;
use super::source::Source;

type Marks = BitArr!(for BRICK_TILES, in u32);

/// Runs parallel to the arena's pool of bricks.
#[derive(Clone)]
pub(crate) struct Store<T> {
    tiles: Vec<T>,
    changed: Vec<Marks>,
}

impl<T> Store<T> {
    pub fn new() -> Self {
        Self { tiles: Vec::new(), changed: Vec::new() }
    }

    #[inline]
    pub fn tile(&self, brick: Id<Brick>, offset: usize) -> &T {
        &self.tiles[brick.index() * BRICK_TILES + offset]
    }

    #[inline]
    pub fn tile_mut(&mut self, brick: Id<Brick>, offset: usize) -> &mut T {
        self.changed[brick.index()].set(offset, true);
        &mut self.tiles[brick.index() * BRICK_TILES + offset]
    }

    #[inline]
    pub fn brick(&self, brick: Id<Brick>) -> &[T] {
        &self.tiles[span(brick)]
    }

    /// Some tiles of a brick, which now count as changed.
    pub fn run_mut(&mut self, brick: Id<Brick>, run: Range<usize>) -> &mut [T] {
        self.changed[brick.index()][run.clone()].fill(true);
        &mut self.tiles[span(brick)][run]
    }

    pub fn changed_offsets(&self, brick: Id<Brick>) -> impl Iterator<Item = usize> {
        self.changed[brick.index()].iter_ones()
    }

    pub fn is_touched(&self, brick: Id<Brick>) -> bool {
        self.changed[brick.index()].data != Marks::ZERO.data
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.tiles) + heap_bytes(&self.changed)
    }
}

impl<T: Default> Store<T> {
    /// Has `source` fill a brick that is new, or was cleared.
    pub fn generate(&mut self, brick: Id<Brick>, index: Position, source: &mut impl Source<T>) {
        if brick.index() == self.changed.len() {
            reserve_gently(&mut self.changed, 1);
            self.changed.push(Marks::ZERO);
            reserve_gently(&mut self.tiles, BRICK_TILES);
            self.tiles.resize_with(self.tiles.len() + BRICK_TILES, T::default);
        }
        let area = brick_area(index);
        if area.width() * area.height() == BRICK_TILES as u128 {
            source.fill(area, &mut self.tiles[span(brick)]);
        } else {
            self.regenerate(brick, area, source);
        }
    }

    /// Has `source` fill a part of a brick, and keeps the changed tiles.
    pub fn regenerate(&mut self, brick: Id<Brick>, part: Rect, source: &mut impl Source<T>) {
        let mut fresh = Vec::new();
        fresh.resize_with((part.width() * part.height()) as usize, T::default);
        source.fill(part, &mut fresh);
        let (tiles, changed) = (&mut self.tiles[span(brick)], &self.changed[brick.index()]);
        for (offset, tile) in runs(part).flatten().zip(&mut fresh).filter(|&(offset, _)| !changed[offset]) {
            mem::swap(&mut tiles[offset], tile);
        }
    }

    /// Drops the tiles of an untouched brick, with whatever they own.
    pub fn clear(&mut self, brick: Id<Brick>) {
        self.tiles[span(brick)].fill_with(T::default);
    }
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
