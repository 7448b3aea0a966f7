//! A taste as a document, and the pooling of several.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Taste;
use super::brood::{Brood, Variant};
use super::journal::Journal;
use super::model::Model;
use super::tally::{Tallies, Tally};
use crate::theme::Style;
use crate::theme::document::{self, DataError};

/// The stored form of a [`Taste`]. It is apart from it so that nobody can deserialise a taste without checking it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Profile {
    #[serde(deserialize_with = "document::whole")]
    format: u64,
    learning: bool,
    #[serde(deserialize_with = "document::whole")]
    encounters: u64,
    themes: Tallies,
    traits: Tallies,
    items: Tallies,
    #[serde(default)]
    ores: Tallies,
    variants: Vec<StoredVariant>,
    #[serde(default)]
    choices: Choices,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variant")]
struct StoredVariant {
    theme: String,
    style: Style,
    tally: Tally,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the journals of themes, items and ores")]
struct Choices {
    themes: Journal,
    items: Journal,
    ores: Journal,
}

impl Profile {
    fn new(taste: &Taste) -> Self {
        let Taste { learning, encounters, themes, items, ores, variants } = taste.clone();
        let choices = Choices { themes: themes.journal, items: items.journal, ores: ores.journal };
        Self {
            format: document::FORMAT,
            learning,
            encounters,
            themes: themes.kinds,
            traits: themes.traits,
            items: items.kinds,
            ores: ores.kinds,
            variants: variants
                .0
                .into_iter()
                .map(|v| StoredVariant { theme: v.kind, style: v.genes, tally: v.tally })
                .collect(),
            choices,
        }
    }

    fn check(self) -> Result<Taste, DataError> {
        let Self { format, learning, encounters, themes, traits, items, ores, variants, choices } = self;
        if !(1..=document::FORMAT).contains(&format) {
            return Err(DataError::Format(format));
        }
        let variant =
            |StoredVariant { theme, style, tally }| Variant { kind: themes.spelling(theme), genes: style, tally };
        let variants = Brood(variants.into_iter().map(variant).collect());
        let plain = |kinds, journal| Model { kinds, traits: Tallies::default(), journal };
        let taste = Taste {
            learning,
            encounters,
            themes: Model { kinds: themes, traits, journal: choices.themes }.restored("theme", encounters)?,
            items: plain(items, choices.items).restored("item", encounters)?,
            ores: plain(ores, choices.ores).restored("ore", encounters)?,
            variants,
        };
        taste.variants.check(encounters, |style| style.check())?;
        Ok(taste)
    }
}

impl Taste {
    /// Reads a profile that [`Taste::to_json`] wrote, in this version or an earlier one.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        document::read::<Profile>(text)?.check()
    }

    /// Writes the taste as a profile, to keep between worlds or to pool with other players'.
    pub fn to_json(&self) -> String {
        document::write(&Profile::new(self))
    }

    /// The taste of a crowd, as a start for a new player. The order of `tastes` changes nothing.
    ///
    /// Each score is a mean by the evidence behind it, in which no player counts for more than eight verdicts. Where
    /// there are too many tallies to keep, the best attested stay, and of the variants, the best liked.
    pub fn pool<'a>(tastes: impl IntoIterator<Item = &'a Self>) -> Self {
        let tastes: Vec<&Self> = tastes.into_iter().collect();
        let encounters = tastes.iter().map(|taste| taste.encounters).fold(0, u64::saturating_add);
        let pool = |of: fn(&Self) -> &Model| {
            Model::pool(&tastes.iter().map(|taste| of(taste)).collect::<Vec<_>>(), encounters)
        };
        Self {
            learning: true,
            encounters,
            themes: pool(|taste| &taste.themes),
            items: pool(|taste| &taste.items),
            ores: pool(|taste| &taste.ores),
            variants: Brood::pool(tastes.iter().map(|taste| &taste.variants), encounters),
        }
    }
}

/// Writes the profile. A binary format gets its JSON as one string, so that there is only one format to keep readable.
impl Serialize for Taste {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        document::embed(&Profile::new(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Taste {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        document::extract::<Profile, D>(deserializer)?.check().map_err(D::Error::custom)
    }
}
