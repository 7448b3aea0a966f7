//! Themed terrain: as pixel art where there is room for it, and otherwise a colour for each tile.

use std::collections::BTreeMap;

use super::drawing::{Colour, Drawing, Shape};
use super::view::View;
use crate::terrain::{ART_SIDE, Art, Scene, Tile, VOID, Visibility};
use crate::theme;

/// How a picture shows terrain.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// Whether to draw pixel art, if the scale is a multiple of its side.
    pub has_art: bool,
    /// Whether to darken what the player has not seen.
    pub has_fog: bool,
}

/// How far unexplored tiles fade into the background, in percent. Their themes can still be made out.
const FOG: u8 = 70;

/// Draws the tiles in view, and returns a legend of their themes, each with its share of the decided tiles.
pub fn draw_terrain(drawing: &mut Drawing, view: View, scene: &Scene, look: Look) -> Vec<(Colour, String)> {
    let tile = |at| scene.get(at).expect("the scene covers the view");
    let fog = |tile: Tile| if look.has_fog && tile.visibility() == Visibility::Unexplored { FOG } else { 0 };
    if look.has_art && view.scale().is_multiple_of(ART_SIDE as u32) {
        let art = |at| Some(scene.art(at)?.map(|row| row.map(|pixel| pixel.towards(VOID, fog(tile(at))))));
        draw_art(
            drawing,
            view.area().width() as usize,
            view.scale() / ART_SIDE as u32,
            view.area().positions().filter_map(art),
        );
    } else {
        view.draw_tiles(drawing, |at| Colour::rgb(tile(at).colour().unwrap_or(VOID).towards(VOID, fog(tile(at))).0));
    }

    let mut counts = BTreeMap::<&str, (theme::Colour, usize)>::new();
    for theme in view.area().positions().filter_map(|at| Some(tile(at).biome()?.theme())) {
        counts.entry(theme.name()).or_insert((theme.style().palette.floor, 0)).1 += 1;
    }
    let total: usize = counts.values().map(|&(_, count)| count).sum();
    let entry = |(name, (colour, count)): (_, (theme::Colour, usize))| {
        (Colour::rgb(colour.0), format!("{name} {}%", (count * 100 + total / 2) / total))
    };
    counts.into_iter().map(entry).collect()
}

/// Lays out tiles in rows of `columns` from the top left, with `zoom` pixels to each pixel of art.
pub fn draw_art(drawing: &mut Drawing, columns: usize, zoom: u32, tiles: impl Iterator<Item = Art>) {
    let (mut colours, width) = (Vec::new(), columns * ART_SIDE);
    for (index, art) in tiles.enumerate() {
        let (left, top) = (index % columns * ART_SIDE, index / columns * ART_SIDE);
        colours.resize((top + ART_SIDE) * width, Colour::CLEAR);
        for (y, row) in art.into_iter().enumerate() {
            colours[(top + y) * width + left..][..ART_SIDE].copy_from_slice(&row.map(|pixel| Colour::rgb(pixel.0)));
        }
    }
    drawing.shapes.push(Shape::Mosaic { corner: (0, 0), side: zoom, columns: width, colours });
}
