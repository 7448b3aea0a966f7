//! Every file that the command reads or writes.
//!
//! Reading a file records it as an input, and [`write()`] refuses to replace an input. A command therefore needs no
//! check of its own. One that changes a file in place says so with an [`Edit`], which also locks the file.

mod destination;
mod edit;
mod inputs;
mod read;
mod write;

use std::path::Path;

pub use edit::Edit;
pub use inputs::{ensure_not_input, is_same_file};
pub use read::{decode, expand, peek, read, read_start, read_text};
pub use write::{check, write};

/// How a path is called in messages.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    }
}
