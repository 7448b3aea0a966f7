//! Telling what kind of file something is.

use super::json::Header;
use super::source::Source;
use super::{Draft, Pack, Warning, check_size, decode_text, grid, level_file, pack_file};
use crate::{Error, Level};

/// Whatever someone opened or pasted: a level file, a pack, a share code or a bare grid.
///
/// ```
/// use combinatory_core::{Document, Error, Op};
///
/// let (document, warnings) = Document::read_with_warnings(b"Level 1\n2,2,3", |_| Ok::<_, Error>(()))?;
/// assert_eq!(warnings[0].to_string(), r#"line 1: skipped "Level 1", as a title"#);
/// let Document::Level(draft) = document else { panic!("a grid is one level") };
/// assert_eq!(draft.with_ops([Op::Add]).into_level()?.board().cols(), 3);
/// # Ok::<(), Error>(())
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
    /// Reads a file in an encoding that [`decode_text`] takes, and tells its kind from what it holds. The warnings say
    /// what was skipped or assumed in a bare grid, in order of line.
    ///
    /// A bare grid may be CSV, cells copied from a spreadsheet, numbers with spaces between them, or an array from
    /// JSON, Kotlin, Python or NumPy.
    ///
    /// `check` lets the caller enforce a budget. It is called before each pass over the file and after each level of a
    /// pack, with about the bytes of memory in use. Reading stops if it fails.
    ///
    /// # Errors
    /// Those of `check`; [`Error::File`] with the line and column; [`Error::ShareCode`]; [`Error::NewerFormat`]; or one
    /// that names a limit.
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
        let source = unfenced(Source::new(text));
        let mut warnings = Vec::new();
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
        let header = Header::read(source)?;
        check(0)?;
        if header.is_pack() {
            return pack_file::read(source, &header, check).map(Self::Pack);
        }
        check_size("level file", source.text.len(), Level::MAX_BYTES)?;
        Ok(Self::Level(level_file::read_file(source, &header)?))
    }
}

/// The share code that a text is meant as. A message may have quoted it, ended a sentence with it, or wrapped it.
fn share_code(text: &str) -> Option<String> {
    if Level::resembles_share_code(text) {
        return Some(text.to_owned());
    }
    let bare = text.trim_matches(|next: char| next.is_whitespace() || "\"'`“”‘’„«»<>()*.,;:!?".contains(next));
    if !matches!(bare.as_bytes(), [b'C', b'1'..=b'9', ..]) || bare.len() > Level::MAX_BYTES {
        return None;
    }
    let code: String = bare.split_whitespace().collect();
    if !Level::resembles_share_code(&code) {
        return None;
    }
    // `C1 C2` may be the header of two columns, so spaces within a line are removed only if that gives a valid code.
    let is_wrapped = bare.lines().all(|line| !line.trim().contains(' ') && line.contains(char::is_alphabetic));
    if is_wrapped || Level::from_share_code(&code).is_ok() { Some(code) } else { None }
}

/// Java and C write a grid as `{{1, 2}, {3, 4}}`.
fn is_json_object(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| !inside.starts_with(|next: char| next.is_ascii_digit() || "{-".contains(next)))
}

/// What lies inside a Markdown code fence, if one was copied along with it.
fn unfenced(source: Source) -> Source {
    if let Some(rest) = source.text.trim().strip_prefix("```")
        && let Some(fenced) = rest.strip_suffix("```")
        && let Some((language, inside)) = fenced.split_once(['\n', '\r'])
        && language.chars().all(char::is_alphabetic)
    {
        return source.part(inside);
    }
    source
}
