//! Preferences as a document.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Genes, Preferences};
use crate::taste::features::Features;
use crate::taste::journal::Journal;
use crate::taste::model::Model;
use crate::taste::profile::MAX_VARIANTS;
use crate::taste::tally::{Tallies, Tally};
use crate::theme::document::{self, DataError, TASTE_FORMAT};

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variants: Vec<ScoredVariant>,
    #[serde(default)]
    features: Features,
    choices: Journal,
}

/// Format 2 scored each variant as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variant")]
pub(super) struct ScoredVariant {
    pub kind: String,
    pub genes: Genes,
    pub tally: Tally,
}

impl Stored {
    fn new(preferences: &Preferences) -> Self {
        let Preferences { learning, offers, kinds, features, unread: variants } = preferences.clone();
        let Model { kinds, traits, journal: choices } = kinds;
        Self { format: TASTE_FORMAT, learning, offers, kinds, traits, variants, features, choices }
    }

    fn check(self) -> Result<Preferences, DataError> {
        let Self { format, learning, offers, kinds, traits, variants, features, choices } = self;
        if !(2..=TASTE_FORMAT).contains(&format) {
            return Err(DataError::Format(format));
        }
        if variants.len() > MAX_VARIANTS {
            return Err(DataError::invalid("variants", format!("over the limit of {MAX_VARIANTS}")));
        }
        let kinds = Model { kinds, traits, journal: choices }.restored("kind", offers)?;
        Ok(Preferences { learning, offers, kinds, features: features.restored()?, unread: variants })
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
