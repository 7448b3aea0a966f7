//! A 3×5 pixel font, so that labels need no font file and look the same in both formats.

use super::drawing::{Drawing, Rgba, Shape};

pub const TEXT_HEIGHT: u32 = 5;

/// A glyph's three columns, and a gap.
const ADVANCE: u32 = 4;

// Each octal digit is a row, from the top.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
const LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447,
    0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255,
    0o55222, 0o71247,
];

fn glyph(c: char) -> u16 {
    match c.to_ascii_uppercase() {
        c @ '0'..='9' => DIGITS[c as usize - '0' as usize],
        c @ 'A'..='Z' => LETTERS[c as usize - 'A' as usize],
        ' ' => 0,
        '-' | '_' => 0o00700,
        '.' => 0o00002,
        ':' => 0o02020,
        '%' => 0o51245,
        _ => 0o61202,
    }
}

/// The width of a line of text whose dots are `size` pixels.
pub fn text_width(text: &str, size: u32) -> u32 {
    text.chars().count() as u32 * ADVANCE * size
}

/// Draws a line of text in capitals. A character that the font lacks becomes a question mark.
pub fn draw_text(drawing: &mut Drawing, corner: (u32, u32), size: u32, colour: Rgba, text: &str) {
    let dots = (0..TEXT_HEIGHT)
        .rev()
        .flat_map(|row| text.chars().flat_map(move |c| [4, 2, 1, 0].map(|column| glyph(c) >> (3 * row) & column != 0)));
    let colours = dots.map(|is_inked| if is_inked { colour } else { Rgba::CLEAR }).collect();
    drawing.shapes.push(Shape::Mosaic { corner, side: size, columns: text_width(text, 1).max(1) as usize, colours });
}
