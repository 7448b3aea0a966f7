//! Finding and counting the routes that reach a value.

use std::ops::RangeInclusive;

use combinatory_core::{CellSet, Op, Route, Value};
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::descent::Purpose;
use super::puzzle::Puzzle;
use super::search::{Appetite, End, Search, Seeker};
use super::span::Span;
use crate::Error;
use crate::budget::memory::Loan;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;

/// How many lengths are searched together when any route will do. They share their endings, but an easy target should
/// not wait for long paths, and three more moves make some ten times as many.
const LENGTHS_AT_ONCE: usize = 3;
/// A round of fewer moves than this is too quick to try random routes first.
const GAMBLE_FROM: usize = 7;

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

/// The first route that meets a demand, or `None` if there is none.
pub(crate) async fn find_win(
    puzzle: &Puzzle,
    demand: Demand<'_>,
    order: Order,
    pace: &PausableMeter,
) -> Result<Option<Route>, Halt> {
    let mut found = Vec::new();
    WinList::new(demand, 1, &mut found, pace).fill(puzzle, order, pace).await?;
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
    if found.len() >= limit {
        return Ok(());
    }
    WinList::new(target.into(), limit, found, pace).fill(puzzle, Order::Shortest, pace).await
}

/// Adds the number of routes that reach `target` to `count`. After a stop, it holds those counted until then.
pub(crate) async fn count_wins(
    puzzle: &Puzzle,
    target: Value,
    count: &mut u128,
    pace: &PausableMeter,
) -> Result<(), Halt> {
    let mut search = Search::new(puzzle, pace).await?;
    search.round(puzzle.reach.lengths(), &mut WinCount { target, count }).await?;
    search.check_overflow(puzzle.reach.lengths(), Span::around(target.to_f64())).await
}

struct WinList<'a> {
    demand: Demand<'a>,
    limit: usize,
    found: &'a mut Vec<Route>,
    /// The same routes, since a search may offer one twice.
    seen: FxHashSet<Route>,
    loan: Loan<'a>,
}

impl<'a> WinList<'a> {
    fn new(demand: Demand<'a>, limit: usize, found: &'a mut Vec<Route>, pace: &'a PausableMeter) -> Self {
        Self { demand, limit, found, seen: FxHashSet::default(), loan: Loan::new(&pace.meter) }
    }

    async fn fill(mut self, puzzle: &Puzzle, order: Order, pace: &PausableMeter) -> Result<(), Halt> {
        let mut search = Search::new(puzzle, pace).await?;
        let lengths = puzzle.reach.lengths();
        let window = Span::around(self.demand.target.to_f64());
        let mut rounds = rounds(lengths.clone(), if order == Order::Any { LENGTHS_AT_ONCE } else { 1 });
        let mut may_scout = order == Order::Any;
        let mut may_gamble = order == Order::Any && !puzzle.bitwise.is_empty();
        while let Some(round) = rounds.next() {
            if *round.end() >= GAMBLE_FROM && std::mem::take(&mut may_gamble) && search.gamble(&mut self).await? {
                return Ok(());
            }
            // The last round may then never be reached, and yet almost any long path can make a target that is too far for
            // every short one.
            if may_scout && round.end() < lengths.end() && search.has_countless_paths(*round.end()).await? {
                may_scout = false;
                for later in rounds.clone() {
                    if search.scout(later, &mut self).await? {
                        return Ok(());
                    }
                }
            }
            match search.round(round.clone(), &mut self).await? {
                End::Searched => {}
                End::NothingLonger => break,
                End::Satisfied if order == Order::Any || round.start() == lengths.start() => return Ok(()),
                // The list says that no other win is shorter.
                End::Satisfied => return search.check_overflow(*lengths.start()..=round.start() - 1, window).await,
            }
        }
        search.check_overflow(lengths, window).await
    }
}

impl Seeker for WinList<'_> {
    fn purposes(&self) -> SmallVec<[Purpose; 2]> {
        smallvec![Purpose::List { target: self.demand.target, spending: self.demand.spending }]
    }

    fn take(&mut self, route: Route) -> Result<Appetite, Halt> {
        if self.limit == 1 || self.seen.insert(route.clone()) {
            // It is held twice, a long route spills onto the heap, and either store may be twice as large as it needs to be.
            self.loan.add(4 * (size_of::<Route>() + size_of_val(&route[..])))?;
            self.found.push(route);
        }
        Ok(if self.found.len() < self.limit { Appetite::EveryRoute } else { Appetite::Nothing })
    }

    fn through(&self) -> Option<&CellSet> {
        self.demand.through
    }
}

/// Splits `lengths` into ranges of `step`, shortest first. They are counted from the top, so that the longest paths,
/// which are most of the work, share one.
fn rounds(lengths: RangeInclusive<usize>, step: usize) -> impl Iterator<Item = RangeInclusive<usize>> + Clone {
    let (fewest, most) = (*lengths.start(), *lengths.end());
    let ends = lengths.filter(move |length| (most - length).is_multiple_of(step));
    ends.map(move |end| (end + 1).saturating_sub(step).max(fewest)..=end)
}

struct WinCount<'a> {
    target: Value,
    count: &'a mut u128,
}

impl Seeker for WinCount<'_> {
    fn purposes(&self) -> SmallVec<[Purpose; 2]> {
        smallvec![Purpose::Count { target: self.target }]
    }

    fn take(&mut self, _: Route) -> Result<Appetite, Halt> {
        self.add_wins(1).map(|()| Appetite::EveryRoute)
    }

    fn add_wins(&mut self, wins: u128) -> Result<(), Halt> {
        *self.count = self.count.saturating_add(wins);
        if *self.count == u128::MAX { Err(Error::TooManyRoutes.into()) } else { Ok(()) }
    }
}
