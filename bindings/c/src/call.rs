//! The calls that hosts hold handles to.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::Status;

/// Names one request and its answer. It is a number that is never used twice, and never 0. Any thread may use it.
pub type Handle = u64;

pub(crate) struct Call {
    request: String,
    cancelled: Arc<AtomicBool>,
    answer: OnceLock<String>,
}

impl Call {
    /// A second thread that runs the same call waits for the first one's answer.
    pub(crate) fn run(&self, threads: u32) -> &str {
        self.answer.get_or_init(|| {
            let cancelled = Arc::clone(&self.cancelled);
            let options = combinatory_api::bounded_options().cancel_when(move || cancelled.load(Ordering::Relaxed));
            let options = if threads == 0 { options.all_threads() } else { options.threads(threads as usize) };
            combinatory_api::handle(&self.request, &options)
        })
    }

    pub(crate) fn answer(&self) -> Option<&str> {
        self.answer.get().map(String::as_str)
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

struct Table {
    last: Handle,
    /// Shared with whoever is using a call, so that freeing it on another thread is safe.
    open: BTreeMap<Handle, Arc<Call>>,
}

/// The only global state in the workspace. Without it, a stale handle could not be told from a live one.
fn table() -> MutexGuard<'static, Table> {
    static TABLE: Mutex<Table> = Mutex::new(Table { last: 0, open: BTreeMap::new() });
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn open(request: &str) -> Handle {
    let call = Arc::new(Call { request: request.into(), cancelled: Arc::default(), answer: OnceLock::new() });
    let mut table = table();
    table.last += 1;
    let handle = table.last;
    table.open.insert(handle, call);
    handle
}

pub(crate) fn find(handle: Handle) -> Result<Arc<Call>, Status> {
    table().open.get(&handle).cloned().ok_or(Status::StaleHandle)
}

pub(crate) fn close(handle: Handle) -> Result<(), Status> {
    let call = table().open.remove(&handle).ok_or(Status::StaleHandle)?;
    call.cancel();
    Ok(())
}
