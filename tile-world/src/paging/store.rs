//! What a paged world needs of the place where it is kept, and what it keeps there.

use std::{fmt, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PagingError;
use crate::ChunkId;

/// A map from bytes to bytes, with transactions.
pub trait Store {
    /// The value last written under `key`, whether or not it has been committed.
    fn read(&mut self, key: &[u8]) -> io::Result<Option<Vec<u8>>>;

    /// Sets a value, or with `None` removes it. It must not outlast the store without a commit.
    fn write(&mut self, key: &[u8], value: Option<&[u8]>) -> io::Result<()>;

    /// Makes every write so far last: all of them, or on failure perhaps none.
    fn commit(&mut self) -> io::Result<()>;

    /// A [record](super::PagedWorld::set_record) of the game's, such as the seed that it needs before it can open the world.
    fn record<V: DeserializeOwned>(&mut self, name: &str) -> Result<Option<V>, PagingError>
    where
        Self: Sized,
    {
        Key::Record(name).read(self)
    }
}

/// What a value is of. Every value is in postcard.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key<'a> {
    /// The version of this layout, and the number of `Decisions`.
    Head,
    /// A list of the changed tiles, each with its column and row.
    Chunk(ChunkId),
    /// What the source gave at one commit.
    Decisions(u64),
    Record(&'a str),
}

impl Key<'_> {
    fn to_bytes(self) -> Vec<u8> {
        match self {
            Self::Head => b"h".into(),
            Self::Chunk(id) => {
                [b'c'].into_iter().chain([id.index().x, id.index().y].into_iter().flat_map(short)).collect()
            }
            Self::Decisions(number) => [b'd'].into_iter().chain(number.to_be_bytes()).collect(),
            Self::Record(name) => [b"r", name.as_bytes()].concat(),
        }
    }

    pub fn read<V: DeserializeOwned>(self, store: &mut impl Store) -> Result<Option<V>, PagingError> {
        let Some(bytes) = store.read(&self.to_bytes()).map_err(PagingError::Store)? else { return Ok(None) };
        match postcard::take_from_bytes(&bytes) {
            Ok((value, [])) => Ok(Some(value)),
            _ => Err(self.unreadable("it is damaged, or was written from another type")),
        }
    }

    pub fn encode(self, value: &impl Serialize) -> Result<Vec<u8>, PagingError> {
        let unwritable =
            |error: postcard::Error| PagingError::Unwritable { what: self.to_string(), problem: error.to_string() };
        postcard::to_allocvec(value).map_err(unwritable)
    }

    pub fn write(self, store: &mut impl Store, bytes: Option<&[u8]>) -> io::Result<()> {
        store.write(&self.to_bytes(), bytes)
    }

    pub fn unreadable(self, problem: impl Into<String>) -> PagingError {
        PagingError::Unreadable { what: self.to_string(), problem: problem.into() }
    }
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
