//! A structure, from a map that was drawn in Tiled.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use tiled::{Map, Orientation};

use super::canvas::Canvas;
use super::load::{self, UNNAMED};
use crate::Position;
use crate::terrain::structure::STANDARD_SYMBOLS;
use crate::terrain::structure::draft::{Draft, quoted};
use crate::terrain::{Kind, Structure};
use crate::theme::DataError;

/// The properties of a map that are a structure's settings. Any others are the game's own.
pub(super) const SETTINGS: [&str; 6] = ["format", "name", "themes", "spacing", "chance", "at"];

/// Reads a `.tmx` map as a [`Structure`], which is called `name` unless the map has a property of that name.
///
/// A tile's class is its kind, and each cell takes the kind of the top tile that Tiled draws over its centre. Where there is
/// none, the ground stays as it is. An infinite map is as large as what is drawn on it. An object whose name is one letter
/// or digit marks the cell under its middle. The properties `themes`, `spacing`, `chance` and `at` are the settings.
///
/// Hidden layers, image layers, and the game's own classes and properties are left out. A tile with no class is an error.
pub fn read_structure(
    map: &str,
    name: &str,
    mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Structure, DataError> {
    let map = load::map(map, &mut read)?;
    draft(&map, name).map_err(|problem| load::invalid(UNNAMED, problem))?.finish()
}

fn draft(map: &Map, name: &str) -> Result<Draft, String> {
    if map.orientation != Orientation::Orthogonal {
        return Err(format!("the map is {}, and must be orthogonal", map.orientation));
    }
    if map.tile_width == 0 || map.tile_height == 0 || !map.infinite() && (map.width == 0 || map.height == 0) {
        return Err("the map or its tiles have a side of 0".into());
    }
    let canvas = Canvas::paint(map)?;
    if !canvas.unclassed.is_empty() {
        let tiles = list_tiles(&canvas.unclassed);
        return Err(format!(
            "these tiles have no class: {tiles}. Give each one of {}, or a class of your own",
            Kind::list()
        ));
    }
    let bounds = match canvas.bounds {
        Some(bounds) if !canvas.kinds.is_empty() => bounds,
        _ => return Err(format!("no tile is drawn on it whose class is one of {}", Kind::list())),
    };

    let mut draft = settings(map, name)?;
    draft.resize(bounds.width() as usize, bounds.height() as usize)?;
    let place = |cell: Position| ((cell.x - bounds.min().x) as usize, (cell.y - bounds.min().y) as usize);
    for (&cell, &kind) in &canvas.kinds {
        let (column, row) = place(cell);
        let (symbol, _) = STANDARD_SYMBOLS.into_iter().find(|&(_, own)| own == kind).expect("every kind has a symbol");
        draft.draw(column, row, symbol)?;
    }
    for &(symbol, cell) in &canvas.marks {
        let at = |problem| format!("at {}, {} of the map, {problem}", cell.x, cell.y);
        let kind = canvas.kinds.get(&cell).ok_or_else(|| at(format!("there is no tile under the mark {symbol}")))?;
        let (column, row) = place(cell);
        draft.mark(column, row, symbol, *kind).map_err(at)?;
    }
    Ok(draft)
}

fn settings(map: &Map, name: &str) -> Result<Draft, String> {
    let mut draft = Draft::new();
    for key in SETTINGS {
        let Some(value) = load::property(&map.properties, key) else { continue };
        // A property cannot be repeated, but it can have several lines.
        let values = if key == "at" { value.trim().lines().collect() } else { vec![value] };
        for value in values {
            draft.set(key, value.trim()).map_err(|problem| format!("in the map's property `{key}`, {problem}"))?;
        }
    }
    if !map.properties.contains_key("name") {
        draft.set("name", name).map_err(|problem| format!("{problem}; give the map a property `name`"))?;
    }
    Ok(draft)
}

/// Such as `0-3, 7 of the tileset "caves"; 2 of the tileset "props"`.
fn list_tiles(tilesets: &BTreeMap<&str, BTreeSet<u32>>) -> String {
    let mut parts = Vec::new();
    for (name, ids) in tilesets {
        let ids: Vec<u32> = ids.iter().copied().collect();
        let mut runs = Vec::new();
        for run in ids.chunk_by(|a, b| a + 1 == *b) {
            runs.push(match run {
                [first, .., last] => format!("{first}-{last}"),
                _ => run[0].to_string(),
            });
        }
        parts.push(format!("{} of the tileset {}", runs.join(", "), quoted(name)));
    }
    parts.join("; ")
}
