//! Searching the trails a round at a time, since an open board has too many to hold. Most boards need one round.
//!
//! Each of a round's [stages](super::stages) counts whole or not at all, and its work does not depend on the threads,
//! so a work budget gives the same values on every run. So that a stopped search has a fair picture to show, a long
//! first round is preceded by short ones, over a [`sample`] of its trails.

use combinatory_core::Op;

use super::bags::Bags;
use super::evaluate::{RoundContext, evaluate};
use super::plan::Plan;
use super::sets::Sets;
use super::stages::stages;
use super::tails::{self, Tails, is_additive};
use super::trails::{Trail, Trails, Walk};
use super::{Problem, Store, Tuning, sample};
use crate::budget::meter::{Halt, Meter};

/// Fewer trails are planned in about the time that it takes to start and join a thread.
const SHARED_TRAILS: usize = 2_000;
/// Likewise, for the routes whose values are found.
const SHARED_ROUTES: f64 = 2e5;
/// Fewer routes are listed in a tenth of a second or so, and need neither a sample nor stages.
const LONG_ROUTES: f64 = 1e9;
/// Fewer routes have too few values in a set to fill a word.
const BITSET_ROUTES: f64 = 1e4;
/// With fewer orders to spend the bag in, sets are too small for tails to pay.
const TAILED_ORDERS: f64 = 6e3;
/// Likewise if the floor and the ceiling leave them less room than this.
const TAILED_WIDTH: i64 = 1_000;
/// The sets that fewer moves lead to are too small to be worth asking what is settled in them.
const SETTLED_MOVES: usize = 5;
/// A round takes one trail for this many bytes of the memory budget, which leaves most of it for the sets.
const BUDGET_PER_TRAIL: u64 = 256;

/// One evaluation of a plan.
#[derive(Clone, Copy)]
struct Pass {
    /// As in [`RoundContext::last`].
    last: Option<Op>,
    most_stages: usize,
}

impl Pass {
    const SAMPLE: Self = Self { last: None, most_stages: 1 };
}

pub(super) struct Rounds<'a, 'm> {
    problem: &'a Problem,
    walk: Walk<'a>,
    /// Those of the next round.
    trails: Trails<'m>,
    bags: Bags<'m>,
    tuning: Tuning,
    meter: &'m Meter,
}

impl<'a, 'm> Rounds<'a, 'm> {
    pub fn new(problem: &'a Problem, mut walk: Walk<'a>, mut tuning: Tuning, meter: &'m Meter) -> Result<Self, Halt> {
        let affordable = 1 << (meter.max_memory() / BUDGET_PER_TRAIL).clamp(1, 1 << 30).ilog2();
        tuning.round_trails = tuning.round_trails.min(affordable);
        let trails = walk.next_trails(tuning.round_trails, meter)?;
        Ok(Self { problem, trails, walk, bags: Bags::new(problem.bag), tuning, meter })
    }

    /// Roughly how many routes the next round covers. It is a double so that every platform makes the same choices.
    fn routes(&self) -> f64 {
        self.orders() * self.trails.finishing().len() as f64
    }

    /// Whether words would hold enough values to be quicker than sorted lists that cost `list_cost` for each, where 1 is
    /// the cost of 64-bit numbers. A set has values from every order of the bag, and from a growing share of the trails.
    pub fn suit_bitsets(&self, scatter: impl FnOnce() -> f64, list_cost: f64) -> bool {
        /// Where the two were equally quick, on random levels.
        const SCATTER_PER_VALUE: f64 = 6.0;
        let values = self.orders() * (self.trails.finishing().len() as f64).sqrt();
        self.tuning.eager || (self.routes() > BITSET_ROUTES && scatter() <= values * list_cost * SCATTER_PER_VALUE)
    }

    fn orders(&self) -> f64 {
        self.problem.orders(self.trails.longest())
    }

    /// Returns the values found, and why they are not all if they are not.
    pub fn run<S: Sets<'m>>(mut self, mut sets: S) -> (Store, Result<(), Halt>) {
        let result = self.run_into(&mut sets);
        (sets.into_answer(), result)
    }

    fn run_into<S: Sets<'m>>(&mut self, sets: &mut S) -> Result<(), Halt> {
        let mut needs_sample = self.is_long();
        loop {
            let plan = self.plan(self.trails.finishing())?;
            self.bags.grow(self.trails.longest(), self.meter)?;
            if std::mem::take(&mut needs_sample) {
                for trails in sample::trails(&self.trails, &plan, self.is_staged::<S>()) {
                    self.search(&self.plan(&trails)?, &[Pass::SAMPLE], sets)?;
                }
            }
            let passes = self.passes();
            // Nothing tells how many rounds are to come, so only the last has a progress bar.
            self.meter.expect_steps(if self.walk.is_done() { (plan.nodes.len() * passes.len()) as u64 } else { 0 });
            self.search(&plan, &passes, sets)?;
            if self.walk.is_done() {
                return Ok(());
            }
            self.trails = self.walk.next_trails(self.tuning.round_trails, self.meter)?;
        }
    }

    fn plan(&self, finishing: &[Trail]) -> Result<Plan<'m>, Halt> {
        Ok(Plan::new(&self.trails, finishing, self.threads_if(finishing.len() > SHARED_TRAILS), self.meter)?)
    }

    fn search<S: Sets<'m>>(&self, plan: &Plan<'m>, passes: &[Pass], sets: &mut S) -> Result<(), Halt> {
        let Self { problem, bags, meter, .. } = self;
        let tails = if self.has_tails::<S>() { Tails::new(problem, plan, bags, meter)? } else { Tails::none(meter) };
        let threads = self.threads_if(self.routes() > SHARED_ROUTES);
        let settled_depth = self.trails.longest().saturating_sub(if self.tuning.eager { 0 } else { SETTLED_MOVES });
        for &Pass { last, most_stages } in passes {
            let stages = stages(plan, if self.is_staged::<S>() { most_stages } else { 1 });
            evaluate(
                sets,
                RoundContext { problem, plan, bags, tails: &tails, last, settled_depth, threads, meter },
                &stages,
            )?;
        }
        Ok(())
    }

    /// The largest tables are those with one `*` or one `/` to come, and neither kind needs the other. So a large round
    /// is taken in two halves, by which of the two comes last. That repeats a tenth of the work, and saves a third of
    /// the memory. With more kinds of operation it would repeat far more.
    fn passes(&self) -> Vec<Pass> {
        let scaling = self.problem.bag.kinds().filter(|&op| !is_additive(op));
        if self.routes() > self.tuning.unhalved_routes && scaling.eq([Op::Multiply, Op::Divide]) {
            // The second half begins with all that the first has settled, and its stages take longer to end.
            vec![Pass { last: Some(Op::Divide), most_stages: 4 }, Pass { last: Some(Op::Multiply), most_stages: 2 }]
        } else {
            vec![Pass { last: None, most_stages: if self.is_long() { 3 } else { 1 } }]
        }
    }

    fn is_long(&self) -> bool {
        self.tuning.eager || self.routes() > LONG_ROUTES
    }

    /// Without tails, nothing reaches the answer before the root.
    fn is_staged<S: Sets<'m>>(&self) -> bool {
        self.tuning.staged && self.has_tails::<S>()
    }

    /// Whether endings that only add and subtract are set aside.
    fn has_tails<S: Sets<'m>>(&self) -> bool {
        let has_room = tails::covered(self.problem).is_none_or(|covered| covered.width() > TAILED_WIDTH);
        let pay = self.tuning.eager || (self.orders() > TAILED_ORDERS && self.problem.scaling_moves() >= 2 && has_room);
        S::TAKES_EXITS && pay && self.problem.offset_scale().is_some()
    }

    fn threads_if(&self, worthwhile: bool) -> usize {
        if worthwhile || self.tuning.eager { self.meter.threads() } else { 1 }
    }
}
