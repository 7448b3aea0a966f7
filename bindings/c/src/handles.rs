//! The calls and worlds that hosts hold handles to.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use combinatory_api::world::TileWorld;

use crate::Status;

/// Names one request and its answer. It is a number that is never used twice, and never 0. Any thread may use it.
pub type Handle = u64;
/// Names one tile world, in the same way. Requests from several threads take turns.
pub type WorldHandle = u64;

pub(crate) struct Call {
    request: String,
    cancelled: Arc<AtomicBool>,
    answer: OnceLock<Vec<u8>>,
}

impl Call {
    pub(crate) fn new(request: &str) -> Self {
        Self { request: request.into(), cancelled: Arc::default(), answer: OnceLock::new() }
    }

    pub(crate) fn answered(answer: Vec<u8>) -> Self {
        Self { answer: answer.into(), ..Self::new("") }
    }

    /// A second thread that runs the same call waits for the first one's answer.
    pub(crate) fn run(&self, threads: u32) -> &[u8] {
        self.answer.get_or_init(|| {
            let cancelled = Arc::clone(&self.cancelled);
            let options = combinatory_api::bounded_options().cancel_when(move || cancelled.load(Ordering::Relaxed));
            let options = if threads == 0 { options.all_threads() } else { options.threads(threads as usize) };
            combinatory_api::handle(&self.request, &options).into_bytes()
        })
    }

    pub(crate) fn answer(&self) -> Option<&[u8]> {
        self.answer.get().map(Vec::as_slice)
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Each entry is shared with whoever is using it, so that freeing it on another thread is safe.
struct Table {
    last: u64,
    calls: BTreeMap<Handle, Arc<Call>>,
    worlds: BTreeMap<WorldHandle, Arc<Mutex<TileWorld>>>,
}

/// The only global state in the workspace. Without it, a stale handle could not be told from a live one.
fn table() -> MutexGuard<'static, Table> {
    static TABLE: Mutex<Table> = Mutex::new(Table { last: 0, calls: BTreeMap::new(), worlds: BTreeMap::new() });
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn add_call(call: Call) -> Handle {
    let mut table = table();
    table.last += 1;
    let handle = table.last;
    table.calls.insert(handle, Arc::new(call));
    handle
}

pub(crate) fn find_call(handle: Handle) -> Result<Arc<Call>, Status> {
    table().calls.get(&handle).cloned().ok_or(Status::StaleHandle)
}

pub(crate) fn remove_call(handle: Handle) -> Result<Arc<Call>, Status> {
    table().calls.remove(&handle).ok_or(Status::StaleHandle)
}

pub(crate) fn add_world() -> WorldHandle {
    let mut table = table();
    table.last += 1;
    let handle = table.last;
    table.worlds.insert(handle, Arc::default());
    handle
}

pub(crate) fn find_world(handle: WorldHandle) -> Result<Arc<Mutex<TileWorld>>, Status> {
    table().worlds.get(&handle).cloned().ok_or(Status::StaleHandle)
}

pub(crate) fn remove_world(handle: WorldHandle) -> Result<Arc<Mutex<TileWorld>>, Status> {
    table().worlds.remove(&handle).ok_or(Status::StaleHandle)
}
