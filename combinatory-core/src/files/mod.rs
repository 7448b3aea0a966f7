//! Level files, packs and bare grids.

mod document;
mod draft;
mod encoding;
mod grid;
mod json;
mod level_file;
mod pack;
mod source;
mod write;

pub use document::Document;
pub use draft::Draft;
pub use pack::Pack;

use crate::Error;

/// The format of level files and packs that this version writes, and the newest that it reads.
const FORMAT: u32 = 1;

fn check_size(kind: &'static str, bytes: usize, limit: usize) -> Result<(), Error> {
    if bytes <= limit { Ok(()) } else { Err(Error::FileTooLarge { kind, limit }) }
}
