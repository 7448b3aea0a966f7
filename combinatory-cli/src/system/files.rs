//! Reading with a size limit, and writing without a moment in which the file is half there.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use careful_file::Destination;

use crate::system::interrupt;
use crate::terminal::output;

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

/// Refuses whatever [`write()`] would. A command calls this before its work.
pub fn check(path: &Path) -> anyhow::Result<()> {
    if path == "-" {
        return Ok(());
    }
    let destination = destination(path)?;
    interrupt::postponed(|| destination.check()).with_context(|| cannot_write(path))
}

/// Replaces a file whole or not at all, appends to a stream, or prints to standard output for `-`.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if path == "-" {
        return output::print(|out| out.write_all(&defused(bytes)));
    }
    match destination(path)? {
        // A stream may wait for ever, so a signal must still end that.
        stream if stream.is_stream() => stream.write(&defused(bytes)),
        file => interrupt::postponed(|| file.write(bytes)),
    }
    .with_context(|| cannot_write(path))
}

/// The first of `game.sav`, `game-2.sav`, `game-3.sav` and so on that cannot cost anyone a game.
pub fn unused_path(path: &Path) -> PathBuf {
    let numbered = (2u64..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    });
    let is_free = |path: &PathBuf| {
        [path, &tile_world::save::previous_path(path)].iter().all(|name| name.symlink_metadata().is_err())
    };
    [path.to_owned()].into_iter().chain(numbered).find(is_free).expect("the names have no end")
}

/// Writing over a saved game would be a slip, and it is the one file that cannot be made again.
fn destination(path: &Path) -> anyhow::Result<Destination> {
    const SIGNATURE_BYTES: usize = 16;
    let start = path.is_file().then(|| read_start(path, SIGNATURE_BYTES).ok()).flatten();
    let is_save = start.is_some_and(|start| tile_world::save::is_save(&start));
    ensure!(!is_save, "{} is a saved game, and will not be overwritten", path.display());
    Destination::new(path).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A stream may end at a terminal. Of what is written there, only JSON holds users' text unchecked.
fn defused(bytes: &[u8]) -> Cow<'_, [u8]> {
    match str::from_utf8(bytes).ok().filter(|text| text.starts_with('{')).map(output::plain_json) {
        Some(Cow::Owned(text)) => text.into_bytes().into(),
        _ => bytes.into(),
    }
}
