//! Saves on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::frame::{self, MAX_SAVE_BYTES, SaveError};
use crate::game::Game;

/// Why a save could not be read from or written to a file. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The file could not be read.
    #[error("cannot read {}", path.display())]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The file could not be written.
    #[error("cannot write {}", path.display())]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The file is not a save that this version can use, so it is neither loaded nor replaced.
    #[error("cannot use {}", path.display())]
    #[non_exhaustive]
    Refused {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        source: SaveError,
    },
}

/// Where [`Game::save`] keeps the save before the last: `path` with `.previous` added.
pub fn previous_path(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

impl Game {
    /// Resumes the save in a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        Self::from_bytes(&read(path)?).map_err(|source| FileError::Refused { path: path.into(), source })
    }

    /// Saves to a file, and keeps what was there at its [`previous_path`].
    ///
    /// Each file is written under a temporary name, synced and renamed, so after a crash or a full disk `path` holds
    /// either the old save or the new. A file that is not a sound save of this version is never replaced.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let (path, bytes) = (path.as_ref(), self.to_bytes());
        let refused = |source| FileError::Refused { path: path.into(), source };
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(refused(SaveError::TooLarge));
        }
        match read(path) {
            // Saving twice must not cost the player the previous save.
            Ok(old) if old == bytes => return Ok(()),
            // An empty file is a name that someone has reserved, with nothing in it to lose.
            Ok(old) if old.is_empty() => {}
            Ok(old) => {
                frame::open(&old).map_err(refused)?;
                replace(&previous_path(path), &old)?;
            }
            Err(FileError::Read { source, .. }) if source.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        replace(path, &bytes)
    }
}

fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        // A pipe could block for ever, and renaming over a device would replace it.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|source| FileError::Read { path: path.into(), source })
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        // Through a symbolic link, it is the file behind it that is replaced.
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|source| FileError::Write { path: path.into(), source })
}
