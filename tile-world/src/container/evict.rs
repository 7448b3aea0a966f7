//! Forgetting what the source can generate again.

use std::mem;

use super::arena::Arena;
use super::coord::Position;
use super::descent::Descent;
use super::node::{Cells, Leaf, chunk_area, parent_of};
use super::pool::{Id, heap_bytes, reserve_gently};
use super::rect::Rect;
use super::world::World;

/// Every untouched leaf but the one at the origin, and some that have been touched or freed since they were listed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evictable {
    leaves: Vec<Id<Leaf>>,
    /// Runs parallel to the arena's pool of leaves.
    is_listed: Vec<bool>,
}

impl Evictable {
    pub fn list(&mut self, leaf: Id<Leaf>, index: Position) {
        if self.is_listed.len() <= leaf.index() {
            self.is_listed.resize(leaf.index() + 1, false);
        }
        if index != Position::ORIGIN && !mem::replace(&mut self.is_listed[leaf.index()], true) {
            reserve_gently(&mut self.leaves, 1);
            self.leaves.push(leaf);
        }
    }

    pub fn heap_bytes(&self) -> usize {
        heap_bytes(&self.leaves) + heap_bytes(&self.is_listed)
    }
}

impl<T: Default, S> World<T, S> {
    /// Drops the untouched [chunks](crate::ChunkId) for whose area `is_unwanted` returns true, and any grids that this
    /// leaves empty. Returns how many grids went, on all tiers. New grids use their memory again.
    ///
    /// A chunk that holds a [changed](Self::changes) tile stays, as does the one around the origin. The time taken
    /// follows the number of untouched grids, not the size of the world. Cursors stay valid.
    pub fn evict(&mut self, mut is_unwanted: impl FnMut(Rect) -> bool) -> u64 {
        let mut listed = mem::take(&mut self.evictable.leaves);
        let before = self.grid_count();
        listed.retain(|&leaf| {
            // One that is freed or touched need not be looked at until something lists it again.
            let Leaf { index, occupied } = self.arena.leaves[leaf];
            let is_evictable = occupied != Cells::NONE && !self.contents.is_touched(leaf);
            if is_evictable && !is_unwanted(chunk_area(index)) {
                return true;
            }
            if is_evictable {
                self.drop_leaf(leaf);
            }
            self.evictable.is_listed[leaf.index()] = false;
            false
        });
        self.evictable.leaves = listed;
        before - self.grid_count()
    }

    /// Frees a leaf that is not the one at the origin, changed or not.
    pub(super) fn drop_leaf(&mut self, leaf: Id<Leaf>) {
        let index = self.arena.leaves[leaf].index;
        remove_leaf(&mut self.arena, index);
        self.contents.clear(leaf, index);
    }

    /// [Evicts](Self::evict) all that it can outside `keep`.
    pub fn evict_outside(&mut self, keep: Rect) -> u64 {
        self.evict(|area| area.intersection(keep).is_none())
    }
}

/// Frees a leaf that is not on the spine, and the branches that held nothing else.
fn remove_leaf(arena: &mut Arena, mut index: Position) {
    let mut descent = Descent::from_origin(arena, chunk_area(index).min());
    descent.descend(arena);
    let (leaf, branches) = descent.nodes.split_last().expect("a leaf that exists is within the root");
    arena.epoch += 1;
    arena.grid_count -= 1 + mem::replace(&mut arena.leaves[leaf.leaf()].occupied, Cells::NONE).grid_count();
    arena.directory.remove(leaf.leaf(), index);
    arena.leaves.remove(leaf.leaf());
    for id in branches.iter().rev().map(|node| node.branch()) {
        let (parent, cell) = parent_of(index);
        let branch = &mut arena.branches[id];
        branch.unlink(cell);
        arena.grid_count -= u64::from(!branch.occupied.meets_block_of(cell));
        if branch.occupied != Cells::NONE {
            break;
        }
        arena.grid_count -= 1;
        arena.branches.remove(id);
        index = parent;
    }
}
