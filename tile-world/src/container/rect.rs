//! Rectangles of tiles.

use std::fmt;

use super::coord::Position;

/// The longest side of an area that is created, filled or flattened in one call. A square of this side is 64 MiB of
/// one-byte tiles: far more than a screen, yet a mistaken coordinate gets an error and not an exhausted machine.
pub const MAX_AREA_SIDE: u32 = 8192;

/// A rectangle that includes both of its corners, so it is never empty and can cover the whole plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rect {
    min: Position,
    max: Position,
}

impl Rect {
    /// The whole plane.
    pub const ALL: Self = Self { min: Position::new(i64::MIN, i64::MIN), max: Position::new(i64::MAX, i64::MAX) };

    /// The rectangle between two opposite corners, in either order.
    #[inline]
    pub fn new(a: Position, b: Position) -> Self {
        Self { min: Position::new(a.x.min(b.x), a.y.min(b.y)), max: Position::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The rectangle with this top left corner and size, unless it is empty or runs off the plane.
    pub fn with_size(min: Position, width: u32, height: u32) -> Option<Self> {
        let far = min.offset(width.checked_sub(1)?.into(), height.checked_sub(1)?.into());
        Some(Self { min, max: far.ok()? })
    }

    /// The tiles within `radius` of `centre` along both axes, as far as the plane goes.
    pub fn around(centre: Position, radius: u64) -> Self {
        Self { min: centre, max: centre }.grown(radius)
    }

    /// This rectangle with a margin on every side, as far as the plane goes.
    pub fn grown(self, margin: u64) -> Self {
        Self {
            min: Position::new(self.min.x.saturating_sub_unsigned(margin), self.min.y.saturating_sub_unsigned(margin)),
            max: Position::new(self.max.x.saturating_add_unsigned(margin), self.max.y.saturating_add_unsigned(margin)),
        }
    }

    /// The top left corner.
    #[inline]
    pub const fn min(self) -> Position {
        self.min
    }

    /// The bottom right corner, which is inside the rectangle.
    #[inline]
    pub const fn max(self) -> Position {
        self.max
    }

    /// The number of columns. The whole plane has one more than `u64` holds.
    #[inline]
    pub const fn width(self) -> u128 {
        self.max.x.abs_diff(self.min.x) as u128 + 1
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u128 {
        self.max.y.abs_diff(self.min.y) as u128 + 1
    }

    /// Whether `position` is inside.
    #[inline]
    pub fn contains(self, position: Position) -> bool {
        (self.min.x..=self.max.x).contains(&position.x) && (self.min.y..=self.max.y).contains(&position.y)
    }

    /// The tiles that are in both rectangles, if there are any.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = Position::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Position::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: Self::new(self.min, other.min).min, max: Self::new(self.max, other.max).max }
    }

    /// Every position, row by row from the top left.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Position::new(x, y)))
    }

    /// The indices of the squares of [`Position::split`] that this rectangle touches.
    #[inline]
    pub(crate) fn coarsened<const SIDE: i64>(self) -> Self {
        Self { min: self.min.split::<SIDE>().0, max: self.max.split::<SIDE>().0 }
    }
}

impl From<Position> for Rect {
    fn from(position: Position) -> Self {
        Self { min: position, max: position }
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.min, self.max)
    }
}
