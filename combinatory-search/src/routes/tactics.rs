//! Knobs that make a small level take the ways that only large ones do, so that brute force can check them.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// How a question goes about its search. No choice changes an answer, but for which of several routes it gives.
#[derive(Clone, Debug, Default)]
pub struct Tactics {
    /// Split into lanes and build every filter at once, with tiny batches and turns.
    pub eager: bool,
    /// Descend the graph of the board's walks, however few the paths are.
    pub on_walks: bool,
    /// Play forwards, as when there are too many bags to number.
    pub forwards: bool,
    /// Where to count what the descents do.
    pub tally: Option<Arc<Tally>>,
}

/// Something that only a long descent does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A value was dropped by the span of its denominator.
    RefusedByDivisor,
    /// A window was dropped because it holds no fraction that the tiles can make.
    RefusedByFractions,
    /// A value was dropped because none of the first few moves gives it.
    RefusedByOpenings,
    /// A value was dropped because its junction's table lacks it.
    RefusedByTable,
    /// A window was answered from a table.
    ReadFromTable,
    /// A state was not searched again.
    Remembered,
    /// A walk was dropped because it crosses itself.
    Crossed,
    /// A lane gave part of its work to another.
    Split,
}

impl Event {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::RefusedByDivisor,
        Self::RefusedByFractions,
        Self::RefusedByOpenings,
        Self::RefusedByTable,
        Self::ReadFromTable,
        Self::Remembered,
        Self::Crossed,
        Self::Split,
    ];
}

/// How often each [`Event`] has happened.
#[derive(Debug, Default)]
pub struct Tally([AtomicU64; Event::ALL.len()]);

impl Tally {
    /// The count of one kind.
    #[cfg(feature = "internals")]
    pub fn count(&self, event: Event) -> u64 {
        self.0[event as usize].load(Relaxed)
    }

    pub(super) fn add(&self, event: Event) {
        self.0[event as usize].fetch_add(1, Relaxed);
    }
}
