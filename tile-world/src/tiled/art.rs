//! A theme's own tileset, from Tiled's.

use std::io;

use super::image::{Image, tile_side};
use super::look::Look;
use super::xml::{Element, File};
use crate::theme::{DataError, Theme, Themes, Tileset, document};

/// The themes, with the pictures of each tileset that they [name](Tileset::file).
///
/// A tile's class is the kind that it shows. With the property `name` it shows only that ore or item, with `dug` it is
/// floor that was dug, and with `theme` it is for that theme alone. So the tileset of an export can be painted over, and
/// named by its themes.
pub fn load_tilesets(themes: &Themes, mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Themes, DataError> {
    let loaded = themes.iter().map(|theme| {
        let Some(path) = theme.tileset().and_then(Tileset::file) else { return Ok(theme.clone()) };
        let unread =
            |error| DataError::invalid(document::place("theme", theme.name()), format!("cannot read {path}: {error}"));
        let bytes = read(path).map_err(unread)?;
        let tileset = read_tileset(File::parse(path, &bytes)?.root("tileset")?, theme, &mut read)?;
        Ok(theme.clone().with_tileset(tileset))
    });
    Themes::new(loaded.collect::<Result<Vec<_>, DataError>>()?)
}

fn read_tileset(
    root: Element<'_>,
    theme: &Theme,
    read: &mut impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Tileset, DataError> {
    let side = tile_side(root)?;
    let sheet = root.all("image").next().map(|image| Image::read(image, read)).transpose()?;
    let mut tileset = Tileset::new(side as u32)?;
    for tile in root.all("tile") {
        let is_ours =
            |look: &Look| look.variant.is_none() && look.theme.as_ref().is_none_or(|name| name == theme.name());
        let Some(look) = Look::read(tile)?.filter(is_ours) else { continue };
        let pixels = match (tile.all("image").next(), &sheet) {
            (Some(own), _) => Some(Image::read(own, read)?)
                .filter(|image| (image.width, image.height()) == (side, side))
                .and_then(|image| image.square((0, 0), side))
                .ok_or_else(|| own.invalid(format!("its image is not {side}×{side}, as the tileset's tiles are")))?,
            (None, Some(sheet)) => sheet
                .square(corner(root, tile, side)?, side)
                .ok_or_else(|| tile.invalid("the tile lies outside the image"))?,
            (None, None) => return Err(tile.invalid("neither the tile nor the tileset has an image")),
        };
        tileset.add(&look.subject(), pixels).map_err(|problem| tile.invalid(problem))?;
    }
    if tileset.picture_count() == 0 {
        return Err(
            root.invalid(format!("it has no tile for {}; give some a class, such as floor or rock", theme.name()))
        );
    }
    Ok(tileset)
}

/// Where a tile is in its tileset's image.
fn corner(root: Element<'_>, tile: Element<'_>, side: usize) -> Result<(u64, u64), DataError> {
    let gap = |name| Ok::<_, DataError>(u64::from(root.optional::<u16>(name)?.unwrap_or(0)));
    let (margin, pitch) = (gap("margin")?, side as u64 + gap("spacing")?);
    let (id, columns) = (tile.number::<u32>("id")?, root.number::<std::num::NonZeroU32>("columns")?);
    Ok((margin + u64::from(id % columns) * pitch, margin + u64::from(id / columns) * pitch))
}
