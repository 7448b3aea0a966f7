//! Pointing at tiles and moving between them, without ever changing the world.

use crate::arena::Arena;
use crate::coord::{Direction, Position};
use crate::error::OutOfRange;
use crate::node::{BRICK_ROW, BRICK_SIDE, Brick, Cells, cell_of_tile};
use crate::pool::Id;
use crate::trail::{Path, Trail};
use crate::world::World;

/// Points at a tile, and moves to tiles that exist. It only ever borrows the world immutably.
///
/// A cursor remembers the grids above its tile, so a move climbs only the borders that it crosses. It holds no borrow
/// between calls, so any number can exist, and all stay valid as the world grows or [evicts](World::evict).
///
/// A cursor belongs to the world that it came from. With another it may find the wrong tile or panic.
///
/// ```
/// use tile_world::{Blocked, Direction, Position, World};
///
/// let mut world = World::new(|at: Position| at.y);
/// let mut cursor = world.cursor();
/// assert_eq!(cursor.step(&world, Direction::South)?, &1);
///
/// // There is no grid further south, so the cursor stays. The munger can go on from where it stopped.
/// let Err(Blocked::Vacant(vacancy)) = cursor.step(&world, Direction::South) else { unreachable!() };
/// assert_eq!(cursor.position(), Position::new(0, 1));
/// let (cursor, created) = world.munger().subdivide(vacancy);
/// assert_eq!((cursor.tile(&world), created.len()), (Some(&2), 2));
/// # Ok::<(), Blocked>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    column: usize,
    row: usize,
    /// The index of the brick on the plane.
    index: Position,
    // The rest is a cache that is good for one epoch.
    epoch: u64,
    brick: Id<Brick>,
    /// Cells of the brick that are known to exist, and to lie wholly on the plane.
    open: Cells,
    /// The brick and some of its ancestors, lowest first.
    path: Path,
}

/// Why a [`Cursor`] stayed where it was.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    /// The destination has not been created.
    #[error("there is no tile at {} yet", .0.position())]
    Vacant(Vacancy),
    /// The destination is not on the plane.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
}

/// The point at which a move found a grid missing, like the vacant entry of a map.
/// [`Munger::subdivide`](crate::Munger::subdivide) goes on from there.
#[derive(Clone, Debug)]
pub struct Vacancy(pub(crate) Trail);

impl Vacancy {
    /// Where the move was going.
    pub fn position(&self) -> Position {
        self.0.destination()
    }
}

impl Cursor {
    /// A cursor at the end of a trail that has reached its tile.
    pub(crate) fn at_end_of(arena: &Arena, trail: &Trail) -> Self {
        let mut cursor = Self {
            column: 0,
            row: 0,
            index: Position::ORIGIN,
            epoch: arena.epoch,
            brick: Id::NONE,
            open: Cells::NONE,
            path: Path::new(),
        };
        cursor.follow(arena, trail);
        cursor
    }

    /// Where it points.
    #[inline]
    pub fn position(&self) -> Position {
        self.index.join::<BRICK_SIDE>(self.column, self.row)
    }

    /// The tile that it points at, unless that has been evicted.
    #[inline]
    pub fn tile<'w, T, S>(&self, world: &'w World<T, S>) -> Option<&'w T> {
        if self.is_stale(&world.arena) {
            world.get(self.position())
        } else {
            Some(world.store.tile(self.brick, self.offset()))
        }
    }

    /// The tile one step away, if it exists.
    #[inline]
    pub fn peek<'w, T, S>(&self, world: &'w World<T, S>, direction: Direction) -> Option<&'w T> {
        let (brick, offset) = match self.within_brick(&world.arena, direction) {
            Some((column, row)) => (self.brick, row * BRICK_ROW + column),
            None => {
                let mut trail = self.trail_to(&world.arena, self.position().step(direction).ok()?);
                (trail.descend(&world.arena)?, trail.offset)
            }
        };
        Some(world.store.tile(brick, offset))
    }

    /// Those of the four adjacent tiles that exist, clockwise from north.
    pub fn neighbours<'w, T, S>(&self, world: &'w World<T, S>) -> impl Iterator<Item = (Direction, &'w T)> {
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.peek(world, direction)?)))
    }

    /// Moves one tile, and returns the tile there. It takes amortised O(1) along a straight walk, O(depth) at worst.
    #[inline]
    pub fn step<'w, T, S>(&mut self, world: &'w World<T, S>, direction: Direction) -> Result<&'w T, Blocked> {
        if !self.step_within_brick(&world.arena, direction) {
            self.step_across(&world.arena, direction)?;
        }
        Ok(world.store.tile(self.brick, self.offset()))
    }

    /// Moves by any offset in O(depth), and returns the tile there. The tiles between need not exist.
    pub fn move_by<'w, T, S>(&mut self, world: &'w World<T, S>, dx: i64, dy: i64) -> Result<&'w T, Blocked> {
        self.jump_to(world, self.position().offset(dx, dy)?)
    }

    /// Moves to any position in O(depth), and returns the tile there.
    pub fn jump_to<'w, T, S>(&mut self, world: &'w World<T, S>, position: Position) -> Result<&'w T, Blocked> {
        self.seek(&world.arena, position).map_err(Blocked::Vacant)?;
        Ok(world.store.tile(self.brick, self.offset()))
    }

    #[inline]
    fn offset(&self) -> usize {
        self.row * BRICK_ROW + self.column
    }

    #[inline]
    pub(crate) fn is_stale(&self, arena: &Arena) -> bool {
        self.epoch != arena.epoch
    }

    /// The brick and offset of the tile, for a cursor that is not stale.
    #[inline]
    pub(crate) fn cached_place(&self) -> (Id<Brick>, usize) {
        (self.brick, self.offset())
    }

    /// The column and row one step away, if the cache alone shows that there is a tile there.
    #[inline]
    fn within_brick(&self, arena: &Arena, direction: Direction) -> Option<(usize, usize)> {
        let (dx, dy) = direction.delta();
        let (column, row) = (self.column.wrapping_add(dx as usize), self.row.wrapping_add(dy as usize));
        let is_known = column < BRICK_ROW
            && row < BRICK_ROW
            && !self.is_stale(arena)
            && self.open.contains(cell_of_tile(row * BRICK_ROW + column));
        is_known.then_some((column, row))
    }

    #[inline]
    pub(crate) fn step_within_brick(&mut self, arena: &Arena, direction: Direction) -> bool {
        self.within_brick(arena, direction).map(|place| (self.column, self.row) = place).is_some()
    }

    #[cold]
    fn step_across(&mut self, arena: &Arena, direction: Direction) -> Result<(), Blocked> {
        self.seek(arena, self.position().step(direction)?).map_err(Blocked::Vacant)
    }

    #[inline]
    fn trail_to(&self, arena: &Arena, position: Position) -> Trail {
        let path = if self.is_stale(arena) { &[] } else { &self.path[..] };
        Trail::from_path(arena, self.index, path, position)
    }

    pub(crate) fn seek(&mut self, arena: &Arena, position: Position) -> Result<(), Vacancy> {
        let mut trail = self.trail_to(arena, position);
        if trail.descend(arena).is_none() {
            return Err(Vacancy(trail));
        }
        self.follow(arena, &trail);
        Ok(())
    }

    /// Moves to the end of a trail that has reached its tile.
    #[inline]
    pub(crate) fn follow(&mut self, arena: &Arena, trail: &Trail) {
        let upwards = trail.nodes.iter().rev().copied();
        // Where the trail left the cached path, the ancestors above that point still hold.
        if !self.is_stale(arena) && self.path.get(trail.nodes.len() - 1) == trail.nodes.first() {
            self.path.iter_mut().zip(upwards).for_each(|(cached, node)| *cached = node);
        } else {
            self.path = upwards.collect();
        }
        (self.column, self.row) = (trail.offset % BRICK_ROW, trail.offset / BRICK_ROW);
        (self.index, self.epoch, self.brick) = (trail.brick, arena.epoch, self.path[0].brick());
        // The outermost bricks hang over the edge of the plane, so every step in them takes the checked way.
        let is_inland = self.index.x.unsigned_abs().max(self.index.y.unsigned_abs()) < (i64::MAX / BRICK_SIDE) as u64;
        self.open = if is_inland { arena.bricks[self.brick].occupied } else { Cells::NONE };
    }
}
