//! The envelope of a save: magic bytes, versions, length and checksum, all little-endian, and then the body.

use super::{format1, format2, format3};
use crate::game::Game;
use crate::terrain::GENERATOR_VERSION;

/// As in PNG, the high bit and the line end show up a transfer that took the file for text.
const MAGIC: [u8; 8] = *b"\x89TILES\r\n";
/// The format that is written. Every earlier one is read.
const FORMAT: u16 = 3;
const HEADER_BYTES: usize = 24;

/// The most bytes in a save: room for a walk of thirty million steps. A game takes about four times its save in
/// memory, and reading any bytes at all takes no more than ten times theirs, and 200 MiB.
pub const MAX_SAVE_BYTES: usize = 64 << 20;

/// Why some bytes are not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// They do not begin as a save does.
    #[error("it is not a saved game")]
    NotASave,
    /// The end is missing.
    #[error("it is cut short: it has {found} bytes, and needs {needed}")]
    #[non_exhaustive]
    Truncated {
        /// The bytes that there are.
        found: u64,
        /// The least that there should be.
        needed: u64,
    },
    /// The save's format is one that this version does not know.
    #[error("it has save format {0}, and this version reads formats 1 to {FORMAT}; it may be from a newer version")]
    Format(u16),
    /// The save's terrain is from a generator that this version does not have.
    #[error(
        "it has generator {0}, and this version has only generator {GENERATOR_VERSION}; it may be from a newer version"
    )]
    Generator(u16),
    /// The save is longer than [`MAX_SAVE_BYTES`].
    #[error("it is over the limit of {} MiB", MAX_SAVE_BYTES >> 20)]
    TooLarge,
    /// The checksum is wrong, or the contents are not those of any game.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// Whether `bytes` begin as a save does, sound or not.
pub fn is_save(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().zip(&MAGIC).all(|(byte, magic)| byte == magic)
}

impl Game {
    /// The game as a save. Equal games give equal bytes, on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format3::encode(self.state(), vec![0; HEADER_BYTES]);
        let length = (bytes.len() - HEADER_BYTES) as u64;
        let header =
            [&MAGIC[..], &FORMAT.to_le_bytes(), &GENERATOR_VERSION.to_le_bytes(), &length.to_le_bytes()].concat();
        let checksum = checksum(&header, &bytes[HEADER_BYTES..]);
        bytes[..HEADER_BYTES].copy_from_slice(&[&header[..], &checksum].concat());
        bytes
    }

    /// Resumes a save.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let (format, body) = open(bytes)?;
        let state = match format {
            1 => format1::decode(body),
            2 => format2::decode(body),
            _ => format3::decode(body),
        };
        state.map(Self::resume).map_err(SaveError::Damaged)
    }
}

/// Checks the envelope, and returns the format and the body.
pub(super) fn open(bytes: &[u8]) -> Result<(u16, &[u8]), SaveError> {
    let truncated = |needed| SaveError::Truncated { found: bytes.len() as u64, needed };
    if !bytes.is_empty() && !is_save(bytes) {
        return Err(SaveError::NotASave);
    }
    let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(truncated(HEADER_BYTES as u64))?;
    let number = |from: usize, to: usize| header[from..to].iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte));
    let format = number(8, 10) as u16;
    let generator = number(10, 12) as u16;
    let length = number(12, 20);
    let needed = length.saturating_add(HEADER_BYTES as u64);
    if !(1..=FORMAT).contains(&format) {
        Err(SaveError::Format(format))
    } else if generator != GENERATOR_VERSION {
        Err(SaveError::Generator(generator))
    } else if bytes.len() > MAX_SAVE_BYTES {
        Err(SaveError::TooLarge)
    } else if needed > bytes.len() as u64 {
        Err(truncated(needed))
    } else if needed < bytes.len() as u64 {
        Err(SaveError::Damaged("it goes on past its end".into()))
    } else if header[20..] != checksum(&header[..20], body) {
        Err(SaveError::Damaged("its checksum does not match".into()))
    } else {
        Ok((format, body))
    }
}

fn checksum(header: &[u8], body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(header);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}
