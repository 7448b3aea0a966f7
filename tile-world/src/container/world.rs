//! The container itself.

use std::fmt;

use super::arena::Arena;
use super::compass::Compass;
use super::contents::{Contents, runs};
use super::coord::{Direction, Position};
use super::cursor::{Cursor, Vacancy};
use super::descent::Descent;
use super::digger::Digger;
use super::error::AreaTooLarge;
use super::evict::Evictable;
use super::munger::Munger;
use super::rect::Rect;
use super::source::Source;
use super::tier::Slot;

/// An endless plane of tiles of type `T`, of which only the parts in use exist. `S` is the [`Source`] of new tiles.
///
/// Tiles are tier 0, and a grid of tier n is 3×3 of tier n − 1. A tile exists when its tier-1 grid does.
///
/// ```
/// use tile_world::{Position, World};
///
/// let mut world = World::new(|_: Position| 0u8);
/// assert_eq!(world.get(Position::new(-40, 7)), None);
/// world.set(Position::new(-40, 7), 9);
/// assert_eq!(world.get(Position::new(-40, 7)), Some(&9));
/// assert_eq!(world.get(Position::new(-39, 7)), Some(&0));
/// ```
#[derive(Clone)]
pub struct World<T, S = fn(Position) -> T> {
    pub(crate) arena: Arena,
    pub(crate) contents: Contents<T>,
    pub(crate) source: S,
    pub(crate) evictable: Evictable,
}

impl<T, S> World<T, S> {
    /// The tier of the root. It never falls.
    pub fn tiers(&self) -> u8 {
        self.arena.tiers
    }

    /// How many grids exist, on all tiers from 1 up.
    pub fn grid_count(&self) -> u64 {
        self.arena.grid_count
    }

    /// The memory that the world has allocated, apart from what its tiles and source own.
    pub fn heap_bytes(&self) -> usize {
        self.arena.heap_bytes() + self.contents.heap_bytes() + self.evictable.heap_bytes()
    }

    /// The source of new tiles.
    pub fn source(&self) -> &S {
        &self.source
    }

    /// The source of new tiles. Changing it leaves alone what it has supplied, until a [`refill`](Self::refill).
    pub fn source_mut(&mut self) -> &mut S {
        &mut self.source
    }

    /// The [slots](Position::slots) of a position on each tier of this world, lowest first.
    pub fn slots(&self, position: Position) -> impl ExactSizeIterator<Item = Slot> + Clone + use<T, S> {
        position.slots().take(self.tiers().max(position.tiers_to_reach()).into())
    }

    /// The tile at `position`, if it exists.
    #[inline]
    pub fn get(&self, position: Position) -> Option<&T> {
        self.arena.find(position).map(|(leaf, offset)| self.contents.tile(leaf, offset))
    }

    /// The tile at `position`, if it exists. From now on it counts as [changed](Self::changes).
    #[inline]
    pub fn get_mut(&mut self, position: Position) -> Option<&mut T> {
        self.arena.find(position).map(|(leaf, offset)| self.contents.tile_mut(leaf, offset))
    }

    /// Those of the four tiles next to `position` that exist, clockwise from north.
    pub fn neighbours(&self, position: Position) -> impl Iterator<Item = (Direction, &T)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.get(position.step(way).ok()?)?)))
    }

    /// Those of the eight tiles around `position` that exist, clockwise from north.
    pub fn eight_neighbours(&self, position: Position) -> impl Iterator<Item = (Compass, &T)> {
        position.eight_neighbours().filter_map(|(way, at)| Some((way, self.get(at)?)))
    }

    /// A cursor at the origin.
    pub fn cursor(&self) -> Cursor {
        Cursor::at_end_of(&self.arena, &Descent::from_origin(&self.arena, Position::ORIGIN))
    }

    /// A cursor at `position`, or the point at which the way there stops.
    pub fn cursor_at(&self, position: Position) -> Result<Cursor, Vacancy> {
        let mut cursor = self.cursor();
        cursor.seek(&self.arena, position).map(|()| cursor)
    }

    /// A digger at the origin.
    pub fn digger(&self) -> Digger {
        self.cursor().into()
    }
}

impl<T: Default, S: Source<T>> World<T, S> {
    /// A world of one tier-1 grid, centred on the origin.
    pub fn new(source: S) -> Self {
        Munger::found(source)
    }

    /// The creator of this world's grids.
    #[inline]
    pub fn munger(&mut self) -> Munger<'_, T, S> {
        Munger::new(self)
    }

    /// Changes a tile, which is created first if need be. Returns what it was.
    #[inline]
    pub fn set(&mut self, position: Position, tile: T) -> T {
        let (leaf, offset) = self.munger().place_of(position);
        std::mem::replace(self.contents.tile_mut(leaf, offset), tile)
    }

    /// Sets every tile of `area`. No side may be over [`MAX_AREA_SIDE`](crate::MAX_AREA_SIDE).
    pub fn fill(&mut self, area: Rect, tile: T) -> Result<(), AreaTooLarge>
    where
        T: Clone,
    {
        self.munger().cover_and(area, |contents, leaf, part| {
            runs(part).for_each(|run| contents.run_mut(leaf, run).fill(tile.clone()));
        })
    }

    /// Asks the source again for the unchanged tiles of `area` that it has supplied. Use it when the source has learnt
    /// something new about the area. It creates nothing, so the area may be of any size.
    pub fn refill(&mut self, area: Rect) {
        for (leaf, part) in self.arena.leaves_in(area) {
            self.contents.regenerate(leaf, part, &mut self.source);
        }
    }
}

/// [Sets](World::set) each tile, which puts back the [changes](World::changes) of an earlier world.
impl<T: Default, S: Source<T>> Extend<(Position, T)> for World<T, S> {
    fn extend<I: IntoIterator<Item = (Position, T)>>(&mut self, changes: I) {
        for (position, tile) in changes {
            self.set(position, tile);
        }
    }
}

/// A world in which every tile starts as `T::default()`.
impl<T: Default> Default for World<T> {
    fn default() -> Self {
        Self::new(|_| T::default())
    }
}

impl<T, S> fmt::Debug for World<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").field("tiers", &self.tiers()).field("grids", &self.grid_count()).finish_non_exhaustive()
    }
}
