//! Telling what kind of file something is.

use std::str::FromStr;

use super::json::Json;
use super::source::Source;
use super::{Draft, Pack, check_size, encoding, grid, level_file};
use crate::{Error, Level};

/// Whatever someone opened or pasted: a level file, a pack, a share code or a bare grid.
///
/// ```
/// use combinatory_core::{Document, Op};
///
/// let Document::Level(draft) = Document::from_bytes(b"2\t2\t3\r\n")? else { panic!("a grid is one level") };
/// assert_eq!(draft.with_ops([Op::Add]).into_level()?.board().cols(), 3);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// A level file, a share code or a bare grid.
    Level(Draft),
    /// A pack.
    Pack(Pack),
}

impl Document {
    /// How deep arrays and objects may nest in `meta`: half of what common JSON readers can take.
    pub const MAX_NESTING: usize = 64;

    /// Reads a file in UTF-8 or UTF-16, and tells its kind from what it holds.
    ///
    /// A bare grid may be CSV, cells copied from a spreadsheet, numbers with spaces between them, or an array from
    /// JSON, Kotlin, Python or NumPy. One that could be read in two ways is refused, with the reason.
    ///
    /// # Errors
    /// [`Error::File`] with the line and column, [`Error::ShareCode`], [`Error::NewerFormat`], or one that names a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes_checked(bytes, |_| Ok(()))
    }

    /// As [`Document::from_bytes`], within a budget of the caller's. `check` is called before each pass over the file
    /// and after each level of a pack, with about the memory that reading holds, and ends the reading by failing.
    ///
    /// ```
    /// use combinatory_core::Document;
    ///
    /// let pack = br#"{"format": 1, "levels": [{"grid": [[2, 2, 3]], "ops": "+*"}]}"#;
    /// let within = |most| {
    ///     let check = |held| if held <= most { Ok(()) } else { Err("too large".into()) };
    ///     Document::from_bytes_checked::<Box<dyn std::error::Error>>(pack, check)
    /// };
    /// assert!(within(1 << 20).is_ok() && within(100).is_err());
    /// ```
    ///
    /// # Errors
    /// Those of `check`, and as [`Document::from_bytes`].
    pub fn from_bytes_checked<E: From<Error>>(
        bytes: &[u8],
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        check_size("file", bytes.len(), Pack::MAX_BYTES)?;
        let copied = encoding::most_copied(bytes);
        check(copied)?;
        let decoded = encoding::decode(bytes)?;
        let copied = copied.min(decoded.text.len());
        match decoded.fault {
            Some(fault) if is_json_object(unfenced(Source::new(&decoded.text)).text) => Err(fault.into()),
            _ => Self::read(&decoded.text, |held| check(copied + held)),
        }
    }

    fn read<E: From<Error>>(text: &str, mut check: impl FnMut(usize) -> Result<(), E>) -> Result<Self, E> {
        check_size("file", text.len(), Pack::MAX_BYTES)?;
        let source = unfenced(Source::new(text));
        if is_json_object(source.text) {
            return Self::from_json(source, &mut check);
        }
        if Level::resembles_share_code(source.text) {
            return Ok(Self::Level(Draft::from(&Level::from_share_code(source.text)?)));
        }
        check_size("grid", text.len(), Level::MAX_BYTES)?;
        Ok(Self::Level(grid::read(source)?.into()))
    }

    fn from_json<E: From<Error>>(source: Source, check: &mut impl FnMut(usize) -> Result<(), E>) -> Result<Self, E> {
        check(0)?;
        let json = Json::parse(source)?;
        check(0)?;
        let object = json.object()?;
        check(0)?;
        if object.get("levels").is_some() && object.get("grid").is_none() {
            return Pack::read(&object, check).map(Self::Pack);
        }
        check_size("level file", source.text.len(), Level::MAX_BYTES)?;
        Ok(Self::Level(level_file::file(&object)?))
    }
}

/// Reads text, as [`Document::from_bytes`] reads a file.
impl FromStr for Document {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, |_| Ok(()))
    }
}

/// Java and C write a grid as `{{1, 2}, {3, 4}}`.
fn is_json_object(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| !inside.starts_with(|next: char| next.is_ascii_digit() || "{-".contains(next)))
}

/// What lies inside a Markdown code fence, if one was copied along with it.
fn unfenced(source: Source) -> Source {
    let fenced = source.text.trim().strip_prefix("```").and_then(|text| text.strip_suffix("```"));
    let inside = fenced.and_then(|text| text.split_once(['\n', '\r']));
    let language_only = inside.filter(|(language, _)| language.chars().all(char::is_alphabetic));
    language_only.map_or(source, |(_, inside)| source.part(inside))
}
