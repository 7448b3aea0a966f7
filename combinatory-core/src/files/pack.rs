//! Levels in order.

use super::{Chapter, chapter, json};
use crate::{Error, Level};

/// Levels in the order in which they are played.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op, Pack};
///
/// let level = Level::new(Board::from_rows([[2, 3]])?, Cell::new(0, 0), [Op::Add])?.with_target(5);
/// let pack = Pack::new([level])?.with_name("First steps");
/// assert_eq!(Pack::from_json(&pack.to_json())?, pack);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pack {
    pub(super) levels: Vec<Level>,
    pub(super) chapters: Vec<Chapter>,
    pub(super) name: Option<String>,
    pub(super) generator: Option<String>,
    pub(super) meta: Option<String>,
}

impl Pack {
    /// The most levels in a pack: as many of the largest generated ones as fit [`Pack::MAX_BYTES`] with room to spare.
    pub const MAX_LEVELS: usize = 50_000;

    /// The largest pack file.
    pub const MAX_BYTES: usize = 128 << 20;

    /// The most cells on all of a pack's boards: more than the largest generated pack has. A cell takes two bytes in a
    /// file and 32 in memory, so limiting the size of the file is not enough.
    pub const MAX_CELLS: usize = 10_000_000;

    /// A pack of these levels. It may be empty, as a shard of a small pack can be.
    ///
    /// # Errors
    /// [`Error::TooManyLevels`] past [`Pack::MAX_LEVELS`], and [`Error::TooManyCells`] past [`Pack::MAX_CELLS`].
    pub fn new(levels: impl IntoIterator<Item = Level>) -> Result<Self, Error> {
        let levels: Vec<_> = levels.into_iter().take(Self::MAX_LEVELS + 1).collect();
        check_count(levels.len())?;
        check_cells(levels.iter().map(|level| level.board().iter().len()).sum())?;
        Ok(Self { levels, ..Self::default() })
    }

    /// Its levels.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Its levels, to replace or reorder.
    pub fn levels_mut(&mut self) -> &mut [Level] {
        &mut self.levels
    }

    /// Its levels, owned.
    pub fn into_levels(self) -> Vec<Level> {
        self.levels
    }

    /// Its chapters in order, which together hold all of its levels. There may be none.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// What people call it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The generator's record of how it made the pack, as JSON, exactly as it was written.
    pub fn generator(&self) -> Option<&str> {
        self.generator.as_deref()
    }

    /// A game's own data, as JSON, exactly as it was written.
    pub fn meta(&self) -> Option<&str> {
        self.meta.as_deref()
    }

    /// Sets the name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Sets the chapters.
    ///
    /// # Errors
    /// [`Error::Chapters`] if one is empty, or their levels do not add up to the pack's.
    pub fn with_chapters(self, chapters: impl IntoIterator<Item = Chapter>) -> Result<Self, Error> {
        let chapters: Vec<_> = chapters.into_iter().collect();
        chapter::check(&chapters, self.levels.len())?;
        Ok(Self { chapters, ..self })
    }

    /// Sets the generator's record, which is any JSON value.
    ///
    /// # Errors
    /// As [`Level::with_meta`].
    pub fn with_generator(self, json: &str) -> Result<Self, Error> {
        Ok(Self { generator: json::verbatim(json)?, ..self })
    }

    /// Sets a game's own data, which is any JSON value.
    ///
    /// # Errors
    /// As [`Level::with_meta`].
    pub fn with_meta(self, json: &str) -> Result<Self, Error> {
        Ok(Self { meta: json::verbatim(json)?, ..self })
    }
}

pub(super) fn check_cells(cells: usize) -> Result<(), Error> {
    if cells <= Pack::MAX_CELLS { Ok(()) } else { Err(Error::TooManyCells { limit: Pack::MAX_CELLS }) }
}

pub(super) fn check_count(levels: usize) -> Result<(), Error> {
    if levels <= Pack::MAX_LEVELS { Ok(()) } else { Err(Error::TooManyLevels { limit: Pack::MAX_LEVELS }) }
}
