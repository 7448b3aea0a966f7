//! Pictures of a world. Layers add shapes to one [`Drawing`], which either back end can write.

mod drawing;
mod font;
mod legend;
mod png;
mod route;
mod svg;
mod terrain;
mod tiers;
mod view;

use std::path::Path;

use anyhow::bail;

pub use drawing::{Colour, Drawing};
pub use legend::draw_legend;
pub use route::{ROUTE_COLOUR, draw_route};
pub use terrain::{Look, draw_art, draw_terrain};
pub use tiers::draw_tiers;
pub use view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Png,
    Svg,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" => Ok(Self::Png),
            Some(extension) if extension == "svg" => Ok(Self::Svg),
            _ => {
                bail!("cannot tell the format of `{}`: end the name in .png or .svg, or give --format", path.display())
            }
        }
    }

    pub fn encode(self, drawing: &Drawing) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Png => png::encode(drawing),
            Self::Svg => Ok(svg::Svg(drawing).to_string().into_bytes()),
        }
    }
}
