//! Draws with tiny-skia.

use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};

use super::PictureError;
use super::drawing::{Block, Drawing, Rgba, Shape, runs};

pub fn encode(drawing: &Drawing) -> Result<Vec<u8>, PictureError> {
    let mut pixmap = Pixmap::new(drawing.width, drawing.height).ok_or(PictureError::Encoding)?;
    pixmap.fill(colour(drawing.background));
    for shape in &drawing.shapes {
        draw(&mut pixmap, shape);
    }
    write(&pixmap).map_err(|_| PictureError::Encoding)
}

/// The background is opaque, so no pixel has been multiplied by its opacity.
fn write(pixmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    // A picture has few colours, whose repeats a filter would hide. Without one, files are smaller and quicker to write.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}

fn draw(pixmap: &mut Pixmap, shape: &Shape) {
    match *shape {
        Shape::Blocks { ref blocks, colour } => blocks.iter().for_each(|&block| fill(pixmap, block, colour)),
        Shape::Mosaic { corner: (left, top), side, columns, ref colours } => {
            for (colour, Block { x, y, width, .. }) in runs(columns, colours) {
                let block = Block { x: left + x * side, y: top + y * side, width: width * side, height: side };
                fill(pixmap, block, colour);
            }
        }
        Shape::Lines { ref lines, width, dash, colour } => {
            let dash = dash.and_then(|length| StrokeDash::new(vec![length; 2], 0.0));
            let stroke = Stroke { width, dash, line_cap: LineCap::Round, ..Stroke::default() };
            // One path for all of them would take time quadratic in the lines that cross each row of pixels.
            for [from, to] in lines {
                let mut path = PathBuilder::new();
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
                if let Some(path) = path.finish() {
                    pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
                }
            }
        }
        Shape::Disc { centre: (x, y), radius, colour } => {
            if let Some(path) = PathBuilder::from_circle(x, y, radius) {
                pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
            }
        }
    }
}

fn fill(pixmap: &mut Pixmap, block: Block, colour: Rgba) {
    // Pixel art is millions of tiny blocks, and setting up a paint for each would take far longer than filling it.
    if let Rgba(pixel @ [.., u8::MAX]) = colour {
        let width = pixmap.width() as usize;
        let rows =
            pixmap.data_mut().as_chunks_mut().0.chunks_mut(width).skip(block.y as usize).take(block.height as usize);
        let columns = width.min(block.x as usize)..width.min((block.x + block.width) as usize);
        for row in rows {
            row[columns.clone()].fill(pixel);
        }
    } else if let Some(rect) = Rect::from_xywh(block.x as f32, block.y as f32, block.width as f32, block.height as f32)
    {
        pixmap.fill_rect(rect, &Paint { anti_alias: false, ..paint(colour) }, Transform::identity(), None);
    }
}

fn paint(with: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(with));
    paint
}

fn colour(Rgba([red, green, blue, opacity]): Rgba) -> Color {
    Color::from_rgba8(red, green, blue, opacity)
}
