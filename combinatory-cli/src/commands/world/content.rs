//! The maker's own files: structures, and the files that others name.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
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

    pub fn terrain(&self, seed: u64, themes: Themes) -> anyhow::Result<Terrain> {
        let structures = self.structures.iter().map(|path| {
            let (bytes, name) = (files::read(path, MAX_FILE_BYTES)?, path.file_stem().unwrap_or_default());
            let structure = if bytes.trim_ascii_start().starts_with(b"<") || path.extension() == Some("tmx".as_ref()) {
                tiled::read_structure(&bytes, &name.to_string_lossy(), beside(path))
            } else {
                Structure::from_text(&bytes)
            };
            structure.with_context(|| format!("cannot use the structure in {}", files::name(path)))
        });
        Ok(Terrain::new(seed, themes).with_structures(structures.collect::<anyhow::Result<Vec<_>>>()?)?)
    }
}

/// Reads the files that the one at `path` names.
pub fn beside(path: &Path) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    let read = |named: PathBuf| {
        // The user did not choose this name, so it must not be a pipe that waits for ever.
        ensure!(named.metadata()?.is_file(), "it is not a regular file");
        files::read_start(&named, MAX_FILE_BYTES + 1)
    };
    move |name| read(folder(path).join(name)).map_err(|error| io::Error::other(error.root_cause().to_string()))
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
