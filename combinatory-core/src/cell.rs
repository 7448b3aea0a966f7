//! Places on a board, and the ways between them.

use std::fmt;

/// A place on a board. Rows and columns count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cell {
    /// The distance from the top.
    #[cfg_attr(feature = "files", serde(deserialize_with = "crate::files::count"))]
    pub row: usize,
    /// The distance from the left.
    #[cfg_attr(feature = "files", serde(deserialize_with = "crate::files::count"))]
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// Writes `ROW,COL`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Which way a move goes. Directions are ordered as [`Direction::ALL`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the next column, written `R`.
    Right,
    /// To the previous column, written `L`.
    Left,
    /// To the next row, written `D`.
    Down,
    /// To the previous row, written `U`.
    Up,
}

impl Direction {
    /// Every direction, in the order in which the original search tries them.
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Down, Self::Up];

    /// The letter that stands for it in a route.
    pub const fn letter(self) -> char {
        match self {
            Self::Right => 'R',
            Self::Left => 'L',
            Self::Down => 'D',
            Self::Up => 'U',
        }
    }
}
