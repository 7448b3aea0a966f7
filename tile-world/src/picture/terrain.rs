//! Themed terrain: as pixel art where there is room for it, and otherwise a colour for each tile.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Rgba, Shape};
use super::view::View;
use crate::terrain::{ART_SIDE, Scene, Tile, VOID, Visibility};
use crate::theme;

/// How a picture shows terrain.
#[derive(Clone, Copy, Debug)]
pub struct TerrainOptions {
    /// Whether to draw pixel art, if the scale is a multiple of its side.
    pub has_art: bool,
    /// Whether to darken what the player has not seen.
    pub has_fog: bool,
}

/// How far unexplored tiles fade into the background, in percent. Their themes can still be made out.
const FOG: u8 = 70;

/// Draws the tiles in view, and returns a legend of their themes, each with its share of the decided tiles.
pub fn draw_terrain(drawing: &mut Drawing, view: View, scene: &Scene, options: TerrainOptions) -> Vec<(Rgba, String)> {
    let tile = |at| scene.get(at).expect("the scene covers the view");
    let fog = |tile: Tile| if options.has_fog && tile.visibility() == Visibility::Unexplored { FOG } else { 0 };
    let own_side = scene.regions().filter_map(|(_, biome)| Some(biome.theme().tileset()?.side())).max().unwrap_or(0);
    let side =
        [own_side.max(ART_SIDE as u32), ART_SIDE as u32].into_iter().find(|&side| view.scale().is_multiple_of(side));
    if let Some(side) = side.filter(|_| options.has_art) {
        let art = |at| Some(scene.pixels(at, side)?.into_iter().map(move |pixel| pixel.towards(VOID, fog(tile(at)))));
        draw_art(drawing, view, side as usize, view.area().positions().filter_map(art));
    } else {
        view.draw_tiles(drawing, |at| Rgba::rgb(tile(at).colour().unwrap_or(VOID).towards(VOID, fog(tile(at))).0));
    }

    let mut counts = BTreeMap::<&str, (theme::Colour, usize)>::new();
    for theme in view.area().positions().filter_map(|at| Some(tile(at).biome()?.theme())) {
        counts.entry(theme.name()).or_insert((theme.style().palette.floor, 0)).1 += 1;
    }
    let total: usize = counts.values().map(|&(_, count)| count).sum();
    let entry = |(name, (colour, count)): (_, (theme::Colour, usize))| {
        (Rgba::rgb(colour.0), format!("{name} {}%", (count * 100 + total / 2) / total))
    };
    counts.into_iter().map(entry).collect()
}

/// Lays out the tiles in view, each `side` pixels of art wide.
fn draw_art(
    drawing: &mut Drawing,
    view: View,
    side: usize,
    tiles: impl Iterator<Item = impl Iterator<Item = theme::Colour>>,
) {
    let (columns, rows) = (view.area().width() as usize, view.area().height() as usize);
    let (mut colours, width) = (vec![Rgba::CLEAR; columns * rows * side * side], columns * side);
    for (index, mut pixels) in tiles.enumerate() {
        let (left, top) = (index % columns * side, index / columns * side);
        for row in colours[top * width..].chunks_mut(width).take(side) {
            row[left..left + side].iter_mut().zip(&mut pixels).for_each(|(colour, pixel)| *colour = Rgba::rgb(pixel.0));
        }
    }
    drawing.shapes.push(Shape::Mosaic { corner: (0, 0), side: view.scale() / side as u32, columns: width, colours });
}
