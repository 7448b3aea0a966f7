//! The original's depth-first search.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use combinatory_core::{CellSet, Direction, Op};
use crossbeam_utils::CachePadded;
use smallvec::SmallVec;

use super::run::Run;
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

const MOST_MOVES: usize = Direction::ALL.len() * Op::ALL.len();
const LOCKED: &str = "the table is locked except while it grows";

/// The operations left, as a bit for the list position of the first one left of each kind.
///
/// The original tries every operation in list order, but a repeat gives a value that it has just seen. So only the
/// first of each kind matters, and spending it brings up the next of that kind.
type Firsts = u64;

/// A move's result, the spot that it enters, and the list position of its operation.
type Candidate = (f64, Spot, u8);

/// A route still to be continued.
struct Branch {
    value: f64,
    firsts: Firsts,
    path: SmallVec<[Spot; 32]>,
}

/// What a thread has added since it last took stock.
#[derive(Clone, Copy, Default)]
struct Stint {
    values: usize,
    slots: usize,
}

struct Shared<'a> {
    reach: &'a Reach,
    tiles: &'a [f64],
    /// Each operation of the list, and the bit of the next of its kind.
    ops: Vec<(Op, Firsts)>,
    /// Threads read-lock this while they add values. The write lock is for growing.
    seen: RwLock<Seen<'a>>,
    slots_filled: CachePadded<AtomicUsize>,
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
    stint: &'s mut Stint,
}

/// The values met from the start of `reach`, whose spots hold `tiles`, in no order.
pub(super) fn explore(reach: &Reach, tiles: &[f64], ops: &[Op], meter: &Meter) -> (Vec<Run>, Result<(), Stop>) {
    let threads = meter.threads();
    // Every thread may finish its stint after the table should have grown, and it must not fill up meanwhile.
    let seen = match Seen::new(threads * STINT * 8, meter) {
        Ok(seen) => RwLock::new(seen),
        Err(stop) => return (Vec::new(), Err(stop)),
    };
    let next_from = |from: usize, op: Op| ops[from..].iter().position(|&it| it == op).map_or(0, |at| 1 << (from + at));
    let firsts = Op::ALL.into_iter().fold(0, |firsts, op| firsts | next_from(0, op));
    let ops = ops.iter().enumerate().map(|(at, &op)| (op, next_from(at + 1, op))).collect();
    let shared = Shared { reach, tiles, ops, seen, slots_filled: CachePadded::default(), meter };

    let root = Branch { value: tiles[usize::from(Reach::START)], firsts, path: SmallVec::new() };
    // Each level of the recursion keeps its moves on one stack, which spares it clearing an array of its own.
    let new_state = || (Stint::default(), vec![Candidate::default(); (shared.ops.len() + 1) * MOST_MOVES]);
    let perform = |(stint, moves): &mut (Stint, Vec<Candidate>), branch: Branch, queue: &Queue<Branch>| {
        let Branch { value, firsts, path } = branch;
        let mut visited = reach.unvisited();
        path.iter().for_each(|&spot| visited.insert(spot.into()));
        let spot = path.last().copied().unwrap_or(Reach::START);
        let mut explorer = Explorer { shared: &shared, queue, seen: Some(shared.read()), visited, path, stint };
        if threads > 1 {
            explorer.explore::<true>(value, spot, firsts, moves)
        } else {
            explorer.explore::<false>(value, spot, firsts, moves)
        }
    };
    let (states, result) = scheduler::run(threads, [root].into_iter(), new_state, perform);
    let unpaid: usize = states.iter().map(|(stint, _)| stint.values).sum();
    let result = result.and_then(|()| meter.spend(unpaid as u64 * VALUE_WORK));
    (shared.seen.into_inner().unwrap_or_else(PoisonError::into_inner).into_runs(), result)
}

impl<'a> Shared<'a> {
    fn read(&self) -> RwLockReadGuard<'_, Seen<'a>> {
        self.seen.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Explorer<'_, 'a> {
    fn explore<const SHARED: bool>(
        &mut self,
        value: f64,
        spot: Spot,
        firsts: Firsts,
        moves: &mut [Candidate],
    ) -> Result<(), Stop> {
        // Most moves give a value that has been seen, and a value once seen stays seen. Sifting those out first lets
        // their cache misses overlap.
        let (shared, seen) = (self.shared, self.seen.as_ref().expect(LOCKED));
        let (moves, deeper) = moves.split_first_chunk_mut::<MOST_MOVES>().expect("there is room for the longest route");
        let mut count = 0;
        for &(_, next) in shared.reach.exits(spot) {
            if self.visited.contains(next.into()) {
                continue;
            }
            let (tile, mut untried) = (shared.tiles[usize::from(next)], firsts);
            // Which operation comes next cannot be predicted, so doing all four beats choosing one.
            let arithmetic = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide].map(|op| op.apply_f64(value, tile));
            while untried != 0 {
                let position = untried.trailing_zeros() as u8;
                let op = shared.ops[usize::from(position)].0;
                let result = arithmetic.get(op as usize).copied().unwrap_or_else(|| op.apply_f64(value, tile));
                moves[count] = (result, next, position);
                count += usize::from(!seen.surely_has(Run::of(result)));
                untried &= untried - 1;
            }
        }

        for &(value, next, position) in &moves[..count] {
            let seen = self.seen.as_ref().expect(LOCKED);
            if !seen.insert::<SHARED>(Run::of(value), &mut self.stint.slots) {
                continue;
            }
            self.stint.values += 1;
            if self.stint.values == STINT {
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
                self.explore::<SHARED>(value, next, firsts, deeper)?;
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
        let Stint { slots, .. } = std::mem::take(self.stint);
        let filled = shared.slots_filled.fetch_add(slots, Relaxed) + slots;
        shared.meter.spend(STINT as u64 * VALUE_WORK)?;
        if self.queue.is_abandoned() {
            // The failure that caused this is the one that is reported.
            return Err(Stop::Cancelled);
        }
        if filled > self.seen.as_ref().expect(LOCKED).comfortable() {
            self.seen = None;
            let mut seen = shared.seen.write().unwrap_or_else(PoisonError::into_inner);
            if filled > seen.comfortable() {
                seen.grow(shared.meter)?;
            }
            drop(seen);
            self.seen = Some(shared.read());
        }
        Ok(())
    }
}
