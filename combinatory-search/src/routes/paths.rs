//! Walking the board, one step at a time.

use std::ops::RangeInclusive;

use combinatory_core::{CellSet, Direction};

use super::puzzle::{Letter, Puzzle};
use crate::reach::{Reach, Spot};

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
pub(super) struct Paths<'a> {
    puzzle: &'a Puzzle,
    lengths: RangeInclusive<usize>,
    /// If given, only paths that enter one of these spots are wanted.
    through: Option<&'a CellSet>,
    visited: CellSet,
    /// Each spot of the path, after the player's own, with how many of its exits have been tried.
    stack: Vec<(Spot, u8)>,
    word: Vec<Letter>,
    turns: Turns,
    longest: usize,
    steps_left: u64,
}

impl<'a> Paths<'a> {
    /// Stands on the path of no moves.
    pub fn new(puzzle: &'a Puzzle, lengths: RangeInclusive<usize>, through: Option<&'a CellSet>) -> Self {
        let mut stack = Vec::with_capacity(lengths.end() + 1);
        stack.extend((!lengths.is_empty()).then_some((Reach::START, 0)));
        let (visited, word) = (puzzle.reach.unvisited(), Vec::with_capacity(*lengths.end()));
        Self {
            puzzle,
            lengths,
            through,
            visited,
            stack,
            word,
            turns: Turns::default(),
            longest: 0,
            steps_left: u64::MAX,
        }
    }

    /// Ends the walk after this many steps.
    pub fn at_most(self, steps: u64) -> Self {
        Self { steps_left: steps, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty() || self.steps_left == 0
    }

    /// Whether some path so far has had the greatest length asked for, so that longer ones may exist.
    pub fn went_all_the_way(&self) -> bool {
        self.longest == *self.lengths.end()
    }

    /// The word and the directions of the current path, if it is wanted.
    #[inline]
    pub fn current(&self) -> Option<(&[Letter], Turns)> {
        let enters = |spots: &CellSet| self.stack[1..].iter().any(|&(spot, _)| spots.contains(spot.into()));
        (self.word.len() >= *self.lengths.start() && self.through.is_none_or(enters))
            .then_some((&self.word, self.turns))
    }

    /// Moves on to the next path.
    #[inline]
    pub fn advance(&mut self) {
        self.steps_left -= 1;
        while let Some((spot, tried)) = self.stack.last_mut() {
            let exits = if self.word.len() < *self.lengths.end() { self.puzzle.reach.exits(*spot) } else { &[] };
            while let Some(&(direction, next)) = exits.get(usize::from(*tried)) {
                *tried += 1;
                if !self.visited.contains(next.into()) {
                    self.visited.insert(next.into());
                    self.stack.push((next, 0));
                    self.word.push(self.puzzle.letter(next));
                    self.turns.0 = self.turns.0 << 2 | direction as u128;
                    self.longest = self.longest.max(self.word.len());
                    return;
                }
            }
            self.visited.remove((*spot).into());
            self.stack.pop();
            self.word.pop();
            self.turns.0 >>= 2;
        }
    }
}
