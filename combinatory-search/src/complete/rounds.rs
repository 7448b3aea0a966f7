//! Searching trails in rounds: a few promising ones first, and then ever more.
//!
//! Early rounds find most of the values near zero, which lets later rounds skip them. They are also what a search has
//! to show when its budget runs out. A round counts whole or not at all, and its work does not depend on the threads,
//! so a work budget gives the same values on every run.

use super::bags::Bags;
use super::evaluate::{Sets, evaluate};
use super::plan::Plan;
use super::trails::{Trails, Walk};
use super::{Problem, Store, Tuning};
use crate::meter::{Halt, Meter};

/// Sets that gather the answers of rounds.
pub(super) trait Rounds<'m>: Sets<'m> {
    /// Whether earlier rounds make later ones cheaper.
    const PRUNES: bool;

    fn prepare(&mut self, _plan: &Plan) -> Result<(), Halt> {
        Ok(())
    }

    /// Adds a round's answer to the values found.
    fn keep(&mut self, set: &Self::Set) -> Result<(), Halt>;

    fn finish(self) -> Store;
}

pub(super) struct Search<'a, 'm> {
    pub problem: &'a Problem,
    pub walk: Walk<'a>,
    pub trails: Trails<'m>,
    pub tuning: &'a Tuning,
    pub meter: &'m Meter,
}

impl<'m> Search<'_, 'm> {
    /// Returns the values found, and why they are not all if they are not.
    pub fn run<S: Rounds<'m>>(mut self, mut sets: S) -> (Store, Result<(), Halt>) {
        let result = self.run_into(&mut sets);
        (sets.finish(), result)
    }

    fn run_into<S: Rounds<'m>>(&mut self, sets: &mut S) -> Result<(), Halt> {
        let (mut bags, mut scratches) = (Bags::new(self.problem.bag), Vec::new());
        loop {
            let threads = if self.trails.whole.len() > 1000 { self.meter.threads() } else { 1 };
            let plan = Plan::new(&self.trails, &self.trails.whole, threads, self.meter)?;
            bags.grow(plan.depth(), self.meter)?;
            sets.prepare(&plan)?;
            self.meter.expect_steps(plan.nodes.len() as u64);
            let answer = evaluate(sets, &plan, &bags, &mut scratches, threads, self.meter)?;
            sets.keep(answer.set(0))?;
            if self.walk.is_done() {
                return Ok(());
            }
            self.trails = self.walk.next_trails(self.tuning.most_trails, self.meter)?;
        }
    }
}
