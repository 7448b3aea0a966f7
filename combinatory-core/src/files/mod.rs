//! Level files, packs and bare grids.

mod chapter;
mod document;
mod draft;
mod encoding;
mod grid;
mod json;
mod layout;
mod level_file;
mod pack;
mod pack_file;
mod parts;
#[cfg(feature = "schema")]
mod schema;
mod source;
mod warning;

pub use chapter::Chapter;
pub use document::Document;
pub use draft::Draft;
pub use encoding::decode_text;
pub use pack::Pack;
pub(crate) use parts::{count, optional_count};
pub use warning::Warning;

use crate::Error;

/// The format in which level files and packs are written. Every earlier one is read too.
const FORMAT: u32 = 2;

fn check_size(kind: &'static str, bytes: usize, limit: usize) -> Result<(), Error> {
    if bytes <= limit { Ok(()) } else { Err(Error::FileTooLarge { kind, limit }) }
}
