//! Reading a request's body, within the limits on each and on all together.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use futures_util::StreamExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::Studio;
use super::limits::{MAX_FILE_BYTES, MAX_HELD_BYTES, UPLOAD_TIME};
use super::refusal::Refusal;

/// A body of up to `LIMIT` bytes, and its share of [`MAX_HELD_BYTES`], which a handler keeps until its job ends.
pub struct Upload<const LIMIT: usize = MAX_FILE_BYTES>(pub Vec<u8>, pub OwnedSemaphorePermit);

impl<const LIMIT: usize> FromRequest<Arc<Studio>> for Upload<LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, studio: &Arc<Studio>) -> Result<Self, Refusal> {
        let too_large = || {
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the request is past the limit of {} MiB", LIMIT >> 20))
        };
        let declared =
            request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
        if declared.is_some_and(|length: u64| length > LIMIT as u64) {
            return Err(too_large());
        }
        // Bytes are counted as they arrive, so that an upload which is only promised keeps no one else out.
        let mut bytes = Vec::new();
        let mut held = hold(studio, 0)?;
        let mut chunks = request.into_body().into_data_stream();
        let receive = async {
            while let Some(chunk) = chunks.next().await {
                let chunk = chunk.map_err(|_| Refusal::bad("the request was cut short"))?;
                if bytes.len() + chunk.len() > LIMIT {
                    return Err(too_large());
                }
                held.merge(hold(studio, chunk.len())?);
                bytes.extend_from_slice(&chunk);
            }
            Ok(Self(bytes, held))
        };
        let late = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive");
        timeout(UPLOAD_TIME, receive).await.map_err(late)?
    }
}

fn hold(studio: &Studio, bytes: usize) -> Result<OwnedSemaphorePermit, Refusal> {
    studio.room.clone().try_acquire_many_owned(bytes as u32).map_err(|_| {
        let limit = MAX_HELD_BYTES >> 20;
        let busy = format!("the studio is at its limit of {limit} MiB of requests at once; try again in a moment");
        Refusal::new(StatusCode::TOO_MANY_REQUESTS, busy)
    })
}
