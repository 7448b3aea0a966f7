//! A theme's own art.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::document::{self, DataError};

/// The most bytes of pixels in the tilesets of one set of themes: 1,024 tiles of 16×16. A save holds them all.
pub const MAX_TILESET_BYTES: usize = 1 << 20;
/// The longest side of a tile, in pixels.
pub const MAX_TILE_PIXELS: u32 = 64;
/// Far more than a theme has kinds, ores and items, with several pictures of each.
const MAX_PICTURES: usize = 128;
const MAX_FILE_BYTES: usize = 255;
const SUBJECTS: [&str; 8] = ["floor", "dug", "rock", "ore", "pool", "flora", "item", "wall"];

/// The pictures that a theme is drawn with, in place of the built-in art. Whatever has no picture keeps that art.
///
/// A theme file names a tileset of the Tiled editor, which `tiled::load_tilesets` reads. Until then there is only the
/// [`file`](Self::file), for a game that draws the theme itself. Cloning is cheap.
///
/// ```
/// use tile_world::theme::{Theme, Tileset};
///
/// let checks = [[0, 0, 0, 255], [90, 90, 90, 255], [90, 90, 90, 255], [0, 0, 0, 255]];
/// let theme = Theme::new("board").with_tileset(Tileset::new(2)?.with_picture("floor", checks.as_flattened())?);
/// # Ok::<(), tile_world::theme::DataError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tileset(Arc<TilesetData>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TilesetData {
    file: Option<String>,
    side: u32,
    /// By subject, each in red, green, blue and opacity, row by row.
    pictures: BTreeMap<String, Vec<Vec<u8>>>,
}

impl Tileset {
    /// A tileset with no pictures yet, for square tiles of this many pixels a side.
    pub fn new(side: u32) -> Result<Self, DataError> {
        check_side(side).map_err(invalid)?;
        Ok(Self(Arc::new(TilesetData { side, ..TilesetData::default() })))
    }

    /// Adds a picture: four bytes for each pixel's red, green, blue and opacity, row by row. Where it is clear, the floor
    /// or rock shows through. Tiles share out the pictures of one subject at random.
    ///
    /// The subject is `floor`, `dug`, `rock`, `ore`, `pool`, `flora`, `item` or `wall`, or one ore or item, as in `ore:gold`.
    pub fn with_picture(mut self, subject: &str, pixels: &[u8]) -> Result<Self, DataError> {
        self.add(subject, pixels.into()).map_err(invalid).map(|()| self)
    }

    pub(crate) fn add(&mut self, subject: &str, pixels: Vec<u8>) -> Result<(), String> {
        let (kind, name) = subject.split_once(':').map_or((subject, None), |(kind, name)| (kind, Some(name)));
        if !SUBJECTS.contains(&kind) || name.is_some() && !["ore", "item"].contains(&kind) {
            return Err(format!("{} is not one of {}", document::place("the subject", subject), SUBJECTS.join(", ")));
        }
        name.map_or(Ok(()), document::check_name)?;
        check_side(self.side())?;
        let needed = 4 * self.side().pow(2) as usize;
        if pixels.len() != needed {
            return Err(format!("a picture of {subject} has {} bytes, and needs {needed}", pixels.len()));
        }
        if self.picture_count() == MAX_PICTURES {
            return Err(format!("it is over the limit of {MAX_PICTURES} pictures for one theme"));
        }
        Arc::make_mut(&mut self.0).pictures.entry(subject.to_owned()).or_default().push(pixels);
        Ok(())
    }

    /// The file that the theme names, if its pictures have not been loaded from it.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The side of a picture in pixels, or 0 if none has been loaded.
    pub fn side(&self) -> u32 {
        self.0.side
    }

    /// The pictures of one [subject](Self::with_picture).
    pub fn pictures(&self, subject: &str) -> impl ExactSizeIterator<Item = &[u8]> + use<'_> {
        self.0.pictures.get(subject).map_or(&[][..], Vec::as_slice).iter().map(Vec::as_slice)
    }

    pub(crate) fn picture_count(&self) -> usize {
        self.0.pictures.values().map(Vec::len).sum()
    }

    /// Checks the tilesets of one set of themes.
    pub(super) fn check_total<'a>(tilesets: impl Iterator<Item = &'a Self>) -> Result<(), DataError> {
        let bytes: usize = tilesets.map(|tileset| tileset.picture_count() * 4 * tileset.side().pow(2) as usize).sum();
        let problem = || format!("their tilesets are over the limit of {} KiB of pixels", MAX_TILESET_BYTES >> 10);
        if bytes <= MAX_TILESET_BYTES { Ok(()) } else { Err(DataError::invalid("themes", problem())) }
    }
}

fn invalid(problem: String) -> DataError {
    DataError::invalid("a tileset", problem)
}

pub(crate) fn check_side(side: u32) -> Result<(), String> {
    match side {
        1..=MAX_TILE_PIXELS => Ok(()),
        _ => Err(format!("its tiles are {side} pixels a side, and must be from 1 to {MAX_TILE_PIXELS}")),
    }
}

impl TilesetData {
    fn check(self) -> Result<Tileset, String> {
        let is_plain = |file: &String| (1..=MAX_FILE_BYTES).contains(&file.len()) && !file.contains(char::is_control);
        if !self.file.as_ref().is_none_or(is_plain) {
            return Err(format!("a tileset's file needs a name of 1 to {MAX_FILE_BYTES} bytes of plain text"));
        }
        check_side(self.side.max(1))?;
        let mut tileset = Tileset(Arc::new(Self { pictures: BTreeMap::new(), ..self }));
        for (subject, pictures) in self.pictures {
            pictures.into_iter().try_for_each(|pixels| tileset.add(&subject, pixels))?;
        }
        Ok(tileset)
    }
}

/// In text, one that has not been loaded is the name of its file.
impl Serialize for Tileset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.file() {
            Some(file) if serializer.is_human_readable() && self.side() == 0 => serializer.serialize_str(file),
            _ => self.0.as_ref().serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Tileset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct FileOrPictures;

        impl<'de> Visitor<'de> for FileOrPictures {
            type Value = TilesetData;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("the name of a tileset's file, such as \"bog.tsx\"")
            }

            fn visit_str<E: Error>(self, file: &str) -> Result<TilesetData, E> {
                Ok(TilesetData { file: Some(file.to_owned()), ..TilesetData::default() })
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<TilesetData, A::Error> {
                TilesetData::deserialize(MapAccessDeserializer::new(map))
            }
        }

        let is_text = deserializer.is_human_readable();
        let contents =
            if is_text { deserializer.deserialize_any(FileOrPictures) } else { TilesetData::deserialize(deserializer) };
        contents?.check().map_err(D::Error::custom)
    }
}
