//! A cache in front of the tiers, so that most lookups by position need no descent.

use super::coord::Position;
use super::node::{BRICK_ROW, BRICK_SIDE, Brick, Cells, is_inland};
use super::pool::{Id, Pool, heap_bytes};

/// With this much slack, no two bricks collide in a filled region up to four times as wide as it is tall.
const ENTRIES_PER_BRICK: usize = 4;

/// A direct-mapped table of bricks. It is only a hint: a brick that is not here may still exist.
///
/// The plane is wound round the table in rows of `stride` bricks. That is about the square root of its length, so a
/// square fits, and odd, so a straight line does too. Every entry is [`Id::NONE`] or a live, inland brick.
#[derive(Clone, Debug)]
pub(crate) struct Directory {
    entries: Vec<Id<Brick>>,
    stride: usize,
}

impl Directory {
    pub fn new(bricks: &Pool<Brick>) -> Self {
        let len = (bricks.len() * ENTRIES_PER_BRICK).next_power_of_two();
        let mut directory = Self { entries: vec![Id::NONE; len], stride: len.isqrt() | 1 };
        for (id, brick) in bricks.iter().filter(|(_, brick)| brick.occupied != Cells::NONE) {
            directory.note(id, brick.index);
        }
        directory
    }

    /// Enters a new brick, in place of any that it collides with.
    pub fn insert(&mut self, bricks: &Pool<Brick>, id: Id<Brick>) {
        if self.entries.len() < bricks.len() * ENTRIES_PER_BRICK {
            *self = Self::new(bricks);
        }
        self.note(id, bricks[id].index);
    }

    pub fn remove(&mut self, id: Id<Brick>, index: Position) {
        let entry = self.entry_of(index);
        if self.entries[entry] == id {
            self.entries[entry] = Id::NONE;
        }
    }

    /// The brick that holds a position, and the tile's offset there.
    #[inline]
    pub fn get(&self, bricks: &Pool<Brick>, position: Position) -> Option<(Id<Brick>, usize)> {
        // Unsigned division is cheaper than `Position::split`. The bias wraps for the lowest few coordinates, but they
        // come out in a brick at the far edge, which is not inland.
        const BIAS: i64 = i64::MAX / BRICK_SIDE;
        let split = |value: i64| {
            let biased = value.wrapping_add(BIAS * BRICK_SIDE + BRICK_SIDE / 2) as u64;
            ((biased / BRICK_SIDE as u64) as i64 - BIAS, (biased % BRICK_SIDE as u64) as usize)
        };
        let ((x, column), (y, row)) = (split(position.x), split(position.y));
        let index = Position::new(x, y);
        let id = *self.entries.get(self.entry_of(index))?;
        (bricks.get(id)?.index == index).then_some((id, row * BRICK_ROW + column))
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.entries)
    }

    fn note(&mut self, id: Id<Brick>, index: Position) {
        if is_inland(index) {
            let entry = self.entry_of(index);
            self.entries[entry] = id;
        }
    }

    #[inline]
    fn entry_of(&self, index: Position) -> usize {
        (index.y as usize).wrapping_mul(self.stride).wrapping_add(index.x as usize) & (self.entries.len() - 1)
    }
}
