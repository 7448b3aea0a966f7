//! The external tileset of exported maps.

use std::collections::BTreeMap;
use std::io;

use super::MAX_FILE_BYTES;
use super::image::{Image, MAX_PIXELS, tile_side};
use super::look::Look;
use super::xml::{Element, File, Path};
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
        let (width, source) = (COLUMNS * side, Path(image_path));
        let text = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="{side}" tileheight="{side}" tilecount="0" columns="{COLUMNS}">
 <image source="{source}" width="{width}" height="0"/>
</tileset>
"#
        );
        let (image, image_path) = (Image { width, pixels: Vec::new() }, image_path.to_owned());
        let mut tileset = Self { text, image, image_path, side, ids: BTreeMap::new(), is_changed: true };
        let terrain = Terrain::new(0, themes.clone());
        let biomes: Vec<_> = (0..themes.len()).map(|index| themes.biome_at(index)).collect();
        let specimens = biomes.iter().flat_map(|biome| specimens(&terrain, biome));
        tileset.add(specimens).expect("the most themes at the largest size take half of the limit");
        tileset
    }

    /// Reads one that was written before, and perhaps edited since.
    pub fn read(text: &[u8], mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Self, DataError> {
        let file = File::parse("", text)?;
        let root = file.root("tileset")?;
        let (side, element) = (tile_side(root)?, image_of(root)?);
        let mut image_path = String::new();
        let image = Image::read(element, &mut |path| read(path).inspect(|_| image_path = path.into()))?;
        let has_gaps = ["margin", "spacing"].into_iter().any(|name| root.text(name).is_some_and(|gap| gap != "0"));
        let count = root.number::<usize>("tilecount")?;
        if has_gaps
            || root.number::<usize>("columns")?.checked_mul(side) != Some(image.width)
            || !image.height().is_multiple_of(side)
            || count > image.pixels.len() / side.pow(2)
        {
            return Err(element.invalid("the image must be as large as the tiles are, with no margin or spacing"));
        }
        let mut ids = BTreeMap::new();
        for tile in root.all("tile") {
            let id = tile.number::<usize>("id")?;
            if id >= image.pixels.len() / side.pow(2) {
                return Err(tile.invalid("the tile lies outside the image"));
            }
            // Tiles of other classes are the maker's own.
            if let Ok(Some(look)) = Look::read(tile) {
                ids.entry(look).or_insert(id);
            }
        }
        let text = root.node.document().input_text().to_owned();
        Ok(Self { text, image, image_path, side, ids, is_changed: false })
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
        let (side, width, mut ids) = (self.side, self.image.width, self.ids.clone());
        let (first, columns) = (self.image.pixels.len() / side.pow(2), width / side);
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
        self.text = grown(&self.text, count, count / columns * side, &elements)?;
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

fn image_of(root: Element<'_>) -> Result<Element<'_>, DataError> {
    root.all("image").next().ok_or_else(|| root.invalid("it must have one image for all its tiles"))
}

/// The text of a tileset with more tiles, and not another byte changed.
fn grown(text: &str, count: usize, height: usize, elements: &str) -> Result<String, DataError> {
    let file = File::parse("", text.as_bytes())?;
    let root = file.root("tileset")?;
    let end = text[..root.node.range().end].rfind("</").expect("it has an image, so it has an end tag");
    let mut grown = [&text[..end], elements, &text[end..]].concat();
    // From the last to the first, so that no edit moves the place of the next.
    for (element, name, value) in [(image_of(root)?, "height", height), (root, "tilecount", count)] {
        if let Some(attribute) = element.node.attribute_node(name) {
            grown.replace_range(attribute.range_value(), &value.to_string());
        }
    }
    Ok(grown)
}

/// A tile of each look that a theme has, some of them many times.
fn specimens<'a>(terrain: &'a Terrain, biome: &'a Biome) -> impl Iterator<Item = Tile<'a>> {
    let tile = move |kind, grain| terrain.tile(Position::ORIGIN, Sample::of_grain(grain), Some(biome)).with_kind(kind);
    let plain = [Kind::Floor, Kind::Rock, Kind::Wall, Kind::Pool, Kind::Flora].map(|kind| tile(kind, 0));
    let deposits =
        [Kind::Ore, Kind::Item].into_iter().flat_map(move |kind| (0..=u8::MAX).map(move |grain| tile(kind, grain)));
    plain.into_iter().chain([tile(Kind::Rock, 0).dug()]).chain(deposits)
}
