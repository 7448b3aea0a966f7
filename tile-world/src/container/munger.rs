//! The only code that creates grids.

use super::arena::Arena;
use super::contents::Contents;
use super::coord::Position;
use super::created::Created;
use super::cursor::{Cursor, Vacancy};
use super::descent::Descent;
use super::directory::Directory;
use super::error::AreaTooLarge;
use super::evict::Evictable;
use super::node::{Branch, CENTRE_CELL, CHUNK_SIDE, Cells, Leaf, cell_of_tile, cell_tier, chunk_area, locate};
use super::pool::{Id, Pool};
use super::rect::{MAX_AREA_SIDE, Rect};
use super::source::Source;
use super::tier::{Grid, MAX_TIERS};
use super::world::World;

/// The one creator of grids. It *encapsulates* the root in a bigger grid, and *subdivides* empty slots.
///
/// A [`Digger`](crate::Digger) and the world's own [`set`](World::set) and [`fill`](World::fill) call on it. Borrow it
/// with [`World::munger`] to create grids without moving or changing anything, as for the view around a player.
#[derive(Debug)]
pub struct Munger<'w, T, S> {
    world: &'w mut World<T, S>,
}

impl<'w, T: Default, S: Source<T>> Munger<'w, T, S> {
    pub(crate) fn new(world: &'w mut World<T, S>) -> Self {
        Self { world }
    }

    /// Creates a world's first grid.
    pub(crate) fn found(mut source: S) -> World<T, S> {
        let (mut leaves, mut contents) = (Pool::new(), Contents::new());
        let leaf = leaves.insert(Leaf { index: Position::ORIGIN, occupied: Cells::NONE });
        leaves[leaf].occupied.insert(CENTRE_CELL);
        contents.allocate(leaf, Position::ORIGIN);
        contents.generate(leaf, Position::ORIGIN, &mut source);
        let spine = vec![leaf.cast()];
        let directory = Directory::new(&leaves);
        let arena = Arena { leaves, branches: Pool::new(), spine, directory, tiers: 1, grid_count: 1, epoch: 0 };
        World { arena, contents, source, evictable: Evictable::default() }
    }

    /// Creates a new root with the old one as its centre, and returns it. There is none above [`MAX_TIERS`].
    pub fn encapsulate(&mut self) -> Option<Grid> {
        let arena = &mut self.world.arena;
        if arena.tiers == MAX_TIERS {
            return None;
        }
        // The top node has room for the tiers up to the one that would be a cell of the next.
        if arena.tiers == cell_tier(arena.spine.len()) {
            let top = arena.branches.insert(Branch::EMPTY);
            arena.branches[top].link(CENTRE_CELL, arena.spine[arena.spine.len() - 1]);
            arena.spine.push(top.cast());
        }
        arena.tiers += 1;
        arena.grid_count += 1;
        Some(Grid::new(arena.tiers, Position::ORIGIN))
    }

    /// Finishes a move from the point where it stopped: encapsulates until the root holds the destination, and
    /// subdivides down to it. Returns a cursor there.
    ///
    /// The world may have grown or evicted since the move, but it must be the same world.
    pub fn subdivide(&mut self, vacancy: Vacancy) -> (Cursor, Created) {
        let Vacancy(mut descent) = vacancy;
        if descent.epoch != self.world.arena.epoch {
            descent = Descent::from_origin(&self.world.arena, descent.destination());
        }
        let created = self.complete(&mut descent);
        (Cursor::at_end_of(&self.world.arena, &descent), created)
    }

    /// Creates whatever is missing in `area`. No side may be over [`MAX_AREA_SIDE`].
    pub fn cover(&mut self, area: Rect) -> Result<(), AreaTooLarge> {
        self.cover_and(area, |_, _, _| {})
    }

    /// Covers `area`, and shows `visit` each leaf with the part of the area that lies in it.
    pub(crate) fn cover_and(
        &mut self,
        area: Rect,
        mut visit: impl FnMut(&mut Contents<T>, Id<Leaf>, Rect),
    ) -> Result<(), AreaTooLarge> {
        AreaTooLarge::check(area, MAX_AREA_SIDE)?;
        self.encapsulate_to(area.min().tiers_to_reach().max(area.max().tiers_to_reach()));
        for part in area.coarsened::<CHUNK_SIDE>().positions().filter_map(|index| chunk_area(index).intersection(area))
        {
            let (leaf, first) = self.place_of(part.min());
            self.occupy(leaf, first, locate(part.max()).1);
            visit(&mut self.world.contents, leaf, part);
        }
        Ok(())
    }

    /// Creates all the grids of the leaf with this index. If the leaf is new, its tiles are left for the caller to supply.
    pub(crate) fn cover_blank(&mut self, index: Position) -> Id<Leaf> {
        let area = chunk_area(index);
        self.encapsulate_to(area.min().tiers_to_reach().max(area.max().tiers_to_reach()));
        let mut descent = Descent::from_origin(&self.world.arena, area.min());
        self.complete_with(&mut descent, |_, _, _, _| {});
        let leaf = descent.nodes[descent.nodes.len() - 1].leaf();
        self.occupy(leaf, descent.offset, locate(area.max()).1);
        leaf
    }

    /// Creates the grids of a leaf that lie between the tiles at two offsets.
    #[inline]
    fn occupy(&mut self, leaf: Id<Leaf>, first: usize, last: usize) {
        let World { arena, contents, .. } = &mut *self.world;
        let occupied = &mut arena.leaves[leaf].occupied;
        let before = *occupied;
        occupied.insert_between(cell_of_tile(first), cell_of_tile(last));
        if *occupied != before {
            arena.grid_count += occupied.grid_count() - before.grid_count();
            contents.note(|news| news.refilled(leaf));
        }
    }

    /// The leaf and offset of a tile, which is created if need be.
    #[inline]
    pub(crate) fn place_of(&mut self, position: Position) -> (Id<Leaf>, usize) {
        self.world.arena.find(position).unwrap_or_else(|| {
            let mut descent = Descent::from_origin(&self.world.arena, position);
            self.complete(&mut descent);
            (descent.nodes[descent.nodes.len() - 1].leaf(), descent.offset)
        })
    }

    fn encapsulate_to(&mut self, tiers: u8) {
        while self.world.arena.tiers < tiers {
            self.encapsulate();
        }
    }

    /// Takes a descent of this epoch the rest of the way to its tile.
    pub(crate) fn complete(&mut self, descent: &mut Descent) -> Created {
        self.complete_with(descent, Contents::generate)
    }

    /// Completes a descent, and has `supply` give the tiles of its leaf if that is new.
    fn complete_with(
        &mut self,
        descent: &mut Descent,
        supply: impl Fn(&mut Contents<T>, Id<Leaf>, Position, &mut S),
    ) -> Created {
        let destination = descent.destination();
        let old_root = self.world.arena.tiers;
        // A descent that starts below the top node is within the root already.
        if descent.nodes.len().max(1) + descent.pending.len() >= self.world.arena.spine.len() {
            self.encapsulate_to(destination.tiers_to_reach());
        }
        let World { arena, contents, source, evictable } = &mut *self.world;
        if descent.nodes.is_empty() {
            descent.nodes.push(arena.spine[descent.pending.len()]);
        }
        // Others may have built further since the descent stopped.
        if descent.descend(arena).is_some() {
            return Created::NOTHING;
        }

        let mut node = descent.nodes[descent.nodes.len() - 1];
        let level = descent.pending.len();
        let last_cell = cell_of_tile(descent.offset);
        let has_block =
            arena.occupied(node, level).meets_block_of(descent.pending.last().copied().unwrap_or(last_cell));
        let highest_ancestor = cell_tier(level) + u8::from(!has_block);
        while let Some(&cell) = descent.pending.last() {
            let child = if descent.pending.len() > 1 {
                arena.branches.insert(Branch::EMPTY).cast()
            } else {
                let leaf = arena.leaves.insert(Leaf { index: descent.chunk, occupied: Cells::NONE });
                contents.allocate(leaf, descent.chunk);
                supply(contents, leaf, descent.chunk, source);
                evictable.list(leaf, descent.chunk);
                arena.directory.insert(&arena.leaves, leaf);
                leaf.cast()
            };
            arena.branches[node.branch()].link(cell, child);
            descent.enter(child);
            node = child;
        }
        arena.leaves[node.leaf()].occupied.insert(last_cell);
        contents.note(|news| news.refilled(node.leaf()));
        arena.grid_count += u64::from(highest_ancestor);
        Created { destination, old_root, new_root: arena.tiers, highest_ancestor }
    }
}
