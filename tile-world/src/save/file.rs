//! Saves on disk.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::frame::{self, MAX_SAVE_BYTES, SaveError};
use crate::game::Game;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;
/// Together five seconds, which is far longer than a save holds the lock.
const LOCK_TRIES: u32 = 500;
const LOCK_WAIT: Duration = Duration::from_millis(10);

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
    /// The file holds a game that this [`SaveFile`] has neither loaded nor saved, so it is not replaced.
    #[error("another program has saved a game to {}", path.display())]
    #[non_exhaustive]
    Changed {
        /// The file.
        path: PathBuf,
    },
}

/// Where a save keeps the save before the last: `path` with `.previous` added.
pub fn previous_path(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

/// The first of `game.sav`, `game-2.sav`, `game-3.sav` and so on that is free, and whose [`previous_path`] is free too.
pub fn unused_path(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    let mut number = 1;
    while candidate.symlink_metadata().is_ok() || previous_path(&candidate).symlink_metadata().is_ok() {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        candidate = path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    }
    candidate
}

/// The file of a game in play. It remembers what it last read or wrote, and replaces nothing else.
///
/// ```
/// use tile_world::game::Setup;
/// use tile_world::save::{FileError, SaveFile};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("game.sav");
/// let mut mine = SaveFile::new(&path);
/// let mut theirs = SaveFile::new(&path);
/// let game = mine.load()?.unwrap_or_else(|| Setup::new(7).begin());
/// mine.save(&game)?;
/// assert!(matches!(theirs.save(&Setup::new(8).begin()), Err(FileError::Changed { .. })));
/// # Ok::<(), FileError>(())
/// ```
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// The hash of the bytes that it last read or wrote.
    known: Option<u64>,
}

impl SaveFile {
    /// A file that has been neither read nor written yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), known: None }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Resumes its game, or returns `None` if it is missing or empty.
    pub fn load(&mut self) -> Result<Option<Game>, FileError> {
        let Some(bytes) = read_if_any(&self.path)? else { return Ok(None) };
        let game = Game::from_bytes(&bytes).map_err(|source| refused(&self.path, source))?;
        self.known = Some(hash(&bytes));
        Ok(Some(game))
    }

    /// Finds out whether it and its [`previous_path`] can be written, before any time goes into a game.
    pub fn check(&self) -> Result<(), FileError> {
        for path in [&self.path, &previous_path(&self.path)] {
            stage(path, &[], &self.path).map_err(|source| unwritten(path, source))?;
        }
        Ok(())
    }

    /// Saves the game, and keeps the save that it replaces at the [`previous_path`].
    ///
    /// Both files are written under temporary names and synced before either is renamed, so a full disk changes
    /// neither. Links and modes are kept. A file that is read-only, or is not a sound save, is never replaced.
    ///
    /// # Errors
    /// [`FileError::Changed`] if the file holds a game that this has neither loaded nor saved.
    pub fn save(&mut self, game: &Game) -> Result<(), FileError> {
        self.replace(game, OtherGame::Refuse)?;
        Ok(())
    }

    /// As [`SaveFile::save`], but another game in the file is moved to an [`unused_path`], which is returned.
    pub fn save_over(&mut self, game: &Game) -> Result<Option<PathBuf>, FileError> {
        self.replace(game, OtherGame::Move)
    }

    fn replace(&mut self, game: &Game, other_game: OtherGame) -> Result<Option<PathBuf>, FileError> {
        let path = &self.path;
        let bytes = game.to_bytes();
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(refused(path, SaveError::TooLarge));
        }
        let _lock = lock_folder(path);
        let old = read_if_any(path)?;
        let previous = previous_path(path);
        let mut moved_to = None;
        let mut writes: Vec<(&Path, &[u8])> = Vec::new();
        match &old {
            None => writes.push((path, &bytes)),
            // Saving the same game twice must not replace the previous save.
            Some(old) if *old == bytes => {}
            Some(old) => {
                frame::open(old).map_err(|source| refused(path, source))?;
                if self.known != Some(hash(old)) {
                    match other_game {
                        OtherGame::Refuse => return Err(FileError::Changed { path: path.clone() }),
                        OtherGame::Move => writes.push((moved_to.insert(unused_path(path)), old)),
                    }
                }
                writes.push((&previous, old));
                writes.push((path, &bytes));
            }
        }

        let mut staged = Vec::new();
        for (name, content) in writes {
            staged.push((name, stage(name, content, path).map_err(|source| unwritten(name, source))?));
        }
        for (name, file) in staged {
            file.commit().map_err(|source| unwritten(name, source))?;
        }
        self.known = Some(hash(&bytes));
        Ok(moved_to)
    }
}

/// What to do with a game that a [`SaveFile`] finds in its file, and has neither loaded nor saved.
#[derive(Clone, Copy)]
enum OtherGame {
    Refuse,
    Move,
}

impl Game {
    /// Reads the save in a file. To save the game there again, load it with a [`SaveFile`] instead.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let bytes = read(path).map_err(|source| FileError::Read { path: path.into(), source })?;
        Self::from_bytes(&bytes).map_err(|source| refused(path, source))
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe could block indefinitely.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `None` for a file that is missing or empty: neither holds a game.
fn read_if_any(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match read(path) {
        Ok(bytes) if bytes.is_empty() => Ok(None),
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(source) => Err(FileError::Read { path: path.into(), source }),
    }
}

/// Writes and syncs `bytes` under a temporary name, with the mode of `original`. Committing renames it to `path`.
fn stage(path: &Path, bytes: &[u8], original: &Path) -> io::Result<AtomicWriteFile> {
    if let Ok(existing) = fs::metadata(path) {
        if !existing.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        // Renaming needs write permission on the folder only, so the file's own permission is checked here.
        if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().append(true).open(path)?;
    }
    let target = follow_links(path)?;
    if let Some(folder) = target.parent()
        && folder != ""
        && !folder.is_dir()
    {
        return Err(io::Error::new(io::ErrorKind::NotFound, format!("there is no folder {}", folder.display())));
    }
    let mut file = AtomicWriteFile::open(target)?;
    // The mode is set before the bytes are written, and only if it differs: some file systems refuse to change it.
    if let Ok(original) = fs::metadata(original)
        && original.permissions() != file.metadata()?.permissions()
    {
        file.set_permissions(original.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(file)
}

/// The end of a chain of symbolic links, which need not exist.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Keeps other savers out until the result is dropped. The folder is locked, because saving replaces the file.
///
/// Failing to save would lose play. So where a folder cannot be locked, as on Windows, or something holds the lock for
/// five seconds, saving goes ahead without it.
fn lock_folder(path: &Path) -> Option<File> {
    let folder = File::open(follow_links(path).ok()?.with_file_name(".")).ok()?;
    for _ in 0..LOCK_TRIES {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_WAIT),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

fn hash(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

fn unwritten(path: &Path, source: io::Error) -> FileError {
    FileError::Write { path: path.into(), source }
}

fn refused(path: &Path, source: SaveError) -> FileError {
    FileError::Refused { path: path.into(), source }
}
