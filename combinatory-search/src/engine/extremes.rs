//! The largest and smallest values: of all, or of those on one side of a given value.

use combinatory_core::Value;

use super::batch::{Batch, FULL_SIZE};
use super::descent::{Descent, Purpose};
use super::fractions::Fractions;
use super::graph::Weights;
use super::pace::Pace;
use super::paths::Paths;
use super::probe::{Probe, Side};
use super::puzzle::Puzzle;
use crate::Reached;
use crate::meter::Halt;

/// A value to look for, and the best candidate so far.
#[derive(Debug)]
pub(crate) struct Goal {
    /// Which end of the values is wanted.
    side: Side,
    /// If given, only the values that stop short of this one count.
    short_of: Option<Value>,
    pub found: Option<Reached>,
}

impl Goal {
    pub fn new(side: Side, short_of: Option<Value>) -> Self {
        Self { side, short_of, found: None }
    }

    fn record(&self) -> Option<Value> {
        self.found.as_ref().map(Reached::value)
    }

    fn is_improved_by(&self, value: Value) -> bool {
        self.short_of.is_none_or(|fence| self.side.is_past(fence, value))
            && self.record().is_none_or(|record| self.side.is_past(value, record))
    }
}

/// Takes each goal as far as it goes. After a stop, each holds the best found until then.
pub(crate) async fn improve(puzzle: &Puzzle, goals: &mut [Goal], pace: &Pace) -> Result<(), Halt> {
    pace.spend(puzzle.work()).await?;
    let mut paths = Paths::new(puzzle, puzzle.lengths(), None);
    while let Some(batch) = Batch::gather(puzzle, &mut paths, Weights::Presence, FULL_SIZE, pace).await? {
        let Some(bounds) = &batch.bounds else {
            sweep(&batch, goals, pace).await?;
            continue;
        };
        let is_fenced = goals.iter().any(|goal| goal.short_of.is_some());
        let fractions = if is_fenced { Fractions::new(&batch, bounds, pace).await? } else { None };
        for goal in &mut *goals {
            let value = Probe::new(&batch, bounds, fractions.as_ref(), &pace.meter).search(
                goal.side,
                goal.short_of,
                goal.record(),
            )?;
            if let Some(target) = value {
                let mut descent = Descent::new(&batch, Purpose::List { target, spending: None }, pace);
                let is_found = descent.advance(pace).await?;
                assert!(is_found, "the probe gives only values that its batch reaches");
                goal.found = Some(reached(&batch, &descent, target));
            }
        }
    }
    Ok(())
}

/// Bitwise moves are not monotone, so every value has to be seen.
async fn sweep(batch: &Batch<'_>, goals: &mut [Goal], pace: &Pace) -> Result<(), Halt> {
    let mut descent = Descent::new(batch, Purpose::Sweep, pace);
    while descent.advance(pace).await? {
        let value = descent.value();
        for goal in goals.iter_mut().filter(|goal| goal.is_improved_by(value)) {
            goal.found = Some(reached(batch, &descent, value));
        }
    }
    descent.take_overflow().map_or(Ok(()), |overflow| Err(overflow.into()))
}

fn reached(batch: &Batch, descent: &Descent, value: Value) -> Reached {
    Reached::new(value, batch.routes(&descent.trail()).next().expect("a path spells every word"))
}
