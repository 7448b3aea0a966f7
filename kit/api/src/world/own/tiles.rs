//! `tiles`, `edit`, `region` and `spawn`

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::terrain::{Kind, Ledger, Region, Site, Tile, Visibility};
use tile_world::theme::{Biome, Caves, Colour, Deposit, Flora, Texture};
use tile_world::{ChunkId, Position, Rect};

use super::State;
use crate::{Code, Error};

/// Positions are plain JSON numbers, so they stay well within those that a double holds exactly.
const MAX_COORDINATE: u64 = 1_000_000_000_000_000;
/// Nine chunks. No more than 256 regions reach into such a square, so a byte can number them.
const MAX_TILES_SIDE: u32 = 243;
/// They take about 60 MiB.
const MAX_EDITS: usize = 2_000_000;
/// A kind's number is its place here.
const KINDS: [Kind; 8] =
    [Kind::Unknown, Kind::Floor, Kind::Rock, Kind::Ore, Kind::Pool, Kind::Flora, Kind::Item, Kind::Wall];
/// The numbers from this one up mean whatever a game likes. Those below are kept for the terrain.
const FIRST_OWN_KIND: u8 = 16;

/// A tile's position. Neither number may be past 10¹⁵.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TilePosition {
    /// It grows to the east.
    pub x: i64,
    /// It grows to the south.
    pub y: i64,
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TileArea {
    /// Its left column.
    x: i64,
    /// Its top row.
    y: i64,
    /// Its columns.
    width: u32,
    /// Its rows.
    height: u32,
}

/// Asks for the tiles of a rectangle. It decides nothing.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TilesParams {
    /// No side may be over 243.
    area: TileArea,
    /// Whose visibility to give. Without one, every tile is in sight.
    player: Option<String>,
}

/// All of a rectangle of tiles but its arrays.
#[derive(Serialize, JsonSchema)]
pub(super) struct TilesHeader {
    /// The rectangle.
    area: TileArea,
    /// The regions that reach into it.
    regions: Vec<RegionInfo>,
    /// The structures that stand in its decided regions.
    sites: Vec<SiteInfo>,
}

/// One region, of about 27×27 tiles.
#[derive(Serialize, JsonSchema)]
pub(super) struct RegionInfo {
    /// Its place among the regions, such as `2,-1`, which names it permanently.
    id: String,
    /// Its theme, or null until it is decided.
    theme: Option<String>,
    /// Its own name, if its style was bred from the theme's.
    variant: Option<String>,
    /// How it looks and plays, or null until it is decided.
    style: Option<RegionStyle>,
    /// Its theme's ores, and then its items.
    deposits: Vec<DepositInfo>,
}

/// The keys of a region's style that its tiles do not show, as in a theme file.
#[derive(Serialize, JsonSchema)]
struct RegionStyle {
    /// Its colours.
    palette: RegionPalette,
    /// The pattern on rock and floor.
    #[schemars(with = "String")]
    texture: Texture,
    /// What grows.
    #[schemars(with = "String")]
    flora: Flora,
    /// The shape of the caves.
    #[schemars(with = "String")]
    caves: Caves,
    /// From 1 to 6.
    hardness: u8,
    /// From 3 to 12.
    light: u8,
}

/// A region's colours, as `#rrggbb`.
#[derive(Serialize, JsonSchema)]
struct RegionPalette {
    #[schemars(with = "String")]
    floor: Colour,
    #[schemars(with = "String")]
    rock: Colour,
    #[schemars(with = "String")]
    pool: Colour,
    #[schemars(with = "String")]
    flora: Colour,
}

/// An ore or an item.
#[derive(Serialize, JsonSchema)]
struct DepositInfo {
    /// Its name.
    name: String,
    /// Its colour, as `#rrggbb`.
    #[schemars(with = "String")]
    colour: Colour,
}

/// One place where a structure stands.
#[derive(Serialize, JsonSchema)]
struct SiteInfo {
    /// The structure's name.
    name: String,
    /// What its drawing covers.
    area: TileArea,
}

/// Changes tiles, all or none.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct EditParams {
    /// The changes, in order.
    edits: Vec<TileEdit>,
}

/// A change to one tile.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("required" = ["x", "y", "kind"]))]
struct TileEdit {
    /// Its column.
    x: i64,
    /// Its row.
    y: i64,
    /// A kind of the terrain, from 1 to 7, or one of your own, from 16 to 255. Null puts back what was generated.
    // It may not be left out, as JavaScript leaves out a misspelt constant: that would undo the tile.
    #[serde(deserialize_with = "Option::deserialize")]
    kind: Option<u8>,
}

impl State {
    /// The bytes are seven arrays, each with a byte for each tile, row by row. [`cells`] has their order.
    pub(super) fn tiles(&self, params: &TilesParams) -> Result<(TilesHeader, Vec<u8>), Error> {
        if params.area.width.max(params.area.height) > MAX_TILES_SIDE {
            return Err(Error::new(Code::TooLarge, format!("the area is past the limit of {MAX_TILES_SIDE} a side")));
        }
        let area = params.area.check()?;
        let explorer = match &params.player {
            Some(name) => Some(&self.player(name)?.explorer),
            None => None,
        };
        let scene = self.ledger.look(area)?;
        let mut edits = BTreeMap::new();
        for x in area.min().x..=area.max().x {
            edits.extend(self.edits.range(Position::new(x, area.min().y)..=Position::new(x, area.max().y)));
        }

        let count = scene.width() * scene.height();
        let mut arrays = vec![0; ARRAYS * count];
        let mut regions: Vec<Region> = Vec::new();
        for (index, tile) in scene.tiles().enumerate() {
            let region = regions.iter().rposition(|&known| known == tile.region()).unwrap_or_else(|| {
                regions.push(tile.region());
                regions.len() - 1
            });
            let visibility = explorer.map_or(Visibility::InSight, |explorer| explorer.visibility(tile.position()));
            let edit = edits.get(&tile.position()).map(|&&kind| kind);
            for (array, cell) in cells(tile.with_visibility(visibility), region as u8, edit).into_iter().enumerate() {
                arrays[array * count + index] = cell;
            }
        }
        let site = |site: Site| SiteInfo { name: site.structure().name().to_owned(), area: site.area().into() };
        let header = TilesHeader {
            area: params.area,
            regions: regions.into_iter().map(|region| RegionInfo::of(region, &self.ledger)).collect(),
            sites: scene.sites().map(site).collect(),
        };
        Ok((header, arrays))
    }

    /// Gives the chunks that hold the tiles.
    pub(super) fn edit(&mut self, params: EditParams) -> Result<Vec<TileArea>, Error> {
        let mut changes = BTreeMap::new();
        for TileEdit { x, y, kind } in params.edits {
            if let Some(kind) = kind {
                check_kind(kind).map_err(Error::bad_request)?;
            }
            changes.insert(TilePosition { x, y }.check()?, kind);
        }
        let added = changes.iter().filter(|(at, kind)| kind.is_some() && !self.edits.contains_key(at)).count();
        if added > MAX_EDITS.saturating_sub(self.edits.len()) {
            return Err(Error::new(Code::TooLarge, format!("a world can have at most {MAX_EDITS} edited tiles")));
        }
        let mut chunks = BTreeSet::new();
        for (at, kind) in changes {
            match kind {
                Some(kind) => self.edits.insert(at, kind),
                None => self.edits.remove(&at),
            };
            chunks.insert(ChunkId::containing(at));
        }
        Ok(chunks.into_iter().map(|chunk| chunk.area().into()).collect())
    }

    pub(super) fn region(&self, at: TilePosition) -> Result<RegionInfo, Error> {
        Ok(RegionInfo::of(self.ledger.region(at.check()?), &self.ledger))
    }

    pub(super) fn spawn(&self, near: TilePosition) -> Result<Option<TilePosition>, Error> {
        Ok(self.ledger.spawn(near.check()?).map(TilePosition::from))
    }
}

const ARRAYS: usize = 7;

/// A tile's byte in each array: its kind, region, deposit, symbol, grain, slipperiness and visibility.
fn cells(tile: Tile<'_>, region: u8, edit: Option<u8>) -> [u8; ARRAYS] {
    let kind = edit.unwrap_or_else(|| KINDS.iter().position(|&kind| kind == tile.kind()).unwrap_or(0) as u8);
    let tile = match edit {
        Some(kind) => tile.with_kind(KINDS.get(usize::from(kind)).copied().unwrap_or(Kind::Floor)),
        None => tile,
    };
    let deposit = match (tile.biome(), tile.deposit()) {
        (Some(biome), Some(own)) => deposits(biome).position(|row| std::ptr::eq(row, own)).map_or(0, |row| row + 1),
        _ => 0,
    };
    let visibility = match tile.visibility() {
        Visibility::Unexplored => 0,
        Visibility::Explored => 1,
        Visibility::InSight => 2,
    };
    let symbol = tile.symbol().map_or(0, |symbol| symbol as u8);
    [kind, region, deposit as u8, symbol, tile.grain(), tile.is_slippery().into(), visibility]
}

fn deposits(biome: &Biome) -> impl Iterator<Item = &Deposit> {
    biome.theme().ores().iter().chain(biome.theme().items())
}

pub(super) fn check_kind(kind: u8) -> Result<(), String> {
    if (1..KINDS.len()).contains(&kind.into()) || kind >= FIRST_OWN_KIND {
        return Ok(());
    }
    Err(format!("{kind} is no kind of tile: the terrain's are from 1 to 7, and your own from {FIRST_OWN_KIND} to 255"))
}

impl TilePosition {
    pub fn check(self) -> Result<Position, Error> {
        if self.x.unsigned_abs().max(self.y.unsigned_abs()) > MAX_COORDINATE {
            return Err(Error::new(Code::TooLarge, format!("({}, {}) is past the limit of 10^15", self.x, self.y)));
        }
        Ok(Position::new(self.x, self.y))
    }
}

impl From<Position> for TilePosition {
    fn from(Position { x, y }: Position) -> Self {
        Self { x, y }
    }
}

impl TileArea {
    /// An area may lie past the limit of positions, as the chunks around a player at that limit do.
    pub fn check(self) -> Result<Rect, Error> {
        if self.x.unsigned_abs().max(self.y.unsigned_abs()) > 2 * MAX_COORDINATE {
            return Err(Error::new(Code::TooLarge, "the area is past the limit of 10^15"));
        }
        let corner = Position::new(self.x, self.y);
        Rect::with_size(corner, self.width, self.height).ok_or_else(|| Error::bad_request("the area is empty"))
    }
}

impl From<Rect> for TileArea {
    fn from(area: Rect) -> Self {
        Self { x: area.min().x, y: area.min().y, width: area.width() as u32, height: area.height() as u32 }
    }
}

impl RegionInfo {
    pub fn of(region: Region, ledger: &Ledger) -> Self {
        let id = format!("{},{}", region.index().x, region.index().y);
        let Some(biome) = ledger.biome(region) else {
            return Self { id, theme: None, variant: None, style: None, deposits: Vec::new() };
        };
        let style = biome.style();
        let palette = style.palette;
        let deposit = |row: &Deposit| DepositInfo { name: row.name().to_owned(), colour: row.colour() };
        Self {
            id,
            theme: Some(biome.theme().name().to_owned()),
            variant: biome.variant_name(),
            style: Some(RegionStyle {
                palette: RegionPalette {
                    floor: palette.floor,
                    rock: palette.rock,
                    pool: palette.pool,
                    flora: palette.flora,
                },
                texture: style.texture,
                flora: style.flora,
                caves: style.caves,
                hardness: style.hardness,
                light: style.light,
            }),
            deposits: deposits(biome).map(deposit).collect(),
        }
    }
}
