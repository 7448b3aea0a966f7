//! Finding and counting the routes that reach a value.

use std::ops::RangeInclusive;

use combinatory_core::{CellSet, Op, Route, Value};

use super::batch::{Batch, FULL_SIZE};
use super::descent::{Descent, Purpose};
use super::graph::Weights;
use super::paths::Paths;
use super::puzzle::Puzzle;
use crate::Error;
use crate::budget::meter::Halt;
use crate::budget::pausable::{Lease, PausableMeter};

/// The work of writing out one route.
const ROUTE_WORK: u64 = 200;
/// How many lengths are searched together when any route will do. They share their endings, but an easy target should
/// not wait for long paths, and three more moves make some ten times as many.
const LENGTHS_AT_ONCE: usize = 3;
/// A scout's share of each round, in steps of the walk, size of its batch and work of its descent. Ten such looks
/// cost about as much as one full batch.
const SCOUT_STEPS: u64 = 1 << 16;
const SCOUT_SIZE: u64 = FULL_SIZE / 16;
const SCOUT_WORK: u64 = 10_000_000;

/// What a route must do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Demand<'a> {
    pub target: Value,
    /// Enter one of these spots.
    pub through: Option<&'a CellSet>,
    /// Spend this operation.
    pub spending: Option<Op>,
}

impl Demand<'_> {
    fn purpose(self) -> Purpose {
        Purpose::List { target: self.target, spending: self.spending }
    }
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

/// The first route that meets a demand, or `None` if there is none.
pub(crate) async fn find_win(
    puzzle: &Puzzle,
    demand: Demand<'_>,
    order: Order,
    pace: &PausableMeter,
) -> Result<Option<Route>, Halt> {
    let mut found = Vec::new();
    search(puzzle, demand, order, 1, &mut found, pace).await?;
    Ok(found.pop())
}

/// Adds the routes that reach `target` to `found`, shortest first, until it holds `limit` or there are no more.
pub(crate) async fn list_wins(
    puzzle: &Puzzle,
    target: Value,
    limit: usize,
    found: &mut Vec<Route>,
    pace: &PausableMeter,
) -> Result<(), Halt> {
    if found.len() < limit { search(puzzle, target.into(), Order::Shortest, limit, found, pace).await } else { Ok(()) }
}

async fn search(
    puzzle: &Puzzle,
    demand: Demand<'_>,
    order: Order,
    limit: usize,
    found: &mut Vec<Route>,
    pace: &PausableMeter,
) -> Result<(), Halt> {
    pace.spend(puzzle.work()).await?;
    let mut rounds = rounds(puzzle.reach.lengths(), if order == Order::Any { LENGTHS_AT_ONCE } else { 1 });
    let (mut overflow, mut lease, mut may_scout) = (None, Lease::new(&pace.meter), order == Order::Any);
    while let Some(lengths) = rounds.next() {
        let mut paths = Paths::new(puzzle, lengths, demand.through);
        while let Some(batch) = Batch::gather(puzzle, &mut paths, Weights::Presence, FULL_SIZE, pace).await? {
            let mut descent = Descent::new(&batch, demand.purpose(), pace);
            while descent.advance(pace).await? {
                for route in batch.routes(&descent.trail()) {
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
            if !paths.is_done()
                && std::mem::take(&mut may_scout)
                && let Some(route) = scout(puzzle, demand, rounds.clone(), pace).await?
            {
                found.push(route);
                return Ok(());
            }
        }
        if !paths.went_all_the_way() {
            break;
        }
    }
    overflow.map_or(Ok(()), |overflow| Err(overflow.into()))
}

/// Splits `lengths` into ranges of `step`, shortest first. They are counted from the top, so that the longest paths,
/// which are most of the work, share one.
fn rounds(lengths: RangeInclusive<usize>, step: usize) -> impl Iterator<Item = RangeInclusive<usize>> + Clone {
    let (fewest, most) = (*lengths.start(), *lengths.end());
    let ends = lengths.filter(move |length| (most - length).is_multiple_of(step));
    ends.map(move |end| (end + 1).saturating_sub(step).max(fewest)..=end)
}

/// Takes a short look at a few paths of each later round. Once one round overflows a batch, the last may never be
/// reached, and yet almost any long path can make a target that is too far for every short one.
async fn scout(
    puzzle: &Puzzle,
    demand: Demand<'_>,
    rounds: impl Iterator<Item = RangeInclusive<usize>>,
    pace: &PausableMeter,
) -> Result<Option<Route>, Halt> {
    for lengths in rounds {
        let mut paths = Paths::new(puzzle, lengths, demand.through).at_most(SCOUT_STEPS);
        if let Some(batch) = Batch::gather(puzzle, &mut paths, Weights::Presence, SCOUT_SIZE, pace).await? {
            let mut descent = Descent::new(&batch, demand.purpose(), pace);
            if descent.glance(SCOUT_WORK, pace).await? {
                return Ok(batch.routes(&descent.trail()).next());
            }
        }
    }
    Ok(None)
}

/// Adds the number of routes that reach `target` to `count`. After a stop, it holds those counted until then.
pub(crate) async fn count_wins(
    puzzle: &Puzzle,
    target: Value,
    count: &mut u128,
    pace: &PausableMeter,
) -> Result<(), Halt> {
    pace.spend(puzzle.work()).await?;
    let mut paths = Paths::new(puzzle, puzzle.reach.lengths(), None);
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
