//! Reading files, up to a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::{inputs, name};

/// Reads a text file, or standard input for `-`. It may be UTF-8 or UTF-16, and `limit` counts its bytes.
pub fn read_text(path: &Path, limit: usize) -> anyhow::Result<String> {
    decode(path, &read(path, limit)?)
}

/// The text in `bytes`, which were read from `path`, with `\n` for every kind of line end.
pub fn decode(path: &Path, bytes: &[u8]) -> anyhow::Result<String> {
    let text = combinatory_core::decode_text(bytes).with_context(|| name(path))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads a file, or standard input for `-`. Refuses one of over `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let bytes = read_start(path, limit + 1)?;
    let (size, unit) = if limit.is_multiple_of(1 << 20) { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
    ensure!(bytes.len() <= limit, "{} is over the limit of {size} {unit}", name(path));
    Ok(bytes)
}

/// The files in a folder, by name and without hidden ones. Any other path stands for itself.
pub fn expand(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if path == "-" || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let cannot_read = || format!("cannot read {}", name(path));
    let mut paths = Vec::new();
    for entry in path.read_dir().with_context(cannot_read)? {
        let entry = entry.with_context(cannot_read)?;
        if entry.path().is_file() && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// Reads up to `count` bytes of a file, or of standard input for `-`.
pub fn read_start(path: &Path, count: usize) -> anyhow::Result<Vec<u8>> {
    inputs::add(path);
    peek(path, count)
}

/// As [`read_start`], but the file does not become an input. It is for finding out what an output would replace.
pub fn peek(path: &Path, count: usize) -> anyhow::Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", name(path));
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).with_context(cannot_read)?) };
    let mut bytes = Vec::new();
    source.take(count as u64).read_to_end(&mut bytes).with_context(cannot_read)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}
