//! The three files of a Tiled map.

use std::path::Path;

use anyhow::{Context, ensure};
use tile_world::terrain::Scene;
use tile_world::theme::Themes;
use tile_world::tiled::{MAX_FILE_BYTES, SharedTileset};

use crate::commands::world::content::beside;
use crate::system::files::{self, Edit, folder};
use crate::terminal::output;

pub fn write(path: &Path, shared: Option<&Path>, scene: &Scene, themes: &Themes) -> anyhow::Result<()> {
    ensure!(path != "-", "a Tiled map is three files, so it needs a name: give -o MAP.tmx");
    let tsx = shared.map_or_else(|| path.with_extension("tileset.tsx"), Path::to_owned);
    ensure!(tsx.extension() == Some("tsx".as_ref()) && tsx != path, "the tileset needs its own name, ending in .tsx");
    let edit = Edit::lock(&tsx)?;
    let is_edit = tsx.exists();
    let mut tileset = if is_edit {
        SharedTileset::read(&files::read_text(&tsx, MAX_FILE_BYTES)?, beside(&tsx))
            .with_context(|| format!("cannot use the tileset in {}", tsx.display()))?
    } else {
        let image = tsx.with_extension("png");
        files::check(&tsx)?;
        ensure!(shared.is_none() || !image.exists(), "a new tileset's image would replace {}", image.display());
        SharedTileset::new(themes, &relative(&tsx, &image)?)
    };
    let map = tileset.map(scene, &relative(path, &tsx)?)?;

    // In this order, no file ever names what is not there yet.
    let image = tsx.with_file_name(tileset.image_path());
    let name = path.display();
    if is_edit {
        edit.allow(&tsx);
        edit.allow_companion(&image);
    }
    if tileset.is_changed() {
        files::write(&image, &tileset.image())?;
        files::write(&tsx, tileset.text().as_bytes())?;
    }
    for file in [&tsx, &image] {
        ensure!(!files::is_same_file(file, path), "{name} belongs to the tileset, so the map needs another name");
    }
    files::write(path, map.as_bytes())?;
    output::note(match tileset.is_changed() {
        true => format!("wrote {name}, {} and {}", tsx.display(), image.display()),
        false => format!("wrote {name}, which uses {}", tsx.display()),
    });
    Ok(())
}

/// How the file at `from` names the one at `to`.
fn relative(from: &Path, to: &Path) -> anyhow::Result<String> {
    let start = folder(from).canonicalize()?;
    let end = folder(to).canonicalize()?.join(to.file_name().unwrap_or_default());
    // On Windows two drives have no folder in common, and the path stays absolute.
    let down = start.ancestors().enumerate().find_map(|(ups, common)| Some((ups, end.strip_prefix(common).ok()?)));
    let way = down.map_or(end.clone(), |(ups, down)| Path::new(&"../".repeat(ups)).join(down));
    let text = way.to_str().filter(|text| !text.contains(char::is_control));
    Ok(text.context("the tileset's name must be plain Unicode text")?.replace(std::path::MAIN_SEPARATOR, "/"))
}
