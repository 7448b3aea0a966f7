//! Why a request has no answer.

use std::fmt::Display;

use combinatory_core::Cell;
use combinatory_search::Stop;
use schemars::JsonSchema;
use serde::Serialize;

/// Why a request has no answer. Programs should check its code, since the message may change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
#[schemars(rename = "Fault")]
pub struct Error {
    code: Code,
    /// What went wrong, for people.
    #[serde(rename = "error")]
    message: String,
    /// The cell at fault, for an editor to mark.
    cell: Option<Cell>,
    /// The field at fault, for an editor to mark.
    field: Option<&'static str>,
    #[serde(skip)]
    stop: Option<Stop>,
}

/// The kind of an error. A code never changes its meaning, and more may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// The request cannot be read, or contradicts itself.
    BadRequest,
    /// This build has no method of that name.
    UnknownMethod,
    /// A level, pack, share code or save cannot be read.
    BadFile,
    /// A file, share code or progress comes from a later release.
    NewerFormat,
    /// Something is past a stated limit.
    TooLarge,
    /// A move of the route breaks a rule.
    IllegalMove,
    /// The question is about a target, and the level has none.
    NoTarget,
    /// A value does not fit a fraction of 128-bit numbers.
    Overflow,
    /// The generator found no level that meets the request.
    Unmet,
    /// A budget ran out, with nothing to show.
    OutOfBudget,
    /// The host stopped the call, with nothing to show.
    Cancelled,
    /// The host has no such address, or no longer holds what was named.
    NotFound,
    /// The host is at its limit, and the same request may succeed later.
    Busy,
    /// The host does not answer this caller.
    Forbidden,
    /// A fault in Combinatory itself.
    Internal,
}

impl Error {
    /// An error that marks no cell or field.
    pub fn new(code: Code, message: impl Display) -> Self {
        Self { code, message: message.to_string(), cell: None, field: None, stop: None }
    }

    /// An error with [`Code::BadRequest`].
    pub fn bad_request(message: impl Display) -> Self {
        Self::new(Code::BadRequest, message)
    }

    /// Its kind.
    pub fn code(&self) -> Code {
        self.code
    }

    /// What ended the search, if that is the error.
    pub fn stopped(&self) -> Option<Stop> {
        self.stop
    }

    pub(crate) fn in_field(self, field: &'static str) -> Self {
        Self { field: self.field.or(Some(field)), ..self }
    }

    pub(crate) fn at(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        let code = if stop == Stop::Cancelled { Code::Cancelled } else { Code::OutOfBudget };
        Self { stop: Some(stop), ..Self::new(code, stop) }
    }
}

impl From<combinatory_words::Error> for Error {
    fn from(error: combinatory_words::Error) -> Self {
        let code = if error == combinatory_words::Error::TooLarge { Code::TooLarge } else { Code::BadRequest };
        Self::new(code, error).in_field("language")
    }
}

impl From<combinatory_core::Error> for Error {
    fn from(error: combinatory_core::Error) -> Self {
        use combinatory_core::Error::*;
        let coded = |code| Self::new(code, &error);
        match error {
            Overflow { .. } => coded(Code::Overflow),
            IllegalMove { .. } => coded(Code::IllegalMove),
            NewerFormat { .. } => coded(Code::NewerFormat),
            BoardTooLarge { .. } | TooManyOps | FileTooLarge { .. } | TooManyLevels { .. } | TooManyCells { .. } => {
                coded(Code::TooLarge)
            }
            Syntax(_) => coded(Code::BadRequest),
            Rule { key, .. } => coded(Code::BadRequest).in_field(key),
            NotDecimal { cell, .. } => coded(Code::BadFile).at(cell),
            _ => coded(Code::BadFile),
        }
    }
}

impl From<combinatory_search::Error> for Error {
    fn from(error: combinatory_search::Error) -> Self {
        use combinatory_search::Error::*;
        match error {
            Core(error) => error.into(),
            Stopped(stop) => stop.into(),
            NoTarget => Self::new(Code::NoTarget, error),
            TooManyRoutes => Self::new(Code::Overflow, error),
            Unmet { .. } => Self::new(Code::Unmet, error),
            BadRecipe { .. } | BadShard { .. } | MissingShards { .. } => Self::new(Code::BadFile, error),
            _ => Self::bad_request(error),
        }
    }
}
