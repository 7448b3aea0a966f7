//! A file that is written, and not yet in its place.

use std::fs::Permissions;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// A file that is safely on disk under a temporary name. Dropping it removes it.
#[derive(Debug)]
#[must_use]
pub struct Staged(AtomicWriteFile);

impl Staged {
    pub(crate) fn new(path: &Path, permissions: Option<Permissions>, bytes: &[u8]) -> io::Result<Self> {
        let mut file = AtomicWriteFile::open(path)?;
        // Before the bytes, so that they are never less private. Some file systems have one mode for all.
        if let Some(permissions) = permissions
            && permissions != file.metadata()?.permissions()
        {
            file.set_permissions(permissions)?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(Self(file))
    }

    /// Puts it in its place.
    ///
    /// # Errors
    /// The system's.
    pub fn commit(self) -> io::Result<()> {
        self.0.commit()
    }
}
