//! The cells of a tile layer, in any of Tiled's encodings.
//!
//! The `tiled` crate would decompress a layer without limit, and the only way to learn its size is to decode it first.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::terrain::structure::draft::quoted;

pub(super) struct LayerData {
    encoding: Option<String>,
    compression: Option<String>,
    /// The number of cells that there must be.
    count: usize,
    /// The text of a layer in CSV or base64, without white space.
    pub text: String,
    /// The cells of a layer in XML.
    pub tiles: Vec<u32>,
}

impl LayerData {
    pub fn new(encoding: Option<&str>, compression: Option<&str>, count: usize) -> Self {
        let encoding = encoding.map(str::to_owned);
        let compression = compression.filter(|name| !name.is_empty()).map(str::to_owned);
        Self { encoding, compression, count, text: String::new(), tiles: Vec::new() }
    }

    /// Each cell's tile number and flags, row by row.
    pub fn decode(self) -> Result<Vec<u32>, String> {
        let cells = match self.encoding.as_deref() {
            None => self.tiles,
            Some("csv") => self.decode_csv()?,
            Some("base64") => self.decode_base64()?,
            Some(other) => return Err(format!("the encoding {} is not csv or base64", quoted(other))),
        };
        if cells.len() > self.count {
            return Err(format!("the layer has more than its {} tiles", self.count));
        }
        if cells.len() < self.count {
            return Err(format!("the layer has {} tiles, and needs {}", cells.len(), self.count));
        }
        Ok(cells)
    }

    fn decode_csv(&self) -> Result<Vec<u32>, String> {
        let parse = |cell: &str| cell.parse().map_err(|_| format!("{} is not a tile", quoted(cell)));
        self.text.split_terminator(',').take(self.count + 1).map(parse).collect()
    }

    fn decode_base64(&self) -> Result<Vec<u32>, String> {
        let damaged = |error: &dyn std::fmt::Display| format!("the layer is damaged: {error}");
        let packed = BASE64_STANDARD.decode(&self.text).map_err(|error| damaged(&error))?;
        let packed = packed.as_slice();
        let reader: Box<dyn Read> = match self.compression.as_deref() {
            None => Box::new(packed),
            Some("zlib") => Box::new(ZlibDecoder::new(packed)),
            Some("gzip") => Box::new(GzDecoder::new(packed)),
            Some("zstd") => Box::new(StreamingDecoder::new(packed).map_err(|error| damaged(&error))?),
            Some(other) => return Err(format!("the compression {} is not zlib, gzip or zstd", quoted(other))),
        };
        // One cell too many is enough to refuse it.
        let mut bytes = Vec::new();
        reader.take(4 * (self.count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }
}
