//! Reading a level or a pack within the command's budgets. A pack takes several times its size in memory.

use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use combinatory_core::{Document, Pack};
use combinatory_search::Stop;

use crate::args::budget::Spent;
use crate::system::files;
use crate::terminal::output;

/// A file that takes no more memory than this is read whatever the budgets, so that the search is what they stop.
const FREE_BYTES: usize = 2 << 20;

/// What reading may spend.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub memory: u64,
    pub deadline: Option<Instant>,
    /// Whether running out is to be reported as JSON too.
    pub json: bool,
}

impl Allowance {
    /// Reads a file of any kind and encoding, or standard input for `-`, and prints what was skipped or assumed.
    pub fn read(self, path: &Path) -> anyhow::Result<Document> {
        let room = usize::try_from(self.memory).unwrap_or(usize::MAX).max(FREE_BYTES);
        let check = |held: usize| if held <= FREE_BYTES { Ok(()) } else { self.check(path, held) };
        let bytes = if room < Pack::MAX_BYTES {
            files::read_start(path, room + 1)
        } else {
            files::read(path, Pack::MAX_BYTES)
        }?;
        check(bytes.len())?;
        let read = Document::read_with_warnings(&bytes, |held| check(bytes.len() + held));
        let (document, warnings) = read.with_context(|| files::name(path))?;
        for warning in warnings {
            output::note(format_args!("warning: {}: {warning}", files::name(path)));
        }
        Ok(document)
    }

    /// Fails if reading `path` may not hold this many bytes, or the time is up.
    pub fn check(self, path: &Path, held: usize) -> anyhow::Result<()> {
        let stop = if held as u64 > self.memory {
            Stop::Memory
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Stop::Time
        } else {
            return Ok(());
        };
        Err(Spent { stop, task: format!("reading {}", files::name(path)), json: self.json }.into())
    }
}
