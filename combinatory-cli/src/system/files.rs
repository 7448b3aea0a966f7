//! Reading with a size limit, and writing without a moment in which the file is half there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;

/// How a path is called in messages.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads a file, or standard input for `-`. Refuses one of over `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let bytes = read_start(path, limit + 1)?;
    let (size, unit) = if limit.is_multiple_of(1 << 20) { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
    ensure!(bytes.len() <= limit, "{} is over the limit of {size} {unit}", name(path));
    Ok(bytes)
}

/// Reads up to `most` bytes of a file, or of standard input for `-`.
pub fn read_start(path: &Path, most: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read_from = |source: &mut dyn Read| source.take(most as u64).read_to_end(&mut bytes);
    if path == "-" { read_from(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read_from(&mut file)) }
        .with_context(|| format!("cannot read {}", name(path)))?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// Replaces a file atomically, or prints to standard output for `-`.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if path == "-" {
        return crate::terminal::output::print(|out| out.write_all(bytes));
    }
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device or a pipe would replace it rather than write to it.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    // Likewise a symbolic link, so the file behind it is replaced.
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(bytes)?;
    file.commit()
}
