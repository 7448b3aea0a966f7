//! Filling in a [`Plan`], from the longest endings to the empty one.
//!
//! A node's *table* has a set for each bag that its ending can spend: the values that can stand just before it. That
//! set is the union, over each child and operation, of the operation applied to the child's set for the bag plus that
//! operation. The root's one set is the answer, together with all that has gone through the exits of [`Tails`].
//!
//! Nothing blocks. Those who work on a node share an `Arc`, and whoever lets go of it last takes the next step.

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

use combinatory_core::{Op, OpBag};
use smallvec::SmallVec;

use super::Problem;
use super::bags::Bags;
use super::cache::{Reply, TableCache, lock};
use super::plan::{NodeId, Plan};
use super::sets::{Image, Inputs, Sets};
use super::settled::SettledSets;
use super::tails::Tails;
use super::trails::Tile;
use crate::budget::memory::Loan;
use crate::budget::meter::{Halt, Meter, PendingWork};
use crate::budget::scheduler::{self, Queue};

/// The work of one set beside that of its values: finding its sources, and allocating it.
const SET_WORK: u64 = 100;
/// What the allocator adds to each set.
const SET_BYTES: usize = 32;

/// A node's sets, by bag.
pub(super) struct Table<'m, Set> {
    sets: Box<[OnceLock<Set>]>,
    memory: Loan<'m>,
}

impl<Set> Table<'_, Set> {
    pub fn set(&self, bag: usize) -> &Set {
        self.sets[bag].get().expect("a table is read only once it is full")
    }
}

type ChildTables<'m, Set> = SmallVec<[(Tile, Arc<Table<'m, Set>>); 4]>;

/// A node that waits for the tables of its children.
struct Order<'m, Set> {
    node: NodeId,
    first_time: bool,
    inputs: Mutex<ChildTables<'m, Set>>,
}

/// An order, and the tile of the child whose table it is to get.
type Reader<'m, Set> = (Arc<Order<'m, Set>>, Tile);

/// A table being filled.
struct Job<'m, Set> {
    node: NodeId,
    first_time: bool,
    inputs: ChildTables<'m, Set>,
    table: Table<'m, Set>,
}

enum Task<'m, Set> {
    Begin,
    /// Get a node's table to a reader.
    Fetch(NodeId, Reader<'m, Set>),
    /// Fill these bags of a table.
    Fill(Arc<Job<'m, Set>>, Range<usize>),
}

/// What stays the same through the stages of a round.
#[derive(Clone, Copy)]
pub(super) struct RoundContext<'a, 'm> {
    pub problem: &'a Problem,
    pub plan: &'a Plan<'m>,
    pub bags: &'a Bags<'m>,
    pub tails: &'a Tails<'m>,
    /// If given, only the routes are covered that make no move after this one but `+` and `-`.
    pub last: Option<Op>,
    /// Longer endings have no [settled](super::settled) values.
    pub settled_depth: usize,
    pub threads: usize,
    pub meter: &'m Meter,
}

impl RoundContext<'_, '_> {
    /// Whether endings of `depth` tiles have sets for any bag that is `kind` with some `+` and `-`.
    pub fn has_sets(&self, depth: usize, kind: OpBag) -> bool {
        let ends_right = self.last.is_none_or(|last| kind.count(last) > 0 || kind == OpBag::EMPTY);
        ends_right && (kind.len()..=kind.len() + self.problem.additive_moves).contains(&depth)
    }
}

struct Evaluation<'a, 'm, S: Sets<'m>> {
    round: RoundContext<'a, 'm>,
    sets: &'a S,
    settled: SettledSets<'m>,
    cache: &'a TableCache<'m, Arc<Table<'m, S::Set>>, Reader<'m, S::Set>>,
    root: OnceLock<Table<'m, S::Set>>,
}

/// Adds a round's values to the answer. Each of the [stages](super::stages) makes one node's table.
pub(super) fn evaluate<'m, S: Sets<'m>>(
    sets: &mut S,
    round: RoundContext<'_, 'm>,
    stages: &[NodeId],
) -> Result<(), Halt> {
    let cache = TableCache::new(round.plan, round.meter)?;
    for &node in stages {
        let known = sets.gapless_stretches()?;
        let settled = SettledSets::new(&known, round)?;
        let evaluation = Evaluation { round, sets, settled, cache: &cache, root: OnceLock::new() };
        let perform = |scratch: &mut S::Scratch, task, queue: &Queue<_>| match task {
            Task::Begin => evaluation.order(node, true, queue),
            Task::Fetch(node, reader) => evaluation.fetch(node, reader, queue),
            Task::Fill(job, bags) => evaluation.fill(job, bags, scratch, queue),
        };
        cache.order_ahead(node);
        scheduler::run(round.threads, [Task::Begin].into_iter(), || sets.new_scratch(), perform).1?;
        let mut root = evaluation.into_root();
        let set = root.as_mut().and_then(|table| table.sets[0].take()).unwrap_or_default();
        sets.end_stage(set, round.threads)?;
    }
    Ok(())
}

impl<'m, S: Sets<'m>> Evaluation<'_, 'm, S> {
    /// The root's table, if this stage made it. The memory of what was settled is freed.
    fn into_root(self) -> Option<Table<'m, S::Set>> {
        self.root.into_inner()
    }

    fn order(&self, node: NodeId, first_time: bool, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        self.round.meter.finish_steps(first_time.into());
        let order = Arc::new(Order { node, first_time, inputs: Mutex::default() });
        for &(tile, child) in &self.round.plan.node(node).children {
            queue.push(Task::Fetch(child, (order.clone(), tile)));
        }
        self.let_go(order, queue)
    }

    fn fetch(&self, node: NodeId, reader: Reader<'m, S::Set>, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        let expected = reader.0.first_time;
        match self.cache.ask(node, reader, expected) {
            Reply::Here(table, reader) => self.hand(table, reader, queue),
            Reply::Coming => Ok(()),
            Reply::Make { first_time } => self.order(node, first_time, queue),
        }
    }

    fn hand(
        &self,
        table: Arc<Table<'m, S::Set>>,
        (order, tile): Reader<'m, S::Set>,
        queue: &Queue<Task<'m, S::Set>>,
    ) -> Result<(), Halt> {
        lock(&order.inputs).push((tile, table));
        self.let_go(order, queue)
    }

    /// Queues an order's table to be filled, if nothing more is awaited.
    fn let_go(&self, order: Arc<Order<'m, S::Set>>, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        let Some(Order { node, first_time, inputs }) = Arc::into_inner(order) else { return Ok(()) };
        let mut inputs = std::mem::take(&mut *lock(&inputs));
        // The work of a union can depend on its order, which must not depend on the threads.
        inputs.sort_unstable_by_key(|&(tile, _)| tile);
        let bags = self.round.bags.of_size(self.round.plan.node(node).depth).len();
        let memory = Loan::new(self.round.meter);
        memory.add(bags * (size_of::<OnceLock<S::Set>>() + SET_BYTES))?;
        let table = Table { sets: (0..bags).map(|_| OnceLock::new()).collect(), memory };
        queue.push(Task::Fill(Arc::new(Job { node, first_time, inputs, table }), 0..bags));
        Ok(())
    }

    fn fill(
        &self,
        job: Arc<Job<'m, S::Set>>,
        mut places: Range<usize>,
        scratch: &mut S::Scratch,
        queue: &Queue<Task<'m, S::Set>>,
    ) -> Result<(), Halt> {
        let mut work = PendingWork::default();
        while let Some(place) = places.next() {
            // The last tables are few and heavy. When there is nothing else to steal, offer half of this one.
            if self.round.threads > 1 && !places.is_empty() && queue.is_empty() {
                let middle = places.start + places.len() / 2;
                queue.push(Task::Fill(job.clone(), middle..places.end));
                places.end = middle;
            }
            let set = self.make_set(&job, place, scratch, &mut work)?;
            job.table.sets[place].set(set).ok().expect("each bag is filled once");
        }
        work.settle(self.round.meter)?;
        match Arc::into_inner(job) {
            Some(job) => self.deliver(job.node, job.table, queue),
            None => Ok(()),
        }
    }

    /// Makes the set for one bag, and sends it through its exits while it is still in the processor's cache.
    fn make_set(
        &self,
        job: &Job<'m, S::Set>,
        place: usize,
        scratch: &mut S::Scratch,
        work: &mut PendingWork,
    ) -> Result<S::Set, Halt> {
        let node = self.round.plan.node(job.node);
        let bag = &self.round.bags.of_size(node.depth)[place];
        if !self.round.has_sets(node.depth, bag.kind) {
            return Ok(S::Set::default());
        }
        let mut images = SmallVec::<[_; 32]>::new();
        let is_tail = self.round.tails.reach(node.depth) && bag.is_additive();
        if !is_tail || self.round.tails.have_sets() {
            let inputs = &job.inputs[..];
            for (op, larger) in bag.larger() {
                for (tile, table) in inputs {
                    images.push(Image { of: table.set(larger), op, tile: *tile });
                }
            }
        }
        work.spend(self.round.meter, SET_WORK)?;
        if images.is_empty() && !node.from_start {
            return Ok(S::Set::default());
        }
        self.cache.make_room();
        let mut settled = self.settled.of(node, bag.kind);
        if is_tail {
            settled = settled.with(self.round.tails.covered());
        }
        let threads = if job.node == Plan::ROOT { self.round.threads } else { 1 };
        let inputs = Inputs { images: &images, with_start: node.from_start, settled, threads };
        // The empty ending is a tail. Unless tails have sets, one that is a move longer is needed only for its exits.
        let is_kept = node.depth != 1 || !self.round.tails.reach(0) || self.round.tails.have_sets();
        let passing = Loan::new(self.round.meter);
        let set = self.sets.union(scratch, inputs, if is_kept { &job.table.memory } else { &passing }, work)?;
        if job.first_time && self.round.tails.adjoin(node.depth) {
            let known = self.settled.at_end();
            for exit in self.round.tails.exits(job.node, place) {
                self.sets.exit(scratch, &set, exit, known, work)?;
            }
        }
        Ok(if is_kept { set } else { S::Set::default() })
    }

    fn deliver(&self, node: NodeId, table: Table<'m, S::Set>, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        if node == Plan::ROOT {
            self.root.get_or_init(|| table);
            return Ok(());
        }
        let table = Arc::new(table);
        for reader in self.cache.put(node, &table) {
            self.hand(table.clone(), reader, queue)?;
        }
        Ok(())
    }
}
