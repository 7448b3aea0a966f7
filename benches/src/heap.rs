//! An allocator that counts the heap, for a benchmark to make global.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The system's allocator, with counts. Growing a block counts as holding the old one and the new at once.
#[derive(Debug)]
pub struct Counting;

static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);
static PEAK_BYTES: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK_BYTES.fetch_max(LIVE_BYTES.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's promises are those that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above, and the block came from `System`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The bytes that are allocated.
pub fn live_bytes() -> usize {
    LIVE_BYTES.load(Relaxed)
}

/// What `run` returns, and the most that it added to the heap at any time.
pub fn peak_bytes<T>(run: impl FnOnce() -> T) -> (T, usize) {
    let before = live_bytes();
    PEAK_BYTES.store(before, Relaxed);
    (run(), PEAK_BYTES.load(Relaxed) - before)
}
