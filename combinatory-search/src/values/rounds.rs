//! Searching the trails a round at a time, since an open board has too many to hold. Most boards need one round.
//!
//! A round counts whole or not at all, and its work does not depend on the threads, so a work budget gives the same
//! values on every run.

use super::bags::Bags;
use super::evaluate::evaluate;
use super::plan::Plan;
use super::sets::Sets;
use super::trails::{Trails, Walk};
use super::{Problem, Store, Tuning};
use crate::budget::meter::{Halt, Meter};

/// Fewer trails are planned in about the time that it takes to start and join a thread.
const SHARED_TRAILS: usize = 2_000;
/// Likewise, for the routes whose values are found.
const SHARED_ROUTES: usize = 200_000;
/// A round takes one trail for this many bytes of the memory budget, which leaves most of it for the sets.
const BUDGET_PER_TRAIL: u64 = 512;

pub(super) struct Rounds<'a, 'm> {
    problem: &'a Problem,
    walk: Walk<'a>,
    /// Those of the next round.
    trails: Trails<'m>,
    tuning: Tuning,
    meter: &'m Meter,
}

impl<'a, 'm> Rounds<'a, 'm> {
    pub fn new(problem: &'a Problem, mut walk: Walk<'a>, mut tuning: Tuning, meter: &'m Meter) -> Result<Self, Halt> {
        let affordable = 1 << (meter.max_memory() / BUDGET_PER_TRAIL).clamp(1, u32::MAX.into()).ilog2();
        tuning.round_trails = tuning.round_trails.min(affordable);
        Ok(Self { problem, trails: walk.next_trails(tuning.round_trails, meter)?, walk, tuning, meter })
    }

    /// Roughly how many routes the next round covers.
    pub fn routes(&self) -> usize {
        if self.tuning.eager {
            return usize::MAX;
        }
        (self.problem.orders(self.trails.longest()) * self.trails.whole().len() as f64) as usize
    }

    /// Returns the values found, and why they are not all if they are not.
    pub fn run<S: Sets<'m>>(mut self, mut sets: S) -> (Store, Result<(), Halt>) {
        let result = self.run_into(&mut sets);
        (sets.into_answer(), result)
    }

    fn run_into<S: Sets<'m>>(&mut self, sets: &mut S) -> Result<(), Halt> {
        let (meter, mut bags) = (self.meter, Bags::new(self.problem.bag));
        let threads_if = |worthwhile: bool| if worthwhile || self.tuning.eager { meter.threads() } else { 1 };
        loop {
            let plan = Plan::new(&self.trails, threads_if(self.trails.whole().len() > SHARED_TRAILS), meter)?;
            bags.grow(self.trails.longest(), meter)?;
            // Nothing tells how many rounds are to come, so only the last has a progress bar.
            meter.expect_steps(if self.walk.is_done() { plan.nodes.len() as u64 } else { 0 });
            let answer = evaluate(sets, &plan, &bags, threads_if(self.routes() > SHARED_ROUTES), meter)?;
            sets.keep(answer.set(0))?;
            if self.walk.is_done() {
                return Ok(());
            }
            self.trails = self.walk.next_trails(self.tuning.round_trails, meter)?;
        }
    }
}
