//! Reading a maker's files, within limits, and telling what they are by their content.

use std::fmt::Display;
use std::io;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use combinatory_api::{Code, Error};

use super::svg;

/// One file. A subset font or a minute of MP3 is far smaller.
const MAX_FILE_BYTES: usize = 4 << 20;
/// All of them together. A player downloads them before the game starts.
const MAX_TOTAL_BYTES: usize = 8 << 20;
/// Files read, counting each use. It bounds the work of style sheets that import each other many times over.
const MAX_FILES: usize = 256;

/// Gives the content of the file with this name.
pub type ReadFile<'a> = dyn FnMut(&str) -> io::Result<Vec<u8>> + 'a;

pub const PNG: &str = "image/png";
pub const SVG: &str = "image/svg+xml";

/// What a file is used as.
#[derive(Clone, Copy)]
pub struct Role {
    /// How the media types that it may have begin.
    media_types: &'static [&'static str],
    description: &'static str,
}

impl Role {
    pub const ICON: Self = Self { media_types: &[PNG, SVG], description: "a PNG or SVG picture" };
    pub const PICTURE: Self =
        Self { media_types: &["image/"], description: "a PNG, SVG, JPEG, GIF, WebP or AVIF picture" };
    pub const FONT: Self = Self { media_types: &["font/"], description: "a WOFF2, WOFF, TrueType or OpenType font" };
    pub const SOUND: Self = Self { media_types: &["audio/"], description: "an MP3, WAV, Ogg, M4A or FLAC sound" };
    pub const PICTURE_OR_FONT: Self = Self { media_types: &["image/", "font/"], description: "a picture or a font" };
}

/// A file whose content suits its role.
pub struct Media {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Media {
    pub fn to_url(&self) -> String {
        data_url(self.media_type, &self.bytes)
    }
}

/// The files of one game.
pub struct Files<'a> {
    read: &'a mut ReadFile<'a>,
    count: usize,
    total_bytes: usize,
}

impl<'a> Files<'a> {
    pub fn new(read: &'a mut ReadFile<'a>) -> Self {
        Self { read, count: 0, total_bytes: 0 }
    }

    pub fn media(&mut self, name: &str, role: Role) -> Result<Media, Error> {
        let bytes = self.bytes(name)?;
        let suits = |media_type: &&str| role.media_types.iter().any(|start| media_type.starts_with(start));
        let Some(media_type) = media_type(&bytes).filter(suits) else {
            return Err(bad_file(name, format!("it is not {}", role.description)));
        };
        if media_type == SVG {
            svg::check(&bytes).map_err(|problem| bad_file(name, problem))?;
        } else if is_cut_short(media_type, &bytes) {
            return Err(bad_file(name, "it is cut short"));
        }
        Ok(Media { media_type, bytes })
    }

    /// Text has no signature, so it is known by its extension.
    pub fn text(&mut self, name: &str, extension: &str) -> Result<String, Error> {
        if !name.to_ascii_lowercase().ends_with(extension) {
            return Err(bad_file(name, format!("it is not a {extension} file")));
        }
        let bytes = self.bytes(name)?;
        let text = combinatory_core::decode_text(&bytes).map_err(|error| bad_file(name, error))?;
        Ok(text.into_owned())
    }

    fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        let bytes = (self.read)(name).map_err(|error| bad_file(name, error))?;
        self.count += 1;
        self.total_bytes += bytes.len();
        let problem = if bytes.len() > MAX_FILE_BYTES {
            format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)
        } else if self.total_bytes > MAX_TOTAL_BYTES {
            format!("it takes the game's files over the limit of {} MiB in all", MAX_TOTAL_BYTES >> 20)
        } else if self.count > MAX_FILES {
            format!("it takes the game over the limit of {MAX_FILES} files")
        } else {
            return Ok(bytes);
        };
        Err(Error::new(Code::TooLarge, format!("cannot use {name:?}: {problem}")))
    }
}

pub fn bad_file(name: &str, problem: impl Display) -> Error {
    Error::new(Code::BadFile, format!("cannot use {name:?}: {problem}"))
}

/// Base 64 has no character that means anything in markup, CSS or JSON.
pub fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// The path of the file that the one at `path` calls `name`.
pub fn beside(path: &str, name: &str) -> String {
    match path.rfind(['/', '\\']) {
        Some(end) if !name.starts_with('/') => format!("{}{name}", &path[..=end]),
        _ => name.to_owned(),
    }
}

fn media_type(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, signature: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    let media_type = match bytes {
        _ if has(0, b"\x89PNG\r\n\x1a\n") => PNG,
        _ if has(0, b"\xff\xd8\xff") => "image/jpeg",
        _ if has(0, b"GIF8") => "image/gif",
        _ if has(0, b"RIFF") && has(8, b"WEBP") => "image/webp",
        _ if has(4, b"ftypavi") => "image/avif",
        _ if has(0, b"wOF2") => "font/woff2",
        _ if has(0, b"wOFF") => "font/woff",
        _ if has(0, b"\0\x01\0\0") || has(0, b"true\0") => "font/ttf",
        _ if has(0, b"OTTO") => "font/otf",
        _ if has(0, b"RIFF") && has(8, b"WAVE") => "audio/wav",
        _ if has(0, b"OggS") => "audio/ogg",
        _ if has(0, b"fLaC") => "audio/flac",
        _ if has(4, b"ftypM4A") || has(4, b"ftypmp4") || has(4, b"ftypiso") => "audio/mp4",
        // A tag, or a frame of MPEG layer 3.
        [b'I', b'D', b'3', ..] | [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..] => "audio/mpeg",
        _ if svg::is_svg(bytes) => SVG,
        _ => return None,
    };
    Some(media_type)
}

/// Whether a file lacks its end, for the formats that mark their end or state their length.
fn is_cut_short(media_type: &str, bytes: &[u8]) -> bool {
    let field = |at: usize| bytes.get(at..)?.first_chunk::<4>().copied();
    let length = bytes.len() as u32;
    match media_type {
        PNG => !bytes.windows(4).any(|chunk| chunk == b"IEND"),
        "image/webp" => field(4).is_none_or(|stated| u32::from_le_bytes(stated) > length),
        "font/woff" | "font/woff2" => field(8).is_none_or(|stated| u32::from_be_bytes(stated) > length),
        _ => false,
    }
}
