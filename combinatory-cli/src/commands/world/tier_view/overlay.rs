//! Tints a map by the grids that exist under it.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout;
use ratatui::style::Color;
use ratatui::widgets::Widget;
use tile_world::walk::tier_colour;
use tile_world::{Grid, Position, World};

use super::viewport::Viewport;

/// How much of a tier's colour shows, in 256ths, on alternate grids.
const STRENGTHS: [u16; 2] = [52, 80];

/// What a terminal's own background is taken to be.
const DARK: [u8; 3] = [15, 18, 28];

/// Gives each square of a [`Viewport`] the colour of the smallest existing grid above it. It keeps the characters.
pub struct TierOverlay<'a, T, S> {
    pub world: &'a World<T, S>,
    /// The tile in the middle.
    pub centre: Position,
    /// The tier of the map's squares: 0 when they are tiles.
    pub zoom: u8,
}

impl<T, S> Widget for TierOverlay<'_, T, S> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let mut known = HashMap::new();
        let viewport = Viewport { area, centre: Grid::containing(self.centre, self.zoom).index() };
        viewport.paint(buffer, |index, cells| {
            let Some(square) = Grid::at(self.zoom, index) else { return };
            let mut above = std::iter::successors(square.parent(), |grid| grid.parent());
            let Some(grid) = above.find(|&grid| *known.entry(grid).or_insert_with(|| self.world.has(grid))) else {
                return;
            };
            let strength = STRENGTHS[((grid.index().x ^ grid.index().y) & 1) as usize];
            for cell in cells.iter_mut() {
                cell.bg = blend(cell.bg, tier_colour(grid.tier()), strength);
            }
        });
    }
}

fn blend(below: Color, above: [u8; 3], strength: u16) -> Color {
    let below = if let Color::Rgb(red, green, blue) = below { [red, green, blue] } else { DARK };
    let mix = |i: usize| ((u16::from(below[i]) * (256 - strength) + u16::from(above[i]) * strength) / 256) as u8;
    Color::Rgb(mix(0), mix(1), mix(2))
}
