//! The paths that a search wants, each with its trail and its directions.

use std::ops::RangeInclusive;

use combinatory_core::{CellSet, Direction};

use crate::reach::Walk;
use crate::routes::puzzle::{Puzzle, TileId};

/// The directions of a path of up to 64 moves, two bits each, with the last move lowest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turns(u128);

impl Turns {
    pub fn directions(self, len: usize) -> impl Iterator<Item = Direction> {
        (0..len).rev().map(move |back| Direction::ALL[(self.0 >> (2 * back)) as usize % 4])
    }
}

/// A depth-first walk over the paths from the player's cell.
#[derive(Debug)]
pub(crate) struct Paths<'a> {
    pub puzzle: &'a Puzzle,
    lengths: RangeInclusive<usize>,
    /// If given, only paths that enter one of these spots are wanted.
    through: Option<&'a CellSet>,
    walk: Walk<'a>,
    trail: Vec<TileId>,
    turns: Turns,
    longest: usize,
    steps_left: u64,
}

impl<'a> Paths<'a> {
    /// Stands on the path of no moves.
    pub fn new(puzzle: &'a Puzzle, lengths: RangeInclusive<usize>, through: Option<&'a CellSet>) -> Self {
        let walk = Walk::new(&puzzle.reach, *lengths.end());
        let trail = Vec::with_capacity(*lengths.end());
        let steps_left = if lengths.is_empty() { 0 } else { u64::MAX };
        Self { puzzle, lengths, through, walk, trail, turns: Turns::default(), longest: 0, steps_left }
    }

    /// Ends the walk after this many steps.
    pub fn at_most(self, steps: u64) -> Self {
        Self { steps_left: steps, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.walk.is_done() || self.steps_left == 0
    }

    /// Whether some path so far has had the greatest length asked for, so that longer ones may exist.
    pub fn went_all_the_way(&self) -> bool {
        self.longest == *self.lengths.end()
    }

    /// The trail and the directions of the current path, if it is wanted.
    #[inline]
    pub(super) fn current(&self) -> Option<(&[TileId], Turns)> {
        let enters = |spots: &CellSet| self.walk.path().any(|spot| spots.contains(spot.into()));
        (self.trail.len() >= *self.lengths.start() && self.through.is_none_or(enters))
            .then_some((&self.trail, self.turns))
    }

    /// Moves on to the next path.
    #[inline]
    pub fn advance(&mut self) {
        self.steps_left -= 1;
        let Some(step) = self.walk.next() else { return };
        self.turns.0 =
            (self.turns.0 >> (2 * (self.trail.len() + 1 - step.len) as u32).min(127)) << 2 | step.direction as u128;
        self.trail.truncate(step.len - 1);
        self.trail.push(self.puzzle.tile_id(step.spot));
        self.longest = self.longest.max(step.len);
    }
}
