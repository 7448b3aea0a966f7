//! The eight ways out of a tile.

use std::fmt;

use super::coord::{Direction, Position};

/// One of the eight ways to step, for a game with diagonal moves. A cursor takes one with
/// [`move_by`](crate::Cursor::move_by).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Compass {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// What a step adds to `x` and `y`.
    #[inline]
    pub const fn delta(self) -> (i64, i64) {
        const DELTAS: &[(i64, i64); 8] = &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        DELTAS[self as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The same way as a [`Direction`], unless it is diagonal.
    #[inline]
    pub const fn direction(self) -> Option<Direction> {
        if (self as usize).is_multiple_of(2) { Some(Direction::ALL[self as usize / 2]) } else { None }
    }

    /// The way that leads from one tile to another, if they touch.
    pub fn between(from: Position, to: Position) -> Option<Self> {
        from.eight_neighbours().find_map(|(way, at)| (at == to).then_some(way))
    }
}

impl Position {
    /// The eight positions around this one, clockwise from north, as far as the plane goes.
    #[inline]
    pub fn eight_neighbours(self) -> impl Iterator<Item = (Compass, Self)> + Clone {
        Compass::ALL.into_iter().filter_map(move |way| Some((way, self.offset(way.delta().0, way.delta().1).ok()?)))
    }
}

impl From<Direction> for Compass {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize * 2]
    }
}

impl From<Compass> for (i64, i64) {
    #[inline]
    fn from(way: Compass) -> Self {
        way.delta()
    }
}

impl fmt::Display for Compass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 8] =
            ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
        f.pad(NAMES[*self as usize])
    }
}
