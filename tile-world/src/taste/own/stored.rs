//! Preferences as a document.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Genes, Preferences};
use crate::taste::brood::Brood;
use crate::taste::journal::Journal;
use crate::taste::model::Model;
use crate::taste::tally::Tallies;
use crate::theme::definition::check_list;
use crate::theme::document::{self, DataError};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "document::whole")]
    format: u64,
    learning: bool,
    #[serde(deserialize_with = "document::whole")]
    offers: u64,
    kinds: Tallies,
    traits: Tallies,
    variants: Brood<Genes>,
    choices: Journal,
}

impl Stored {
    fn new(preferences: &Preferences) -> Self {
        let Preferences { learning, offers, kinds: Model { kinds, traits, journal }, variants } = preferences.clone();
        Self { format: document::FORMAT, learning, offers, kinds, traits, variants, choices: journal }
    }

    fn check(self) -> Result<Preferences, DataError> {
        let Self { format, learning, offers, kinds, traits, variants, choices } = self;
        if format != document::FORMAT {
            return Err(DataError::Format(format));
        }
        variants.check(offers, |genes| check_list("genes", genes.keys().map(String::as_str).collect()))?;
        Ok(Preferences {
            learning,
            offers,
            kinds: Model { kinds, traits, journal: choices }.restored("kind", offers)?,
            variants,
        })
    }
}

impl Serialize for Preferences {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        document::embed(&Stored::new(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Preferences {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        document::extract::<Stored, D>(deserializer)?.check().map_err(D::Error::custom)
    }
}
