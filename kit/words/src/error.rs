//! Why a catalogue is refused.

use crate::{Catalogue, locales};

/// How many missing messages an error names.
const NAMED: usize = 8;

/// Why a catalogue is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is longer than [`Catalogue::MAX_BYTES`].
    #[error("the catalogue is over the limit of {} KiB", Catalogue::MAX_BYTES >> 10)]
    TooLarge,
    /// The text is not Fluent.
    #[error("line {line}: {cause}")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A message uses a part of Fluent that a catalogue may not, or is written twice.
    #[error("the message `{id}` {cause}")]
    Message {
        /// Its name.
        id: String,
        /// What is wrong with it.
        cause: &'static str,
    },
    /// A message has a placeholder that the game never fills.
    #[error("the message `{id}` has the unknown placeholder ${name}; {}", choices(.known))]
    UnknownPlaceholder {
        /// The message's name.
        id: String,
        /// The placeholder's.
        name: String,
        /// Those that it may have.
        known: Vec<String>,
    },
    /// These messages are missing.
    #[error("the catalogue lacks {}", missing(.0))]
    Missing(Vec<String>),
    /// This is not a language tag.
    #[error("the language is {0:?}; write a tag such as fr or pt-BR")]
    BadTag(String),
    /// No catalogue is shipped for this language.
    #[error("there is no catalogue for {0:?}; choose one of {tags}, or give your own .ftl file", tags = locales::tags())]
    NotShipped(String),
}

fn choices(known: &[String]) -> String {
    if known.is_empty() { "it takes none".to_owned() } else { format!("it takes ${}", known.join(", $")) }
}

fn missing(ids: &[String]) -> String {
    let named = ids[..ids.len().min(NAMED)].join("`, `");
    match ids.len() {
        1 => format!("the message `{named}`"),
        count if count <= NAMED => format!("the messages `{named}`"),
        count => format!("the messages `{named}` and {} more", count - NAMED),
    }
}
