//! The backward search: depth-first from the last move of a route to its first.
//!
//! A *state* is a junction and a *need*: what the player must hold there, for the moves already undone to finish as
//! wanted. The search starts at the root, needing the target. It [`undo`]es each move that could have come last, which
//! gives a need one move earlier, and drops it if [`pruning`](super::pruning) shows that no beginning meets it. A state
//! where a route may begin, and whose need the player's own value meets, is a win.
//!
//! A long descent is divided among [`lane`]s, which take equal turns of work. How many lanes there are, and what each does
//! in a turn, depends on the question alone, and threads only run the turns side by side. So the answer and its work are
//! the same on any number of them.

mod lane;
mod purpose;
mod state;
mod undo;
mod verify;

pub(super) use self::lane::Hit;
use self::lane::{Filters, Lane};
pub(super) use self::purpose::{Aim, Purpose};
use super::endings::Batch;
use super::number::Tile;
use super::pruning::{Fractions, Openings, SpansByDivisor, Tables, Wanted};
use crate::Stop;
use crate::budget::pausable::{PausableMeter, STRIDE};

/// The work that a descent does undivided. It settles any level that people play, and is large beside starting threads.
const SOLO_WORK: u64 = 1 << 22;
/// The most threads that a descent can keep busy. Each lane has a cache of its own, so more would repeat more work.
const LANES: usize = 8;
/// A lane's turn is this share of the work so far, so that little is wasted once another lane has the answer.
const TURN_SHARE: u64 = 64;
/// And it is at most this, which bounds the hits that wait for the turn to end.
const LONGEST_TURN: u64 = 1 << 22;
/// The work, for each junction, after which [`SpansByDivisor`] would have paid for themselves. Large tiles make
/// more divisors, of which each says less.
const BY_DIVISOR_WORK: u64 = 120;
const LARGE_BY_DIVISOR_WORK: u64 = 2_000;
/// Small whole tiles make them cheap, so there a descent that has lasted this long waits only a third of that.
const LONG_WORK: u64 = 1 << 20;
/// The work after which [`Fractions`] are listed. They take about as much at most.
const FRACTIONS_WORK: u64 = 1 << 21;
/// The tables get this many times the lanes' work. They read memory in order, so a unit of theirs is the quicker.
const TABLE_SHARE: u64 = 2;
/// They spare a search for a better value more, since windows are harder to refuse in any other way.
const WINDOW_TABLE_SHARE: u64 = 4;
/// A list with only exact needs is so well served by the other filters that most end within this many times the work of
/// the bounds, and tables wait until then.
const LIST_PATIENCE: u64 = 25;

#[derive(Debug)]
pub(super) struct Descent<'a> {
    batch: &'a Batch<'a>,
    pace: &'a PausableMeter,
    lanes: Vec<Lane<'a>>,
    /// The lanes' work and wins, as of their last turn.
    work: u64,
    wins: u128,
    by_divisor: Option<SpansByDivisor<'a>>,
    fractions: Option<Fractions<'a>>,
    tables: Option<Tables<'a>>,
    /// The work at which each of those three is next built or grown.
    fractions_due: u64,
    by_divisor_due: u64,
    tables_due: u64,
    /// The work at which the tables are first due. Only what follows counts towards their share.
    tables_from: u64,
    table_share: u64,
}

impl<'a> Descent<'a> {
    /// A descent with a lane for each purpose.
    pub fn new(batch: &'a Batch<'a>, purposes: &[Purpose], pace: &'a PausableMeter) -> Self {
        let lanes = purposes.iter().enumerate().map(|(index, &purpose)| Lane::new(batch, index, purpose, &pace.meter));
        let due = |work| if pace.meter.tactics().eager { 0 } else { work };
        let uses_filters = !matches!(purposes, [Purpose::Overflow(_), ..]);
        let is_improving = matches!(purposes, [Purpose::Improve(_), ..]);
        // Where values lie far apart and every need is exact, the openings refuse as much as tables, for far less.
        let has_only_openings = batch.puzzle.is_sparse() && !is_improving;
        let is_plain_list = matches!(purposes, [Purpose::List { .. }]) && batch.puzzle.bitwise.is_empty();
        let tables_from = due((batch.bounds.work + STRIDE * 8) * if is_plain_list { LIST_PATIENCE } else { 1 });
        Self {
            batch,
            pace,
            lanes: lanes.collect(),
            work: 0,
            wins: 0,
            by_divisor: None,
            fractions: None,
            tables: None,
            fractions_due: if is_improving { due(FRACTIONS_WORK) } else { u64::MAX },
            by_divisor_due: if uses_filters { due(by_divisor_due(batch)) } else { u64::MAX },
            tables_due: if uses_filters && !has_only_openings { tables_from } else { u64::MAX },
            tables_from,
            table_share: if is_improving { WINDOW_TABLE_SHARE } else { TABLE_SHARE },
        }
    }

    /// Makes it undo only moves that make no denominator larger, and first those that leave the smallest value. Finding
    /// nothing then proves nothing.
    pub fn greedy(mut self) -> Self {
        for lane in self.lanes.iter_mut() {
            lane.is_greedy = true;
        }
        Self { by_divisor_due: u64::MAX, tables_due: u64::MAX, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.lanes.iter().all(Lane::is_done)
    }

    /// The work of its lanes.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// That, and the work of its tables.
    pub fn work_with_tables(&self) -> u64 {
        self.work + self.tables.as_ref().map_or(0, Tables::work)
    }

    pub fn batch(&self) -> &'a Batch<'a> {
        self.batch
    }

    /// Whether it has dropped a number that does not fit. Routes that overflow may lie behind that, or none.
    pub fn has_met_overflow(&self) -> bool {
        self.lanes.iter().any(|lane| lane.has_met_overflow)
    }

    /// Gives each lane a turn, adds their hits to `hits`, and returns the wins that they counted. The purposes are those
    /// that it was made with, but their aims may have risen.
    pub async fn take_turn(
        &mut self,
        purposes: &[Purpose],
        openings: &Openings<'_>,
        hits: &mut Vec<Hit>,
    ) -> Result<u128, Stop> {
        let pace = self.pace;
        let is_eager = self.pace.meter.tactics().eager;
        for lane in self.lanes.iter_mut() {
            lane.adopt(purposes, self.tables.as_ref());
        }
        self.build_filters().await?;
        let is_solo = self.work < SOLO_WORK && !is_eager || self.lanes[0].is_greedy;
        if !is_solo {
            self.fill_idle_lanes();
        }
        let filters = &Filters {
            by_divisor: self.by_divisor.as_ref(),
            fractions: self.fractions.as_ref(),
            tables: self.tables.as_ref(),
            openings,
        };
        if is_solo {
            for lane in self.lanes.iter_mut().filter(|lane| !lane.is_done()) {
                pace.spend(lane.run(STRIDE, filters)).await?;
            }
        } else {
            let turn = if is_eager { 100 } else { LONGEST_TURN.min(self.work / TURN_SHARE) };
            let busy = self.lanes.iter_mut().filter(|lane| !lane.is_done());
            let turns: Vec<_> = busy.map(|lane| run_for(lane, turn, filters, pace)).collect();
            pace.share(turns).await?;
        }
        for lane in self.lanes.iter_mut() {
            hits.append(&mut lane.hits);
        }
        self.work = self.lanes.iter().map(|lane| lane.work).sum();
        let wins = self.lanes.iter().fold(0_u128, |sum, lane| sum.saturating_add(lane.wins));
        Ok(if wins == u128::MAX { wins } else { wins - std::mem::replace(&mut self.wins, wins) })
    }

    /// The filters only save time, so those that memory has no room for are done without.
    async fn build_filters(&mut self) -> Result<(), Stop> {
        if self.work >= self.fractions_due {
            self.fractions_due = u64::MAX;
            self.fractions = unless_short_of_memory(Box::pin(Fractions::new(self.batch, self.pace)).await)?;
        }
        if self.work >= self.by_divisor_due {
            self.by_divisor_due = u64::MAX;
            self.by_divisor =
                unless_short_of_memory(Box::pin(SpansByDivisor::new(self.batch, self.pace)).await)?.flatten();
        }
        if self.work >= self.tables_due {
            let grown = Box::pin(self.grow_tables()).await;
            self.tables_due = unless_short_of_memory(grown)?.map_or(u64::MAX, |()| self.work + self.work / 8);
        }
        Ok(())
    }

    async fn grow_tables(&mut self) -> Result<(), Stop> {
        let busy = self.lanes.iter().filter(|lane| !lane.is_done());
        let wanted = Wanted::any_of(busy.map(Lane::wanted));
        let tables = match &mut self.tables {
            Some(tables) => tables,
            None => self.tables.insert(Tables::new(self.batch, wanted, self.pace).await?),
        };
        tables.grow((self.work - self.tables_from) * self.table_share, wanted).await
    }

    /// Gives each idle lane half of the largest subtrees that still wait in another.
    fn fill_idle_lanes(&mut self) {
        for idle in 0..LANES {
            if self.lanes.get(idle).is_some_and(|lane| !lane.is_done()) {
                continue;
            }
            let offers = self.lanes.iter().enumerate().filter_map(|(index, lane)| Some((lane.spare_depth()?, index)));
            let Some((depth, giver)) = offers.min() else { return };
            if idle == self.lanes.len() {
                self.lanes.push(self.lanes[giver].idle_copy(&self.pace.meter));
            }
            let [giver, taker] = self.lanes.get_disjoint_mut([giver, idle]).expect("an idle lane has nothing to give");
            giver.share_with(taker, depth);
        }
    }
}

/// The work after which a descent builds [`SpansByDivisor`].
fn by_divisor_due(Batch { puzzle, bounds, .. }: &Batch) -> u64 {
    let work = bounds.len() as u64 * if puzzle.has_large_tiles() { LARGE_BY_DIVISOR_WORK } else { BY_DIVISOR_WORK };
    if puzzle.tiles.iter().all(Tile::is_small) { LONG_WORK.clamp(work / 3, work) } else { work }
}

async fn run_for(lane: &mut Lane<'_>, work: u64, filters: &Filters<'_>, pace: &PausableMeter) -> Result<(), Stop> {
    let until = lane.work + work;
    while lane.work < until && !lane.is_done() {
        pace.spend(lane.run(STRIDE.min(work), filters)).await?;
    }
    Ok(())
}

/// `None` in place of a failure for want of memory.
pub(super) fn unless_short_of_memory<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Memory) => Ok(None),
        result => result.map(Some),
    }
}
