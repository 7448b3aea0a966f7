//! The original's depth-first search.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use combinatory_core::{CellSet, Op};
use smallvec::SmallVec;

use super::seen::Seen;
use crate::Stop;
use crate::meter::Meter;
use crate::reach::{Reach, Spot};
use crate::scheduler::{self, Queue};

/// The values that a thread adds between looks at the budgets and at the table's load.
const STINT: usize = 256;
/// The work of finding one value, with the repeats met on the way.
const VALUE_WORK: u64 = 40;
/// A branch with fewer operations left is quicker to search than to hand over.
const SHARED_OPS: usize = 6;

/// The operations left, as a bit for the list position of the first one left of each kind.
///
/// The original tries every operation in list order, but a repeat gives a value that it has just seen. So only the
/// first of each kind matters, and spending it brings up the next of that kind.
type Firsts = u64;

/// A route still to be continued.
struct Branch {
    value: f64,
    firsts: Firsts,
    path: SmallVec<[Spot; 32]>,
}

struct Shared<'a> {
    reach: &'a Reach,
    tiles: &'a [f64],
    /// Each operation of the list, and the bit of the next of its kind.
    ops: Vec<(Op, Firsts)>,
    /// Threads read-lock this while they add values. The write lock is for growing.
    seen: RwLock<Seen<'a>>,
    count: AtomicUsize,
    meter: &'a Meter,
}

/// One thread's search of one branch.
struct Explorer<'s, 'a> {
    shared: &'s Shared<'a>,
    queue: &'s Queue<'s, Branch>,
    /// `None` only while the table grows.
    seen: Option<RwLockReadGuard<'s, Seen<'a>>>,
    visited: CellSet,
    path: SmallVec<[Spot; 32]>,
    uncounted: &'s mut usize,
}

/// The values met from the start of `reach`, whose spots hold `tiles`, in no order.
pub(super) fn explore(reach: &Reach, tiles: &[f64], ops: &[Op], meter: &Meter) -> (Vec<f64>, Result<(), Stop>) {
    let threads = meter.threads();
    // Every thread may finish its stint after the table should have grown, and it must not fill up meanwhile.
    let seen = match Seen::new(threads * STINT * 8, meter) {
        Ok(seen) => RwLock::new(seen),
        Err(stop) => return (Vec::new(), Err(stop)),
    };
    let next_from = |from: usize, op: Op| ops[from..].iter().position(|&it| it == op).map_or(0, |at| 1 << (from + at));
    let firsts = Op::ALL.into_iter().fold(0, |firsts, op| firsts | next_from(0, op));
    let ops = ops.iter().enumerate().map(|(at, &op)| (op, next_from(at + 1, op))).collect();
    let shared = Shared { reach, tiles, ops, seen, count: AtomicUsize::new(0), meter };

    let root = Branch { value: tiles[usize::from(Reach::START)], firsts, path: SmallVec::new() };
    let perform = |uncounted: &mut usize, Branch { value, firsts, path }, queue: &Queue<Branch>| {
        let mut visited = reach.unvisited();
        path.iter().for_each(|&spot| visited.insert(spot.into()));
        let spot = path.last().copied().unwrap_or(Reach::START);
        let mut explorer = Explorer { shared: &shared, queue, seen: Some(shared.read()), visited, path, uncounted };
        if threads > 1 {
            explorer.explore::<true>(value, spot, firsts)
        } else {
            explorer.explore::<false>(value, spot, firsts)
        }
    };
    let (uncounted, result) = scheduler::run(threads, [root].into_iter(), || 0, perform);
    let result = result.and_then(|()| meter.spend(uncounted.iter().sum::<usize>() as u64 * VALUE_WORK));
    (shared.seen.into_inner().unwrap_or_else(PoisonError::into_inner).into_vec(), result)
}

impl<'a> Shared<'a> {
    fn read(&self) -> RwLockReadGuard<'_, Seen<'a>> {
        self.seen.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Explorer<'_, 'a> {
    #[inline(always)]
    fn seen(&self) -> &Seen<'a> {
        self.seen.as_ref().expect("the table is locked outside `take_stock`")
    }

    fn explore<const SHARED: bool>(&mut self, value: f64, spot: Spot, firsts: Firsts) -> Result<(), Stop> {
        // Most moves give a value that has been seen, and a value once seen stays seen. Sifting those out first lets
        // their cache misses overlap.
        let (mut moves, mut count) = ([(0.0, 0, 0u8); 4 * Op::ALL.len()], 0);
        let (shared, seen) = (self.shared, self.seen());
        for &(_, next) in shared.reach.exits(spot) {
            if self.visited.contains(next.into()) {
                continue;
            }
            let (tile, mut untried) = (shared.tiles[usize::from(next)], firsts);
            while untried != 0 {
                let position = untried.trailing_zeros() as u8;
                let result = shared.ops[usize::from(position)].0.apply_f64(value, tile);
                moves[count] = (result, next, position);
                count += usize::from(!seen.surely_has(result));
                untried &= untried - 1;
            }
        }

        for &(value, next, position) in &moves[..count] {
            if !self.seen().insert::<SHARED>(value) {
                continue;
            }
            *self.uncounted += 1;
            if *self.uncounted == STINT {
                self.take_stock()?;
            }
            let firsts = firsts & !(1 << position) | shared.ops[usize::from(position)].1;
            if firsts == 0 {
                continue;
            }
            self.path.push(next);
            if SHARED && self.path.len() + SHARED_OPS <= shared.ops.len() && self.queue.is_empty() {
                self.queue.push(Branch { value, firsts, path: self.path.clone() });
            } else {
                self.visited.insert(next.into());
                self.explore::<SHARED>(value, next, firsts)?;
                self.visited.remove(next.into());
            }
            self.path.pop();
        }
        Ok(())
    }

    /// Pays for a stint, and grows the table if it is due. Every other thread comes here soon after, and waits.
    #[cold]
    fn take_stock(&mut self) -> Result<(), Stop> {
        let shared = self.shared;
        let count = shared.count.fetch_add(std::mem::take(self.uncounted), Relaxed) + STINT;
        shared.meter.spend(STINT as u64 * VALUE_WORK)?;
        if self.queue.is_abandoned() {
            // The failure that caused this is the one that is reported.
            return Err(Stop::Cancelled);
        }
        if count > self.seen().comfortable() {
            self.seen = None;
            let mut seen = shared.seen.write().unwrap_or_else(PoisonError::into_inner);
            if count > seen.comfortable() {
                seen.grow(shared.meter)?;
            }
            drop(seen);
            self.seen = Some(shared.read());
        }
        Ok(())
    }
}
