//! The largest and smallest values: of all, or of those on one side of a given value.

use combinatory_core::Value;

use super::batch::{Batch, FULL_SIZE};
use super::bounds::Bounds;
use super::descent::{Descent, Purpose};
use super::fractions::Fractions;
use super::graph::Weights;
use super::paths::Paths;
use super::probe::{Probe, Side};
use super::puzzle::Puzzle;
use crate::Reached;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;

/// The work of a goal's first turn, which settles any level that people play. Each turn that finds a value pays for a
/// descent to it, so turns grow quickly.
const FIRST_TURN: u64 = 1 << 25;
const TURN_GROWTH: u64 = 8;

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
pub(crate) async fn improve(puzzle: &Puzzle, goals: &mut [Goal], pace: &PausableMeter) -> Result<(), Halt> {
    pace.spend(puzzle.work()).await?;
    let mut paths = Paths::new(puzzle, puzzle.reach.lengths(), None);
    while let Some(batch) = Batch::gather(puzzle, &mut paths, Weights::Presence, FULL_SIZE, pace).await? {
        match &batch.bounds {
            Some(bounds) => take_turns(&batch, bounds, goals, FIRST_TURN, pace).await?,
            None => sweep(&batch, goals, pace).await?,
        }
    }
    Ok(())
}

/// Probes for each goal in turn, for longer and longer. A near value is soon met and may take long to prove nearest, so
/// this way each goal has one to show if a budget runs out.
async fn take_turns(
    batch: &Batch<'_>,
    bounds: &Bounds<'_>,
    goals: &mut [Goal],
    mut turn: u64,
    pace: &PausableMeter,
) -> Result<(), Halt> {
    let is_fenced = goals.iter().any(|goal| goal.short_of.is_some());
    let fractions = if is_fenced { Fractions::new(batch, bounds, pace).await? } else { None };
    let mut probe = Probe::new(batch, bounds, fractions.as_ref(), &pace.meter);
    let mut open: Vec<_> = goals.iter_mut().collect();
    while !open.is_empty() {
        for goal in std::mem::take(&mut open) {
            if let Some(target) = probe.search(goal.side, goal.short_of, goal.record(), turn)? {
                let mut descent = Descent::new(batch, Purpose::List { target, spending: None }, pace);
                let is_found = descent.advance(pace).await?;
                assert!(is_found, "the probe gives only values that its batch reaches");
                goal.found = Some(reached(batch, &descent, target));
            }
            open.extend(probe.gave_up().then_some(goal));
        }
        turn = turn.saturating_mul(TURN_GROWTH);
    }
    Ok(())
}

/// Bitwise moves are not monotone, so every value has to be seen.
async fn sweep(batch: &Batch<'_>, goals: &mut [Goal], pace: &PausableMeter) -> Result<(), Halt> {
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

#[cfg(test)]
mod tests {
    use combinatory_core::{Board, Cell, Game, Level, Op};

    use super::*;
    use crate::budget::pausable::run_to_end;
    use crate::{Options, values};

    #[test]
    fn the_shortest_turns_still_end_on_the_nearest_values() {
        let board = Board::from_rows([[7, -2, 19], [6, 8, 11], [-4, 3, 5]]).unwrap();
        let level = Level::new(board, Cell::new(1, 1), Op::parse_list("+-**//").unwrap()).unwrap();
        let (puzzle, pace) = (Puzzle::new(Game::new(&level)), PausableMeter::new(&Options::new()));
        let mut paths = Paths::new(&puzzle, puzzle.reach.lengths(), None);
        let batch =
            run_to_end(Batch::gather(&puzzle, &mut paths, Weights::Presence, FULL_SIZE, &pace)).unwrap().unwrap();
        let all: Vec<_> = values(&level, &Options::new()).unwrap().iter().collect();
        for near in all.windows(3).step_by(all.len() / 40) {
            let mut goals = [Side::High, Side::Low].map(|side| Goal::new(side, Some(near[1])));
            run_to_end(take_turns(&batch, batch.bounds.as_ref().unwrap(), &mut goals, 1, &pace)).unwrap();
            assert_eq!(goals.map(|goal| goal.record()), [Some(near[0]), Some(near[2])]);
        }
    }
}
