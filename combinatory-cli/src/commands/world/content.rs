//! The maker's own files: structures, and the files that others name.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use tile_world::terrain::{Structure, Terrain};
use tile_world::theme::Themes;
use tile_world::tiled::{self, MAX_FILE_BYTES};

use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct StructureArgs {
    /// Place the structure in this file, which is text or a Tiled map (.tmx); give it again for more
    #[arg(long, value_name = "FILE")]
    structures: Vec<PathBuf>,
}

impl StructureArgs {
    pub fn is_given(&self) -> bool {
        !self.structures.is_empty()
    }

    pub fn read(&self) -> anyhow::Result<Vec<Structure>> {
        let mut structures = Vec::new();
        for path in &self.structures {
            structures.push(parse_structure(&files::read_text(path, MAX_FILE_BYTES)?, path, beside(path))?);
        }
        Ok(structures)
    }

    pub fn terrain(&self, seed: u64, themes: Themes) -> anyhow::Result<Terrain> {
        Ok(Terrain::new(seed, themes).with_structures(self.read()?)?)
    }
}

/// The structure in `text`, which is the file at `path`. `read` gives the files that it names.
pub fn parse_structure(
    text: &str,
    path: &Path,
    read: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> anyhow::Result<Structure> {
    let is_map = text.trim_start().starts_with(['<', '{']) || path.extension() == Some("tmx".as_ref());
    let structure = if is_map {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        tiled::read_structure(text, &name, read)
    } else {
        text.parse()
    };
    structure.with_context(|| format!("cannot use the structure in {}", files::name(path)))
}

/// Adds the themes in `text`, which is the file at `path`, to any `earlier` ones. `read` gives the files that it names.
pub fn add_themes(
    earlier: Option<Themes>,
    text: &str,
    path: &Path,
    read: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> anyhow::Result<Themes> {
    let context = || format!("cannot use the themes in {}", files::name(path));
    let more = Themes::from_json(text).with_context(context)?;
    let more = tiled::load_tilesets(&more, read).with_context(context)?;
    match earlier {
        Some(earlier) => earlier.with(&more).with_context(context),
        None => Ok(more),
    }
}

/// Reads the files that the one at `path` names.
pub fn beside(path: &Path) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    move |name| {
        let named = files::folder(path).join(name);
        // The user did not choose this name, so it must not be a pipe, which could block indefinitely.
        if !named.metadata()?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let is_text = named.extension().is_some_and(|extension| extension == "tsx" || extension == "tx");
        let bytes = if is_text {
            files::read_text(&named, MAX_FILE_BYTES).map(String::into_bytes)
        } else {
            files::read_start(&named, MAX_FILE_BYTES + 1)
        };
        bytes.map_err(|error| io::Error::other(error.root_cause().to_string()))
    }
}
