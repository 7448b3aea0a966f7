//! Telling what kind of file something is.

use std::str::FromStr;

use super::json::Json;
use super::source::Source;
use super::{Draft, Pack, Warning, check_size, decode_text, grid, level_file};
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
#[expect(clippy::large_enum_variant, reason = "callers match on the variants, and a document is read once")]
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
    /// JSON, Kotlin, Python or NumPy. This drops the warnings about what was skipped or assumed, which
    /// [`Document::read_with_warnings`] returns.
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
        check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        Self::read_with_warnings(bytes, check).map(|(document, _)| document)
    }

    /// As [`Document::from_bytes_checked`], with whatever was skipped or assumed in a bare grid, in order of line.
    ///
    /// ```
    /// use combinatory_core::{Document, Error};
    ///
    /// let (_, warnings) = Document::read_with_warnings(b",A,B\n1,8,3\n2,2,4", |_| Ok::<_, Error>(()))?;
    /// assert_eq!(warnings[0].to_string(), "line 1: skipped this line and the first column, as labels");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Document::from_bytes_checked`].
    pub fn read_with_warnings<E: From<Error>>(
        bytes: &[u8],
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(Self, Vec<Warning>), E> {
        check_size("file", bytes.len(), Pack::MAX_BYTES)?;
        // UTF-8 is read in place. Anything else is copied, and one byte can become three.
        let most_copied = if str::from_utf8(bytes).is_ok() { 0 } else { 3 * bytes.len() };
        check(most_copied)?;
        let text = decode_text(bytes)?;
        let copied = most_copied.min(text.len());
        Self::read(&text, |held| check(copied + held))
    }

    fn read<E: From<Error>>(
        text: &str,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(Self, Vec<Warning>), E> {
        check_size("file", text.len(), Pack::MAX_BYTES)?;
        let (source, mut warnings) = (unfenced(Source::new(text)), Vec::new());
        if is_json_object(source.text) {
            return Ok((Self::from_json(source, &mut check)?, warnings));
        }
        if let Some(code) = share_code(source.text) {
            return Ok((Self::Level(Draft::from(&Level::from_share_code(&code)?)), warnings));
        }
        check_size("grid", text.len(), Level::MAX_BYTES)?;
        let board = grid::read(source, &mut warnings)?;
        warnings.sort_by_key(Warning::line);
        Ok((Self::Level(board.into()), warnings))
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
        Self::read(text, |_| Ok(())).map(|(document, _)| document)
    }
}

/// The share code that a text is meant as. A message may have quoted it, ended a sentence with it, or wrapped it.
fn share_code(text: &str) -> Option<String> {
    if Level::resembles_share_code(text) {
        return Some(text.to_owned());
    }
    let bare = text.trim_matches(|next: char| next.is_whitespace() || "\"'`“”‘’„«»<>()*.,;:!?".contains(next));
    let is_marked = matches!(bare.as_bytes(), [b'C', b'1'..=b'9', ..]) && bare.len() <= Level::MAX_BYTES;
    let code: String = is_marked.then(|| bare.split_whitespace().collect())?;
    // `C1 C2` may head two columns, so spaces are closed up only if that makes a right code.
    let is_wrapped = bare.lines().all(|line| !line.trim().contains(' ') && line.contains(char::is_alphabetic));
    (Level::resembles_share_code(&code) && (is_wrapped || Level::from_share_code(&code).is_ok())).then_some(code)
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
