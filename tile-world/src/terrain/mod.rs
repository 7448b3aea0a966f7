//! Caves, ore veins, pools, flora and items, in regions with organic borders.
//!
//! A tile is a pure function of the seed, its position and its region's [`Biome`], in integer arithmetic. So there are
//! no seams, the order of visits changes nothing, and the far reaches are as rich as the origin, on every platform.
//!
//! ```
//! use tile_world::terrain::{Kind, Terrain};
//! use tile_world::theme::Themes;
//! use tile_world::{Position, Rect};
//!
//! let terrain = Terrain::new(7, Themes::built_in());
//! let scene = terrain.look(Rect::around(Position::new(1_000_000_000_000_000, 0), 40))?;
//! assert!(scene.tiles().any(|tile| tile.kind() == Kind::Ore));
//! # Ok::<(), tile_world::AreaTooLarge>(())
//! ```

mod art;
mod ground;
mod noise;
mod region;
mod sample;
mod scene;
mod sprites;

pub use art::{ART_SIDE, Art, VOID};
pub(crate) use ground::Ground;
pub use ground::Kind;
pub use region::Region;
pub(crate) use sample::Sample;
#[cfg(feature = "game")]
pub(crate) use sample::Sampler;
pub use scene::{MAX_SCENE_SIDE, Scene, Tile, Visibility};

use crate::dice::Dice;
use crate::theme::{Biome, Themes};
use crate::{AreaTooLarge, Rect};

/// The version of the generator. Any change to the tiles that a seed gives is a new version.
pub const GENERATOR_VERSION: u16 = 1;

/// A fixed world: one that takes every region's theme from its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    seed: u64,
    themes: Themes,
}

impl Terrain {
    /// The world of this seed and these themes.
    pub fn new(seed: u64, themes: Themes) -> Self {
        Self { seed, themes }
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The themes.
    pub fn themes(&self) -> &Themes {
        &self.themes
    }

    /// What a region is made of. Every theme is as likely as any other.
    pub fn biome(&self, region: Region) -> Biome {
        self.themes.biome_at(Dice::new(region.seed(self.seed)).below(self.themes.len() as u64) as usize)
    }

    /// Generates the tiles of `area`, all of them in sight. No side may be over [`MAX_SCENE_SIDE`].
    pub fn look(&self, area: Rect) -> Result<Scene, AreaTooLarge> {
        Scene::generate(self.seed, area, Visibility::InSight, |region| Some(self.biome(region)))
    }
}
