//! A region as a map for the Tiled editor: a TMX file with one layer, and the image of its tileset.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};
use std::path::Path;

use anyhow::{Context, ensure};
use tile_world::picture;
use tile_world::terrain::{ART_SIDE, Scene, Tile};

use crate::system::files;
use crate::terminal::output;

/// Screen pixels to a pixel of art, which gives the 16-pixel tiles that most tilesets have.
const ZOOM: usize = 2;
const TILE_PIXELS: usize = ART_SIDE * ZOOM;

struct Map<'a> {
    scene: &'a Scene,
    seed: u64,
    image_name: &'a str,
    /// One tile of each look that the scene has.
    tileset: Vec<Tile<'a>>,
    /// For each tile of the scene, its place in the tileset from 1, or 0 where it is unknown.
    ids: Vec<u32>,
}

pub fn write(path: &Path, scene: &Scene, seed: u64) -> anyhow::Result<()> {
    ensure!(path != "-", "a Tiled map is two files, so it needs a name: give -o MAP.tmx");
    let image_path = path.with_extension("tileset.png");
    let image_name =
        image_path.file_name().and_then(|name| name.to_str()).filter(|name| !name.contains(char::is_control));
    let map = Map::new(scene, seed, image_name.context("the map's name must be plain Unicode text")?);
    // The image first, so that there is never a map without one.
    files::write(&image_path, &picture::tileset(map.grid(), ZOOM, map.tileset.iter().map(|tile| tile.art()))?)?;
    files::write(path, map.to_string().as_bytes())?;
    output::note(format_args!("wrote {} and {}", path.display(), image_path.display()));
    Ok(())
}

impl<'a> Map<'a> {
    fn new(scene: &'a Scene, seed: u64, image_name: &'a str) -> Self {
        let (mut tileset, mut known) = (Vec::new(), HashMap::new());
        let ids = scene.tiles().map(|tile| {
            let Some(biome) = tile.biome() else { return 0 };
            let look =
                (biome.theme().name(), biome.style(), tile.kind(), tile.deposit().map(|d| d.name()), tile.is_dug());
            *known.entry(look).or_insert_with(|| {
                tileset.push(tile);
                tileset.len() as u32
            })
        });
        let ids = ids.collect();
        Self { scene, seed, image_name, tileset, ids }
    }

    /// The columns and rows of the tileset, which is about square.
    fn grid(&self) -> (usize, usize) {
        let columns = self.tileset.len().isqrt() + 1;
        (columns, self.tileset.len().div_ceil(columns).max(1))
    }
}

impl Display for Map<'_> {
    /// The names of themes, ores and items hold nothing that XML would obey. The name of the image may.
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (corner, (columns, rows)) = (self.scene.area().min(), self.grid());
        let size = format!(r#"width="{}" height="{}""#, self.scene.width(), self.scene.height());
        let tile_size = format!(r#"tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}""#);
        let property = |name: &str, value: &dyn Display| format!(r#"<property name="{name}" value="{value}"/>"#);

        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(f, r#"<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} {tile_size}"#)?;
        writeln!(f, r#" infinite="0" nextlayerid="2" nextobjectid="1">"#)?;
        let origin = [property("seed", &self.seed), property("x", &corner.x), property("y", &corner.y)].concat();
        writeln!(f, " <properties>{origin}</properties>")?;

        let count = columns * rows;
        writeln!(f, r#" <tileset firstgid="1" name="terrain" {tile_size} tilecount="{count}" columns="{columns}">"#)?;
        let source = self.image_name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        writeln!(
            f,
            r#"  <image source="{source}" width="{}" height="{}"/>"#,
            columns * TILE_PIXELS,
            rows * TILE_PIXELS
        )?;
        for (id, tile) in self.tileset.iter().enumerate() {
            let theme = tile.biome().map(|biome| property("theme", &biome.theme().name())).unwrap_or_default();
            let name = tile.deposit().map(|deposit| property("name", &deposit.name())).unwrap_or_default();
            let solid = format!(r#"<property name="solid" type="bool" value="{}"/>"#, tile.kind().is_solid());
            writeln!(
                f,
                r#"  <tile id="{id}" type="{}"><properties>{theme}{name}{solid}</properties></tile>"#,
                tile.kind()
            )?;
        }
        writeln!(f, " </tileset>")?;

        write!(f, r#" <layer id="1" name="terrain" {size}><data encoding="csv">"#)?;
        for (index, id) in self.ids.iter().enumerate() {
            let (comma, new_line) =
                (if index > 0 { "," } else { "" }, if index % self.scene.width() == 0 { "\n" } else { "" });
            write!(f, "{comma}{new_line}{id}")?;
        }
        writeln!(f, "\n</data></layer>\n</map>")
    }
}
