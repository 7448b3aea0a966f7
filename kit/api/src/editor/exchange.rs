//! `open` and `export`

use combinatory_core::{Cell, Document, Level, Warning};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::LevelForm;
use crate::{Code, Error, Options, Request, play};

/// Reads a level file, a pack, a share code or a bare grid.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "OpenParams")]
#[non_exhaustive]
pub struct Open {
    /// Whatever was opened or pasted.
    pub text: String,
}

/// A file that has been read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Opened {
    /// What it held.
    #[serde(flatten)]
    pub contents: Contents,
    /// What the reader skipped or assumed. Show them to whoever opened it.
    pub warnings: Vec<Warning>,
}

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Contents {
    /// A level.
    #[non_exhaustive]
    Level {
        /// It, ready to edit.
        sheet: LevelForm,
    },
    /// Tiles alone.
    #[non_exhaustive]
    Grid {
        /// A level of them, with no operations.
        sheet: LevelForm,
    },
    /// A pack.
    #[non_exhaustive]
    Pack {
        /// Its name.
        name: Option<String>,
        /// The whole pack file, as it would be written.
        file: String,
        /// Its levels.
        levels: Vec<Entry>,
    },
}

/// A level in a list. It stays a file until it is opened, since a form takes many times the memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Entry {
    /// The level file.
    pub source: String,
    /// A few words about it.
    pub about: Option<String>,
}

/// Writes the level that a form describes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Export(pub LevelForm);

/// A level, written out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Exported {
    /// All of it.
    #[serde(flatten)]
    pub whole: Written,
    /// The same without its solution or the routes of its stars, to give to a player.
    pub bare: Written,
}

/// A level as a file and as a word.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Written {
    /// The level file.
    pub file: String,
    /// The share code.
    pub code: String,
}

impl Opened {
    /// Reads a file in any encoding.
    ///
    /// # Errors
    /// If it is none of the kinds that there are, or is an empty pack.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (document, warnings) = Document::read_with_warnings(bytes, |_| Ok::<_, Error>(()))?;
        Ok(Self { contents: Contents::of(document)?, warnings })
    }
}

impl Contents {
    fn of(document: Document) -> Result<Self, Error> {
        match document {
            Document::Pack(pack) if pack.levels().is_empty() => {
                Err(Error::new(Code::BadFile, "the pack has no levels"))
            }
            Document::Pack(pack) => {
                let about = |level: &Level| level.difficulty().map(|grade| grade.band.to_string());
                let levels = pack.levels().iter().map(|level| Entry::new(level, about(level))).collect();
                Ok(Self::Pack { name: pack.name().map(str::to_owned), file: pack.to_json(), levels })
            }
            Document::Level(draft) => {
                let is_grid = draft.ops().is_none() && draft.target().is_none();
                // The editor can supply what a file leaves out, so nothing is an error here.
                let start = draft.start().unwrap_or(Cell::new(0, 0));
                let ops = draft.ops().unwrap_or_default().to_vec();
                let sheet = LevelForm::from(&draft.with_start(start).with_ops(ops).into_level()?);
                Ok(if is_grid { Self::Grid { sheet } } else { Self::Level { sheet } })
            }
        }
    }
}

impl Entry {
    /// The entry of a level.
    pub fn new(level: &Level, about: Option<String>) -> Self {
        Self { source: level.to_json(), about }
    }
}

impl Request for Open {
    const METHOD: &'static str = "open";
    type Answer = Opened;

    fn answer(self, _: &Options) -> Result<Opened, Error> {
        Opened::from_bytes(self.text.as_bytes())
    }
}

impl Request for Export {
    const METHOD: &'static str = "export";
    type Answer = Exported;

    fn answer(self, _: &Options) -> Result<Exported, Error> {
        let level = self.0.level()?;
        let written = |level: &Level| Written { file: level.to_json(), code: level.to_share_code() };
        Ok(Exported { whole: written(&level), bare: written(&play::without_solutions(&level)) })
    }
}
