//! Writes SVG. It holds numbers only: even text is drawn as squares.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::drawing::{Block, Drawing, Rgba, Shape, runs};

pub struct Svg<'a>(pub &'a Drawing);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Drawing { width, height, background, ref shapes } = *self.0;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        writeln!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>"#)?;
        write_blocks(f, &[Block { x: 0, y: 0, width, height }], background)?;
        shapes.iter().try_for_each(|shape| write_shape(f, shape))?;
        writeln!(f, "</svg>")
    }
}

fn write_shape(f: &mut Formatter, shape: &Shape) -> fmt::Result {
    match *shape {
        Shape::Blocks { ref blocks, colour } => write_blocks(f, blocks, colour),
        Shape::Mosaic { corner: (x, y), side, columns, ref colours } => {
            let mut by_colour = BTreeMap::<_, Vec<_>>::new();
            for (colour, run) in runs(columns, colours) {
                by_colour.entry(colour).or_default().push(run);
            }
            writeln!(f, r#"<g transform="translate({x} {y}) scale({side})">"#)?;
            by_colour.iter().try_for_each(|(&colour, blocks)| write_blocks(f, blocks, colour))?;
            writeln!(f, "</g>")
        }
        Shape::Lines { ref lines, width, dash, colour } => {
            let dash = dash.map(|length| format!(r#" stroke-dasharray="{length}""#)).unwrap_or_default();
            let style = format!(r#"{} stroke-width="{width}" stroke-linecap="round"{dash}"#, Ink("stroke", colour));
            write_paths(f, &style, lines, |f, [(x, y), (to_x, to_y)]| write!(f, "M{x} {y}L{to_x} {to_y}"))
        }
        Shape::Disc { centre: (x, y), radius, colour } => {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, Ink("fill", colour))
        }
    }
}

fn write_blocks(f: &mut Formatter, blocks: &[Block], colour: Rgba) -> fmt::Result {
    // Smoothing would show seams between neighbours when the picture is scaled.
    let style = format!(r#"{} shape-rendering="crispEdges""#, Ink("fill", colour));
    write_paths(f, &style, blocks, |f, Block { x, y, width, height }| write!(f, "M{x} {y}h{width}v{height}h-{width}z"))
}

fn write_paths<T>(
    f: &mut Formatter,
    style: &str,
    parts: &[T],
    write_part: impl Fn(&mut Formatter, &T) -> fmt::Result,
) -> fmt::Result {
    /// Keeps each attribute far below the 10 MB at which common XML readers give up.
    const PARTS_PER_PATH: usize = 4096;

    parts.chunks(PARTS_PER_PATH).try_for_each(|parts| {
        write!(f, r#"<path {style} d=""#)?;
        parts.iter().try_for_each(|part| write_part(f, part))?;
        writeln!(f, r#""/>"#)
    })
}

/// The attributes that give `fill` or `stroke` a colour.
struct Ink(&'static str, Rgba);

impl Display for Ink {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(property, Rgba([red, green, blue, opacity])) = *self;
        write!(f, r##"{property}="#{red:02x}{green:02x}{blue:02x}""##)?;
        if opacity < u8::MAX {
            write!(f, r#" {property}-opacity="{:.3}""#, f32::from(opacity) / 255.0)?;
        }
        Ok(())
    }
}
