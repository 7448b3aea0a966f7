//! An error, as the page is told of it.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use combinatory_core::Cell;
use serde_json::json;

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    message: String,
    /// The cell at fault, for the page to mark.
    cell: Option<Cell>,
    /// Likewise, the field at fault.
    field: Option<&'static str>,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string(), cell: None, field: None }
    }

    pub fn bad(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn no_such_page() -> Self {
        Self::new(StatusCode::NOT_FOUND, "the studio has nothing at this address")
    }

    pub fn at(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub fn in_field(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }

    pub fn to_json(&self) -> serde_json::Value {
        let cell = self.cell.map(|Cell { row, col }| json!({"row": row, "col": col}));
        json!({"error": self.message, "cell": cell, "field": self.field})
    }
}

/// Whatever a library refuses is the fault of the request.
impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::bad(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self.to_json())).into_response()
    }
}
