//! Reading a request's body, within the limits.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use super::limits::{MAX_FILE_BYTES, MAX_QUESTION_BYTES, UPLOAD_TIME};
use super::refusal::Refusal;

/// A body of JSON.
pub struct Question<T>(pub T);

/// The bytes of a file, in whatever encoding it was saved.
pub struct Upload(pub Bytes);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Question<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let bytes = read(request, MAX_QUESTION_BYTES).await?;
        serde_json::from_slice(&bytes)
            .map(Self)
            .map_err(|error| Refusal::bad(format!("cannot read the request: {error}")))
    }
}

impl<S: Sync> FromRequest<S> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        read(request, MAX_FILE_BYTES).await.map(Self)
    }
}

async fn read(request: Request, limit: usize) -> Result<Bytes, Refusal> {
    let too_large =
        || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the request is past the limit of {} MiB", limit >> 20));
    let declared = request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if declared.is_some_and(|length: u64| length > limit as u64) {
        return Err(too_large());
    }
    match tokio::time::timeout(UPLOAD_TIME, axum::body::to_bytes(request.into_body(), limit)).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(_)) if declared.is_none() => Err(too_large()),
        Ok(Err(_)) => Err(Refusal::bad("the request was cut short")),
        Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive")),
    }
}

/// A seed, as it was typed.
pub fn seed(text: &str) -> Result<u64, Refusal> {
    text.trim().parse().map_err(|_| Refusal::bad(format!("the seed must be a whole number from 0 to {}", u64::MAX)))
}
