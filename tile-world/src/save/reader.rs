//! Reading the parts of a save's body, in memory that is bounded by its length.
//!
//! Anyone can write a correct checksum, so the formats also check every value that the game relies on.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::mask::{Explored, MAX_EXPLORED_PAGES, Page, PositionSet};
use crate::theme::document;
use crate::{Position, sparse};

/// What is left of a body, in postcard.
pub(super) struct BodyReader<'a>(pub &'a [u8]);

impl<'a> BodyReader<'a> {
    /// Reads a value of at most `most` bytes. One byte can stand for 24 in memory, so that bounds what it allocates.
    pub fn take_within<T: Deserialize<'a>>(&mut self, most: usize) -> Result<T, String> {
        let window = &self.0[..self.0.len().min(most)];
        let (value, unread) = postcard::take_from_bytes(window)
            .map_err(|error| format!("its contents cannot be read ({error})").to_lowercase())?;
        self.0 = &self.0[window.len() - unread.len()..];
        Ok(value)
    }

    /// Reads a value that allocates nothing.
    pub fn take<T: Deserialize<'a>>(&mut self) -> Result<T, String> {
        self.take_within(usize::MAX)
    }

    /// Reads what a [`sparse::Writer`] wrote, an entry at a time.
    pub fn map<S: Deserialize<'a>, V>(
        &mut self,
        most: usize,
        mut convert: impl FnMut(S) -> Result<V, String>,
    ) -> Result<BTreeMap<Position, V>, String> {
        let mut map = sparse::Builder::new(most);
        for _ in 0..self.take::<u64>()? {
            let (offset, stored) = self.take()?;
            map.push(offset, convert(stored)?)?;
        }
        Ok(map.finish())
    }

    pub fn dug(&mut self) -> Result<PositionSet, String> {
        self.map(usize::MAX, |words: [u32; 2]| Ok(words.into())).map(PositionSet)
    }

    pub fn explored(&mut self) -> Result<Explored, String> {
        self.map(MAX_EXPLORED_PAGES, |(grew, words): (u64, [u32; 32])| Ok(Page { grew, bits: words.into() }))
            .map(Explored)
    }

    pub fn finish(self) -> Result<(), String> {
        ensure(self.0.is_empty(), "there are bytes after its last part")
    }
}

pub(super) fn check_bag(bag: BTreeMap<String, u64>) -> Result<BTreeMap<String, u64>, String> {
    for name in bag.keys() {
        document::check_name(name)?;
    }
    Ok(bag)
}

pub(super) fn ensure(holds: bool, problem: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}
