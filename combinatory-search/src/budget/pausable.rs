//! Paying for work and memory, and pausing between slices.
//!
//! The searches are `async` so that the compiler turns them into resumable state machines. They wait for nothing, and
//! need no runtime.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use crate::budget::meter::{Meter, bytes_of};
use crate::{Options, Stop};

/// The work between payments: small beside a frame, and large beside an atomic add.
pub(crate) const STRIDE: u64 = 1 << 13;

/// A meter, and the reading at which the search under it must pause.
#[derive(Debug)]
pub(crate) struct PausableMeter {
    pub meter: Meter,
    pause_at: AtomicU64,
}

impl PausableMeter {
    pub fn new(options: &Options) -> Self {
        Self { meter: Meter::new(options), pause_at: AtomicU64::new(u64::MAX) }
    }

    /// Lets the search spend this much more before it pauses.
    pub fn allow(&self, work: u64) {
        self.pause_at.store(self.meter.work().saturating_add(work), Relaxed);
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

/// Memory counted against a meter for as long as this lives.
#[derive(Debug)]
pub(crate) struct Lease<'a> {
    meter: &'a Meter,
    bytes: usize,
}

impl<'a> Lease<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { meter, bytes: 0 }
    }

    pub fn grow(&mut self, bytes: usize) -> Result<(), Stop> {
        self.meter.hold(bytes)?;
        self.bytes += bytes;
        Ok(())
    }

    /// Makes room in `items` for `more`.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        let before = bytes_of(items);
        self.meter.reserve(items, more)?;
        self.bytes += bytes_of(items) - before;
        Ok(())
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.meter.release(self.bytes);
    }
}
