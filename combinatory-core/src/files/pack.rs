//! Levels in order.

use super::json::{Json, Object};
use super::source::Source;
use super::{Chapter, chapter, check_size, level_file, write};
use crate::{Error, Level, Value};

pub(super) const KEYS: [&str; 6] = ["format", "name", "generator", "meta", "chapters", "levels"];

/// About what a level holds beside its tiles, stars and texts, with the allocator's own share.
const LEVEL_BYTES: usize = 640;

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
    chapters: Vec<Chapter>,
    name: Option<String>,
    generator: Option<String>,
    meta: Option<String>,
}

impl Pack {
    /// The most levels in a pack: as many of the largest generated ones as fit [`Pack::MAX_BYTES`] with room to spare.
    pub const MAX_LEVELS: usize = 50_000;

    /// The largest pack file.
    pub const MAX_BYTES: usize = 128 << 20;

    /// The most cells on all of a pack's boards: more than the largest generated pack has. A cell takes two bytes in a
    /// file and 32 in memory, so the size of the file is not limit enough.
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

    /// Reads a pack. For a file of any kind or encoding, see [`Document`](crate::Document).
    ///
    /// # Errors
    /// As [`Level::from_json`], and as [`Pack::new`].
    pub fn from_json(text: &str) -> Result<Self, Error> {
        check_size("pack", text.len(), Self::MAX_BYTES)?;
        Self::read(&Json::parse(Source::new(text))?.object()?, &mut |_| Ok(()))
    }

    /// Writes a pack, in which each level is a whole level file. Equal packs give equal bytes.
    pub fn to_json(&self) -> String {
        write::pack(self)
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

    /// Its chapters in order, which share out all of its levels. There may be none.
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
        Ok(Self { generator: level_file::verbatim(json)?, ..self })
    }

    /// Sets a game's own data, which is any JSON value.
    ///
    /// # Errors
    /// As [`Level::with_meta`].
    pub fn with_meta(self, json: &str) -> Result<Self, Error> {
        Ok(Self { meta: level_file::verbatim(json)?, ..self })
    }

    /// The oldest format that can hold it.
    pub(super) fn format(&self) -> u8 {
        self.levels.iter().map(Level::format).fold(if self.chapters.is_empty() { 1 } else { 2 }, u8::max)
    }

    /// `check` is told the bytes that the pack holds so far.
    pub(super) fn read<E: From<Error>>(
        object: &Object,
        check: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        object.check_format()?;
        if let Some(grid) = object.get("grid").filter(|_| object.get("levels").is_none()) {
            return Err(grid.0.error("this is a single level, where a pack was expected").into());
        }
        object.check_keys(&KEYS)?;
        object.required("format")?;
        let levels = object.required("levels")?.array(Self::MAX_LEVELS)?;
        check_count(levels.len())?;
        let texts = ["name", "generator", "meta", "chapters"].into_iter().filter_map(|key| object.get(key));
        let (mut held, mut cells) = (texts.map(|json| json.0.text.len()).sum(), 0);
        check(held)?;
        let chapters = object.optional("chapters", |json| chapter::read(json, levels.len()))?.unwrap_or_default();
        let levels = levels.into_iter().map(|json| {
            check_size("level", json.0.text.len(), Level::MAX_BYTES).map_err(|error| json.0.error(error))?;
            let object = json.object()?;
            let level = level_file::complete(&object, level_file::draft(&object)?)?;
            cells += level.board().iter().len();
            check_cells(cells)?;
            held += bytes_held(&level);
            check(held).map(|()| level)
        });
        Ok(Self {
            name: object.optional("name", Json::string)?,
            generator: object.optional("generator", Json::verbatim)?,
            meta: object.optional("meta", Json::verbatim)?,
            levels: levels.collect::<Result<_, E>>()?,
            chapters,
        })
    }
}

fn bytes_held(level: &Level) -> usize {
    let texts = [level.id(), level.name(), level.meta()].into_iter().flatten().map(str::len);
    let routes = level.stars().iter().filter_map(|star| star.route.as_ref()).chain(level.solution());
    LEVEL_BYTES
        + level.board().iter().len() * size_of::<Value>()
        + size_of_val(level.stars())
        + texts.chain(routes.map(|route| size_of_val(&route[..]))).sum::<usize>()
}

fn check_cells(cells: usize) -> Result<(), Error> {
    if cells <= Pack::MAX_CELLS { Ok(()) } else { Err(Error::TooManyCells { limit: Pack::MAX_CELLS }) }
}

fn check_count(levels: usize) -> Result<(), Error> {
    if levels <= Pack::MAX_LEVELS { Ok(()) } else { Err(Error::TooManyLevels { limit: Pack::MAX_LEVELS }) }
}
