//! The original's depth-first search, move for move.

use combinatory_core::CellSet;

use super::moves::{Moves, State};
use super::run::Run;
use super::seen::{Seen, Stint};
use crate::Stop;

struct Explorer<'a, 'm> {
    moves: &'a Moves<'a>,
    seen: &'a mut Seen<'m>,
    visited: CellSet,
    stint: Stint,
}

pub(super) fn explore(moves: &Moves, seen: &mut Seen) -> Result<(), Stop> {
    let mut explorer = Explorer { moves, seen, visited: moves.reach.unvisited(), stint: Stint::default() };
    // One stack for the moves of every level of the recursion spares each clearing an array of its own.
    explorer.go_on(moves.start, &mut vec![State::default(); (moves.longest() + 1) * Moves::MOST])?;
    explorer.seen.pay(&mut explorer.stint)
}

impl Explorer<'_, '_> {
    fn go_on(&mut self, from: State, stack: &mut [State]) -> Result<(), Stop> {
        let count = self.moves.sift(from, &self.visited, self.seen, stack);
        let (candidates, stack) = stack.split_at_mut(count);
        for &mut next in candidates {
            if !self.seen.insert::<false>(Run::of(next.value), &mut self.stint) {
                continue;
            }
            if self.stint.is_over() {
                self.seen.pay(&mut self.stint)?;
                self.seen.grow_if_crowded()?;
            }
            if next.has_ops() {
                self.visited.insert(next.spot.into());
                self.go_on(next, stack)?;
                self.visited.remove(next.spot.into());
            }
        }
        Ok(())
    }
}
