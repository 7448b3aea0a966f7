//! From the bytes of a file to its text.

use std::borrow::Cow;

use super::source::Source;
use crate::Error;

/// How files begin that people mistake for text, and what to tell them.
const NOT_TEXT: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "this is a workbook or a zip archive, not text; save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "this is an Office document, not text; save the sheet as CSV"),
    (b"{\\rtf", "this is rich text; save it as plain text"),
    (b"\xff\xfe\0\0", "this is UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "this is UTF-32; save it as UTF-8"),
];

pub(super) struct Decoded<'a> {
    /// It has U+FFFD in place of whatever could not be decoded.
    pub text: Cow<'a, str>,
    /// The first such place. It does no harm in a title, which a spreadsheet may well have saved in a code page.
    pub fault: Option<Error>,
}

/// The most that decoding allocates. Plain UTF-8 is read where it lies.
pub(super) fn most_copied(bytes: &[u8]) -> usize {
    let is_plain = !bytes.iter().take(2).any(|&byte| byte == 0) && str::from_utf8(bytes).is_ok();
    if is_plain { 0 } else { bytes.len() * char::REPLACEMENT_CHARACTER.len_utf8() }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    if let Some((_, cause)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Source::new("").error(cause));
    }
    let decoded = match bytes {
        // Without a byte-order mark, UTF-16 shows in the zero byte of the first character.
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes),
    };
    match decoded.text.find('\0') {
        Some(at) => Err(after(&decoded.text[..at], "a zero byte: this is not text, or it mixes encodings")),
        None => Ok(decoded),
    }
}

fn utf8(bytes: &[u8]) -> Decoded<'_> {
    let first = bytes.utf8_chunks().next().filter(|chunk| !chunk.invalid().is_empty());
    let fault = first.map(|chunk| after(chunk.valid(), "this is not UTF-8; save the file as UTF-8"));
    Decoded { text: String::from_utf8_lossy(bytes), fault }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Decoded<'static>, Error> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for next in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(next.map_err(|_| after(&text, "this is not valid UTF-16"))?);
    }
    if !odd.is_empty() {
        return Err(after(&text, "this UTF-16 ends in half a character"));
    }
    Ok(Decoded { text: text.into(), fault: None })
}

/// An error just past the end of `text`.
fn after(text: &str, cause: &str) -> Error {
    Source::new(text).skip(text.len()).error(cause)
}
