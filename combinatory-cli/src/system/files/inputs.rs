//! The files that the command has read, which no output may replace.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::bail;
use same_file::Handle;

/// Paths rather than open handles, because `pack merge` may read more files than a process may keep open.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn inputs() -> MutexGuard<'static, Vec<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn add(path: &Path) {
    let mut inputs = inputs();
    if inputs.last().is_none_or(|last| last != path) {
        inputs.push(path.to_owned());
    }
}

/// Forgets the file at `output`, under every name by which it was read.
pub(super) fn remove(output: &Path) {
    inputs().retain(|input| !is_same_file(input, output));
}

/// Fails if the command has read the file at `output`.
pub fn ensure_not_input(output: &Path) -> anyhow::Result<()> {
    for input in inputs().iter() {
        if is_same_file(input, output) {
            let alias = if input == output { String::new() } else { format!(" (as {})", super::name(input)) };
            bail!("{} is an input of this command{alias}, and will not be overwritten", output.display());
        }
    }
    Ok(())
}

/// Whether both lead to one regular file, through any links. An `input` of `-` is the file behind standard input.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Only regular files are opened: opening a pipe would wait for its other end.
    if output == "-" || !output.is_file() {
        return false;
    }
    // Names are compared first, because another command may replace the file between the two opens below.
    if input != "-"
        && let (Ok(input), Ok(output)) = (input.canonicalize(), output.canonicalize())
        && input == output
    {
        return true;
    }
    let input = if input == "-" {
        Handle::stdin()
    } else if input.is_file() {
        Handle::from_path(input)
    } else {
        return false;
    };
    matches!((input, Handle::from_path(output)), (Ok(input), Ok(output)) if input == output)
}

#[cfg(all(test, unix))]
mod tests {
    use std::{fs, thread};

    use super::*;

    #[test]
    fn a_file_is_itself_while_another_command_replaces_it() {
        let folder = tempfile::tempdir().unwrap();
        let [pack, link, new] = ["pack.json", "link", "new"].map(|name| folder.path().join(name));
        fs::write(&pack, "").unwrap();
        std::os::unix::fs::symlink(&pack, &link).unwrap();
        thread::scope(|scope| {
            let replacer = scope.spawn(|| {
                for _ in 0..2_000 {
                    fs::write(&new, "").unwrap();
                    fs::rename(&new, &pack).unwrap();
                }
            });
            loop {
                assert!(is_same_file(&link, &pack));
                if replacer.is_finished() {
                    break;
                }
            }
        });
    }
}
