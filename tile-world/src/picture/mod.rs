//! Pictures of a world, as PNG or SVG. Layers add shapes to one drawing, which either back end can write.
//!
//! ```
//! use tile_world::picture::{Format, Plan, Subject};
//! use tile_world::walk::Walk;
//!
//! let picture = Plan::new(Format::Svg).draw(Subject::Walk(&Walk::parse("s s 4e")?))?;
//! assert!(picture.bytes.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
mod font;
mod legend;
mod plan;
mod png;
mod route;
mod svg;
mod terrain;
mod tiers;
mod view;

use self::drawing::Drawing;
pub use self::plan::{Plan, Subject};
use self::view::{MAX_PICTURE_PIXELS, MAX_PICTURE_TILES};
use crate::{AreaTooLarge, Rect};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pixels.
    Png,
    /// Vectors, with one colour for each tile.
    Svg,
}

/// A finished picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// The file.
    pub bytes: Vec<u8>,
    /// The tiles that it shows.
    pub area: Rect,
    /// Its width in pixels.
    pub width: u32,
    /// Its height in pixels, with the legend.
    pub height: u32,
}

/// Why a picture could not be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The region is too large to draw.
    #[error("a region of {columns}×{rows} tiles is over the limit of {MAX_PICTURE_TILES} a side")]
    TooManyTiles {
        /// Its width.
        columns: u128,
        /// Its height.
        rows: u128,
    },
    /// The scale is too large for the region.
    #[error("a picture of {width}×{height} pixels is over the limit of {MAX_PICTURE_PIXELS} a side")]
    TooManyPixels {
        /// The width that it would have.
        width: u128,
        /// The height that it would have.
        height: u128,
    },
    /// The scale is zero.
    #[error("the scale must be at least 1")]
    NoScale,
    /// The region is too large to generate.
    #[error(transparent)]
    Area(#[from] AreaTooLarge),
    /// The PNG encoder failed, or the picture has no pixels.
    #[error("cannot encode the picture")]
    Encoding,
}

impl Format {
    fn encode(self, drawing: &Drawing) -> Result<Vec<u8>, PictureError> {
        match self {
            Self::Png => png::encode(drawing),
            Self::Svg => Ok(svg::Svg(drawing).to_string().into_bytes()),
        }
    }
}
