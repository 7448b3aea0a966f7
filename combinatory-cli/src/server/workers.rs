//! A bounded number of threads for blocking work, which stops when nobody is waiting for it any more.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use combinatory_api::{Error, Options};
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::limits::{MAX_CHORES, MAX_SEARCHES, QUEUE_TIME, SEARCH_MEMORY, SEARCH_TIME};
use super::refusal::Refusal;
use crate::system::machine;

pub struct Workers {
    free: Arc<Semaphore>,
    busy: String,
    options: Options,
}

/// The sending end of a streamed answer. The queue needs no bound, as a job is short and its lines are few.
#[derive(Clone)]
pub struct Lines(mpsc::UnboundedSender<String>);

/// Cancels a search when it is dropped. The server drops a request, or its answer, when the page hangs up.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Workers {
    pub fn new(count: usize, jobs: &str) -> Self {
        let (threads, memory) = machine::share(None, None);
        Self {
            free: Arc::new(Semaphore::new(count)),
            busy: format!("the studio is at its limit of {count} {jobs} at once; try again in a moment"),
            options: Options::new()
                .threads(threads)
                .max_memory(SEARCH_MEMORY.min(memory / (MAX_SEARCHES + MAX_CHORES) as u64))
                .timeout(SEARCH_TIME),
        }
    }

    /// Runs a job, which is given the options for any search that it makes.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Options) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (permit, _cancel, options) = self.admit().await?;
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            job(&options)
        });
        Ok(done.await.map_err(|error| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error))??)
    }

    /// Runs a job that answers bit by bit, in lines of JSON.
    pub async fn stream(&self, job: impl FnOnce(&Options, &Lines) + Send + 'static) -> Result<Response, Refusal> {
        let (permit, cancel, options) = self.admit().await?;
        let (sender, mut receiver) = mpsc::unbounded_channel();
        tokio::task::spawn_blocking(move || {
            let _permit = permit;
            job(&options, &Lines(sender));
        });
        let lines = futures_util::stream::poll_fn(move |context| {
            // The stream owns the guard, so that dropping the response cancels the search.
            let _cancel = &cancel;
            receiver.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
    }

    async fn admit(&self) -> Result<(OwnedSemaphorePermit, CancelOnDrop, Options), Refusal> {
        let Ok(Ok(permit)) = tokio::time::timeout(QUEUE_TIME, self.free.clone().acquire_owned()).await else {
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, &self.busy));
        };
        let cancel = CancelOnDrop::default();
        let is_cancelled = cancel.0.clone();
        let options = self.options.clone().cancel_when(move || is_cancelled.load(Ordering::Relaxed));
        Ok((permit, cancel, options))
    }
}

impl Lines {
    pub fn send(&self, line: &impl Serialize) {
        // If the page has hung up, the search is about to be cancelled.
        _ = self.0.send(serde_json::to_string(line).expect("every key of a report is a string") + "\n");
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
