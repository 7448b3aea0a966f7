//! Pointing at tiles and moving between them, without ever changing the world.

use super::arena::Arena;
use super::coord::{Direction, Position};
use super::descent::{Descent, Lineage};
use super::error::OutOfRange;
use super::node::{CHUNK_SIDE, Cells, FAN, Leaf, is_inland};
use super::pool::Id;
use super::spot::Spot;
use super::world::World;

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
    spot: Spot,
    /// The index of the leaf on the plane.
    index: Position,
    // The rest is a cache that is good for one epoch.
    epoch: u64,
    leaf: Id<Leaf>,
    /// Cells of the leaf that are known to exist, and to lie wholly on the plane.
    open: Cells,
    /// The leaf and some of its ancestors, lowest first.
    lineage: Lineage,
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
pub struct Vacancy(pub(crate) Descent);

impl Vacancy {
    /// Where the move was going.
    pub fn position(&self) -> Position {
        self.0.destination()
    }
}

impl Cursor {
    /// A cursor at the end of a descent that has reached its tile.
    pub(crate) fn at_end_of(arena: &Arena, descent: &Descent) -> Self {
        let mut cursor = Self {
            spot: Spot::at(0),
            index: Position::ORIGIN,
            epoch: arena.epoch,
            leaf: Id::NONE,
            open: Cells::NONE,
            lineage: Lineage::new(),
        };
        cursor.follow(arena, descent);
        cursor
    }

    /// Where it points.
    #[inline]
    pub fn position(&self) -> Position {
        self.index.join::<CHUNK_SIDE>(self.spot.column(), self.spot.row())
    }

    /// The tile that it points at, unless that has been evicted.
    #[inline]
    pub fn tile<'w, T, S>(&self, world: &'w World<T, S>) -> Option<&'w T> {
        if self.is_stale(&world.arena) {
            world.get(self.position())
        } else {
            Some(world.contents.tile(self.leaf, self.spot.offset()))
        }
    }

    /// The tile one step away, if it exists.
    #[inline]
    pub fn peek<'w, T, S>(&self, world: &'w World<T, S>, direction: Direction) -> Option<&'w T> {
        let (leaf, offset) = match self.within_leaf(&world.arena, direction) {
            Some(spot) => (self.leaf, spot.offset()),
            None => {
                let mut descent = self.descent_to(&world.arena, self.position().step(direction).ok()?);
                (descent.descend(&world.arena)?, descent.offset)
            }
        };
        Some(world.contents.tile(leaf, offset))
    }

    /// Those of the four adjacent tiles that exist, clockwise from north.
    pub fn neighbours<'w, T, S>(&self, world: &'w World<T, S>) -> impl Iterator<Item = (Direction, &'w T)> {
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.peek(world, direction)?)))
    }

    /// Moves one tile, and returns the tile there. It takes amortised O(1) along a straight walk, O(depth) at worst.
    #[inline]
    pub fn step<'w, T, S>(&mut self, world: &'w World<T, S>, direction: Direction) -> Result<&'w T, Blocked> {
        let offset = match self.step_within_leaf(&world.arena, direction) {
            Some(offset) => offset,
            None => {
                self.step_across(&world.arena, direction)?;
                self.spot.offset()
            }
        };
        Ok(world.contents.tile(self.leaf, offset))
    }

    /// Moves by any offset in O(depth), and returns the tile there. The tiles between need not exist.
    pub fn move_by<'w, T, S>(&mut self, world: &'w World<T, S>, dx: i64, dy: i64) -> Result<&'w T, Blocked> {
        self.jump_to(world, self.position().offset(dx, dy)?)
    }

    /// Moves to any position in O(depth), and returns the tile there.
    pub fn jump_to<'w, T, S>(&mut self, world: &'w World<T, S>, position: Position) -> Result<&'w T, Blocked> {
        self.seek(&world.arena, position).map_err(Blocked::Vacant)?;
        Ok(world.contents.tile(self.leaf, self.spot.offset()))
    }

    #[inline]
    pub(crate) fn is_stale(&self, arena: &Arena) -> bool {
        self.epoch != arena.epoch
    }

    /// The leaf and offset of the tile, for a cursor that is not stale.
    #[inline]
    pub(crate) fn cached_place(&self) -> (Id<Leaf>, usize) {
        (self.leaf, self.spot.offset())
    }

    /// The spot one step away, if the cache alone shows that there is a tile there.
    #[inline]
    fn within_leaf(&self, arena: &Arena, direction: Direction) -> Option<Spot> {
        let spot = self.spot.moved(direction, 1);
        (self.open.contains(spot.cell()) && !self.is_stale(arena)).then_some(spot)
    }

    /// Returns the offset of the new tile.
    #[inline]
    pub(crate) fn step_within_leaf(&mut self, arena: &Arena, direction: Direction) -> Option<usize> {
        self.spot = self.within_leaf(arena, direction)?;
        Some(self.spot.offset())
    }

    #[cold]
    pub(crate) fn step_across(&mut self, arena: &Arena, direction: Direction) -> Result<(), Blocked> {
        if self.step_to_sibling(arena, direction).is_some() {
            return Ok(());
        }
        self.seek(arena, self.position().step(direction)?).map_err(Blocked::Vacant)
    }

    /// Steps into the next leaf if it has the same parent. Eight crossings in nine do, and need no [`Descent`].
    #[inline]
    fn step_to_sibling(&mut self, arena: &Arena, direction: Direction) -> Option<()> {
        let (dx, dy) = direction.delta();
        let index = Position::new(self.index.x + dx, self.index.y + dy);
        let (_, column, row) = self.index.split::<FAN>();
        let (column, row) = (column as i64 + dx, row as i64 + dy);
        let is_sibling = (0..FAN).contains(&column) && (0..FAN).contains(&row) && is_inland(index);
        if !is_sibling || self.is_stale(arena) || self.spot.moved(direction, 1).is_in_leaf() {
            return None;
        }
        let node = arena.branches[self.lineage.get(1)?.branch()].children[(row * FAN + column) as usize];
        let open = arena.leaves.get(node.leaf())?.occupied;
        let spot = self.spot.moved(direction, 1 - CHUNK_SIDE as isize);
        if !open.contains(spot.cell()) {
            return None;
        }
        self.spot = spot;
        self.index = index;
        self.leaf = node.leaf();
        self.open = open;
        self.lineage[0] = node;
        Some(())
    }

    #[inline]
    fn descent_to(&self, arena: &Arena, position: Position) -> Descent {
        let lineage = if self.is_stale(arena) { &[] } else { &self.lineage[..] };
        Descent::from_lineage(arena, self.index, lineage, position)
    }

    pub(crate) fn seek(&mut self, arena: &Arena, position: Position) -> Result<(), Vacancy> {
        let mut descent = self.descent_to(arena, position);
        if descent.descend(arena).is_none() {
            return Err(Vacancy(descent));
        }
        self.follow(arena, &descent);
        Ok(())
    }

    /// Moves to the end of a descent that has reached its tile.
    #[inline]
    pub(crate) fn follow(&mut self, arena: &Arena, descent: &Descent) {
        let upwards = descent.nodes.iter().rev().copied();
        // Where the descent left the cached lineage, the ancestors above that point still hold.
        if !self.is_stale(arena) && self.lineage.get(descent.nodes.len() - 1) == descent.nodes.first() {
            self.lineage.iter_mut().zip(upwards).for_each(|(cached, node)| *cached = node);
        } else {
            self.lineage = upwards.collect();
        }
        self.spot = Spot::at(descent.offset);
        self.index = descent.chunk;
        self.epoch = arena.epoch;
        self.leaf = self.lineage[0].leaf();
        // Where the plane ends within the leaf, every step takes the checked way.
        self.open = if is_inland(self.index) { arena.leaves[self.leaf].occupied } else { Cells::NONE };
    }
}
