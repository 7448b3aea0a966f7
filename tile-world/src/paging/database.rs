//! A store in one file, on redb.

use std::fs::{self, File};
use std::ops::Bound;
use std::path::Path;
use std::{fmt, io};

use redb::backends::FileBackend;
use redb::{ReadableTable, TableDefinition, TableHandle, WriteTransaction};

use super::Store;

const TABLE: TableDefinition<'_, &[u8], &[u8]> = TableDefinition::new("tile-world");

/// The upper pages of the tree for some tens of millions of chunks. A transaction that outgrows it spills to the file.
const CACHE_BYTES: usize = 16 << 20;

/// A [`Store`] in one file, on the embedded database [redb](https://www.redb.org). One program at a time can have it open.
///
/// ```
/// use tile_world::Position;
/// use tile_world::paging::{Database, PagedWorld};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("world.redb");
/// let (source, far) = (|_: Position| '.', Position::new(1_000_000, 0));
/// let mut world = PagedWorld::open(source, Database::open(&path)?)?;
/// world.set(far, '#')?;
/// world.set_record("player", &far)?;
/// world.commit()?;
/// world.set(far, '?')?;
/// drop(world);
///
/// let mut world = PagedWorld::open(source, Database::open(&path)?)?;
/// let player = world.record("player")?.unwrap();
/// assert_eq!(world.get(player)?, &'#');
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Database {
    /// All that has been written since the last commit. It comes first, to be dropped first.
    transaction: Option<WriteTransaction>,
    database: redb::Database,
}

impl Database {
    /// Opens the file, or creates it. One that is damaged, in use or no world is refused, and left as it is.
    ///
    /// It reads the whole file, to check it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let named = |error: io::Error| io::Error::new(error.kind(), format!("cannot open {}: {error}", path.display()));
        Self::open_or_create(path).map_err(named)
    }

    fn open_or_create(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a regular file")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => create(path)?,
            found => _ = found?,
        }
        let mut builder = redb::Builder::new();
        let database =
            builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true).open(path).map_err(to_io)?;
        let mut opened = Self { transaction: None, database };
        if opened.transaction()?.list_tables().map_err(to_io)?.any(|table| table.name() != TABLE.name()) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "it is a database of something else"));
        }
        Ok(opened)
    }

    fn transaction(&mut self) -> io::Result<&WriteTransaction> {
        let transaction = self.transaction.take().map_or_else(|| self.database.begin_write(), Ok).map_err(to_io)?;
        Ok(self.transaction.insert(transaction))
    }
}

/// Makes an empty database under another name first, since one that was cut short in the making could never be opened.
fn create(path: &Path) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened here so that it has the usual mode: a temporary file's own is private.
    let open = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
    // Its own error would name the temporary file.
    let temporary = tempfile::Builder::new().make_in(folder, open).map_err(|error| io::Error::from(error.kind()))?;
    let (file, name) = temporary.into_parts();
    redb::Builder::new().create_with_backend(FileBackend::new(file)).map_err(to_io)?.close().map_err(to_io)?;
    name.persist_noclobber(path)?;
    // Not every system can sync a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

impl Store for Database {
    fn read(&mut self, key: &[u8]) -> io::Result<Option<Vec<u8>>> {
        let table = self.transaction()?.open_table(TABLE).map_err(to_io)?;
        Ok(table.get(key).map_err(to_io)?.map(|value| value.value().to_vec()))
    }

    fn write(&mut self, key: &[u8], value: Option<&[u8]>) -> io::Result<()> {
        let mut table = self.transaction()?.open_table(TABLE).map_err(to_io)?;
        match value {
            Some(value) => table.insert(key, value).map(drop).map_err(to_io),
            None => table.remove(key).map(drop).map_err(to_io),
        }
    }

    fn next_key(&mut self, after: &[u8]) -> io::Result<Option<Vec<u8>>> {
        let table = self.transaction()?.open_table(TABLE).map_err(to_io)?;
        let mut later = table.range((Bound::Excluded(after), Bound::Unbounded)).map_err(to_io)?;
        let first = later.next().transpose().map_err(to_io)?;
        Ok(first.map(|(key, _)| key.value().to_vec()))
    }

    fn commit(&mut self) -> io::Result<()> {
        self.transaction.take().map_or(Ok(()), |transaction| transaction.commit().map_err(to_io))
    }
}

/// Keeps redb's types out of our API, and the system's own error, such as a full disk, in it.
fn to_io(error: impl Into<redb::Error>) -> io::Error {
    match error.into() {
        redb::Error::Io(error) => error,
        redb::Error::DatabaseAlreadyOpen => io::Error::new(io::ErrorKind::ResourceBusy, "it is open already"),
        error => io::Error::other(error.to_string()),
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").finish_non_exhaustive()
    }
}
