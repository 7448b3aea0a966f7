//! Finding and counting the routes that reach a value.

use combinatory_core::{CellSet, Op, Route, Value};

use super::batch::{Batch, FULL_SIZE};
use super::descent::{Descent, Purpose};
use super::graph::Weights;
use super::pace::{Lease, Pace};
use super::paths::Paths;
use super::puzzle::Puzzle;
use crate::Error;
use crate::meter::Halt;

/// The work of writing out one route.
const ROUTE_WORK: u64 = 200;

/// What a route must do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Demand<'a> {
    pub target: Value,
    /// Enter one of these spots.
    pub through: Option<&'a CellSet>,
    /// Spend this operation.
    pub spending: Option<Op>,
}

impl From<Value> for Demand<'_> {
    fn from(target: Value) -> Self {
        Self { target, through: None, spending: None }
    }
}

/// Which routes come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Shortest,
    /// Whichever are quick to find.
    Any,
}

impl Order {
    /// How many lengths are searched together. They share their endings, but an easy target should not wait for long
    /// paths, and three more moves make some ten times as many.
    fn lengths_at_once(self) -> usize {
        match self {
            Self::Shortest => 1,
            Self::Any => 3,
        }
    }
}

/// The first route that meets a demand, or `None` if there is none.
pub(crate) async fn find_win(
    puzzle: &Puzzle,
    demand: Demand<'_>,
    order: Order,
    pace: &Pace,
) -> Result<Option<Route>, Halt> {
    let mut found = Vec::new();
    list_wins(puzzle, demand, order, 1, &mut found, pace).await?;
    Ok(found.pop())
}

/// Adds routes that meet a demand to `found`, until it holds `limit` or there are no more.
pub(crate) async fn list_wins(
    puzzle: &Puzzle,
    demand: Demand<'_>,
    order: Order,
    limit: usize,
    found: &mut Vec<Route>,
    pace: &Pace,
) -> Result<(), Halt> {
    if found.len() >= limit {
        return Ok(());
    }
    pace.spend(puzzle.work()).await?;
    let purpose = Purpose::List { target: demand.target, spending: demand.spending };
    let (lengths, step) = (puzzle.lengths(), order.lengths_at_once());
    let (mut overflow, mut lease) = (None, Lease::new(&pace.meter));
    // Counted from the top, so that the longest paths, which are most of the work, share one round.
    for longest in lengths.clone().filter(|length| (lengths.end() - length).is_multiple_of(step)) {
        let shortest = (longest + 1).saturating_sub(step).max(*lengths.start());
        let mut paths = Paths::new(puzzle, shortest..=longest, demand.through);
        while let Some(batch) = Batch::gather(puzzle, &mut paths, Weights::Presence, FULL_SIZE, pace).await? {
            let mut descent = Descent::new(&batch, purpose, pace);
            while descent.advance(pace).await? {
                for route in batch.routes(descent.trail()) {
                    // A long route spills onto the heap, and the list may be twice as large as it needs to be.
                    lease.grow(2 * (size_of::<Route>() + size_of_val(&route[..])))?;
                    found.push(route);
                    if found.len() == limit {
                        return Ok(());
                    }
                    pace.spend(ROUTE_WORK).await?;
                }
            }
            overflow = overflow.or(descent.take_overflow());
        }
        if !paths.went_all_the_way() {
            break;
        }
    }
    overflow.map_or(Ok(()), |overflow| Err(overflow.into()))
}

/// Adds the number of routes that reach `target` to `count`. After a stop, it holds those counted until then.
pub(crate) async fn count_wins(puzzle: &Puzzle, target: Value, count: &mut u128, pace: &Pace) -> Result<(), Halt> {
    pace.spend(puzzle.work()).await?;
    let mut paths = Paths::new(puzzle, puzzle.lengths(), None);
    while let Some(batch) = Batch::gather(puzzle, &mut paths, Weights::Paths, FULL_SIZE, pace).await? {
        let mut descent = Descent::new(&batch, Purpose::Count { target }, pace);
        let ended = descent.advance(pace).await;
        *count = count.saturating_add(descent.wins());
        if *count == u128::MAX {
            return Err(Error::TooManyRoutes.into());
        }
        if let Some(overflow) = descent.take_overflow() {
            return Err(overflow.into());
        }
        ended?;
    }
    Ok(())
}
