//! What a path really names.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The end of a chain of symbolic links, which need not exist. It stops at a descriptor, whose link is no path.
pub(crate) fn follow(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Whether a path is one such as `/dev/fd/3`, which names something that a process has open.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    let is_table = |folder: PathBuf| folder == *"/dev/fd" || folder.starts_with("/proc") && folder.ends_with("fd");
    cfg!(unix) && fs::canonicalize(folder_of(path)).is_ok_and(is_table)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Standard output or standard error, if that is what `path` leads to. Opening it anew would lose its position.
#[cfg(unix)]
pub(crate) fn own_stream(path: &Path) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let identity = |found: fs::Metadata| (found.dev(), found.ino());
    let wanted = identity(fs::metadata(path).ok()?);
    let streams = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    streams.into_iter().flatten().map(File::from).find(|stream| stream.metadata().map(identity).ok() == Some(wanted))
}

#[cfg(not(unix))]
pub(crate) fn own_stream(_: &Path) -> Option<File> {
    None
}
