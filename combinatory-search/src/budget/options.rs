//! The threads, budgets and callbacks of a search.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use crate::routes::tactics::Tactics;

/// Threads, budgets, cancellation and progress, for any search.
///
/// By default a search runs to its end on the calling thread, and never reads a clock.
///
/// ```
/// use std::time::Duration;
/// use combinatory_search::Options;
///
/// let options = Options::new().all_threads().timeout(Duration::from_secs(2)).max_memory(512 << 20);
/// ```
#[derive(Clone)]
pub struct Options {
    pub(crate) threads: usize,
    pub(crate) max_work: u64,
    pub(crate) max_memory: u64,
    pub(crate) timeout: Option<Duration>,
    pub(crate) cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    pub(crate) progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    pub(crate) tactics: Tactics,
}

impl Options {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// One thread and no budgets.
    pub fn new() -> Self {
        Self {
            threads: 1,
            max_work: u64::MAX,
            max_memory: u64::MAX,
            timeout: None,
            cancel: None,
            progress: None,
            tactics: Tactics::default(),
        }
    }

    /// Uses up to this many threads, held to between 1 and [`Options::MAX_THREADS`]. The calling thread is one of
    /// them, so 1 spawns none.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Uses a thread for each core, or one where the platform cannot tell.
    #[must_use]
    pub fn all_threads(self) -> Self {
        self.threads(std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
    }

    /// Stops after this much work. A unit is very roughly a nanosecond of one core, but it is counted rather than
    /// timed, so the same budget gives the same result on every machine, as long as memory is not short.
    #[must_use]
    pub fn max_work(self, units: u64) -> Self {
        Self { max_work: units, ..self }
    }

    /// Stops rather than hold more than this many bytes. Well before that, [`values`](crate::values()) begins to forget
    /// what it can work out again, and so slows down.
    #[must_use]
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Stops after this long. This is the one option that needs a clock, which `wasm32-unknown-unknown` lacks.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Stops once `is_cancelled` returns true, which suits a host with no clock or threads of its own. It is asked when
    /// the work begins and after every quarter of a million units, from any of the search's threads. It replaces an
    /// earlier callback.
    ///
    /// ```
    /// use combinatory_core::{Board, Cell, Level, Op};
    /// use combinatory_search::{Options, Outcome, Stop, solve};
    ///
    /// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
    /// assert_eq!(solve(&level, &Options::new().cancel_when(|| true))?, Outcome::Unknown(Stop::Cancelled));
    /// # Ok::<(), combinatory_search::Error>(())
    /// ```
    #[must_use]
    pub fn cancel_when(self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { cancel: Some(Arc::new(is_cancelled)), ..self }
    }

    /// Asks the callback of [`Options::cancel_when`], for long work that is not a search.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|is_cancelled| is_cancelled())
    }

    /// Calls `report` every few million units of work, from any of the search's threads.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("threads", &self.threads)
            .field("max_work", &self.max_work)
            .field("max_memory", &self.max_memory)
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work spent so far.
    pub work: u64,
    /// The bytes held now.
    pub memory: u64,
    /// How many of its steps are done.
    pub done: u64,
    /// How many steps it has, once that is known.
    pub total: Option<u64>,
}

/// Why a search ended early. What it found until then is true, but may be incomplete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// [`Options::max_work`] ran out.
    Work,
    /// [`Options::timeout`] passed.
    Time,
    /// It needed more than [`Options::max_memory`].
    Memory,
    /// The callback of [`Options::cancel_when`] returned true.
    Cancelled,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Work => "the work budget ran out",
            Self::Time => "the time budget ran out",
            Self::Memory => "the memory budget ran out",
            Self::Cancelled => "the search was cancelled",
        })
    }
}
