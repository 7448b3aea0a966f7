//! Paying for work, pausing between slices, and sharing jobs among threads.
//!
//! The searches are `async` so that the compiler turns them into resumable state machines. They wait for nothing, and
//! need no runtime.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use super::meter::Meter;
use super::scheduler;
use crate::{Options, Stop};

/// The work between payments: small beside a frame, and large beside an atomic add.
pub(crate) const STRIDE: u64 = 1 << 13;

/// The reading at which a search in one piece pauses.
const NEVER: u64 = u64::MAX;

/// A meter, and the reading at which the search under it must pause.
#[derive(Debug)]
pub(crate) struct PausableMeter {
    pub meter: Meter,
    pause_at: AtomicU64,
}

impl PausableMeter {
    pub fn new(options: &Options) -> Self {
        Self { meter: Meter::new(options), pause_at: AtomicU64::new(NEVER) }
    }

    /// Lets the search spend this much more before it pauses.
    pub fn allow(&self, work: u64) {
        self.pause_at.store(self.meter.work().saturating_add(work).min(NEVER - 1), Relaxed);
    }

    /// Pays for work that has been done, and pauses if that ends the slice.
    pub async fn spend(&self, work: u64) -> Result<(), Stop> {
        self.meter.spend(work)?;
        let mut must_pause = self.meter.work() >= self.pause_at.load(Relaxed);
        poll_fn(|_| if std::mem::take(&mut must_pause) { Poll::Pending } else { Poll::Ready(()) }).await;
        Ok(())
    }

    /// Calls `step` until it returns `None`, and pays the work that it returns each time.
    pub async fn repeat(&self, mut step: impl FnMut() -> Result<Option<u64>, Stop>) -> Result<(), Stop> {
        loop {
            let mut owed = 0;
            while owed < STRIDE {
                match step()? {
                    Some(work) => owed += work,
                    None => return self.spend(owed).await,
                }
            }
            self.spend(owed).await?;
        }
    }

    pub fn work_counter(&self) -> WorkCounter<'_> {
        WorkCounter { pace: self, owed: 0, paid: 0 }
    }

    /// Runs jobs that do not depend on each other, and returns their results in order. A sliced search runs them one after
    /// another, so that it can pause in any.
    pub async fn share<T: Send>(
        &self,
        jobs: Vec<impl Future<Output = Result<T, Stop>> + Send>,
    ) -> Result<Vec<T>, Stop> {
        let threads = if self.pause_at.load(Relaxed) == NEVER { self.meter.threads().min(jobs.len()) } else { 1 };
        if threads <= 1 {
            let mut results = Vec::with_capacity(jobs.len());
            for job in jobs {
                results.push(job.await?);
            }
            return Ok(results);
        }
        scheduler::map(threads, jobs, || (), |(), job| run_to_end(job))
    }
}

/// Runs a search without a break.
pub(crate) fn run_to_end<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Poll::Ready(answer) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return answer;
        }
    }
}

/// Work that a loop runs up, and pays a [`STRIDE`] at a time.
#[derive(Debug)]
pub(crate) struct WorkCounter<'a> {
    pace: &'a PausableMeter,
    owed: u64,
    paid: u64,
}

impl WorkCounter<'_> {
    #[inline]
    pub async fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.owed += work;
        if self.owed < STRIDE { Ok(()) } else { self.settle().await.map(drop) }
    }

    /// Pays what is owed, and says how much has been paid in all.
    pub async fn settle(&mut self) -> Result<u64, Stop> {
        self.paid += self.owed;
        self.pace.spend(std::mem::take(&mut self.owed)).await.map(|()| self.paid)
    }
}
