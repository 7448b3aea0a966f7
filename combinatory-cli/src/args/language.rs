//! `--language`

use std::path::{Path, PathBuf};

use anyhow::Context;
use combinatory_api::Language;
use combinatory_api::words::Catalogue;

use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct LanguageArgs {
    /// The language that players read: en, de, fr, es, or your own .ftl file (see `combinatory language`)
    #[arg(long, value_name = "TAG|FILE")]
    language: Option<PathBuf>,
}

impl LanguageArgs {
    /// The catalogue, which is English if the flag is not given.
    pub fn catalogue(&self) -> anyhow::Result<Catalogue> {
        Ok(Language::catalogue(self.request()?.as_ref())?)
    }

    /// The flag as a request takes it. It is checked here, so that an error names the file.
    pub fn request(&self) -> anyhow::Result<Option<Language>> {
        let Some(path) = &self.language else { return Ok(None) };
        if let Some(tag) = as_tag(path) {
            Catalogue::shipped_ftl(tag)?;
            return Ok(Some(Language(tag.to_owned())));
        }
        read(path).map(Some)
    }
}

/// Reads and checks a maker's catalogue.
pub fn read(path: &Path) -> anyhow::Result<Language> {
    let ftl = files::read_text(path, Catalogue::MAX_BYTES)?;
    Catalogue::from_ftl(&ftl).with_context(|| files::name(path))?;
    Ok(Language(ftl))
}

/// A file has an extension or a folder, or is `-`. So a folder called `de` does not hide the language.
fn as_tag(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| *text != "-" && !text.contains(['.', '/', '\\']))
}
