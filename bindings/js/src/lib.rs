//! The npm package's loader and its world module, embedded.
//!
//! The studio and the published games use these same files. A crate can carry only what is in its own folder, so this
//! one carries them for `combinatory-web`.

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "lib/shared"]
struct Shared;

/// The file with this name in the package's `lib/shared` folder, such as `instance.js`.
pub fn file(name: &str) -> Option<EmbeddedFile> {
    Shared::get(name)
}
