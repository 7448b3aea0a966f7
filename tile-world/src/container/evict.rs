//! Forgetting what the source can generate again.

use std::mem;

use super::arena::Arena;
use super::coord::Position;
use super::node::{Cells, brick_area, parent_of};
use super::rect::Rect;
use super::trail::Trail;
use super::world::World;

impl<T: Default, S> World<T, S> {
    /// Drops the untouched tier-3 grids (27×27 tiles) for whose area `is_unwanted` returns true, and any grids that this
    /// leaves empty. Returns how many grids went, on all tiers. New grids use their memory again.
    ///
    /// A grid that holds a [changed](Self::changes) tile stays, as does the one around the origin. The time taken
    /// follows the number of untouched grids, not the size of the world. Cursors stay valid.
    pub fn evict(&mut self, mut is_unwanted: impl FnMut(Rect) -> bool) -> u64 {
        let Self { arena, store, evictable, .. } = self;
        let before = arena.grid_count;
        evictable.retain(|&brick| {
            // Changes are for good, so a touched brick need never be looked at again.
            if store.is_touched(brick) {
                return false;
            }
            let index = arena.bricks[brick].index;
            if !is_unwanted(brick_area(index)) {
                return true;
            }
            remove_brick(arena, index);
            store.clear(brick);
            false
        });
        before - arena.grid_count
    }

    /// [Evicts](Self::evict) all that it can outside `keep`.
    ///
    /// ```
    /// use tile_world::{Position, Rect, World};
    ///
    /// let mut world = World::new(|_: Position| 0);
    /// let (seen, changed) = (Position::new(100, 0), Position::new(200, 0));
    /// world.munger().cover(Rect::around(seen, 5))?;
    /// world.set(changed, 7);
    ///
    /// world.evict_outside(Rect::around(Position::ORIGIN, 20));
    /// assert_eq!((world.get(seen), world.get(changed)), (None, Some(&7)));
    /// # Ok::<(), tile_world::AreaTooLarge>(())
    /// ```
    pub fn evict_outside(&mut self, keep: Rect) -> u64 {
        self.evict(|area| area.intersection(keep).is_none())
    }
}

/// Frees a brick that is not on the spine, and the branches that held nothing else.
fn remove_brick(arena: &mut Arena, mut index: Position) {
    let mut trail = Trail::from_origin(arena, brick_area(index).min());
    trail.descend(arena);
    let (brick, branches) = trail.nodes.split_last().expect("a brick that exists is within the root");
    arena.epoch += 1;
    arena.grid_count -= 1 + mem::replace(&mut arena.bricks[brick.brick()].occupied, Cells::NONE).grid_count();
    arena.directory.remove(brick.brick(), index);
    arena.bricks.remove(brick.brick());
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
