//! A cache in front of the tiers, so that most lookups by position need no descent.

use super::coord::Position;
use super::node::{CHUNK_ROW, CHUNK_SIDE, Cells, Leaf, is_inland};
use super::pool::{Id, Pool, heap_bytes};

/// With this much slack, no two leaves collide in a filled region up to four times as wide as it is tall.
const ENTRIES_PER_LEAF: usize = 4;

/// A direct-mapped table of leaves. It is only a hint: a leaf that is not here may still exist.
///
/// The plane is wound round the table in rows of `stride` leaves. That is about the square root of its length, so a
/// square fits, and odd, so a straight line does too. Every entry is [`Id::NONE`] or a live, inland leaf.
#[derive(Clone, Debug)]
pub(crate) struct Directory {
    entries: Vec<Id<Leaf>>,
    stride: usize,
}

impl Directory {
    pub fn new(leaves: &Pool<Leaf>) -> Self {
        let len = (leaves.len() * ENTRIES_PER_LEAF).next_power_of_two();
        let mut directory = Self { entries: vec![Id::NONE; len], stride: len.isqrt() | 1 };
        for (id, leaf) in leaves.iter().filter(|(_, leaf)| leaf.occupied != Cells::NONE) {
            directory.note(id, leaf.index);
        }
        directory
    }

    /// Enters a new leaf, in place of any that it collides with.
    pub fn insert(&mut self, leaves: &Pool<Leaf>, id: Id<Leaf>) {
        if self.entries.len() < leaves.len() * ENTRIES_PER_LEAF {
            *self = Self::new(leaves);
        }
        self.note(id, leaves[id].index);
    }

    pub fn remove(&mut self, id: Id<Leaf>, index: Position) {
        let entry = self.entry_of(index);
        if self.entries[entry] == id {
            self.entries[entry] = Id::NONE;
        }
    }

    /// The leaf that holds a position, and the tile's offset there.
    #[inline]
    pub fn get(&self, leaves: &Pool<Leaf>, position: Position) -> Option<(Id<Leaf>, usize)> {
        // Unsigned division is cheaper than `Position::split`. The bias wraps for the lowest few coordinates, but they
        // come out in a leaf at the far edge, which is not inland.
        const BIAS: i64 = i64::MAX / CHUNK_SIDE;
        let split = |value: i64| {
            let biased = value.wrapping_add(BIAS * CHUNK_SIDE + CHUNK_SIDE / 2) as u64;
            ((biased / CHUNK_SIDE as u64) as i64 - BIAS, (biased % CHUNK_SIDE as u64) as usize)
        };
        let ((x, column), (y, row)) = (split(position.x), split(position.y));
        let index = Position::new(x, y);
        let id = *self.entries.get(self.entry_of(index))?;
        (leaves.get(id)?.index == index).then_some((id, row * CHUNK_ROW + column))
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.entries)
    }

    fn note(&mut self, id: Id<Leaf>, index: Position) {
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
