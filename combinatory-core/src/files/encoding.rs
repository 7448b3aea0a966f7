//! From the bytes of a file to its text.

use std::borrow::Cow;

use crate::{Error, FileError};

/// The first bytes of files that people mistake for plain text, and what to tell them.
const NOT_TEXT: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "this is a workbook or a zip archive, not text; save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "this is an Office document, not text; save the sheet as CSV"),
    (b"{\\rtf", "this is rich text; save it as plain text"),
    (b"\xff\xfe\0\0", "this is UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "this is UTF-32; save it as UTF-8"),
];

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. The mark is removed.
///
/// ```
/// assert_eq!(combinatory_core::decode_text(b"\xff\xfe4\x002\x00")?, "42");
/// # Ok::<(), combinatory_core::Error>(())
/// ```
///
/// # Errors
/// [`Error::File`], with the line and column, if the bytes are not such text.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let Some((_, cause)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(FileError::new("", 0, cause).into());
    }
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(at) = text.find('\0') {
        let cause = "a zero byte: this is not text, or it is UTF-16 without a byte-order mark; save it as UTF-8";
        return Err(FileError::new(&text, at, cause).into());
    }
    if is_malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = format!("this is not {}; save the file as UTF-8", encoding.name());
        return Err(FileError::new(&text, at, cause).into());
    }
    Ok(text)
}
