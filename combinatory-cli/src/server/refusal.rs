//! An error, with its HTTP status.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use combinatory_api::{Code, Error};

#[derive(Debug)]
pub struct Refusal(StatusCode, Error);

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        let code = match status {
            StatusCode::FORBIDDEN => Code::Forbidden,
            StatusCode::NOT_FOUND => Code::NotFound,
            StatusCode::PAYLOAD_TOO_LARGE => Code::TooLarge,
            StatusCode::TOO_MANY_REQUESTS => Code::Busy,
            StatusCode::INTERNAL_SERVER_ERROR => Code::Internal,
            _ => Code::BadRequest,
        };
        Self(status, Error::new(code, message))
    }

    pub fn bad(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn no_such_page() -> Self {
        Self::new(StatusCode::NOT_FOUND, "the studio has nothing at this address")
    }
}

/// Whatever a library refuses is the fault of the request.
impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(if error.code() == Code::UnknownMethod { StatusCode::NOT_FOUND } else { StatusCode::BAD_REQUEST }, error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}
