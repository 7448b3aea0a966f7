//! Places and headings on the plane.

use std::fmt;
use std::ops::{Add, AddAssign};

use super::error::OutOfRange;

/// A tile's place. `x` grows east and `y` south, and every pair of `i64`s is in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// Tiles east of the origin.
    pub x: i64,
    /// Tiles south of the origin.
    pub y: i64,
}

impl Position {
    /// Where every world starts.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The position `x` east and `y` south of the origin.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The position `dx` east and `dy` south of this one.
    #[inline]
    pub const fn offset(self, dx: i64, dy: i64) -> Result<Self, OutOfRange> {
        match (self.x.checked_add(dx), self.y.checked_add(dy)) {
            (Some(x), Some(y)) => Ok(Self { x, y }),
            _ => Err(OutOfRange),
        }
    }

    /// The position one step away.
    #[inline]
    pub const fn step(self, direction: Direction) -> Result<Self, OutOfRange> {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The square of the straight-line distance to `other`. Past the range of `u64` it is `u64::MAX`.
    #[inline]
    pub const fn distance_squared(self, other: Self) -> u64 {
        let (dx, dy) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        dx.saturating_mul(dx).saturating_add(dy.saturating_mul(dy))
    }

    /// Cuts the plane into squares of an odd `SIDE`, one of them centred on the origin. Returns the index of the
    /// square that holds this position, and the column and row within it.
    #[inline]
    pub(crate) fn split<const SIDE: i64>(self) -> (Self, usize, usize) {
        // Dividing before centring cannot overflow at the ends of the range.
        let split = |value: i64| {
            let rest = value % SIDE + SIDE / 2;
            let carry = i64::from(rest >= SIDE) - i64::from(rest < 0);
            (value / SIDE + carry, (rest - carry * SIDE) as usize)
        };
        let ((x, column), (y, row)) = (split(self.x), split(self.y));
        (Self { x, y }, column, row)
    }

    /// The inverse of [`split`](Self::split), for a result that is known to be in range.
    #[inline]
    pub(crate) fn join<const SIDE: i64>(self, column: usize, row: usize) -> Self {
        // The centre of the last square may be out of range although the result is not, so wrapping cancels out.
        let join = |index: i64, within: usize| index.wrapping_mul(SIDE).wrapping_add(within as i64 - SIDE / 2);
        Self { x: join(self.x, column), y: join(self.y, row) }
    }
}

impl From<(i64, i64)> for Position {
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

/// Adds an offset, a [`Direction`] or a [`Compass`](crate::Compass) point. The sum stops at the edge of the plane, where
/// [`Position::offset`] would report it.
///
/// ```
/// # use tile_world::{Compass, Direction, Position};
/// assert_eq!(Position::ORIGIN + (3, 4) + Direction::North + Compass::SouthWest, Position::new(2, 4));
/// ```
impl<O: Into<(i64, i64)>> Add<O> for Position {
    type Output = Self;

    #[inline]
    fn add(self, offset: O) -> Self {
        let (dx, dy) = offset.into();
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy) }
    }
}

impl<O: Into<(i64, i64)>> AddAssign<O> for Position {
    #[inline]
    fn add_assign(&mut self, offset: O) {
        *self = *self + offset;
    }
}

impl From<Position> for (i64, i64) {
    #[inline]
    fn from(position: Position) -> Self {
        (position.x, position.y)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// One of the four ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards smaller `y`.
    North,
    /// Towards greater `x`.
    East,
    /// Towards greater `y`.
    South,
    /// Towards smaller `x`.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// What a step adds to `x` and `y`.
    #[inline]
    pub const fn delta(self) -> (i64, i64) {
        // A table, because a branch on a walker's next turn cannot be predicted.
        const DELTAS: &[(i64, i64); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        DELTAS[self as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl From<Direction> for (i64, i64) {
    #[inline]
    fn from(direction: Direction) -> Self {
        direction.delta()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["north", "east", "south", "west"][*self as usize])
    }
}
