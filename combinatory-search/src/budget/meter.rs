//! Holding a running search to its [`Options`].

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use crate::routes::tactics::Tactics;
use crate::{Error, Options, Progress, Stop};

/// The work between calls of [`Meter::poll`]: about a quarter of a millisecond.
const POLL_WORK: u64 = 1 << 18;
/// The work between progress reports, which may redraw a screen.
const REPORT_WORK: u64 = 1 << 23;

/// Why a search must unwind: a budget, which leaves a partial result, or an error, which leaves none.
#[derive(Debug)]
pub(crate) enum Halt {
    Stop(Stop),
    Error(Box<Error>),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(Box::new(error))
    }
}

impl From<combinatory_core::Error> for Halt {
    fn from(error: combinatory_core::Error) -> Self {
        Error::from(error).into()
    }
}

impl Halt {
    pub fn into_stop(self) -> Result<Stop, Error> {
        match self {
            Self::Stop(stop) => Ok(stop),
            Self::Error(error) => Err(*error),
        }
    }
}

/// What one public call has spent, over all of its phases and threads.
#[derive(Debug)]
pub(crate) struct Meter {
    options: Options,
    deadline: Option<Instant>,
    work: AtomicU64,
    memory: AtomicU64,
    /// The part of `memory` that has been freed in small pieces. An allocator keeps those for more small pieces, and
    /// cannot grow a large vector with them, so they go on counting.
    scraps: AtomicU64,
    done: AtomicU64,
    total: AtomicU64,
}

impl Meter {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            deadline: options.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            work: AtomicU64::new(0),
            memory: AtomicU64::new(0),
            scraps: AtomicU64::new(0),
            done: AtomicU64::new(0),
            total: AtomicU64::new(0),
        }
    }

    pub fn threads(&self) -> usize {
        self.options.threads
    }

    pub fn tactics(&self) -> &Tactics {
        &self.options.tactics
    }

    pub fn max_memory(&self) -> u64 {
        self.options.max_memory
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Counts work, at about a unit to the nanosecond. This is an atomic add, so hot loops go through a [`PendingWork`].
    pub fn spend(&self, units: u64) -> Result<(), Stop> {
        let before = self.work.fetch_add(units, Relaxed);
        let after = before.saturating_add(units);
        if after > self.options.max_work {
            return Err(Stop::Work);
        }
        if before / REPORT_WORK != after / REPORT_WORK {
            self.report();
        }
        if before == 0 || before / POLL_WORK != after / POLL_WORK { self.poll() } else { Ok(()) }
    }

    /// Asks whether the search is cancelled, and looks at the clock.
    pub fn poll(&self) -> Result<(), Stop> {
        if self.options.cancel.as_ref().is_some_and(|is_cancelled| is_cancelled()) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Counts memory that is about to be allocated, unless it would pass the budget.
    pub fn hold(&self, bytes: usize) -> Result<(), Stop> {
        let grown = |held: u64| held.checked_add(bytes as u64).filter(|&held| held <= self.options.max_memory);
        self.memory.fetch_update(Relaxed, Relaxed, grown).map(drop).map_err(|_| Stop::Memory)
    }

    /// Whether three fifths of the memory budget are held, so that what can be made again had better go. The rest is for
    /// the steps under way, and for the gaps that the allocator is left with.
    pub fn is_short_of_memory(&self) -> bool {
        self.memory.load(Relaxed).saturating_sub(self.scraps.load(Relaxed)) > self.options.max_memory / 5 * 3
    }

    pub fn release(&self, bytes: usize) {
        self.memory.fetch_sub(bytes as u64, Relaxed);
    }

    /// Like [`Meter::hold`], for one of many small allocations.
    pub fn hold_piece(&self, bytes: usize) -> Result<(), Stop> {
        let reused = self.scraps.fetch_update(Relaxed, Relaxed, |scraps| scraps.checked_sub(bytes as u64));
        if reused.is_ok() { Ok(()) } else { self.hold(bytes) }
    }

    pub fn release_pieces(&self, bytes: usize) {
        self.scraps.fetch_add(bytes as u64, Relaxed);
    }

    /// Makes room in `items` for `more`, counting the growth. The owner releases [`bytes_of`] it in the end.
    #[inline]
    pub fn reserve<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        if items.capacity() - items.len() >= more {
            return Ok(());
        }
        let capacity = items.len().saturating_add(more).max(items.capacity() + items.capacity() / 2).max(16);
        let growth = (capacity - items.capacity()).saturating_mul(size_of::<T>());
        self.hold(growth)?;
        items.try_reserve_exact(capacity - items.len()).map_err(|_| {
            self.release(growth);
            Stop::Memory
        })
    }

    /// Starts a progress bar of `total` steps.
    pub fn expect_steps(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn finish_steps(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }

    fn report(&self) {
        if let Some(report) = &self.options.progress {
            report(Progress {
                work: self.work(),
                memory: self.memory.load(Relaxed),
                done: self.done.load(Relaxed),
                total: Some(self.total.load(Relaxed)).filter(|&total| total > 0),
            });
        }
    }
}

/// The memory that a vector holds.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// Work that one thread runs up before it pays the [`Meter`].
#[derive(Debug, Default)]
pub(crate) struct PendingWork(u64);

impl PendingWork {
    /// Small beside any budget worth setting, and large beside an atomic add.
    const LIMIT: u64 = 1 << 12;

    #[inline]
    pub fn spend(&mut self, meter: &Meter, units: u64) -> Result<(), Stop> {
        self.0 += units;
        if self.0 < Self::LIMIT { Ok(()) } else { self.settle(meter) }
    }

    pub fn settle(&mut self, meter: &Meter) -> Result<(), Stop> {
        meter.spend(std::mem::take(&mut self.0))
    }
}
