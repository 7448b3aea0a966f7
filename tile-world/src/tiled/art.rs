//! A theme's own tileset, from Tiled's.

use std::io;
use std::path::Path;

use super::image::{Image, tile_side};
use super::load::{self, ReadFile};
use super::look::Look;
use crate::theme::{DataError, Theme, Themes, Tileset};

/// The themes, with the pictures of each tileset that they [name](Tileset::file).
///
/// A tile's class is the kind that it shows. With the property `name` it shows only that ore or item, with `dug` it is
/// floor that was dug, and with `theme` it is for that theme alone. So the tileset of an export can be painted over, and
/// named by its themes. Tiles of any other class are left out.
pub fn load_tilesets(themes: &Themes, mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Themes, DataError> {
    let mut loaded = Vec::new();
    for theme in themes.iter() {
        let Some(path) = theme.tileset().and_then(Tileset::file) else {
            loaded.push(theme.clone());
            continue;
        };
        let text = load::text(Path::new(path), &mut read).map_err(|problem| load::invalid(path, problem))?;
        let source = load::tileset(&text, path, &mut read)?;
        let tileset = pictures(&source, theme, &mut read).map_err(|problem| load::invalid(path, problem))?;
        loaded.push(theme.clone().with_tileset(tileset));
    }
    Themes::new(loaded)
}

fn pictures(source: &tiled::Tileset, theme: &Theme, read: &mut ReadFile<'_>) -> Result<Tileset, String> {
    let mut tiles: Vec<_> = source.tiles().collect();
    tiles.sort_unstable_by_key(|&(id, _)| id);
    let mut tileset: Option<Tileset> = None;
    // The last image read, which the next tile is likely to share.
    let mut cached: Option<(tiled::Image, Image)> = None;
    for (id, tile) in tiles {
        let Some(look) = Look::read(&tile) else { continue };
        if look.variant.is_some() || look.theme.as_ref().is_some_and(|name| name != theme.name()) {
            continue;
        }
        let named = tile.image.as_ref().or(source.image.as_ref()).ok_or_else(|| format!("tile {id} has no image"))?;
        let image = match cached.take() {
            Some((known, image)) if known == *named => image,
            _ => Image::read(named, read)?,
        };
        let (corner, side) = match tile.image_rect {
            Some(rect) => place_in_own_image(rect, &image)?,
            None => place_in_sheet(source, id, &image)?,
        };
        let pixels = image.square(corner, side).ok_or_else(|| format!("tile {id} lies outside its image"))?;
        cached = Some((named.clone(), image));

        let tileset = tileset.get_or_insert_with(|| Tileset::new(side as u32).expect("the side has been checked"));
        if tileset.side() as usize != side {
            return Err(format!("tile {id} is {side} pixels a side, and those before it are {}", tileset.side()));
        }
        tileset.add(&look.subject(), pixels).map_err(|problem| format!("tile {id}: {problem}"))?;
    }
    tileset.ok_or_else(|| format!("it has no tile for {}; give some a class, such as floor or rock", theme.name()))
}

/// The corner and side of a tile in a collection of images. It is the whole image, or a part of it.
fn place_in_own_image(rect: tiled::ImageRect, image: &Image) -> Result<((u64, u64), usize), String> {
    let side = if rect.width == 0 && rect.height == 0 {
        tile_side(image.width as u32, image.height() as u32)?
    } else {
        tile_side(rect.width as u32, rect.height as u32)?
    };
    // A negative number becomes one that is outside any image.
    Ok(((u64::from(rect.x as u32), u64::from(rect.y as u32)), side))
}

/// The corner and side of a tile in its tileset's image. As in Tiled, the columns are as many as the image has room for.
fn place_in_sheet(source: &tiled::Tileset, id: u32, image: &Image) -> Result<((u64, u64), usize), String> {
    let side = tile_side(source.tile_width, source.tile_height)?;
    let margin = u64::from(source.margin);
    let spacing = u64::from(source.spacing);
    let pitch = side as u64 + spacing;
    let columns = ((image.width as u64 + spacing).saturating_sub(margin) / pitch).max(1);
    let left = margin + u64::from(id) % columns * pitch;
    let top = (u64::from(id) / columns).saturating_mul(pitch).min(u32::MAX.into()) + margin;
    Ok(((left, top), side))
}
