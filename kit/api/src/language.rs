//! The language that a request asks for.

use combinatory_words::Catalogue;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Error;

/// The tag of a shipped catalogue (`en`, `de`, `fr` or `es`), or the text of a whole Fluent catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Language(pub String);

impl Language {
    /// The catalogue of a request's language, which is English if it has none.
    ///
    /// # Errors
    /// If none is shipped for the tag, or the text is not a whole catalogue.
    pub fn catalogue(language: Option<&Self>) -> Result<Catalogue, Error> {
        let catalogue = match language {
            None => Catalogue::english(),
            // Every message has an equals sign, and no tag does.
            Some(Self(ftl)) if ftl.contains('=') => Catalogue::from_ftl(ftl)?,
            Some(Self(tag)) => Catalogue::shipped(tag)?,
        };
        Ok(catalogue)
    }
}
