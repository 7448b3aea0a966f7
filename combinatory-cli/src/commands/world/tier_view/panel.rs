//! Says where a tile is on every tier, and what the last move created.

use ratatui::buffer::Buffer;
use ratatui::layout;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph, Widget};
use tile_world::walk::tier_colour;
use tile_world::{Grid, Position, Slot, World};

use crate::terminal::output;

/// Room for the longest coordinate, or for three tiers on a line.
pub const TIER_PANEL_WIDTH: u16 = 28;

/// The lines that one tier's diagram takes, with the gap above it.
const DIAGRAM_LINES: usize = 4;

/// A side panel. Each tier gets a diagram while they all fit, then a line, then a share of one.
pub struct TierPanel<'a, T, S> {
    pub world: &'a World<T, S>,
    pub position: Position,
    /// The grids that the last move created.
    pub created: &'a [Grid],
}

impl<T, S> TierPanel<'_, T, S> {
    fn summary(&self) -> Vec<Line<'static>> {
        let new = if self.created.is_empty() { String::new() } else { format!(" ({} new)", self.created.len()) };
        vec![
            Line::from(format!(" x {}", self.position.x)),
            Line::from(format!(" y {}", self.position.y)),
            Line::from(vec![format!(" grids {}", output::grouped(self.world.grid_count())).into(), new.bold()]),
        ]
    }

    fn label(&self, grid: Grid, slot: Slot) -> Span<'static> {
        let new = if self.created.contains(&grid) { " new" } else { "" };
        format!(" tier {} {slot}{new}", grid.tier()).fg(colour(grid))
    }

    /// The nine slots of a grid: the one that holds the tile, those that exist, and those that do not.
    fn diagram(&self, grid: Grid, here: Slot) -> impl Iterator<Item = Line<'static>> {
        let rows = (0..3).map(move |row| {
            let marks = (0..3).filter_map(|column| Slot::new(column, row)).map(|slot| match grid.child(slot) {
                _ if slot == here => " @".bold(),
                Some(child) if self.world.has(child) => " ■".fg(colour(grid)),
                Some(_) => " ·".dim(),
                None => "  ".into(),
            });
            marks.chain((row == 1).then(|| self.label(grid, here))).collect()
        });
        std::iter::once(Line::default()).chain(rows)
    }
}

impl<T, S> Widget for TierPanel<'_, T, S> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let block = Block::bordered().title(" Tiers ");
        let mut lines = self.summary();
        let room = usize::from(block.inner(area).height).saturating_sub(lines.len());
        let slots = self.world.slots(self.position).zip(1..);
        let tiers: Vec<_> = slots.map(|(slot, tier)| (Grid::containing(self.position, tier), slot)).collect();
        if tiers.len() * DIAGRAM_LINES <= room {
            lines.extend(tiers.iter().flat_map(|&(grid, slot)| self.diagram(grid, slot)));
        } else if tiers.len() <= room {
            lines.extend(tiers.iter().map(|&(grid, slot)| Line::from(self.label(grid, slot))));
        } else {
            let brief = |&(grid, slot): &(Grid, Slot)| format!(" {:>2}{slot}", grid.tier()).fg(colour(grid));
            lines.extend(tiers.chunks(3).map(|three| three.iter().map(brief).collect::<Line>()));
        }
        Paragraph::new(lines).block(block).render(area, buffer);
    }
}

fn colour(grid: Grid) -> Color {
    let [red, green, blue] = tier_colour(grid.tier());
    Color::Rgb(red, green, blue)
}
