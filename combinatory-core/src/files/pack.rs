//! Levels in order.

use super::json::{Json, Object};
use super::source::Source;
use super::{check_size, level_file, write};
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
    levels: Vec<Level>,
    name: Option<String>,
    generator: Option<String>,
    meta: Option<String>,
}

impl Pack {
    /// The most levels in a pack: as many of the largest generated ones as fit [`Pack::MAX_BYTES`] with room to spare.
    pub const MAX_LEVELS: usize = 100_000;

    /// The largest pack file.
    pub const MAX_BYTES: usize = 256 << 20;

    /// A pack of these levels. It may be empty, as a shard of a small pack can be.
    ///
    /// # Errors
    /// [`Error::TooManyLevels`] past [`Pack::MAX_LEVELS`].
    pub fn new(levels: impl IntoIterator<Item = Level>) -> Result<Self, Error> {
        let levels: Vec<_> = levels.into_iter().take(Self::MAX_LEVELS + 1).collect();
        check_count(levels.len())?;
        Ok(Self { levels, ..Self::default() })
    }

    /// Reads a pack. For a file of any kind or encoding, see [`Document`](crate::Document).
    ///
    /// # Errors
    /// As [`Level::from_json`], and [`Error::TooManyLevels`].
    pub fn from_json(text: &str) -> Result<Self, Error> {
        check_size("pack", text.len(), Self::MAX_BYTES)?;
        Self::read(&Json::parse(Source::new(text))?.object()?)
    }

    /// Writes a pack, in which each level is a whole level file. Equal packs give equal bytes.
    pub fn to_json(&self) -> String {
        write::pack(self) + "\n"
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

    /// Sets the generator's record, which is any JSON value.
    ///
    /// # Errors
    /// As [`Level::with_meta`].
    pub fn with_generator(self, json: &str) -> Result<Self, Error> {
        Ok(Self { generator: level_file::verbatim(json)?, ..self })
    }

    /// Sets a game's own data, which is any JSON value.
    ///
    /// # Errors
    /// As [`Level::with_meta`].
    pub fn with_meta(self, json: &str) -> Result<Self, Error> {
        Ok(Self { meta: level_file::verbatim(json)?, ..self })
    }

    pub(super) fn read(object: &Object) -> Result<Self, Error> {
        object.check_format()?;
        if let Some(grid) = object.get("grid").filter(|_| object.get("levels").is_none()) {
            return Err(grid.0.error("this is a single level, where a pack was expected"));
        }
        object.check_keys(&["format", "name", "generator", "meta", "levels"])?;
        object.required("format")?;
        let levels = object.required("levels")?.array(Self::MAX_LEVELS)?;
        check_count(levels.len())?;
        let levels = levels.into_iter().map(|json| {
            let level = json.object()?;
            level_file::complete(&level, level_file::draft(&level)?)
        });
        Ok(Self {
            name: object.optional("name", Json::string)?,
            generator: object.optional("generator", Json::verbatim)?,
            meta: object.optional("meta", Json::verbatim)?,
            levels: levels.collect::<Result<_, _>>()?,
        })
    }
}

fn check_count(levels: usize) -> Result<(), Error> {
    if levels <= Pack::MAX_LEVELS { Ok(()) } else { Err(Error::TooManyLevels { limit: Pack::MAX_LEVELS }) }
}
