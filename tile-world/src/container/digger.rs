//! Moving, and having what is missing created on the way.

use super::coord::{Direction, Position};
use super::created::Created;
use super::cursor::{Blocked, Cursor, Vacancy};
use super::error::OutOfRange;
use super::node::Leaf;
use super::pool::Id;
use super::source::Source;
use super::world::World;

/// A [`Cursor`] that asks the [`Munger`](crate::Munger) for whatever it finds missing, so only the edge of the plane
/// stops it. Creation starts at the point where the move stopped; nothing is traversed twice.
///
/// ```
/// use tile_world::{Position, World};
///
/// let mut world = World::new(|_: Position| '#');
/// let mut digger = world.digger();
/// let created = digger.move_by(&mut world, 1_000_000, 0)?;
/// *digger.tile_mut(&mut world) = '.';
///
/// assert_eq!(world.get(Position::new(1_000_000, 0)), Some(&'.'));
/// assert_eq!(world.get(Position::new(500_000, 0)), None);
/// assert_eq!((world.tiers(), created.len()), (14, 26));
/// # Ok::<(), tile_world::OutOfRange>(())
/// ```
#[derive(Clone, Debug)]
pub struct Digger {
    cursor: Cursor,
}

impl Digger {
    /// Where it stands.
    #[inline]
    pub fn position(&self) -> Position {
        self.cursor.position()
    }

    /// Its cursor, to look around with.
    #[inline]
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Moves one tile, and returns the grids that this took.
    #[inline]
    pub fn step<T: Default, S: Source<T>>(
        &mut self,
        world: &mut World<T, S>,
        direction: Direction,
    ) -> Result<Created, OutOfRange> {
        if self.cursor.step_within_leaf(&world.arena, direction).is_some() {
            return Ok(Created::NOTHING);
        }
        match self.cursor.step_across(&world.arena, direction) {
            Ok(()) => Ok(Created::NOTHING),
            Err(Blocked::Vacant(vacancy)) => Ok(self.dig(world, vacancy)),
            Err(Blocked::OutOfRange(error)) => Err(error),
        }
    }

    /// Moves by any offset in O(depth). It creates only the grids above the destination, and roots to hold them.
    pub fn move_by<T: Default, S: Source<T>>(
        &mut self,
        world: &mut World<T, S>,
        dx: i64,
        dy: i64,
    ) -> Result<Created, OutOfRange> {
        Ok(self.jump_to(world, self.position().offset(dx, dy)?))
    }

    /// Moves to any position, like [`move_by`](Self::move_by).
    pub fn jump_to<T: Default, S: Source<T>>(&mut self, world: &mut World<T, S>, position: Position) -> Created {
        self.cursor.seek(&world.arena, position).map_or_else(|vacancy| self.dig(world, vacancy), |()| Created::NOTHING)
    }

    #[cold]
    fn dig<T: Default, S: Source<T>>(&mut self, world: &mut World<T, S>, Vacancy(mut descent): Vacancy) -> Created {
        let created = world.munger().complete(&mut descent);
        self.cursor.follow(&world.arena, &descent);
        created
    }

    /// The tile that it stands on, which is created again if it was evicted.
    #[inline]
    pub fn tile<'w, T: Default, S: Source<T>>(&mut self, world: &'w mut World<T, S>) -> &'w T {
        let (leaf, offset) = self.settle(world);
        world.contents.tile(leaf, offset)
    }

    /// The tile that it stands on, which from now on counts as [changed](World::changes).
    #[inline]
    pub fn tile_mut<'w, T: Default, S: Source<T>>(&mut self, world: &'w mut World<T, S>) -> &'w mut T {
        let (leaf, offset) = self.settle(world);
        world.contents.tile_mut(leaf, offset)
    }

    #[inline]
    fn settle<T: Default, S: Source<T>>(&mut self, world: &mut World<T, S>) -> (Id<Leaf>, usize) {
        if self.cursor.is_stale(&world.arena) {
            self.jump_to(world, self.position());
        }
        self.cursor.cached_place()
    }
}

impl From<Cursor> for Digger {
    fn from(cursor: Cursor) -> Self {
        Self { cursor }
    }
}
