//! The shape of a pack file. Reading, writing, serde and the JSON Schema all come from [`PackFile`].

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::json::{self, Capped, Header, Object};
use super::level_file::{self, ExactLevel};
use super::pack::{check_cells, check_count};
use super::source::Source;
use super::{Chapter, FORMAT, Pack, chapter, check_size, layout, parts};
use crate::{Error, Level, Value};

/// About the memory that a level takes beside its tiles, stars and texts, with the allocator's own share.
const LEVEL_BYTES: usize = 640;

/// A pack file.
// `Json` is as in `LevelFile`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct PackFile<Levels, Json> {
    /// The format of the file.
    #[serde(deserialize_with = "parts::count")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = FORMAT)))]
    format: u32,

    /// What people call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,

    /// How it was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<Json>,

    /// A game's own data.
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<Json>,

    /// Runs of consecutive levels, which together hold all of them.
    #[serde(default, deserialize_with = "read_chapters", skip_serializing_if = "Option::is_none")]
    chapters: Option<Vec<Chapter>>,

    /// The levels, in order.
    #[cfg_attr(feature = "schema", schemars(length(max = Pack::MAX_LEVELS)))]
    levels: Levels,
}

impl<'a, Levels, Json: Deserialize<'a>> PackFile<Levels, Json> {
    fn new(pack: &'a Pack, levels: Levels) -> serde_json::Result<Self> {
        Ok(Self {
            format: FORMAT,
            name: pack.name.clone(),
            generator: pack.generator().map(serde_json::from_str).transpose()?,
            meta: pack.meta().map(serde_json::from_str).transpose()?,
            chapters: if pack.chapters.is_empty() { None } else { Some(pack.chapters.clone()) },
            levels,
        })
    }
}

impl Pack {
    /// Reads a pack. For a file of any kind or encoding, see [`Document`](crate::Document).
    ///
    /// # Errors
    /// As [`Level::from_json`], and as [`Pack::new`].
    pub fn from_json(text: &str) -> Result<Self, Error> {
        check_size("pack", text.len(), Self::MAX_BYTES)?;
        let source = Source::new(text);
        read(source, &Header::read(source)?, &mut |_| Ok(()))
    }

    /// Writes a pack in the newest format. Each level in it is a whole level file. Equal packs give equal bytes.
    pub fn to_json(&self) -> String {
        let levels: Vec<_> = self.levels.iter().map(ExactLevel).collect();
        layout::write(&PackFile::<_, &RawValue>::new(self, levels).expect("its JSON was checked when it was set"))
    }
}

/// As a [`Level`] is serialized.
impl Serialize for Pack {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_str(&self.to_json());
        }
        PackFile::<_, serde_json::Value>::new(self, &self.levels).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// As a [`Level`] is deserialized.
impl<'de> Deserialize<'de> for Pack {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::deserialize_file(deserializer, Self::from_json)
    }
}

/// Reads a pack one level at a time. After each, `check` is told about how many bytes the pack takes so far.
pub(super) fn read<E: From<Error>>(
    source: Source,
    header: &Header,
    check: &mut impl FnMut(usize) -> Result<(), E>,
) -> Result<Pack, E> {
    if header.is_level() {
        return Err(source.error("this is a single level, where a pack was expected").into());
    }
    let file: PackFile<Capped<&RawValue, { Pack::MAX_LEVELS }>, &RawValue> = json::read(source)?;
    let unread = file.levels.0;
    check_count(unread.len())?;
    let chapters = file.chapters.unwrap_or_default();
    chapter::check(&chapters, unread.len()).map_err(|error| source.error(error))?;

    // The name, chapters, generator and meta take about as much memory as they take text.
    let mut held = source.text.len() - unread.iter().map(|level| level.get().len()).sum::<usize>();
    check(held)?;
    let mut levels = Vec::with_capacity(unread.len());
    let mut cells = 0;
    for raw in unread {
        let level = read_level(source.part(raw.get()))?;
        cells += level.board().iter().len();
        check_cells(cells)?;
        held += memory_of(&level);
        check(held)?;
        levels.push(level);
    }
    Ok(Pack {
        levels,
        chapters,
        name: file.name,
        generator: file.generator.map(RawValue::to_string),
        meta: file.meta.map(RawValue::to_string),
    })
}

fn read_level(source: Source) -> Result<Level, Error> {
    check_size("level", source.text.len(), Level::MAX_BYTES).map_err(|error| source.error(error))?;
    let draft = level_file::read_draft(source, &Header::read(source)?)?;
    draft.into_level().map_err(|error| source.error(error))
}

fn read_chapters<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Chapter>>, D::Error> {
    // More chapters than this cannot each have a level, which `chapter::check` reports.
    let chapters = Option::<Capped<Object<Chapter>, { Pack::MAX_LEVELS }>>::deserialize(deserializer)?;
    Ok(chapters.map(|chapters| chapters.0.into_iter().map(|chapter| chapter.0).collect()))
}

fn memory_of(level: &Level) -> usize {
    let mut bytes = LEVEL_BYTES + level.board().iter().len() * size_of::<Value>() + size_of_val(level.stars());
    for text in [level.id(), level.name(), level.meta()].into_iter().flatten() {
        bytes += text.len();
    }
    for route in level.stars().iter().filter_map(|star| star.route.as_ref()).chain(level.solution()) {
        bytes += size_of_val(&route[..]);
    }
    bytes
}
