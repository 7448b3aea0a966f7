//! The file that `--progress` names.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use combinatory_api::play::Progress;
use tile_world::save::unused_path;

use crate::system::files::{self, Edit};

/// Some hundreds of bytes for each level of the largest pack.
const MAX_BYTES: usize = 32 << 20;

/// It remembers what it last read or wrote, and replaces nothing else.
#[derive(Debug)]
pub struct ProgressFile {
    path: PathBuf,
    known: Vec<u8>,
    /// Where it was until another program wrote there.
    former_path: Option<PathBuf>,
}

impl ProgressFile {
    /// A file that holds anything else is refused here, and so is never written over.
    pub fn open(path: PathBuf) -> anyhow::Result<(Self, Progress)> {
        ensure!(path != Path::new("-"), "--progress needs a file");
        files::check(&path)?;
        let known = contents(&path)?;
        let progress = match &known {
            Some(bytes) => Progress::from_json(&files::decode(&path, bytes)?).with_context(|| files::name(&path))?,
            None => Progress::default(),
        };
        Ok((Self { path, known: known.unwrap_or_default(), former_path: None }, progress))
    }

    /// If another program has written to the file since, this moves to a free name, so that both are kept.
    pub fn save(&mut self, bytes: Vec<u8>) -> anyhow::Result<()> {
        if bytes == self.known {
            return Ok(());
        }
        let edit = Edit::lock(&self.path)?;
        let found = contents(&self.path)?;
        edit.allow(&self.path);
        if found.is_some_and(|found| found != self.known) {
            let spare = unused_path(&self.path);
            self.former_path = Some(std::mem::replace(&mut self.path, spare));
        }
        files::write(&self.path, &bytes)?;
        self.known = bytes;
        Ok(())
    }

    /// What to tell the player, if it had to move.
    pub fn news(&self) -> Option<String> {
        let former = self.former_path.as_ref()?.display();
        let path = self.path.display();
        Some(format!("another program has changed {former}, so this progress is in {path}"))
    }
}

fn contents(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    if path.exists() { Ok(Some(files::read(path, MAX_BYTES)?)) } else { Ok(None) }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    #[cfg(unix)]
    fn writers_that_save_at_once_all_keep_their_progress() {
        let folder = tempfile::tempdir().unwrap();
        let writers =
            ["a", "b", "c", "d"].map(|text| (text, ProgressFile::open(folder.path().join("p.json")).unwrap().0));
        std::thread::scope(|scope| {
            for (text, mut file) in writers {
                scope.spawn(move || file.save(text.into()).unwrap());
            }
        });
        let mut kept =
            ["p.json", "p-2.json", "p-3.json", "p-4.json"].map(|name| fs::read(folder.path().join(name)).unwrap());
        kept.sort();
        assert_eq!(kept.concat(), b"abcd");
    }

    #[test]
    fn a_second_writer_moves_aside() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| ProgressFile::open(folder.path().join("p.json")).unwrap().0);
        for turn in ["1", "2"] {
            first.save(format!("first {turn}").into()).unwrap();
            second.save(format!("second {turn}").into()).unwrap();
        }
        let kept = ["p.json", "p-2.json"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(kept, ["first 2", "second 2"]);
        assert!(first.news().is_none() && second.news().unwrap().ends_with("p-2.json"));
    }
}
