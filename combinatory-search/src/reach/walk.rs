//! Walking the board: the one place that lists a position's paths.

use combinatory_core::{CellSet, Direction};

use super::{Reach, Spot};

/// A depth-first walk over every path from the player's cell, a step at a time, so that its user may pause anywhere.
#[derive(Clone, Debug)]
pub(crate) struct Walk<'a> {
    reach: &'a Reach,
    longest: usize,
    visited: CellSet,
    /// The player's spot and then each of the path's, with how many of its exits have been tried.
    stack: Vec<(Spot, u8)>,
}

/// The last step of a path. The steps before it are those last reported for each smaller `len`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The path's moves, this one included.
    pub len: usize,
    pub direction: Direction,
    pub spot: Spot,
}

impl<'a> Walk<'a> {
    /// Stands on the path of no moves, and will take none of more than `longest`.
    pub fn new(reach: &'a Reach, longest: usize) -> Self {
        let mut stack = Vec::with_capacity(longest + 1);
        stack.push((Reach::START, 0));
        Self { reach, longest, visited: reach.unvisited(), stack }
    }

    /// Whether [`Iterator::next`] has given `None`.
    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    /// The spots that the current path enters, first to last.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Spot> + DoubleEndedIterator {
        self.stack.iter().skip(1).map(|&(spot, _)| spot)
    }
}

impl Iterator for Walk<'_> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        loop {
            let len = self.stack.len();
            let (from, tried) = self.stack.last_mut()?;
            let exits = if len <= self.longest { self.reach.exits(*from) } else { &[] };
            while let Some(&(direction, spot)) = exits.get(usize::from(*tried)) {
                *tried += 1;
                if !self.visited.contains(spot.into()) {
                    self.visited.insert(spot.into());
                    self.stack.push((spot, 0));
                    return Some(Step { len, direction, spot });
                }
            }
            self.visited.remove((*from).into());
            self.stack.pop();
        }
    }
}
