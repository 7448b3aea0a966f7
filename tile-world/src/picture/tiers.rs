//! The grids of each tier, as translucent layers.

use super::drawing::{Block, Drawing, Rgba, Shape};
use super::view::View;
use crate::walk::tier_colour;
use crate::{Grid, Rect, World};

/// Faint enough that the tiles show through six layers.
const FILL_OPACITY: u8 = 24;
const BORDER_OPACITY: u8 = 190;

/// A smaller grid would be mostly border.
const MIN_GRID_PIXELS: u32 = 6;

/// Draws the tiers that can be made out in this view, and returns their entries for a legend.
pub fn draw_tiers<T, S>(drawing: &mut Drawing, view: View, world: &World<T, S>) -> Vec<(Rgba, String)> {
    let is_legible = |&tier: &u8| 3u32.saturating_pow(tier.into()).saturating_mul(view.scale()) >= MIN_GRID_PIXELS;
    let mut layers: Vec<(u8, Vec<Rect>)> = Vec::new();
    for tier in (1..=world.tiers()).filter(is_legible) {
        let areas: Vec<_> = world.grids(tier, view.area()).map(Grid::area).collect();
        // Once grids dwarf the view, a tier adds nothing to the one below but another wash of colour.
        let in_view = |areas: &[Rect]| areas.iter().map(|area| area.intersection(view.area())).collect::<Vec<_>>();
        let is_repeat = layers.last().is_some_and(|(_, below)| in_view(below) == in_view(&areas));
        if !areas.is_empty() && !is_repeat {
            layers.push((tier, areas));
        }
    }

    for (tier, areas) in layers.iter().rev() {
        let blocks = areas.iter().filter_map(|&area| view.block(area)).collect();
        drawing.shapes.push(Shape::Blocks { blocks, colour: Rgba::rgb(tier_colour(*tier)).with_opacity(FILL_OPACITY) });
    }
    // Where borders coincide, the highest tier's is the widest and lies on top.
    for ((tier, areas), rank) in layers.iter().zip(0..) {
        let width = 1 + (rank * view.scale().min(12) / 16).min(3);
        let blocks = areas.iter().flat_map(|&area| borders(view, area, width)).collect();
        let opacity = if rank == 0 { BORDER_OPACITY - 60 } else { BORDER_OPACITY };
        drawing.shapes.push(Shape::Blocks { blocks, colour: Rgba::rgb(tier_colour(*tier)).with_opacity(opacity) });
    }
    layers.iter().map(|&(tier, _)| (Rgba::rgb(tier_colour(tier)), format!("tier {tier}"))).collect()
}

/// A strip inside each edge of `area` that is in view.
fn borders(view: View, area: Rect, thickness: u32) -> Vec<Block> {
    let (Some(block), seen) = (view.block(area), view.area()) else { return Vec::new() };
    let thickness =
        |is_in_view: bool| if is_in_view { thickness.min(block.width / 2).min(block.height / 2) } else { 0 };
    let (left, right) = (thickness(area.min().x >= seen.min().x), thickness(area.max().x <= seen.max().x));
    let (top, bottom) = (thickness(area.min().y >= seen.min().y), thickness(area.max().y <= seen.max().y));
    let between = Block { y: block.y + top, height: block.height - top - bottom, ..block };
    let strips = [
        Block { height: top, ..block },
        Block { y: block.y + block.height - bottom, height: bottom, ..block },
        Block { width: left, ..between },
        Block { x: block.x + block.width - right, width: right, ..between },
    ];
    strips.into_iter().filter(|strip| strip.width > 0 && strip.height > 0).collect()
}
