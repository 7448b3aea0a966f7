//! What a paged world needs of the place where it is kept, and what it keeps there.

use std::{fmt, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PagingError;
use super::encoding::{self, Encoding};
use crate::ChunkId;

/// A map from bytes to bytes, with transactions.
pub trait Store {
    /// The value last written under `key`, whether or not it has been committed.
    fn read(&mut self, key: &[u8]) -> io::Result<Option<Vec<u8>>>;

    /// Sets a value, or with `None` removes it. It must not outlast the store without a commit.
    fn write(&mut self, key: &[u8], value: Option<&[u8]>) -> io::Result<()>;

    /// Makes every write so far last: all of them, or on failure perhaps none.
    fn commit(&mut self) -> io::Result<()>;

    /// The least key that is greater than `after`. A store need not implement it.
    ///
    /// With it, all the chunks of a world of format 1 are converted when it is opened. Without it, each is converted when
    /// it next changes, and the tile type cannot gain a field while any is left.
    fn next_key(&mut self, after: &[u8]) -> io::Result<Option<Vec<u8>>> {
        let _ = after;
        Ok(None)
    }

    /// A [record](super::PagedWorld::set_record) of the game's, such as the seed that it needs before it can open the world.
    fn record<V: DeserializeOwned>(&mut self, name: &str) -> Result<Option<V>, PagingError>
    where
        Self: Sized,
    {
        Key::Record(name).read(self)
    }
}

/// A chunk's changed tiles, each with its column and row.
pub(super) type Changes<T> = Vec<(u8, u8, T)>;

/// What a value is of. A key's first letter is in upper case for a value in MessagePack, and in lower case for postcard.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key<'a> {
    /// The version of this layout, and the number of `Decisions`.
    Head,
    Chunk(ChunkId),
    /// What the source gave at one commit.
    Decisions(u64),
    Record(&'a str),
}

impl Key<'_> {
    fn to_bytes(self, encoding: Encoding) -> Vec<u8> {
        let mut bytes: Vec<u8> = match self {
            Self::Head => b"h".into(),
            Self::Chunk(id) => {
                [b'c'].into_iter().chain([id.index().x, id.index().y].into_iter().flat_map(short)).collect()
            }
            Self::Decisions(number) => [b'd'].into_iter().chain(number.to_be_bytes()).collect(),
            Self::Record(name) => [b"r", name.as_bytes()].concat(),
        };
        if encoding == Encoding::MessagePack {
            bytes[0].make_ascii_uppercase();
        }
        bytes
    }

    pub fn read<V: DeserializeOwned>(self, store: &mut impl Store) -> Result<Option<V>, PagingError> {
        for encoding in [Encoding::MessagePack, Encoding::Postcard] {
            if let Some(bytes) = store.read(&self.to_bytes(encoding)).map_err(PagingError::Store)? {
                return encoding.decode(&bytes).map(Some).map_err(|problem| self.unreadable(problem));
            }
        }
        Ok(None)
    }

    /// Encodes a value that will be read as a `V`.
    pub fn encode<V: Serialize + DeserializeOwned>(
        self,
        value: &impl Serialize,
    ) -> Result<(Encoding, Vec<u8>), PagingError> {
        encoding::encode::<V>(value).map_err(|problem| PagingError::Unwritable { what: self.to_string(), problem })
    }

    /// Sets the value or removes it, and removes any in the other encoding.
    pub fn write(self, store: &mut impl Store, value: Option<(Encoding, Vec<u8>)>) -> io::Result<()> {
        for encoding in [Encoding::MessagePack, Encoding::Postcard] {
            let bytes = match &value {
                Some((used, bytes)) if *used == encoding => Some(bytes.as_slice()),
                _ => None,
            };
            store.write(&self.to_bytes(encoding), bytes)?;
        }
        Ok(())
    }

    pub fn unreadable(self, problem: impl Into<String>) -> PagingError {
        PagingError::Unreadable { what: self.to_string(), problem: problem.into() }
    }
}

/// Rewrites the chunks that are in postcard in MessagePack. It commits nothing, so a crash leaves the old world.
pub(super) fn convert_chunks<T: Serialize + DeserializeOwned>(store: &mut impl Store) -> io::Result<()> {
    let mut last = b"c".to_vec();
    while let Some(key) = store.next_key(&last)?
        && key.starts_with(b"c")
    {
        // A chunk that cannot be converted stays as it is. If it is damaged, loading it says so.
        if let Some(old) = store.read(&key)?
            && let Ok(changes) = Encoding::Postcard.decode::<Changes<T>>(&old)
            && let Ok((Encoding::MessagePack, new)) = encoding::encode::<Changes<T>>(&changes)
        {
            store.write(&[b"C", &key[1..]].concat(), Some(&new))?;
            store.write(&key, None)?;
        }
        last = key;
    }
    Ok(())
}

/// A byte for the sign and the length, then the bytes that matter. Numbers sort as these do, so that neighbouring
/// chunks share pages of a B-tree.
fn short(number: i64) -> impl Iterator<Item = u8> {
    let length = 8 - (number ^ number >> 63).leading_zeros() as u8 / 8;
    let first = if number < 0 { 0x7f - length } else { 0x80 + length };
    [first].into_iter().chain(number.to_be_bytes().into_iter().skip(usize::from(8 - length)))
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Head => f.write_str("the world"),
            Self::Chunk(id) => id.fmt(f),
            Self::Decisions(_) => f.write_str("the source's decisions"),
            Self::Record(name) => write!(f, "the record {name:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::short;

    proptest! {
        #[test]
        fn short_numbers_sort_as_numbers_do(a: i64, b: i64, shifts in (0..64u32, 0..64u32)) {
            let (a, b) = (a >> shifts.0, b >> shifts.1);
            prop_assert_eq!(short(a).cmp(short(b)), a.cmp(&b));
        }
    }
}
