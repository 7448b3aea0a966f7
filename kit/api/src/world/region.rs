//! `region`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::Rect;
use tile_world::terrain::{Terrain, Tile};
use tile_world::theme::Themes;

use super::Point;
use crate::{Code, Error, Options, Request, Seed};

/// The longest side, at which an answer is some 20 MB of JSON.
const MAX_SIDE: u32 = 1024;

/// Gives a rectangle of the fixed world of a seed, for a game that draws and plays it in its own way.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "RegionParams")]
#[non_exhaustive]
pub struct Region {
    /// The world's seed.
    pub seed: Seed,
    /// The top left tile.
    pub corner: Point,
    /// Its width in tiles, up to 1024.
    pub width: u32,
    /// Its height, likewise.
    pub height: u32,
}

/// A rectangle of tiles, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Tiles {
    /// What each is, such as `floor` or `rock`.
    pub kinds: Vec<Vec<&'static str>>,
    /// The theme of each.
    pub themes: Vec<Vec<Option<String>>>,
}

impl Request for Region {
    const METHOD: &'static str = "region";
    type Answer = Tiles;

    fn answer(self, _: &Options) -> Result<Tiles, Error> {
        if self.width.max(self.height) > MAX_SIDE {
            return Err(Error::new(Code::TooLarge, format!("the region is past the limit of {MAX_SIDE} tiles a side")));
        }
        let area = Rect::with_size(self.corner.0, self.width, self.height)
            .ok_or_else(|| Error::bad_request("the region is empty, or runs past the edge of the world"))?;
        let scene = Terrain::new(self.seed.0, Themes::built_in()).look(area)?;
        let theme = |tile: Tile| Some(tile.biome()?.theme().name().to_owned());
        Ok(Tiles {
            kinds: scene.rows().map(|row| row.map(|tile| tile.kind().name()).collect()).collect(),
            themes: scene.rows().map(|row| row.map(theme).collect()).collect(),
        })
    }
}
