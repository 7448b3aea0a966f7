//! Reduces a Tiled file to the parts that we use, within limits, before the `tiled` crate parses it.
//!
//! The crate trusts its input. It allocates whatever a `tilecount` or a compressed layer asks for, recurses without limit
//! through groups and templates, and panics on a layer that is too short. It also refuses some files that Tiled opens: those
//! with XML layers, with an unset colour property, or without attributes that old versions did not write.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::layer_data::LayerData;
use super::{MAX_FILE_BYTES, look, structure};
use crate::terrain::structure::draft::quoted;

/// Elements within elements. Only groups nest deeply.
const MAX_DEPTH: usize = 64;
/// The limits from here on are for a map together with all the files that it names.
const MAX_BYTES: usize = 4 * MAX_FILE_BYTES;
/// Room for the largest tileset that we write, where a tile has five elements.
const MAX_ELEMENTS: usize = 400_000;
/// The crate searches a map's tilesets for every cell.
const MAX_TILESETS: usize = 256;
/// About 300 layers of the largest structure. The crate takes 16 bytes for each.
const MAX_CELLS: u64 = 1 << 21;
/// The crate stores an infinite layer in squares of this side, so a layer counts as this much wider and higher.
const CHUNK_SIDE: u64 = 16;
/// Keeps a chunk's far corner within the crate's 32-bit numbers.
const MAX_CHUNK_OFFSET: u32 = 1 << 30;
/// A template's name and class are copied to each of its objects. Those that mean something to us are shorter than this.
const MAX_LABEL_CHARS: usize = 40;

/// How much of each limit has been used.
#[derive(Default)]
pub(super) struct Totals {
    bytes: usize,
    elements: usize,
    tilesets: usize,
    cells: u64,
}

/// The attributes that we use of an element, or `None` if we do not use the element.
fn used_attributes(parent: &str, name: &str) -> Option<&'static [&'static str]> {
    Some(match (parent, name) {
        ("", "map") => &["orientation", "renderorder", "infinite", "width", "height", "tilewidth", "tileheight"],
        ("" | "map" | "template", "tileset") => &[
            "firstgid",
            "source",
            "name",
            "tilewidth",
            "tileheight",
            "margin",
            "spacing",
            "objectalignment",
            "tilerendersize",
            "fillmode",
        ],
        ("tileset", "tileoffset") => &["x", "y"],
        ("tileset", "tile") => &["id", "type", "x", "y", "width", "height"],
        ("tileset" | "tile", "image") => &["source", "trans", "width", "height"],
        ("map" | "group", "layer") => {
            &["name", "visible", "opacity", "offsetx", "offsety", "x", "y", "width", "height"]
        }
        ("map" | "group", "group" | "objectgroup") => {
            &["name", "visible", "opacity", "offsetx", "offsety", "draworder"]
        }
        ("layer", "data") => &["encoding", "compression"],
        ("data", "chunk") => &["x", "y", "width", "height"],
        ("data" | "chunk", "tile") => &["gid"],
        ("objectgroup" | "template", "object") => {
            &["id", "name", "type", "gid", "template", "visible", "opacity", "x", "y", "width", "height", "rotation"]
        }
        ("", "template") | ("map" | "tile", "properties") => &[],
        ("properties", "property") => &["name", "value"],
        _ => return None,
    })
}

/// Returns the file's XML with only what we use, every property as a string, and every layer as CSV of the right length.
pub(super) fn apply(text: &str, totals: &mut Totals) -> Result<String, String> {
    totals.bytes += text.len();
    if totals.bytes > MAX_BYTES {
        return Err(format!("with the files that it names, it is over the limit of {} MiB", MAX_BYTES >> 20));
    }
    let mut reader = Reader::from_str(text);
    reader.expand_empty_elements(true);
    let mut filter = Filter { totals, open: Vec::new(), output: String::new(), data: None, least_gid: u32::MAX };
    match filter.run(&mut reader) {
        Ok(()) => Ok(filter.output),
        Err(problem) => {
            let line = 1 + text.bytes().take(reader.buffer_position()).filter(|&byte| byte == b'\n').count();
            Err(format!("line {line}: {problem}"))
        }
    }
}

fn not_xml(error: impl std::fmt::Display) -> String {
    format!("it is not the XML of a Tiled file: {error}")
}

struct Element {
    name: String,
    attributes: BTreeMap<&'static str, String>,
}

impl Element {
    /// Returns `None` for one that we do not use.
    fn read(start: &BytesStart<'_>, parent: &str) -> Result<Option<Self>, String> {
        let name = String::from_utf8_lossy(start.name().as_ref()).into_owned();
        let Some(used) = used_attributes(parent, &name) else { return Ok(None) };
        let mut attributes = BTreeMap::new();
        // The check for repeated attributes takes quadratic time.
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(not_xml)?;
            // Tiled 1.9 alone wrote `class` for `type`.
            let key = if attribute.key.as_ref() == b"class" { b"type" } else { attribute.key.as_ref() };
            if let Some(&key) = used.iter().find(|used| used.as_bytes() == key) {
                attributes.insert(key, attribute.unescape_value().map_err(not_xml)?.into_owned());
            }
        }
        Ok(Some(Self { name, attributes }))
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    fn number<N: FromStr>(&self, key: &str) -> Result<N, String> {
        let text = self.get(key).ok_or_else(|| format!("the {} has no {key}", self.name))?;
        text.parse().map_err(|_| format!("{key} is {}, which is not a number that it can be", quoted(text)))
    }

    fn is_tileset_reference(&self) -> bool {
        self.name == "tileset" && self.get("source").is_some()
    }

    fn set(&mut self, key: &'static str, value: &str) {
        self.attributes.insert(key, value.to_owned());
    }

    fn set_default(&mut self, key: &'static str, value: &str) {
        self.attributes.entry(key).or_insert_with(|| value.to_owned());
    }
}

struct Filter<'a> {
    totals: &'a mut Totals,
    /// The elements that have begun and not ended, from the root down.
    open: Vec<Element>,
    output: String,
    /// The cells of the layer or chunk that is open.
    data: Option<LayerData>,
    /// The first tile number of the map's tilesets. The crate would take a lower one for an empty cell.
    least_gid: u32,
}

impl Filter<'_> {
    fn run(&mut self, reader: &mut Reader<&[u8]>) -> Result<(), String> {
        loop {
            match reader.read_event().map_err(not_xml)? {
                Event::Start(start) => match Element::read(&start, self.ancestor(0))? {
                    Some(element) if self.is_ours(&element) => self.begin(element)?,
                    _ if self.open.is_empty() => return Err(not_xml("it has no map, tileset or template")),
                    _ => _ = reader.read_to_end(start.name()).map_err(not_xml)?,
                },
                Event::Text(text) => self.text(&text.unescape().map_err(not_xml)?)?,
                Event::CData(text) => self.text(&String::from_utf8_lossy(&text))?,
                Event::End(_) => {
                    self.end()?;
                    if self.open.is_empty() {
                        return Ok(());
                    }
                }
                Event::Eof if self.open.is_empty() => return Err(not_xml("save it as .tmx, .tsx or .tx")),
                Event::Eof => return Err(not_xml("it is cut short")),
                _ => {}
            }
        }
    }

    /// The name of an open element: the innermost for 0.
    fn ancestor(&self, steps_up: usize) -> &str {
        self.open.iter().rev().nth(steps_up).map_or("", |element| &element.name)
    }

    /// Whether it is anything but a property of the game's own, or a part of a tileset that is in another file.
    fn is_ours(&self, element: &Element) -> bool {
        if self.open.last().is_some_and(Element::is_tileset_reference) {
            return false;
        }
        let ours: &[&str] = if self.ancestor(1) == "map" { &structure::SETTINGS } else { &look::PROPERTIES };
        element.name != "property" || element.get("name").is_some_and(|name| ours.contains(&name))
    }

    fn begin(&mut self, mut element: Element) -> Result<(), String> {
        if self.open.len() == MAX_DEPTH {
            return Err(format!("its groups are over the limit of {MAX_DEPTH} deep"));
        }
        if let (Some(data), "tile") = (&mut self.data, element.name.as_str()) {
            element.set_default("gid", "0");
            data.tiles.push(element.number("gid")?);
        } else {
            self.totals.elements += 1;
            if self.totals.elements > MAX_ELEMENTS {
                return Err(format!("it is over the limit of {MAX_ELEMENTS} layers, tiles, objects and properties"));
            }
        }
        match element.name.as_str() {
            "map" => element.set("version", "1.0"),
            "tileset" => self.prepare_tileset(&mut element)?,
            "tile" if self.ancestor(0) == "tileset" => _ = element.number::<u32>("id")?,
            "image" => {
                element.set_default("source", "");
                element.set_default("width", "0");
                element.set_default("height", "0");
            }
            "layer" => self.prepare_layer(&mut element)?,
            "data" | "chunk" => self.prepare_data(&element)?,
            "object" => self.prepare_object(&mut element)?,
            _ => {}
        }

        _ = write!(self.output, "<{}", element.name);
        if element.name == "data" {
            self.output += r#" encoding="csv""#;
        } else {
            for (key, value) in &element.attributes {
                _ = write!(self.output, r#" {key}="{}""#, escape(value));
            }
        }
        // The crate would take the end tag of a reference for the end of the map.
        self.output += if element.is_tileset_reference() { "/>" } else { ">" };
        self.open.push(element);
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), String> {
        if let Some(data) = &mut self.data {
            data.text.extend(text.split_ascii_whitespace());
        } else if self.ancestor(0) == "property" {
            self.output += &escape(text);
        } else if self.ancestor(0) == "data" && !text.trim().is_empty() {
            return Err("the map is infinite, so a layer's tiles must be in chunks".into());
        }
        Ok(())
    }

    fn end(&mut self) -> Result<(), String> {
        let element = self.open.pop().ok_or_else(|| not_xml("it begins with an end tag"))?;
        if matches!(element.name.as_str(), "data" | "chunk")
            && let Some(data) = self.data.take()
        {
            let mut separator = "";
            for gid in data.decode()? {
                _ = write!(self.output, "{separator}{}", self.check_gid(gid)?);
                separator = ",";
            }
        }
        if !element.is_tileset_reference() {
            _ = write!(self.output, "</{}>", element.name);
        }
        Ok(())
    }

    fn prepare_tileset(&mut self, tileset: &mut Element) -> Result<(), String> {
        self.totals.tilesets += 1;
        if self.totals.tilesets > MAX_TILESETS {
            return Err(format!("it is over the limit of {MAX_TILESETS} tilesets"));
        }
        if self.open.is_empty() {
            tileset.attributes.remove("source");
        } else {
            self.least_gid = self.least_gid.min(tileset.number("firstgid")?);
        }
        if tileset.is_tileset_reference() {
            return Ok(());
        }
        // Tiled counts the tiles and columns afresh from the image, and so do we.
        tileset.set("tilecount", "0");
        tileset.set("columns", "0");
        for key in ["tilewidth", "tileheight"] {
            tileset.set_default(key, self.root_attribute(key));
            tileset.number::<u32>(key)?;
        }
        Ok(())
    }

    fn prepare_layer(&self, layer: &mut Element) -> Result<(), String> {
        if ["x", "y"].iter().any(|key| layer.get(key).is_some_and(|tiles| tiles != "0")) {
            return Err("the layer has an x or a y, which is obsolete; give it an offset instead".into());
        }
        layer.set_default("width", self.root_attribute("width"));
        layer.set_default("height", self.root_attribute("height"));
        Ok(())
    }

    /// The cells are in `data` in a finite map, and in its chunks in an infinite one.
    fn prepare_data(&mut self, element: &Element) -> Result<(), String> {
        let is_infinite = self.root_attribute("infinite") == "1";
        let parent = self.open.last().expect("neither is a root");
        let (size, format) = match (element.name.as_str(), is_infinite) {
            ("data", true) => return Ok(()),
            ("data", false) => (parent, element),
            (_, true) => (element, parent),
            (_, false) => return Err("it has a chunk, and the map is not infinite".into()),
        };
        if is_infinite {
            for key in ["x", "y"] {
                if element.number::<i32>(key)?.unsigned_abs() > MAX_CHUNK_OFFSET {
                    return Err(format!("a chunk is over the limit of {MAX_CHUNK_OFFSET} tiles from the origin"));
                }
            }
        }
        let width = u64::from(size.number::<std::num::NonZeroU16>("width")?.get());
        let height = u64::from(size.number::<std::num::NonZeroU16>("height")?.get());
        self.totals.cells += (width + CHUNK_SIDE) * (height + CHUNK_SIDE);
        if self.totals.cells > MAX_CELLS {
            return Err(format!("its layers are over the limit of {MAX_CELLS} cells in all"));
        }
        self.data = Some(LayerData::new(format.get("encoding"), format.get("compression"), (width * height) as usize));
        Ok(())
    }

    fn prepare_object(&self, object: &mut Element) -> Result<(), String> {
        if self.ancestor(0) == "template" && object.get("template").is_some() {
            return Err("a template cannot use another template".into());
        }
        if object.get("gid").is_some() {
            let gid = self.check_gid(object.number("gid")?)?;
            object.set("gid", &gid.to_string());
        }
        for key in ["name", "type"] {
            if let Some(label) = object.attributes.get_mut(key) {
                *label = label.chars().take(MAX_LABEL_CHARS).collect();
            }
        }
        Ok(())
    }

    /// Returns a tile's number and its three flips, without the flag that turns a hexagon.
    fn check_gid(&self, gid: u32) -> Result<u32, String> {
        let number = gid & 0x0fff_ffff;
        if number != 0 && number < self.least_gid {
            return Err(format!("no tileset has tile number {number}"));
        }
        Ok(gid & !0x1000_0000)
    }

    fn root_attribute(&self, key: &str) -> &str {
        self.open.first().and_then(|root| root.get(key)).unwrap_or("0")
    }
}
