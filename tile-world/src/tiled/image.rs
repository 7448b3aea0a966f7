//! The image of a tileset.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Encoder, Transformations};

use super::load::{self, ReadFile};
use crate::theme::tileset;

/// 64 MiB once it is decoded, and room for 65,536 tiles of 16×16.
pub(super) const MAX_PIXELS: usize = 1 << 24;

#[derive(Clone, Debug)]
pub(super) struct Image {
    pub width: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Reads the file that a tileset or a tile names.
    pub fn read(named: &tiled::Image, read: &mut ReadFile<'_>) -> Result<Self, String> {
        let path = load::name(&named.source);
        if path.is_empty() || path.ends_with('/') {
            return Err("an image is embedded in it, and must be a PNG file".into());
        }
        let image = load::bytes(&named.source, read).and_then(|bytes| Self::decode(&bytes));
        let mut image = image.map_err(|problem| format!("{path}: {problem}"))?;
        if let Some(key) = named.transparent_colour {
            for pixel in &mut image.pixels {
                if pixel[..3] == [key.red, key.green, key.blue] {
                    pixel[3] = 0;
                }
            }
        }
        Ok(image)
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        let unsound = |error: png::DecodingError| format!("it is not a sound PNG ({error})");
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(unsound)?;
        let (width, height) = reader.info().size();
        let size = reader.output_buffer_size().filter(|_| u64::from(width) * u64::from(height) <= MAX_PIXELS as u64);
        let mut buffer =
            vec![0; size.ok_or_else(|| format!("{width}×{height} is over the limit of {MAX_PIXELS} pixels"))?];
        let pixels = match reader.next_frame(&mut buffer).map_err(unsound)?.color_type {
            ColorType::GrayscaleAlpha => {
                buffer.as_chunks().0.iter().map(|&[grey, opacity]| [grey, grey, grey, opacity]).collect()
            }
            _ => buffer.as_chunks().0.into(),
        };
        Ok(Self { width: width as usize, pixels })
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()));
        written.expect("an image is never empty, and a vector has room for anything");
        bytes
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The bytes of a square, if the image holds all of it.
    pub fn square(&self, (left, top): (u64, u64), side: usize) -> Option<Vec<u8>> {
        let is_inside = left + side as u64 <= self.width as u64 && top + side as u64 <= self.height() as u64;
        let row = |y: usize| self.pixels[(top as usize + y) * self.width + left as usize..][..side].as_flattened();
        is_inside.then(|| (0..side).flat_map(row).copied().collect())
    }
}

/// The side of square tiles of a size that a theme can have.
pub(super) fn tile_side(width: u32, height: u32) -> Result<usize, String> {
    if width != height {
        return Err(format!("its tiles are {width}×{height}, and must be square"));
    }
    tileset::check_side(width)?;
    Ok(width as usize)
}
