//! A scene as a Tiled map.

use std::fmt::{self, Display, Formatter};

use rustc_hash::FxHashMap;

use super::SharedTileset;
use super::look::Look;
use super::xml::{PathAttribute, property};
use crate::Position;
use crate::terrain::{Kind, Scene, Site};
use crate::theme::DataError;

impl SharedTileset {
    /// The `.tmx` file of a scene, which names this tileset as `tileset_path`. The tileset gains any looks that it lacks.
    ///
    /// The layer `terrain` has every tile that is known. The layers `ore`, `items` and `structures` have an object for
    /// each of those, and the last has one for each tile that a structure marks with a letter or a digit.
    pub fn map(&mut self, scene: &Scene, tileset_path: &str) -> Result<String, DataError> {
        // Looks are slow to compare, so each is worked out once in a region.
        let (mut known, mut specimens) = (FxHashMap::default(), Vec::new());
        let indices = scene.tiles().map(|tile| {
            let biome = tile.biome()?;
            let name = tile.deposit().map(|deposit| deposit.name());
            Some(*known.entry((tile.region(), tile.kind(), name, tile.is_dug())).or_insert_with(|| {
                specimens.push((tile, biome));
                specimens.len() as u32 - 1
            }))
        });
        let indices: Vec<_> = indices.collect();
        self.add(specimens.iter().map(|&(tile, _)| tile))?;
        let ids: Vec<_> =
            specimens.into_iter().map(|(tile, biome)| self.id(&Look::of(tile, biome)) as u32 + 1).collect();
        let gids = indices.into_iter().map(|index| index.map_or(0, |index| ids[index as usize])).collect();
        Ok(MapFile { scene, sites: scene.sites().collect(), tileset_path, side: self.side() as i64, gids }.to_string())
    }
}

struct MapFile<'a> {
    scene: &'a Scene,
    sites: Vec<Site>,
    tileset_path: &'a str,
    side: i64,
    /// For each tile of the scene, its id in the tileset plus 1, or 0 where it is unknown.
    gids: Vec<u32>,
}

impl MapFile<'_> {
    /// The attributes of an object that covers `width` × `height` tiles, and is placed by the top left corner of `at`.
    fn place(&self, at: Position, rows_down: i64, (width, height): (u32, u32)) -> String {
        let corner = self.scene.area().min();
        let side = self.side;
        let (x, y) = ((at.x - corner.x) * side, (at.y - corner.y + rows_down) * side);
        format!(r#"x="{x}" y="{y}" width="{}" height="{}""#, i64::from(width) * side, i64::from(height) * side)
    }

    fn deposits(&self, kind: Kind) -> Vec<String> {
        let tiles = self.scene.tiles().zip(&self.gids).filter(|(tile, _)| tile.kind() == kind);
        let objects = tiles.filter_map(|(tile, gid)| {
            // Tiled places an object that shows a tile by its bottom left corner.
            let place = self.place(tile.position(), 1, (1, 1));
            Some(format!(r#"name="{}" type="{kind}" gid="{gid}" {place}"#, tile.deposit()?.name()))
        });
        objects.collect()
    }

    fn structures(&self) -> Vec<String> {
        let sites = self.sites.iter().map(|site| {
            let structure = site.structure();
            let place = self.place(site.area().min(), 0, (structure.width(), structure.height()));
            format!(r#"name="{}" type="structure" {place}"#, structure.name())
        });
        let marks = self.scene.tiles().filter_map(|tile| {
            let symbol = tile.symbol().filter(char::is_ascii_alphanumeric)?;
            Some(format!(r#"name="{symbol}" type="mark" {}"#, self.place(tile.position(), 0, (1, 1))))
        });
        sites.chain(marks).collect()
    }
}

impl Display for MapFile<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let layers = [
            ("ore", self.deposits(Kind::Ore)),
            ("items", self.deposits(Kind::Item)),
            ("structures", self.structures()),
        ];
        let next_object = 1 + layers.iter().map(|(_, objects)| objects.len()).sum::<usize>();
        let corner = self.scene.area().min();
        let side = self.side;
        let size = format!(r#"width="{}" height="{}""#, self.scene.width(), self.scene.height());

        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(
            f,
            r#"<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{side}""#
        )?;
        writeln!(f, r#" tileheight="{side}" infinite="0" nextlayerid="5" nextobjectid="{next_object}">"#)?;
        let origin = [property("seed", self.scene.seed()), property("x", corner.x), property("y", corner.y)].concat();
        writeln!(f, " <properties>{origin}</properties>")?;
        writeln!(f, r#" <tileset firstgid="1" source="{}"/>"#, PathAttribute(self.tileset_path))?;

        write!(f, r#" <layer id="1" name="terrain" {size}><data encoding="csv">"#)?;
        for (index, gid) in self.gids.iter().enumerate() {
            let (comma, new_line) =
                (if index > 0 { "," } else { "" }, if index % self.scene.width() == 0 { "\n" } else { "" });
            write!(f, "{comma}{new_line}{gid}")?;
        }
        writeln!(f, "\n</data></layer>")?;

        let mut ids = 1..;
        for ((name, objects), layer) in layers.into_iter().zip(2..) {
            writeln!(f, r#" <objectgroup id="{layer}" name="{name}">"#)?;
            objects
                .iter()
                .zip(&mut ids)
                .try_for_each(|(object, id)| writeln!(f, r#"  <object id="{id}" {object}/>"#))?;
            writeln!(f, " </objectgroup>")?;
        }
        writeln!(f, "</map>")
    }
}
