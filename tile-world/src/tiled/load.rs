//! Loading maps and tilesets with the `tiled` crate, from the caller's function rather than from the disk.

use std::io::{self, Cursor};
use std::path::Path;

use tiled::{Loader, Map, Properties, PropertyValue, ResourceReader, Tileset};

use super::MAX_FILE_BYTES;
use super::filter::{self, Totals};
use crate::theme::DataError;

/// The caller's function, which reads a file that another names.
pub(super) type ReadFile<'a> = dyn FnMut(&str) -> io::Result<Vec<u8>> + 'a;

/// The path given to a text that has none. The files that it names are then relative to its own folder.
pub(super) const UNNAMED: &str = "unnamed";

pub(super) fn map(text: &str, read: &mut ReadFile<'_>) -> Result<Map, DataError> {
    Loader::with_reader(Files::new(text, read)).load_tmx_map(UNNAMED).map_err(|error| refusal(UNNAMED, &error))
}

/// Loads the tileset whose file has this text and path.
pub(super) fn tileset(text: &str, path: &str, read: &mut ReadFile<'_>) -> Result<Tileset, DataError> {
    Loader::with_reader(Files::new(text, read)).load_tsx_tileset(path).map_err(|error| refusal(path, &error))
}

/// Reads a file that another names.
pub(super) fn bytes(path: &Path, read: &mut ReadFile<'_>) -> Result<Vec<u8>, String> {
    let bytes = read(&name(path)).map_err(|error| format!("cannot read it: {error}"))?;
    check_size(bytes.len())?;
    Ok(bytes)
}

pub(super) fn text(path: &Path, read: &mut ReadFile<'_>) -> Result<String, String> {
    String::from_utf8(bytes(path, read)?).map_err(|_| "it is not UTF-8 text, as Tiled's files are".to_owned())
}

/// A path, as the caller's function is given it.
pub(super) fn name(path: &Path) -> String {
    path.strip_prefix(".").unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(())
}

/// One of our properties. The filter has made each of them a string.
pub(super) fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    match properties.get(name) {
        Some(PropertyValue::StringValue(text)) => Some(text),
        _ => None,
    }
}

/// A problem in a file. Both may quote the file, so neither keeps its control characters.
pub(super) fn invalid(path: &str, problem: impl AsRef<str>) -> DataError {
    let problem = problem.as_ref().replace(char::is_control, "?");
    if path == UNNAMED {
        DataError::Syntax(problem)
    } else {
        DataError::invalid(path.replace(char::is_control, "?"), problem)
    }
}

fn refusal(path: &str, error: &tiled::Error) -> DataError {
    match error {
        tiled::Error::ResourceLoadingError { path, err } => invalid(&name(path), err.to_string()),
        // The crate takes an embedded tileset that it cannot parse for a reference to a file.
        tiled::Error::MalformedAttributes(message) if message == "Missing attribute: source" => {
            invalid(path, "an embedded tileset has an attribute with a wrong value")
        }
        other => invalid(path, other.to_string()),
    }
}

struct Files<'a, 'b> {
    /// The text of the file that the crate asks for first.
    first: Option<&'a str>,
    read: &'a mut ReadFile<'b>,
    totals: Totals,
}

impl<'a, 'b> Files<'a, 'b> {
    fn new(first: &'a str, read: &'a mut ReadFile<'b>) -> Self {
        Self { first: Some(first), read, totals: Totals::default() }
    }

    fn filtered(&mut self, path: &Path) -> Result<String, String> {
        match self.first.take() {
            Some(text) => {
                check_size(text.len())?;
                filter::apply(text, &mut self.totals)
            }
            None => filter::apply(&text(path, self.read)?, &mut self.totals),
        }
    }
}

impl ResourceReader for Files<'_, '_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.filtered(path).map(Cursor::new).map_err(io::Error::other)
    }
}
