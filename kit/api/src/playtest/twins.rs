//! Identical files that have no player id. They may be copies, or come from players who did the same.
//!
//! Progress of format 1 has no times, so players who win the same levels and stop at the same wall often export the
//! same file. Taking those for copies would hide the wall. One pair of files cannot show which it is, but a crowd can.

use std::collections::{BTreeMap, BTreeSet};

/// Fewer twins than this are taken for copies. If that is wrong, it leaves out only a few players.
const MIN_COINCIDENCES: usize = 8;

/// A file of progress that has no player id.
#[derive(Debug)]
pub struct Anonymous {
    /// Its index among all the files.
    pub file: usize,
    /// Its name without the folder, which copying a folder keeps.
    name: String,
    /// A hash of the progress.
    hash: u64,
}

impl Anonymous {
    pub fn new(file: usize, path: &str, hash: u64) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned();
        Self { file, name, hash }
    }

    /// A stand-in for the player's id. Twins that also have the same name are always copies.
    pub fn id(&self, twins_are_players: bool) -> String {
        let name = if twins_are_players { self.name.as_str() } else { "" };
        format!("no id: {} {name}", self.hash)
    }
}

/// Whether identical files come from different players.
///
/// A mistake copies a few files, or one file often, or several files equally often. Chance makes many twins, in groups
/// of uneven sizes.
pub fn are_players(files: &[Anonymous]) -> bool {
    let mut groups: BTreeMap<u64, BTreeSet<&str>> = BTreeMap::new();
    for file in files {
        groups.entry(file.hash).or_default().insert(&file.name);
    }
    let sizes: Vec<_> = groups.values().map(BTreeSet::len).collect();
    let twins: usize = sizes.iter().map(|size| size - 1).sum();
    let twin_sizes: BTreeSet<_> = sizes.iter().filter(|&&size| size > 1).collect();
    let is_all_doubled = sizes.len() >= MIN_COINCIDENCES && sizes.iter().all(|size| size % 2 == 0);
    twins >= MIN_COINCIDENCES && twin_sizes.len() > 1 && !is_all_doubled
}
