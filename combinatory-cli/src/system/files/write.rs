//! Writing a command's output.

use std::borrow::Cow;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use super::destination::Destination;
use super::{ensure_not_input, peek};
use crate::system::interrupt;
use crate::terminal::output;

/// Enough of a file to tell whether it is a saved game.
const SIGNATURE_BYTES: usize = 16;

/// Refuses whatever [`write()`] would. Call it after reading the inputs and before long work, to fail early.
pub fn check(path: &Path) -> anyhow::Result<()> {
    if path == "-" {
        return Ok(());
    }
    let destination = destination(path)?;
    interrupt::postponed(|| destination.check()).with_context(|| cannot_write(path))
}

/// Replaces a file whole or not at all, appends to a stream, or prints to standard output for `-`.
///
/// It refuses to replace a saved game, or a file that the command has read.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if path == "-" {
        return output::print(|out| out.write_all(&escape_json(bytes)));
    }
    let destination = destination(path)?;
    let result = if destination.is_stream() {
        // A stream may block indefinitely, so a signal must still end the process.
        destination.write(&escape_json(bytes))
    } else {
        interrupt::postponed(|| destination.write(bytes))
    };
    result.with_context(|| cannot_write(path))
}

fn destination(path: &Path) -> anyhow::Result<Destination> {
    let is_save = path.is_file() && peek(path, SIGNATURE_BYTES).is_ok_and(|start| tile_world::save::is_save(&start));
    ensure!(!is_save, "{} is a saved game, and will not be overwritten", path.display());
    ensure_not_input(path)?;
    Destination::new(path).with_context(|| cannot_write(path))
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Escapes control characters in JSON, since a stream may end at a terminal. No other output holds users' raw text.
fn escape_json(bytes: &[u8]) -> Cow<'_, [u8]> {
    if let Ok(text) = str::from_utf8(bytes)
        && text.starts_with('{')
        && let Cow::Owned(escaped) = output::plain_json(text)
    {
        return escaped.into_bytes().into();
    }
    bytes.into()
}
