//! A structure, from a map that was drawn in Tiled.

use std::collections::BTreeMap;
use std::io;

use super::xml::{Element, File};
use crate::terrain::structure::draft::{self, Draft, quoted};
use crate::terrain::structure::{STANDARD_SYMBOLS, UNDRAWN};
use crate::terrain::{Kind, Structure};
use crate::theme::DataError;

/// The high bits of a tile's number say how it is flipped and turned.
const ID_BITS: u32 = 0x0fff_ffff;
/// What an export says of where it is from, which means nothing to a structure.
const EXPORT_PROPERTIES: [&str; 3] = ["seed", "x", "y"];

/// Reads a `.tmx` map as a [`Structure`], which is called `name` unless the map has a property of that name.
///
/// The map's properties are the structure's settings. A tile's class is its kind, and where no layer has a tile the ground
/// stays as it is. An object whose name is one letter or digit marks the tile under its middle. Hidden layers are left out.
pub fn read_structure(
    map: &[u8],
    name: &str,
    mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Structure, DataError> {
    let file = File::parse("", map)?;
    let root = file.root("map")?;
    if root.text("infinite") == Some("1") || root.text("orientation") != Some("orthogonal") {
        return Err(root.invalid("the map must be orthogonal, and not infinite"));
    }
    let mut draft = settings(root, name)?;
    let (width, height) = (root.number("width")?, root.number("height")?);
    draft.resize(width, height).map_err(|problem| root.invalid(problem))?;

    let mut drawing = Drawing { root, width, classes: classes(root, &mut read)?, kinds: vec![None; width * height] };
    let layers = visible_layers(root);
    layers.iter().filter(|layer| layer.is("layer")).try_for_each(|&layer| drawing.paint_layer(layer))?;
    let objects = layers.iter().flat_map(|layer| layer.all("object")).filter(|&object| is_visible(object));
    let marks = objects.map(|object| drawing.paint_object(object)).collect::<Result<Vec<_>, _>>()?;
    if drawing.kinds.iter().all(Option::is_none) {
        return Err(root.invalid("no tile is drawn on it"));
    }

    for (index, &kind) in drawing.kinds.iter().enumerate() {
        let symbol =
            STANDARD_SYMBOLS.iter().find(|&&(_, own)| Some(own) == kind).map_or(UNDRAWN, |&(symbol, _)| symbol);
        draft.draw(index % width, index / width, symbol).map_err(|problem| root.invalid(problem))?;
    }
    for (object, symbol, index) in marks.into_iter().flatten() {
        let kind =
            drawing.kinds[index].ok_or_else(|| object.invalid(format!("there is no tile under the mark {symbol}")))?;
        draft.mark(index % width, index / width, symbol, kind).map_err(|problem| object.invalid(problem))?;
    }
    draft.finish()
}

fn settings(root: Element<'_>, name: &str) -> Result<Draft, DataError> {
    let mut draft = Draft::new();
    for (property, key, value) in root.properties().filter(|(_, key, _)| !EXPORT_PROPERTIES.contains(key)) {
        // A property cannot be repeated, but it can have several lines.
        let values = if key == "at" { value.lines().collect() } else { vec![value] };
        values
            .into_iter()
            .try_for_each(|value| draft.set(key, value.trim()))
            .map_err(|problem| property.invalid(problem))?;
    }
    if root.property("name").is_none() {
        draft
            .set("name", name)
            .map_err(|problem| root.invalid(format!("{problem}; give the map a property `name`")))?;
    }
    Ok(draft)
}

/// The class of each tile that has one, by its number in the map.
fn classes(
    root: Element<'_>,
    read: &mut impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<BTreeMap<u32, String>, DataError> {
    let mut classes = BTreeMap::new();
    for entry in root.all("tileset") {
        let first: u32 = entry.number("firstgid")?;
        // A tileset that has grown since the map was saved stops where the next begins.
        classes.split_off(&first);
        let mut add = |tileset: Element<'_>| {
            tileset.all("tile").try_for_each(|tile| {
                let gid = first.saturating_add(tile.number("id")?);
                classes.extend(tile.class().map(|class| (gid, class.to_owned())));
                Ok::<_, DataError>(())
            })
        };
        if entry.text("source").is_some() {
            let (path, bytes) = entry.source(read)?;
            add(File::parse(&path, &bytes)?.root("tileset")?)?;
        } else {
            add(entry)?;
        }
    }
    Ok(classes)
}

fn is_visible(element: Element<'_>) -> bool {
    element.text("visible") != Some("0")
}

/// The layers from the bottom up, whatever groups they are in.
fn visible_layers(root: Element<'_>) -> Vec<Element<'_>> {
    let (mut layers, mut pending) = (Vec::new(), vec![root]);
    while let Some(element) = pending.pop() {
        if element.is("map") || element.is("group") {
            pending.extend(element.children().rev().filter(|&child| is_visible(child)));
        } else if element.is("layer") || element.is("objectgroup") {
            layers.push(element);
        }
    }
    layers
}

struct Drawing<'a> {
    root: Element<'a>,
    width: usize,
    classes: BTreeMap<u32, String>,
    kinds: Vec<Option<Kind>>,
}

impl<'a> Drawing<'a> {
    fn paint_layer(&mut self, layer: Element<'_>) -> Result<(), DataError> {
        let data = layer.all("data").next().filter(|data| data.text("encoding") == Some("csv"));
        let data = data.ok_or_else(|| layer.invalid("set the tile layer format to CSV, in the map's properties"))?;
        let cells = data.node.text().unwrap_or("").split(',').map(str::trim);
        let (found, needed) = (cells.clone().count(), self.kinds.len());
        if found != needed {
            return Err(data.invalid(format!("the layer has {found} tiles, and the map {needed}")));
        }
        cells.enumerate().try_for_each(|(index, cell)| {
            self.paint(layer, index, cell.parse().map_err(|_| data.invalid(format!("{} is not a tile", quoted(cell))))?)
        })
    }

    /// Paints an object that shows a tile, and returns one that is a mark, with its symbol and its tile.
    fn paint_object(&mut self, object: Element<'a>) -> Result<Option<(Element<'a>, char, usize)>, DataError> {
        let gid: Option<u32> = object.optional("gid")?;
        let symbol = object.text("name").and_then(|name| name.parse().ok()).filter(char::is_ascii_alphanumeric);
        if gid.is_none() && symbol.is_none() {
            return Ok(None);
        }
        // An object that shows a tile is placed by its bottom, and any other by its top.
        let middle = |at, size, tile, sign: f64, tiles: usize| {
            let pixels = object.number::<f64>(at)? + sign * object.optional::<f64>(size)?.unwrap_or(0.0) / 2.0;
            let index = pixels / self.root.number::<f64>(tile)?;
            (0.0..tiles as f64)
                .contains(&index)
                .then_some(index as usize)
                .ok_or_else(|| object.invalid("it lies off the map"))
        };
        let row =
            middle("y", "height", "tileheight", if gid.is_some() { -1.0 } else { 1.0 }, self.kinds.len() / self.width)?;
        let index = row * self.width + middle("x", "width", "tilewidth", 1.0, self.width)?;
        self.paint(object, index, gid.unwrap_or(0))?;
        Ok(symbol.map(|symbol| (object, symbol, index)))
    }

    fn paint(&mut self, source: Element<'_>, index: usize, gid: u32) -> Result<(), DataError> {
        if gid & ID_BITS != 0 {
            let class = self.classes.get(&(gid & ID_BITS));
            let class = class.ok_or_else(|| "its tile has no class; give it one, such as wall or floor".to_owned());
            let place = |problem| {
                source.invalid(format!("at {}, {} of the map, {problem}", index % self.width, index / self.width))
            };
            self.kinds[index] = Some(class.and_then(|class| draft::kind(class)).map_err(place)?);
        }
        Ok(())
    }
}
