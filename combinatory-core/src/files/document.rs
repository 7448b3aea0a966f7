//! Telling what kind of file something is.

use std::str::FromStr;

use super::json::Json;
use super::source::Source;
use super::{Draft, Pack, check_size, level_file};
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

    /// Reads a file.
    ///
    /// # Errors
    /// [`Error::File`] with the line and column, [`Error::NewerFormat`], or an error that names a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        check_size("file", bytes.len(), Pack::MAX_BYTES)?;
        String::from_utf8_lossy(bytes).parse()
    }
}

/// Reads text, as [`Document::from_bytes`] reads a file.
impl FromStr for Document {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_size("file", text.len(), Pack::MAX_BYTES)?;
        let source = Source::new(text);
        if !source.text.trim_start().starts_with('{') {
            check_size("grid", text.len(), Level::MAX_BYTES)?;
            let rows = source.text.lines().filter(|line| !line.trim().is_empty()).map(|line| {
                let tiles = line.split_whitespace().map(|tile| Ok((source.part(tile), source.part(tile).parse(tile)?)));
                Ok((source.part(line), tiles.collect::<Result<_, Error>>()?))
            });
            return Ok(Self::Level(source.board(&rows.collect::<Result<Vec<_>, Error>>()?)?.into()));
        }
        let object = Json::parse(source)?.object()?;
        if object.get("levels").is_some() && object.get("grid").is_none() {
            return Pack::read(&object).map(Self::Pack);
        }
        check_size("level file", text.len(), Level::MAX_BYTES)?;
        level_file::file(&object).map(Self::Level)
    }
}
