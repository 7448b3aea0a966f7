//! Saves on disk.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use careful_file::Destination;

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

/// The file of a game in play. It remembers what it last read or wrote, and replaces nothing else.
///
/// ```
/// use tile_world::game::Setup;
/// use tile_world::save::{FileError, SaveFile};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("game.sav");
/// let (mut mine, mut theirs) = (SaveFile::new(&path), SaveFile::new(&path));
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
        let check = |path: &Path| destination(path)?.stage(&[]).map(drop).map_err(|source| unwritten(path, source));
        check(&self.path).and_then(|()| check(&previous_path(&self.path)))
    }

    /// Saves as [`Game::save`] does, but fails with [`FileError::Changed`] if the file holds a game that this has
    /// neither loaded nor saved.
    pub fn save(&mut self, game: &Game) -> Result<(), FileError> {
        let bytes = game.to_bytes();
        replace(&self.path, &bytes, None, |old| self.known == Some(hash(old)))?;
        self.known = Some(hash(&bytes));
        Ok(())
    }

    /// Saves in place of whatever game the file holds, which is kept at `spare` too. Returns whether there was one
    /// that differed. Later saves replace the one at [`previous_path`], and leave that one alone.
    pub fn save_over(&mut self, game: &Game, spare: impl AsRef<Path>) -> Result<bool, FileError> {
        let bytes = game.to_bytes();
        let was_kept = replace(&self.path, &bytes, Some(spare.as_ref()), |_| true)?;
        self.known = Some(hash(&bytes));
        Ok(was_kept)
    }
}

impl Game {
    /// Resumes the save in a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        Self::from_bytes(&read(path)?).map_err(|source| refused(path, source))
    }

    /// Saves to a file, and keeps what was there at its [`previous_path`]. It takes any save that is there for an
    /// earlier one of this game; a [`SaveFile`] makes sure.
    ///
    /// Both files are written under temporary names and synced before either is renamed, so a full disk changes
    /// neither. Links and modes are kept. A file that is read-only, or is not a sound save, is never replaced.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        replace(path.as_ref(), &self.to_bytes(), None, |_| true).map(drop)
    }
}

/// Returns whether there was an old save to keep.
fn replace(
    path: &Path,
    bytes: &[u8],
    spare: Option<&Path>,
    is_ours: impl Fn(&[u8]) -> bool,
) -> Result<bool, FileError> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(refused(path, SaveError::TooLarge));
    }
    let file = destination(path)?;
    let _lock = file.lock();
    let (old, previous, mut staged) = (read_if_any(path)?, previous_path(path), Vec::new());
    if let Some(old) = &old {
        // Saving twice must not cost the player the previous save.
        if old == bytes {
            return Ok(false);
        }
        frame::open(old).map_err(|source| refused(path, source))?;
        if !is_ours(old) {
            return Err(FileError::Changed { path: path.into() });
        }
        for copy in spare.into_iter().chain([previous.as_path()]) {
            staged.push((copy, destination(copy)?.stage_like(&file, old).map_err(|source| unwritten(copy, source))?));
        }
    }
    staged.push((path, file.stage(bytes).map_err(|source| unwritten(path, source))?));
    staged.into_iter().try_for_each(|(path, staged)| staged.commit().map_err(|source| unwritten(path, source)))?;
    Ok(old.is_some())
}

fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        // A pipe could block for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|source| FileError::Read { path: path.into(), source })
}

/// An empty file is a name that someone has reserved, with nothing in it to lose.
fn read_if_any(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match read(path) {
        Err(FileError::Read { source, .. }) if source.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(|bytes| Some(bytes).filter(|bytes| !bytes.is_empty())),
    }
}

fn hash(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

fn destination(path: &Path) -> Result<Destination, FileError> {
    Destination::new(path).map_err(|source| unwritten(path, source))
}

fn unwritten(path: &Path, source: io::Error) -> FileError {
    FileError::Write { path: path.into(), source }
}

fn refused(path: &Path, source: SaveError) -> FileError {
    FileError::Refused { path: path.into(), source }
}
