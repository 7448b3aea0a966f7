//! The largest and smallest values: of all, or of those on one side of a given value.

use combinatory_core::{Route, Value};
use smallvec::SmallVec;

use super::descent::{Aim, Purpose};
use super::puzzle::Puzzle;
use super::search::{Appetite, Search, Seeker};
use super::span::Side;
use crate::Reached;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;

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

    fn aim(&self) -> Aim {
        Aim { side: self.side, short_of: self.short_of, best: self.found.as_ref().map(Reached::value) }
    }
}

/// Takes each goal as far as it goes, all side by side. After a stop, each holds the best found until then.
pub(crate) async fn improve(puzzle: &Puzzle, goals: &mut [Goal], pace: &PausableMeter) -> Result<(), Halt> {
    let mut search = Search::new(puzzle, pace).await?;
    search.round(puzzle.reach.lengths(), &mut Goals { puzzle, goals }).await?;
    for goal in goals {
        search.check_overflow(puzzle.reach.lengths(), goal.aim().window(None)).await?;
    }
    Ok(())
}

struct Goals<'a> {
    puzzle: &'a Puzzle,
    goals: &'a mut [Goal],
}

impl Seeker for Goals<'_> {
    fn purposes(&self) -> SmallVec<[Purpose; 2]> {
        self.goals.iter().map(|goal| Purpose::Improve(goal.aim())).collect()
    }

    fn take(&mut self, route: Route) -> Result<Appetite, Halt> {
        let value = self.puzzle.value_after(&route)?;
        for goal in self.goals.iter_mut().filter(|goal| goal.aim().is_improved_by(value)) {
            goal.found = Some(Reached::new(value, route.clone()));
        }
        Ok(Appetite::OtherSums)
    }
}
