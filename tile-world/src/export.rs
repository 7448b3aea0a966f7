//! A region as CSV or JSON, for other tools.

use serde::{Serialize, Serializer};

use crate::terrain::{GENERATOR_VERSION, Kind, Scene, Tile};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Export<'a> {
    format: u32,
    generator: u16,
    /// A string, as are `x` and `y`: many readers would round a number past 2⁵³.
    seed: String,
    x: String,
    y: String,
    width: usize,
    height: usize,
    kinds: Rows<'a, Kind>,
    themes: Rows<'a, Option<&'a str>>,
    deposits: Vec<ExportedDeposit<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    structures: Vec<ExportedSite>,
}

#[derive(Serialize)]
struct ExportedDeposit<'a> {
    column: usize,
    row: usize,
    name: &'a str,
}

/// A site, whose top left tile may lie outside the export.
#[derive(Serialize)]
struct ExportedSite {
    column: i64,
    row: i64,
    width: u32,
    height: u32,
    name: String,
}

/// One fact about each tile, written a row at a time.
struct Rows<'a, T>(&'a Scene, fn(Tile<'a>) -> T);

impl<T: Serialize> Serialize for Rows<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(|row| row.map(self.1).collect::<Vec<_>>()))
    }
}

/// A line of tile kinds for each row. No kind needs quoting.
pub fn csv(scene: &Scene) -> String {
    scene.rows().map(|row| row.map(|tile| tile.kind().name()).collect::<Vec<_>>().join(",") + "\n").collect()
}

/// The kinds, the theme of each tile, and the name of each ore, item and structure, as a line of JSON.
pub fn json(scene: &Scene) -> Vec<u8> {
    let width = scene.width();
    let corner = scene.area().min();
    let deposits = scene.tiles().enumerate().filter_map(|(index, tile)| {
        Some(ExportedDeposit { column: index % width, row: index / width, name: tile.deposit()?.name() })
    });
    let structures = scene.sites().map(|site| ExportedSite {
        column: site.area().min().x - corner.x,
        row: site.area().min().y - corner.y,
        width: site.structure().width(),
        height: site.structure().height(),
        name: site.structure().name().into(),
    });
    let mut bytes = serde_json::to_vec(&Export {
        format: FORMAT,
        generator: GENERATOR_VERSION,
        seed: scene.seed().to_string(),
        x: corner.x.to_string(),
        y: corner.y.to_string(),
        width,
        height: scene.height(),
        kinds: Rows(scene, Tile::kind),
        themes: Rows(scene, |tile| Some(tile.biome()?.theme().name())),
        deposits: deposits.collect(),
        structures: structures.collect(),
    })
    .expect("it holds only text, numbers and lists");
    bytes.push(b'\n');
    bytes
}
