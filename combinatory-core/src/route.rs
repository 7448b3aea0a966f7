//! Moves, and sequences of them.

use std::fmt;
use std::ops::Deref;

use smallvec::SmallVec;

use crate::{Direction, Op};

/// A step onto a neighbouring tile, and the operation spent on it. It is written `R+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Which way it goes.
    pub direction: Direction,
    /// What it does with the tile.
    pub op: Op,
}

impl Move {
    /// The move in `direction` that spends `op`.
    pub const fn new(direction: Direction, op: Op) -> Self {
        Self { direction, op }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.direction.letter(), self.op))
    }
}

/// Moves in order, legal or not. It is written `R+ R*`, and reads as a slice of [`Move`].
///
/// ```
/// use combinatory_core::{Direction, Route};
///
/// let route: Route = "R+ D<<".parse()?;
/// assert_eq!((route.len(), route[1].direction), (2, Direction::Down));
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route(SmallVec<[Move; INLINE_MOVES]>);

/// Enough for the routes of any level that people play, which then never allocate.
const INLINE_MOVES: usize = 20;

impl Route {
    /// The route of no moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a move at the end.
    #[inline]
    pub fn push(&mut self, next: Move) {
        self.0.push(next);
    }

    /// Takes the last move off.
    #[inline]
    pub fn pop(&mut self) -> Option<Move> {
        self.0.pop()
    }
}

impl Deref for Route {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Route {
    fn from_iter<Moves: IntoIterator<Item = Move>>(moves: Moves) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl Extend<Move> for Route {
    fn extend<Moves: IntoIterator<Item = Move>>(&mut self, moves: Moves) {
        self.0.extend(moves);
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({self})")
    }
}
