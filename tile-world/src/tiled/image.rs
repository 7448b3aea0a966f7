//! The image of a tileset.

use std::io::{self, Cursor};

use png::{BitDepth, ColorType, Decoder, Encoder, Transformations};

use super::xml::{Element, check_size};
use crate::theme::{DataError, tileset};

/// 64 MiB once it is decoded, and room for 65,536 tiles of 16×16.
pub(super) const MAX_PIXELS: usize = 1 << 24;

#[derive(Clone, Debug)]
pub(super) struct Image {
    pub width: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Reads the file that an `image` element names.
    pub fn read(element: Element<'_>, read: &mut impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Self, DataError> {
        let (path, bytes) = element.source(read)?;
        let refusal = |problem| element.invalid(format!("cannot use {}: {problem}", path.escape_debug()));
        let mut image = Self::decode(&bytes).map_err(refusal)?;
        if let Some(key) =
            element.text("trans").and_then(|hex| u32::from_str_radix(hex.trim_start_matches('#'), 16).ok())
        {
            image.pixels.iter_mut().filter(|pixel| pixel[..3] == key.to_be_bytes()[1..]).for_each(|pixel| pixel[3] = 0);
        }
        Ok(image)
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        check_size(bytes)?;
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

/// The side of a tileset's tiles.
pub(super) fn tile_side(element: Element<'_>) -> Result<usize, DataError> {
    let (width, height): (u32, u32) = (element.number("tilewidth")?, element.number("tileheight")?);
    if width != height {
        return Err(element.invalid(format!("its tiles are {width}×{height}, and must be square")));
    }
    tileset::check_side(width).map_err(|problem| element.invalid(problem)).map(|()| width as usize)
}
