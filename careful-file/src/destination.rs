//! Where bytes are to go.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};
use std::thread;
use std::time::Duration;

use crate::{Staged, links};

/// Together five seconds, which is far longer than a write holds the lock.
const LOCK_TRIES: u32 = 500;
const LOCK_WAIT: Duration = Duration::from_millis(10);

/// A place that may be written to, with its links followed.
#[derive(Debug)]
pub struct Destination {
    path: PathBuf,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    /// A regular file, or a name that is free.
    File,
    /// A pipe, a device or an open descriptor, which a rename would replace rather than write to.
    Stream,
    /// The process's standard output or standard error.
    OwnStream(File),
}

impl Destination {
    /// Finds what `path` names. It changes nothing.
    ///
    /// # Errors
    /// If it is a folder or a read-only file, or its folder does not exist.
    pub fn new(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = links::follow(path.as_ref())?;
        let folder = links::folder_of(&path);
        let kind = match (links::own_stream(&path), fs::metadata(&path)) {
            (Some(stream), _) => Kind::OwnStream(stream),
            _ if path.is_dir() || path.to_string_lossy().ends_with(is_separator) => {
                return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
            }
            _ if !folder.is_dir() => {
                return Err(io::Error::new(ErrorKind::NotFound, format!("there is no folder {}", folder.display())));
            }
            (_, Ok(found)) if !found.is_file() || links::is_descriptor(&path) => Kind::Stream,
            // A rename asks only the folder's leave, and the superuser needs none at all.
            (_, Ok(found)) if found.permissions().readonly() => {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            (_, Ok(_)) => File::options().append(true).open(&path).map(|_| Kind::File)?,
            (_, Err(error)) if error.kind() == ErrorKind::NotFound => Kind::File,
            (_, Err(error)) => return Err(error),
        };
        Ok(Self { path, kind })
    }

    /// Whether it is appended to. Opening or writing a stream may wait for its reader.
    pub fn is_stream(&self) -> bool {
        !matches!(self.kind, Kind::File)
    }

    /// Tries out the folder, so that a failure comes before the work and not after it. It leaves nothing behind.
    ///
    /// # Errors
    /// If no file can be made there.
    pub fn check(&self) -> io::Result<()> {
        if self.is_stream() { Ok(()) } else { self.stage(&[]).map(drop) }
    }

    /// Replaces the file, or appends to the stream.
    ///
    /// # Errors
    /// The system's. A file is then as it was.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match &self.kind {
            Kind::File => self.stage(bytes)?.commit(),
            Kind::Stream => File::options().append(true).open(&self.path)?.write_all(bytes),
            Kind::OwnStream(stream) => { stream }.write_all(bytes),
        }
    }

    /// Does all of [`Destination::write`] that can run out of room. Stage several files, and only then commit them.
    ///
    /// # Errors
    /// The system's, or if this is a stream.
    pub fn stage(&self, bytes: &[u8]) -> io::Result<Staged> {
        self.stage_like(self, bytes)
    }

    /// As [`Destination::stage`], with the mode of `original`, so that a copy is as private as what it copies.
    ///
    /// # Errors
    /// As [`Destination::stage`].
    pub fn stage_like(&self, original: &Self, bytes: &[u8]) -> io::Result<Staged> {
        if self.is_stream() {
            return Err(io::Error::other("it is not a regular file"));
        }
        Staged::new(&self.path, fs::metadata(&original.path).ok().map(|found| found.permissions()), bytes)
    }

    /// Keeps out others who ask for this lock, between a look at the file and its replacement.
    ///
    /// It is the folder that is locked, since a lock on the file would not outlive a rename. Where folders cannot be
    /// locked, as on Windows, or something holds the lock for five seconds, this goes ahead without it.
    pub fn lock(&self) -> Lock {
        let folder = File::open(links::folder_of(&self.path)).ok();
        for _ in 0..LOCK_TRIES {
            match folder.as_ref().map(File::try_lock) {
                Some(Err(TryLockError::WouldBlock)) => thread::sleep(LOCK_WAIT),
                _ => break,
            }
        }
        Lock { _folder: folder }
    }
}

/// Holds the lock of [`Destination::lock`] until it is dropped.
#[derive(Debug)]
#[must_use]
pub struct Lock {
    _folder: Option<File>,
}
