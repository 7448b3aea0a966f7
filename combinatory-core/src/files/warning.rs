//! What a reader skipped or assumed.

use std::fmt;

/// Something that was skipped or assumed in reading a bare grid. Show it to whoever gave the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Warning {
    /// The line, from 1.
    line: usize,
    /// What it was, in English.
    message: String,
}

impl Warning {
    pub(super) fn new(line: usize, message: String) -> Self {
        Self { line, message }
    }

    /// The line that it concerns, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was done there, and how to say otherwise. Control characters in what it quotes are escaped.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
