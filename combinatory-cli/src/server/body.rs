//! Reading a request's body, within the limits on each and on all together.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::Studio;
use super::limits::{MAX_FILE_BYTES, MAX_HELD_BYTES, MAX_QUESTION_BYTES, UPLOAD_TIME};
use super::refusal::Refusal;

/// A body's share of [`MAX_HELD_BYTES`]. A handler keeps it for as long as it keeps what it read.
pub type Held = OwnedSemaphorePermit;

/// A body of JSON.
pub struct Question<T>(pub T, pub Held);

/// The bytes of a file, in whatever encoding it was saved.
pub struct Upload(pub Vec<u8>, pub Held);

impl<T: DeserializeOwned> FromRequest<Arc<Studio>> for Question<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, studio: &Arc<Studio>) -> Result<Self, Refusal> {
        let Upload(bytes, held) = read(request, studio, MAX_QUESTION_BYTES).await?;
        let question = serde_json::from_slice(&bytes);
        Ok(Self(question.map_err(|error| Refusal::bad(format!("cannot read the request: {error}")))?, held))
    }
}

impl FromRequest<Arc<Studio>> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, studio: &Arc<Studio>) -> Result<Self, Refusal> {
        read(request, studio, MAX_FILE_BYTES).await
    }
}

async fn read(request: Request, studio: &Studio, limit: usize) -> Result<Upload, Refusal> {
    let too_large =
        || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the request is past the limit of {} MiB", limit >> 20));
    let declared = request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if declared.is_some_and(|length: u64| length > limit as u64) {
        return Err(too_large());
    }
    // Bytes are counted as they arrive, so that an upload which is only promised keeps no one else out.
    let hold = |bytes: usize| {
        studio.room.clone().try_acquire_many_owned(bytes as u32).map_err(|_| {
            let limit = MAX_HELD_BYTES >> 20;
            let busy = format!("the studio is at its limit of {limit} MiB of requests at once; try again in a moment");
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, busy)
        })
    };
    let (mut upload, mut chunks) = (Upload(Vec::new(), hold(0)?), request.into_body().into_data_stream());
    let receive = async {
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| Refusal::bad("the request was cut short"))?;
            if upload.0.len() + chunk.len() > limit {
                return Err(too_large());
            }
            upload.1.merge(hold(chunk.len())?);
            upload.0.extend_from_slice(&chunk);
        }
        Ok(upload)
    };
    let late = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive");
    timeout(UPLOAD_TIME, receive).await.map_err(late)?
}
