//! What an output path names: a file to replace, or a stream to append to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use atomic_write_file::AtomicWriteFile;

use super::folder;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(Debug)]
pub enum Destination {
    /// A regular file or a free name, with its links followed.
    File(PathBuf),
    /// A pipe, a device or an open descriptor, which a rename would replace rather than write to.
    Stream(PathBuf),
    /// This process's standard output or standard error. Opening it again would lose its position.
    StandardStream(File),
}

impl Destination {
    /// Refuses a folder, a read-only file, and a file whose folder does not exist. It changes nothing.
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        if let Some(stream) = standard_stream(&path) {
            return Ok(Self::StandardStream(stream));
        }
        if path.is_dir() || path.to_string_lossy().ends_with(is_separator) {
            return Err(io::Error::other("it is a folder"));
        }
        if !folder(&path).is_dir() {
            return Err(io::Error::other(format!("there is no folder {}", folder(&path).display())));
        }
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::File(path)),
            result => result?,
        };
        if !metadata.is_file() || is_descriptor(&path) {
            return Ok(Self::Stream(path));
        }
        // Renaming needs write permission on the folder only, so the file's own permission is checked here.
        if metadata.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        File::options().append(true).open(&path)?;
        Ok(Self::File(path))
    }

    pub fn is_stream(&self) -> bool {
        !matches!(self, Self::File(_))
    }

    /// Makes sure that a file can be created in its folder. It leaves nothing behind.
    pub fn check(&self) -> io::Result<()> {
        match self {
            Self::File(path) => AtomicWriteFile::open(path)?.discard(),
            _ => Ok(()),
        }
    }

    /// Replaces the file, which keeps its mode, or appends to the stream.
    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::File(path) => {
                let mut file = AtomicWriteFile::open(path)?;
                file.write_all(bytes)?;
                file.commit()
            }
            Self::Stream(path) => File::options().append(true).open(path)?.write_all(bytes),
            Self::StandardStream(mut stream) => stream.write_all(bytes),
        }
    }
}

/// The end of a chain of symbolic links, which need not exist. It stops at a descriptor, whose link is not a path.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Whether a path is one such as `/dev/fd/3`, which names something that a process has open.
fn is_descriptor(path: &Path) -> bool {
    let Ok(folder) = fs::canonicalize(folder(path)) else { return false };
    cfg!(unix) && (folder == *"/dev/fd" || (folder.starts_with("/proc") && folder.ends_with("fd")))
}

/// Standard output or standard error, if that is what `path` leads to.
#[cfg(unix)]
fn standard_stream(path: &Path) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let wanted = fs::metadata(path).ok()?;
    let descriptors = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    let mut streams = descriptors.into_iter().flatten().map(File::from);
    streams.find(|stream| stream.metadata().is_ok_and(|its| its.dev() == wanted.dev() && its.ino() == wanted.ino()))
}

#[cfg(not(unix))]
fn standard_stream(_: &Path) -> Option<File> {
    None
}
