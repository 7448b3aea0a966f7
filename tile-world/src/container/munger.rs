//! The only code that creates grids.

use super::arena::Arena;
use super::coord::Position;
use super::created::Created;
use super::cursor::{Cursor, Vacancy};
use super::directory::Directory;
use super::error::AreaTooLarge;
use super::evict::Evictable;
use super::node::{BRICK_SIDE, Branch, Brick, CENTRE_CELL, Cells, brick_area, cell_of_tile, cell_tier, locate};
use super::pool::{Id, Pool};
use super::rect::{MAX_AREA_SIDE, Rect};
use super::source::Source;
use super::store::Store;
use super::tier::{Grid, MAX_TIERS};
use super::trail::Trail;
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
        let (mut bricks, mut store) = (Pool::new(), Store::new());
        let brick = bricks.insert(Brick { index: Position::ORIGIN, occupied: Cells::NONE });
        bricks[brick].occupied.insert(CENTRE_CELL);
        store.allocate(brick, Position::ORIGIN);
        store.generate(brick, Position::ORIGIN, &mut source);
        let spine = vec![brick.cast()];
        let directory = Directory::new(&bricks);
        let arena = Arena { bricks, branches: Pool::new(), spine, directory, tiers: 1, grid_count: 1, epoch: 0 };
        World { arena, store, source, evictable: Evictable::default() }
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
        let Vacancy(mut trail) = vacancy;
        if trail.epoch != self.world.arena.epoch {
            trail = Trail::from_origin(&self.world.arena, trail.destination());
        }
        let created = self.complete(&mut trail);
        (Cursor::at_end_of(&self.world.arena, &trail), created)
    }

    /// Creates whatever is missing in `area`. No side may be over [`MAX_AREA_SIDE`].
    pub fn cover(&mut self, area: Rect) -> Result<(), AreaTooLarge> {
        self.cover_and(area, |_, _, _| {})
    }

    /// Covers `area`, and shows `visit` each brick with the part of the area that lies in it.
    pub(crate) fn cover_and(
        &mut self,
        area: Rect,
        mut visit: impl FnMut(&mut Store<T>, Id<Brick>, Rect),
    ) -> Result<(), AreaTooLarge> {
        AreaTooLarge::check(area, MAX_AREA_SIDE)?;
        self.encapsulate_to(area.min().tiers_to_reach().max(area.max().tiers_to_reach()));
        for part in area.coarsened::<BRICK_SIDE>().positions().filter_map(|index| brick_area(index).intersection(area))
        {
            let (brick, first) = self.place_of(part.min());
            self.occupy(brick, first, locate(part.max()).1);
            visit(&mut self.world.store, brick, part);
        }
        Ok(())
    }

    /// Creates all the grids of the brick with this index. If the brick is new, its tiles are left for the caller to supply.
    pub(crate) fn cover_blank(&mut self, index: Position) -> Id<Brick> {
        let area = brick_area(index);
        self.encapsulate_to(area.min().tiers_to_reach().max(area.max().tiers_to_reach()));
        let mut trail = Trail::from_origin(&self.world.arena, area.min());
        self.complete_with(&mut trail, |_, _, _, _| {});
        let brick = trail.nodes[trail.nodes.len() - 1].brick();
        self.occupy(brick, trail.offset, locate(area.max()).1);
        brick
    }

    /// Creates the grids of a brick that lie between the tiles at two offsets.
    #[inline]
    fn occupy(&mut self, brick: Id<Brick>, first: usize, last: usize) {
        let World { arena, store, .. } = &mut *self.world;
        let occupied = &mut arena.bricks[brick].occupied;
        let before = *occupied;
        occupied.insert_between(cell_of_tile(first), cell_of_tile(last));
        if *occupied != before {
            arena.grid_count += occupied.grid_count() - before.grid_count();
            store.note(|journal| journal.refilled(brick));
        }
    }

    /// The brick and offset of a tile, which is created if need be.
    #[inline]
    pub(crate) fn place_of(&mut self, position: Position) -> (Id<Brick>, usize) {
        self.world.arena.find(position).unwrap_or_else(|| {
            let mut trail = Trail::from_origin(&self.world.arena, position);
            self.complete(&mut trail);
            (trail.nodes[trail.nodes.len() - 1].brick(), trail.offset)
        })
    }

    fn encapsulate_to(&mut self, tiers: u8) {
        while self.world.arena.tiers < tiers {
            self.encapsulate();
        }
    }

    /// Takes a trail of this epoch the rest of the way to its tile.
    pub(crate) fn complete(&mut self, trail: &mut Trail) -> Created {
        self.complete_with(trail, Store::generate)
    }

    /// Completes a trail, and has `supply` give the tiles of its brick if that is new.
    fn complete_with(
        &mut self,
        trail: &mut Trail,
        supply: impl Fn(&mut Store<T>, Id<Brick>, Position, &mut S),
    ) -> Created {
        let (destination, old_root) = (trail.destination(), self.world.arena.tiers);
        // A trail that starts below the top node is within the root already.
        if trail.nodes.len().max(1) + trail.pending.len() >= self.world.arena.spine.len() {
            self.encapsulate_to(destination.tiers_to_reach());
        }
        let World { arena, store, source, evictable } = &mut *self.world;
        if trail.nodes.is_empty() {
            trail.nodes.push(arena.spine[trail.pending.len()]);
        }
        // Others may have built further since the trail stopped.
        if trail.descend(arena).is_some() {
            return Created::NOTHING;
        }

        let mut node = trail.nodes[trail.nodes.len() - 1];
        let (level, last_cell) = (trail.pending.len(), cell_of_tile(trail.offset));
        let has_block = arena.occupied(node, level).meets_block_of(trail.pending.last().copied().unwrap_or(last_cell));
        let highest_ancestor = cell_tier(level) + u8::from(!has_block);
        while let Some(&cell) = trail.pending.last() {
            let child = if trail.pending.len() > 1 {
                arena.branches.insert(Branch::EMPTY).cast()
            } else {
                let brick = arena.bricks.insert(Brick { index: trail.brick, occupied: Cells::NONE });
                store.allocate(brick, trail.brick);
                supply(store, brick, trail.brick, source);
                evictable.list(brick, trail.brick);
                arena.directory.insert(&arena.bricks, brick);
                brick.cast()
            };
            arena.branches[node.branch()].link(cell, child);
            trail.enter(child);
            node = child;
        }
        arena.bricks[node.brick()].occupied.insert(last_cell);
        store.note(|journal| journal.refilled(node.brick()));
        arena.grid_count += u64::from(highest_ancestor);
        Created { destination, old_root, new_root: arena.tiers, highest_ancestor }
    }
}
