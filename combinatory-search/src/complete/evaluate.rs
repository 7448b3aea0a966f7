//! Filling in a [`Plan`], from the longest endings to the empty one.
//!
//! A node's *table* has a set for each bag that its ending can spend: the values that can stand just before it. That
//! set is the union, over each child and operation, of the operation applied to the child's set for the bag plus that
//! operation. The root's one set is the answer.

use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use smallvec::SmallVec;

use super::bags::Bags;
use super::plan::{NodeId, Plan};
use super::sets::{Image, Sets};
use super::trails::Tile;
use crate::memory::{Held, Loan};
use crate::meter::{Halt, Meter, Tab};
use crate::scheduler::{self, Queue};

/// The work of one set beside that of its values: finding its sources, and allocating it.
const SET_WORK: u64 = 100;
/// What the allocator adds to each set.
const SET_BYTES: usize = 16;

/// A node's sets, by bag. Its parents share it, so it is freed when its last reader is done.
pub(super) struct Table<'m, Set> {
    sets: Box<[OnceLock<Set>]>,
    memory: Loan<'m>,
}

impl<Set> Table<'_, Set> {
    pub fn set(&self, bag: usize) -> &Set {
        self.sets[bag].get().expect("a table is read only once it is full")
    }
}

type Inputs<'m, Set> = SmallVec<[(Tile, Arc<Table<'m, Set>>); 4]>;

/// Where a node's children leave their tables.
struct Inbox<'m, Set> {
    parents: SmallVec<[(Tile, NodeId); 4]>,
    tables: Mutex<Inputs<'m, Set>>,
    visited: AtomicBool,
    /// The tables still to come, and one for the visit. Without that, a node whose children were filled for others
    /// would be filled long before it is needed, and its table held until then.
    awaited: AtomicUsize,
}

/// A table being filled.
struct Job<'m, Set> {
    node: NodeId,
    inputs: Inputs<'m, Set>,
    table: Table<'m, Set>,
}

enum Task<'m, Set> {
    /// Ask for a node's children, and then for the node.
    Visit(NodeId),
    /// Fill these bags of a table.
    Fill(Arc<Job<'m, Set>>, Range<usize>),
}

struct Evaluation<'a, 'm, S: Sets<'m>> {
    sets: &'a S,
    plan: &'a Plan<'m>,
    bags: &'a Bags<'m>,
    meter: &'m Meter,
    threads: usize,
    inboxes: Held<'m, Inbox<'m, S::Set>>,
    answer: OnceLock<Table<'m, S::Set>>,
}

/// Returns the root's table.
pub(super) fn evaluate<'m, S: Sets<'m>>(
    sets: &S,
    plan: &Plan<'m>,
    bags: &Bags<'m>,
    threads: usize,
    meter: &'m Meter,
) -> Result<Table<'m, S::Set>, Halt> {
    let mut inboxes = Held::with_capacity(meter, plan.nodes.len())?;
    for node in plan.nodes.iter() {
        let awaited = AtomicUsize::new(node.children.len() + 1);
        inboxes.push(Inbox { parents: SmallVec::new(), tables: Mutex::default(), visited: false.into(), awaited })?;
    }
    for (parent, node) in (0..).zip(plan.nodes.iter()) {
        node.children.iter().for_each(|&(tile, child)| inboxes[child as usize].parents.push((tile, parent)));
    }

    let evaluation = Evaluation { sets, plan, bags, meter, threads, inboxes, answer: OnceLock::new() };
    let perform = |scratch: &mut Option<S::Scratch>, task, queue: &Queue<_>| match task {
        Task::Visit(node) => evaluation.visit(node, queue),
        Task::Fill(job, bags) => {
            let scratch = match scratch {
                Some(scratch) => scratch,
                None => scratch.insert(sets.new_scratch()?),
            };
            evaluation.fill(job, bags, scratch, queue)
        }
    };
    scheduler::run(threads, [Task::Visit(Plan::ROOT)].into_iter(), || None, perform).1?;
    Ok(evaluation.answer.into_inner().expect("the root is filled last"))
}

impl<'m, S: Sets<'m>> Evaluation<'_, 'm, S> {
    fn visit(&self, node: NodeId, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        if self.inboxes[node as usize].visited.swap(true, Relaxed) {
            return Ok(());
        }
        self.plan.node(node).children.iter().for_each(|&(_, child)| queue.push(Task::Visit(child)));
        self.arrive(node, queue)
    }

    /// Counts one thing that a node waits for, and queues the node after the last.
    fn arrive(&self, node: NodeId, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        let inbox = &self.inboxes[node as usize];
        if inbox.awaited.fetch_sub(1, AcqRel) == 1 {
            let mut inputs = std::mem::take(&mut *lock(&inbox.tables));
            // The work of a union can depend on its order, which must not depend on the threads.
            inputs.sort_unstable_by_key(|&(tile, _)| tile);
            let bags = self.bags.of_size(self.plan.node(node).depth).len();
            let memory = Loan::new(self.meter);
            memory.add(bags * (size_of::<OnceLock<S::Set>>() + SET_BYTES))?;
            let table = Table { sets: (0..bags).map(|_| OnceLock::new()).collect(), memory };
            queue.push(Task::Fill(Arc::new(Job { node, inputs, table }), 0..bags));
        }
        Ok(())
    }

    fn fill(
        &self,
        job: Arc<Job<'m, S::Set>>,
        mut places: Range<usize>,
        scratch: &mut S::Scratch,
        queue: &Queue<Task<'m, S::Set>>,
    ) -> Result<(), Halt> {
        let node = self.plan.node(job.node);
        let (mut tab, mut images) = (Tab::default(), SmallVec::<[_; 32]>::new());
        while let Some(place) = places.next() {
            // The last tables are few and heavy. When there is nothing else to steal, offer half of this one.
            if self.threads > 1 && !places.is_empty() && queue.is_empty() {
                let middle = places.start + places.len() / 2;
                queue.push(Task::Fill(job.clone(), middle..places.end));
                places.end = middle;
            }
            let bag = &self.bags.of_size(node.depth)[place];
            images.clear();
            for (op, larger) in bag.larger() {
                images.extend(job.inputs.iter().map(|(tile, table)| Image { of: table.set(larger), op, tile: *tile }));
            }
            tab.spend(self.meter, SET_WORK)?;
            let set = self.sets.union(scratch, &images, node.from_start, &job.table.memory, &mut tab)?;
            job.table.sets[place].set(set).ok().expect("each bag is filled once");
        }
        drop(images);
        tab.settle(self.meter)?;
        // Whoever holds the job last has seen every bag filled.
        Arc::into_inner(job).map_or(Ok(()), |job| self.deliver(job.node, job.table, queue))
    }

    fn deliver(&self, node: NodeId, table: Table<'m, S::Set>, queue: &Queue<Task<'m, S::Set>>) -> Result<(), Halt> {
        self.meter.finish_steps(1);
        if node == Plan::ROOT {
            self.answer.get_or_init(|| table);
            return Ok(());
        }
        let table = Arc::new(table);
        self.inboxes[node as usize].parents.iter().try_for_each(|&(tile, parent)| {
            lock(&self.inboxes[parent as usize].tables).push((tile, table.clone()));
            self.arrive(parent, queue)
        })
    }
}

/// A poisoned lock means that a panic is already on its way to the caller.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
