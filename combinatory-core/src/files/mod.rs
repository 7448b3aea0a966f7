//! Level files, packs and bare grids.

mod chapter;
mod document;
mod draft;
mod encoding;
mod grid;
mod json;
mod level_file;
mod pack;
#[cfg(feature = "schema")]
mod schema;
mod serde_impls;
mod source;
mod warning;
mod write;

pub use chapter::Chapter;
pub use document::Document;
pub use draft::Draft;
pub use encoding::decode_text;
pub use pack::Pack;
pub use warning::Warning;

use crate::Error;

/// The newest format of level files and packs. Each is written in the oldest that can hold it.
const FORMAT: u32 = 2;

fn check_size(kind: &'static str, bytes: usize, limit: usize) -> Result<(), Error> {
    if bytes <= limit { Ok(()) } else { Err(Error::FileTooLarge { kind, limit }) }
}
