//! The strip below a map that says what its colours mean.

use super::drawing::{Block, Colour, Drawing, Shape};
use super::font::{TEXT_HEIGHT, draw_text, text_width};

const DOT: u32 = 2;
const SWATCH: u32 = TEXT_HEIGHT * DOT;
const GAP: u32 = 12;
pub const LEGEND_HEIGHT: u32 = SWATCH + 2 * GAP;

const PAPER: Colour = Colour::rgb([9, 11, 18]);
const INK: Colour = Colour::rgb([203, 213, 225]);

/// Fills the bottom [`LEGEND_HEIGHT`] pixels with as many of the entries as fit.
pub fn draw_legend(drawing: &mut Drawing, entries: &[(Colour, String)]) {
    let top = drawing.height - LEGEND_HEIGHT;
    let strip = Block { x: 0, y: top, width: drawing.width, height: LEGEND_HEIGHT };
    drawing.shapes.push(Shape::Blocks { blocks: vec![strip], colour: PAPER });
    let (mut x, y) = (GAP, top + GAP);
    for (colour, label) in entries {
        let text_x = x + SWATCH + GAP / 2;
        let end = text_x + text_width(label, DOT);
        if end > drawing.width {
            break;
        }
        let swatch = Block { x, y, width: SWATCH, height: SWATCH };
        drawing.shapes.push(Shape::Blocks { blocks: vec![swatch], colour: *colour });
        draw_text(drawing, (text_x, y), DOT, INK, label);
        x = end + GAP;
    }
}
