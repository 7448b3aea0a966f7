//! The strip below a map that says what its colours mean.

use super::drawing::{Block, Drawing, Rgba, Shape};
use super::font::{TEXT_HEIGHT, draw_text, text_width};

const DOT: u32 = 2;
const SWATCH: u32 = TEXT_HEIGHT * DOT;
const GAP: u32 = 12;

const PAPER: Rgba = Rgba::rgb([9, 11, 18]);
const INK: Rgba = Rgba::rgb([203, 213, 225]);

/// Makes the drawing taller by as many lines as the entries need. One that is wider than the drawing is left out.
pub fn draw_legend(drawing: &mut Drawing, entries: &[(Rgba, String)]) {
    let top = drawing.height;
    let mut placed = Vec::new();
    let mut x = GAP;
    let mut y = top + GAP;
    for (colour, label) in entries {
        let width = SWATCH + GAP / 2 + text_width(label, DOT);
        if GAP + width > drawing.width {
            continue;
        }
        if x + width > drawing.width {
            x = GAP;
            y += SWATCH + GAP;
        }
        placed.push((x, y, *colour, label));
        x += width + GAP;
    }

    drawing.height = y + SWATCH + GAP;
    let strip = Block { x: 0, y: top, width: drawing.width, height: drawing.height - top };
    drawing.shapes.push(Shape::Blocks { blocks: vec![strip], colour: PAPER });
    for (x, y, colour, label) in placed {
        drawing.shapes.push(Shape::Blocks { blocks: vec![Block { x, y, width: SWATCH, height: SWATCH }], colour });
        draw_text(drawing, (x + SWATCH + GAP / 2, y), DOT, INK, label);
    }
}
