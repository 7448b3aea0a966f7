//! The external tileset of exported maps.

use std::collections::BTreeMap;
use std::io;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, Writer};

use super::MAX_FILE_BYTES;
use super::image::{Image, MAX_PIXELS, tile_side};
use super::load::{self, ReadFile, UNNAMED};
use super::look::Look;
use super::xml::PathAttribute;
use crate::Position;
use crate::terrain::{Kind, Sample, Terrain, Tile};
use crate::theme::{Biome, DataError, Themes};

/// The side that most tilesets have.
const USUAL_SIDE: u32 = 16;
const COLUMNS: usize = 16;

/// One tileset for any number of maps, whose ids never shift.
///
/// A new one has each look of each theme, in an order that depends on the themes alone. After that it only grows: a look
/// that it lacks, such as a bred variant's, goes in a new row at its end. All that is in it stays as it is, so it can be
/// painted over, and given animations or properties in Tiled.
#[derive(Clone, Debug)]
pub struct SharedTileset {
    text: String,
    image: Image,
    image_path: String,
    side: usize,
    ids: BTreeMap<Look, usize>,
    is_changed: bool,
}

impl SharedTileset {
    /// A new tileset, whose text will name its image as `image_path`. Its tiles are 16 pixels a side, or as large as those
    /// of any theme's own tileset.
    pub fn new(themes: &Themes, image_path: &str) -> Self {
        let side = themes.iter().filter_map(|theme| Some(theme.tileset()?.side())).fold(USUAL_SIDE, u32::max) as usize;
        let width = COLUMNS * side;
        let source = PathAttribute(image_path);
        let text = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="{side}" tileheight="{side}" tilecount="0" columns="{COLUMNS}">
 <image source="{source}" width="{width}" height="0"/>
</tileset>
"#
        );
        let image = Image { width, pixels: Vec::new() };
        let image_path = image_path.to_owned();
        let mut tileset = Self { text, image, image_path, side, ids: BTreeMap::new(), is_changed: true };
        let terrain = Terrain::new(0, themes.clone());
        let biomes: Vec<_> = (0..themes.len()).map(|index| themes.biome_at(index)).collect();
        let specimens = biomes.iter().flat_map(|biome| specimens(&terrain, biome));
        tileset.add(specimens).expect("the most themes at the largest size take half of the limit");
        tileset
    }

    /// Reads one that was written before, and perhaps edited since.
    pub fn read(text: &str, mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Self, DataError> {
        let source = load::tileset(text, UNNAMED, &mut read)?;
        Self::from_tiled(&source, text, &mut read).map_err(|problem| load::invalid(UNNAMED, problem))
    }

    fn from_tiled(source: &tiled::Tileset, text: &str, read: &mut ReadFile<'_>) -> Result<Self, String> {
        let side = tile_side(source.tile_width, source.tile_height)?;
        let named = source.image.as_ref().ok_or("it must have one image for all its tiles")?;
        let image = Image::read(named, read)?;
        // In an image of another width, every id after the first row would show another picture.
        let has_changed_width = named.width != 0 && named.width as usize != image.width;
        let is_whole_tiles = image.width.is_multiple_of(side) && image.height().is_multiple_of(side);
        if source.margin != 0 || source.spacing != 0 || has_changed_width || !is_whole_tiles {
            return Err("the image must be as large as the tiles are, with no margin or spacing".into());
        }
        let mut tiles: Vec<_> = source.tiles().collect();
        tiles.sort_unstable_by_key(|&(id, _)| id);
        let mut ids = BTreeMap::new();
        for (id, tile) in tiles {
            if id as usize >= image.pixels.len() / side.pow(2) {
                return Err(format!("tile {id} lies outside the image"));
            }
            if let Some(look) = Look::read(&tile) {
                ids.entry(look).or_insert(id as usize);
            }
        }
        Ok(Self { text: text.to_owned(), image, image_path: load::name(&named.source), side, ids, is_changed: false })
    }

    /// Whether it is new or has grown, so that its image and its text must be written: in that order, and before its maps.
    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// The `.tsx` file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The PNG file.
    pub fn image(&self) -> Vec<u8> {
        self.image.encode()
    }

    /// Where the text says that the image is.
    pub fn image_path(&self) -> &str {
        &self.image_path
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn id(&self, look: &Look) -> usize {
        self.ids[look]
    }

    /// Adds the looks of those tiles that it lacks, in new rows: a cell that is empty to us may be the maker's.
    pub(super) fn add<'a>(&mut self, tiles: impl Iterator<Item = Tile<'a>>) -> Result<(), DataError> {
        let side = self.side;
        let width = self.image.width;
        let mut ids = self.ids.clone();
        let first = self.image.pixels.len() / side.pow(2);
        let columns = width / side;
        let (mut new, mut elements) = (Vec::new(), String::new());
        for (tile, biome) in tiles.filter_map(|tile| Some((tile, tile.biome()?))) {
            ids.entry(Look::of(tile, biome)).or_insert_with_key(|look| {
                look.write(first + new.len(), &mut elements);
                new.push(tile);
                first + new.len() - 1
            });
        }
        if new.is_empty() {
            return Ok(());
        }
        let count = (first + new.len()).next_multiple_of(columns);
        if count * side.pow(2) > MAX_PIXELS || self.text.len() + elements.len() > MAX_FILE_BYTES - 100 {
            return Err(DataError::invalid("the tileset", format!("{count} tiles are too many for it; start another")));
        }
        self.text = grown(&self.text, count, count / columns * side, &elements)
            .map_err(|error| load::invalid(UNNAMED, error.to_string()))?;
        self.image.pixels.resize(count * side.pow(2), [0; 4]);
        for (tile, id) in new.into_iter().zip(first..) {
            let corner = id / columns * side * width + id % columns * side;
            for (index, colour) in tile.pixels(side).into_iter().enumerate() {
                let [red, green, blue] = colour.0;
                self.image.pixels[corner + index / side * width + index % side] = [red, green, blue, u8::MAX];
            }
        }
        self.ids = ids;
        self.is_changed = true;
        Ok(())
    }
}

/// The text of a tileset with more tiles at its end, and with its new count and height. All else is copied.
fn grown(text: &str, count: usize, height: usize, elements: &str) -> quick_xml::Result<String> {
    let mut reader = Reader::from_str(text);
    let mut writer = Writer::new(Vec::new());
    let mut depth = 0;
    loop {
        let mut event = reader.read_event()?;
        match &mut event {
            Event::Start(tag) if depth == 0 => set_attribute(tag, "tilecount", count)?,
            Event::Start(tag) | Event::Empty(tag) if depth == 1 && tag.name().as_ref() == b"image" => {
                set_attribute(tag, "height", height)?;
            }
            Event::End(_) if depth == 1 => writer.get_mut().extend(elements.as_bytes()),
            Event::Eof => return Ok(String::from_utf8_lossy(writer.get_ref()).into_owned()),
            _ => {}
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        writer.write_event(event)?;
    }
}

fn set_attribute(tag: &mut BytesStart<'_>, key: &str, value: usize) -> quick_xml::Result<()> {
    let old = tag.to_owned();
    tag.clear_attributes();
    for attribute in old.attributes().with_checks(false) {
        let attribute = attribute?;
        let name = String::from_utf8_lossy(attribute.key.as_ref());
        let text = if name == key { value.to_string().into() } else { attribute.unescape_value()? };
        tag.push_attribute((&*name, &*text));
    }
    Ok(())
}

/// A tile of each look that a theme has, some of them many times.
fn specimens<'a>(terrain: &'a Terrain, biome: &'a Biome) -> impl Iterator<Item = Tile<'a>> {
    let tile = move |kind, grain| terrain.tile(Position::ORIGIN, Sample::of_grain(grain), Some(biome)).with_kind(kind);
    let plain = [Kind::Floor, Kind::Rock, Kind::Wall, Kind::Pool, Kind::Flora].map(|kind| tile(kind, 0));
    let deposits =
        [Kind::Ore, Kind::Item].into_iter().flat_map(move |kind| (0..=u8::MAX).map(move |grain| tile(kind, grain)));
    plain.into_iter().chain([tile(Kind::Rock, 0).dug()]).chain(deposits)
}
