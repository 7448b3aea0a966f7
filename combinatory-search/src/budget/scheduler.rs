//! Work stealing over crossbeam deques.
//!
//! Each worker goes depth-first through its own deque, and an idle one steals the oldest task of another, which is the
//! root of the largest subtree. Empty deques do not show that the work is finished, since a running task may yet push
//! more, so the tasks still outstanding are counted.

use std::sync::Mutex;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;
use std::{panic, thread};

use crossbeam_deque::{Steal, Stealer, Worker};
use crossbeam_utils::{Backoff, CachePadded};

/// How long a worker sleeps once spinning has found nothing, so that idle threads leave the cores to busy ones.
const NAP: Duration = Duration::from_micros(50);
/// Naps grow to this, which keeps hundreds of idle threads cheap.
const LONGEST_NAP: Duration = Duration::from_millis(1);
const UNPOISONED: &str = "nothing panics under this lock";

/// A worker's own deque, for a task to push its subtasks on.
pub(crate) struct Queue<'a, Task> {
    deque: Worker<Task>,
    shared: &'a Shared<Task>,
}

struct Shared<Task> {
    stealers: Vec<Stealer<Task>>,
    outstanding: CachePadded<AtomicUsize>,
    abandoned: AtomicBool,
}

impl<Task> Queue<'_, Task> {
    /// Adds a task. This worker takes its newest task first.
    pub fn push(&self, task: Task) {
        self.shared.outstanding.fetch_add(1, Relaxed);
        self.deque.push(task);
    }

    /// Whether a thief would find nothing here, so that a long task would do well to split.
    pub fn is_empty(&self) -> bool {
        self.deque.is_empty()
    }

    /// Whether another worker has failed, so that a long task may as well return.
    pub fn is_abandoned(&self) -> bool {
        self.shared.abandoned.load(Acquire)
    }

    fn next(&self) -> Option<Task> {
        let backoff = Backoff::new();
        let mut nap = NAP;
        while !self.is_abandoned() {
            let steal = || self.shared.stealers.iter().map(Stealer::steal).collect::<Steal<Task>>().success();
            if let Some(task) = self.deque.pop().or_else(steal) {
                return Some(task);
            } else if self.shared.outstanding.load(Acquire) == 0 {
                break;
            } else if backoff.is_completed() {
                thread::sleep(nap);
                nap = LONGEST_NAP.min(nap + nap / 4);
            } else {
                backoff.snooze();
            }
        }
        None
    }
}

/// A worker leaves only when the work is finished, has failed or has panicked. Each time, the others must leave too.
impl<Task> Drop for Queue<'_, Task> {
    fn drop(&mut self) {
        self.shared.abandoned.store(true, Release);
    }
}

/// Runs `seeds`, first to last, and every task that they push, on the calling thread and `threads - 1` others.
///
/// Each worker has its own state from `new_state`. The states are returned, with the first failure if there was one.
/// A panic in a task stops every worker, and carries on in the caller.
pub(crate) fn run<Task: Send, State: Send, Failure: Send>(
    threads: usize,
    seeds: impl DoubleEndedIterator<Item = Task>,
    new_state: impl Fn() -> State + Sync,
    perform: impl Fn(&mut State, Task, &Queue<Task>) -> Result<(), Failure> + Sync,
) -> (Vec<State>, Result<(), Failure>) {
    let deques: Vec<_> = (0..threads.max(1)).map(|_| Worker::new_lifo()).collect();
    let shared = Shared {
        stealers: deques.iter().map(Worker::stealer).collect(),
        outstanding: CachePadded::default(),
        abandoned: AtomicBool::new(false),
    };
    let failure = Mutex::new(None);
    let work = |queue: Queue<Task>| {
        let mut state = new_state();
        while let Some(task) = queue.next() {
            if let Err(found) = perform(&mut state, task, &queue) {
                failure.lock().expect(UNPOISONED).get_or_insert(found);
                break;
            }
            shared.outstanding.fetch_sub(1, AcqRel);
        }
        state
    };

    let mut deques = deques.into_iter();
    let own = Queue { deque: deques.next().expect("there is at least one deque"), shared: &shared };
    for seed in seeds.rev() {
        own.push(seed);
    }
    let states = if threads <= 1 {
        vec![work(own)]
    } else {
        let helpers = Mutex::new((deques, Vec::new()));
        let mut first = None;
        let help = || {
            let deque = helpers.lock().expect(UNPOISONED).0.next().expect("there is a deque for each helper");
            let state = work(Queue { deque, shared: &shared });
            helpers.lock().expect(UNPOISONED).1.push(state);
        };
        with_helpers(threads - 1, &help, Box::new(|| first = Some(work(own))));
        first.into_iter().chain(helpers.into_inner().expect(UNPOISONED).1).collect()
    };
    (states, failure.into_inner().expect(UNPOISONED).map_or(Ok(()), Err))
}

/// Calls `lead` on this thread, and `help` on each of up to `count` others. It is not generic, since the code that starts
/// a thread is large, and there are many kinds of task.
fn with_helpers(count: usize, help: &(dyn Fn() + Sync), lead: Box<dyn FnOnce() + '_>) {
    thread::scope(|scope| {
        // If the system refuses a thread, those that it granted do the work.
        let helpers: Vec<_> = (0..count).map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok()).collect();
        lead();
        for helper in helpers {
            helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        }
    });
}

/// Makes a result from each item, on up to `threads` threads, and returns them in order.
pub(crate) fn map<Item: Send, State: Send, Made: Send, Failure: Send>(
    threads: usize,
    items: Vec<Item>,
    new_state: impl Fn() -> State + Sync,
    make: impl Fn(&mut State, Item) -> Result<Made, Failure> + Sync,
) -> Result<Vec<Made>, Failure> {
    let perform = |(state, made): &mut (State, Vec<_>), (place, item), _: &Queue<_>| {
        made.push((place, make(state, item)?));
        Ok(())
    };
    let threads = threads.min(items.len());
    let (workers, result) = run(threads, items.into_iter().enumerate(), || (new_state(), Vec::new()), perform);
    result?;
    let mut made: Vec<_> = workers.into_iter().flat_map(|(_, made)| made).collect();
    made.sort_unstable_by_key(|&(place, _)| place);
    Ok(made.into_iter().map(|(_, made)| made).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the leaves of a binary tree, and calls `at_leaf` with how many this worker has seen.
    fn leaves(threads: usize, depth: u32, at_leaf: impl Fn(u32) -> Result<(), u32> + Sync) -> (u32, Result<(), u32>) {
        let visit = |count: &mut u32, depth: u32, queue: &Queue<u32>| {
            if depth == 0 {
                *count += 1;
                return at_leaf(*count);
            }
            queue.push(depth - 1);
            queue.push(depth - 1);
            Ok(())
        };
        let (counts, result) = run(threads, [depth].into_iter(), || 0, visit);
        (counts.iter().sum(), result)
    }

    #[test]
    fn every_task_runs_once_on_any_number_of_threads() {
        for threads in [1, 2, 8, 64] {
            assert_eq!(leaves(threads, 14, |_| Ok(())), (1 << 14, Ok(())));
        }
    }

    #[test]
    fn one_thread_is_the_caller() {
        let caller = thread::current().id();
        assert_eq!(leaves(1, 4, |_| if thread::current().id() == caller { Ok(()) } else { Err(0) }), (16, Ok(())));
    }

    #[test]
    fn a_failure_ends_endless_work() {
        for threads in [1, 2, 64] {
            assert_eq!(leaves(threads, 60, |count| if count == 500 { Err(count) } else { Ok(()) }).1, Err(500));
        }
    }

    #[test]
    fn one_panic_ends_endless_work_and_reaches_the_caller() {
        let caller = thread::current().id();
        for on_caller in [true, false] {
            let at_leaf = |_| if (thread::current().id() == caller) == on_caller { panic!("broken") } else { Ok(()) };
            let cause = panic::catch_unwind(|| leaves(4, 60, at_leaf)).unwrap_err();
            assert_eq!(cause.downcast_ref(), Some(&"broken"));
        }
    }
}
