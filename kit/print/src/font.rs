//! The fonts that text is set in.

use std::fmt;

use krilla::Data;
use rustybuzz::Face;

use crate::Error;

/// A TrueType or OpenType font. A clone shares its bytes.
#[derive(Clone)]
pub struct Font {
    data: Data,
    pub(crate) embedded: krilla::text::Font,
}

impl Font {
    /// The largest font file. It has room for one with all of Chinese, Japanese and Korean.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a `.ttf` or `.otf` file, or the first font of a `.ttc` file.
    ///
    /// # Errors
    /// If the file is of another kind, is past [`Font::MAX_BYTES`], or has only bitmaps.
    pub fn new(file: Vec<u8>) -> Result<Self, Error> {
        if file.len() > Self::MAX_BYTES {
            return Err(Error::FontTooLarge);
        }
        Self::read(file.into()).ok_or(Error::NotAFont)
    }

    /// DejaVu Sans, which has Latin, Greek and Cyrillic, and every sign.
    pub(crate) fn built_in() -> Self {
        Self::read(dejavu::sans::regular().into()).expect("DejaVu Sans is a font")
    }

    fn read(data: Data) -> Option<Self> {
        let face = Face::from_slice(data.as_ref(), 0)?;
        let tables = face.tables();
        if tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
            return None;
        }
        let embedded = krilla::text::Font::new(data.clone(), 0)?;
        Some(Self { data, embedded })
    }

    /// The file that it was read from.
    pub fn as_bytes(&self) -> &[u8] {
        self.data.as_ref()
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::from_slice(self.as_bytes(), 0).expect("the font has been read")
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl Eq for Font {}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("bytes", &self.as_bytes().len()).finish_non_exhaustive()
    }
}
