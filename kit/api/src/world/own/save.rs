//! A save: magic bytes, the format and a CRC-32 of the body, both little-endian, and then the body in JSON.
//!
//! The body names the version of the terrain's generator. It can gain a field that has a serde default.

use super::State;
use crate::{Code, Error, MAX_REQUEST_BYTES};

/// As in PNG, the high bit and the line end show up a transfer that took the file for text.
pub(super) const MAGIC: &[u8; 8] = b"\x89WORLD\r\n";
const FORMAT: u32 = 1;
/// A save must fit the request that opens it.
const MAX_SAVE_BYTES: usize = MAX_REQUEST_BYTES - 1024;

impl State {
    pub(super) fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let body = serde_json::to_vec(self).expect("every key is a string");
        if body.len() > MAX_SAVE_BYTES {
            let problem = format!("the save would be past the limit of {} MiB", MAX_REQUEST_BYTES >> 20);
            return Err(Error::new(Code::TooLarge, problem));
        }
        Ok([&MAGIC[..], &FORMAT.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |code, problem: &str| Error::new(code, format!("cannot open this save: {problem}"));
        let Some(rest) = bytes.strip_prefix(MAGIC) else {
            let is_digging = bytes.len() > MAGIC.len() && tile_world::save::is_save(bytes);
            let problem = if is_digging { "it is of the digging game" } else { "it is not a saved world" };
            return Err(refuse(Code::BadFile, problem));
        };
        let cut_short = || refuse(Code::BadFile, "it is cut short");
        let (format, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let format = u32::from_le_bytes(*format);
        if format != FORMAT {
            let problem = format!("it has format {format}, and this version reads only format {FORMAT}");
            return Err(refuse(Code::NewerFormat, &problem));
        }
        if u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
            return Err(refuse(Code::BadFile, "it is damaged or cut short: its checksum does not match"));
        }
        // The parser's message can quote the file.
        serde_json::from_slice(body)
            .map_err(|error| refuse(Code::BadFile, &error.to_string().replace(char::is_control, "?")))
    }
}

/// The edits as a list of `[x, y, kind]`.
pub(super) mod edits {
    use std::collections::BTreeMap;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tile_world::Position;

    use crate::world::own::tiles::check_kind;

    pub fn serialize<S: Serializer>(edits: &BTreeMap<Position, u8>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(edits.iter().map(|(at, kind)| (at.x, at.y, kind)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Position, u8>, D::Error> {
        let mut edits = BTreeMap::new();
        for (x, y, kind) in Vec::<(i64, i64, u8)>::deserialize(deserializer)? {
            check_kind(kind).map_err(D::Error::custom)?;
            edits.insert(Position::new(x, y), kind);
        }
        Ok(edits)
    }
}
