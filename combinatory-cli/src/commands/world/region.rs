//! Rectangles of tiles on the command line.

use anyhow::{Context, bail};
use tile_world::{Position, Rect};

use super::moves::coordinate;

/// Reads `X,Y,WIDTH,HEIGHT`, where X and Y are the top left tile.
pub fn parse(text: &str) -> anyhow::Result<Rect> {
    let [x, y, width, height] = text.split(',').collect::<Vec<_>>()[..] else {
        bail!("expected the top left tile and a size, as X,Y,WIDTH,HEIGHT");
    };
    let (min, width, height) = (Position::new(coordinate(x)?, coordinate(y)?), coordinate(width)?, coordinate(height)?);
    if width < 1 || height < 1 {
        bail!("the width and height must be at least 1");
    }
    let max = min.offset(width - 1, height - 1).ok().context("the region runs past the edge of the world")?;
    Ok(Rect::new(min, max))
}
