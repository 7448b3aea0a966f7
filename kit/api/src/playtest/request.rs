//! `pack_report`

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Playtest, PlaytestReport};
use crate::{Error, Options, PackSource, Request};

/// Reports what players did with a pack: where they stop, and how hard each level really is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PackReportParams")]
#[non_exhaustive]
pub struct PackReport {
    /// The pack.
    pub pack: PackSource,
    /// The players' files.
    pub files: Vec<PlayerFile>,
}

/// A player's exported progress, or JSON Lines of events. It has either `text` or `base64`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerFile {
    /// What to call it, if it is not counted.
    pub name: String,
    /// Its text.
    pub text: Option<String>,
    /// Its bytes, for a file whose encoding is not known.
    pub base64: Option<String>,
}

impl Request for PackReport {
    const METHOD: &'static str = "pack_report";
    type Answer = PlaytestReport;

    fn answer(self, options: &Options) -> Result<PlaytestReport, Error> {
        let refuse = |message: &str| Error::bad_request(message).in_field("files");
        let pack = self.pack.read()?;
        let mut playtest = Playtest::new(&pack);
        for file in self.files {
            let bytes = match (file.text, file.base64) {
                (Some(text), None) => text.into_bytes(),
                (None, Some(packed)) => STANDARD.decode(packed).map_err(|_| refuse("a file is not in base 64"))?,
                _ => return Err(refuse("each file needs either `text` or `base64`")),
            };
            playtest.add(&file.name, &bytes);
        }
        playtest.report(options)
    }
}
