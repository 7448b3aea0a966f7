//! What lets a phone install the game to its home screen: a web app manifest, and icons.
//!
//! Chrome asks for a name, a `start_url`, a `display`, and icons of 192 and 512 pixels. Safari takes its icon from
//! `apple-touch-icon`, which must be a PNG, and shows black where that is clear.

use resvg::tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg;
use serde_json::json;

use super::colours::{Rgb, hex};
use super::files::{Media, SVG};
use super::svg;

// These names are unlike a site's usual ones, so that a game can share a folder with a site.
const MANIFEST: &str = "game.webmanifest";
const APPLE_ICON: (&str, u32) = ("game-180.png", 180);
const ICONS: [(&str, u32); 2] = [("game-192.png", 192), ("game-512.png", 512)];

/// How a manifest begins, and a text chunk of each icon. `publish` recognises its own files by them.
pub const MANIFEST_START: &str = "{\"generator\":\"Combinatory\",";
pub const ICON_MARK: &str = "tEXtSoftware\0Combinatory";

/// The sides that a PNG icon may have. A smaller one would be blurred on a home screen.
const PNG_SIDES: std::ops::RangeInclusive<u32> = 180..=2048;
/// The first three need fonts, decoders or a browser. A filter can take unbounded time, and a pattern unbounded memory.
const UNDRAWABLE: [&str; 5] = ["text", "image", "foreignObject", "filter", "pattern"];

/// The tags that lead a browser to the files.
pub fn links() -> String {
    format!("<link rel=\"manifest\" href=\"{MANIFEST}\" /><link rel=\"apple-touch-icon\" href=\"{}\" />", APPLE_ICON.0)
}

pub fn manifest(title: &str, about: Option<&str>, background: Rgb) -> (&'static str, Vec<u8>) {
    let icons = ICONS.map(|(name, side)| json!({"src": name, "sizes": format!("{side}x{side}"), "type": "image/png"}));
    let members = json!({
        "name": title,
        "description": about.unwrap_or_default(),
        "start_url": "./",
        "display": "standalone",
        "background_color": hex(background),
        "theme_color": hex(background),
        "icons": icons,
    });
    (MANIFEST, members.to_string().replacen('{', MANIFEST_START, 1).into_bytes())
}

/// The icon at each size, by the name of its file.
pub fn icons(icon: &Media, background: Rgb) -> Result<Vec<(&'static str, Vec<u8>)>, String> {
    let picture = if icon.media_type == SVG { Picture::of_svg(&icon.bytes)? } else { Picture::of_png(&icon.bytes)? };
    let [red, green, blue] = background;
    let mut files = vec![(APPLE_ICON.0, to_png(picture.draw(APPLE_ICON.1, Color::from_rgba8(red, green, blue, 255))))];
    for (name, side) in ICONS {
        files.push((name, to_png(picture.draw(side, Color::TRANSPARENT))));
    }
    Ok(files)
}

enum Picture {
    Svg(Box<usvg::Tree>),
    Png(Pixmap),
}

impl Picture {
    fn of_svg(bytes: &[u8]) -> Result<Self, String> {
        let elements = svg::check(bytes)?;
        if let Some(name) = UNDRAWABLE.iter().find(|&&name| elements.contains(name)) {
            return Err(format!("an icon in SVG may not have <{name}>; turn that into paths, or export a PNG"));
        }
        let tree = usvg::Tree::from_data(bytes, &usvg::Options::default()).map_err(|error| error.to_string())?;
        if !tree.root().has_children() {
            return Err("it draws nothing".to_owned());
        }
        Ok(Self::Svg(tree.into()))
    }

    fn of_png(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: png::DecodingError| format!("it is damaged: {error}");
        let (width, height) =
            png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info().map_err(damaged)?.size();
        if width != height || !PNG_SIDES.contains(&width) {
            let (least, most) = PNG_SIDES.into_inner();
            return Err(format!(
                "it is {width}×{height} pixels; an icon is a square of {least} to {most}, and best at 512"
            ));
        }
        Pixmap::decode_png(bytes).map(Self::Png).map_err(damaged)
    }

    /// Draws it as large as it fits, in the middle of a square.
    fn draw(&self, side: u32, background: Color) -> Pixmap {
        let tree = match self {
            Self::Svg(tree) => tree,
            Self::Png(pixels) => return scaled(pixels, side, background),
        };
        let size = tree.size();
        let scale = side as f32 / size.width().max(size.height());
        let left = (side as f32 - scale * size.width()) / 2.0;
        let top = (side as f32 - scale * size.height()) / 2.0;
        let mut square = filled(side, background);
        resvg::render(tree, Transform::from_scale(scale, scale).post_translate(left, top), &mut square.as_mut());
        square
    }
}

/// Halves a large picture first, because the filter reads only neighbouring pixels.
fn scaled(source: &Pixmap, side: u32, background: Color) -> Pixmap {
    if source.width() > 2 * side {
        let half = scaled(source, source.width().div_ceil(2), Color::TRANSPARENT);
        return scaled(&half, side, background);
    }
    let mut square = filled(side, background);
    let scale = side as f32 / source.width() as f32;
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    square.draw_pixmap(0, 0, source.as_ref(), &paint, Transform::from_scale(scale, scale), None);
    square
}

fn filled(side: u32, colour: Color) -> Pixmap {
    let mut square = Pixmap::new(side, side).expect("the side is not zero");
    square.fill(colour);
    square
}

fn to_png(picture: Pixmap) -> Vec<u8> {
    let write = |bytes: &mut Vec<u8>| {
        let mut encoder = png::Encoder::new(bytes, picture.width(), picture.height());
        // Flat colours, which most icons have, compress best as they are.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.add_text_chunk("Software".to_owned(), "Combinatory".to_owned())?;
        let rgba = picture.take_demultiplied();
        let Some((palette, indices)) = indexed(rgba.as_chunks().0) else {
            encoder.set_color(png::ColorType::Rgba);
            return encoder.write_header()?.write_image_data(&rgba);
        };
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect::<Vec<_>>());
        encoder.set_trns(palette.iter().map(|&[.., alpha]| alpha).collect::<Vec<_>>());
        encoder.write_header()?.write_image_data(&indices)
    };
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory does not fail");
    bytes
}

/// A palette and each pixel's place in it, if there are at most 256 colours. That halves the file.
fn indexed(pixels: &[[u8; 4]]) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    let mut palette = Vec::new();
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|one, next| one == next) {
        let index = palette.iter().position(|&colour| colour == run[0]).unwrap_or(palette.len());
        if index == palette.len() {
            palette.push(run[0]);
        }
        indices.resize(indices.len() + run.len(), u8::try_from(index).ok()?);
    }
    Some((palette, indices))
}
