//! Reading the JSON that a wrapper builds from its caller's arguments.

use serde::de::DeserializeOwned;

use crate::{Error, entry};

/// Reads a request's parameters. An error names the field and no position, since the caller never sees the JSON.
///
/// # Errors
/// If they are not JSON of the right shape.
pub fn read_params<P: DeserializeOwned>(json: &[u8]) -> Result<P, Error> {
    let refuse = |message: String| entry::unreadable(without_position(&message));
    let mut parser = serde_json::Deserializer::from_slice(json);
    let params = serde_path_to_error::deserialize(&mut parser).map_err(|error| refuse(error.to_string()))?;
    parser.end().map_err(|error| refuse(error.to_string()))?;
    Ok(params)
}

/// A parser's message, less its line and column.
pub(super) fn without_position(message: &str) -> &str {
    message.rsplit_once(" at line ").map_or(message, |(problem, _)| problem)
}
