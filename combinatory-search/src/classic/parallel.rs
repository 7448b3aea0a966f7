//! The same pruning on several threads, over one table.
//!
//! Much of the table then lies in another core's cache, and waiting for it one route at a time is no quicker than one
//! thread. But no order need be kept, so each thread takes several routes a step at once, and their waits overlap.

use std::sync::{PoisonError, RwLock};

use combinatory_core::CellSet;

use super::moves::{Moves, State};
use super::run::Run;
use super::seen::{Seen, Stint};
use crate::Stop;
use crate::budget::scheduler::{self, Queue};

/// The routes that a thread advances together.
pub(super) const ABREAST: usize = 8;

/// Routes still to be continued, the next one last.
type Routes = Vec<(State, CellSet)>;

pub(super) fn explore(moves: &Moves, seen: &mut Seen, threads: usize) -> Result<(), Stop> {
    // Threads hold the read lock while they add values. The write lock is for growing.
    let shared = RwLock::new(seen);
    let perform = |(): &mut (), mut routes: Routes, queue: &Queue<Routes>| {
        while !routes.is_empty() && !queue.is_abandoned() {
            if routes.len() > 1 && queue.is_empty() {
                queue.push(routes.drain(..routes.len() / 2).collect());
            }
            let seen = shared.read().unwrap_or_else(PoisonError::into_inner);
            seen.pay(&mut advance(&mut routes, moves, &seen))?;
            if seen.is_crowded() {
                drop(seen);
                shared.write().unwrap_or_else(PoisonError::into_inner).grow_if_crowded()?;
            }
        }
        Ok(())
    };
    scheduler::run(threads, [vec![(moves.start, moves.reach.unvisited())]].into_iter(), || (), perform).1
}

/// Continues routes for one stint.
fn advance(routes: &mut Routes, moves: &Moves, seen: &Seen) -> Stint {
    let mut stint = Stint::default();
    let mut abreast = Routes::with_capacity(ABREAST);
    let (mut candidates, mut counts) = ([[State::default(); Moves::MOST]; ABREAST], [0; ABREAST]);
    while !routes.is_empty() && !stint.is_over() {
        abreast.extend(routes.drain(routes.len().saturating_sub(ABREAST)..));
        for (at, (from, visited)) in abreast.iter().enumerate() {
            counts[at] = moves.sift(*from, visited, seen, &mut candidates[at]);
        }
        for (at, (_, visited)) in abreast.drain(..).enumerate() {
            for &next in &candidates[at][..counts[at]] {
                if seen.insert::<true>(Run::of(next.value), &mut stint) && next.has_ops() {
                    let mut visited = visited.clone();
                    visited.insert(next.spot.into());
                    routes.push((next, visited));
                }
            }
        }
    }
    stint
}
