//! Changing a file in place.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::destination::follow_links;
use super::write::cannot_write;
use super::{folder, inputs, is_same_file};

/// Longer than an edit of the largest pack takes. Whatever holds the lock for longer may never release it.
const LOCK_TIMEOUT: Duration = Duration::from_secs(30);
const LOCK_POLL: Duration = Duration::from_millis(10);

/// The lock for a read, change and write. Take it before reading, and drop it after writing.
///
/// It locks the file's folder, because writing replaces the file and a lock on the old one would guard nothing. Where
/// a folder cannot be locked, as on Windows, the edit goes ahead without.
#[derive(Debug)]
#[must_use]
pub struct Edit {
    /// `None` if the output is a new file, so that nothing is edited.
    output: Option<PathBuf>,
    _folder: Option<File>,
}

impl Edit {
    /// Waits until no other command is editing a file in the folder of `path`.
    pub fn lock(path: &Path) -> anyhow::Result<Self> {
        let target = follow_links(path).with_context(|| cannot_write(path))?;
        let folder = File::open(folder(&target)).ok();
        let deadline = Instant::now() + LOCK_TIMEOUT;
        while let Some(Err(TryLockError::WouldBlock)) = folder.as_ref().map(File::try_lock) {
            ensure!(Instant::now() < deadline, "{}: another program has locked its folder", cannot_write(path));
            thread::sleep(LOCK_POLL);
        }
        Ok(Self { output: Some(path.to_owned()), _folder: folder })
    }

    /// Locks `output` if it is one of the `sources` that the command is about to read.
    pub fn lock_if_among(output: &Path, sources: &[impl AsRef<Path>]) -> anyhow::Result<Self> {
        if sources.iter().any(|source| is_same_file(source.as_ref(), output)) {
            Self::lock(output)
        } else {
            Ok(Self { output: None, _folder: None })
        }
    }

    /// Whether `source` is the file that is being edited.
    pub fn is_of(&self, source: &Path) -> bool {
        self.output.as_ref().is_some_and(|output| is_same_file(source, output))
    }

    /// Lets the output replace `source`, which has been read and is the same kind of file.
    pub fn allow(&self, source: &Path) {
        if let Some(output) = &self.output
            && self.is_of(source)
        {
            inputs::remove(output);
        }
    }

    /// Lets the command replace a file that belongs with the edited one, such as a tileset's image.
    pub fn allow_companion(&self, path: &Path) {
        inputs::remove(path);
    }
}
